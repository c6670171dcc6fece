"""The solution of a question, in steps that a student could check by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from generator.cards.kinds import words_in
from generator.cards.nouns import plural
from generator.counting.figure import Figure
from generator.counting.sample_space import OneHand, sample_space
from generator.counting.space import SampleSpace
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.events.given import one_trial
from generator.events.question import Question, roots_of
from generator.events.tree import ALWAYS, all_of, is_about_a_deal
from generator.working.book import BookEntry
from generator.working.budget import Abandoned
from generator.working.counted import Counted
from generator.working.notation import Form, Over, Symbol, length, number_form, value_form, written
from generator.working.outcomes import Outcomes, Wanted, are_apart, chance_of
from generator.working.pictures import Marking, Table
from generator.working.recipe import (
    Chance,
    Choose,
    NoFormula,
    Recalled,
    SignedSum,
    choices,
    hushed,
    introduced,
    is_a_table,
    is_everything,
    value,
    walk,
)
from generator.working.rules.long_sums import table_of
from generator.working.rules.looks import places_in
from generator.working.rules.mulligans import over_tries
from generator.working.rules.no_formula import BY_COMPUTER, no_formula
from generator.working.solution import LONGEST_ANSWER, Solution, Step, Working, equation_of, step_of
from generator.working.urn_tree import UrnTree
from generator.working.words.phrases import any_of_the

_SHORT = 8  # numbers


def explain(question: Question, figure: Figure) -> Solution | None:
    """None if no exact method ran."""
    favourable, total, chance = figure.favourable, figure.total, figure.probability
    if favourable is None or total is None or chance is None:
        return None
    if not any(source.deck.facts for source in question.game.sources):
        return _explained(question, favourable, total)
    from generator.working.from_facts import for_each_trial, led_up_to, of_one_trial

    if (facts := question.game.deck.facts) and (trial := one_trial(question)):
        solution = of_one_trial(question, facts, trial, total)
        if solution.probability != chance:
            shown = solution.probability
            raise Disagreement(f"The working comes to {shown}, but the chance is {chance}.")
        return solution
    if (steps := for_each_trial(question)) is not None:
        return led_up_to(_explained(question, favourable, total), steps)
    # Any formula would show a chance that the facts leave open.
    found = Chance(NoFormula(chance.numerator), NoFormula(chance.denominator), BY_COMPUTER)
    counts = (Working("", found, weight=total),)
    return Solution("", counts, counts, (), chance)


def _explained(question: Question, favourable: int, total: int) -> Solution:
    game, mulligan, chance = question.game, question.mulligan, Fraction(favourable, total)
    outcomes, space = Outcomes.of(game, roots_of(question)), sample_space(question)
    wanted = _wanted(question, favourable, total)
    lead_ups: list[list[Working]] = []
    counts = []
    for each in wanted:
        if mulligan and mulligan.tries and mulligan.tries > 1:
            *before, last = over_tries(each, mulligan.keep, mulligan.tries, outcomes)
        else:
            before, last = [], outcomes.working(each, space)
        lead_ups.append(before)
        counts.append(last)
    if outcomes.are_weighed and counts[0].weight is None:
        counts = _weighed(counts, wanted, total)
    workings: list[Working] = []
    for each, before, last in zip(wanted, lead_ups, counts, strict=True):
        _check_count(last, each)
        workings += [*(working for working in before if working not in workings), last]
    _check_chances(counts, chance)
    division = _division(space, counts, total, chance)
    if (
        mulligan
        and mulligan.tries is None
        and question.given == ALWAYS
        and counts[1:]
        and counts[1].has_formula
    ):
        division.insert(0, _keeping(counts[1], outcomes))
    given = wanted[1].event if wanted[1:] else ALWAYS
    marking = Marking(question.event, given, letters_for(game))
    pictures = outcomes.pictures(marking)
    tree = (
        None
        if mulligan or chance in (0, 1)
        else UrnTree.of(outcomes.problem(ALWAYS), outcomes.roots)
    )
    pictures += [tree.picture(marking)] if tree else []
    looks_back = tree and places_in(given) > places_in(question.event)  # so it is Bayes on the tree
    is_apart = not mulligan and are_apart(game, question.event, given)
    if is_apart and (reduced := chance_of(game, question.event)):
        a, b = marking.letters
        are = "are" if game.sources[1:] or game.deck.is_endless else "are put back, and so are"
        saying = f"{b} is about other {game.nouns.draws}, which {are} independent of those in {a}."
        reduced = introduced(f"{saying} So just find the chance of {a}.", reduced)
        workings, division = [Working("", reduced)], []
        pictures = Outcomes.of(game, [question.event]).pictures(Marking(question.event, ALWAYS))
        pictures += _tables(workings)
        _check_chances(workings, chance)
    elif not (mulligan or looks_back) and (reduced := outcomes.once_given(marking)):
        workings, division = [Working("", reduced)], []
        _check_chances(workings, chance)
    elif tree:
        workings = [Working(each.subject, tree.chance(each.event)) for each in wanted]
        _check_chances(workings, chance)
        division = _division(space, workings, total, chance) + _by_counting(counts, game)
    else:
        pictures += _tables(workings)
    return Solution(
        _opening(question), tuple(workings), tuple(counts), tuple(division), chance, (*pictures,)
    )


def _by_counting(counts: Sequence[Working], game: Game) -> list[Step]:
    """Return a short count of hands, as a second way to the same chance."""
    working, *condition = counts
    if condition or working.is_chance or not working.every or length(working.recipe) > _SHORT:
        return []
    saying = f"Counting the {game.nouns.hands}, in which order does not matter, gives the same."
    return [step_of(Chance(hushed(working.recipe), working.every, saying))]


def explain_count(
    question: Question, solution: Solution, counted: Counted, total: int
) -> Solution | None:
    """Return the solution as counts, out of a `total` that meet any condition, if there is one."""
    from generator.working.ways import ways_for  # a chance starts sooner without it

    game, chance = question.game, solution.probability
    wanted, counts = _wanted(question, int(chance * total), total), solution.counts
    if question.parts or counted.ordered or game.weighted:
        try:
            counts = tuple(Working(w.subject, ways_for(game, w.event, counted)) for w in wanted)
        except Abandoned:
            return None
    for working, each in zip(counts, wanted, strict=True):
        _check_count(working, each)
    if counts[1:]:
        division = [_conditional(counts, chance, *letters_for(game))]
    else:
        units = plural(counted.unit)
        every = step_of(introduced(f"Count all the {units}.", counted.every(game)))
        saying = "They are equally likely, so divide."
        division = [every, _dividing(saying, counts[0].count, total)]
    tables = tuple(_tables(counts))
    return Solution(_opening(question), counts, counts, tuple(division), chance, tables)


def _tables(workings: Sequence[Working]) -> Iterator[Table]:
    for working in workings:
        yield from (table_of(p, working.subject) for p in walk(working.recipe) if is_a_table(p))


def _check_count(working: Working, wanted: Wanted) -> None:
    if working.count != wanted.found:
        ours, theirs = (written(number_form(n)) for n in (working.count, wanted.found))
        raise Disagreement(f"The working comes to {ours}, but the count is {theirs}.")


def explain_entry(worked: BookEntry) -> Solution:
    """A lesson's own recipe, carried through to its answer."""
    counts = (Working("", worked.recipe, Choose(worked.game.draws, worked.game.stock.bit_count())),)
    division = _division(OneHand(worked.game), counts, worked.game.total, worked.chance)
    return Solution("", counts, counts, tuple(division), worked.chance)


