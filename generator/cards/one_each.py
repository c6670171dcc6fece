"""Decks that are written out thing by thing, in order: `letters of BANANA` and `Ann, Bob, Cy`."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from generator.cards.bare_names import check_names
from generator.cards.deck import Absent, Deck, Face, check_deck_size
from generator.cards.kinds import Kind, as_copies, deck_of_kinds, words_in
from generator.cards.nouns import COLOURS, ITEMS, LETTERS, NOUNS, PEOPLE, singular
from generator.errors import BadInput, about
from generator.printing import listed

_WORD = re.compile(r"(?:the )?(letter|digit)s (?:of|in|from)\b(?: the (?:word|number) )?(.*)", re.I)
_NAME = re.compile(r'"[^"]+"|[^\W\d_]\w*(?:[ \'’-][^\W\d_]\w*)*|[0-9]{1,9}')
_BETWEEN = re.compile(r'(?:\s*[,;]\s*(?:and )?| and )(?=(?:[^"]*"[^"]*")*[^"]*$)')
_A_DECK = re.compile(r"(?i)[0-9]*d(4|6|8|10|12|20|100)|coin|standard|rest .*|.*\b(die|dice)")
_DIGITS = replace(LETTERS, one="digit", many="digits", draw="digit", name="digit")
_MOST_IN_TITLE = 12


def read_one_each(text: str) -> Deck | None:
    """Return the letters or the list that `text` gives, or None if it is neither."""
    text = " ".join(text.split())
    if found := _WORD.fullmatch(text):
        return _of_a_word(found[1].lower(), found[2].strip(" :.\"'“”‘’").upper())
    names = _BETWEEN.split(text.strip("{}.,; "))
    is_a_list = len(names) > 1 + names[0].isdecimal() and all(map(_NAME.fullmatch, names))
    if not is_a_list or any(map(_A_DECK.fullmatch, names)):
        return None
    if any(map(str.isdecimal, names)) and any(re.fullmatch("[a-z ]+|0[0-9]+", n) for n in names):
        return None  # "24, land" and "1,000,000" are counts that went wrong
    with about("deck"):
        for name in names:
            if name.lower() != singular(name.lower()) in NOUNS - {"head", "tail"}:
                raise BadInput(f'how many {name} are there? Give each a count, as in "3 {name}".')
        if all(len(name) == 1 and name.isalpha() for name in names):
            deck = _letters([name.upper() for name in names])
        else:
            check_names([Kind(words_in(name), 1) for name in dict.fromkeys(names)])
            deck = _things(names)
    shown = [face.as_typed or face.name for face in deck.faces]
    if shown[_MOST_IN_TITLE:]:
        shown[3:] = [f"{len(shown) - 3:,} others"]
    return replace(deck, title=listed(shown))


def _of_a_word(what: str, word: str) -> Deck:
    signs = list(re.sub("[ '’-]", "", unicodedata.normalize("NFC", word)))
    if not signs or not all(map(str.isalpha if what == "letter" else str.isdecimal, signs)):
        example = "letters of BANANA" if what == "letter" else "digits of 11223"
        raise BadInput(f'deck: give only {what}s after "of", as in "{example}".')
    deck = _letters(signs) if what == "letter" else replace(_things(signs), nouns=_DIGITS)
    return replace(deck, title=f"the {what}s of {word}", is_a_word=True)


def _letters(letters: list[str]) -> Deck:
    check_deck_size(len(letters), "It")
    sorts = {
        letter: "vowel" if unicodedata.normalize("NFD", letter)[0] in "AEIOU" else "consonant"
        for letter in letters
        if "LATIN" in unicodedata.name(letter, "")
    }
    missing = {"vowel", "consonant"} - {*sorts.values()} if sorts else ()
    return Deck(
        "",
        tuple(Face(n, tags=frozenset([sorts[n]] if n in sorts else [])) for n in letters),
        absent=tuple(Absent(sort, "") for sort in sorted(missing)),
        notices=("Y is counted as a consonant.",) if "Y" in letters else (),
        sort="things",
        nouns=LETTERS,
        is_written_out=True,
    )


def _things(names: list[str]) -> Deck:
    are_people = all(re.match('"?[^\\W\\d][^\\W\\dA-Z]', n) and n != n.lower() for n in names)
    are_people &= not any(name.lower() in COLOURS | NOUNS for name in names)
    deck = deck_of_kinds([Kind(words_in(n), 1) for n in names], PEOPLE if are_people else ITEMS)
    if are_people and (
        twice := [n for n, k in Counter(f.name for f in deck.faces).items() if k > 1]
    ):
        raise BadInput(f'"{twice[0]}" is listed twice. Give each a name of its own, or a count.')
    return replace(as_copies(deck), sort="things", is_written_out=True)
