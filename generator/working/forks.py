"""The paths through draws in stages: a fork for each way that an earlier draw matters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice, product
from typing import NamedTuple

from generator.cards.deck import members, set_of
from generator.counting.remarks import derived_chance
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge, judge
from generator.events.placing import gathered
from generator.events.stages import Settled, Urn, held_at, nodes_of, padded, urn_after
from generator.events.tree import (
    ALWAYS,
    And,
    At,
    Compare,
    Node,
    Not,
    Number,
    Or,
    Places,
    Points,
    Sum,
    all_of,
    any_of,
    at_least,
    count,
    exactly,
    is_about_order,
    negation,
    split,
    telling_sets,
    with_children,
)
from generator.language.meaning.labels import seat_view
from generator.printing import listed
from generator.working.budget import Abandoned
from generator.working.means.solution import found
from generator.working.outcomes import Outcomes, chance_of
from generator.working.recipe import Recipe
from generator.working.rules.looks import labels_in, places_in
from generator.working.rules.no_formula import BY_COMPUTER
from generator.working.rules.settling import by_counts
from generator.working.words.clauses import branch_words, clause

_MOST_OUTCOMES = 2_000  # of one earlier draw, which are sorted into its forks
_MOST_PATHS = 40


class Fork(NamedTuple):
    event: Node
    name: str  # on the tree: "ill"
    words: str  # in a step: "the patient is ill"
    chance: Recipe


class Path(NamedTuple):
    forks: tuple[Fork, ...] = ()
    known: Places = 0  # the draws that the forks are of
    cards: Cards = ()  # one way for those to take these forks
    urns: tuple[Urn, ...] = ()  # for each stage, with a size of 0 if it is known

    def rest_of(self, node: Node, game: Game) -> tuple[Game, Node]:
        """Return the plain game of the other draws, and what the tree still asks of them."""
        plain = Settled.of(game, self.urns)
        return plain.game, plain.tree(self.after(node, game))

    def after(self, node: Node, game: Game) -> Node:
        def left(part: Node) -> Node:
            if not isinstance(part, At):
                return with_children(part, left)
            held = held_at(part.places & self.known, self.cards)
            if not (where := part.places & ~self.known):
                return Number(judge(part.node, game, held))

            if held and is_about_order([part]):
                raise Abandoned

            def started(flat: Node) -> Node:
                if not isinstance(flat, Points):
                    return with_children(flat, started)
                return Sum((flat, Number(judge(flat, game, held))))

            return At(where, started(by_counts(part.node, game)) if held else part.node)

        return gathered(left(node), game)


def chance_in(game: Game, event: Node, is_a_repeat: bool = False) -> Recipe:
    """Return the usual search's recipe in a plain game, or else the bare number."""
    recipe = chance_of(game, event, is_a_repeat)
    return recipe or found(derived_chance(game, event), BY_COMPUTER)


def words_in(game: Game, event: Node) -> str | None:
    """Return short words for an event of a plain game, if there are any."""
    if event == ALWAYS or is_about_order([event]):
        return None
    return clause(event, Outcomes.of(game, []).problem(event))


def paths_through(game: Game, roots: Sequence[Node]) -> list[Path]:
    """Return the paths, on each of which the later draws have one urn. Raises Abandoned."""
    moved = {where for s in game.stages for option in s.options for where, _ in option.added}
    deciding = places_in(And(tuple(nodes_of(game.stages)))) | sum(moved)
    paths, plain = [Path()], Judge(game)
    for stage in game.stages:
        longer: list[Path] = []
        for path in paths:
            urn = urn_after(path.cards, stage, plain)
            if stage.places & deciding:
                longer += _forks(path, urn, stage.places in moved, game, roots)
            else:
                longer.append(
                    path._replace(cards=path.cards + padded((), stage), urns=(*path.urns, urn))
                )
            if len(longer) > _MOST_PATHS:
                raise Abandoned
        paths = longer
    return paths


