"""The pages of a report's site."""