def _wanted(question: Question, favourable: int, total: int) -> list[Wanted]:
    """The top of the fraction and, with a condition, the bottom."""
    given, mulligan = question.given, question.mulligan
    if mulligan and mulligan.tries is None:  # dealing until one is kept is a condition
        given = all_of([given, mulligan.keep])
    if given == ALWAYS:
        return [Wanted("", question.event, favourable)]
    both = all_of([question.event, given])
    a, b = letters_for(question.game)
    return [Wanted(f"{a} and {b}", both, favourable), Wanted(b, given, total, is_condition=True)]


def letters_for(game: Game) -> tuple[str, str]:
    """Return the names for an event and its condition, which nothing in the game has."""
    kinds = (word for name in game.deck.names for word in words_in(name))
    names = (*kinds, *(seat.name for seat in game.seats), *(name for name, _ in game.names))
    taken = {name.upper() for name in names}
    pairs = (("A", "B"), ("E", "F"), ("S", "T"))
    return next((pair for pair in pairs if not taken & set(pair)), ("X", "Y"))


def _weighed(chances: list[Working], wanted: list[Wanted], total: int) -> list[Working]:
    """Return chances with the weight of all the outcomes, where only the figure's total shows it.

    With a condition that leaves just their ratio to be checked, so both must have a formula.
    """
    if not all(working.has_formula for working in chances):
        pairs = zip(chances, wanted, strict=True)
        return [Working(working.subject, no_formula(each.found)) for working, each in pairs]
    condition = value(chances[1].recipe) if chances[1:] else 1
    return [replace(working, weight=Fraction(total) / (condition or 1)) for working in chances]


