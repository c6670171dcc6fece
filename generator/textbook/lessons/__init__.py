"""The poker site's lessons, each with its figures and its page."""
