"""The derived method for several hands and for cards in order. It never lists deals."""
