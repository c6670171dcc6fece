"""What makes a question a problem to set: its wording, its kind of answer, and its versions."""
