"""A pay table's rows: one for each of its lines, in the author's order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from generator.counting.answer import Flag, PaidLine
from generator.counting.method_counts import MethodCounts
from generator.counting.remarks import derived_chance
from generator.errors import OutOfReach
from generator.events.pay_table import PayTable
from generator.printing import Exact, simplest


def paid_lines(table: PayTable, tallies: MethodCounts) -> Iterator[PaidLine]:
    """The last line is left out if the author wrote none, and nothing falls to it."""
    by_line = tallies.merged(lambda outcome: outcome[:1])
    tally = tallies.exact or (tallies.simulated or [{}])[-1]
    for place, line in enumerate(table.lines):
        outcomes = [outcome for outcome in tallies.outcomes if outcome[0] == place]
        pays: set[Exact] = set(map(table.pays, outcomes))
        if not line.column:
            pays.add(simplest(Fraction(line.pays, table.scale)))
        paid = sum(table.pays(outcome) * tally.get(outcome, 0) for outcome in outcomes)
        if outcomes or line.source or place < len(table.lines) - 1:
            figure = by_line.figure((place,), line.source or "else", line.title)
            yield PaidLine(figure, tuple(sorted(pays)), Fraction(paid, sum(tally.values()) or 1))


def never_paid(table: PayTable, paid: Sequence[PaidLine]) -> Iterator[Flag]:
    """A notice for each line that can never be reached, with the reason."""
    for line, row in zip(table.lines, paid, strict=False):
        if row.figure.favourable != 0:
            continue
        is_misplaced, why = False, "no outcome reaches it"
        with suppress(OutOfReach):
            if not derived_chance(table.game, line.event):
                why = "it cannot happen"
            elif not (table.mulligan or table.is_conditional):
                is_misplaced = line.source != "else"
                why = "a line above it always holds too, and the first that holds pays"
        yield Flag(line.title, f"The line “{row.figure.value}” never pays: {why}.", is_misplaced)
