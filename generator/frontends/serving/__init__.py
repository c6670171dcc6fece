"""`serve`: a site that is built again, in memory, whenever its files change."""
