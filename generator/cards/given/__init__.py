"""A deck from the chances that an exercise states: `P(A) = 0.4, P(B | A) = 0.5`."""
