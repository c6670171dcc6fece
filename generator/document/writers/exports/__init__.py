"""Blocks in the formats of other programs: LaTeX, Markdown, Word and quizzes."""
