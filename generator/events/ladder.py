"""Named hands as data. A hand's type is the highest rung of the ladder that it contains."""

import re
from dataclasses import dataclass
from functools import cached_property

from generator.cards.deck import CardSet, Deck, Grouping
from generator.cards.notation import fold
from generator.printing import capital


def hand_key(name: str) -> str:
    """`Full house`, `full-house` and `full_house` are one name."""
    return re.sub(r"[\s_-]+", "_", fold(name))


MOST_RUNGS = 40  # on a ladder of one's own


@dataclass(frozen=True)
class TieBreak:
    """The five cards that make a poker hand. Of two such hands, the higher first set wins, then
    the higher second set, and so on."""

    sets: tuple[int, ...]  # how many cards of each rank
    saying: str  # names the leading sets, and any others are kickers
    suited: bool = False
    run: bool = False


@dataclass(frozen=True)
class Rung:
    title: str
    when: str = ""  # in the language of questions; empty for the rung that every hand reaches
    phrase: str = ""  # the title inside a sentence
    needs: tuple[Grouping, ...] = ()
    tie_break: TieBreak | None = None

    @cached_property
    def key(self) -> str:
        return hand_key(self.title)

    @property
    def words(self) -> str:
        return self.phrase or f"“{self.title}”"


_SINGLES = (1, 1, 1, 1, 1)
_TIE_BREAKS = {
    "five of a kind": TieBreak((5,), "{0.many}"),
    "a straight flush": TieBreak(_SINGLES, "{0.one} high", suited=True, run=True),
    "four of a kind": TieBreak((4, 1), "{0.many}"),
    "a full house": TieBreak((3, 2), "{0.many} full of {1.many}"),
    "a flush": TieBreak(_SINGLES, "{0.one} high", suited=True),
    "a straight": TieBreak(_SINGLES, "{0.one} high", run=True),
    "three of a kind": TieBreak((3, 1, 1), "{0.many}"),
    "two pair": TieBreak((2, 2, 1), "{0.many} and {1.many}"),
    "one pair": TieBreak((2, 1, 1, 1), "{0.many}"),
    "high card": TieBreak(_SINGLES, "{0.one}"),
}


def _poker(phrase: str, when: str, *needs: Grouping) -> Rung:
    return Rung(capital(phrase.removeprefix("a ")), when, phrase, needs, _TIE_BREAKS.get(phrase))


POKER = {
    rung.key: rung
    for rung in (
        _poker("five of a kind", "ranks(size >= 5) >= 1", "rank"),
        _poker("a straight flush", "suits(run >= 5) >= 1", "rank", "suit"),
        _poker("four of a kind", "ranks(size >= 4) >= 1", "rank"),
        _poker("a full house", "ranks(size >= 3) >= 1 and ranks(size >= 2) >= 2", "rank"),
        _poker("a flush", "suits(size >= 5) >= 1", "suit"),
        _poker("a straight", "run >= 5", "rank"),
        _poker("three of a kind", "ranks(size >= 3) >= 1", "rank"),
        _poker("two pair", "ranks(size >= 2) >= 2", "rank"),
        _poker("one pair", "ranks(size >= 2) >= 1", "rank"),
        _poker("high card", ""),
    )
}
# No rung of its own: it stays inside the straight flush's row.
ROYAL_FLUSH = _poker("a royal flush", "", "rank", "suit")
POKER_WITH_ROYAL = POKER | {ROYAL_FLUSH.key: ROYAL_FLUSH}
NOTHING = Rung("None of these", phrase="none of the named hands")

NICKNAMES = {
    "pair": "one_pair",
    "two_pairs": "two_pair",
    "trips": "three_of_a_kind",
    "set": "three_of_a_kind",
    "3_of_a_kind": "three_of_a_kind",
    "quads": "four_of_a_kind",
    "4_of_a_kind": "four_of_a_kind",
    "5_of_a_kind": "five_of_a_kind",
    "boat": "full_house",
    "full_boat": "full_house",
    "royal": "royal_flush",
    "no_pair": "high_card",
}


def poker_ladder(deck: Deck, wild: CardSet) -> tuple[Rung, ...]:
    """The poker hands that make sense in this deck, highest first."""
    keys = [key for key, rung in POKER.items() if all(deck.groups[by] for by in rung.needs)]
    too_few = all((rank | wild).bit_count() < 5 for rank in deck.groups["rank"])
    if deck.ranks and too_few and not deck.weights:  # a kind may be drawn five times
        keys.remove("five_of_a_kind")
    if deck.flush_beats_full_house:
        keys.remove("flush")
        keys.insert(keys.index("full_house"), "flush")
    return tuple(POKER[key] for key in keys)
