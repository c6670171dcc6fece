"""Uniform hands or deals that have an event, each seen by the plain judge before it is shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from generator.cards.notation import in_order
from generator.counting.checks.audit import misdealt
from generator.counting.mulligans import NONE_KEPT, weights
from generator.counting.sample_space import OneHand, WholeDeal, sample_space
from generator.counting.space import Dealing
from generator.errors import BadInput, Disagreement, OutOfReach
from generator.events.game.seats import NOT_DRAWN
from generator.events.judge import Judge, judge
from generator.events.layout import layout_of
from generator.events.parts import Parts
from generator.events.question import Question
from generator.events.tree import Node, all_of, negation


class Holding(NamedTuple):
    """One line of a deal as it is shown."""

    label: str  # empty for a lone hand
    cards: list[int]


def deal_hands(question: Question, number: int, random: Random) -> Iterator[list[int]]:
    """Each is a hand or, for a question about a deal, the whole deck from the top."""
    game, event = question.game, all_of([question.event, question.given])
    if game.is_open:
        from generator.counting.settled import check_complete

        check_complete(game)
    with _within_reach():
        dealings = _dealings(question, event)
    if not (outcomes := sum(dealing.outcomes for dealing in dealings)):
        raise BadInput(
            f"Nothing to deal: it is impossible that {question.in_words}. {question.setting}"
        )

    accepts = Judge(game).of(event)
    size = None if game.several or question.parts else game.hand

    def one() -> list[int]:
        first = len(dealings) == 1 or random.randrange(outcomes) < dealings[0].outcomes
        with _within_reach():
            cards = dealings[0 if first else 1].deal(random)
        if misdealt(game, cards, size) or not accepts(tuple(cards)):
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


def _dealings(question: Question, event: Node) -> list[Dealing]:
    """With mulligans, a deal worth keeping is likelier than one that is kept as the last try."""
    game, space = question.game, sample_space(question)
    if game.several and isinstance(space, OneHand):  # it looks at no card, but all are dealt
        space = WholeDeal(game, Parts.of(game, []))
    if not question.mulligan:
        return [space.dealing(event)]
    keep, tries = question.mulligan.keep, question.mulligan.tries
    if not (kept := space.dealing(keep).outcomes):
        raise BadInput(NONE_KEPT)
    good, bad = (space.dealing(all_of([event, way])) for way in (keep, negation(keep)))
    return [
        dealing._replace(outcomes=dealing.outcomes * weight)
        for dealing, weight in zip((good, bad), weights(space.total, kept, tries), strict=True)
    ]


def holdings(question: Question, cards: list[int]) -> list[Holding]:
    """What to show of a deal."""
    game, (lines, looks_at, waits) = question.game, layout_of(question)
    looked = max([looks_at, *(judge(wait, game, cards) for wait in waits)])
    return [
        Holding(  # Dice and coins are shown as they fell.
            line.label,
            held
            if line.in_order or game.source_at(line.start).put_back
            else in_order(game.deck, held),
        )
        for line in lines
        for stop in [looked if line.stop is None else line.stop]
        if (held := [card for card in cards[line.start : stop] if card != NOT_DRAWN])
        or game.varying >> line.start & 1
    ]
