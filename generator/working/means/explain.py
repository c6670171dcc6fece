"""The working for a table: its distribution, its mean by the shorter of two ways, its spread."""

from contextlib import suppress
from fractions import Fraction

from generator.counting.answer import Answer
from generator.counting.tables.linearity import Addend, Draw, Indicator, Wait, addends_of
from generator.errors import Disagreement
from generator.events.pay_table import PayTable
from generator.events.question import TableQuestion, roots_of
from generator.events.tree import ALWAYS, Until
from generator.printing import Exact, capital, decimal, read_back, square_root
from generator.working.budget import Abandoned, hurried
from generator.working.means.by_linearity import by_linearity, is_uniform, mean_of_a_draw
from generator.working.means.distribution import MOST_STEPS, distribution, rows_of
from generator.working.means.solution import MeanSolution, Stage, amount, found, weighted_sum
from generator.working.notation import in_decimals, length
from generator.working.order.first_steps import by_first_steps
from generator.working.outcomes import Outcomes
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Power,
    Product,
    Recalled,
    Recipe,
    added,
    hushed,
    introduced,
    less,
    one_of,
    product,
    value,
)
from generator.working.rules.no_formula import BY_COMPUTER
from generator.working.shares import typed_share
from generator.working.solution import Step

_STEPS = 24_000  # of the search for formulas, shared among the rows
_MOST_TERMS = 40
_MOST_PLACES = 10**6  # a decimal's denominator
_BY_SQUARES = "the mean of the squares, less the square of the mean."
_BY_A_CHAIN = "It has no short formula, and comes from solving the wait’s Markov chain."

Terms = list[tuple[Exact, Recipe]]  # each value, with its chance


def explain_mean(table: TableQuestion, answer: Answer) -> MeanSolution | None:
    """None if the table is not of a quantity, or if nothing exact was found."""
    if not (answer.numeric and answer.mean_is_exact):
        return None
    if not any(source.deck.facts for source in table.game.sources):
        return _explained(table, answer)
    from generator.working.from_facts import for_each_trial, led_up_to

    if (steps := for_each_trial(table)) is not None:
        return led_up_to(_explained(table, answer), steps)
    # Any formula would show a chance that the facts leave open.
    stages = (Stage("The mean", found(answer.mean or 0, BY_COMPUTER)),)
    return MeanSolution(
        "", stages if answer.mean else (), stages, (), Fraction(1), mean=answer.mean
    )


