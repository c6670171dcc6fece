"""Is the bet fair? The means of roulette, a side bet, and two ways to play at video poker."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.cards.faces import Drawn, draw_written
from generator.document.grids import Grid, share, whole
from generator.events.game.game import Game
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.printing import decimal, in_full, square_root
from generator.report.run import Counted
from generator.site.charts import observed, runs
from generator.solve import solve
from generator.textbook import bet_ways
from generator.textbook.lesson import check_mean, check_recipe, render_lesson, three_ways
from generator.working.recipe import Recalled, Recipe, less

_MOST_TRIALS = 100_000
_WHEEL = "18 red, 18 black, 2 green"


class PrizeLine(NamedTuple):
    title: str
    event: str  # none for the last, which takes the rest
    pays: int


_RED = [PrizeLine("Red", "has(red)", 1), PrizeLine("Not red", "", -1)]
_NUMBER = [PrizeLine("Your number", "has(17)", 35), PrizeLine("Another", "", -1)]
_PAIR_PLUS = [
    PrizeLine("Straight flush", "suits(run >= 3) >= 1", 40),
    PrizeLine("Three of a kind", "ranks == 1", 30),
    PrizeLine("Straight", "run >= 3", 6),
    PrizeLine("Flush", "suits == 1", 3),
    PrizeLine("One pair", "ranks == 2", 1),
    PrizeLine("Nothing", "", -1),
]
_JACKS_OR_BETTER = [
    PrizeLine("Royal flush", "royal_flush", 800),
    PrizeLine("Straight flush", "straight_flush", 50),
    PrizeLine("Four of a kind", "four_of_a_kind", 25),
    PrizeLine("Full house", "full_house", 9),
    PrizeLine("Flush", "flush", 6),
    PrizeLine("Straight", "straight", 4),
    PrizeLine("Three of a kind", "three_of_a_kind", 3),
    PrizeLine("Two pair", "two_pair", 2),
    PrizeLine("Jacks or better", " or ".join(f"count({rank}) == 2" for rank in "JQKA"), 1),
    PrizeLine("Nothing", "", 0),
]
# Each hand starts with its pair, and ends with its four hearts.
_HANDS = {"jacks": "JS JH 9H 6H 2H", "fives": "5S 5H 9H 7H 2H"}
_HOLDS = {"pair": slice(2), "draw": slice(1, 5)}
_WAYS = {
    "pair plus": bet_ways.THREE_CARDS,
    "jacks, pair": bet_ways.PAIR_HELD,
    "jacks, draw": bet_ways.DRAW_HELD,
}


@dataclass(frozen=True)
class Bet:
    lines: list[PrizeLine]
    table: Answer

    @property
    def rows(self) -> list[tuple[PrizeLine, Figure]]:
        """The lines that can come up, each with its chance."""
        pairs = zip(self.lines, self.table.lines, strict=False)  # an idle last line is left out
        return [(a, replace(b.figure, title=a.title)) for a, b in pairs if b.figure.favourable]

    @property
    def figures(self) -> list[Figure]:
        return [figure for _, figure in self.rows]

    @property
    def mean(self) -> Fraction:
        return sum((line.pays * figure.likeliest for line, figure in self.rows), Fraction())

    @property
    def average(self) -> Fraction:
        """Of the simulated games."""
        return sum((line.pays * (f.estimate or Fraction()) for line, f in self.rows), Fraction())

    @property
    def deviation(self) -> Fraction:
        return square_root(self.table.variance or Fraction())

    @property
    def standard_error(self) -> Fraction:
        return self.deviation / square_root(Fraction(self.table.condition.trials or 1))

    def ways(self, every: Recipe, *recipes: Recipe) -> dict[str, Recipe]:
        """Return the checked recipe for each row by its title. The last row takes the rest."""
        rest = less(*map(Recalled, (every, *recipes)), saying="All the rest.")
        ways = {"In all": every}
        for figure, recipe in zip(self.figures, (*recipes, rest), strict=True):
            check_recipe(recipe, figure)
            ways[figure.title] = recipe
        return ways

    @property
    def grid(self) -> Grid:
        rows = [
            [f.title, in_full(pays), whole(f.favourable), share(f.probability), _part(pays, f)]
            for (_, _, pays), f in self.rows
        ]
        total = ["In all", "", whole(self.table.total), "", decimal(self.mean)]
        return Grid(["Hand", "Pays", "Ways", "Chance", "Pays × chance"], [*rows, total])


def _part(pays: int, figure: Figure) -> str:
    return decimal(pays * figure.likeliest)


@dataclass(frozen=True)
class Bets(Counted):
    by_name: dict[str, Bet]
    ways: dict[str, dict[str, Recipe]]  # by the bet's name


def count_bets(plan: Plan) -> Bets:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS), traced=True)
    games = {
        "red": (_RED, make_game(deck=_WHEEL, hand=1, replace=True)),
        "one number": (_NUMBER, make_game(deck="d38")),
        "pair plus": (_PAIR_PLUS, make_game(hand=3)),
        "more for a flush": (_with_pay("Flush", 4), make_game(hand=3)),
    }
    for name, hand in _HANDS.items():
        for hold, places in _HOLDS.items():
            held = hand.split()[places]
            thrown = " ".join(card for card in hand.split() if card not in held)
            game = make_game(known=" ".join(held), dead=thrown)
            games[f"{name}, {hold}"] = (_JACKS_OR_BETTER, game)
    bets = {name: _bet(*bet, replace(plan, stream=name)) for name, bet in games.items()}
    ways = {name: bets[name].ways(*recipes) for name, recipes in _WAYS.items()}
    return Bets({name: bet.figures for name, bet in bets.items()}, bets, ways)


def _with_pay(title: str, pays: int) -> list[PrizeLine]:
    return [line._replace(pays=pays) if line.title == title else line for line in _PAIR_PLUS]


def _bet(lines: list[PrizeLine], game: Game, plan: Plan) -> Bet:
    typed = (f"{pays} if {event}" if event else f"else {pays}" for _, event, pays in lines)
    bet = Bet(lines, solve(read_table(f"pay({', '.join(typed)})", game), plan).answer)
    check_mean(bet.mean, bet.table)
    return bet


def _held(hand: str, places: slice) -> list[Drawn]:
    cards = draw_written(hand)
    return [replace(card, ticked=card in cards[places]) for card in cards]


def page(bets: Bets) -> Markup:
    by_name = bets.by_name
    plays = {
        f"{n.capitalize()}: hold the {h}": by_name[f"{n}, {h}"] for n in _HANDS for h in _HOLDS
    }
    compared = [[play, decimal(bet.mean), decimal(bet.average)] for play, bet in plays.items()]
    return render_lesson(
        "bets.md",
        bets=by_name,
        ways=bets.ways,
        settling=runs.running_average(replace(by_name["red"].table, unit="spin")),
        side_chart=observed.frequencies(by_name["pair plus"].figures, "Hand"),
        side_methods=three_ways(by_name["pair plus"].figures, "Hand"),
        machine=_JACKS_OR_BETTER[:-1],
        held={
            name: {h: _held(hand, p) for h, p in _HOLDS.items()} for name, hand in _HANDS.items()
        },
        compared=Grid(["Play", "Exact mean", "Simulated average"], compared),
    )
