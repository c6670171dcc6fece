"""From typed text to a syntax tree, and errors that point at their place in the text."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from generator.cards.notation import fold
from generator.errors import BadInput

LONGEST = 2_000  # characters
DEEPEST = 20  # brackets, calls, `not` and `~` inside one another
LARGEST = 1_000_000  # a number in a question

Syntax = Tree[Any]

_NESTING = ("brackets", "call", "negation", "complement")
_SIGNS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!="}
_SHOWN = 36  # characters either side of the caret


class Misread(Exception):
    """A fault at one place in a question. `pointing_into` turns it into BadInput."""

    def __init__(self, place: Syntax | int, message: str) -> None:
        super().__init__(message)
        self.column = place if isinstance(place, int) else place.meta.start_pos


@contextmanager
def pointing_into(text: str) -> Iterator[None]:
    try:
        yield
    except Misread as misread:
        start = max(0, misread.column - _SHOWN) if len(text) > 2 * _SHOWN else 0
        line = "".join(" " if letter.isspace() else letter for letter in text)
        caret = " " * (misread.column - start) + "^"
        raise BadInput(f"{misread}\n  {line[start : start + 2 * _SHOWN]}\n  {caret}") from None


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    starts = ["question", "items"]
    return Lark(grammar, parser="lalr", lexer="basic", start=starts, propagate_positions=True)


@lru_cache(maxsize=256)  # the named hands are read again for every question
def parse(text: str, start: str = "question") -> list[Syntax]:
    """The parts of a question (its event, then any condition), or the items of a list."""
    if len(text) > LONGEST:
        raise BadInput(f"The question has {len(text):,} characters. The limit is {LONGEST:,}.")
    try:
        tree = _parser().parse(text, start)
    except UnexpectedCharacters as error:
        raise Misread(error.pos_in_stream or 0, _stray_character(error.char)) from None
    except UnexpectedToken as error:
        raise _stray_word(text, error.token) from None
    return [_without_brackets(part, 0) for part in tree.children]


def _stray_character(character: str) -> str:
    if character in "\"'“”":
        return "This quote is never closed."
    hints = {
        "-": " Quantities can only be added. Write a range like 15..17.",
        ".": " Numbers are whole, and a range is written like 15..17.",
        "!": ' Write "not".',
    }
    return f"Unexpected {character!r}.{hints.get(character, ' Put a name with it in quotes.')}"


def _stray_word(text: str, token: Token) -> Misread:
    if token.type != "$END":
        doubled = text[: token.start_pos].endswith(token) and token in ("&", "|")
        hint = ' Join events with "and" or "or".' if doubled or token.type == "SIGN" else ""
        return Misread(token.start_pos or 0, f'Unexpected "{token}".{hint}')
    if not text.strip():
        return Misread(0, 'The question is empty. Try "full_house" or "count(aces) >= 2".')
    unclosed = text.count("(") > text.count(")")
    return Misread(len(text), 'A ")" is missing.' if unclosed else "The question stops too soon.")


def _without_brackets(tree: Any, depth: int) -> Any:
    if not isinstance(tree, Tree):
        return tree
    depth += tree.data in _NESTING
    if depth > DEEPEST:
        raise Misread(tree, f"The question is nested too deeply. The limit is {DEEPEST} levels.")
    tree.children = [_without_brackets(child, depth) for child in tree.children]
    return tree.children[0] if tree.data == "brackets" else tree


def typed(tree: Syntax) -> str:
    """The words of a phrase or a quotation as typed, or nothing for any other tree."""
    if tree.data == "quoted":
        return str(tree.children[0])[1:-1]
    return " ".join(map(str, tree.children)) if tree.data == "phrase" else ""


def word(tree: Syntax) -> str:
    """An unquoted phrase in lower case, to compare with the language's own words."""
    return fold(typed(tree)) if tree.data == "phrase" else ""


def called(tree: Syntax) -> str:
    return fold(str(tree.children[0])) if tree.data == "call" else ""


def sign_of(comparison: Syntax) -> str:
    sign = str(comparison.children[1])
    return _SIGNS.get(sign, sign)


def number(tree: Syntax) -> int | None:
    digits = word(tree).removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        return None
    if int(digits) > LARGEST:
        raise Misread(tree, f"This number is too large. The limit is {LARGEST:,}.")
    return int(word(tree))
