"""Several quantities to set side by side. Each is a table of its own.

>>> _pieces("max(d6, d8), 2d{0,1} or d4", "vs|,|or")
['max(d6, d8)', '2d{0,1}', 'd4']
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.errors import Ambiguous, BadInput, Reading, about
from generator.events.game.game import Game
from generator.events.question import TableQuestion
from generator.events.tree import Number
from generator.language.questions import read_question, read_table

MOST_COMPARED = 6  # lines that a reader can tell apart in one chart
_VERSUS = r"(?<!\S)(?:vs?\.?|versus|against)(?!\S)"
# A quantity may itself hold a comma or an "or", so the surest marks are tried first.
_BETWEEN = (_VERSUS, rf"{_VERSUS}|[,;]", rf"{_VERSUS}|[,;](?:\s*or\s)?|\sor\s")


class Comparison(NamedTuple):
    names: tuple[str, ...]  # each quantity as it was typed
    tables: tuple[TableQuestion, ...]

    @property
    def text(self) -> str:
        """All of it on one line."""
        return " vs ".join(table.text for table in self.tables)


class BadComparison(BadInput):
    """A fault in a line that was plainly meant to compare quantities."""


class WhoseCondition(Ambiguous):
    """A condition ends the line, and may be for the last quantity or for them all."""


def read_comparison(texts: Sequence[str], game: Game, given: str | None = None) -> Comparison:
    if len(texts) > MOST_COMPARED:
        raise BadInput(f"That is {len(texts):,} quantities. Compare at most {MOST_COMPARED}.")
    tables: dict[str, TableQuestion] = {}
    for text in texts:
        with about(f'In "{text}"'):
            table = read_table(text, game, given)
        if table.kind != "quantity":
            raise BadInput(f'Only numbers go side by side. Ask for the table of "{text}" alone.')
        if (name := " ".join(text.split())) in tables:
            raise BadInput(f'"{name}" is there twice. Give each quantity once.')
        tables[name] = table
    return Comparison(tuple(tables), tuple(tables.values()))


def read_tables(
    texts: Sequence[str], game: Game, given: str | None = None
) -> TableQuestion | Comparison:
    """Return one table, or a comparison of several texts or of a line such as "2d6 vs 1d12"."""
    if texts[1:]:
        return read_comparison(texts, game, given)
    try:
        return read_table(texts[0], game, given)
    except BadInput as alone:
        fault = alone
    for between in _BETWEEN:
        pieces = _pieces(texts[0], between)
        if pieces[1:] and all(pieces) and _are_quantities(pieces[:MOST_COMPARED], game):
            try:
                comparison = read_comparison(pieces, game, given)
            except BadInput as together:
                fault = fault if isinstance(fault, Ambiguous) else BadComparison(str(together))
            else:
                _check_whose_condition(pieces)
                return comparison
    raise fault


def _pieces(line: str, between: str) -> list[str]:
    """Return the line cut at each mark that is outside brackets and quotes."""
    pieces, start, depth = [], 0, 0
    for mark in re.finditer(rf'"[^"]*"|“[^”]*”|[(){{}}]|(?P<cut>{between})', line, re.I):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        if mark["cut"] and not depth:
            pieces.append(line[start : mark.start()])
            start = mark.end()
    return [piece.strip() for piece in (*pieces, line[start:].rstrip("? "))]


def _are_quantities(pieces: list[str], game: Game) -> bool:
    """None may be an event, as in "d6 or d8 > 5", nor all bare numbers, as in "22 vs 33"."""
    varies = False
    for piece in pieces:
        with suppress(BadInput):
            read_question(piece, game)
            return False
        with suppress(BadInput):
            varies |= not isinstance(read_table(piece, game).key[0], Number)
    return varies


def _check_whose_condition(pieces: list[str]) -> None:
    """In "X vs Y given C" the condition may be for both. In "X vs X given C" it cannot."""
    *others, (last, *condition) = (re.split(r"(?i)\s+given\s+", p, maxsplit=1) for p in pieces)
    if condition and not any(other[1:] or other == [last] for other in others):
        each = [f"{subject} given {condition[0]}" for subject in (*pieces[:-1], last)]
        readings = (
            Reading("It is for each of them.", " vs ".join(each)),
            Reading(f"It is only for {last}.", " vs ".join([pieces[-1], *pieces[:-1]])),
        )
        raise WhoseCondition("Which quantities is the condition for?", readings)
