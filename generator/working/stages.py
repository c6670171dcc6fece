"""The working for draws in stages: the law of total probability, on a tree, and means."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from generator.counting.tables.linearity import addends_of
from generator.events.game.game import Game
from generator.events.pay_table import PayTable
from generator.events.question import TableQuestion
from generator.events.stages import Settled
from generator.events.tree import ALWAYS, NEVER, Node, all_of, negation, split
from generator.printing import listed
from generator.working.budget import Abandoned
from generator.working.forks import Path, chance_in, paths_through, words_in
from generator.working.means.by_linearity import by_linearity
from generator.working.notation import form_of, length, value_form, written
from generator.working.outcomes import Outcomes
from generator.working.pictures import Cell, Mark, Marking, Picture, Tree, Twig
from generator.working.problem import Problem
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Claim,
    Recipe,
    added,
    claiming,
    hushed,
    in_one_step,
    introduced,
    less,
    product,
    sentences,
    value,
)
from generator.working.words.clauses import branch_words

_MOST_DRAWN = 12  # paths
_MOST_KINDS = 4  # of an urn that is written out
_LONGEST_TWIG = 44  # characters
_PLAIN, _SHORT = 2, 8  # numbers of a fork's formula, or a path's last, that needs no step


@dataclass(frozen=True)
class StagedOutcomes(Outcomes):
    @cached_property
    def _paths(self) -> list[Path]:
        return paths_through(self.game, self.roots)

    def _recipe(self, problem: Problem) -> Recipe:
        game, steps, is_a_repeat = self.game, [], problem.is_a_repeat
        for path in self._paths:
            plain, left = path.rest_of(problem.event, game)
            rest = (
                CERTAIN
                if left == ALWAYS
                else added([])
                if left == NEVER
                else chance_in(plain, left, is_a_repeat)
            )
            if value(rest):
                is_a_repeat |= left != ALWAYS
                event = all_of([*(fork.event for fork in path.forks), problem.event])
                steps.append(claiming(Claim(game, event), _along(path, rest, game)))
        if len(steps) == 1:
            idea = "Multiply along the one path that counts." if self._paths[1:] else ""
            return introduced(idea, steps[0])
        idea = "Multiply along each path, then add the paths (the law of total probability)."
        return replace(added(steps, idea), is_over_paths=True)

    def chance(self, event: Node, is_a_repeat: bool = False) -> Recipe:
        """Return it as one step, which is all the room that a row of a table has."""
        idea = "Add over the branches: the chance of each, times the chance on it."
        return introduced("" if is_a_repeat else idea, hushed(super().chance(event)))

    def pictures(self, marking: Marking) -> list[Picture]:
        with suppress(Abandoned):
            if 1 < len(self._paths) <= _MOST_DRAWN:
                caption = (
                    "Each branch has its chance, given those before it. Each path ends in the "
                    f"product of the chances along it. {marking.key('paths')}"
                )
                return [Tree(caption.strip(), tuple(self._twigs(self._paths, 0, marking)))]
        return []

    def _twigs(self, paths: Sequence[Path], depth: int, marking: Marking) -> Iterator[Twig]:
        for (fork,), group in groupby(paths, lambda path: path.forks[depth : depth + 1]):
            first, *_ = below = list(group)
            twig = Twig(fork.name, _shown(fork.chance))
            if first.forks[depth + 1 :]:
                yield twig._replace(twigs=tuple(self._twigs(below, depth + 1, marking)))
            else:
                end, *others = ends = tuple(self._ends(first, marking))
                yield twig._replace(twigs=ends) if others else twig._replace(end=end.end)

    def _ends(self, path: Path, marking: Marking) -> Iterator[Twig]:
        """Yield a twig for each thing that the later draws can make of the question."""
        event, given, (a, b) = marking
        cases: list[tuple[Node, str, Mark]] = [(event, "the event happens", "counts")]
        if given != ALWAYS:
            cases = [
                (all_of([event, given]), f"{a} and {b}", "counts"),
                (all_of([negation(event), given]), f"{b} but not {a}", "given"),
            ]
        before, shown = [fork.chance for fork in path.forks], list[Recipe]()

        def twig(name: str, chance: Recipe, mark: Mark) -> Twig:
            end = Cell(_in_figures(product(*before, chance)), mark)
            return Twig(name, _shown(chance), end=end)

        for case, name, mark in cases:
            plain, left = path.rest_of(case, self.game)
            if left != NEVER and value(
                chance := CERTAIN if left == ALWAYS else chance_in(plain, left)
            ):
                words = words_in(plain, left)
                yield twig(words if words and len(words) <= _LONGEST_TWIG else name, chance, mark)
                shown.append(chance)
        if value(otherwise := less(CERTAIN, *shown)):
            yield twig("otherwise", otherwise, "")


def _shown(chance: Recipe) -> str:
    is_a_ratio = isinstance(chance, Chance) and length(chance) <= 2  # 2/6 is left as it is
    return written(form_of(chance)) if is_a_ratio else _in_figures(chance)


def _in_figures(chance: Recipe) -> str:
    form = value_form(chance)
    return ("≈" if getattr(form[0], "rounded", False) else "") + written(form)


def _along(path: Path, rest: Recipe, game: Game) -> Recipe:
    """Return a step that multiplies the chances of a path's forks by what is found at its end."""
    route = ", and then ".join(fork.words for fork in path.forks)
    route, urns = route and f"Take the branch where {route}.", sentences(*_urns_words(path, game))
    forks = [
        hushed(fork.chance)
        if length(fork.chance) <= _PLAIN
        else introduced("Find the chance of this branch.", in_one_step(fork.chance))
        for fork in path.forks
    ]
    if rest is CERTAIN:
        return product(*forks, saying=route)
    if rest.claim and value(rest) == 1:
        return product(*forks, saying=sentences(route, urns, "The rest is then certain."))
    is_short = length(rest) <= _SHORT or not in_one_step(rest).saying
    if is_short and not any(fork.saying for fork in forks):
        why = in_one_step(rest).saying
        why = f"Then {why}" if route and why[:1].isdigit() else why  # not "a 3. 1 of the"
        return product(*forks, hushed(rest), saying=sentences(route, urns, why))
    rest = introduced(
        sentences(urns, "Multiply by what is found on the branch." if forks else ""), rest
    )
    return product(*forks, rest, saying=route)


