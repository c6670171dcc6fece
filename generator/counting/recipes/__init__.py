"""Pencil-and-paper counts. One recipe gives the prose, the formula and the number."""
