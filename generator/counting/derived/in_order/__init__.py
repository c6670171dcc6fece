"""The derived method for cards turned up in order."""
