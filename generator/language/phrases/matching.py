"""Rules, and a memoised top-down parser that finds every way for words to match them.

A pattern is a row of parts:

    one/two     one of these words
    <name>      anything that the rules called `name` match; its value goes to the action
    $name       the same, with its value dropped
    {a b; c}    "a b" or "c"
    [a b; c]    the same, or nothing; each value inside is then None

An action is given the lexicon and the values. It returns a value, a list of values if the words
have several readings, or None if they have none. Of the ways to read the same words by the same
name, only the cheapest are kept. A clause costs most, so that "north has an ace and a king" is
one clause about north, and not two clauses of which the second is about somebody else.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from generator.language.phrases.lexicon import Lexicon, Unsuited

CLAUSE = 10  # the cost of one
MOST_STEPS = 40_000
_MOST_WAYS = 24  # to read the same words by one name
_DEEPEST = 120  # rules inside one another
_PIECE = re.compile(r"[][{};]|[^][{};\s]+")

Action = Callable[..., Any]
Finder = Callable[[Lexicon, int], Iterator[tuple[Any, int]]]  # values, each with where it ends


class TooTangled(Exception):
    """The phrase has too many readings to try them all."""


class _Name(NamedTuple):
    name: str
    is_kept: bool


class _Choice(NamedTuple):
    rows: tuple["_Row", ...]
    absent: tuple[None, ...] | None  # its values where it is left out; None if it may not be


_Row = tuple[frozenset[str] | _Name | _Choice, ...]
_Rule = tuple[frozenset[str] | _Name | None, str, Action, int]
_Match = tuple[Any, int, int]  # a value, the word that it ends before, and its cost


class Grammar:
    """Some rules, and the finders that match words by code."""

    def __init__(self) -> None:
        self.rules: dict[str, list[tuple[str, Action, int]]] = defaultdict(list)
        self.finders: dict[str, Finder] = {}

    def rule(
        self, name: str, pattern: str, action: Any = lambda _, value="": value, cost: int = 0
    ) -> None:
        """With no action, the value is that of its one `<name>`. A value may stand for one."""
        self.rules[name].append((pattern, action if callable(action) else lambda _: action, cost))


PHRASES = Grammar()
FINDERS, rule = PHRASES.finders, PHRASES.rule


def clause(pattern: str, action: Action) -> None:
    rule("clause", pattern, action, CLAUSE)


def meanings(name: str, patterns: dict[Any, str]) -> None:
    """Each pattern stands for a fixed value."""
    for value, pattern in patterns.items():
        rule(name, pattern, value)


def condition(name: str, holds: Callable[[Lexicon], object]) -> None:
    """Add a part that takes no words, and matches only in games of which something holds."""
    rule(name, "", lambda g: "" if holds(g) else None)


@cache
def own_words() -> frozenset[str]:
    patterns = " ".join(pattern for rules in PHRASES.rules.values() for pattern, _, _ in rules)
    return frozenset(re.findall(r"(?<![<$\w])[a-z]+", patterns))


@cache
def _rules(grammar: Grammar, name: str) -> list[_Rule]:
    """Return each alternative of a rule after the part that it must start with, if that is plain.

    Most rules fail there, and then the rest of their pattern is never read.
    """
    rules: list[_Rule] = []
    for pattern, action, cost in grammar.rules.get(name, ()):
        row = ""
        for piece in pattern.split(";"):
            row = f"{row};{piece}" if row else piece.strip()
            if row.count("[") + row.count("{") == row.count("]") + row.count("}"):
                first = _part(row.split()[0]) if row and row[0] not in "[{" else None
                rules.append((first, row, action, cost))
                row = ""
    return rules


@cache
def _row(pattern: str) -> _Row:
    return _rows(_PIECE.findall(pattern)[::-1])[0]


def _rows(pieces: list[str]) -> tuple[_Row, ...]:
    """Return the alternatives, taking pieces off the end up to the bracket that closes."""
    rows: list[list[frozenset[str] | _Name | _Choice]] = [[]]
    while pieces and (piece := pieces.pop()) not in ("]", "}"):
        if piece == ";":
            rows.append([])
        elif piece in ("[", "{"):
            inner = _rows(pieces)
            rows[-1].append(_Choice(inner, _absent(inner[0]) if piece == "[" else None))
        else:
            rows[-1].append(_part(piece))
    return tuple(map(tuple, rows))


@cache
def _part(piece: str) -> frozenset[str] | _Name:
    if piece[0] in "<$" and piece[1:2].isalpha():
        return _Name(piece.strip("<$>"), piece[0] == "<")
    return frozenset(piece.split("/"))


def _absent(row: _Row) -> tuple[None, ...]:
    inner = [none for part in row if isinstance(part, _Choice) for none in _absent(part.rows[0])]
    return (*inner, *(None for part in row if isinstance(part, _Name) and part.is_kept))


class Matcher:
    def __init__(self, lexicon: Lexicon, grammar: Grammar = PHRASES) -> None:
        self._grammar = grammar
        self._lexicon, self._words = lexicon, [*(word.text for word in lexicon.words), ""]
        self._found: dict[tuple[str, int], list[_Match]] = {}
        self._steps = self._depth = 0
        self.furthest = 0  # how many words some rule has accounted for
        self.objections: dict[int, Unsuited] = {}  # of the words up to each place

    def whole(self, name: str) -> list[Any]:
        """Return every reading that accounts for every word."""
        return [value for value, end, _ in self._matches(name, 0) if not self._words[end]]

    def at(self, name: str, start: int) -> list[Any]:
        """Return each reading of some words that start here."""
        return [value for value, _, _ in self._matches(name, start)]

    def ends(self, name: str, start: int) -> list[tuple[Any, int]]:
        """Return each reading of some words that start here, with the word that it ends before."""
        return [(value, end) for value, end, _ in self._matches(name, start)]

    def _matches(self, name: str, start: int) -> list[_Match]:
        if (found := self._found.get((name, start))) is None:
            self._depth += 1
            self._steps += 1
            if self._depth > _DEEPEST or self._steps > MOST_STEPS:
                raise TooTangled
            found = self._found[name, start] = _cheapest(self._tried(name, start))
            self._depth -= 1
        return found

    def _tried(self, name: str, start: int) -> list[_Match]:
        found: list[_Match] = []
        if (finder := self._grammar.finders.get(name)) and self._words[start]:
            found += [(value, end, 0) for value, end in finder(self._lexicon, start)]
            self.furthest = max([self.furthest, *(end for _, end, _ in found)])
        word = self._words[start]
        for first, pattern, action, cost in _rules(self._grammar, name):
            if isinstance(first, frozenset) and word not in first:
                continue
            if isinstance(first, _Name) and not self._matches(first.name, start):
                continue
            for values, end, inner in self._through(_row(pattern), [((), start, cost)]):
                self._steps += end - start  # an action's work grows with its words
                if self._steps > MOST_STEPS:
                    raise TooTangled
                try:
                    value = action(self._lexicon, *values)
                except Unsuited as objection:
                    self.objections.setdefault(end, objection)
                    continue
                readings = value if isinstance(value, list) else [value]
                found += [(one, end, inner) for one in readings if one is not None]
        return found

    def _through(self, row: _Row, ways: list[_Match]) -> list[_Match]:
        """Return how each of `ways` may go on through the parts of a row."""
        for part in row:
            if isinstance(part, frozenset):
                ways = [(v, end + 1, cost) for v, end, cost in ways if self._words[end] in part]
                for _, end, _ in ways:
                    self.furthest = max(self.furthest, end)
            elif isinstance(part, _Name):
                ways = [
                    ((*values, value) if part.is_kept else values, end, cost + more)
                    for values, start, cost in ways
                    for value, end, more in self._matches(part.name, start)
                ]
            else:
                taken = [way for inner in part.rows for way in self._through(inner, ways)]
                if part.absent is not None:
                    taken += [(values + part.absent, end, cost) for values, end, cost in ways]
                ways = taken
            if not ways:
                break
        return ways


def _cheapest(found: list[_Match]) -> list[_Match]:
    if len(found) < 2:
        return found
    least: dict[int, int] = {}
    for _, end, cost in found:
        least[end] = min(cost, least.get(end, cost))
    kept = list(dict.fromkeys(match for match in found if match[2] == least[match[1]]))
    if len(kept) > _MOST_WAYS and max(Counter(end for _, end, _ in kept).values()) > _MOST_WAYS:
        raise TooTangled
    return kept
