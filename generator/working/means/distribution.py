"""The chance of each value of a quantity: by a named law, or by a formula of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.remarks import derived_chance
from generator.counting.tables.linearity import Addend, Draw, Wait
from generator.errors import Disagreement, OutOfReach
from generator.events.draws import Part, labelled
from generator.events.pay_table import PayTable, PayTableLine
from generator.events.placing import gathered
from generator.events.question import TableQuestion, roots_of
from generator.events.tree import (
    ALWAYS,
    NEVER,
    Node,
    Until,
    all_of,
    any_of,
    exactly,
    is_about_a_deal,
    negation,
    places,
)
from generator.printing import Exact, in_full
from generator.working.draws.grid import Grid
from generator.working.means.solution import Distribution, found
from generator.working.notation import length
from generator.working.outcomes import Outcomes, chance_of
from generator.working.pictures import Marking, Picture
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Claim,
    NoFormula,
    Recalled,
    Recipe,
    added,
    claiming,
    hushed,
    in_one_step,
    introduced,
    less,
    product,
    ratio,
    sentences,
    value,
)
from generator.working.rules.laws import (
    Law,
    law_of_a_count,
    law_of_a_repeat,
    law_of_a_wait,
    law_of_an_extreme,
)
from generator.working.rules.looks import parts_at
from generator.working.shares import typed_share
from generator.working.words.phrases import cut_values

MOST_STEPS = 16  # values that each get a step, and a search for a formula
_MOST_SUBSTITUTED = 8  # values that a general formula is worked out for
_LONGEST_SAYING, _LONGEST_NAME = 320, 44  # characters
_LONGEST_FORMULA = 30  # numbers
_BY_COMPUTER = "Its chances are worked out by computer."
_FEW_OUTCOMES = 10**5  # a count among so few could be made by hand
_LONGEST_COUNT = 10**15


class Row(NamedTuple):
    worth: Exact
    figure: Figure
    saying: str  # for a line of a pay table
    events: tuple[Node, ...]  # all of them hold in this row


def rows_of(table: TableQuestion, answer: Answer) -> list[Row]:
    """The rows that can happen: a pay table's lines if each pays one amount, or its values."""
    if isinstance(table, PayTable) and table.lines and not any(x.pays[1:] for x in answer.lines):
        return [
            Row(pay, paid.figure, _paying(line, pay, is_later=len(events) > 1), events)
            for line, paid, events in zip(table.lines, answer.lines, _lines(table), strict=False)
            for pay in paid.pays
            if paid.figure.favourable
        ]
    return [
        Row(f.value, f, "", (_has_value(table, f.value),))
        for f in answer.figures
        if not isinstance(f.value, str)
    ]


def _paying(line: PayTableLine, pay: Exact, is_later: bool) -> str:
    unless = ", and no line above holds" if is_later and line.event != ALWAYS else ""
    return f"{line.title}{unless}: this pays {in_full(pay)}."


class Worked(NamedTuple):
    stage: Distribution
    chances: list[Recipe]  # of each row
    pictures: tuple[Picture, ...] = ()


def distribution(
    table: TableQuestion, rows: list[Row], addends: list[Addend], is_whole: bool
) -> Worked:
    """Return the working of the rows' chances. Unless they are the whole table, more follow."""
    outcomes = Outcomes.of(table.game, roots_of(table))
    chances = [_counted(row.figure, table) for row in rows]

    def stage(idea: str, terms: Sequence[Recipe] = (), *general: Recipe) -> Distribution:
        start = "" if rows[0].saying else f"Write X for {_name_of(table)}."
        names = ("" if row.saying else f"P(X = {in_full(row.worth)})" for row in rows[: len(terms)])
        recipe = product(*general, added(terms), saying=sentences(start, idea))
        return Distribution("The distribution", recipe, names=tuple(names))

    if law := _law(addends, outcomes):
        for place, row in enumerate(rows[:MOST_STEPS]):
            term = introduced(f"Put k = {row.worth}.", law.term(int(row.worth)).part)
            chances[place] = _checked(term, row, table)
        values = cut_values([int(row.worth) for row in rows[: None if is_whole else 3]])
        idea = f"Its values are k = {', '.join(values)}{'' if is_whole else ' and so on'}."
        varies = len({row.figure.probability for row in rows}) > 1
        substituted = chances if is_whole and varies and len(rows) <= _MOST_SUBSTITUTED else []
        return Worked(stage(idea, substituted, law.general("P(X = k)")), chances)
    is_plain = not (isinstance(table, PayTable) or table.is_conditional or table.mulligan)
    if (
        is_plain
        and not table.game.stages
        and (grid := Grid.of_a_quantity(table.game, labelled(table.key, table.game)[0]))
    ):
        idea = "The cells of the grid are equally likely, so count those that have each value."
        return Worked(stage(idea), chances, (grid.table(Marking(NEVER, ALWAYS)),))
    if table.game.draws == 1 and not (table.parts or table.mulligan or rows[0].saying):
        return Worked(stage(_one_draw_words(table, rows[0].figure)), chances)
    is_a_roll = table.game.rolls and not rows[0].saying  # whose reader wants the table
    if len(rows) > MOST_STEPS or not is_whole or is_a_roll:
        return Worked(stage(_BY_COMPUTER), chances)
    given = _formula(table, table.given, False) if table.is_conditional else CERTAIN
    if not given:
        return Worked(stage(_BY_COMPUTER), chances)
    terms, idea = list[Recipe](), f"Take each {'line' if rows[0].saying else 'value'} in turn."
    for row in rows:
        if len(rows) > 2 and row.events[0] == ALWAYS:
            saying = f"{row.saying} It has what the other lines leave."
            terms.append(less(CERTAIN, *map(Recalled, terms), saying=saying))
        else:
            terms.append(
                _chance(table, row, given, is_a_repeat=bool(terms) or table.is_conditional)
            )
    if not (rows[0].saying or any(term.claim for term in terms)):
        return Worked(stage(_BY_COMPUTER), chances)
    if not table.is_conditional:
        return Worked(stage(idea, terms), terms)
    first = introduced("First find the chance of the condition.", given)
    return Worked(stage(f"{idea} Divide its chance by that of the condition.", terms, first), terms)


