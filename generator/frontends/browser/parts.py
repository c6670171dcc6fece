"""The parts of an answer as HTML, a message at a time, with the browser's own check last."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from generator.counting.answer import Answer, Linear
from generator.counting.checks.moments import check_moments
from generator.counting.plan import Plan
from generator.counting.sweeps import SweepResult
from generator.counts.counting import Counting
from generator.document import grids, ways
from generator.document.answers import Document, sweep_blocks
from generator.document.blocks import Block, Chart, Group, Notes
from generator.document.comparisons import Compared
from generator.document.sentences import how_found, table_footing
from generator.document.solutions import solution_blocks
from generator.document.writers.templating import as_html, render
from generator.errors import BadInput, Disagreement, OutOfReach, about
from generator.events.question import Question, TableQuestion
from generator.frontends.browser import check_words
from generator.frontends.browser.second_opinion import estimated, play_trials, with_trials
from generator.frontends.browser.worker import Message, Play
from generator.frontends.keywords import game_for
from generator.language.comparisons import Comparison
from generator.language.phrases.suggestions import words_for
from generator.language.questions import read_count
from generator.printing import listed
from generator.site.charts import bars, lines
from generator.solve import Result, check_batch, solve

_CHECKING = 700  # milliseconds of simulation
_ESTIMATING = 3_000
_TOO_LARGE = "Too large to count. Simulating, for an estimate…"
_SIMULATING = "Simulating, to check…"


def of_notices(notices: Sequence[str]) -> Message:
    return {"parts": {"notices": as_html([Notes(notices)])}}


def of_result(result: Result, play: Play) -> Iterator[Message]:
    """Yield the answer, its working, its examples and its second opinion."""
    asked, answer = result.asked, result.answer
    if answer.figures:
        yield _answered(asked, answer) | {"doing": "Finding the working…"}
    if isinstance(asked, Question) or answer.numeric:
        yield {"parts": {"working": as_html(_working(result))}}
    yield {"parts": {"examples": _examples(result)}, "doing": _SIMULATING}
    if not answer.figures:  # only linearity could answer
        yield from of_estimate(asked, play, answer.notes[0], answer.linear)
        return
    try:
        played = play_trials(asked, play, _CHECKING)
    except OutOfReach as reason:
        yield _not_simulated(reason)
        return
    checked = with_trials(asked, answer, played)
    grid = check_words.side_by_side(checked, _heading(asked))
    yield from _checked([checked], played.trials, grid, how_found(answer))


def of_ways(event: str, settings: Mapping[str, Any], kind: str) -> Iterator[Message]:
    """Yield the counts and their working. Writing the outcomes out is their only check here."""
    counting = Counting(read_count(event, game_for(settings)), Plan("derive"))
    yield {"isTable": False, "words": words_for(counting.asked.game)}
    found = counting.side_by_side(None if kind == "ways" else kind)
    counts = ways.counts_in(found)
    answer = as_html([*ways.findings(counting, found), Notes(counting.asked.game.deck.notices)])
    yield {"parts": {"answer": answer}, "said": f"The answer is {listed(c.words for c in counts)}."}
    working = as_html(list(ways.workings(counting, found)))
    is_checked = all(count.listed is not None for count in counts)
    yield {
        "parts": {"working": working, "check": as_html(ways.check(found))},
        "verdict": "Writing them all out agrees." if is_checked else "It is exact.",
    }


def _not_simulated(reason: OutOfReach) -> Message:
    check = as_html(check_words.not_simulated(str(reason)))
    return {"parts": {"check": check}, "verdict": "It is exact, and nothing here checks it."}


def _heading(asked: Question | TableQuestion) -> str:
    return grids.heading_of(asked) if isinstance(asked, TableQuestion) else ""


def _answered(asked: Question | TableQuestion, answer: Answer) -> Message:
    if isinstance(asked, Question):
        chart, footing, said = None, [], f"The chance is {grids.chance_of(answer.figure)}."
    else:
        chart, footing = _chart(bars.of_table(answer, _heading(asked))), table_footing(answer)
        said = "The table is below."
    # The formula is shown however it was asked, since the box may be off the screen, or changed.
    page = Document(replace(asked, formula=asked.read_as), answer, is_page=True, charts=[chart])
    notes = Notes([*footing, *answer.notes])
    blocks = [*page.statement, *page.ladder, *page.findings, notes, *page.mulligans]
    return {"parts": {"answer": as_html(blocks)}, "said": said}


def _chart(drawn: bars.Bars | None) -> Chart | None:
    return Chart(render("ask/bars.html", bars=drawn), drawn.caption, {}, None) if drawn else None


def _working(result: Result) -> list[Block]:
    working = solution_blocks(result.solution)
    return Document(result.asked, result.answer, is_page=True, working=working).the_working


def _examples(result: Result) -> str:
    try:
        dealt = result.examples(Random())
    except OutOfReach as reason:
        return as_html([Notes([f"There are no examples. {reason}"])])
    return as_html(Document(result.asked, result.answer, dealt=dealt).examples)


def of_estimate(
    asked: Question | TableQuestion, play: Play, why: str, linear: Linear | None = None
) -> Iterator[Message]:
    yield {"doing": _TOO_LARGE}
    answer, trials = _estimate(asked, play, why, linear)
    message = _answered(asked, answer)
    message["parts"]["check"] = as_html(check_words.unchecked(trials))
    exact = "The mean is exact. The table" if linear else "It"
    yield message | {"verdict": f"{exact} is an estimate, and nothing here checks it."}


def _estimate(
    asked: Question | TableQuestion, play: Play, why: str, linear: Linear | None = None
) -> tuple[Answer, int]:
    """Return what the browser's trials show, and how many they were."""
    try:
        played = play_trials(asked, play, _ESTIMATING)
    except OutOfReach as reason:
        raise BadInput(f"{why} {reason}") from None
    if not played.met:
        raise BadInput(f"{why} And none of {played.trials:,} random trials met the condition.")
    answer = replace(estimated(asked, played), linear=linear)
    check_moments(answer)
    notes = filter(None, (why, asked.game.deck.summary, *answer.notes))
    return replace(answer, notes=tuple(notes)), played.trials


