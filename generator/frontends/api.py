"""Count, table, ways and deal, from Python."""

from random import Random
from typing import Any, Literal, Unpack, overload

from generator.counting.plan import DEFAULT_SEED, DEFAULT_TRIALS, Method, Plan
from generator.counting.sampler import deal_hands, holdings
from generator.counts.counting import Counting
from generator.errors import BadInput, check_whole
from generator.events.game.settings import Settings, UnsizedSettings
from generator.events.piles import Way
from generator.events.question import Question
from generator.frontends.keywords import ReportFile, game_for, question_or_story
from generator.frontends.odds import Odds, Table, Tables, Ways
from generator.language.comparisons import read_comparison
from generator.language.questions import read_count, read_deal, read_table
from generator.language.sweeps import Sweep
from generator.printing import listed
from generator.solve import Result, solve, solve_comparison, solve_sweep

Hand = tuple[str, ...]


class _CountKeywords(UnsizedSettings, total=False):
    method: Method
    seed: int
    trials: int
    report: ReportFile
    part: str | None


class _TableKeywords(Settings, total=False):
    given: str | None
    method: Method
    seed: int
    trials: int
    report: ReportFile


@overload
def count(  # type: ignore[overload-overlap]
    question: str,
    *,
    hand: int | Literal["all"] = ...,
    vary: None = None,
    **keywords: Unpack[_CountKeywords],
) -> Odds: ...
@overload
def count(
    question: str, *, hand: str | range, vary: None = None, **keywords: Unpack[_CountKeywords]
) -> list[Odds]: ...
@overload
def count(
    question: str, *, hand: int | str | range = ..., vary: str, **keywords: Unpack[_CountKeywords]
) -> list[Odds]: ...
def count(
    question: str,
    *,
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    report: ReportFile = None,
    part: str | None = None,
    **game: Any,
) -> Odds | list[Odds]:
    """The odds of an event: `count("count(aces) >= 2 given has(ace)").probability`.

    With `vary`, or a range of sizes for `hand`, it gives a list, with the odds at each point.
    The question may be a whole story. If that has several parts, `part="a"` chooses one.
    """
    asked, plan = question_or_story(question, game, report), Plan(method, seed, trials)
    parts: dict[str, Question | Sweep] = (
        {told.label: told.question for told in asked} if isinstance(asked, list) else {"": asked}
    )
    if part is None and len(parts) == 1:
        (asked,) = parts.values()
    elif isinstance(part, str) and part in parts:
        asked = parts[part]
    else:
        choices = listed([f'part="{label}"' for label in parts], "or")
        raise BadInput(
            "The question has no parts. Leave out part."
            if "" in parts
            else f"The story has parts, and one is answered at a time. Give {choices}."
        )
    if isinstance(asked, Question):
        return Odds(solve(asked, plan))
    swept = solve_sweep(asked, plan)
    return [
        Odds(Result(point.question, answer), point.hand, point.copies)
        for point, answer in zip(asked.points, swept.answers, strict=True)
    ]


@overload
def table(quantity: str, **keywords: Unpack[_TableKeywords]) -> Table: ...
@overload
def table(
    quantity: str, other: str, /, *more: str, **keywords: Unpack[_TableKeywords]
) -> Tables: ...
def table(
    quantity: str,
    *others: str,
    given: str | None = None,
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    report: ReportFile = None,
    **game: Any,
) -> Table | Tables:
    """The distribution of a quantity, `best`, `shape` or `suit_shape`, or several side by side."""
    made, plan = game_for(game, report), Plan(method, seed, trials)
    if not others:
        return Table(solve(read_table(quantity, made, given), plan))
    asked = read_comparison([quantity, *others], made, given)
    return Tables(asked, solve_comparison(asked, plan))


def ways(
    event: str | None = None,
    *,
    answer: Way | None = None,
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    report: ReportFile = None,
    **game: Unpack[Settings],
) -> Ways:
    """The number of ways: `ways(deck="letters of BANANA").arrangements`."""
    counting = Counting(read_count(event, game_for(game, report)), Plan(method, seed, trials))
    return Ways(counting, counting.side_by_side(answer))


def deal(
    event: str | None = None,
    n: int = 1,
    *,
    seed: int | None = None,
    report: ReportFile = None,
    **game: Unpack[Settings],
) -> list[Any]:
    """`n` hands, uniform among those with the event. With no seed they differ each time.

    Each is a tuple of cards or, with `hands`, a dictionary from each hand's name to its tuple.
    """
    check_whole("n", n, 1)
    question = read_deal(event, game_for(game, report))
    deck = question.game.deck
    labels = [face.as_typed or label for face, label in zip(deck.faces, deck.labels, strict=True)]

    def shown(cards: list[int]) -> Hand | dict[str, Hand]:
        hands = {name: tuple(labels[c] for c in held) for name, held in holdings(question, cards)}
        return hands if question.game.several else sum(hands.values(), ())

    return list(map(shown, deal_hands(question, n, Random(seed))))
