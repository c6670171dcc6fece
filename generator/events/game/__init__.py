"""A game: its rules, its seats, its words, and the settings that describe it."""
