"""From typed text to a syntax tree."""
