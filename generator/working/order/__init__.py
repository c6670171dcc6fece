"""The rules of working for streaks, rows, neighbours and matches."""
