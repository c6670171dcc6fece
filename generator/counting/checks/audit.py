"""The plain judge's checks on what the methods share: the circuit, and the wild cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from generator.cards.deck import members, set_of
from generator.counting.checks.borderline import Borderline
from generator.counting.checks.substitution import Substitution
from generator.counting.simulated.sample import Sampled
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
from generator.events.question import Key, NamedHand, Outcome
from generator.events.tree import Node, is_about_a_deal

_LARGE_HAND = 13
_REPEATING = 80  # hands


def rejudge(game: Game, key: Key, given: Node, sample: Sequence[Sampled]) -> int:
    """Judges each simulated hand or deal again, without the circuit. Returns how many."""
    whole_deck = is_about_a_deal((*key, given))
    meets, *values = map(Judge(game).of, (given, *key))
    for cards, outcome in sample:
        if fault := (misdrawn(game, cards) if game.weighted else _misdeal(game, cards, whole_deck)):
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
        smaller = (5, 7) if named.game.hand > _LARGE_HAND else ()
        for size in (
            *smaller,
            min(named.game.hand, _LARGE_HAND) if named.game.weighted else named.game.hand,
        ):
            game = replace(named.game, hand=size, own_ladder=(), known=0)
            judged += _check_rewriting(named._replace(game=game))
    return judged


@lru_cache(maxsize=256)
def _check_rewriting(named: NamedHand) -> int:
    """A hand known to be made must be counted, and a hand that is counted must be shown made."""
    game, substitution = named.game, Substitution(named.definition, named.game)
    counts = Judge(game).of(named.rewritten)
    sample = dict.fromkeys(
        with_repeats(game) if game.weighted else Borderline(named, substitution).hands()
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


def misdrawn(game: Game, kinds: Sequence[int]) -> str:
    """Return what is wrong with some weighted draws, if anything is."""
    for source in game.sources:
        places = members(source.places) if game.sources[1:] else range(len(kinds))
        for kind, times in Counter(kinds[n] for n in places if n < len(kinds)).items():
            if not source.cards >> kind & 1:
                return "has a kind in a place that does not draw it"
            if game.deck.weights[kind] < (1 if source.put_back else times):
                return "has more of a kind than there are"
    return ""


def _misdeal(game: Game, cards: Sequence[int], whole_deck: bool) -> str:
    held, size = set_of(cards), game.depth if whole_deck else game.hand
    if len(cards) != size:
        return f"is {len(cards):,} cards, not {size:,}"
    if held.bit_count() < size:
        return "has a card twice"
    if held & game.dead:
        return "has a dead card"
    if game.known & ~held:
        return "lacks a known card"
    if whole_deck and any(cards[place] != card for place, card in game.known_at.items()):
        return "has a known card out of its place"
    return ""


def _named(game: Game, cards: Iterable[int]) -> str:
    return ", ".join(game.deck.labels[card] for card in cards) or "no cards"


def _verdict(outcome: Outcome | None) -> str:
    if outcome is None:
        return "that the condition fails"
    return f"the outcome {', '.join(map(str, outcome))}"
