"""From typed text to a syntax tree, and errors that point at their place in the text.

A label changes no grouping, so it is not a node: each node carries the label in force at it.

>>> (both,) = parse("north: flush and (south: pair) and straight")
>>> [(part.text, part.label.text) for part in both.children]
[('flush', 'north'), ('pair', 'south'), ('straight', 'north')]
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from generator.cards.notation import fold
from generator.errors import BadInput
from generator.language.vocabulary import GROUP_WORDS

LONGEST = 2_000  # characters
DEEPEST = 20  # brackets, calls, `not` and `~` inside one another
LARGEST = 1_000_000  # a number in a question

_NESTING = ("brackets", "call", "negation", "complement")
_SPELLINGS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "–": "-", "−": "-"}
_SHOWN = 36  # characters either side of the caret


class Label(NamedTuple):
    text: str  # without its colon
    column: int


@dataclass(frozen=True)
class Syntax:
    kind: str  # a rule of the grammar, or "operator"
    column: int
    source: str  # all of it, as typed
    text: str = ""  # the words of a phrase or a quotation, a call's name, or a sign
    children: tuple["Syntax", ...] = ()
    label: Label | None = None
    depth: int = 0
    bracketed: bool = False


class Misread(Exception):
    """A fault at one place in a question. `pointing_into` turns it into BadInput."""

    def __init__(self, place: Syntax | int, message: str) -> None:
        super().__init__(message)
        self.column = place if isinstance(place, int) else place.column


@contextmanager
def pointing_into(text: str, about: str = "") -> Iterator[None]:
    try:
        yield
    except Misread as misread:
        start = max(0, misread.column - _SHOWN) if len(text) > 2 * _SHOWN else 0
        line = "".join(" " if letter.isspace() else letter for letter in text)
        caret = " " * (misread.column - start) + "^"
        message = f"{about}: {misread}" if about else misread
        raise BadInput(f"{message}\n  {line[start : start + 2 * _SHOWN]}\n  {caret}") from None


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", propagate_positions=True)


@lru_cache(maxsize=256)  # the named hands are read again for every question
def parse(text: str, start: Literal["question", "items"] = "question") -> list[Syntax]:
    """The parts of a question (its event, then any condition), or the items of a list."""
    if len(text) > LONGEST:
        raise BadInput(f"The question has {len(text):,} characters. The limit is {LONGEST:,}.")
    try:
        parts = _parser().parse(text).children
    except UnexpectedCharacters as error:
        raise Misread(error.pos_in_stream or 0, _stray_character(error.char)) from None
    except UnexpectedToken as error:
        raise _stray_word(text, error.token) from None
    for place, joint in enumerate(part for part in parts if isinstance(part, Token)):
        if (joint == ",") != (start == "items") or (place and start == "question"):
            raise _stray_word(text, joint)
    return [_Scope(text).read(part, 0) for part in parts if isinstance(part, Tree)]


@dataclass
class _Scope:
    """Reads lark's tree from left to right, keeping the label that is in force."""

    text: str
    label: Label | None = None

    def read(self, tree: Tree[Token], depth: int) -> Syntax:
        kind, column, outer = str(tree.data), tree.meta.start_pos, self.label
        depth += kind in _NESTING
        if depth > DEEPEST:
            raise Misread(
                column, f"The question is nested too deeply. The limit is {DEEPEST} levels."
            )
        if kind == "call" and fold(str(tree.children[0])) not in GROUP_WORDS:
            self.label = None
        words, children = [], []
        for child in tree.children:
            if isinstance(child, Tree):
                children.append(self.read(child, depth))
            elif child.type == "LABEL":
                self.label = Label(child[:-1].strip(), child.start_pos or 0)
            elif child.type in ("OPERATOR", "MINUS"):
                sign = _SPELLINGS.get(child[-1], child[-1])
                children.append(Syntax("operator", (child.end_pos or 1) - 1, sign, sign))
            else:
                words.append(child[1:-1] if kind == "quoted" else _SPELLINGS.get(child, child))
        if kind in ("brackets", "call"):
            self.label = outer
        if kind == "brackets":
            return replace(children[0], bracketed=True)
        if kind == "total" and len(children) == 1:
            return children[0]
        source = self.text[column : tree.meta.end_pos]
        return Syntax(kind, column, source, " ".join(words), tuple(children), outer, depth)


def _stray_character(character: str) -> str:
    if character in "\"'“”":
        return "This quote is never closed."
    hints = {
        ":": ' A label is written like "north:", "hand 2:" or "first 3:". Quote a name with one.',
        ".": " Numbers are whole, and a range is written like 15..17.",
        "!": ' Write "not".',
    }
    return f"Unexpected {character!r}.{hints.get(character, ' Put a name with it in quotes.')}"


def _stray_word(text: str, token: Token) -> Misread:
    if token.type == "$END":
        if not text.strip():
            return Misread(0, 'The question is empty. Try "full_house" or "count(aces) >= 2".')
        unclosed = text.count("(") > text.count(")")
        fault = 'A ")" is missing.' if unclosed else "The question stops too soon."
        return Misread(len(text), fault)
    hint = ""
    doubled = text[: token.start_pos].endswith(token) and token in ("&", "|")
    if doubled or token.type in ("SIGN", "LABEL"):
        hint = ' Join events with "and" or "or".'
    if token.type == "LABEL" and text[: token.start_pos].rstrip().endswith(":"):
        hint = ' One label is enough. Join two like "north+south:".'
    if token == ",":
        hint = ' Join sets with "|" and events with "and" or "or", and quote a name with a comma.'
    return Misread(token.start_pos or 0, f'Unexpected "{token.strip()}".{hint}')


def descendants(tree: Syntax) -> Iterator[Syntax]:
    yield tree
    for child in tree.children:
        yield from descendants(child)


def typed(tree: Syntax) -> str:
    """The words of a phrase or a quotation as typed, or nothing for any other tree."""
    return tree.text if tree.kind in ("phrase", "quoted") else ""


def word(tree: Syntax) -> str:
    """An unquoted phrase in lower case, to compare with the language's own words."""
    return fold(tree.text) if tree.kind == "phrase" else ""


def called(tree: Syntax) -> str:
    return fold(tree.text) if tree.kind == "call" else ""


def number(tree: Syntax) -> int | None:
    if tree.kind == "total" and [part.text for part in tree.children[:-1]] == ["-"]:
        value = number(tree.children[1])
        return None if value is None else -value
    digits = word(tree).removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        return None
    if int(digits) > LARGEST:
        raise Misread(tree, f"This number is too large. The limit is {LARGEST:,}.")
    return int(word(tree))
