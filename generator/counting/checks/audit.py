"""The plain judge's checks on what the methods share: the circuit, and the wild cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, repeat
from random import Random

from generator.cards.deck import members, set_of
from generator.counting.checks.borderline import Borderline
from generator.counting.checks.substitution import Substitution
from generator.counting.simulated.sample import Sampled
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
from generator.events.question import Key, NamedHand, Outcome
from generator.events.tree import (
    Groups,
    Node,
    Ordered,
    Points,
    Run,
    Until,
    is_about_a_deal,
    nodes_in,
    places,
)

_READINGS, _LONGEST_READING = 1_500_000, 30_000_000  # of a card by a node: in all, and for one
_LARGE_HAND = 13
_REPEATING = 80  # hands


def rejudge(game: Game, key: Key, given: Node, sample: Sequence[Sampled], hurry: int = 1) -> int:
    """Return how many of the sample the plain judge had time for, and found as the arrays did."""
    size = None if game.several or is_about_a_deal((*key, given)) else game.hand
    meets, *values = map(Judge(game).of, (given, *key))
    nodes = list(nodes_in((*key, given)))
    readers = sum(isinstance(node, Points | Groups | Run) for node in nodes)
    readers += sum(8 * len(node.sets[:8]) for node in nodes if isinstance(node, Ordered))
    waits = any(isinstance(node, Until) for node in nodes)  # which read every top of the deck
    lengths = (len(cards) ** 2 // 8 if waits else len(cards) for cards, _ in sample)
    costs = accumulate(readers * (length + 16) for length in lengths)
    allowed = chain([_LONGEST_READING], repeat(_READINGS // max(hurry, 1)))
    sample = [one for one, cost, most in zip(sample, costs, allowed, strict=False) if cost <= most]
    for cards, outcome in sample:
        if fault := misdealt(game, cards, size):
            raise Disagreement(f"The simulation dealt {_named(game, cards)}, which {fault}.")
        judged = tuple(value(cards) for value in values) if meets(cards) else None
        if judged != outcome:
            raise Disagreement(
                f"For {_named(game, cards)}, the simulation found {_verdict(outcome)}, "
                f"but the plain judge finds {_verdict(judged)}."
            )
    return len(sample)


def check_wild_cards(rewrites: Iterable[NamedHand]) -> int:
    """Judges hands near each named hand by substitution, against its rewriting. Returns how many.

    The hands do not depend on the run's seed, so a question that passes once always does.
    """
    judged = 0
    for named in rewrites:
        # Most large hands make it. And an `until`, whose hand is the deck, looks at small ones too.
        hand, smaller = named.game.hand, (5, 7) if named.game.hand > _LARGE_HAND else ()
        for size in (*smaller, min(hand, _LARGE_HAND) if named.game.deck.weights else hand):
            game = replace(named.game, hand=size, own_ladder=(), known=0)
            judged += _check_rewriting(named._replace(game=game))
    return judged


@lru_cache(maxsize=256)
def _check_rewriting(named: NamedHand) -> int:
    """A hand known to be made must be counted, and a hand that is counted must be shown made."""
    game, substitution = named.game, Substitution(named.definition, named.game)
    counts = Judge(game).of(named.rewritten)
    sample = dict.fromkeys(
        with_repeats(game) if game.deck.weights else Borderline(named, substitution).hands()
    )
    for hand, guess in sample:
        made, counted = substitution.makes(hand, guess), counts(hand)
        if made and not counted:
            fault = f"is not counted, but makes it with the wild cards as {_named(game, guess)}"
        elif counted and not made and substitution.cannot_make(hand, guess, hint=counts):
            fault = "is counted, but no choice for its wild cards makes it"
        else:
            continue
        raise Disagreement(f"{named.title}: the hand {_named(game, hand)} {fault}.")
    return len(sample)


def with_repeats(game: Game) -> Iterator[tuple[Cards, Cards]]:
    """Yields hands from a few neighbouring kinds, with wild cards, and what those replaced."""
    random, wilds = Random(0), members(game.wild)
    naturals = members(game.deck.cards & ~game.wild) or wilds
    for _ in range(_REPEATING):
        start, step = random.randrange(len(naturals)), random.choice([1, len(game.deck.ranks) or 1])
        width = random.choice([2, 3, game.hand, len(naturals)])
        pool = [naturals[(start + n * step) % len(naturals)] for n in range(width)]
        whole = pool if width == game.hand else random.choices(pool, k=game.hand)
        number = random.randint(0, min(game.most_of(game.wild), 2))
        yield (*whole[number:], *random.choices(wilds, k=number)), tuple(whole[:number])


def misdealt(game: Game, cards: Sequence[int], size: int | None) -> str:
    """Return what is wrong with these cards at the first places, if anything is."""
    if size not in (None, len(cards)):
        return f"is {len(cards):,} cards, not {size:,}"
    if game.stages:
        return _misplayed(game, tuple(cards))
    held, endless = Counter(cards), sum(s.cards for s in game.sources if s.put_back)
    if any(held[kind] > game.deck.weight(kind) for kind in held if not endless >> kind & 1):
        return "has more of a kind than there are"
    if game.dead and set_of(held) & game.dead:
        return "has a dead card"
    settled = members(places(1, len(cards))) if game.own_sources else game.known_at
    if any(not game.source_at(n).cards >> cards[n] & 1 for n in settled if n < len(cards)):
        return "has a card in a place that cannot hold it"
    return ""


def _misplayed(game: Game, cards: Cards) -> str:
    from generator.events.stages import held_at, urn_after

    plain = Judge(game)
    for seat, stage in zip(game.seats, game.stages, strict=True):
        option, size, weights = urn_after(cards, stage, plain)
        held = Counter(held_at(stage.places, cards))
        taken = Counter(set(held)) if option.put_back else held
        if held.total() != size or not taken <= Counter(weights):
            return f'has a "{seat.name}" that the earlier draws do not allow'
    return ""


def _named(game: Game, cards: Iterable[int]) -> str:
    return ", ".join(game.deck.labels[card] for card in cards if card >= 0) or "no cards"


def _verdict(outcome: Outcome | None) -> str:
    if outcome is None:
        return "that the condition fails"
    return f"the outcome {', '.join(map(str, outcome))}"