def _forks(
    path: Path, urn: Urn, is_moved: bool, game: Game, roots: Sequence[Node]
) -> Iterator[Path]:
    """Yield a longer path for each group of the draw's outcomes that have the same future."""
    stage, *later = game.stages[len(path.urns) :]
    ahead = [path.after(node, game) for node in (*nodes_of(later), *roots)]
    whens = [path.after(option.when, game) for each in later for option in each.options]
    labels = [
        at
        for at in labels_in(And((*whens, *ahead[1 : 2 * len(later) : 2], *ahead[2 * len(later) :])))
        if at.places & stage.places
    ]
    sets = telling_sets(game.deck, [*nodes_of(later), *roots])
    classes = {members(c)[0]: c for c in split(set_of(urn.weights), sets)}
    by_counts_too = is_moved or any(at.places & ~stage.places for at in labels)
    in_order = is_about_order(labels) or any(stage.places & ~at.places for at in labels)
    groups: dict[object, list[Path]] = {}
    for kinds in _outcomes(urn, classes, in_order):
        urns = (*path.urns, urn._replace(size=0))
        onward = Path(
            path.forks, path.known | stage.places, path.cards + padded(kinds, stage), urns
        )
        future = (*(onward.after(node, game) for node in ahead), *sorted(kinds if is_moved else ()))
        groups.setdefault(future, []).append(onward)

    def described(cards: Cards) -> Node:
        """The event that the draw is like this one, in all that matters."""
        held = held_at(stage.places, cards)
        if in_order and by_counts_too:
            pairs = zip(members(stage.places), held, strict=False)
            return all_of(At(1 << place, at_least(count(classes[k]), 1)) for place, k in pairs)
        if by_counts_too:
            facts = [exactly(count(some), held.count(kind)) for kind, some in classes.items()]
            return At(stage.places, all_of(facts[:-1]))
        return all_of(At(at.places, _being(at.node, judge(at, game, cards))) for at in labels)

    alone = Settled.of(game, [*(each._replace(size=0) for each in path.urns), urn])
    effects = [_by_its_effect(first, game) for first, *_ in groups.values()]
    for number, (first, *alike) in enumerate(groups.values()):
        if len(groups) == 1:
            yield first
            return
        problem, name = Outcomes.of(alone.game, []).problem(ALWAYS), ""
        if urn.size == 1:
            place = members(stage.places)[0]
            kinds_here = sum(classes[each.cards[place]] for each in (first, *alike))
            event: Node = At(stage.places, at_least(count(kinds_here), 1))
            name = branch_words(kinds_here, 1, problem)
        else:
            event = any_of(described(each.cards) for each in (first, *alike))
        effect = effects[number]
        is_telling = effect and effects.count(effect) == 1
        words = words_in(alone.game, alone.tree(event)) or (
            effect if is_telling else _by_example(first, game, effect)
        )
        chance = chance_in(alone.game, alone.tree(event), is_a_repeat=number > 0)
        yield first._replace(forks=(*path.forks, Fork(event, name or words, words, chance)))


def _outcomes(urn: Urn, classes: dict[int, int], in_order: bool) -> list[Cards]:
    """Return what the urn can give, with each class of kinds as its first."""
    every = (
        product(classes, repeat=urn.size)
        if in_order
        else combinations_with_replacement(classes, urn.size)
    )
    if (listed := list(islice(every, _MOST_OUTCOMES + 1)))[_MOST_OUTCOMES:]:
        raise Abandoned
    supply = Counter({k: sum(urn.weights[n] for n in members(some)) for k, some in classes.items()})
    return [kinds for kinds in listed if urn.option.put_back or Counter(kinds) <= supply]


def _being(node: Node, value: int) -> Node:
    if isinstance(node, Compare | And | Or | Not):
        return node if value else negation(node)
    return exactly(node, value)


def _by_its_effect(path: Path, game: Game) -> str:
    """Return words for a fork whose event has no short ones: what it does to the next stage."""
    here = len(path.urns) - 1
    later = game.stages[here + 1]
    size, which = (path.after(node, game) for node in (later.size, later.which))
    said = []
    if isinstance(which, Number):
        said += [option.denial for option in later.options[: which.value]]
        said.append(later.options[which.value].words)
    if isinstance(size, Number) and later.size_words:
        said.append(f"{later.size_words} is {size.value:,}")
    return listed(filter(None, said)) if any(said) else ""


def _by_example(path: Path, game: Game, effect: str) -> str:
    seat = game.seats[len(path.urns) - 1]
    drawn = ", ".join(game.deck.labels[kind] for kind in held_at(seat.places, path.cards))
    like = f"{seat_view(seat, game).subject} came out like {drawn}"
    return f"{effect} (as with {drawn})" if effect else like
