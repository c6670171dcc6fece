"""From typed text to the event tree, and from there back to English."""
