"""The rules for deals. One label is one hand, and several are hands that are dealt in turn.

Deal the first, say what it holds, and count the next. One hand may stand for all those of its
shape, since the question cannot tell them apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from generator.cards.deck import CardSet
from generator.events.parts import Parts, unlabelled
from generator.events.tree import And, Node, Places, all_of, groupings_in, nodes_in, places
from generator.printing import capital, counted, listed, uncapital
from generator.working.hands.poker import without_straights_and_flushes
from generator.working.hands.rulebook import HANDS, card_rounds, is_one_case, out_of_hands
from generator.working.hands.shapes import shaped_cases
from generator.working.notation import length
from generator.working.problem import Problem, Round, Rule, Rulebook, final
from generator.working.recipe import (
    Product,
    Recipe,
    added,
    in_one_step,
    introduced,
    product,
    sentences,
    silent,
)
from generator.working.rules.cases import by_cases, by_logic
from generator.working.rules.looks import groupings_of, lone_view, places_in
from generator.working.rules.settling import demands_of
from generator.working.search import shortest
from generator.working.words.chance_cases import CHANCES
from generator.working.words.holding import holding
from generator.working.words.phrases import places_words, seats_at, some_of

_MOST_FIRST_CASES = 4


def _rounds(problem: Problem) -> Iterator[Round]:
    first = [final(by_logic), final(as_one_hand)]
    cases, turns = (
        Rule(partial(by_cases, CHANCES), is_one_case),
        Rule(by_labels_in_turn, is_one_case),
    )
    if groupings_of(problem.event):
        return card_rounds(problem, [*first, turns], slow=[cases])
    return card_rounds(problem, [*first, cases, turns], slow=[])


DEALS = Rulebook("deals", _rounds, holding)


def as_one_hand(problem: Problem) -> Recipe | None:
    """Return the chance for one label. Any places of a shuffled deck are as good as its top."""
    if not (seen := lone_view(problem.event, problem.game)):
        return None
    hand = _hand_at(seen, unlabelled(problem.event), problem)
    game, chance = hand.game, out_of_hands(shortest(hand), hand)
    if seen == places(1, game.hand) or game.known or seats_at(problem.game, seen):
        return chance
    where = places_words(problem.game, seen)
    nouns = game.nouns
    first = "top card" if nouns.are_cards else f"first {nouns.draw}"
    alike = f"is as likely to be any one {nouns.one} as the {first} is"
    if game.hand > 1:
        alike = f"are as good as the first {game.hand} {nouns.draws}"
    return introduced(f"By symmetry, {where} {alike}.", chance)


def _hand_at(view: Places, event: Node, problem: Problem) -> Problem:
    return replace(problem.under(problem.game.at(view)), event=event, rulebook=HANDS)


def by_labels_in_turn(problem: Problem) -> Recipe | None:
    deal = Parts.of(problem.game, [problem.event])
    if not 1 < len(deal.views) == len(deal.parts):
        return None
    if deal.views[2:] and set(deal.views) != set(deal.parts):  # only two may share cards
        return None
    if not (demands := _by_view(problem.event, problem)):
        return None
    hands = _hands(demands, problem)
    in_order = sorted(hands, key=lambda view: (view & -view, view.bit_count()))
    found = [
        recipe
        for views in (in_order, in_order[::-1])
        if views[0] & problem.game.open_places in deal.parts
        and (recipe := _in_turn(views, hands, problem))
    ]
    return min(found, key=length, default=None)


def _by_view(event: Node, problem: Problem) -> dict[Places, list[Node]]:
    """Return its demands by what they look at, or nothing unless each has one label."""
    demands: dict[Places, list[Node]] = {}
    for demand in demands_of(event):
        if not places_in(demand) or not (view := lone_view(demand, problem.game)):
            return {}
        demands.setdefault(view, []).append(unlabelled(demand))
    return demands


def _hands(demands: dict[Places, list[Node]], problem: Problem) -> dict[Places, Problem]:
    hands = {view: _hand_at(view, all_of(events), problem) for view, events in demands.items()}
    return {v: replace(h, event=without_straights_and_flushes(h)) for v, h in hands.items()}


def _after(hand: Problem, cards: CardSet, are_its_own: bool, kinds: Sequence[CardSet]) -> Problem:
    """Return a hand's problem once these cards are dealt, to it or to another."""
    game = hand.game
    if are_its_own:
        return hand.under(replace(game, known=game.known | cards), kinds)
    return hand.under(replace(game, dead=game.dead | cards), kinds)


