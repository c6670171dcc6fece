"""Enumeration and simulation, which look at each deal, with an evaluator that has no tables."""