def of_comparison(asked: Comparison, play: Play) -> Iterator[Message]:
    """Yield the tables side by side, then each one's working, and one check of the exact ones."""
    results = []
    for name, table in zip(*asked, strict=True):
        with about(f'In "{name}"'):
            try:
                answer = solve(table, Plan("derive")).answer
                why, linear = "" if answer.figures else answer.notes[0], answer.linear
            except OutOfReach as reason:
                why, linear = reason.reason, None
            if why:
                yield {"doing": _TOO_LARGE}
                answer, _ = _estimate(table, play, why, linear)
        results.append(Result(table, answer))
    compared = Compared(asked, [result.answer for result in results], is_checked=False)
    shown = as_html(compared.blocks(lines.of_comparison(compared)))
    yield {"parts": {"answer": shown}, "said": "The table is below.", "doing": _SIMULATING}
    exact = {name: r for name, r in zip(asked.names, results, strict=True) if r.answer.exact}
    workings = (Group(_working(r), "folded", f"The working for {n}") for n, r in exact.items())
    yield {"parts": {"working": as_html(workings)}}
    checked, trials, rows = [], 0, []
    for name, result in exact.items():
        try:
            played = play_trials(result.asked, play, 2 * _CHECKING / len(exact))
        except OutOfReach as reason:
            yield _not_simulated(reason)
            return
        checked.append(with_trials(result.asked, result.answer, played))
        trials += played.trials
        rows.append(Group([check_words.side_by_side(checked[-1], "Value")], "folded", name))
    if not checked:
        yield {"verdict": "These are estimates, and nothing here checks them."}
        return
    for message in _checked(checked, trials, Group(rows), []):
        if len(exact) < len(results) and "verdict" in message:
            message["verdict"] += " Nothing here checks the estimates."
        yield message


def of_sweep(swept: SweepResult, play: Play) -> Iterator[Message]:
    sweep = swept.sweep
    shown = as_html(sweep_blocks(swept, _chart(bars.of_sweep(swept))))
    yield {"parts": {"answer": shown}, "said": "The table is below.", "doing": _SIMULATING}
    checked, trials = [], 0
    for point, answer in zip(sweep.points, swept.answers, strict=True):
        try:
            played = play_trials(point.question, play, 2 * _CHECKING / len(sweep.points))
        except OutOfReach as reason:
            yield _not_simulated(reason)
            return
        checked.append(with_trials(point.question, answer, played))
        trials += played.trials
    every = replace(checked[0], figures=tuple(answer.figure for answer in checked))
    yield from _checked(checked, trials, check_words.side_by_side(every, "Case"), [])


def _checked(
    answers: list[Answer], trials: int, grid: Block, found: list[str]
) -> Iterator[Message]:
    try:
        check_batch(pair for answer in answers for pair in answer.to_check("The trials"))
    except Disagreement:
        yield {"parts": {"check": as_html(check_words.check(trials, grid, found))}}
        raise
    remarks = check_words.remarks(answers)
    agreed = check_words.was_tested(answers)
    verdict = "Random trials agree." if agreed else "Random trials could not test it."
    yield {
        "parts": {"check": as_html(check_words.check(trials, grid, found, remarks, agreed))},
        "verdict": verdict,
    }
