"""Random small deals and questions about them, as text and as functions of a whole shuffle."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from tests import reference
from tests.random_questions import SIGNS, Table, nameable, table_of, typed_table
from tests.reference import Card


class Sight(NamedTuple):
    """A shuffle, the places that a term with no label looks at, and the cards that count."""

    order: tuple
    here: tuple
    cards: frozenset
    seat: tuple = ()  # the hand that `hands(…)` is looking at

    def hand(self, places=None):
        if isinstance(places, slice):
            places = self.seat[places]
        seen = (self.order[place] for place in places or self.here)
        return tuple(card for card in seen if card in self.cards)


@dataclass
class Scope:
    """The label in force as the text is written from left to right."""

    needs_label: bool
    places: tuple | slice | None = None  # a slice is of each hand's own places
    in_group: bool = False
    in_hands: bool = False

    def inner(self, **changes):
        return Scope(**vars(self) | changes)


@dataclass
class RandomDeal:
    table: Table  # the source of terms about one hand
    seats: dict  # each hand's places, counted from 0
    shuffles: list
    waits: bool  # whether questions may use `until`

    @property
    def settings(self):
        return self.table.settings

    @property
    def game(self):
        return self.table.game

    def event(self, depth=2):
        """Its text, and a function from a shuffle to whether it holds."""
        return self._of_a_shuffle(*self._event(depth, self._scope()))

    def subject(self):
        """What a table may be of, and a function from a shuffle to its row."""
        pick, rules, scope = self.table.random.choice, self.table.rules, self._scope()
        kind = pick(["quantity", "quantity", "wait" if self.waits else "quantity", "best", "shape"])
        if kind == "wait":
            (text, wait), n = self._wait(scope), pick([0, 0, 1])
            return self._of_a_shuffle(
                text + " - 1" * n, lambda sight: "never" if wait(sight) == inf else wait(sight) - n
            )
        if kind == "quantity" or not rules.ranks:
            return self._of_a_shuffle(*self._quantity(2, scope, waits=False))
        terms = {
            "best": ("best", lambda hand: reference.best(hand, rules)),
            "shape": (
                "suit_shape",
                lambda h: "-".join(map(str, reference.shape(h, "suit"))) or "0",
            ),
        }
        return self._of_a_shuffle(*self._labelled(scope, *terms[kind]))

    def _scope(self):
        return Scope(needs_label=len(self.seats) > 1 and "hand" not in self.seats)

    def _of_a_shuffle(self, text, value):
        here = self.seats.get("hand") or next(iter(self.seats.values()))
        cards = frozenset(self.table.rules.deck)
        return text, lambda order: value(Sight(order, here, cards))

    def _label(self, in_hands):
        random, depth = self.table.random, len(self.shuffles[0])
        low, high = sorted(random.sample(range(depth), 2))
        hands = random.sample(list(self.seats), min(len(self.seats), random.choice([1, 1, 2])))
        together = "+".join(hands), sum((self.seats[hand] for hand in hands), ())
        by_place = [
            (f"first {high}", tuple(range(high))),
            (f"card {low + 1}", (low,)),
            (f"cards {low + 1}..{high + 1}", tuple(range(low, high + 1))),
        ]
        if in_hands:
            n = random.randint(1, min(map(len, self.seats.values())))
            by_place = [
                (f"first {n}", slice(n)),
                (f"draw {n}", slice(n - 1, n)),
                (f"last {n}", slice(-n, None)),
            ]
        by_hand = random.random() < (0.7 if len(self.seats) > 1 else 0.1)
        return together if by_hand else random.choice(by_place)

    def _labelled(self, scope, text, value):
        if (scope.needs_label and not scope.places) or self.table.random.random() < 0.6:
            label, scope.places = self._label(scope.in_hands)
            text = f"{label}: {text}"
        places = scope.places
        return text, lambda sight: value(sight.hand(places))

    def _wait(self, scope):
        text, holds = self.table.event(self.table.random.choice([0, 0, 1]), not scope.in_group)

        def wait(sight):
            return reference.wait(
                sight.order, lambda seen: holds(tuple(c for c in seen if c in sight.cards))
            )

        return f"until({text})", wait

    def _quantity(self, depth, scope, waits):
        pick, rules = self.table.random.choice, self.table.rules
        kinds = (
            ["term", "term"]
            + ["wait"] * (waits and not scope.in_hands)
            + ["+", "-", "groups"] * (depth > 0)
        )
        kind = pick(kinds + ["hands", "hands"] * (depth > 0 and not scope.in_hands))
        if kind == "term":
            return self._labelled(scope, *self.table.quantity(0))
        if kind == "wait":
            return self._wait(scope)
        if kind == "hands":
            text, holds = self._event(depth - 1, Scope(False, None, scope.in_group, True))
            seats = self.seats.values()
            return (
                f"hands({text})",
                lambda s: sum(bool(holds(s._replace(here=h, seat=h))) for h in seats),
            )
        if kind == "groups":
            by = pick(["suit", "rank"]) if rules.ranks else "name"
            text, holds = self._event(depth - 1, scope.inner(in_group=True))
            groups = list(map(frozenset, reference.piles(rules.deck, by, rules)))
            return (
                f"{by}s({text})",
                lambda s: sum(bool(holds(s._replace(cards=s.cards & group))) for group in groups),
            )
        a, first = self._quantity(depth - 1, scope, waits)
        if kind == "+":
            b, second = self._quantity(depth - 1, scope, waits)
            return f"{a} + {b}", lambda sight: first(sight) + second(sight)
        b, second = self._quantity(depth - 1, scope.inner(), waits=False)
        return f"{a} - 2 * ({b})", lambda sight: first(sight) - 2 * second(sight)

    def _event(self, depth, scope):
        random = self.table.random
        kinds = ["term", "term", "number", "compare"] + ["and", "and", "or", "not"] * (depth > 0)
        kind, sign = random.choice(kinds), random.choice(list(SIGNS))
        if kind == "term":
            return self._labelled(scope, *self.table.event(0, named=not scope.in_group))
        if kind in ("number", "compare"):
            a, first = self._quantity(min(depth, 1), scope, self.waits)
            if kind == "compare":
                b, second = self._quantity(0, scope, self.waits)
                return f"{a} {sign} {b}", lambda sight: SIGNS[sign](first(sight), second(sight))
            n = self._of_a_shuffle(a, first)[1](random.choice(self.shuffles))
            n = len(self.shuffles[0]) + random.randint(0, 2) if n == inf else n
            return f"{a} {sign} {n}", lambda sight: SIGNS[sign](first(sight), n)
        inside = scope.inner()
        a, first = self._event(depth - 1, inside)
        if kind == "not":
            return f"not ({a})", lambda sight: not first(sight)
        b, second = self._event(depth - 1, inside)
        join = all if kind == "and" else any
        return f"({a} {kind} {b})", lambda sight: join(part(sight) for part in (first, second))


def random_deal(random, folder, waits=None):
    """Up to three hands from up to eight cards, of which at most six are shuffled."""
    known, dead = random.choice([(0, 0), (0, 0), (1, 0), (2, 0), (1, 1), (0, 1)])
    cards = random.choice([5, 6, 6]) + known + dead
    if random.random() < 0.2:
        table = typed_table(random, cards)
    else:
        ranks = random.choice([["2", "3", "A"], ["10", "J", "Q", "K", "A"]])
        grid = [Card(f"{suit}_{rank}", rank, suit) for rank in ranks for suit in ("sun", "moon")]
        chosen = random.sample(grid, min(len(grid), cards - random.choice([0, 0, 1])))
        table = table_of(random, folder, chosen, copies=cards - len(chosen))
    deck, settings = table.rules.deck, table.settings
    seats = _seats(random, settings, cards - dead)

    seen = random.sample(nameable(deck), known + dead)
    known_at, pieces = {}, []
    for card in seen[:known]:
        name = random.choice([name for name in seats if seats[name][-1] not in known_at])
        known_at[min(set(seats[name]) - set(known_at))] = card
        pieces.append(f"{name}: {card.name}" if "hands" in settings else card.name)
    settings["known"] = ("; " if "hands" in settings else ", ").join(pieces)
    settings["dead"] = ", ".join(card.name for card in seen[known:])
    shuffles = reference.every_shuffle(deck, known_at, seen[known:])
    table.hands = [order[: random.randint(1, 4)] for order in random.choices(shuffles, k=20)]
    waits = random.random() < 0.4 if waits is None else waits
    return RandomDeal(table.with_names(), seats, shuffles, waits)


def _seats(random, settings, room):
    kind = random.choice(["one", "numbered", "named", "sized"])
    hands = 1 if kind == "one" else random.choice([2, 2, 3])
    size = settings["hand"] = random.randint(2 if hands == 1 else 1, room // hands)
    sizes = {"hand": size}
    if kind == "numbered":
        sizes, settings["hands"] = {f"hand {n + 1}": size for n in range(hands)}, hands
    if kind == "named":
        sizes = dict.fromkeys(["north", "east", "player two"][:hands], size)
        settings["hands"] = ", ".join(sizes)
    if kind == "sized":
        names = random.sample(["hand", "me", "board"], hands)
        sizes = {name: random.randint(1, room // hands) for name in names}
        settings["hands"] = ", ".join(f"{name}={cards}" for name, cards in sizes.items())
    places = iter(range(room))
    return {name: tuple(next(places) for _ in range(cards)) for name, cards in sizes.items()}


def random_mulligan(source, outcomes):
    """For a Table or a RandomDeal: sets `keep` and `tries`, and gives them for `chances`."""
    random = getattr(source, "table", source).random
    while not any(map((keep := source.event(1))[1], outcomes)):
        pass
    tries = random.choice([None, 1, 2, 3])
    source.settings.update(keep=keep[0], tries=tries)
    return {"keep": keep[1], "tries": tries}