def _explained(table: TableQuestion, answer: Answer) -> MeanSolution:
    rows, addends = rows_of(table, answer) if answer.exact else [], addends_of(table)
    is_whole = not any(isinstance(figure.value, str) for figure in answer.figures)
    steps = _STEPS // 3 if addends else _STEPS  # a mean by linearity needs none of the rows
    with hurried(steps // max(2, min(len(rows), MOST_STEPS))):
        worked = distribution(table, rows, addends, is_whole) if rows else None
        stages: list[Stage] = [worked.stage] if worked else []
        if (mean := answer.mean) is None:
            no_mean = (Stage("", found(0)),)
            return MeanSolution("", tuple(stages), no_mean, (), Fraction(1), mean=None)
        terms = (
            [*zip((row.worth for row in rows), worked.chances, strict=True)]
            if worked and is_whole
            else []
        )
        stages.append(of_mean := _checked(_mean(table, addends, terms, mean), mean))
    spread = []
    if answer.exact and (variance := answer.variance) is not None:
        recipe = _variance_by_a_law(addends)
        needs = () if recipe else ("Distribution", "Mean") if terms else ()
        recipe = recipe or (
            found(variance, BY_COMPUTER) if table.cap else _variance(terms, mean, variance)
        )
        stages.append(
            _checked(Stage("The variance", recipe, finds="Variance", needs=needs), variance)
        )
        shown = decimal(root := square_root(variance))
        about = "" if read_back(shown) == root else "about "
        spread.append(Step(f"The standard deviation is its square root, {about}{shown}.", ()))
    is_a_bet = isinstance(table, PayTable) and table.is_a_bet
    opening = "Every chance below is given the condition." if table.is_conditional else ""
    return MeanSolution(
        opening,
        tuple(stages),
        (of_mean,),
        tuple(spread),
        Fraction(1),
        worked.pictures if worked else (),
        mean=mean,
        is_a_bet=is_a_bet,
    )


def _mean(table: TableQuestion, addends: list[Addend], terms: Terms, mean: Fraction) -> Stage:
    """Linearity wins a tie, and a formula wins over a number from the table."""
    ways = []
    events = [addend for addend in addends if isinstance(addend, Indicator)]
    words = table.event_words if isinstance(table, PayTable) else {}
    # The steps of a highest value or a longest run are events too, but nobody asked about them.
    is_natural = words or len(events) == 1 or all(event.by or event.times > 1 for event in events)
    is_one_draw = table.game.draws == 1 and not table.parts and len(terms) <= MOST_STEPS
    if addends and not (terms and (len(events) > MOST_STEPS or is_one_draw or not is_natural)):
        linear = by_linearity(table, addends)
        ways.append((Stage("The mean", linear), length(linear)))
    if table.game.stages:
        from generator.working.stages import by_total_expectation

        if recipe := by_total_expectation(table):
            ways.append((Stage("The mean", recipe), 0))
    if terms:
        numbers = sum(1 + max(2, length(chance)) for worth, chance in terms if worth)
        ways.append((Stage("The mean", _by_values(terms, mean), needs=("Distribution",)), numbers))
    if not ways and isinstance(wait := table.key[0], Until) and roots_of(table) == [wait, ALWAYS]:
        with suppress(Abandoned):
            problem = Outcomes.of(table.game, [wait]).problem(wait)
            ways.append((Stage("The mean", by_first_steps(problem)), 0))
    otherwise = Stage("The mean", found(mean, _BY_A_CHAIN)), 0
    return min(ways, key=lambda way: (not way[0].has_formula, way[1]), default=otherwise)[0]


def _by_values(terms: Terms, mean: Fraction) -> Recipe:
    idea = "Multiply each value by its chance, and add."
    if not any(worth for worth, _ in terms):
        return weighted_sum([], "Every outcome is worth 0.")
    if len(terms) > _MOST_TERMS:
        return found(mean, f"{idea} The table has the chances of all {len(terms):,} values.")
    aside = "" if all(worth for worth, _ in terms) else " A value of 0 adds nothing."
    return weighted_sum(((worth, _recalled(chance)) for worth, chance in terms), idea + aside)


def _recalled(chance: Recipe) -> Recipe:
    return hushed(chance) if length(chance) <= 2 else Recalled(chance)


def _variance_by_a_law(addends: list[Addend]) -> Recipe | None:
    match [addend for addend in addends if type(addend) is not Addend]:
        case [Draw(worths=((0, _), (1, _))) as draw] if draw.times > 1:
            hit, size = (
                mean_of_a_draw(draw),
                draw.game.deck.weight_of(sum(c for _, c in draw.worths)),
            )
            factors = [_square_of(draw.factor), one_of(draw.times), hit, less(CERTAIN, hit)]
            saying = "multiply the number of trials by the chances of success and of failure."
            if draw.put_back:
                return product(*factors, saying=f"For a binomial count, {saying}")
            saying += f" Then allow for the {draw.times:,} of {size:,} that are not put back."
            correction = Chance(
                less(one_of(size), one_of(draw.times)), less(one_of(size), one_of(1))
            )
            return product(*factors, correction, saying=f"For a hypergeometric count, {saying}")
        case [Draw() as draw] if is_uniform(draw) and (draw.put_back or draw.times == 1):
            values = len(draw.worths)
            each = Chance(less(one_of(values, times=2), one_of(1)), one_of(12))
            saying = f"For {values:,} equally likely whole numbers in a row, it is their number "
            saying += "squared, less 1, over 12."
            saying += f" The {draw.times:,} are independent, so add." if draw.times > 1 else ""
            return product(_square_of(draw.factor), one_of(draw.times), each, saying=saying)
        case [Draw(put_back=True) as draw] if draw.times > 1 and len(draw.worths) <= MOST_STEPS:
            unit = abs(draw.factor)
            squares = mean_of_a_draw(draw, 2, unit)
            one = less(squares, _squared(unit * draw.mean_of_one, like=squares))
            return product(
                one_of(draw.times),
                introduced(f"For one of them, it is {_BY_SQUARES}", one),
                saying=f"The {draw.game.nouns.draws} are independent, so their variances add up.",
            )
        case [Wait(put_back=True) as wait]:
            chance = typed_share(*wait.sizes, wait.game.deck)
            return product(
                _square_of(wait.factor),
                one_of(wait.times),
                Chance(less(CERTAIN, chance), Power(chance, 2)),
                saying="For one wait, divide the chance of failure by that of success squared.",
            )
    return None


def _variance(terms: Terms, mean: Fraction, variance: Fraction) -> Recipe:
    if not terms:
        return found(variance, _BY_A_CHAIN)
    saying = "multiply the square of each value by its chance, and add."
    squares = found(variance + mean**2, f"Over the whole table, {saying}")
    if len(terms) <= MOST_STEPS:
        each = (
            Product((Power(amount(w), 2), _recalled(p)), shows_ones=True) for w, p in terms if w
        )
        squares = added(each, capital(saying))
    return less(squares, _squared(mean, like=squares), saying=f"It is {_BY_SQUARES}")


def _square_of(worth: Exact) -> Recipe:
    return (
        one_of(abs(worth.numerator), times=2) if worth.denominator == 1 else Power(amount(worth), 2)
    )


def _squared(number: Fraction, like: Recipe) -> Recipe:
    """Return its square, as a decimal if the other recipe is in those and it has a short one."""
    is_a_decimal = in_decimals(like) and not _MOST_PLACES % number.denominator
    return Power((amount if is_a_decimal else found)(abs(number)), 2)


def _checked(stage: Stage, truth: Fraction) -> Stage:
    if (shown := value(stage.recipe)) != truth:
        raise Disagreement(
            f"The working comes to {decimal(shown, 15)}, "
            f"but the {stage.finds.lower()} is {decimal(truth, 15)}."
        )
    return stage
