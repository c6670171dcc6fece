"""The questions to click on the asking page: some of the site's own, and one of each kind."""

from typing import Any, NamedTuple

from generator.cards.standard import NAMED_DECKS
from generator.report.report import Report
from generator.site.ask.fields import fragment
from generator.site.ask.links import fields_in, site_fields

_MOST_OWN = 4  # questions, and half as many tables

_Wording = tuple[str, str, dict[str, Any]]  # a title, a question and its settings

_LANDS = {"deck": "24 land, 36 other", "hand": 7}
_KINDS: list[_Wording] = [
    ("A named hand", "full_house", {}),
    ("A count", "count(aces) >= 2", {}),
    ("A condition", "count(aces) >= 2 given has(ace)", {}),
    ("Known cards, of seven", "contains(flush)", {"hand": 7, "known": "AH KH"}),
    ("With two jokers", "four_of_a_kind", {"jokers": 2}),
    ("An ace each at bridge", "hands(has(ace)) == 4", {"hands": 4, "hand": 13}),
    ("Order", "card 1: has(spades) and card 2: has(ace)", {}),
    ("A table of hands", "best", {}),
    ("A table of a wait", "until(has(ace))", {}),
    ("Who wins?", "AK vs QQ on Ah7d2c", {}),
    ("Your own deck", "count(land)", _LANDS),
    ("Mulligans", "count(land) >= 3", _LANDS | {"keep": "count(land) in 2..5", "tries": 3}),
    ("How many lands?", "count(land) in 2..4", _LANDS | {"vary": "land=18..30"}),
]


class Sample(NamedTuple):
    title: str
    question: str
    address: str


def own_samples(report: Report) -> list[Sample]:
    """The report's first few. Plain playing cards need none, since the others cover them."""
    questions = [(a.name, a.question.text, a.settings) for a in report.questions]
    tables = [(t.name, t.table.text, t.settings) for t in report.tables]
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
