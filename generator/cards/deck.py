"""A deck is a row of cards. A card is its place in that row, and a set of cards is a bit mask.

In a deck with weights, each place in the row is a kind of thing, which may be drawn many times.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.cards.nouns import CARDS, Nouns, nouns_for
from generator.errors import BadInput

if TYPE_CHECKING:
    from generator.cards.given.facts import Facts
    from generator.cards.rolls import Roll

MOST_CARDS = 1_000
MOST_KINDS = 1_000  # this and the next two are for a deck with weights
MOST_THINGS = 1_000_000_000
MOST_DRAWS = 10_000
JOKER = "Joker"

CardSet = int
Grouping = Literal["rank", "suit", "name"]
Sort = Literal["cards", "things", "dice", "coins", "shares", "mixed"]
GROUPINGS: tuple[Grouping, ...] = ("rank", "suit", "name")


def set_of(cards: Iterable[int]) -> CardSet:
    return sum(1 << card for card in set(cards))


def members(cards: CardSet) -> list[int]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


@dataclass(frozen=True)
class Face:
    """What is printed on a card. Its rank and suit are places in the deck's lists."""

    name: str
    rank: int | None = None
    suit: int | None = None
    tags: frozenset[str] = frozenset()
    # These two are folded, and count only for a word that means nothing else.
    free_tags: frozenset[str] = frozenset()  # from titles, categories and columns of words
    aliases: frozenset[str] = frozenset()  # other names for just these copies, such as a printing
    values: tuple[int | None, ...] = ()  # one for each of the deck's columns; an added joker has ()
    as_typed: str = field(default="", compare=False)  # "red balls", where the name is "red"


@dataclass(frozen=True)
class WordColumn:
    """A file's column that gives no values, with its first cell that is not a whole number."""

    name: str
    cell: str
    line: int


@dataclass(frozen=True)
class Absent:
    """A card that is listed, but is not in the deck."""

    name: str
    board: str  # where it lies; nothing if it has no copies


class Branch(NamedTuple):
    """One share of a list, which may be one step down a tree."""

    name: str
    chance: Fraction  # given the branches above it
    typed: str  # "30%", "0.3" or "1/800"; for the rest, its value in the style of the others
    is_rest: bool = False


