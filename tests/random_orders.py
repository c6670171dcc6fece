"""Random small rows of draws, and questions about their order, as text and as plain functions."""

from collections import Counter
from fractions import Fraction

from tests import reference
from tests.random_questions import SIGNS

SORTS = ["line-up", "names", "some of an urn", "dice", "shares", "put back"]
NAMES = ["red", "green", "blue", "white", "black", "pink"]


class RandomOrder:
    def __init__(self, random, sort):
        self.random, self.circle = random, random.random() < 0.3
        most = {"names": 1, "dice": 1}.get(sort, 3)
        names = NAMES[: random.randint(3, 6) if sort == "names" else random.randint(2, 3)]
        names = [str(n + 1) for n in range(len(names))] if sort == "dice" else names
        weights = {name: random.randint(1, most) for name in names}
        self.names, self.listed = names, list(Counter(weights).elements())
        deck = ", ".join(f"{n} {name}" for name, n in weights.items())
        if sort == "shares":
            deck = ", ".join(f"{Fraction(n, len(self.listed))} {k}" for k, n in weights.items())
        put_back = sort in ("dice", "shares", "put back")
        self.size = random.randint(1, 6 if put_back else len(self.listed))
        self.size = len(self.listed) if sort in ("line-up", "names") else self.size
        self.has_homes = sort != "put back"
        self.listed = names if put_back else self.listed
        self.settings = {"deck": f"d{len(names)}" if sort == "dice" else deck, "hand": self.size}
        self.settings |= {"circle": self.circle, "replace": sort == "put back"}
        self.sequences = reference.every_sequence([(weights, put_back, self.size)])

    def chances(self, value, meets=None):
        return reference.weighted_chances(self.sequences, value, meets)

    def set(self):
        names = self.random.sample(self.names, self.random.choice([1, 1, 1, 2]))
        return " | ".join(names), names.__contains__

    def of_a_row(self, circle, first=0):
        """A quantity of the draws in view, the first of which is at this place."""
        (text, one), (more, other) = self.set(), self.set()
        row = [self.set() for _ in range(self.random.randint(1, 3))]
        homes = self.listed[first:]

        def longest(seen):
            return [reference.streak(seen, name.__eq__, circle) for name in self.names]

        choices = [
            (f"streak({text})", lambda seen: reference.streak(seen, one, circle)),
            ("streak", lambda seen: max(longest(seen))),
            ("names(streak >= 2)", lambda seen: sum(n >= 2 for n in longest(seen))),
            (f"neighbours({text}, {more})", lambda s: reference.neighbours(s, one, other, circle)),
            (
                f"in_a_row({', '.join(text for text, _ in row)})",
                lambda seen: reference.in_a_row(seen, [test for _, test in row], circle),
            ),
        ]
        if self.has_homes:
            choices.append(("matches", lambda seen: sum(map(str.__eq__, seen, homes))))
        return self.random.choice(choices)

    def quantity(self):
        if self.random.random() < 0.8:
            text, value = self.of_a_row(self.circle)
            return f"(hand: {text})", value
        low = self.random.randint(1, self.size)
        high = self.random.randint(low, self.size)
        text, value = self.of_a_row(self.circle and high - low + 1 == self.size, low - 1)
        return f"(cards {low}..{high}: {text})", lambda order: value(order[low - 1 : high])

    def event(self, depth=1):
        random, roll = self.random, self.random.random()
        if depth and roll < 0.4:
            (text, one), (more, other) = self.event(depth - 1), self.event(depth - 1)
            joiner, how = random.choice([("and", all), ("or", any)])
            return f"({text}) {joiner} ({more})", lambda order: how([one(order), other(order)])
        if roll > 0.9:
            (text, value), n = self.of_a_row(circle=False), random.randint(1, 2)
            last = random.randint(1, self.size)
            return (
                f"until({text} >= {n}) <= {last}",
                lambda order: reference.wait(order, lambda seen: value(seen) >= n) <= last,
            )
        if roll > 0.82:
            text, test = self.set()
            return f"card 1: has({text})", lambda order: test(order[0])
        (text, value), sign = self.quantity(), random.choice(list(SIGNS))
        number = value(random.choice(list(self.sequences)))
        return f"{text} {sign} {number}", lambda order: SIGNS[sign](value(order), number)