def _name_of(table: TableQuestion) -> str:
    """Return its words if they are plain. The question has just said it in full."""
    is_short = len(table.in_words) <= _LONGEST_NAME and not table.is_conditional
    return table.in_words if is_short and table.game.draws > 1 else "the quantity in question"


def _law(addends: list[Addend], outcomes: Outcomes) -> Law | None:
    game, problem = outcomes.game, outcomes.problem(ALWAYS)
    match addends:
        case [Draw(factor=1, worths=((0, _), (1, cards)), times=times) as draw] if times > 1:
            parts = [
                p
                for p in parts_at(draw.where or places(1, game.hand), game)
                if p.source.cards & cards
            ]
            if [part.size for part in parts] == [times] and not draw.game.known:
                return law_of_a_count(cards, parts[0], problem)
        case [Wait(factor=1, cards=cards, times=times)] if isinstance(outcomes.roots[0], Until):
            (source,) = game.sources
            return law_of_a_wait(cards, times, Part(source.places, source), problem)
    match outcomes.roots:
        case [Until() as wait, given] if given == ALWAYS:
            return law_of_a_repeat(wait, problem)
        case [quantity, given] if given == ALWAYS:
            return law_of_an_extreme(quantity, game)
    return None


def _one_draw_words(table: TableQuestion, figure: Figure) -> str:
    if table.game.deck.paths:
        return "Add up the given chances of the results that have each value."
    things = "sides" if table.game.deck.sort == "dice" else table.game.nouns.many
    return (
        f"The {figure.total:,} {things} are equally likely, so a value’s chance is the share of "
        "them that have it."
    )


def _checked(recipe: Recipe, row: Row, table: TableQuestion) -> Recipe:
    if value(recipe) != (chance := row.figure.likeliest):
        raise Disagreement(f"A formula comes to {value(recipe)}, but the chance is {chance}.")
    return claiming(Claim(table.game, all_of(row.events), table.given), recipe)


def _lines(table: PayTable) -> Iterator[tuple[Node, ...]]:
    """For each line, its event, and that each line above it fails."""
    for place, line in enumerate(table.lines):
        yield line.event, *(negation(other.event) for other in table.lines[:place])


def _has_value(table: TableQuestion, worth: Exact) -> Node:
    whole = int(worth * (table.scale if isinstance(table, PayTable) else 1))
    if not (isinstance(table, PayTable) and table.lines):
        return exactly(table.key[0], whole)
    return any_of(
        all_of([*events, exactly(table.key[line.column], whole)] if line.column else events)
        for line, events in zip(table.lines, _lines(table), strict=True)
        if line.column or line.pays == whole
    )


def _chance(table: TableQuestion, row: Row, given: Recipe, is_a_repeat: bool) -> Recipe:
    counted, chance, game = _counted(row.figure, table), row.figure.likeliest, table.game
    if game.draws == 1 and not table.mulligan and Outcomes.of(game, roots_of(table)).are_hands:
        return introduced(row.saying or f"X is {in_full(row.worth)}.", counted)
    # An event that includes the row's and is no likelier is the same event, and may be simpler.
    event, *others = row.events
    both = _formula(table, event, is_a_repeat)
    if others and both and value(both) != chance * value(given):
        both = _formula(table, _fewest(table, row), is_a_repeat)
    if not both or length(both) > _LONGEST_FORMULA:
        saying = sentences(row.saying, "This chance is worked out by computer.")
        return introduced(saying, counted)
    why = in_one_step(both).saying
    saying = sentences(row.saying, why if len(why) <= _LONGEST_SAYING else "")
    recipe = Chance(hushed(both), Recalled(given)) if table.is_conditional else hushed(both)
    return _checked(introduced(saying or f"X is {in_full(row.worth)}.", recipe), row, table)


def _fewest(table: TableQuestion, row: Row) -> Node:
    """The row's event, leaving out the last lines above it where they make no difference."""
    with suppress(OutOfReach):
        for lines in range(1, len(row.events)) if not table.is_conditional else ():
            if derived_chance(table.game, all_of(row.events[:lines])) == row.figure.probability:
                return all_of(row.events[:lines])
    return all_of(row.events)


def _formula(table: TableQuestion, event: Node, is_a_repeat: bool) -> Recipe | None:
    """Return the chance of the event and the table's condition together."""
    both = all_of([event, table.given])
    placed = gathered(both, table.game) if is_about_a_deal([both]) else both
    return None if table.mulligan else chance_of(table.game, placed, is_a_repeat)


def _counted(figure: Figure, table: TableQuestion) -> Recipe:
    count, total = figure.favourable or 0, figure.total or 1
    if table.game.deck.paths and total < _FEW_OUTCOMES:
        top, bottom = figure.likeliest.as_integer_ratio()
        return (
            ratio(top, bottom)
            if table.is_conditional
            else typed_share(top, bottom, table.game.deck)
        )
    if total < _FEW_OUTCOMES:
        return ratio(count, total)
    if total < _LONGEST_COUNT:
        return Chance(NoFormula(count), NoFormula(total))
    return found(figure.likeliest)
