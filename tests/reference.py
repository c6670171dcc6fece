"""The slow, obvious truth. It shares no code with the generator."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import inf
from typing import NamedTuple

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
LADDER = [
    "five_of_a_kind", "straight_flush", "four_of_a_kind", "full_house", "flush", "straight",
    "three_of_a_kind", "two_pair", "one_pair", "high_card",
]  # fmt: skip


class Card(NamedTuple):
    name: str
    rank: str = ""
    suit: str = ""
    tag: str = ""


class Rules(NamedTuple):
    deck: tuple
    ranks: tuple  # rising
    aces: str = "both"
    wild: frozenset = frozenset()


STANDARD = Rules(
    tuple(Card(rank + suit[0].upper(), rank, suit) for suit in SUITS for rank in RANKS),
    tuple(RANKS),
)


def longest_run(hand, rules):
    high = list(rules.ranks)
    low = ["A", *high[:-1]] if "A" in high else high
    held = {card.rank for card in hand}
    longest = 0
    for order in {"high": [high], "low": [low], "both": [high, low]}[rules.aces]:
        length = 0
        for rank in order:
            length = length + 1 if rank in held else 0
            longest = max(longest, length)
    return longest


def shape(hand, by):
    sizes = Counter(getattr(card, by) for card in hand if getattr(card, by))
    return sorted(sizes.values(), reverse=True)


def piles(hand, by, rules):
    """The hand's cards of each rank, suit or name that the deck has."""
    labels = {getattr(card, by) for card in rules.deck} - {""}
    return [tuple(card for card in hand if getattr(card, by) == label) for label in labels]


def poker_hands(hand, rules):
    """Every named hand in these cards, taken as printed."""
    most, second = [*shape(hand, "rank"), 0, 0][:2]
    suits = piles(hand, "suit", rules)
    holds = {
        "five_of_a_kind": most >= 5,
        "straight_flush": any(longest_run(suit, rules) >= 5 for suit in suits),
        "four_of_a_kind": most >= 4,
        "full_house": most >= 3 and second >= 2,
        "flush": any(len(suit) >= 5 for suit in suits),
        "straight": longest_run(hand, rules) >= 5,
        "three_of_a_kind": most >= 3,
        "two_pair": second >= 2,
        "one_pair": most >= 2,
        "high_card": True,
    }
    return {name for name in holds if holds[name]}


def readings(hand, rules):
    """The hand with each wild card replaced by each card of the deck."""
    natural = tuple(card for card in hand if card not in rules.wild)
    stand_ins = combinations_with_replacement(set(rules.deck), len(hand) - len(natural))
    return [natural + cards for cards in stand_ins]


def contained(hand, rules):
    alike = [min(rules.wild) if card in rules.wild else card for card in hand]
    return _contained(tuple(sorted(alike)), rules)


@cache
def _contained(hand, rules):
    return set().union(*(poker_hands(reading, rules) for reading in readings(hand, rules)))


def best(hand, rules):
    return min(contained(hand, rules), key=LADDER.index)


def every_hand(deck, size, known=(), dead=()):
    stock = list(deck)
    for card in (*known, *dead):
        stock.remove(card)
    return [(*known, *drawn) for drawn in combinations(stock, size - len(known))]


def a_card_for_each(hand, tests):
    """Tries every way to give each test a card of its own."""
    return any(
        all(test(card) for test, card in zip(tests, cards, strict=True))
        for cards in permutations(hand, len(tests))
    )


def rank_value(card):
    return RANKS.index(card.rank) + 2 if card.rank else None


def valued(how, hand, value):
    """The sum, max or min of the cards that have a value, or 0 if none has."""
    return how([value(card) for card in hand if value(card) is not None] or [0])


def every_shuffle(deck, known=None, dead=()):
    """Each order of the deck, all equally likely. `known` gives the cards at some places."""
    known, stock = known or {}, list(deck)
    for card in (*known.values(), *dead):
        stock.remove(card)
    shuffles = []
    for order in sorted(set(permutations(stock))):
        cards = list(order)
        for place in sorted(known):
            cards.insert(place, known[place])
        shuffles.append(tuple(cards))
    return shuffles


def every_sequence(urns):
    """Each sequence of draws, with its chance. `urns` has (weights, put back, number of draws)."""
    sequences = {(): Fraction(1)}
    for weights, put_back, draws in urns:
        for drawn in range(draws):
            longer = {}
            for start, chance in sequences.items():
                taken = Counter(() if put_back else start[len(start) - drawn :])
                left = Counter(weights) - taken
                longer |= {(*start, card): chance * n / left.total() for card, n in left.items()}
            sequences = longer
    return sequences


def weighted_chances(sequences, value, meets=None):
    """Of each value, over sequences that have chances. Empty if nothing meets the condition."""
    found = Counter()
    for sequence, chance in sequences.items():
        if not meets or meets(sequence):
            found[value(sequence)] += chance
    return {result: chance / found.total() for result, chance in found.items()}


