"""From results to text, charts, pages and files. Nothing here counts."""
