"""Count, table and deal, from Python."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from html import escape
from random import Random
from typing import Unpack

from generator.cards.notation import in_order
from generator.counting.agreement import verify
from generator.counting.answer import Answer
from generator.counting.dealing import deal_hands
from generator.counting.methods import DEFAULT_SEED, DEFAULT_TRIALS, Method, Plan
from generator.counting.solving import answer_question, answer_table
from generator.errors import check_whole
from generator.events.settings import Settings
from generator.language.reading import read_deal, read_question, read_table
from generator.language.setup import make_game
from generator.render import grids, text


class Odds:
    """The answer to one question. A method that did not run leaves None."""

    def __init__(self, answer: Answer) -> None:
        self._answer, figure = answer, answer.figure
        self.words: str = answer.words
        self.probability: Fraction | None = figure.probability
        self.favourable: int | None = figure.favourable
        self.total: int | None = figure.total
        self.derived: int | None = figure.derived
        self.enumerated: int | None = figure.enumerated
        self.hits: int | None = figure.hits
        self.trials: int | None = figure.trials

    def __repr__(self) -> str:
        return text.question_text(self._answer)

    def _repr_html_(self) -> str:
        figure = self._answer.figure
        return _html(self._answer, grids.odds(figure), grids.methods(figure))


class Table(Mapping[str | int, Fraction]):
    """From each value to its probability, which is an estimate if only simulation ran."""

    def __init__(self, answer: Answer) -> None:
        self._answer = answer
        self._chances = {figure.value: figure.likeliest for figure in answer.figures}
        self.words: str = answer.words
        self.total: int | None = answer.total
        self.mean: Fraction | None = answer.mean
        self.counts = {figure.value: figure.favourable for figure in answer.figures}

    def __getitem__(self, value: str | int) -> Fraction:
        return self._chances[value]

    def __iter__(self) -> Iterator[str | int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return text.table_text(self._answer)

    def _repr_html_(self) -> str:
        return _html(self._answer, grids.distribution(self._answer))


def count(
    question: str,
    *,
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    **game: Unpack[Settings],
) -> Odds:
    """The odds of an event: `count("count(aces) >= 2 given has(ace)").probability`."""
    answer = answer_question(read_question(question, make_game(**game)), Plan(method, seed, trials))
    verify(answer.to_check(question))
    return Odds(answer)


def table(
    quantity: str,
    *,
    given: str | None = None,
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    **game: Unpack[Settings],
) -> Table:
    """The distribution of a quantity, `best`, `shape` or `suit_shape`."""
    asked = read_table(quantity, make_game(**game), given)
    answer = answer_table(asked, Plan(method, seed, trials))
    verify(answer.to_check(quantity))
    return Table(answer)


def deal(
    event: str | None = None, n: int = 1, *, seed: int | None = None, **game: Unpack[Settings]
) -> list[tuple[str, ...]]:
    """`n` hands, uniform among those with the event. With no seed they differ each time."""
    check_whole("n", n, 1)
    question = read_deal(event, make_game(**game))
    deck = question.game.deck
    hands = deal_hands(question, n, Random(seed))
    return [tuple(deck.labels[card] for card in in_order(deck, hand)) for hand in hands]


def _html(answer: Answer, *tables: grids.Grid) -> str:
    def row(tag: str, cells: list[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    parts = [f"<p>{escape(answer.words)}</p>"]
    for grid in tables:
        rows = "".join(row("td", cells) for cells in grid.rows)
        parts.append(
            f"<table><thead>{row('th', grid.columns)}</thead><tbody>{rows}</tbody></table>"
        )
    parts += [f"<p>{escape(note)}</p>" for note in answer.notes]
    # A dollar in a card's name would otherwise be typeset by the notebook.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
