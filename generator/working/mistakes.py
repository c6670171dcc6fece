"""The wrong counts that learners make. Each is a recipe too, so its number is computed."""

from dataclasses import dataclass
from fractions import Fraction

from generator.working import book
from generator.working.book import BOOK, CARDS, RANKS, SUITS, BookEntry
from generator.working.recipe import Choose, Recipe, product

Way = dict[str, str]  # a hand as the wrong recipe builds it: each step, and its cards

# What each entry counts. A page may show the mistakes of a question beside its own.
_SUBJECTS = {
    "royal_flush": "royal flushes",
    "straight_flush": "straight flushes",
    "full_house": "full houses",
    "flush": "flushes",
    "straight": "straights",
    "three_of_a_kind": "hands whose best is three of a kind",
    "two_pair": "hands of two pair",
    "one_pair": "hands of one pair",
    "high_card": "high-card hands",
    "four_aces": "five-card hands with four aces",
    "an_ace": "hands with at least one ace",
    "every_suit": "hands with every suit",
    "any_flush_in_seven": "seven-card hands with five or more of one suit",
}


@dataclass(frozen=True)
class Mistake:
    about: str  # the entry of the book that it gets wrong
    title: str
    recipe: Recipe
    why: str
    twice: tuple[Way, ...] = ()  # one hand, counted in two ways
    missed: str = ""  # a hand that it never counts
    out_of: Recipe | None = None  # where it gets the number of hands wrong too

    @property
    def right(self) -> BookEntry:
        return BOOK[self.about]

    @property
    def subject(self) -> str:
        return _SUBJECTS[self.about]

    @property
    def chance(self) -> Fraction:
        total = self.out_of.count if self.out_of else self.right.game.total
        return Fraction(self.recipe.count, total)


def _one_of(*sizes: int) -> list[Choose]:
    return [Choose(1, size) for size in sizes]


def _also_a_straight_flush(name: str) -> tuple[Way, Way]:
    return {f"counted as {name}": "9H 8H 7H 6H 5H"}, {"and as a straight flush": "9H 8H 7H 6H 5H"}


_two, _three = Choose(2, SUITS), Choose(3, SUITS)

