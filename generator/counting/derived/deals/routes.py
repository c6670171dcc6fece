"""The routes to an exact count of deals, in the order that they are tried."""

from collections.abc import Iterator
from math import prod

from generator.counting.derived.deals.rising import as_first_met, cannot_be_undone
from generator.counting.derived.deals.scores import Chances
from generator.counting.derived.deals.sharing import by_sharing
from generator.counting.derived.deals.turning import by_turning
from generator.counting.derived.deals.waits import by_lengths, waits_in
from generator.counting.derived.effort import Effort
from generator.counting.derived.routes import Derivation, Route, following
from generator.events.deal import Deal
from generator.events.game import Game
from generator.events.question import Key
from generator.events.tree import ALWAYS, At, Node, Until, groupings_in, nodes_in

_FEW_MIXES, _SOME_MIXES = 2_000, 50_000


def suits_turning(game: Game, key: Key, given: Node) -> bool:
    """Whether turning the cards up one by one is the likeliest way to an answer."""
    roots = [*key, given]
    if not (waits := waits_in(roots)):
        return False
    mixes = prod(cards.bit_count() + 1 for cards in Deal.of(game, roots).classes)
    if all(cannot_be_undone(as_first_met(wait.event, game), game) for wait in waits):
        labelled = any(isinstance(node, At) for node in nodes_in(roots, stop_at=(Until,)))
        return mixes <= _SOME_MIXES if waits[1:] else labelled and mixes <= _FEW_MIXES
    return mixes <= _SOME_MIXES or not groupings_in(nodes_in(roots))


def _by_lengths(game: Game, key: Key, given: Node, effort: Effort) -> Chances | None:
    return by_lengths(game, key, given, effort) if waits_in([*key, given]) else None


def _by_sharing(game: Game, key: Key, given: Node, effort: Effort) -> Chances | None:
    return None if waits_in([*key, given]) else by_sharing(game, key, given, effort)


DEAL_ROUTES: tuple[Route[Chances], ...] = (
    Route("turning the cards up one by one", by_turning, may_lead=suits_turning),
    Route("taking each length of the wait in turn", _by_lengths),
    Route("sharing out each class of card among the hands", _by_sharing),
)


def deal_derivations(
    deal: Deal, key: Key, given: Node = ALWAYS, effort: Effort | None = None
) -> Iterator[Derivation]:
    """The answer, out of `deal.total`, and then a second count if one is cheap."""
    for name, chances in following(DEAL_ROUTES, deal.game, key, given, effort):
        yield Derivation(name, {outcome: int(p * deal.total) for outcome, p in chances.items()})
