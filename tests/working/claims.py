"""Counting each step's own event the slow way, with none of the generator's judges or counters."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, groupby

from generator.events import tree
from generator.working.recipe import Recalled, parts_of, value

MOST_OUTCOMES = 20_000


class TooMany(Exception):
    pass


def bits(mask, size):
    return [n for n in range(size) if mask >> n & 1]


def worth(node, cards, game):
    """The node's value for some cards. For a label or a wait, they are the draws by place."""
    match node:
        case tree.Number(number):
            return number
        case tree.Points(worths):
            return sum(each for card in cards for some, each in worths if some >> card & 1)
        case tree.Run(length, some, gaps):
            ranks = game.deck.groups["rank"]
            held = {r for r in range(len(ranks)) for c in cards if (ranks[r] & some) >> c & 1}
            return int(any(len(set(run) - held) <= gaps for run in game.runs(length)))
        case tree.Ordered(sets, circle):
            return in_order(type(node).__name__, sets, circle, list(cards))
        case tree.Best(number, points):
            return sum(sorted(worth(points, [card], game) for card in cards)[::-1][:number])
        case tree.Groups(by, event):
            piles = ([c for c in cards if group >> c & 1] for group in game.deck.groups[by])
            return sum(worth(event, pile, game) for pile in piles)
        case tree.Among(some, event):
            return worth(event, [card for card in cards if some >> card & 1], game)
        case tree.At(places, event):
            return worth(event, [cards[n] for n in bits(places, len(cards)) if cards[n] >= 0], game)
        case tree.Until(event):
            ends = (n for n in range(1, len(cards) + 1) if worth(event, cards[:n], game))
            return next(ends, game.never)
    return node.apply([worth(child, cards, game) for child in node.children])


def in_order(kind, sets, circle, cards):
    def appears(row):
        laid = cards + cards[: len(row) - 1] * (circle and len(row) <= len(cards))
        starts = range(len(laid) - len(row) + 1)
        return sum(all(s >> laid[n + k] & 1 for k, s in enumerate(row)) for n in starts)

    if kind == "Matches":
        return sum(home >> card & 1 for home, card in zip(sets, cards, strict=False))
    if kind == "InARow":
        return appears(sets)
    return max(n for s in sets for n in range(len(cards) + 1) if not n or appears([s] * n))


@cache
def outcomes(game, views):
    """Each way to fill the places, with its weight. Places that are seen alike get a set."""
    found = [((), (), 1)]
    depth = max(view.bit_length() for view in views)
    seen_by = [tuple(view >> n & 1 for view in views) for n in range(depth)]
    for (seen, source), run in groupby(range(depth), lambda n: (seen_by[n], game.source_at(n))):
        size, kinds = len(list(run)), bits(source.cards, len(game.deck))
        if not any(seen):
            found = [((*cards, *[0] * size), gone, weight) for cards, gone, weight in found]
        elif not game.weighted:
            found = few(
                (cards + more, gone + more, 1)
                for cards, gone, _ in found
                for more in combinations(set(kinds) - set(gone), size)
            )
        for _ in range(size if any(seen) and game.weighted else 0):
            found = few(
                ((*cards, kind), (*gone, kind), weight * left)
                for cards, gone, weight in found
                for kind in kinds
                if (left := game.deck.weight(kind) - (not source.put_back) * gone.count(kind))
            )
    return found


@cache
def plays(game):
    """Each way for a game of stages to go, with its chance."""
    found = [((), (), Fraction(1))]
    for stage in game.stages:
        for turn in range(stage.places.bit_count()):
            found = few(
                ((*cards, kind), (), chance * share)
                for cards, _, chance in found
                for kind, share in next_draws(stage, turn, cards, game)
            )
    return found


def next_draws(stage, turn, cards, game):
    if turn >= worth(stage.size, cards, game):
        return [(-1, 1)]
    option = next(option for option in stage.options if worth(option.when, cards, game))
    urn = Counter(dict(enumerate(option.deck.weights, option.first)))
    for where, shift in option.added:
        urn.update(cards[n] + shift for n in bits(where, len(cards)) if cards[n] >= 0)
    urn -= Counter(() if option.put_back else cards[len(cards) - turn :])
    return [(kind, Fraction(copies, urn.total())) for kind, copies in urn.items()]


def few(many):
    kept = [one for one, _ in zip(many, range(MOST_OUTCOMES + 1), strict=False)]
    if kept[MOST_OUTCOMES:]:
        raise TooMany
    return kept


def truth_of(claim):
    game, hand = claim.game, tree.places(1, claim.game.hand)
    event, given = (
        node
        if tree.is_about_a_deal([node]) or node in (tree.ALWAYS, tree.NEVER)
        else tree.At(hand, node)
        for node in (claim.event, claim.given)
    )
    nodes = list(tree.nodes_in([event, given]))
    views = {node.places for node in nodes if isinstance(node, tree.At)} or {1}
    if any(isinstance(node, tree.Until) for node in nodes):
        if game.depth > 8:
            raise TooMany
        views |= {1 << place for place in range(game.depth)}
    for label in (n for n in nodes if isinstance(n, tree.At) and tree.is_about_order([n])):
        views |= {1 << place for place in bits(label.places, game.depth)}
    ways = plays(game) if game.stages else outcomes(game, tuple(sorted(views)))
    every = [(c, n) for c, _, n in ways if worth(given, c, game)]
    hits = sum(weight for cards, weight in every if worth(event, cards, game))
    return Fraction(hits, sum(weight for _, weight in every)) * claim.outcomes


def claims_in(recipe):
    if recipe.claim:
        yield recipe
    for part in (recipe.part,) if isinstance(recipe, Recalled) else parts_of(recipe):
        yield from claims_in(part)


def check_claims(solution):
    """Returns how many steps were counted. Those with too many outcomes are passed over."""
    checked = 0
    for working in dict.fromkeys([*solution.workings, *solution.counts]):
        for step in claims_in(working.recipe):
            try:
                assert value(step) == truth_of(step.claim), (step.saying, step.claim[1:])
                checked += 1
            except TooMany:
                pass
    return checked