def _urns_words(path: Path, game: Game) -> Iterator[str]:
    """Yield what each urn that was added to now holds."""
    plain = Settled.of(game, path.urns).game
    for source, urn in zip(plain.own_sources, (u for u in path.urns if u.size), strict=True):
        if urn.option.added:
            problem, nouns = Outcomes.of(plain, []).problem(ALWAYS), source.deck.nouns
            kinds = split(source.cards, plain.deck.groups["name"])
            each = (
                f"{plain.deck.weight_of(k):,} {branch_words(k, source.places, problem)}"
                for k in kinds
            )
            is_plain = (
                not (kinds[_MOST_KINDS:] or (plain.deck.ranks and source.deck.ranks))
                and nouns.name == "colour"
            )
            aside = f" ({listed(each)})" if is_plain else ""
            yield f"There are then {nouns.counted(source.size)} to draw from{aside}."


def by_total_expectation(table: TableQuestion) -> Recipe | None:
    """Return a mean as the sum over the paths, where linearity finds it at the end of each."""
    if table.is_conditional or table.mulligan or (isinstance(table, PayTable) and table.lines):
        return None
    steps = []
    try:
        for path in paths_through(table.game, table.key):
            plain, left = path.rest_of(table.key[0], table.game)
            rest = replace(table, game=plain, key=(left,))
            if not (addends := addends_of(rest)):
                return None
            if sum(addend.mean for addend in addends):
                mean = hushed(by_linearity(rest, addends))
                steps.append(_along(path, mean, table.game))
    except Abandoned:
        return None
    idea = "Multiply the chance of each branch by the mean on it, and add (total expectation)."
    return added(steps, idea) if steps else None
