"""The ways in: the Python API, the commands, and what the browser runs."""
