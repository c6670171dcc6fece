"""Random games and trees about deals, including trees that the language would never write."""

from itertools import permutations

from generator.cards.deck import Deck, Face, members, set_of
from generator.events.forms import product
from generator.events.game.game import Game, Seat
from generator.events.tree import (
    SIZE,
    Among,
    And,
    At,
    Compare,
    First,
    Groups,
    Not,
    Number,
    Odd,
    Or,
    Points,
    Run,
    Sum,
    Times,
    Until,
    count,
    places,
)

GRID = [(rank, suit) for rank in range(4) for suit in range(2)] + [(None, None), (1, 0)]


def random_game(random, open_places):
    known, dead = random.choice([0, 0, 1, 2]), random.choice([0, 0, 1])
    size = open_places + known + dead
    faces = tuple(Face(f"{r}{s}", r, s) for r, s in random.sample(GRID, size))
    deck = Deck("small", faces, ("2", "3", "4", "A"), ("red", "black"), ace=3)
    cards, each = random.sample(range(size), size), random.choice([1, 2, 2, 3])
    seats = [Seat(str(n), places(n + 1, n + each)) for n in range(0, size - dead - each + 1, each)]
    seats = seats[: random.randint(2, 4)]
    for card in cards[dead : dead + known]:
        n = random.choice([n for n, seat in enumerate(seats) if len(seat.known) < each])
        seats[n] = seats[n]._replace(known=(*seats[n].known, card))
    held = set_of(card for seat in seats for card in seat.known)
    return Game(
        deck, each * len(seats), known=held, dead=set_of(cards[:dead]), several=tuple(seats)
    )


def shuffles(game):
    for order in permutations(members(game.stock)):
        rest = iter(order)
        yield tuple(
            game.known_at[n] if n in game.known_at else next(rest) for n in range(game.depth)
        )


class Trees:
    def __init__(self, random, game, waits):
        self.random, self.game, self.waits = random, game, waits
        self.sets = [random.getrandbits(len(game.deck)) for _ in range(random.randint(1, 3))]
        self.grouped = random.random() < 0.6

    def one_of(self, *makers):
        return self.random.choice(makers)()

    def several(self, make):
        return tuple(make() for _ in range(self.random.randint(2, 3)))

    def cards(self):
        return self.random.choice(self.sets)

    def hand_quantity(self, depth):
        random = self.random
        if self.grouped and depth and random.random() < 0.5:
            return Groups(
                random.choice(["rank", "suit", "suit", "name"]), self.hand_event(depth - 1)
            )
        return self.one_of(
            lambda: count(self.cards()),
            lambda: count(self.cards()),
            lambda: Points(self.several(lambda: (self.cards(), random.randint(-1, 3)))),
            lambda: count(self.cards()) if depth else SIZE,
            self.product,
        )

    def product(self):
        choices = self.random.choice([[1, 2, 3, 6], [-2, -1, 0, 1, 2, 3, None]])
        first, second, other = self.random.choices(choices, k=3)
        values = [
            first if self.sets[0] >> n & 1 else second if self.sets[-1] >> n & 1 else other
            for n in range(len(self.game.deck))
        ]
        return product(values, 0, against=self.random.choice([2, 7, 1000]))

    def hand_event(self, depth):
        roll = self.random.random()
        if self.grouped and roll < 0.15:
            return Run(self.random.randint(2, 3), gaps=self.random.choice([0, 0, 1]))
        if depth and roll < 0.2:
            return Among(self.cards(), self.hand_event(depth - 1))
        return self.event_over(self.hand_quantity, self.hand_event, depth, 2)

    def event_over(self, quantity, event, depth, largest):
        random, sign = self.random, self.random.choice([">=", ">=", "=="])
        if depth and random.random() < 0.45:
            return self.one_of(
                lambda: And(self.several(lambda: event(depth - 1))),
                lambda: Or(self.several(lambda: event(depth - 1))),
                lambda: Not(event(depth - 1)),
            )
        if random.random() < 0.1:
            return Odd(quantity(depth))
        bound = quantity(depth) if random.random() < 0.3 else Number(random.randint(1, largest))
        return Compare(quantity(depth), sign, bound)

    def view(self):
        random, seats = self.random, self.game.seats
        first = random.randint(1, self.game.depth)
        return self.one_of(
            lambda: random.choice(seats).places,
            lambda: random.choice(seats).places | random.choice(seats).places,
            lambda: places(1, first),
            lambda: places(first, random.randint(first, self.game.depth)),
        )

    def quantity(self, depth):
        roll = self.random.random()
        if self.waits and roll < 0.45:
            return Until(self.hand_event(1))
        if depth and roll > 0.7:
            return self.one_of(
                lambda: Sum(self.several(lambda: self.quantity(depth - 1))),
                lambda: Sum(self.several(lambda: self.event(depth - 1))),
                lambda: Times(self.random.randint(-2, 2), self.quantity(depth - 1)),
                lambda: First(self.several(lambda: self.event(depth - 1))),
            )
        if self.random.random() < 0.4:
            event = self.hand_event(1)
            return Sum(tuple(At(seat.places, event) for seat in self.game.seats))
        return At(self.view(), self.hand_quantity(1))

    def event(self, depth):
        if not depth and self.random.random() < 0.5:
            return At(self.view(), self.hand_event(2))
        return self.event_over(self.quantity, self.event, depth, 3)
