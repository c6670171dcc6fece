"""Random small decks and random questions, each as text and as a plain Python function."""

import operator
from dataclasses import dataclass

from generator.language.setup import make_game
from tests import reference
from tests.reference import Card, Rules

SIGNS = {
    "==": operator.eq, "!=": operator.ne, ">=": operator.ge, "<=": operator.le,
    ">": operator.gt, "<": operator.lt,
}  # fmt: skip


@dataclass
class Table:
    """A random game, and a source of questions about it."""

    random: object
    rules: Rules
    settings: dict
    hands: list

    @property
    def game(self):
        return make_game(**self.settings)

    def set(self, depth=1):
        pick = self.random.choice
        kind = pick(["rank", "suit", "name", "tag", "span"] + ["~", "&", "|"] * (depth > 0))
        if kind in ("rank", "suit", "name", "tag"):
            label = pick([getattr(card, kind) for card in self.rules.deck if getattr(card, kind)])
            text = f'"{label}"' if kind == "name" else label
            return text, lambda card: getattr(card, kind) == label
        if kind == "span":
            low, high = sorted(self.random.sample(range(len(self.rules.ranks)), 2))
            inside = self.rules.ranks[low : high + 1]
            return f"{inside[0]}..{inside[-1]}", lambda card: card.rank in inside
        (a, in_a), (b, in_b) = self.set(depth - 1), self.set(depth - 1)
        if kind == "~":
            return f"~({a})", lambda card: not in_a(card)
        join = operator.and_ if kind == "&" else operator.or_
        return f"({a} {kind} {b})", lambda card: join(in_a(card), in_b(card))

    def quantity(self, depth):
        pick, rules = self.random.choice, self.rules
        by = pick(["rank", "suit", "suit", "name"])
        kind = pick(
            ["count", "size", "run", "points", "differ"] + ["groups", "groups", "+"] * (depth > 0)
        )
        if kind == "count":
            text, inside = self.set()
            return f"count({text})", lambda hand: sum(map(inside, hand))
        if kind == "size":
            return "size", len
        if kind == "run":
            return "run", lambda hand: reference.longest_run(hand, rules)
        if kind == "points":
            worths = [(*self.set(), self.random.randint(-2, 4)) for _ in range(2)]
            text = ", ".join(f"{name}={worth}" for name, _, worth in worths)
            return f"points({text})", lambda hand: sum(w * sum(map(f, hand)) for _, f, w in worths)
        if kind == "differ":
            return f"{by}s", lambda hand: len(reference.shape(hand, by))
        if kind == "groups":
            text, holds = self.event(depth - 1, named=False)
            return f"{by}s({text})", lambda hand: sum(map(holds, reference.piles(hand, by, rules)))
        (a, first), (b, second) = self.quantity(depth - 1), self.quantity(depth - 1)
        return f"{a} + {b}", lambda hand: first(hand) + second(hand)

    def event(self, depth=2, named=True):
        pick, rules = self.random.choice, self.rules
        kinds = ["number", "number", "number", "compare", "in", "has", "shape"]
        kind = pick(
            kinds + ["and", "or", "not"] * (depth > 0) + ["hand", "contains", "best"] * named
        )
        sign, name = pick(list(SIGNS)), pick(reference.LADDER)
        if kind in ("number", "compare", "in"):
            (a, first), (b, second) = self.quantity(depth), self.quantity(depth - 1)
            n = self.random.randint(0, 3)
            return {
                "number": (f"{a} {sign} {n}", lambda hand: SIGNS[sign](first(hand), n)),
                "compare": (f"{a} {sign} {b}", lambda hand: SIGNS[sign](first(hand), second(hand))),
                "in": (f"{a} in {n}..{n + 1}", lambda hand: n <= first(hand) <= n + 1),
            }[kind]
        if kind == "has":
            (a, in_a), (b, in_b) = self.set(), self.set()
            return f"has({a}, {b})", lambda hand: any(map(in_a, hand)) and any(map(in_b, hand))
        if kind == "shape":
            word, by = pick([("shape", "rank"), ("suit_shape", "suit")])
            sizes = reference.shape(pick(self.hands), by)
            text = "-".join(map(str, [0, *sizes[::-1]]))
            return f"{word} == {text}", lambda hand: reference.shape(hand, by) == sizes
        if kind == "hand":
            return name, lambda hand: reference.best(hand, rules) == name
        if kind == "contains":
            return f"contains({name})", lambda hand: name in reference.contained(hand, rules)
        if kind == "best":
            height = reference.LADDER[::-1].index
            return (
                f"best {sign} {name}",
                lambda hand: SIGNS[sign](height(reference.best(hand, rules)), height(name)),
            )
        (a, first), (b, second) = self.event(depth - 1, named), self.event(depth - 1, named)
        return {
            "and": (f"({a} and {b})", lambda hand: first(hand) and second(hand)),
            "or": (f"({a} or {b})", lambda hand: first(hand) or second(hand)),
            "not": (f"not ({a})", lambda hand: not first(hand)),
        }[kind]


def random_table(random, folder):
    """Up to a dozen cards, with copies, tags, holes in the grid, shared names and wild cards."""
    ranks = random.choice(
        [["2", "3", "4"], ["10", "J", "Q", "K", "A"], ["2", "3", "4", "5", "K", "A"]]
    )
    suits = ["sun", "moon", "star"][: 3 if len(ranks) == 3 else 2]
    deck = [Card(f"{suit}_{rank}", rank, suit) for rank in ranks for suit in suits]
    if random.random() < 0.4:
        deck.pop(random.randrange(len(deck)))
    if random.random() < 0.25:
        for place in random.sample(range(len(deck)), 3):
            deck[place] = deck[place]._replace(name="twin")
    deck += [Card("fool")] * random.choice([0, 0, 1, 2])
    tagged = set(random.sample(deck, 3))
    deck = [card._replace(tag="shiny") if card in tagged else card for card in deck]
    deck += random.choices(deck, k=random.randint(0, max(0, 12 - len(deck))))
    path = folder / "deck.csv"
    path.write_text("name,rank,suit,tags\n" + "".join(",".join(card) + "\n" for card in deck))

    plain = [card for card in deck if card.name != "twin"]
    wild = [
        card for card in random.sample(plain, random.choice([0, 0, 1])) if deck.count(card) <= 2
    ]
    known, dead = random.choice([(0, 0), (0, 0), (1, 0), (2, 1), (0, 1)])
    seen = random.sample(plain, known + dead)
    hand, aces = random.choice([3, 4, 5, 5, 6]), random.choice(["high", "low", "both"])
    settings = {"deck": str(path), "hand": hand, "aces": aces}
    for name, cards in (("wild", wild), ("known", seen[:known]), ("dead", seen[known:])):
        settings[name] = ", ".join(card.name for card in cards)
    rules = Rules(tuple(deck), tuple(ranks), aces, frozenset(wild))
    return Table(
        random, rules, settings, reference.every_hand(deck, hand, seen[:known], seen[known:])
    )
