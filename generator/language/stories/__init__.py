"""A whole exercise: its set-up is read as settings, and its questions as phrases."""