@dataclass(frozen=True)
class Deck:
    title: str
    faces: tuple[Face, ...]
    ranks: tuple[str, ...] = ()  # rising
    suits: tuple[str, ...] = ()
    ace: int | None = None  # the rank that may also stand below the lowest
    flush_beats_full_house: bool = False
    columns: tuple[str, ...] = ()  # its file's columns of whole numbers
    word_columns: tuple[WordColumn, ...] = ()
    summary: str = ""  # how many cards were read, and what was left out
    rank_order: str = ""  # a sentence, for a file that has ranks
    notices: tuple[str, ...] = ()  # what reading its file merged, skipped or guessed
    summarised: tuple[str, ...] = ()  # those of the notices that the summary says too
    absent: tuple[Absent, ...] = ()
    weights: tuple[int, ...] = ()  # one for each face, or none if each face is one card
    paths: tuple[tuple[Branch, ...], ...] = ()  # for shares: the branches that lead to each face
    sort: Sort = "cards"
    nouns: Nouns = CARDS
    unknown_worth: str = ""  # a typed name such as "10p", which a total must not just leave out
    is_a_range: bool = False  # of whole numbers, as 1..49 is
    is_written_out: bool = False  # thing by thing, as "Ann, Bob, Cy" is
    is_a_word: bool = False  # so all its letters are drawn, unless a size is given
    hand: int | None = None  # how many are drawn, if its name says so, as "3d6" does
    roll: "Roll | None" = None  # in a question, of which this is one die
    is_cut_short: bool = False  # it explodes, and its last face is too low for an exact answer
    totals_of: str = ""  # the dice whose total each face is
    facts: "Facts | None" = None  # the chances that were given, if its shares were solved from them

    def __hash__(self) -> int:
        return hash((self.title, len(self)))  # hashing every face would be slow

    def __len__(self) -> int:
        return len(self.faces)

    @property
    def cards(self) -> CardSet:
        return (1 << len(self)) - 1

    @cached_property
    def size(self) -> int:
        """How many things it holds; for shares, their common denominator."""
        return sum(self.weights) or len(self)

    @property
    def is_endless(self) -> bool:
        """Whether a draw never uses anything up, as with dice, coins and shares."""
        return self.sort in ("dice", "coins", "shares")

    def weight(self, kind: int) -> int:
        return self.weights[kind] if self.weights else 1

    def weight_of(self, cards: CardSet) -> int:
        """Return how many things are in this set; for shares, its part of `size`."""
        return sum(self.weights[c] for c in members(cards)) if self.weights else cards.bit_count()

    @property
    def notices_beyond_summary(self) -> tuple[str, ...]:
        return tuple(notice for notice in self.notices if notice not in self.summarised)

    def where(self, test: Callable[[Face], bool]) -> CardSet:
        return set_of(card for card, face in enumerate(self.faces) if test(face))

    @cached_property
    def jokers(self) -> CardSet:
        return self.where(lambda face: JOKER.casefold() in (face.name.casefold(), *face.aliases))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(face.name for face in self.faces))

    @cached_property
    def group_of(self) -> dict[Grouping, tuple[int | None, ...]]:
        """For each way to group the cards, the group that each card is in."""
        name_number = {name: number for number, name in enumerate(self.names)}
        return {
            "rank": tuple(face.rank for face in self.faces),
            "suit": tuple(face.suit for face in self.faces),
            "name": tuple(name_number[face.name] for face in self.faces),
        }

    @cached_property
    def groups(self) -> dict[Grouping, tuple[CardSet, ...]]:
        """The cards of each rank, of each suit and of each name."""
        found = {}
        for by, labels in zip(GROUPINGS, (self.ranks, self.suits, self.names), strict=True):
            sets = [0] * len(labels)
            for card, group in enumerate(self.group_of[by]):
                if group is not None:
                    sets[group] |= 1 << card
            found[by] = tuple(sets)
        return found

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """How each card prints: its name, with its rank and suit where the name is shared."""
        printings = Counter(name for name, *_ in {(f.name, f.rank, f.suit) for f in self.faces})
        return tuple(
            " ".join(filter(None, (face.name, self.rank_of(face), self.suit_of(face))))
            if printings[face.name] > 1
            else face.name
            for face in self.faces
        )

    def rank_of(self, face: Face) -> str:
        return "" if face.rank is None else self.ranks[face.rank]

    def suit_of(self, face: Face) -> str:
        return "" if face.suit is None else self.suits[face.suit]

    def called(self, noun: str) -> "Deck":
        """Return the deck with another word for its things: "ball", or "person, people"."""
        nouns = nouns_for(self.names, noun, self.nouns)
        is_new_sort = self.sort == "cards" and not nouns.are_cards
        return replace(self, nouns=nouns, sort="things" if is_new_sort else self.sort)

    def enlarged(self, copies: int, jokers: int) -> "Deck":
        """Copies of this deck shuffled together, with the jokers last."""
        if (copies, jokers) == (1, 0):
            return self
        if self.is_endless:
            setting = "jokers" if jokers else "decks"
            raise BadInput(f'"{setting}" is for cards, not for {self.sort}. Leave it out.')
        if self.weights:
            check_things(self.size * copies + jokers, "With those copies and jokers the deck")
            weights = (*(weight * copies for weight in self.weights), *filter(None, [jokers]))
            return replace(self, faces=(*self.faces, Face(JOKER))[: len(weights)], weights=weights)
        check_deck_size(len(self) * copies + jokers, "With those copies and jokers the deck")
        return replace(self, faces=self.faces * copies + (Face(JOKER),) * jokers)


def check_things(things: int, subject: str) -> None:
    if things > MOST_THINGS:
        raise BadInput(f"{subject} has {things:,} things. The limit is {MOST_THINGS:,}.")


def check_draws(draws: int) -> None:
    if draws > MOST_DRAWS:
        raise BadInput(f"That is {draws:,} draws. The limit is {MOST_DRAWS:,}.")


def check_deck_size(cards: int, subject: str) -> None:
    if cards > MOST_CARDS:
        raise BadInput(f"{subject} has {cards:,} cards or more. The limit is {MOST_CARDS:,}.")
