"""The checks that stop a command when a figure is wrong."""
