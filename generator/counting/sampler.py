"""Uniform hands or deals that have an event, each seen by the plain judge before it is shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from random import Random
from typing import NamedTuple

from generator.cards.notation import in_order
from generator.counting.checks.audit import misdrawn
from generator.counting.derived.one_hand.dealer import Dealer
from generator.counting.mulligans import NONE_KEPT, weights
from generator.counting.sample_space import OfCards, sample_space
from generator.errors import BadInput, Disagreement, OutOfReach
from generator.events.game.game import Game
from generator.events.judge import Judge, judge
from generator.events.layout import layout_of
from generator.events.parts import Parts
from generator.events.question import Question, roots_of
from generator.events.tree import Node, all_of, is_about_a_deal, negation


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
            f"Nothing to deal: it is impossible that {question.in_words}. {question.setting}"
        )

    size, accepts = game.depth if _is_whole_deal(question) else game.hand, Judge(game).of(event)

    def is_misdealt(cards: list[int]) -> bool:
        return (
            bool(misdrawn(game, cards)) if game.weighted else {len(cards), len({*cards})} != {size}
        )

    def one() -> list[int]:
        first = len(sources) == 1 or random.randrange(outcomes) < sources[0].outcomes
        with _within_reach():
            cards = sources[0 if first else 1].deal(random)
        if is_misdealt(cards) or not accepts(tuple(cards)):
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


def _is_whole_deal(question: Question) -> bool:
    return bool(question.game.several) or is_about_a_deal(roots_of(question))


def _sources(question: Question, event: Node) -> list[Source]:
    """With mulligans, a deal worth keeping is likelier than one that is kept as the last try."""
    if not question.mulligan:
        return [_source(question, event)]
    keep, tries = question.mulligan.keep, question.mulligan.tries
    if not (kept := _source(question, keep).outcomes):
        raise BadInput(NONE_KEPT)
    if question.game.weighted:
        total = sample_space(question).total
    elif _is_whole_deal(question):
        total = Parts.of(question.game, roots_of(question)).total
    else:
        total = question.game.total
    good, bad = (_source(question, all_of([event, way])) for way in (keep, negation(keep)))
    return [
        source._replace(outcomes=source.outcomes * weight)
        for source, weight in zip((good, bad), weights(total, kept, tries), strict=True)
    ]


def _source(question: Question, event: Node) -> Source:
    game = question.game
    if not isinstance(space := sample_space(question), OfCards):
        from generator.counting.derived.independent.dealer import DrawDealer

        weight = next(space.derive((), event)).tally.get((), 0)
        return Source(weight, DrawDealer(space.draws, event, Fraction(weight, space.total)).deal)
    if not _is_whole_deal(question):
        dealer = Dealer(game, event)
        return Source(dealer.hands, dealer.deal)
    from generator.counting.derived.several.dealer import DealSampler

    whole = DealSampler(Parts.of(game, roots_of(question)), event)
    return Source(whole.deals, whole.deal)


def _put_back(game: Game, place: int) -> bool:
    """Dice and coins are shown as they fell."""
    return game.weighted and game.source_at(place).put_back


def holdings(question: Question, cards: list[int]) -> list[Holding]:
    """What to show of a deal."""
    game, (lines, looks_at, waits) = question.game, layout_of(question)
    looked = max([looks_at, *(judge(wait, game, cards) for wait in waits)])
    return [
        Holding(
            line.label,
            held if line.in_order or _put_back(game, line.start) else in_order(game.deck, held),
        )
        for line in lines
        if (held := cards[line.start : looked if line.stop is None else line.stop])
    ]
