"""Pairs of words that a Caesar shift joins."""
