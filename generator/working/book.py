"""The hands of the site's lessons, each with an example whose cards its steps fix."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.events.game.settings import Aces
from generator.events.tree import And, Node
from generator.language.questions import read_question
from generator.working.recipe import Choose, Recipe, added, less, product

RANKS, SUITS = len(STANDARD.ranks), len(STANDARD.suits)
CARDS = RANKS * SUITS
RUNS_ACE_HIGH = RANKS - 4  # one ends on each rank from the six up
RUNS = RUNS_ACE_HIGH + 1  # and one more starts on the ace


@dataclass(frozen=True)
class BookEntry:
    ask: str
    example: str
    recipe: Recipe
    hand: int = 5
    aces: Aces | None = None  # None where it makes no difference

    @property
    def game(self) -> Game:
        return Game(STANDARD, self.hand, aces=self.aces or "both")

    @property
    def chance(self) -> Fraction:
        return Fraction(self.recipe.count, self.game.total)


def _ranks(take: int, of: int, saying: str, fixes: str) -> Choose:
    return Choose(take, of, saying, "ranks", fixes)


def _their_suits(take: int, saying: str, fixes: str) -> Choose:
    return Choose(take, SUITS, saying, "suits of each", fixes, times=len(fixes) // take)


one_suit = Choose(1, SUITS, f"Choose 1 of the {SUITS} suits.", "suits", "12345")
any_run = Choose(
    1, RUNS, f"Choose 1 of the {RUNS} runs, from A-2-3-4-5 up to 10-J-Q-K-A.", "run", "12345"
)
high_run = Choose(
    1, RUNS_ACE_HIGH, f"Choose 1 of the {RUNS_ACE_HIGH} runs, from 2-3-4-5-6 up.", "run", "12345"
)
any_suits = _their_suits(1, f"Choose 1 of the {SUITS} suits for each of the 5 cards.", "12345")
five_ranks = _ranks(5, RANKS, f"Choose 5 of the {RANKS} ranks.", "12345")
five_of_the_suit = Choose(5, RANKS, f"Choose 5 of its {RANKS} cards.", "ranks of each", "12345")
three_rank = _ranks(1, RANKS, f"Choose 1 of the {RANKS} ranks for the three.", "123")
three_suits = _their_suits(3, f"Choose 3 of its {SUITS} suits.", "123")
second_rank = _ranks(1, RANKS - 1, f"Choose 1 of the {RANKS - 1} ranks left for the pair.", "45")
pair_rank = _ranks(1, RANKS, f"Choose 1 of the {RANKS} ranks for the pair.", "12")
pair_suits = _their_suits(2, f"Choose 2 of its {SUITS} suits.", "12")
less_straight_flushes = product(
    Choose(1, SUITS),
    Choose(1, RUNS),
    saying=f"Take away the straight flushes, which rank higher: {SUITS} suits, each with {RUNS} "
    "runs from A-2-3-4-5 up to 10-J-Q-K-A.",
)


def _seven_with(suited: int) -> Recipe:
    return product(
        Choose(1, SUITS),
        Choose(suited, RANKS),
        Choose(7 - suited, CARDS - RANKS),
        saying=f"Choose 1 of the {SUITS} suits, then exactly {suited} of its {RANKS} cards"
        + (f", and {7 - suited} of the other {CARDS - RANKS}." if suited < 7 else "."),
    )


BOOK = {
    "royal_flush": BookEntry(
        "royal_flush",
        "AS KS QS JS 10S",
        product(one_suit, Choose(1, 1, "Only one run will do: ten to ace.", "run", "12345")),
        aces="both",
    ),
    "straight_flush": BookEntry(
        "straight_flush", "9H 8H 7H 6H 5H", product(one_suit, any_run), aces="both"
    ),
    "four_of_a_kind": BookEntry(
        "four_of_a_kind",
        "QS QH QD QC 7D",
        product(
            _ranks(1, RANKS, f"Choose 1 of the {RANKS} ranks for the four.", "1234"),
            _their_suits(4, "Take it in every suit.", "1234"),
            _ranks(
                1, RANKS - 1, f"Choose 1 of the {RANKS - 1} ranks left for the fifth card.", "5"
            ),
            _their_suits(1, f"Choose 1 of its {SUITS} suits.", "5"),
        ),
    ),
    "full_house": BookEntry(
        "full_house",
        "10S 10H 10D 3H 3D",
        product(
            three_rank,
            three_suits,
            second_rank,
            _their_suits(2, f"Choose 2 of its {SUITS} suits.", "45"),
        ),
    ),
    "flush": BookEntry(
        "flush",
        "KD JD 8D 6D 3D",
        less(
            product(one_suit, five_of_the_suit, saying="Count the hands that are all one suit."),
            less_straight_flushes,
        ),
        aces="both",
    ),
    "straight": BookEntry(
        "straight",
        "9C 8H 7S 6D 5H",
        less(
            product(any_run, any_suits, saying="Count the hands with five ranks in a row."),
            less_straight_flushes,
        ),
        aces="both",
    ),
    "three_of_a_kind": BookEntry(
        "three_of_a_kind",
        "7S 7H 7C KD 2S",
        product(
            three_rank,
            three_suits,
            _ranks(2, RANKS - 1, f"Choose 2 of the {RANKS - 1} ranks left, both at once.", "45"),
            _their_suits(1, f"Choose 1 of the {SUITS} suits for each.", "45"),
        ),
    ),
    "two_pair": BookEntry(
        "two_pair",
        "KS KD 5H 5C 9S",
        product(
            _ranks(2, RANKS, f"Choose 2 of the {RANKS} ranks for the pairs, both at once.", "1234"),
            _their_suits(2, f"Choose 2 of the {SUITS} suits for each pair.", "1234"),
            _ranks(
                1, RANKS - 2, f"Choose 1 of the {RANKS - 2} ranks left for the fifth card.", "5"
            ),
            _their_suits(1, f"Choose 1 of its {SUITS} suits.", "5"),
        ),
    ),
    "one_pair": BookEntry(
        "one_pair",
        "JH JC AS 8D 4C",
        product(
            pair_rank,
            pair_suits,
            _ranks(3, RANKS - 1, f"Choose 3 of the {RANKS - 1} ranks left, all at once.", "345"),
            _their_suits(1, f"Choose 1 of the {SUITS} suits for each.", "345"),
        ),
    ),
    "high_card": BookEntry(
        "high_card",
        "AH QC 9S 6D 3C",
        product(
            less(
                five_ranks,
                Choose(1, RUNS, f"Take away the {RUNS} runs, from A-2-3-4-5 up to 10-J-Q-K-A."),
                saying="First the ranks, which must not make a straight.",
            ),
            less(
                any_suits,
                Choose(1, SUITS, f"Take away the {SUITS} choices that are all one suit."),
                saying="Then the suits, which must not make a flush.",
            ),
        ),
        aces="both",
    ),
    "any_flush": BookEntry(
        "contains(flush)", "KD JD 8D 6D 3D", product(one_suit, five_of_the_suit)
    ),
    "any_high_straight": BookEntry(
        "contains(straight)", "9C 8H 7S 6D 5H", product(high_run, any_suits), aces="high"
    ),
    "every_suit": BookEntry(
        "suits == 4",
        "KS 4S 9H 2D JC",
        product(
            Choose(1, SUITS, f"Choose which of the {SUITS} suits comes twice.", "suits", "12"),
            Choose(2, RANKS, f"Choose 2 of its {RANKS} cards.", "ranks of each", "12"),
            Choose(3, SUITS - 1, "The other three suits come once each.", "suits", "345"),
            Choose(
                1, RANKS, f"Choose 1 of the {RANKS} cards of each.", "ranks of each", "345", times=3
            ),
        ),
    ),
    "every_suit_full_house": BookEntry(
        "suits == 4 and full_house",
        "10S 10H 10D 3C 3H",
        product(
            three_rank,
            three_suits,
            second_rank,
            Choose(1, 1, "One card of the pair must have the suit that is missing.", fixes="4"),
            Choose(1, SUITS - 1, f"The other has 1 of the other {SUITS - 1} suits.", fixes="5"),
        ),
    ),
    "four_aces": BookEntry(
        "count(aces) == 4",
        "AS AH AD AC 7D",
        product(
            Choose(4, SUITS, "Take all four aces.", "cards", "1234"),
            Choose(1, CARDS - SUITS, f"Choose 1 of the other {CARDS - SUITS} cards.", "cards", "5"),
        ),
    ),
    "an_ace": BookEntry(
        "has(ace)",
        "AS JH 9D 9C 4S",
        less(
            Choose(
                5, CARDS, f"Start with every hand: any 5 of the {CARDS} cards.", "cards", "12345"
            ),
            Choose(
                5,
                CARDS - SUITS,
                f"Take away those with no ace: 5 of the other {CARDS - SUITS}.",
            ),
        ),
    ),
    "any_flush_in_seven": BookEntry(
        "contains(flush)", "KD JD 8D 6D 3D 9S 2C", added(map(_seven_with, (5, 6, 7))), hand=7
    ),
}


def recipe_for(game: Game, event: Node) -> BookEntry | None:
    """The one entry that the rules cannot find, since it ties the suits to the ranks."""
    worked = BOOK["every_suit_full_house"]
    if game != worked.game or len(demands := _demands(event)) < 2:
        return None
    return worked if demands == _demands(_event(worked.ask, game)) else None


@cache
def _event(ask: str, game: Game) -> Node:
    return read_question(ask, game).event


def _demands(event: Node) -> set[Node]:
    return set(event.parts) if isinstance(event, And) else {event}