def by_what_is_left(problem: Problem, given: Node, letter: str) -> Recipe | None:
    """Return the chance given events about other cards, or some of its own, that are one case."""
    game, nouns, demands = problem.game, problem.nouns, _by_view(given, problem)
    if not (demands and places_in(problem.event) and (last := lone_view(problem.event, game))):
        return None
    seen = places_in(given)
    if seen != sum(demands) or seen & ~game.open_places or not last & ~seen:
        return None
    if any(0 != view & last != view for view in demands):
        return None
    hands = _hands({**demands, last: [unlabelled(problem.event)]}, problem)
    events, held = [hand.event for hand in hands.values()], []
    is_grouped = groupings_in(nodes_in(events))
    for view in demands:
        early = hands.pop(view)
        later = replace(hands[last], event=And(tuple(hand.event for hand in hands.values())))
        if not (shaped := shaped_cases(early, later, most=1)):
            return None
        cards, kinds = shaped[0].example, Parts.of(early.game, events).classes
        some = [_so_many(kind, cards, early) for kind in kinds if kind & cards]
        held += early.namer.labels(cards) if is_grouped else some
        hands = {
            v: _after(h, cards, bool(v & view), () if is_grouped else kinds)
            for v, h in hands.items()
        }
    late, then = hands[last], f"{'the rest of ' * bool(seen & last)}{places_words(game, last)}"
    saying = sentences(
        "By symmetry, it makes no difference which comes first." if seen > last else "",
        f"Suppose that {letter} has happened, which accounts for",
        f"{nouns.many} like" if is_grouped else "",
        f"{listed(held)}. That leaves {nouns.counted(late.game.stock.bit_count())} for {then}.",
    )
    chance = introduced(saying, out_of_hands(shortest(late), late))
    return problem.claimed(problem.event, chance, given)


def _so_many(kind: CardSet, hand: CardSet, problem: Problem) -> str:
    number, called, nouns = (kind & hand).bit_count(), problem.namer.name(kind), problem.nouns
    if hand & ~kind and not problem.namer.has_a_name(kind):
        return counted(number, f"other {nouns.one}", f"other {nouns.many}")
    return (
        called.one if problem.game.supply(kind) == 1 else counted(number, called.one, called.either)
    )


def _in_turn(views: list[Places], hands: dict[Places, Problem], problem: Problem) -> Recipe | None:
    first, second, *more = views
    early, nouns = hands[first], problem.nouns
    late = replace(hands[second], event=And(tuple(hands[view].event for view in views[1:])))
    shaped = shaped_cases(early, late, 1 if more else _MOST_FIRST_CASES)
    if not shaped:
        return None
    where, then = (capital(places_words(problem.game, view)) for view in (first, second))
    cases, grouped = [], groupings_in(nodes_in([early.event, late.event]))
    kinds = Parts.of(early.game, [early.event, late.event]).classes
    for case in shaped:
        labels = early.namer.labels(case.example)
        few = len(labels) == case.example.bit_count() <= (13 if grouped else 5)
        after = {
            view: _after(
                hands[view],
                case.example,
                bool(first & view & problem.game.open_places),
                () if few else kinds,
            )
            for view in views[1:]
        }
        drawn = f"those {nouns.many} are" if labels[1:] else f"that {nouns.one} is"
        suppose = f"Say {drawn} {listed(labels)}." if few else ""
        dealt = out_of_hands(in_one_step(case.recipe), early)
        if more:
            if not (rest := _in_turn(views[1:], after, problem)):
                return None
            dealt = replace(dealt, saying=sentences(dealt.saying, suppose))
            rest = silent(rest) if isinstance(rest, Product) else rest
        else:
            game = after[second].game
            left = some_of(game.draws, game.stock.bit_count(), f"other {nouns.many}")
            rest = out_of_hands(shortest(after[second]), after[second])
            rest = introduced(sentences(suppose, f"{then}: {nouns.verb} {left}."), rest)
        if rest.count:
            cases.append(
                product(replace(dealt, saying=f"{where}: {uncapital(dealt.saying)}"), rest)
            )
    if len(cases) == 1:
        return introduced(f"{capital(nouns.verb)} in turn, and multiply the chances.", cases[0])
    idea = f"Split by what is in {places_words(problem.game, first)}."
    idea += " The cases cannot overlap, so they add up."
    titled = (introduced(f"Case {n}.", case) for n, case in enumerate(cases, start=1))
    return added(titled, idea if cases else "")
