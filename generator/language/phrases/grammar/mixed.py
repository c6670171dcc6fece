"""Formulas, labels and the asker's own names, among the words."""

import re
from collections.abc import Iterator

from generator.language.meaning.labels import read_label
from generator.language.parse.syntax import Label, Misread, labels_in
from generator.language.parse.vocabulary import JOINING_WORDS
from generator.language.phrases.formulas import (
    COLON,
    OPENING,
    negated,
)
from generator.language.phrases.grammar.quantities import names_at
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, clause, rule

_ENDS = (*JOINING_WORDS[:2], "given", ",", ")", "?", ".", "|")


def _label(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    for typed, end in g.runs(start) if ":" in g.phrase else ():
        if typed.endswith(":") and not g.phrase[: g.words[start].start].endswith(("+", "-")):
            try:
                read_label(Label(typed[:-1].strip(), 0), g.game)
            except Misread:
                return
            yield f"{OPENING}{typed[:-1]}{COLON}", end


def _formula(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield an event that is typed as a formula, up to the next word that joins events."""
    depth, end = 0, start
    while end < len(g.words) and (depth or g.words[end].text not in _ENDS):
        depth += {"(": 1, ")": -1}.get(g.words[end].text, 0)
        end += 1
    text = g.typed(start, end) if end > start else ""
    if re.search(r"\w\(|[<>=≤≥≠_]| in -?[0-9]+\.\.", text) and g.reads(text, "event"):
        for label in reversed(labels_in(text)):
            typed = text[label.column :].replace(":", COLON, 1)
            text = text[: label.column] + OPENING + typed
        yield text, end


FINDERS.update(label=_label, formula=_formula)
FINDERS.update(event_name=lambda g, start: names_at(g, start, "event"))
rule("does", "count/counts as <event_name>")
clause("<event_name> [happens]", lambda _, name: name)
clause("<event_name> does not happen", lambda _, name: negated(name))
rule("clause", "<formula>")
rule("clause", "<label> <clause>", lambda _, label, event: f"{label} {event}")