def die(faces, again=(), explosions=0):
    """Each value's chance. An exploding die stops after so many explosions."""
    found = Counter()
    for face in faces:
        if face in again:
            after = die(faces)
        elif explosions and face == max(faces):
            after = {face + more: p for more, p in die(faces, (), explosions - 1).items()}
        else:
            after = {face: 1}
        found.update({value: Fraction(p) / len(faces) for value, p in after.items()})
    return found


def roll(one_die, dice, kept=slice(None)):
    """The chance of each total of the dice that are kept, when they are sorted."""
    totals = Counter()
    for faces, chance in every_sequence([(one_die, True, dice)]).items():
        totals[sum(sorted(faces)[kept])] += chance
    return totals


def in_a_row(order, tests, circle=False):
    if len(tests) > len(order):
        return 0
    starts = range(len(order) if circle else len(order) - len(tests) + 1)
    return sum(all(t(order[(n + k) % len(order)]) for k, t in enumerate(tests)) for n in starts)


def streak(order, test, circle=False):
    return max(n for n in range(len(order) + 1) if not n or in_a_row(order, [test] * n, circle))


def neighbours(order, one, other, circle=False):
    size = len(order)
    pairs = {frozenset((n, (n + 1) % size)) for n in range(size if circle else size - 1)}
    things = ([order[n] for n in pair] for pair in pairs if len(pair) == 2)
    return sum((one(a) and other(b)) or (one(b) and other(a)) for a, b in things)


def wait(order, holds):
    return next((n for n in range(1, len(order) + 1) if holds(order[:n])), inf)


def chances(outcomes, value, meets=None, keep=None, tries=None):
    """Of each value, over equally likely hands or shuffles. Empty if nothing meets the condition.

    One that fails `keep` is dealt again, but the last of the `tries` is always kept.
    """
    kept = [not keep or bool(keep(outcome)) for outcome in outcomes]
    weights = [Fraction(is_kept) for is_kept in kept]
    if tries:
        weights, still_dealing = [Fraction(0)] * len(outcomes), Fraction(1)
        for attempt in range(1, tries + 1):
            share = still_dealing / len(outcomes)
            for number, is_kept in enumerate(kept):
                if is_kept or attempt == tries:
                    weights[number] += share
            still_dealing = share * kept.count(False)
    found = Counter()
    for outcome, weight in zip(outcomes, weights, strict=True):
        if weight and (not meets or meets(outcome)):
            found[value(outcome)] += weight
    return {result: weight / found.total() for result, weight in found.items()}


# Who wins. Here a card is two letters, such as "As", and a strength is a tuple: the type's place,
# then the ranks in the order that they break ties.
LETTERS = "23456789TJQKA"
LETTERED_DECK = [rank + suit for suit in "cdhs" for rank in LETTERS]
TYPES = LADDER[::-1]
SHAPES = {
    (5,): "five_of_a_kind",
    (4, 1): "four_of_a_kind",
    (3, 2): "full_house",
    (3, 1, 1): "three_of_a_kind",
    (2, 2, 1): "two_pair",
    (2, 1, 1, 1): "one_pair",
    (1, 1, 1, 1, 1): "high_card",
}


@cache
def _strength(ranks, flush):
    counts = Counter(map(LETTERS.index, ranks))
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    name = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    if name == "high_card":
        straight = order[0] - order[4] == 4
        if straight:
            name = "straight_flush" if flush else "straight"
        elif flush:
            name = "flush"
    return (TYPES.index(name), *order)


def strength(five):
    return _strength("".join(sorted(rank for rank, _ in five)), len({s for _, s in five}) == 1)


def best_strength(hole, board=()):
    if len(hole) == 4:
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    else:
        fives = combinations([*hole, *board], 5)
    return max(map(strength, fives))


def winners(holes, board):
    strengths = [best_strength(hole, board) for hole in holes]
    return [seat for seat, own in enumerate(strengths) if own == max(strengths)], max(strengths)


def showdown_deals(ranges, board, dead, draws):
    """Each range is a list of holdings."""
    for holes in product(*ranges):
        out = [*board, *dead, *(card for hole in holes for card in hole)]
        if len(set(out)) == len(out):
            for more in combinations([card for card in LETTERED_DECK if card not in out], draws):
                yield holes, [*board, *more]


def showdown(ranges, board, dead=(), draws=None):
    """The number of deals, and for each player the wins by type, the ties and the pots won."""
    total, players = 0, [{"wins": Counter(), "ties": 0, "pots": Fraction()} for _ in ranges]
    for holes, whole in showdown_deals(
        ranges, board, dead, 5 - len(board) if draws is None else draws
    ):
        total += 1
        seats, top = winners(holes, whole)
        for seat in seats:
            players[seat]["pots"] += Fraction(1, len(seats))
            if len(seats) == 1:
                players[seat]["wins"][TYPES[top[0]]] += 1
            else:
                players[seat]["ties"] += 1
    return total, players
