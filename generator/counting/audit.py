"""The plain judge's checks on what the methods share: the circuit, and the wild cards."""

from collections.abc import Iterable, Sequence

from generator.cards.deck import set_of
from generator.counting.arrays.simulated import Sampled
from generator.errors import Disagreement
from generator.events.game import Game
from generator.events.judge import judge
from generator.events.question import Key, Outcome
from generator.events.tree import Node, is_about_a_deal


def rejudge(game: Game, key: Key, given: Node, sample: Sequence[Sampled]) -> int:
    """Judges each simulated hand or deal again, without the circuit. Returns how many."""
    whole_deck = is_about_a_deal((*key, given))
    for cards, outcome in sample:
        if fault := _misdeal(game, cards, whole_deck):
            raise Disagreement(f"The simulation dealt {_named(game, cards)}, which {fault}.")
        met = judge(given, game, cards)
        judged = tuple(judge(node, game, cards) for node in key) if met else None
        if judged != outcome:
            raise Disagreement(
                f"For {_named(game, cards)}, the simulation found {_verdict(outcome)}, "
                f"but the plain judge finds {_verdict(judged)}."
            )
    return len(sample)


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
