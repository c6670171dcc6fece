"""Worksheets, keys and practice."""
