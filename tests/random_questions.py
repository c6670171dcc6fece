"""Random small decks and random questions, each as text and as a plain Python function."""

import operator
from dataclasses import dataclass, field

from generator.language.make_game import make_game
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
    costs: dict = field(default_factory=dict)  # a column of numbers, with some cells empty
    kinds: dict = field(default_factory=dict)  # a column of words, which are free tags
    names: dict = field(default_factory=dict)  # a set, a quantity and an event, with `let`

    @property
    def game(self):
        return make_game(**self.settings)

    def set(self, depth=1):
        pick = self.random.choice
        kinds = ["rank", "suit", "name", "tag", "span", "free"] if self.rules.ranks else ["name"]
        kind = pick(kinds + ["~", "&", "|"] * (depth > 0))
        if named := self._named("set"):
            return named
        if kind == "free":
            label = pick(list(self.kinds.values()))
            return pick([label, label + "s"]), lambda card: self.kinds[card] == label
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
        by = pick(["rank", "suit", "suit", "name"]) if rules.ranks else "name"
        kinds = ["count", "count", "size", "points", "differ"]
        kinds += ["run", "value"] if rules.ranks else []
        kind = pick(kinds + ["groups", "groups", "+", "-", "*"] * (depth > 0))
        if named := self._named("quantity"):
            return named
        if kind == "value":
            how = pick([sum, max, min])
            column, value = pick([("rank", reference.rank_value), ("cost", self.costs.get)])
            return f"{how.__name__}({column})", lambda hand: reference.valued(how, hand, value)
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
        if kind == "*":
            n = pick([-2, 0, 2, 3])
            return pick([f"{n} * ({a})", f"({a})*{n}"]), lambda hand: n * first(hand)
        if kind == "-":
            b = f"({b})" if depth > 1 else b
            return f"{a}{pick(['-', ' - '])}{b}", lambda hand: first(hand) - second(hand)
        return f"{a} + {b}", lambda hand: first(hand) + second(hand)

    def event(self, depth=2, named=True):
        pick, rules = self.random.choice, self.rules
        kinds = ["number", "number", "number", "compare", "in", "has", "each"]
        kinds += ["shape"] if rules.ranks else []
        named = named and bool(rules.ranks)
        if by_name := self._named("event"):
            return by_name
        kind = pick(
            kinds + ["and", "or", "not"] * (depth > 0) + ["hand", "contains", "best"] * named
        )
        sign, name = pick(list(SIGNS)), pick(reference.LADDER)
        if kind in ("number", "compare", "in"):
            (a, first), (b, second) = self.quantity(depth), self.quantity(depth - 1)
            n = pick([self.random.randint(0, 3), first(pick(self.hands))])
            return {
                "number": (f"{a} {sign} {n}", lambda hand: SIGNS[sign](first(hand), n)),
                "compare": (f"{a} {sign} {b}", lambda hand: SIGNS[sign](first(hand), second(hand))),
                "in": (f"{a} in {n}..{n + 1}", lambda hand: n <= first(hand) <= n + 1),
            }[kind]
        if kind == "has":
            (a, in_a), (b, in_b) = self.set(), self.set()
            return f"has({a}, {b})", lambda hand: any(map(in_a, hand)) and any(map(in_b, hand))
        if kind == "each":
            sets = self.random.choices([self.set() for _ in range(3)], k=pick([2, 2, 3]))
            texts, tests = zip(*sets, strict=True)
            return f"each({', '.join(texts)})", lambda hand: reference.a_card_for_each(hand, tests)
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

    def with_names(self):
        """Each may use those before it."""
        let = self.settings["let"] = {}
        for kind, name, draw in (
            ("set", "my kit", self.set),
            ("quantity", "score", lambda: self.quantity(0)),
            ("event", "well-made", lambda: self.event(0, named=False)),
        ):
            let[name], value = draw()
            self.names[kind] = name, value
        return self

    def _named(self, kind):
        return self.names.get(kind) if self.random.random() < 0.1 else None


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
    table = table_of(random, folder, deck, copies=random.randint(0, max(0, 12 - len(deck))))
    return _dealt(table, hand=random.choice([3, 4, 5, 5, 6]))


def random_typed_table(random):
    """A deck typed on the line, which has names and nothing else."""
    return _dealt(typed_table(random, random.randint(7, 11)), hand=random.randint(3, 5))


def table_of(random, folder, cards, copies):
    """These cards and some more copies in a file, with up to three of them wild. No hands yet."""
    tagged = set(random.sample(cards, 3))
    deck = [card._replace(tag="shiny") if card in tagged else card for card in cards]
    deck += random.choices(deck, k=copies)
    costs = {card: random.choice([None, -1, 0, 1, 2, 2, 5]) for card in deck} | {deck[0]: 3}
    kinds = {card: random.choice(["beast", "spell"]) for card in deck}
    rows = ([*card, "" if costs[card] is None else str(costs[card]), kinds[card]] for card in deck)
    path = folder / "deck.csv"
    path.write_text("name,rank,suit,tags,cost,kind\n" + "".join(",".join(r) + "\n" for r in rows))

    wild = random.sample(nameable(deck), random.choice([0, 0, 0, 0, 1, 1, 2, 3]))
    while sum(card in wild for card in deck) > 3:
        wild.pop()
    wild_names = {card.name for card in wild}
    ranks = tuple(rank for rank in reference.RANKS if any(card.rank == rank for card in deck))
    aces = random.choice(["high", "low", "both"])
    settings = {"deck": str(path), "aces": aces, "wild": ", ".join(sorted(wild_names))}
    rules = Rules(tuple(deck), ranks, aces, frozenset(c for c in deck if c.name in wild_names))
    return Table(random, rules, settings, [], costs, kinds)


def typed_table(random, cards):
    names = ["land", "spell", *random.choices(["land", "spell", "bolt", "dual"], k=cards - 2)]
    counts = {name: names.count(name) for name in names}
    line = ", ".join(f"{copies} {name}" for name, copies in counts.items())
    rules = Rules(tuple(map(Card, names)), ())
    return Table(random, rules, {"deck": random.choice([line, counts])}, [])


def nameable(deck):
    """The cards that their name alone picks out."""
    return [card for card in deck if all(card == c for c in deck if c.name == card.name)]


def _dealt(table, hand):
    random, deck = table.random, table.rules.deck
    known, dead = random.choice([(0, 0), (0, 0), (1, 0), (2, 1), (0, 1)])
    seen = random.sample(nameable(deck), known + dead)
    table.settings["hand"] = hand
    for name, cards in (("known", seen[:known]), ("dead", seen[known:])):
        table.settings[name] = ", ".join(card.name for card in cards)
    table.hands = reference.every_hand(deck, hand, seen[:known], seen[known:])
    return table.with_names()
