"""Two or three draws from an urn, as a tree: multiply along each path, and add the paths."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple, Self

from generator.cards.deck import CardSet, members
from generator.events.draws import Draws, labelled
from generator.events.judge import Judge
from generator.events.tree import And, At, Node, all_of, at_least, count
from generator.printing import capital
from generator.working.notation import form_of, value_form, written
from generator.working.pictures import Cell, Marking, Tree, Twig
from generator.working.problem import Problem
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Claim,
    Recipe,
    added,
    claiming,
    introduced,
    less,
    product,
    ratio,
)
from generator.working.rules.looks import has_a_wait, places_in
from generator.working.words.clauses import branch_words

_MOST_DRAWS = 3
_MOST_PATHS = 16


class _Branch(NamedTuple):
    cards: CardSet
    name: str
    chance: Chance


Path = tuple[_Branch, ...]


class UrnTree(NamedTuple):
    problem: Problem
    paths: list[Path]

    @classmethod
    def of(cls, problem: Problem, roots: Sequence[Node]) -> Self | None:
        """Return None unless the things are sorted only by kind, and the tree is small."""
        game, events = problem.game, And(labelled(roots, problem.game))
        depth, deck = places_in(events).bit_length(), game.deck
        if not 1 < depth <= _MOST_DRAWS or has_a_wait(events) or game.known or deck.groups["rank"]:
            return None
        if game.stages:  # which have a tree of their own
            return None
        sources = [game.source_at(place) for place in range(depth)]
        classes = Draws.of(game, roots).classes
        kinds = [[cards for cards in classes if cards & source.cards] for source in sources]
        if any(source.deck.paths or source.deck.is_endless for source in sources):
            return None
        if min(map(len, kinds)) < 2 or prod(map(len, kinds)) > _MOST_PATHS:
            return None

        def onward(path: Path) -> Iterator[Path]:
            source, where = sources[len(path)], 1 << len(path)
            gone = [] if source.put_back else [b.cards for b in path if b.cards & source.cards]
            for cards in kinds[len(path)]:
                if left := deck.weight_of(cards) - gone.count(cards):
                    name = branch_words(cards, where, problem)
                    yield (*path, _Branch(cards, name, ratio(left, source.size - len(gone))))

        paths: list[Path] = [()]
        for _ in sources:
            paths = [longer for path in paths for longer in onward(path)]
        return cls(problem, paths)

    def picture(self, marking: Marking) -> Tree:
        game = self.problem.game
        event, given = labelled([marking.event, marking.given], game)
        marks = Marking(event, given).marks(game)

        def twigs(start: Path) -> Iterator[Twig]:
            for path in dict.fromkeys(
                p[: len(start) + 1] for p in self.paths if p[: len(start)] == start
            ):
                _, name, chance = path[-1]
                twig = Twig(name, written(form_of(chance)))
                if path in self.paths:
                    yield twig._replace(
                        end=Cell(written(value_form(_along(path))), marks(_drawn(path)))
                    )
                else:
                    yield twig._replace(twigs=tuple(twigs(path)))

        left = "" if all(source.put_back for source in game.sources) else ", out of what is left"
        caption = (
            f"Each branch is one {game.nouns.draw}, with its chance{left}. Each path ends in the "
            f"product of the chances along it. {marking.key('paths')}"
        )
        return Tree(caption, tuple(twigs(())))

    def chance(self, event: Node) -> Recipe:
        problem = self.problem
        holds = Judge(problem.game).of(labelled([event], problem.game)[0])
        wanted = [path for path in self.paths if holds(_drawn(path))]
        others = [path for path in self.paths if path not in wanted]
        if others and len(wanted) > 2 * len(others):
            idea = "It is easier to take the other paths from 1."
            return less(CERTAIN, *map(self._step, others), saying=idea)
        steps = list(map(self._step, wanted))
        if len(steps) == 1:
            return introduced("Multiply along the one path that counts.", steps[0])
        whole = added(steps, "Multiply along each path, then add the paths.")
        return replace(whole, is_over_paths=True)

    def _step(self, path: Path) -> Recipe:
        route = ", then ".join(branch.name for branch in path)
        event = all_of(At(1 << n, at_least(count(b.cards), 1)) for n, b in enumerate(path))
        return claiming(
            Claim(self.problem.game, event), introduced(f"{capital(route)}.", _along(path))
        )


def _along(path: Path) -> Recipe:
    return product(*(branch.chance for branch in path))


def _drawn(path: Path) -> tuple[int, ...]:
    return tuple(members(branch.cards)[0] for branch in path)
