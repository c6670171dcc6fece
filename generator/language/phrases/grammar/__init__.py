"""The rules for phrases, from numbers up to whole questions. `matching` explains the patterns."""

from generator.language.phrases.grammar import (
    amounts,
    clauses,
    holdings,
    order,
    quantities,
    questions,
    sets,
    subjects,
)

__all__ = ["amounts", "clauses", "holdings", "order", "quantities", "questions", "sets", "subjects"]
