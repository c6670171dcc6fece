"""A question that is about just one quantity, whose table a formula may give."""

from collections import Counter
from collections.abc import Callable, Iterable

from generator.events.bounds import bounder
from generator.events.draws import Draws
from generator.events.parts import unlabelled
from generator.events.question import Key, Outcome, Tally
from generator.events.tree import Best, Looking, Node, nodes_in


def only_quantity(draws: Draws, key: Key, given: Node) -> Node | None:
    """Return the one node that looks at the draws, if they are one hand from one source."""
    nodes = nodes_in(map(unlabelled, [*key, given]), stop_at=(Best,))
    looking = [node for node in nodes if isinstance(node, Looking)]
    return looking[0] if len(looking) == len(draws.views) == len(draws.parts) == 1 else None


def outcome_by_value(node: Node, key: Key, given: Node) -> Callable[[int], Outcome | None]:
    meets, *values = (bounder(unlabelled(root), [node]) for root in (given, *key))

    def outcome(value: int) -> Outcome | None:
        known = [(value, value)]
        return tuple([each(known)[0] for each in values]) if meets(known)[0] else None

    return outcome


def tally_of(node: Node, key: Key, given: Node, weights: Iterable[tuple[int, int]]) -> Tally:
    found, outcome = Counter[Outcome](), outcome_by_value(node, key, given)
    for value, weight in weights:
        if weight and (result := outcome(value)) is not None:
            found[result] += weight
    return dict(found)