MISTAKES = (
    Mistake(
        "two_pair",
        "Choosing the pairs one after the other",
        product(Choose(1, RANKS), _two, Choose(1, RANKS - 1), _two, Choose(1, CARDS - 2 * SUITS)),
        "Neither pair is the first one. Picking kings and then fives builds the same hand as "
        "picking fives and then kings, so every hand is counted twice.",
        twice=(
            {"first pair": "KS KD", "second pair": "5H 5C", "last": "9S"},
            {"first pair": "5H 5C", "second pair": "KS KD", "last": "9S"},
        ),
    ),
    Mistake(
        "full_house",
        "Choosing both ranks at once",
        product(Choose(2, RANKS), _three, _two),
        "This picks two ranks and never says which of them gets three cards. Tens over threes "
        "and threes over tens are different hands, and it counts only one of them.",
        missed="3S 3H 3D 10H 10D",
    ),
    Mistake(
        "full_house",
        "Dealing the cards one at a time",
        product(*_one_of(CARDS, SUITS - 1, SUITS - 2, CARDS - SUITS, SUITS - 1)),
        "This counts every order of the three cards, and both orders of the pair. A hand has "
        "no order, so each is counted 3! × 2! times.",
        twice=(
            {"the three, in order": "10S 10H 10D", "the pair, in order": "3H 3D"},
            {"the three, in order": "10D 10S 10H", "the pair, in order": "3D 3H"},
        ),
    ),
    Mistake(
        "three_of_a_kind",
        "Letting the last two cards be anything",
        product(Choose(1, RANKS), _three, Choose(2, CARDS - 3)),
        "The last two cards may pair up, which makes a full house. One of them may be the fourth "
        "of the rank, and then the hand comes up once for each card that could be the spare.",
        twice=(
            {"the three": "7S 7H 7C", "any two": "7D KD"},
            {"the three": "7S 7H 7D", "any two": "7C KD"},
        ),
    ),
    Mistake(
        "one_pair",
        "Choosing the other cards one at a time",
        product(Choose(1, RANKS), _two, *_one_of(*(CARDS - n * SUITS for n in (1, 2, 3)))),
        "This gives the three odd cards an order. They can be put in order in 3! ways, and all "
        "of those are one hand.",
        twice=(
            {"the pair": "JH JC", "the others, in order": "AS 8D 4C"},
            {"the pair": "JH JC", "the others, in order": "4C AS 8D"},
        ),
    ),
    Mistake(
        "straight",
        "Leaving the straight flushes in",
        product(book.any_run, book.any_suits),
        "Some of these runs are all in one suit. Those are straight flushes, and have a row of "
        "their own. Leave them in only if the question does.",
        twice=_also_a_straight_flush("a straight"),
    ),
    Mistake(
        "flush",
        "Leaving the straight flushes in",
        product(book.one_suit, book.five_of_the_suit),
        "Some of these sets of ranks are runs. Those hands are straight flushes, and have a row "
        "of their own. Leave them in only if the question does.",
        twice=_also_a_straight_flush("a flush"),
    ),
    Mistake(
        "straight_flush",
        "Forgetting that the ace can be low",
        product(book.high_run, book.one_suit),
        "A run may also start on the ace. Leave it out only in a game where aces are always high.",
        missed="AC 2C 3C 4C 5C",
    ),
    Mistake(
        "royal_flush",
        "Counting the orders of the cards",
        product(*_one_of(SUITS, 5, 4, 3, 2, 1)),
        "The five cards can arrive in 5! orders, but they are the same hand. Count orders in "
        "both the top and the bottom of the fraction, or in neither.",
        twice=({"in order": "AS KS QS JS 10S"}, {"in order": "JS AS 10S KS QS"}),
    ),
    Mistake(
        "high_card",
        "Stopping at five different ranks",
        product(book.five_ranks, book.any_suits),
        "Five different ranks rule out a pair, but not a straight or a flush.",
        twice=({"counted as high card": "KD JD 8D 6D 3D"}, {"and as a flush": "KD JD 8D 6D 3D"}),
    ),
    Mistake(
        "four_aces",
        "Four aces, forgetting the fifth card",
        Choose(4, SUITS),
        "This is the chance of four aces in a hand of four. A fifth card gives the aces more "
        "room: any one of the five may be the card that is not an ace.",
        out_of=Choose(4, CARDS),
    ),
    Mistake(
        "an_ace",
        "Choosing an ace, then any four cards",
        product(Choose(1, SUITS), Choose(4, CARDS - 1)),
        "In a hand with two aces, either could be the one that was chosen first. With “at "
        "least one”, count the hands that have none and take them away.",
        twice=(
            {"the ace": "AS", "any four": "AH 9D 9C 4S"},
            {"the ace": "AH", "any four": "AS 9D 9C 4S"},
        ),
    ),
    Mistake(
        "every_suit",
        "One card of each suit, then any card",
        product(Choose(1, RANKS, times=SUITS), Choose(1, CARDS - SUITS)),
        "One suit comes twice, and either of its cards could be the spare. So every hand is "
        "counted twice.",
        twice=(
            {"one of each": "KS 9H 2D JC", "the spare": "4S"},
            {"one of each": "4S 9H 2D JC", "the spare": "KS"},
        ),
    ),
    Mistake(
        "any_flush_in_seven",
        "For seven cards, five of a suit and then any two",
        product(book.one_suit, book.five_of_the_suit, Choose(2, CARDS - 5)),
        "With six or seven of the suit, any five of them could be the ones that were chosen "
        "first. Count five, six and seven as separate cases.",
        twice=(
            {"five of a suit": "KD JD 8D 6D 3D", "any two": "2D 9S"},
            {"five of a suit": "KD JD 8D 6D 2D", "any two": "3D 9S"},
        ),
    ),
)


def mistakes_about(*entries: str) -> list[Mistake]:
    return [mistake for mistake in MISTAKES if mistake.about in entries]
