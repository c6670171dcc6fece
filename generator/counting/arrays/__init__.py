"""The array engine behind enumeration and simulation: one bit for each hand."""
