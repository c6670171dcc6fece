"""The figures behind the default site's lessons."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from generator.counting.answers import Answer, answer_question, answer_table
from generator.counting.figure import Figure
from generator.counting.methods import Plan
from generator.events.game import Aces
from generator.events.ladder import ROYAL_FLUSH
from generator.language.reading import read_question, read_table
from generator.language.setup import make_game
from generator.report.word_pairs import WordPairs, word_pairs
from generator.textbook import shuffles
from generator.textbook.recipe_deals import hits_among
from generator.working.book import BOOK

LAB_HANDS = 20_000
LAB_TYPES = (
    "one_pair", "two_pair", "three_of_a_kind", "full_house", "flush", "four_of_a_kind",
    "straight_flush",
)  # fmt: skip
_MOST_BY_RECIPE = 100_000
_MOST_SHUFFLES = 240_000

Figures = dict[str, Figure]


@dataclass(frozen=True)
class Standard:
    table: Answer
    royal: Figure

    @property
    def by_key(self) -> Figures:
        return {str(figure.value): figure for figure in (self.royal, *self.table.figures)}


@dataclass(frozen=True)
class Conditional:
    figures: Figures
    examples: dict[str, list[list[int]]]  # the first hands that each recipe dealt


@dataclass(frozen=True)
class Textbook:
    standard: Standard
    phases: list[Figure]
    lab: list[Figures]
    conditional: Conditional
    exercises: Figures
    shuffles: dict[str, list[Figure]]
    words: WordPairs

    @property
    def figures(self) -> list[tuple[str, Figure]]:
        tables = {
            "standard": self.standard.by_key.values(),
            "phases": self.phases,
            **{f"lab run {n}": run.values() for n, run in enumerate(self.lab, start=1)},
            "conditional": self.conditional.figures.values(),
            "exercises": self.exercises.values(),
            **self.shuffles,
            "caesar": [self.words.figure],
        }
        return [(table, figure) for table, figures in tables.items() for figure in figures]


def _figure(
    value: str, title: str, ask: str, plan: Plan, hand: int = 5, aces: Aces = "both"
) -> Figure:
    question = replace(read_question(ask, make_game(hand=hand, aces=aces)), named_hands=())
    return replace(answer_question(question, plan, title).figure, value=value)


def _standard(plan: Plan) -> Standard:
    plan = replace(plan, stream="standard", traced=True)
    royal = _figure(ROYAL_FLUSH.key, ROYAL_FLUSH.title, ROYAL_FLUSH.key, plan)
    return Standard(answer_table(read_table("best", make_game()), plan), royal)


def _phases(plan: Plan) -> list[Figure]:
    plan = replace(plan, stream="phases")  # one stream, so all three see the same hands
    return [
        _figure("flush", "Flushes", "contains(flush)", plan, aces="high"),
        _figure("straight", "Straights", "contains(straight)", plan, aces="high"),
        _figure("full_house", "Full houses", "full_house", plan, aces="high"),
    ]


def _lab(plan: Plan) -> list[Figures]:
    def run(number: int) -> Figures:
        short = replace(plan, trials=LAB_HANDS, stream=f"lab {number}")
        rows = {f.value: f for f in answer_table(read_table("best", make_game()), short).figures}
        either = _figure("any_flush", "Flush or straight flush", "contains(flush)", short)
        return {key: rows[key] for key in LAB_TYPES} | {"any_flush": either}

    return [run(1), run(2)]


def _conditional(plan: Plan) -> Conditional:
    plan = replace(plan, stream="conditional")
    entries = {"E": BOOK["every_suit"], "F": BOOK["full_house"]}
    asks = {name: worked.ask for name, worked in entries.items()}
    asks["E and F"] = BOOK["every_suit_full_house"].ask
    figures = {name: _figure(f"P({name})", f"P({name})", ask, plan) for name, ask in asks.items()}
    examples, trials = {}, min(plan.trials, _MOST_BY_RECIPE)
    for event, given in ("EF", "FE"):
        name = f"{event}|{given}"
        ask = f"{asks[event]} given {asks[given]}"
        # Its own one-hand simulation gives way to hands that the condition's recipe deals.
        exact = _figure(f"P({name})", f"P({name})", ask, replace(plan, trials=1))
        tested = read_question(asks[event], make_game()).event
        hits, hands = hits_among(entries[given], tested, trials, plan.seed)
        figures[name] = replace(exact, hits=hits, trials=trials, trace=())
        examples[given] = hands[:2].tolist()
    return Conditional(figures, examples)


def _exercises(plan: Plan) -> Figures:
    titles = {
        "four_aces": "Four aces",
        "an_ace": "At least one ace",
        "any_flush_in_seven": "Five of a suit in seven cards",
    }
    return {
        key: _figure(key, title, BOOK[key].ask, replace(plan, stream=key), hand=BOOK[key].hand)
        for key, title in titles.items()
    }


def _shuffles(plan: Plan) -> dict[str, list[Figure]]:
    trials = min(plan.trials, _MOST_SHUFFLES)
    both = (shuffles.fisher_yates, shuffles.swap_with_any)
    return {
        shuffle.__name__: shuffles.order_figures(shuffle, trials, plan.seed) for shuffle in both
    }


CHAPTERS: dict[str, Callable[[Plan], Any]] = {
    "conditional": _conditional,
    "phases": _phases,
    "standard": _standard,
    "exercises": _exercises,
    "words": lambda plan: word_pairs(),
    "lab": _lab,
    "shuffles": _shuffles,
}
