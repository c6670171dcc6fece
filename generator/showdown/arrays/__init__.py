"""Enumeration and simulation, which look at each deal, with an evaluator of their own."""
