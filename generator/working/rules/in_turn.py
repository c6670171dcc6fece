"""Two labels in turn: deal the first, say what it holds, and count the second as one hand.

One hand may stand for all those of its shape, since the question cannot tell them apart.
"""

from dataclasses import replace

from generator.events.parts import Parts, unlabelled
from generator.events.tree import At, Node, Places, all_of, groupings_in, nodes_in
from generator.printing import capital, listed
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import Recipe, added, in_one_step, introduced, product
from generator.working.rules.places import out_of_hands
from generator.working.rules.poker import without_straights_and_flushes
from generator.working.rules.shapes import shaped_cases
from generator.working.settling import demands_of
from generator.working.words.events import places_words, some_of, uncapital

_MOST_FIRST_CASES = 4


def by_two_labels(problem: Problem) -> Recipe | None:
    deal = problem.deal
    if deal is None or len(deal.views) != 2 or len(deal.parts) != 2:
        return None
    demands: dict[Places, list[Node]] = {view: [] for view in deal.views}
    for demand in demands_of(problem.event):
        views = {node.places for node in nodes_in([demand]) if isinstance(node, At)}
        if len(views) != 1:
            return None
        demands[views.pop()].append(unlabelled(demand))
    hands = {}
    for view, events in demands.items():
        hand = replace(problem.under(problem.game.at(view)), event=all_of(events))
        hands[view] = replace(hand, event=without_straights_and_flushes(hand))
    in_order = sorted(hands, key=lambda view: (view & -view, view.bit_count()))
    found = [
        recipe
        for first, second in (in_order, in_order[::-1])
        if first & problem.game.open_places in deal.parts
        and (recipe := _in_turn(first, second, hands, problem))
    ]
    return min(found, key=length, default=None)


def _in_turn(
    first: Places, second: Places, hands: dict[Places, Problem], problem: Problem
) -> Recipe | None:
    early, late = hands[first], hands[second]
    shaped = shaped_cases(early, late, _MOST_FIRST_CASES)
    if not shaped:
        return None
    where, then = (capital(places_words(problem.game, view)) for view in (first, second))
    cases, grouped = [], groupings_in(nodes_in([early.event, late.event]))
    kinds = Parts.of(early.game, [early.event, late.event]).classes
    for case in shaped:
        game = late.game
        if first & second & problem.game.open_places:
            game = replace(game, known=game.known | case.example)
        else:
            game = replace(game, dead=game.dead | case.example)
        labels = early.namer.labels(case.example)
        few = len(labels) == case.example.bit_count() <= (13 if grouped else 5)
        namer = late.namer.under(game, () if few else kinds)
        rest = problem.solve(replace(late, game=game, namer=namer, to_beat=problem.to_beat))
        if not rest.count:
            continue
        dealt = out_of_hands(in_one_step(case.recipe), early.game)
        drawn = "those cards are" if labels[1:] else "that card is"
        suppose = f"Say {drawn} {listed(labels)}. " if few else ""
        left = some_of(game.draws, game.stock.bit_count(), "other cards")
        then_words = f"{suppose}{then}: deal {left}."
        cases.append(
            product(
                replace(dealt, saying=f"{where}: {uncapital(dealt.saying)}"),
                introduced(then_words, out_of_hands(rest, game)),
            )
        )
    if len(cases) == 1:
        return introduced("Deal in turn, and multiply the chances.", cases[0])
    idea = f"Split by what is in {uncapital(where)}. The cases cannot overlap, so they add up."
    titled = (introduced(f"Case {n}.", case) for n, case in enumerate(cases, start=1))
    return added(titled, idea if cases else "")
