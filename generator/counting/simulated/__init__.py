"""Simulation: seeded random outcomes are dealt and judged."""
