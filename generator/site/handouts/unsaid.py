"""Whether a problem's wording already says what is drawn, so that we need not say it again.

>>> sorted(map(str, numbers_in("Two dice, 30% and 1,000")))
['1', '1000', '2', '3/10', '30']
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction

from generator.cards.deck import Deck
from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion, roots_of
from generator.events.tree import Run, nodes_in, sets_in
from generator.printing import NUMBER_WORDS, capital, spelled

_WORDS: dict[str, int | Fraction] = {word: number for number, word in enumerate(NUMBER_WORDS)}
_WORDS |= {
    "pair": 2, "twice": 2, "couple": 2, "couples": 2, "dozen": 12, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "hundred": 100, "thousand": 1000, "half": Fraction(1, 2),
}  # fmt: skip
_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}|\d{0,12}\.\d{1,12}|\d{1,15}"
_NUMBER = re.compile(rf"({_DIGITS})(?: ?(%|\\%|per ?cent)|(?:/|\}}\{{| in )(?=({_DIGITS})))?")
_NAMED_HANDS = {5: "poker", 13: "bridge"}

_TAKING = re.compile(r"(?i)\b(drawn|taken|drawing|(?<!\ba )(?<!\d )(draw|take)s?\b)")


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
    return bool(game.deck.hand or game.deck.is_a_word) or any(
        map(settings.get, ("hand", "hands", "draw"))
    )


def says_the_deck(asked: Question | TableQuestion, wording: str) -> bool:
    game, numbers = asked.game, numbers_in(wording)
    if game.sources[1:]:
        decks = [option.deck for stage in game.stages for option in stage.options]
        decks = decks or [source.deck for source in game.sources]
        return all(_says(deck, numbers, wording, set()) for deck in decks)
    sets = sets_in(list(nodes_in(roots_of(asked))))
    mentioned = {game.deck.weight_of(cards & game.deck.cards) for cards in sets}
    return _says(game.deck, numbers, wording, mentioned)


def _says(deck: Deck, numbers: set[Fraction], wording: str, mentioned: set[int]) -> bool:
    if deck.sort in ("dice", "coins"):
        return deck.sort == "coins" or len(deck) == 6 or len(deck) in numbers
    if deck.is_a_word:
        return "".join(face.name for face in deck.faces) in re.sub(r"\W", "", wording.upper())
    if deck.facts:
        return all({fact.chance, 1 - fact.chance} & numbers for fact in deck.facts.stated)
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


def has_its_own_data(asked: Question | TableQuestion, wording: str) -> bool:
    """Return whether it gives the facts in its own way, so that the deck is only our model of them.

    "35% wear a watch" may become "15% watch & bracelet", and finding that is the exercise.
    """
    game, deck = asked.game, asked.game.deck
    is_a_pack = deck.suits or deck.summary or re.search(r"(?i)\b(card|deck|pack)", wording)
    if (deck.nouns.are_cards and is_a_pack) or _has_rules(game):
        return False
    if deck.paths and re.search("(?i)equal|fair|guess", wording):
        return True
    # 1 and 2 turn up in any sentence, as "a" and "a pair".
    asking = {1, 2, *_sizes(game), *numbers_in(asked.read_as)}
    return says_the_deck(asked, wording) or bool(numbers_in(wording) - asking)


def how_drawn(asked: Question | TableQuestion, wording: str) -> Iterator[str]:
    """Yield what a wording with its own data leaves out, where it speaks of drawing things."""
    game = asked.game
    if re.search(r"(?i)\b(draw|take|pick|select|cho+se|deal|roll|toss|throw)", wording):
        if not (asked.parts or game.hand in numbers_in(wording) | {game.deck.size}):
            yield f"{capital(spelled(game.hand))} are {game.nouns.verbed}."
        if _TAKING.search(wording) and not _says_put_back(game, wording):
            yield "Each is put back before the next is drawn."


def _sizes(game: Game) -> set[int]:
    return {seat.places.bit_count() for seat in game.seats}


def _has_rules(game: Game) -> bool:
    return bool(game.known or game.dead or game.wild or game.keep) or game.aces != "both"


def _says_put_back(game: Game, wording: str) -> bool:
    """Return whether it says so, or nothing is put back."""
    put_back = any(source.put_back and not source.deck.is_endless for source in game.sources)
    return not put_back or bool(re.search("(?i)replace|back|return|repe", wording))


def says_the_rest(asked: Question | TableQuestion, wording: str, hand_is_given: bool) -> bool:
    """Return whether it says how many are drawn, and there is no other rule to tell."""
    game, deck = asked.game, asked.game.deck
    nodes = list(nodes_in(roots_of(asked)))
    aces_matter = deck.ace is not None and (
        any(isinstance(node, Run) for node in nodes) or "As a number" in asked.words
    )
    if _has_rules(game) or aces_matter or not _says_put_back(game, wording):
        return False
    if asked.parts and not hand_is_given:  # it looks at places, which the wording must name
        return True
    if not deck.suits or game.several:
        return _sizes(game) <= numbers_in(wording) | {deck.size} or "bridge" in wording.lower()
    # Among cards, a bare number may as well be a rank or a number of aces.
    size = "|".join([str(game.hand), *NUMBER_WORDS[game.hand :][:1], *["a"] * (game.hand == 1)])
    named = _NAMED_HANDS.get(game.hand, "(?!)")
    return bool(re.search(rf"(?i)\b(({size})[- ]card|hands? of ({size})\b|{named} hand)", wording))
