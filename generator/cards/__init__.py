"""Decks, the files that describe them, and the notation for their cards."""
