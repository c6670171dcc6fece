"""What a showdown's answer shows."""
