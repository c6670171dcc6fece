"""From results to charts, pages and files. Nothing here counts."""
