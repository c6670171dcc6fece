"""From typed text to a syntax tree, and errors that point at their place in the text.

One grammar serves events, quantities and sets. Which of them a place needs is checked
afterwards, where the error can say so in words.

    either   = both {"or" both}
    both     = negated {"and" negated}
    negated  = [LABEL] ("not" negated | total [(SIGN | "in") total | "is" PROPERTY])
    total    = operand {("+" | "-" | "*" | "//" | "%") operand}
    operand  = [LABEL] ["-" [LABEL]] union
    union    = overlap {"|" overlap}
    overlap  = inverted {"&" inverted}
    inverted = "~" inverted | atom [".." atom]
    atom     = WORD {WORD} | QUOTED | WORD "(" either {"," either} ")" | "(" either ")" | pay
    pay      = "pay" "(" {total "if" either [","]} ["else" total] ")"

A total is flat, because a word such as "size-1" is cut up only once it is known to be a
quantity. A label changes no grouping: each node carries the label in force at it.

>>> (both,) = parse("north: flush and (south: pair) and straight")
>>> [(part.text, part.label.text) for part in both.children]
[('flush', 'north'), ('pair', 'south'), ('straight', 'north')]
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from generator.cards.notation import fold
from generator.errors import BadInput
from generator.language.parse.tokens import Token, tokens
from generator.language.parse.vocabulary import GROUP_WORDS, PARITIES

LONGEST = 2_000  # characters
DEEPEST = 20  # brackets, calls, `not` and `~` inside one another
LARGEST = 1_000_000  # a number in a question

_SHOWN = 36  # characters either side of the caret
_PAY_LINE = (
    'A line of a pay table is an amount, "if" and an event, as in "pay(1000 if quads, else -1)". '
    "Write numbers with no commas."
)
_HINTS = {
    ":": 'A label is written like "north:", "hand 2:" or "first 3:". Quote a name with one.',
    ".": "A decimal is written like 2.5, and a range like 15..17.",
    "/": "To divide and round down, write //. A name with it goes in quotes.",
    "$": "Leave the sign out of an amount, and put a name with it in quotes.",
    "!": 'Write "not".',
    ",": 'Join sets with "|" and events with "and" or "or", and quote a name with a comma.',
    "sign": 'Join events with "and" or "or".',
    "label": 'Join events with "and" or "or".',
}


class Label(NamedTuple):
    text: str  # without its colon
    column: int


@dataclass(frozen=True)
class Syntax:
    kind: str  # "either", "comparison", "phrase", "call" and so on
    column: int
    source: str  # all of it, as typed
    text: str = ""  # the words of a phrase or a quotation, a call's name, or a sign
    children: tuple["Syntax", ...] = ()
    label: Label | None = None
    depth: int = 0
    bracketed: bool = False


class Unreadable(BadInput):
    """Text that is no formula. It may yet be a phrase."""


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
        raise Unreadable(f"{message}\n  {line[start : start + 2 * _SHOWN]}\n  {caret}") from None


def check_text(name: str, value: object) -> None:
    if not isinstance(value, str):
        raise BadInput(f"{name} is {value!r}. Give it as text, as on the command line.")


@lru_cache(maxsize=256)  # the named hands are read again for every question
def parse(text: str, start: Literal["question", "items"] = "question") -> list[Syntax]:
    """The parts of a question (its event, then any condition), or the items of a list."""
    if len(text) > LONGEST:
        raise BadInput(f"The question has {len(text):,} characters. The limit is {LONGEST:,}.")
    parser = _Descent(text)
    parts = [parser.either()]
    while parser.take("," if start == "items" else "given" if len(parts) == 1 else ""):
        parser.label = None
        parts.append(parser.either())
    parser.expect("end")
    return parts


class _Descent:
    """Recursive descent: a parser library takes longer to start than most answers do."""

    def __init__(self, text: str) -> None:
        self.label: Label | None = None
        self._text, self._tokens, self._taken, self._depth = text, list(tokens(text)), 0, 0

    def take(self, *kinds: str) -> Token | None:
        if (token := self._next).kind not in kinds:
            return None
        self._taken += 1
        return token

    def expect(self, *kinds: str) -> Token:
        if token := self.take(*kinds):
            return token
        raise Misread(self._next.column, _unexpected(self._text, self._next))

    def either(self) -> Syntax:
        return self._chain("either", "or", lambda: self._chain("both", "and", self._negated))

    def _negated(self) -> Syntax:
        self._take_label()
        start = self._next
        if self.take("not"):
            return self._node("negation", start, [self._deeper(start, self._negated)])
        left = self._total()
        if parity := self._parity:
            self._taken += 2
            return self._node("parity", start, [left], parity)
        if sign := self.take("sign"):
            return self._node("comparison", start, [left, self._total()], sign.spelled)
        return self._node("between", start, [left, self._total()]) if self.take("in") else left

    def _total(self) -> Syntax:
        start, parts = self._next, self._operand()
        while operator := self.take("operator", "minus"):
            parts += [self._node("operator", operator, text=operator.spelled), *self._operand()]
        return self._node("total", start, parts) if parts[1:] else parts[0]

    def _operand(self) -> list[Syntax]:
        self._take_label()
        signs = [self._node("operator", minus, text="-")] if (minus := self.take("minus")) else []
        self._take_label()
        union = self._chain("union", "|", lambda: self._chain("overlap", "&", self._inverted))
        return [*signs, union]

    def _inverted(self) -> Syntax:
        start = self._next
        if self.take("~"):
            return self._node("complement", start, [self._deeper(start, self._inverted)])
        atom = self._atom()
        return self._node("span", start, [atom, self._atom()]) if self.take("..") else atom

    def _atom(self) -> Syntax:
        start, outer = self.expect("word", "quoted", "("), self.label
        if start.kind == "quoted":
            return self._node("quoted", start, text=start.text[1:-1])
        if start.kind == "word" and not self.take("("):
            words = [start.text]
            while not self._parity and (more := self.take("word")):
                words.append(more.text)
            return self._node("phrase", start, text=" ".join(words))
        if fold(start.text) == "pay":
            return self._node("call", start, self._pay_lines(start), start.text)
        if start.kind == "word" and fold(start.text) not in (*GROUP_WORDS, "abs", "min", "max"):
            self.label = None  # its sets take none, and `hands` and `until` bring their own cards
        parts = [self._deeper(start, self.either)]
        while start.kind == "word" and self.take(","):
            parts.append(self._deeper(start, self.either))
        self.expect(")")
        self.label = outer
        if start.kind == "(":
            return replace(parts[0], bracketed=True)
        return self._node("call", start, parts, start.text)

    def _pay_lines(self, call: Token) -> list[Syntax]:
        """Each has an amount and, but for "else", an event. A label ends with its line."""
        lines: list[Syntax] = []
        outer, is_last = self.label, False
        while not lines or not self.take(")"):
            comma, otherwise, start = lines and self.take(","), self.take("else"), self._next
            if lines and not (comma or otherwise):
                self.expect(",")
            if is_last:
                raise Misread(start.column, 'The line with "else" comes last.')
            parts = [self._deeper(call, self._total)]
            if self.take("if"):
                first, event = self._next, self._deeper(call, self.either)
                if first.kind == "label":  # a row may go by its source, which must be all of it
                    event = replace(event, source=self._node("", first).source)
                parts.append(event)
            elif not (is_last := bool(otherwise and lines)):
                raise Misread(start.column, _PAY_LINE)
            lines.append(self._node("line", start, parts))
            self.label = outer
        return lines

    @property
    def _next(self) -> Token:
        return self._tokens[self._taken]

    @property
    def _parity(self) -> str:
        """The second word of "is odd", "is even" or "is prime", if one of them comes next."""
        if self._next.text.lower() != "is":
            return ""
        parity = fold(self._tokens[self._taken + 1].text)
        return parity if parity in (*PARITIES, "prime") else ""

    def _take_label(self) -> None:
        if token := self.take("label"):
            self.label = _label(token)
            if self._next.kind == "label":
                fault = 'Join two labels with "+". Between quantities, put spaces round "+" or "-".'
                raise Misread(self._next.column, fault)

    def _chain(self, kind: str, joint: str, part: Callable[[], Syntax]) -> Syntax:
        start, parts = self._next, [part()]
        while self.take(joint):
            parts.append(part())
        return self._node(kind, start, parts) if parts[1:] else parts[0]

    def _deeper(self, start: Token, part: Callable[[], Syntax]) -> Syntax:
        if self._depth == DEEPEST:
            fault = f"The question is nested too deeply. The limit is {DEEPEST} levels."
            raise Misread(start.column, fault)
        self._depth += 1
        inner = part()
        self._depth -= 1
        return inner

    def _node(
        self, kind: str, start: Token, children: Sequence[Syntax] = (), text: str = ""
    ) -> Syntax:
        """From `start` to the last token taken."""
        source = self._text[start.column : self._next.column].rstrip()
        return Syntax(kind, start.column, source, text, tuple(children), self.label, self._depth)


def _unexpected(text: str, token: Token) -> str:
    if token.kind == "end":
        if not text.strip():
            return 'The question is empty. Try "full_house" or "count(aces) >= 2".'
        unclosed = text.count("(") > text.count(")")
        return 'A ")" is missing.' if unclosed else "The question stops too soon."
    if token.kind == "stray":
        if token.text in "\"'“”":
            return "This quote is never closed."
        return (
            f"Unexpected {token.text!r}. {_HINTS.get(token.text, 'Put a name with it in quotes.')}"
        )
    doubled = token.text in "&|" and text[: token.column].endswith(token.text)
    hint = _HINTS.get("label" if doubled else token.kind, "")
    return f'Unexpected "{token.text}". {hint}'.strip()


def _label(token: Token) -> Label:
    return Label(token.text[:-1].strip(), token.column)


def labels_in(text: str) -> list[Label]:
    """Those too that the next label replaces before any term has used them."""
    return [_label(token) for token in tokens(text) if token.kind == "label"] if ":" in text else []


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
