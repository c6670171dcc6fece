"""Whether a problem's wording already says what is drawn, so that we need not say it again.

>>> sorted(map(str, numbers_in("Two dice, 30% and 1,000")))
['1', '1000', '2', '3/10', '30']
"""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from generator.cards.deck import Deck
from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion, roots_of
from generator.events.tree import Run, nodes_in, sets_in
from generator.printing import NUMBER_WORDS

_WORDS: dict[str, int | Fraction] = {word: number for number, word in enumerate(NUMBER_WORDS)}
_WORDS |= {
    "pair": 2, "twice": 2, "couple": 2, "couples": 2, "dozen": 12, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "hundred": 100, "thousand": 1000, "half": Fraction(1, 2),
}  # fmt: skip
_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}|\d{0,12}\.\d{1,12}|\d{1,15}"
_NUMBER = re.compile(rf"({_DIGITS})(?: ?(%|\\%|per ?cent)|(?:/|\}}\{{| in )(?=({_DIGITS})))?")
_NAMED_HANDS = {5: "poker", 13: "bridge"}


def numbers_in(wording: str) -> set[Fraction]:
    """Return every number that it may state. "A" or "an" can always stand for 1."""
    found = {Fraction(_WORDS.get(word, 1)) for word in re.findall("[a-z]*", wording.lower())}
    for top, percent, bottom in _NUMBER.findall(wording):
        number, under = Fraction(top.replace(",", "")), Fraction(bottom.replace(",", "") or 1)
        found |= {number, number / (100 if percent else under or 1)}
    return found


def is_standard(game: Game) -> bool:
    return game.deck.faces == STANDARD.faces and max(game.deck.weights, default=1) == 1


def is_sized(settings: Mapping[str, object], game: Game) -> bool:
    """Return whether its author gave the size of the hand, which is otherwise only a default."""
    return bool(game.deck.hand) or any(map(settings.get, ("hand", "hands", "draw")))


def says_the_deck(asked: Question | TableQuestion, wording: str) -> bool:
    game, numbers = asked.game, numbers_in(wording)
    if game.sources[1:]:
        return all(_says(source.deck, numbers, wording, set()) for source in game.sources)
    sets = sets_in(list(nodes_in(roots_of(asked))))
    mentioned = {game.deck.weight_of(cards & game.deck.cards) for cards in sets}
    return _says(game.deck, numbers, wording, mentioned)


def _says(deck: Deck, numbers: set[Fraction], wording: str, mentioned: set[int]) -> bool:
    if deck.sort in ("dice", "coins"):
        return deck.sort == "coins" or len(deck) == 6 or len(deck) in numbers
    if deck.paths:
        branches = (branch for path in deck.paths for branch in path if not branch.is_rest)
        return all({branch.chance, 1 - branch.chance} & numbers for branch in branches)
    if deck.faces == STANDARD.faces:
        return deck.size in numbers or bool(re.search("(?i)standard|poker|bridge", wording))
    if deck.suits:
        return {len(deck.ranks), len(deck.suits)} <= numbers
    kinds: Counter[str] = Counter()
    for place, face in enumerate(deck.faces):
        kinds[face.name] += deck.weight_of(1 << place)
    if set(kinds.values()) == {1}:
        named = {word.lower() for word in re.findall(r"\w+", wording)} >= {*map(str.lower, kinds)}
        return named or deck.size in numbers
    unsaid = [copies for copies in kinds.values() if copies not in numbers]
    # "60 cards, of which 24 are lands" leaves the rest to be worked out.
    a_part = ({*kinds.values(), *mentioned} - {1, deck.size}) & numbers
    return not unsaid or (deck.size in numbers and bool(a_part or not unsaid[1:]))


def says_the_rest(asked: Question | TableQuestion, wording: str, hand_is_given: bool) -> bool:
    """Return whether it says how many are drawn, and there is no other rule to tell."""
    game, deck = asked.game, asked.game.deck
    nodes = list(nodes_in(roots_of(asked)))
    aces_matter = deck.ace is not None and (
        any(isinstance(node, Run) for node in nodes) or "As a number" in asked.words
    )
    if game.known or game.dead or game.wild or game.keep or game.aces != "both" or aces_matter:
        return False
    put_back = any(source.put_back and not source.deck.is_endless for source in game.sources)
    if put_back and not re.search("(?i)replace|back|return|repe", wording):
        return False
    if asked.parts and not hand_is_given:  # it looks at places, which the wording must name
        return True
    sizes = {seat.places.bit_count() for seat in game.seats}
    if not deck.suits or game.several:
        return sizes <= numbers_in(wording) | {deck.size} or "bridge" in wording.lower()
    # Among cards, a bare number may as well be a rank or a number of aces.
    size = "|".join([str(game.hand), *NUMBER_WORDS[game.hand :][:1], *["a"] * (game.hand == 1)])
    named = _NAMED_HANDS.get(game.hand, "(?!)")
    return bool(re.search(rf"(?i)\b(({size})[- ]card|hands? of ({size})\b|{named} hand)", wording))
