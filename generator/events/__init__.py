"""The language of questions: its grammar, its meaning as an event tree, and its English."""
