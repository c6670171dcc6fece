"""Uniform hands that have an event."""

from collections.abc import Iterator
from random import Random

from generator.counting.derived.dealer import Dealer
from generator.errors import BadInput, OutOfReach
from generator.events.question import Question
from generator.events.tree import all_of


def deal_hands(question: Question, number: int, random: Random) -> Iterator[list[int]]:
    try:
        dealer = Dealer(question.game, all_of([question.event, question.given]))
    except OutOfReach as reason:
        raise OutOfReach(f"Cannot deal this: {reason}. Try a simpler event.") from None
    if not dealer.hands:
        raise BadInput(
            f"Nothing to deal: it is impossible that {question.reading}. {question.setting}"
        )
    return (dealer.deal(random) for _ in range(number))
