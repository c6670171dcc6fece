"""Enumeration: every outcome is visited and judged."""
