"""A deck from a list as trading-card programs export it: `4 Lightning Bolt`, one a line."""

import re
from collections import Counter
from pathlib import Path

from generator.cards.deck import Deck
from generator.cards.entries import Entry, deck_from
from generator.cards.notation import fold
from generator.errors import BadInput
from generator.printing import counted

_CARD = re.compile(r"(?P<side>SB: ?)?(?P<copies>[0-9]{1,9})(?: ?[x×])?[,;]? (?P<name>.+)", re.I)
_PRINTING = re.compile(r" \([A-Za-z0-9]{2,6}\)(?: .*)?$| ?\[[^\[\]]*\](?: [0-9]\S*$)?| \*\w+\*$")
_TITLE_MARKS = re.compile(r"(?::|:? ?\([0-9]+( cards)?\):?| ?[:-] ?[0-9]+)$")
_LEFT_OUT = re.compile(
    r"side ?(board|deck)?|maybe ?board|considering|companion|commander|tokens|extra( deck)?"
)
_DECK_TITLES = re.compile(r"deck( ?list)?|main ?(board|deck)?|library")
_TYPE_TITLES = re.compile(
    r"(creature|instant|spell|artifact|enchantment|planeswalker|battle|land|other|monster|trap"
    r"|trainer)s?|sorcery|sorceries|energy|pok[eé]mon"
)
_FULL_DECK, _FULL_SIDEBOARD = 60, 15


def read_decklist(text: str, path: Path) -> Deck:
    blocks: list[list[Entry]] = [[]]  # the deck's cards, split at blank lines
    left_out: Counter[str] = Counter()
    notices, problems = [], []
    section = ""  # the title that we are under, if its cards are left out
    titled = False
    for number, raw in enumerate(text.splitlines(), start=1):
        line = " ".join(raw.split())
        comment = line.startswith(("#", "//"))
        title = _TITLE_MARKS.sub("", fold(line).strip("#/=-*[]! "))
        if not line:
            blocks.append([])
        elif card := _CARD.fullmatch(line):
            if card["side"] or section:
                left_out[section or "sideboard"] += int(card["copies"])
            else:
                blocks[-1].append(Entry(_name(card["name"]), int(card["copies"])))
        elif _LEFT_OUT.fullmatch(title):
            section = title
        elif _DECK_TITLES.fullmatch(title):
            section = ""
        elif _TYPE_TITLES.fullmatch(title) or _TITLE_MARKS.search(line):
            titled = True
            # A sideboard may be sorted by type too, but a commander's section ends here.
            section = "" if section in ("commander", "companion") else section
        elif comment or not title:
            continue
        elif not any(blocks) and not left_out:
            notices.append(f'line {number}, "{line}", is read as a title, not a card.')
        else:
            problems.append(
                f'{path}, line {number}: "{line}" has no count. '
                f'Write "1 {line}" for a card, or "{line}:" for a title.'
            )
    if problems:
        raise BadInput("\n".join(problems))
    blocks = [block for block in blocks if block]
    sizes = [sum(entry.copies for entry in block) for block in blocks]
    # Some programs mark the sideboard with nothing but a blank line.
    bare = len(sizes) == 2 and not titled and not left_out
    if bare and sizes[0] >= _FULL_DECK and sizes[1] <= _FULL_SIDEBOARD:
        left_out["sideboard after the blank line"] = sizes[1]
        blocks.pop()
    elif bare and sizes[1] <= _FULL_SIDEBOARD < sizes[0]:
        notices.append('the cards after the blank line count. Title them "Sideboard" if not.')
    notices += [f"the {name} ({counted(n, 'card')}) is left out." for name, n in left_out.items()]
    return deck_from(path, [entry for block in blocks for entry in block], notices)


def _name(text: str) -> str:
    """Without a trailing comment, set code or collector's number."""
    return _PRINTING.sub("", text.partition(" #")[0]).strip() or text
