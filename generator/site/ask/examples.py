"""The questions to click on the asking page: some of the site's own, and one of each kind."""

from typing import Any, NamedTuple

from generator.cards.standard import NAMED_DECKS
from generator.report.report import Report
from generator.site.ask.fields import fragment
from generator.site.ask.links import fields_in, site_fields

_MOST_OWN = 4  # questions, and half as many tables

_Wording = tuple[str, str, dict[str, Any]]  # a title, a question and its settings

LANDS = "24 land, 36 other"
_OPENING = {"deck": LANDS, "hand": 7}
_URN = {"deck": "5 red balls, 6 blue balls", "hand": 3}
_COMMITTEE = {"deck": "8 women, 4 men", "hand": 5}
_ROUND_TABLE = {"deck": "Ann, Bob, Cy, Di, Ed, Flo", "hand": "all", "circle": True}
_SHOTS = {"deck": "30% hit, rest miss", "hand": 20}
_TEST = {"deck": "1% ill (95% positive, rest negative), rest well (2% positive, rest negative)"}
_TWO_URNS = {
    "draw": ["a = 1 from 4 red balls, 2 blue balls", "b = 1 from 3 red balls, 5 blue balls"]
}

# The first of each sort stands for it, while the page lists another sort's.
_KINDS: list[_Wording] = [
    ("Poker", "at least two aces", {}),
    ("A named hand", "a full house", {}),
    ("A condition", "at least two aces given at least one ace", {}),
    ("Known cards, of seven", "contains(flush)", {"hand": 7, "known": "AH KH"}),
    ("With two jokers", "four of a kind", {"jokers": 2}),
    ("An ace each at bridge", "hands(has(ace)) == 4", {"hands": 4, "hand": 13}),
    ("Order", "the first card is a spade and the second is an ace", {}),
    ("A table of hands", "best", {}),
    ("A table of a wait", "until(has(ace))", {}),
    ("Who wins?", "AK vs QQ on Ah7d2c", {}),
    ("Three dice", "the sum is 10", {"deck": "d6", "hand": 3}),
    ("Four rolls", "at least one six", {"deck": "d6", "hand": 4}),
    ("A table for two dice", "the sum", {"deck": "d6", "hand": 2}),
    ("23 birthdays", "at least two are the same", {"deck": "d365", "hand": 23, "noun": "person"}),
    ("How long a wait?", "the number of rolls until the first six", {"deck": "d6"}),
    ("Is the bet fair?", "pay(4 if sum(rank) == 7, else -1)", {"deck": "d6", "hand": 2}),
    ("Ten coins", "exactly five heads", {"deck": "coin", "hand": 10}),
    ("A table for six coins", "the number of heads", {"deck": "coin", "hand": 6}),
    ("Advantage", "2d20kh1 + 5 >= 15", {}),
    ("An ability score", "4d6kh3", {}),
    ("A streak", "at least three heads in a row", {"deck": "coin", "hand": 10}),
    ("How many tosses?", "at least three heads", {"deck": "coin", "hand": "3..12"}),
    ("Three from an urn", "exactly two red balls", _URN),
    ("Each is put back", "all the same colour", _URN | {"replace": True}),
    ("A committee of five", "at most one man", _COMMITTEE),
    ("Anagrams", "the first letter is an M", {"deck": "letters of MISSISSIPPI", "answer": "ways"}),
    ("A lottery", "exactly four even numbers", {"deck": "1..49", "hand": 6}),
    ("The hat check", "nobody gets their own", {"deck": "1..7", "hand": "all"}),
    ("A round table", "Ann and Bob are next to each other", _ROUND_TABLE),
    (
        "A large batch",
        "at least one faulty",
        {"deck": "600 faulty bulbs, 124400 sound bulbs", "hand": 5},
    ),
    ("Twenty shots, at 30%", "at most two hits", _SHOTS),
    ("A positive test", "ill given positive", _TEST),
    ("Either of two events", "P(A or B)", {"deck": "P(A) = 0.4, P(B) = 0.3, P(A and B) = 0.1"}),
    ("Bayes’ theorem", "P(A | B)", {"deck": "P(A) = 0.2, P(B | A) = 0.9, P(B | not A) = 0.3"}),
    ("Your own list", "the number of lands", _OPENING),
    ("Mulligans", "at least 3 lands", _OPENING | {"keep": "between 2 and 5 lands", "tries": 3}),
    ("How many lands?", "between 2 and 4 lands", _OPENING | {"vary": "land=18..30"}),
    ("Two urns", "a has a red ball and b has a blue ball", _TWO_URNS),
    ("Two kinds of dice", "a: sum(rank) > b: sum(rank)", {"draw": ["a = 2d6", "b = 1d12"]}),
]


class Sample(NamedTuple):
    title: str
    question: str
    address: str


def own_samples(report: Report) -> list[Sample]:
    """The report's first few. Plain playing cards need none, since the others cover them."""
    questions = [(a.name, a.question.text, a.settings) for a in report.questions]
    tables = [(t.name, t.asked, t.settings) for t in report.tables]
    if not report.settings:
        questions, tables = (list(filter(_has_own_deck, some)) for some in (questions, tables))
    return _samples(report, questions[:_MOST_OWN] + tables[: _MOST_OWN // 2])


def _has_own_deck(wording: _Wording) -> bool:
    _, _, settings = wording
    return str(settings.get("deck", "standard")).lower() not in NAMED_DECKS


def samples_of_each_kind(report: Report) -> list[Sample]:
    """Each sets its whole game, so it works on any site."""
    return _samples(report, _KINDS)


def _samples(report: Report, asked: list[_Wording]) -> list[Sample]:
    site = site_fields(report)
    return [
        Sample(title, text, fragment(text, fields_in(report, settings), site))
        for title, text, settings in asked
    ]
