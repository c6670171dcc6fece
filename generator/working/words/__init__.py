"""The sentences of the working."""
