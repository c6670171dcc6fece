"""Bridge: how the cards that a partnership lacks are split, and the chance of an ace each."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.cards.faces import draw_written
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.printing import NUMBER_WORDS, capital, counted
from generator.report.run import Counted
from generator.site.charts import observed
from generator.solve import solve
from generator.textbook.lesson import check_formula, render_lesson, three_ways
from generator.working.recipe import Choose, less, one_of, product

_MOST_TRIALS = 100_000
_HAND, _UNSEEN = 13, 26
_SOUTH = "AS KS 7S 5S 3S AH 9H 4H KD 8D QC 6C 2C"
# North's hand, by how many spades the defenders then have.
_NORTH = {
    5: "8S 6S 2S KH 7H 3H AD 6D 5D 2D KC 9C 4C",
    4: "8S 6S 4S 2S KH 7H 3H AD 6D 5D KC 9C 4C",
}

_ANY_PLACES = Choose(4, 4 * _HAND)
# The places that the aces may have, by how many hands hold them.
_ACE_PLACES = (
    product(one_of(4), Choose(4, _HAND), saying="A player, and 4 of that player’s places."),
    product(
        Choose(2, 4),
        less(Choose(4, 2 * _HAND), product(one_of(2), Choose(4, _HAND))),
        saying="Two players, and 4 of their places that are not all in one hand.",
    ),
    product(
        *(one_of(4), Choose(2, _HAND), Choose(2, 3), one_of(_HAND, times=2)),
        saying="A player with two places, and two other players with one each.",
    ),
    product(one_of(_HAND, times=4), saying="One place for each player."),
)


class Split(NamedTuple):
    longer: int
    shorter: int
    figure: Figure

    @property
    def ways_round(self) -> int:
        return 1 if self.longer == self.shorter else 2


@dataclass(frozen=True)
class Splits(Counted):
    east: dict[int, tuple[Figure, ...]]  # by the spades missing, and then by how many East has
    aces: tuple[Figure, ...]  # by how many players have one, from one up

    def of(self, missing: int) -> list[Split]:
        """The most even first."""
        east = self.east[missing]
        return [
            Split(missing - few, few, _either(east[few], east[missing - few], missing))
            for few in range(missing // 2, -1, -1)
        ]


def count_splits(plan: Plan) -> Splits:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS))
    east = {}
    for missing, north in _NORTH.items():
        table = read_table("count(spades)", make_game(hand=_HAND, dead=f"{north} {_SOUTH}"))
        east[missing] = solve(table, replace(plan, stream=f"splits {missing}")).answer.figures
        for held, figure in enumerate(east[missing]):
            hands = comb(missing, held) * comb(_UNSEEN - missing, _HAND - held)
            check_formula(Fraction(hands, comb(_UNSEEN, _HAND)), figure)
    table = read_table("hands(has(ace))", make_game(hand=_HAND, hands=4))
    aces = solve(table, replace(plan, stream="an ace each")).answer.figures
    check_formula(prod(Fraction(*step) for step in _ace_by_ace()), aces[-1])
    for recipe, figure in zip(_ACE_PLACES, aces, strict=True):
        check_formula(Fraction(recipe.count, _ANY_PLACES.count), figure)
    tables = {f"East's share of {n} spades": figures for n, figures in east.items()}
    return Splits(tables | {"players with an ace": aces}, east, aces)


def _ace_by_ace() -> list[tuple[int, int]]:
    """For each ace after the first, the places in hands that have none yet, and all free places."""
    return [(_HAND * (4 - placed), 4 * _HAND - placed) for placed in (1, 2, 3)]


def _either(few: Figure, many: Figure, missing: int) -> Figure:
    """That East has the short holding or the long one."""
    title = f"{capital(NUMBER_WORDS[missing])} missing, split {many.value}-{few.value}"

    def both(one: int | None, other: int | None) -> int | None:
        return one if few is many or one is None or other is None else one + other

    return replace(
        few,
        title=title,
        derived=both(few.derived, many.derived),
        enumerated=both(few.enumerated, many.enumerated),
        hits=both(few.hits, many.hits),
    )


def page(splits: Splits) -> Markup:
    five, four = splits.of(5), splits.of(4)
    figures = [split.figure for split in (*five, *four)]
    aces = [
        replace(f, title=f"The aces are in {counted(int(f.value), 'hand')}") for f in splits.aces
    ]
    return render_lesson(
        "splits.md",
        north=draw_written(_NORTH[5]),
        south=draw_written(_SOUTH),
        east_has_three=splits.east[5][3],
        by_coins=Fraction(2 * comb(5, 2), 2**5),
        five=five,
        four=four,
        chart=observed.side_by_side(figures, "Split"),
        methods=three_ways(figures, "Split"),
        steps=_ace_by_ace(),
        aces=aces,
        any_places=_ANY_PLACES.count,
        ace_places={f.title: recipe for f, recipe in zip(aces, _ACE_PLACES, strict=True)},
        ace_chart=observed.side_by_side(aces, "Case"),
    )
