"""What an answer shows, and in what order. Nothing here counts."""
