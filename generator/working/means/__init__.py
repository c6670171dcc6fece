"""The working for a table's mean and variance."""
