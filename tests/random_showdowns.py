"""Small random showdowns, each with the holdings that the reference counts."""

from fractions import Fraction
from itertools import combinations
from random import Random

from tests import reference


def random_showdown(seed, size):
    """Few cards are live, of few suits or few ranks, so that flushes, ties and clashes abound."""
    random = Random(seed)
    players, shown = random.randint(2, 4 if size == 2 else 3), random.randint(0, 5)
    favoured = random.choice(["hs", "h", "A2345", "TJQKA", "789c"])
    deck = sorted(
        reference.LETTERED_DECK, key=lambda c: random.random() - 0.7 * any(map(favoured.count, c))
    )
    cut = players * size + 5 + random.randint(1, 3 if shown < 3 else 6)
    live, dead = random.sample(deck[:cut], cut), deck[cut:]
    board, pool = live[:shown], live[shown:]
    texts, ranges = [], []
    for seat in range(players):
        own = tuple(pool[seat * size : (seat + 1) * size])
        style = random.choice(["cards", "range"] if size == 2 else ["cards"])
        if seat == players - 1 and shown > 3 and random.random() < 0.5:
            texts.append("random")
            ranges.append(list(combinations(pool, size)))
            continue
        others = [tuple(random.sample(live, 2)) for _ in range(2)] if style == "range" else []
        hands = list({frozenset(hand): hand for hand in [own, *others]}.values())
        texts.append(",".join(map("".join, [own, *others])))
        ranges.append(hands)
    return texts, ranges, board, dead


def weighted(texts, ranges, seed):
    """The same players with a weight on each hand of a range, and those weights by hand."""
    random, places = Random(seed), [1, 2, 6, 17][seed % 4]
    written, weights = [], []
    for text, hands in zip(texts, ranges, strict=True):
        own = {h: f"0.{random.randrange(1, 10**places):0{places}}" for h in hands if "," in text}
        written.append(",".join(f"{''.join(h)}:{weight}" for h, weight in own.items()) or text)
        weights.append({hand: Fraction(weight) for hand, weight in own.items()})
    return written, weights
