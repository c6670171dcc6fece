"""A question about given chances, as regions of their Venn diagram."""

from collections import Counter
from dataclasses import replace

from generator.cards.deck import CardSet, members, set_of
from generator.events.game.seats import Source
from generator.events.judge import Judge
from generator.events.question import Outcome, Question, TableQuestion, roots_of
from generator.events.tree import ALWAYS, is_about_a_deal


def regions_in(cards: CardSet, source: Source) -> CardSet:
    """Return the regions that these kinds of the game's deck are, in one source of facts."""
    return set_of(n for n, kind in enumerate(members(source.cards)) if cards >> kind & 1)


def outcomes_of_one_trial(asked: Question | TableQuestion) -> dict[Outcome, CardSet]:
    """Return the regions that give each outcome and meet the condition, if it is a lone trial."""
    game, found = asked.game, Counter[Outcome]()
    if game.deck.facts and game.hand == 1 and not (game.keep or is_about_a_deal(roots_of(asked))):
        meets, *key = map(Judge(game).of, (asked.given, *asked.key))
        for region in filter(lambda region: meets((region,)), range(len(game.deck))):
            found[tuple(value((region,)) for value in key)] |= 1 << region
    return found


def one_trial(question: Question) -> tuple[CardSet, CardSet] | None:
    """Return the regions of the event and of its condition, if it is about a lone trial."""
    if not (outcomes := outcomes_of_one_trial(question)):
        return None
    event = outcomes_of_one_trial(replace(question, given=ALWAYS)).get((1,), 0)
    return event, sum(outcomes.values())
