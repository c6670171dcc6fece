"""Deckproof and its peers, side by side. Run `python -m benchmarks`."""
