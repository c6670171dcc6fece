"""The derived method for one hand."""
