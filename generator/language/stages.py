"""A `draw` whose deck or size depends on earlier draws: its text, and what that means.

>>> for line in lines_in("(3 red, 2 blue) plus a if die: has(6), else coin"):
...     print(line)
Line(deck='3 red, 2 blue', added=('a',), when='die: has(6)')
Line(deck='coin', added=(), when='')
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.errors import BadInput, did_you_mean
from generator.events.bounds import span_of
from generator.events.game.game import Game
from generator.events.placing import gathered
from generator.events.tree import ALWAYS, Node
from generator.language.meaning.decimals import scale_of
from generator.language.meaning.labels import own_seat, seat_key
from generator.language.meaning.resolve import Reader
from generator.language.meaning.to_tree import Meaning
from generator.language.parse.syntax import Misread, labels_in
from generator.language.questions import read_question, read_table

_IF = re.compile(r"(?<![^\s)])if(?![^\s(])", re.I)
_ELSE = re.compile(r"(?<![^\s),;])(?:else|otherwise)(?![^\s(:,])[:,]?", re.I)
_END_OF_EVENT = re.compile(rf"[;]|,(?![0-9]{{3}}\b)|(?={_ELSE.pattern})|$", re.I)
_PLUS = re.compile(r"(?<![^\s)])plus\s+(?=[^\s,;])", re.I)
_LIKE = '"(3 red, 2 blue) if die: has(6), else (1 red, 4 blue)"'
_OWN_WORD = "If the word is part of a kind’s name, put that name in quotes."


class Line(NamedTuple):
    deck: str
    added: tuple[str, ...]  # the names after "plus"
    when: str = ""  # nothing, if it is the only line or follows "else"


def outline(text: str) -> str:
    """Return the text with "_" for all that is inside brackets or quotes."""
    shown, depth = [], 0
    for letter in re.sub('"[^"]*"', lambda quoted: "_" * len(quoted[0]), text):
        depth -= letter == ")"
        shown.append("_" if depth > 0 else letter)
        depth += letter == "("
    return "".join(shown)


def lines_in(text: str) -> list[Line]:
    """Return each deck that follows "from", with what is added to it and when it is used."""
    lines: list[Line] = []
    if _IF.search(text) and outline(text).count("(") != outline(text).count(")"):
        raise BadInput(f"its brackets do not match. Write it like {_LIKE}.")
    while text := text.strip(" ,;\n\t"):
        if is_else := bool(lines) and _ELSE.match(text):
            text = text[is_else.end() :]
        shape = outline(text)
        found = _IF.search(shape)
        if _ELSE.search(shape, 0, found.start() if found else len(text)):
            raise BadInput(f'"else" belongs after an "if", and only once: {_LIKE}. {_OWN_WORD}')
        if not found:
            if lines and not is_else:
                raise BadInput(f'"{text}" needs an "if" after it, or "else" before it: {_LIKE}.')
            if lines and _PLUS.search(shape) and not any(line.added for line in lines):
                raise BadInput(
                    'Is "plus" for every deck, or only for the last? Write it after each deck that '
                    'it is for, inside the brackets: "else (1 red, 4 blue plus a)".'
                )
            return [*lines, _line(text, "")]
        end = _END_OF_EVENT.search(shape, found.end())
        assert end
        if not (when := text[found.end() : end.start()].strip()):
            raise BadInput(f'"if" needs an event after it, as in {_LIKE}.')
        lines.append(_line(text[: found.start()], when))
        text = text[end.end() :]
    return lines


def _line(text: str, when: str, added: tuple[str, ...] = ()) -> Line:
    shape = outline(text := text.strip(" ,;\n\t"))
    if re.fullmatch(r"\(_*\)", shape):
        return _line(text[1:-1], when, added)
    if found := _PLUS.search(shape):
        names = re.split(r"\s*(?:[+,]|\b(?:plus|and)\b)\s*", text[found.end() :], flags=re.I)
        return _line(text[: found.start()], when, (*filter(None, names), *added))
    if not text:
        raise BadInput(f"a deck is missing. Write it like {_LIKE}.")
    return Line(text, added, when)


def earlier_draw(name: str, names: Sequence[str], own: int) -> int:
    """Return the number of the draw that "plus" names, which must come before draw `own`."""
    _check_is_earlier(name, names, own)
    if seat_key(name) not in (keys := list(map(seat_key, names))):
        hint = did_you_mean(name, names[:own], _OWN_WORD)
        raise BadInput(f'"plus" takes the name of an earlier draw, and "{name}" is not one.{hint}')
    return keys.index(seat_key(name))


def _check_is_earlier(name: str, names: Sequence[str], own: int) -> None:
    if seat_key(name) == seat_key(names[own]):
        raise BadInput("it depends on itself. A draw can depend only on those before it.")
    if seat_key(name) in map(seat_key, names[own:]):
        raise BadInput(f'it depends on "{name}", which is drawn later. Give "{name}" first.')


def check_looks_back(text: str, names: Sequence[str], own: int) -> None:
    """Refuse an event or a size that has a label for its own draw, or for a later one."""
    with suppress(Misread):
        for label in labels_in(text):
            for name in label.text.split("+"):
                _check_is_earlier(name.strip(), names, own)
    if not own:
        raise BadInput(f'"{text}" has no earlier draw to look at. Give that draw first.')


def read_when(text: str, before: Game) -> tuple[Node, str, str]:
    """Return the event of an "if", its English, and that of its opposite."""
    asked = read_question(text, before)
    _check_rolls_nothing(asked.game)
    if asked.given != ALWAYS:
        raise BadInput('An "if" cannot have a "given". Join the parts with "and".')
    return asked.event, asked.event_words, read_question(f"not ({asked.read_as})", before).in_words


def read_size(text: str, before: Game) -> tuple[Node, str, int]:
    """Return a size that earlier draws give, its English, and a number that it never passes."""
    if seat_key(text) in (seat_key(seat.name) for seat in before.seats):
        raise BadInput(
            f'Say which number of "{text}" is the size, as in "({text}: sum(rank))" or '
            f'"({text}: count(…))".'
        )
    table = read_table(text, before)
    _check_rolls_nothing(table.game)
    reader, seat = Reader.of(table.read_as, before), own_seat(before.seats)
    if table.kind != "quantity" or table.is_conditional:
        raise BadInput(f'The size "{text}" must be a quantity, with no "given".')
    if scale_of(term := reader.number(reader.parts(table.read_as)[0])) > 1:
        raise BadInput(f'The size "{text}" has decimals. It must be a whole number.')
    node = gathered(Meaning(before, seat.places if seat else 0).quantity(term), before)
    return node, table.in_words, span_of(node, before, 0)[1]


def _check_rolls_nothing(game: Game) -> None:
    if game.rolls:
        raise BadInput("Make these dice an earlier draw, as in 'die = d6', and use its name.")
