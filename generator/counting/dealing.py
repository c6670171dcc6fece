"""Uniform hands or deals that have an event, each seen by the plain judge before it is shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from generator.cards.deck import members
from generator.cards.notation import in_order
from generator.counting.derived.dealer import Dealer
from generator.counting.mulligans import NONE_KEPT, weights
from generator.errors import BadInput, Disagreement, OutOfReach
from generator.events.deal import Deal
from generator.events.judge import judge
from generator.events.question import Question
from generator.events.tree import At, Node, Until, all_of, is_about_a_deal, negation, nodes_in


class Source(NamedTuple):
    """So many equally likely outcomes, and a way to pick one."""

    outcomes: int
    deal: Callable[[Random], list[int]]


class Holding(NamedTuple):
    """One line of a deal as it is shown."""

    label: str  # empty for a lone hand
    cards: list[int]


def deal_hands(question: Question, number: int, random: Random) -> Iterator[list[int]]:
    """Each is a hand or, for a question about a deal, the whole deck from the top."""
    game, event = question.game, all_of([question.event, question.given])
    with _within_reach():
        sources = _sources(question, event)
    if not (outcomes := sum(source.outcomes for source in sources)):
        raise BadInput(
            f"Nothing to deal: it is impossible that {question.reading}. {question.setting}"
        )

    def one() -> list[int]:
        first = len(sources) == 1 or random.randrange(outcomes) < sources[0].outcomes
        with _within_reach():
            cards = sources[0 if first else 1].deal(random)
        size = game.depth if _is_whole_deal(question) else game.hand
        if len({*cards}) != size or len(cards) != size or not judge(event, game, cards):
            named = ", ".join(game.deck.labels[card] for card in cards)
            raise Disagreement(f"The dealer gave {named}, which the plain judge does not accept.")
        return cards

    return (one() for _ in range(number))


@contextmanager
def _within_reach() -> Iterator[None]:
    try:
        yield
    except OutOfReach as reason:
        raise OutOfReach(f"Cannot deal this: {reason}. Try a simpler event.") from None


def _roots(question: Question) -> list[Node]:
    keep = [question.mulligan.keep] if question.mulligan else []
    return [question.event, question.given, *keep]


def _is_whole_deal(question: Question) -> bool:
    return bool(question.game.several) or is_about_a_deal(_roots(question))


def _sources(question: Question, event: Node) -> list[Source]:
    """With mulligans, a deal worth keeping is likelier than one that is kept as the last try."""
    if not question.mulligan:
        return [_source(question, event)]
    keep, tries = question.mulligan.keep, question.mulligan.tries
    if not (kept := _source(question, keep).outcomes):
        raise BadInput(NONE_KEPT)
    total = kept + _source(question, negation(keep)).outcomes
    good, bad = (_source(question, all_of([event, way])) for way in (keep, negation(keep)))
    return [
        source._replace(outcomes=source.outcomes * weight)
        for source, weight in zip((good, bad), weights(total, kept, tries), strict=True)
    ]


def _source(question: Question, event: Node) -> Source:
    game = question.game
    if not _is_whole_deal(question):
        dealer = Dealer(game, event)
        return Source(dealer.hands, dealer.deal)
    from generator.counting.derived.deals.dealer import DealDealer

    whole = DealDealer(Deal.of(game, _roots(question)), event)
    return Source(whole.deals, whole.deal)


def holdings(question: Question, cards: list[int]) -> list[Holding]:
    """What to show of a deal: each hand, and as many more cards as the question looks at.

    Hands are sorted as a player would sort them, unless the order of their cards matters.
    """
    game = question.game
    if not _is_whole_deal(question):
        return [Holding("", in_order(game.deck, cards))]
    nodes = list(nodes_in(_roots(question), stop_at=(At, Until)))
    views = [node.places for node in nodes if isinstance(node, At)]
    waits = [judge(node, game, cards) for node in nodes if isinstance(node, Until)]
    last = min(max([*waits, *(view.bit_length() for view in views)], default=0), game.depth)
    if not game.several and game.seats[0].places not in views:
        return [Holding("in order", cards[:last])]
    shown = []
    for seat in game.seats:
        held = [cards[place] for place in members(seat.places)]
        whole = not waits and all(view & seat.places in (0, seat.places) for view in views)
        shown.append(Holding(seat.name, in_order(game.deck, held) if whole else held))
    return [*shown, Holding("then", cards[game.hand : last])] if last > game.hand else shown
