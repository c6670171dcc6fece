"""Random small games with weights, and questions about them, as text and as plain functions.

`random_draws(random, folder)` gives `.settings`, `.game`, `.event()`, `.subject()` and
`.chances(value, meets)`, which is the truth.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from tests import reference
from tests.random_deals import RandomDeal, _seats
from tests.random_questions import SIGNS, Table, table_of
from tests.reference import Card, Rules

SORTS = ["dice", "shares", "tree", "big urn", "several decks", "cards put back", "poker put back"]
DEPTH = 4  # places that a label may name


class DrawTable(Table):
    """Adds parity, and the terms that are about the numbers on dice."""

    def set(self, depth=1):
        tags = sorted({tag for card in self.rules.deck for tag in card.tag.split()})
        if not self.rules.ranks and tags and self.random.random() < 0.7:
            tag = self.random.choice(tags)
            return tag, lambda card: tag in card.tag.split()
        return super().set(depth)

    def quantity(self, depth):
        if self.costs and self.random.random() < 0.15:
            column = "cost" if self.rules.ranks else "rank"
            values = self.costs.get
            return f"product({column})", lambda h: prod(v for v in map(values, h) if v is not None)
        if self.costs and not self.rules.ranks and self.random.random() < 0.5:
            how, values = self.random.choice([sum, sum, max, min]), self.costs.get
            return f"{how.__name__}(rank)", lambda hand: reference.valued(how, hand, values)
        return super().quantity(depth)

    def event(self, depth=2, named=True):
        if self.random.random() < 0.1:
            (text, value), odd = self.quantity(0), self.random.randint(0, 1)
            return f"{text} is {['even', 'odd'][odd]}", lambda hand: value(hand) % 2 == odd
        return super().event(depth, named)


@dataclass
class RandomDraws(RandomDeal):
    sequences: dict  # the chance of each; `shuffles` lists them
    short_waits: bool  # a wait has no last draw, so it is compared only with a small number

    def chances(self, value, meets=None):
        return reference.weighted_chances(self.sequences, value, meets)

    def _event(self, depth, scope):
        random = self.table.random
        if self.short_waits and not scope.in_hands and random.random() < 0.3:
            (text, wait), sign = self._wait(scope), random.choice(list(SIGNS))
            n = random.randint(1, len(self.shuffles[0]))
            return f"{text} {sign} {n}", lambda sight: SIGNS[sign](wait(sight), n)
        return super()._event(depth, scope)

    def _wait(self, scope):
        while "product" in (found := super()._wait(scope))[0]:  # which could grow without limit
            pass
        return found


def random_draws(random, folder, sort=None, waits=None):
    sort = sort or random.choice(SORTS)
    waits = random.random() < 0.3 if waits is None else waits
    if sort == "several decks":
        table, seats, urns = _several_decks(random)
    else:
        table, weights = _one_deck(random, folder, sort)
        seats = _seats(random, table.settings, DEPTH)
        if sort == "poker put back":
            seats, waits = {"hand": tuple(range(5))}, False
            table.settings.update(hand=5, hands="")
        urns = [(weights, sort != "big urn", max(DEPTH, *map(len, seats.values())))]
    sequences = reference.every_sequence(urns)
    listed = list(sequences)
    table.hands = [order[: random.randint(1, 4)] for order in random.choices(listed, k=20)]
    return RandomDraws(table, seats, listed, False, sequences, waits and sort != "several decks")


def _one_deck(random, folder, sort):
    if sort.endswith("put back"):
        ranks = ["10", "J", "Q", "K", "A"] if sort.startswith("poker") else ["2", "3", "A"]
        cards = [Card(f"sun_{rank}", rank, "sun") for rank in ranks]
        cards += [
            Card(f"moon_{rank}", rank, "moon") for rank in random.sample(ranks, 7 - len(ranks) >> 1)
        ]
        plain = table_of(random, folder, cards, copies=random.randint(0, 3))
        plain.settings["replace"] = True
        return DrawTable(**vars(plain)), Counter(plain.rules.deck)
    text, weights = {"dice": _die, "shares": _shares, "tree": _tree, "big urn": _big_urn}[sort](
        random
    )
    numbers = {card: int(card.name) for card in weights if sort == "dice"}
    return DrawTable(random, Rules(tuple(weights), ()), {"deck": text}, [], numbers), weights


def _several_decks(random):
    kinds = [_die(random), _urn(random, ["red", "blue"]), _urn(random, ["red", "green", "blue"])]
    urns, seats, texts, first = [], {}, [], 0
    for name, (text, weights) in zip(
        "abc", random.sample(kinds, random.choice([2, 3])), strict=False
    ):
        size = random.randint(1, 2 if first < 3 else 1)
        texts.append(f"{name} = {size} from {text}")
        seats[name], first = tuple(range(first, first + size)), first + size
        urns.append((weights, text.startswith("d"), size))
    deck = tuple(dict.fromkeys(card for weights, _, _ in urns for card in weights))
    numbers = {card: int(card.name) for card in deck if card.name.isdigit()}
    return DrawTable(random, Rules(deck, ()), {"draw": texts}, [], numbers), seats, urns


def _die(random):
    sides = random.choice([2, 3, 4, 6])
    return f"d{sides}", {Card(str(n + 1)): 1 for n in range(sides)}


def _urn(random, names, sizes=(1, 2, 3)):
    weights = {Card(name): random.choice(sizes) for name in names}
    return ", ".join(f"{n} {card.name}" for card, n in weights.items()), weights


def _big_urn(random):
    text, weights = _urn(random, ["red", "green", "blue"], (1, 2, 700, 10**8))
    return f"{text}, 2000 white", weights | {Card("white"): 2000}


def _shares(random, names=("win", "lose", "tie")):
    typed = random.choices(
        ["10%", "0.25", "1/7", "0.475%", "1/3", "1/99999999977"], k=len(names) - 1
    )
    chances = [Fraction(t.removesuffix("%")) / (100 if "%" in t else 1) for t in typed]
    weights = dict(zip(map(Card, names), [*chances, 1 - sum(chances)], strict=True))
    return ", ".join(map(" ".join, zip([*typed, "rest"], names, strict=True))), weights


def _tree(random):
    text, first = _shares(random, ("ill", "well"))
    branches, weights = [], {}
    for branch, (card, chance) in zip(text.split(", "), first.items(), strict=True):
        below, second = _shares(random, ("positive", "negative"))
        branches.append(f"{branch} ({below})")
        for leaf, share in second.items():
            weights[Card(f"{card.name} & {leaf.name}", tag=f"{card.name} {leaf.name}")] = (
                chance * share
            )
    return ", ".join(branches), weights