def _check_chances(counts: Sequence[Working], chance: Fraction) -> None:
    """The fractions that are shown must be right, as well as the counts behind them."""
    if all(working.is_chance for working in counts):
        top, *bottom = (value(working.recipe) for working in counts)
        if (shown := Fraction(top, *bottom)) != chance:
            raise Disagreement(f"The working comes to {shown}, but the chance is {chance}.")


def _opening(question: Question) -> str:
    game, nouns, said = question.game, question.game.nouns, []
    known, dead, left = map(game.deck.weight_of, (game.known, game.dead, game.stock))
    if known or dead:
        gone = [f"{nouns.counted(known)} known"] if known else []
        gone += [f"{nouns.counted(dead)} out of the {nouns.deck}"] if dead else []
        sizes = " − ".join(f"{n:,}" for n in (game.deck.size, known, dead) if n)
        one_hand = known and not is_about_a_deal([question.event, question.given])
        to_come = f", and the {nouns.hand} draws {game.draws:,} more" if one_hand else ""
        said.append(f"With {' and '.join(gone)}, {sizes} = {left:,} are left{to_come}.")
    conditions = [question.given_words] if question.given != ALWAYS else []
    if question.mulligan and question.mulligan.tries is None:
        said.append(
            f"The tries go on until a {nouns.hand} is kept, so only the kept {nouns.hands} matter."
        )
        conditions.insert(0, f"the {nouns.hand} is kept")
    if conditions:
        a, b = letters_for(game)
        said += [
            f"Let {a} be the event that {question.event_words}.",
            f"Let {b} be the event that {' and '.join(conditions)}.",
            f"We want the chance of {a}, given {b}.",
        ]
    return " ".join(said)


def _keeping(kept: Working, outcomes: Outcomes) -> Step:
    saying, (_, b) = "The chance of keeping at any one try is", letters_for(outcomes.game)
    if kept.is_chance:
        return Step(f"{saying} that of {b}.", equation_of([value_form(kept.recipe)]))
    every = any_of_the(outcomes.game.draws, outcomes.game.stock.bit_count(), outcomes.game.nouns)
    saying += f" the count for {b}, out of the ways to choose {every}."
    return step_of(Chance(Recalled(kept.recipe), outcomes.every, saying))


def _division(
    space: SampleSpace, counts: Sequence[Working], total: int, chance: Fraction
) -> list[Step]:
    if counts[1:]:
        return [_conditional(counts, chance, *letters_for(space.game))] if chance else []
    game, (working,) = space.game, counts
    if working.is_chance or not 0 < chance < 1:
        return []
    steps = []
    things = "outcomes that the methods count"
    if working.every and isinstance(space, OneHand):
        things = game.nouns.many if game.draws == 1 else game.nouns.hands
        every = Choose(game.draws, game.stock.bit_count())
        if game.draws > 1 and not any(map(is_everything, choices(working.recipe))):
            drawn = any_of_the(every.take, every.of, game.nouns)
            steps.append(step_of(introduced(f"Count all the {things}: {drawn}.", every)))
    saying = "Divide by the weight of all the outcomes."
    if space.equally_likely:
        saying = f"All {total:,} {things} are equally likely, so divide."
    return [*steps, _dividing(saying, working.count, total)]


def _dividing(saying: str, count: int, total: int) -> Step:
    ratio = (Over(number_form(count), number_form(total)),)
    return Step(saying, equation_of([ratio, number_form(Fraction(count, total), exact=True)]))


def _conditional(counts: Sequence[Working], chance: Fraction, a: str, b: str) -> Step:
    both, given = counts
    rule = Over((Symbol(f"P({a} and {b})"),), (Symbol(f"P({b})"),))
    ratio: Form
    if both.is_chance and given.is_chance:
        saying = f"{b} covers all that can now happen, so divide by its chance"
        is_bayes = isinstance(given.recipe, SignedSum) and given.recipe.is_over_paths
        saying += " (Bayes’ theorem)." if is_bayes else "."
        ratio = (*value_form(both.recipe), "÷", *value_form(given.recipe))
    else:
        saying = "Both chances are out of the same outcomes, so divide one count by the other."
        ratio = (Over(number_form(both.count), number_form(given.count)),)
    result = number_form(chance, exact=both.weight is None or chance.denominator < LONGEST_ANSWER)
    forms: list[Form] = [(Symbol(f"P({a} | {b})"),), (rule,), ratio, result]
    return Step(saying, equation_of(forms))
