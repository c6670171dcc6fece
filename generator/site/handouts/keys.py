"""The answer that a problem wants, from its checked chance: a count, odds, or both."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from generator.cards.nouns import plural
from generator.counting.answer import Answer
from generator.counts.counting import Counting, whole
from generator.errors import about
from generator.events.piles import ALIKE, WAYS, Way
from generator.events.question import Question
from generator.printing import (
    capital,
    counted,
    decimal,
    listed,
    read_back,
    square_root,
    whole_number,
)
from generator.report.problems.wanted import Kind, Kinds, Wanted
from generator.report.report import QuestionSection, TableSection
from generator.site.handouts.unsaid import is_sized
from generator.working.counted import Counted
from generator.working.explain import explain_count
from generator.working.means.solution import Distribution, MeanSolution
from generator.working.means.words import short_fraction
from generator.working.notation import number_form
from generator.working.recipe import introduced
from generator.working.solution import Concluded, Solution, Step, Working, equation_of, step_of

MOMENTS = {"mean": "mean", "variance": "variance", "sd": "standard deviation"}
_STAGES = {"table": "Distribution", "mean": "Mean", "variance": "Variance", "sd": "Variance"}
_COUNTS = ("count", "orders")
_MOST_MENTIONED = 10**18  # a larger count is given only where it is asked for


@dataclass(frozen=True)
class Key:
    wanted: Wanted
    value: Fraction  # the chance, or a table's mean or spread
    words: str  # the answer, to end a sentence with
    solution: Solution | None
    count: int | None = None  # of the outcomes, where it is clear what they are
    unit: str = "outcome"

    @property
    def units(self) -> str:
        return plural(self.unit)

    @property
    def kind(self) -> Kind:
        return self.wanted.kinds[0]

    @property
    def moment(self) -> str:
        """Return "mean" or the like, or nothing if the value is a chance."""
        return MOMENTS.get(self.kind, "")


def table_key(tabled: TableSection, answer: Answer, solution: Solution | None) -> Key | None:
    """Return the mean or the spread that is wanted, or None if there is no exact one."""
    wanted = tabled.wanted
    if not (known := _moments(wanted, answer)):
        return None
    sentences = [_moment_words(kind, value) for kind, value in known.items()]
    solution = table_solution(tabled, answer, solution)
    return Key(
        wanted._replace(kinds=tuple(known)), known[next(iter(known))], listed(sentences), solution
    )


def table_solution(
    tabled: TableSection, answer: Answer, solution: Solution | None, earlier: Mapping[str, str] = {}
) -> Solution | None:
    """Return the stages that lead to what is wanted, less those that `earlier` parts have shown."""
    if not isinstance(solution, MeanSolution):
        return None
    kinds, known = tabled.wanted.kinds, _moments(tabled.wanted, answer)
    needed, stages = {_STAGES[kind] for kind in kinds}, list[Working]()
    for stage in reversed(solution.stages):
        if stage.finds in needed - set(earlier):
            needed |= set(stage.needs)
            if stage.steps or stage.equation or "table" in kinds or solution.pictures:
                stages.insert(0, stage)
    recalled = [
        f"The {what.lower()} was found in ({earlier[what]})." for what in earlier if what in needed
    ]
    shown = replace(
        solution,
        opening=" ".join(filter(None, [solution.opening, *recalled])),
        workings=tuple(stages),
        division=solution.division if "sd" in kinds else (),
        pictures=solution.pictures if any(isinstance(s, Distribution) for s in stages) else (),
    )
    if kinds == ("mean",):
        return shown
    said = [_moment_words(kind, value) for kind, value in known.items()]
    said += ["the distribution is in the table below"] if "table" in kinds else []
    return Concluded.of(shown, " ".join(f"{capital(each)}." for each in said) or shown.answer)


def _moments(wanted: Wanted, answer: Answer) -> dict[Kind, Fraction]:
    variance = answer.variance if answer.variance_is_exact else None
    values = {"mean": answer.mean if answer.mean_is_exact else None, "variance": variance}
    values["sd"] = variance and square_root(variance)
    return {kind: value for kind in wanted.kinds if (value := values.get(kind)) is not None}


def _moment_words(kind: str, value: Fraction) -> str:
    shown = decimal(value)
    if read_back(shown) != value:
        exact = short_fraction(value) if kind != "sd" else ""
        shown = f"{exact}, which is about {shown}" if exact else f"about {shown}"
    return f"the {MOMENTS[kind]} is {shown}"


def question_key(asked: QuestionSection, answer: Answer, solution: Solution | None) -> Key | None:
    """Return the key, or None if no exact method ran."""
    wanted, chance = asked.wanted, answer.figure.probability
    if chance is None or solution is None:
        return None
    said, question = solution.answer.removesuffix("."), asked.question
    if own := [k for k in wanted.kinds if k in WAYS and (k in ALIKE or question.game.circle)]:
        more = wanted._replace(kinds=tuple(kind for kind in wanted.kinds if kind not in own))
        rest = question_key(replace(asked, wanted=more), answer, solution) if more.kinds else None
        return _ways_key(asked, own, chance, rest)
    if wanted.kinds == ("chance",):
        has_no_count = (
            question.game.circle or question.parts or question.mulligan or question.game.deck.paths
        )
        found = None if has_no_count else _count(asked, answer, "count")
        if not found or found.every > _MOST_MENTIONED:
            return Key(wanted, chance, said, solution)
        words = f"{found.share}, so the chance is {said}"
        return Key(wanted, chance, words, solution, found.ways, found.counted.unit)
    counts = {k: _count(asked, answer, k) for k in wanted.kinds if k in _COUNTS}
    sentences: list[str] = []
    steps: list[Step] = []
    first, others = next(iter(counts.values()), None), [*counts.values()][1:]
    as_counts = first and explain_count(question, solution, first.counted, first.total)
    if as_counts and not (others or {"chance", "odds"} & {*wanted.kinds}):  # it stops at its count
        top = as_counts.counts[:1]
        as_counts = replace(as_counts, workings=top, counts=top, division=())
    for found in others if as_counts else counts.values():
        steps += _multiplying(found, question, answer)
    for kind in dict.fromkeys([*wanted.kinds, *(["chance"] if "odds" in wanted.kinds else [])]):
        opening, words = "The chance is", said
        if kind in counts:
            opening = "That is"
            words = counts[kind].share if "chance" in wanted.kinds else counts[kind].so_many
        elif kind == "odds":
            if not 0 < chance < 1:
                continue
            opening, (words, step) = "The odds are", _odds(chance, wanted.in_favour)
            steps.append(step)
        sentences.append(f"{opening} {words}" if sentences else words)
    words = ". ".join(sentences)
    worked = Concluded.of(as_counts or solution, f"{words}.", *steps)
    if not first:
        return Key(wanted, chance, words, worked)
    return Key(wanted, chance, words, worked, first.ways, first.counted.unit)


def _ways_key(asked: QuestionSection, kinds: list[Way], chance: Fraction, rest: Key | None) -> Key:
    """Return the key for counts that are no share of the outcomes, and then for the `rest`."""
    counting = Counting(asked.question)
    with about(f'question "{asked.name}"'):
        counts = [counting.ways(kind) for kind in kinds]
    first, *_ = solutions = list(map(counting.solution, counts))
    workings = tuple(
        replace(solution.counts[0], subject=capital(f"{count.unit}s") if rest or kinds[1:] else "")
        for count, solution in zip(counts, solutions, strict=True)
    )
    words = listed(count.words for count in counts)
    if rest and rest.solution:
        is_bare = rest.kind == "chance" and rest.count is None
        words += f". {'The chance is' if is_bare else 'With everything told apart:'} {rest.words}"
        heading = "The chance" if rest.kind == "chance" else capital(rest.kind)
        first = rest.solution
        workings += tuple(replace(w, subject=w.subject or heading) for w in first.workings)
    worked = Concluded.of(replace(first, workings=workings), f"{words}.")
    return Key(asked.wanted, chance, words, worked, counts[0].number, counts[0].unit)


class _Count(NamedTuple):
    counted: Counted
    ways: int
    total: int  # that meet any condition
    every: int

    @property
    def so_many(self) -> str:
        return counted(self.ways, self.counted.unit, plural(self.counted.unit))

    @property
    def share(self) -> str:
        return f"{self.so_many} out of {whole_number(self.total)}"


def _count(asked: QuestionSection, answer: Answer, kind: str) -> _Count:
    game = asked.question.game
    outcomes = Counted.of(asked.question, kind == "orders", is_sized(asked.settings, game))
    is_plain = game.nouns.are_cards or outcomes.unit == "order" or "chance" in asked.wanted.kinds
    if asked.text and not is_plain and outcomes.unit not in asked.text:
        outcomes = outcomes._replace(unit="way")  # the author may call them teams, codes or menus
    every = outcomes.every(game).count
    total = whole(every * (answer.condition.probability or 1))
    return _Count(outcomes, whole(answer.figure.likeliest * total), total, every)


def page_solution(
    asked: QuestionSection, answer: Answer, solution: Solution | None
) -> Solution | None:
    """Return the working of the chance, carried on to the count or the odds if it asks for one."""
    if asked.wanted.kinds == ("chance",) or asked.wanted.doubt:
        return solution
    kinds: Kinds = (*asked.wanted.kinds, "chance")
    key = question_key(replace(asked, wanted=asked.wanted._replace(kinds=kinds)), answer, solution)
    return key.solution if key else None


def _odds(chance: Fraction, in_favour: bool) -> tuple[str, Step]:
    sides = [chance, 1 - chance] if in_favour else [1 - chance, chance]
    ratio, way = sides[0] / sides[1], "in favour" if in_favour else "against"
    smaller, larger = sorted(ratio.as_integer_ratio())
    rounded = f"about {decimal(ratio)} to 1" if ratio > 1 else f"about 1 to {decimal(1 / ratio)}"
    words = f"{rounded} {way}"
    if larger < _MOST_MENTIONED:
        words = f"{ratio.numerator:,} to {ratio.denominator:,} {way}"
        words += f", or {rounded}" if smaller > 1 and larger > 20 else ""
    first, second = ("does", "does not") if in_favour else ("does not", "does")
    saying = f"The odds {way} compare the chance that it {first} happen "
    saying += f"with the chance that it {second}."
    pairs = (sides, ratio.as_integer_ratio() if larger < _MOST_MENTIONED else (ratio, 1))
    forms = [(*number_form(left, True), ":", *number_form(right, True)) for left, right in pairs]
    return words, Step(saying, equation_of(forms))


def _multiplying(found: _Count, question: Question, answer: Answer) -> list[Step]:
    """Return the steps from a chance to the number of outcomes that it stands for."""

    def times(share: Fraction, number: int, saying: str) -> Step:
        left = (*number_form(share, exact=True), "×", *number_form(number))
        return Step(saying, equation_of([left, number_form(share * number)]))

    units, thing = plural(found.counted.unit), question.game.nouns.one
    saying = f"Count all the {units}, with every {thing} told apart from the others."
    steps = [step_of(introduced(saying, found.counted.every(question.game)))]
    if found.total != found.every:
        share = Fraction(found.total, found.every)
        steps.append(times(share, found.every, "Keep the share of them that meets the condition."))
    saying = "They are equally likely, so multiply by the chance."
    return [*steps, times(answer.figure.likeliest, found.total, saying)]
