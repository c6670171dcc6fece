"""What a table adds to its counts: pay lines, a last row for an endless wait, and a mean."""
