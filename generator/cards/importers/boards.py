"""The words that exports use for the deck, for its kinds of card, and for what lies beside it."""

import re

COMMANDER, COMPANION, SIDEBOARD, MAYBEBOARD = "commander", "companion", "sideboard", "maybeboard"
LEADER = "leader"
SET_ASIDE = (COMMANDER, COMPANION, LEADER)  # a card or two that start outside the deck
MOST_COMMANDERS = 2  # partners

# These mean a board wherever they stand.
_MARKS = {
    COMMANDER: r"commanders?|cmdr|command zone",
    COMPANION: r"companions?|cmpn",
    SIDEBOARD: r"side[ -]?(board(ed)?|deck)|sb",
    MAYBEBOARD: r"maybe[ -]?board|considering",
    "extra deck": r"extra[ -]?deck",
}
# These mean one only as a title: on a card's line, "Tokens" is a card that makes them.
_TITLES = {
    COMMANDER: r"commandant|comandante|kommandeur|oathbreaker|signature spells?",
    COMPANION: r"compagnon|compañero|companheiro|gefährte",
    LEADER: r"leader",
    SIDEBOARD: r"side|réserve|reserva|banquillo|サイドボード",
    MAYBEBOARD: r"maybe|acquire( ?board)?|wish ?(list|board)",
    "extra deck": r"extra",
    "token pile": r"tokens( (&|and) extras)?",
    "sticker deck": r"stickers",
    "attraction deck": r"attractions",
    "arena": r"arena cards",
}
_MAIN = r"(deck( ?list)?|main[ -]?(board|deck)?|library|mazo|mazzo|デッキ)( cards)?"
_TYPE = (
    r"(?:(?:other|basic|special|non-?basic|non-?creature) )?"
    r"(?:(?:creature|instant|spell|artifact|enchantment|planeswalker|battle|land|other|monster|trap"
    r"|trainer|supporter|item|tool|stadium|pok[eé]mon)s?|sorc(?:ery|eries|\.)?|energy|energies)"
)
_TYPES = rf"{_TYPE}(?:(?: and | ?[&/+,] ?){_TYPE})*(?: cards)?"


def board_marked(mark: str) -> str:
    """The board that a folded mark or category puts one card on; nothing for the deck."""
    name = mark.partition("{")[0].strip()
    if board := _board(name, _MARKS):
        return board
    if "{nodeck}" in mark:
        return f'category "{name}"'
    return COMMANDER if "{top}" in mark else ""


def board_titled(title: str) -> str:
    """The board that a folded title opens; nothing for the deck."""
    name = title.removesuffix(" cards")
    return board_marked(name) or _board(name, _TITLES) or _board(title, _TITLES)


def _board(word: str, boards: dict[str, str]) -> str:
    return next((board for board, words in boards.items() if re.fullmatch(words, word)), "")


def is_main(title: str) -> bool:
    return bool(re.fullmatch(_MAIN, title))


def is_type(title: str) -> bool:
    return bool(re.fullmatch(_TYPES, title))
