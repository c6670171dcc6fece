"""Problems as a quiz: the form that each answer is typed in, and how near it must be.

Canvas keeps four decimal places, so a number that would lose its figures to that is asked for in
another form. A rare event is asked as "1 in N", which 0 cannot answer.

>>> _chance_form(Fraction(6, 4165))[1]
Numerical(value=Decimal('694.1667'), tolerance=Decimal('0.5'))
"""

from collections.abc import Sequence
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction

from generator.document.blocks import Block, Paragraph
from generator.document.writers.exports.quizzes import Numerical, Pool, QuizQuestion
from generator.events.piles import WAYS
from generator.printing import raised, rounded
from generator.report.problems.wanted import Kind
from generator.site.handouts.keys import MOMENTS, Key
from generator.site.handouts.problems import PosedPart, PosedProblem, ProblemSet

_LAST_PLACE = Decimal("0.0001")
_RARE = Fraction(1, 100)  # below this, four places hold fewer than three figures
_LARGEST = 10**12  # both sites compare in floating point

Form = tuple[str, Numerical]  # what to tell the student, and what to accept


def pools_of(sets: Sequence[ProblemSet]) -> list[Pool]:
    """Return a pool for each figure that is asked for, with its different versions."""
    pools = []
    for place, first in enumerate(sets[0].problems):
        for letter, posed in enumerate(first.parts):
            part, marks = posed.part, posed.part.marks
            if marks is None and all(other.part.marks is None for other in first.parts):
                marks = first.problem.marks and rounded(first.problem.marks / len(first.parts), 2)
            kinds: list[Kind | None] = [*posed.figures] or [None]
            share = Decimal(1) if marks is None else marks
            if marks is not None and kinds[1:]:
                share = rounded(marks / len(kinds), 2)
            for kind in kinds:
                name = f"{first.heading} ({part.letter})" if part.letter else first.heading
                name += f", {kind}" if kinds[1:] else ""
                questions: dict[str, QuizQuestion] = {}
                for problem_set in sets:
                    version = problem_set.problems[place]
                    question = _question(name, problem_set, version, version.parts[letter], kind)
                    questions.setdefault(repr(question.wording), question)
                pools.append(Pool(name, Decimal(f"{share.normalize():f}"), [*questions.values()]))
    return pools


def _question(
    name: str, problem_set: ProblemSet, posed: PosedProblem, part: PosedPart, kind: Kind | None
) -> QuizQuestion:
    asking = posed.wording(part, one_case=True, labelled=False)
    wording: list[Block] = [*posed.deck, *posed.opening, *asking]
    feedback = part.answer(with_notation=True, one_case=True)
    if posed.problem.picked:
        name = f"{name}, {problem_set.version.lower()}"
    if not (key := part.figures[kind] if kind else None):
        if kind and len(part.figures) > 1:
            wording.append(Paragraph(f"Here, give only the {MOMENTS.get(kind, kind)}."))
        return QuizQuestion(name, wording, feedback, None)
    how, answer = _form(key)
    typed = Paragraph(f"{answer.value:f}", "answer", "To be typed:")
    return QuizQuestion(name, [*wording, Paragraph(how)], [*feedback, typed], answer)


def _form(key: Key) -> Form:
    kind, value = key.kind, key.value
    if key.moment:
        return _number_form(f"Give the {key.moment}", value)
    if key.count is not None and kind in WAYS:
        what = f"Give the number of {key.units}"
        if key.count >= _LARGEST:
            return _number_form(what, Fraction(key.count))
        return f"{what} in digits, with no commas.", Numerical(Decimal(key.count), Decimal(0))
    if kind == "odds" and 0 < value < 1:
        way, ratio = "against", (1 - value) / value
        if key.wanted.in_favour:
            way, ratio = "in favour", 1 / ratio
        return _number_form(f"Write the odds {way} as “N to 1”. Give N alone", ratio)
    return _chance_form(value)


def _chance_form(chance: Fraction) -> Form:
    if 0 < chance < _RARE:
        return _number_form("Write the probability as “1 in N”. Give N alone", 1 / chance, True)
    if 0 < 1 - chance < _RARE / 10:
        what = "Write the probability that this does not happen as “1 in N”. Give N alone"
        return _number_form(what, 1 / (1 - chance), True)
    return _number_form("Give the probability", chance)


def _number_form(what: str, number: Fraction, roughly: bool = False) -> Form:
    exact, units = Context(28, ROUND_DOWN).divide(number.numerator, number.denominator), ""
    if number and not _RARE <= abs(number) < _LARGEST:
        units = f", in units of 10{raised(power := exact.adjusted())},"
        exact, roughly = exact.scaleb(-power), False
    value = Decimal(f"{rounded(exact, 4).normalize() + 0:f}")
    if roughly or abs(exact) >= 1000:
        tolerance = Decimal(f"{Decimal(5).scaleb(exact.adjusted() - 3):f}")
        how = "to three significant figures or more, with no commas"
        return f"{what}{units or ','} {how}.", Numerical(value, tolerance)
    return f"{what}{units} as a decimal, to four decimal places.", Numerical(value, _LAST_PLACE)
