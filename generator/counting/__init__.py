"""The three methods, and the check that they agree. Nothing here prints."""
