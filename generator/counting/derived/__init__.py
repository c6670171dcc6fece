"""The exact counter: it answers any event in Python integers, without listing hands."""
