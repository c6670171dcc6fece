"""The page where visitors ask their own questions."""
