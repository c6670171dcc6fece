"""From an author's Markdown to safe HTML."""
