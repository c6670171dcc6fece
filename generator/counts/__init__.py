"""Counting with no chance in it: the four kinds of count, and their working."""
