"""Words for one draw: the chance of some kinds, from their weights or along the paths of a tree."""

from collections.abc import Iterable
from dataclasses import replace

from generator.cards.deck import CardSet
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.given import regions_in
from generator.language.english.kinds import spoken_paths
from generator.language.meaning.labels import nouns_at
from generator.printing import capital, listed
from generator.working.notation import form_of, length, written
from generator.working.problem import Problem
from generator.working.recipe import CERTAIN, Recipe, added, less, product, ratio, silent
from generator.working.shares import Path, as_typed, paths_to, share, typed_share
from generator.working.words.clauses import kind_words
from generator.working.words.phrases import draws_words

_MOST_SAID = 3
_MOST_SUMMED = 12  # numbers, in a sum of shares that is spelled out inside a sentence


def _along_paths(cards: CardSet, source: Source) -> Recipe:
    paths = list(paths_to(cards, source))
    is_tree = any(len(path) > 1 for path in paths)
    spoken = dict(zip(source.deck.paths, spoken_paths(source.deck), strict=True))

    def route(path: Path) -> str:
        names = [branch.name for branch in spoken.get(path, path)]
        return ", then ".join(names if path in spoken else [*names, "anything"])

    terms = [product(*map(as_typed, path), saying=f"{capital(route(path))}.") for path in paths]
    if len(terms) > 1:
        if is_tree:
            idea = "Multiply along each path, then add the paths (the law of total probability)."
            return replace(added(terms, idea), is_over_paths=True)
        names = listed(route(path) for path in paths)
        return added(
            map(silent, terms), f"Add the chances of {names}, which cannot happen together."
        )
    saying = f"Multiply along the one path: {route(paths[0])}." if is_tree else ""
    return product(*map(as_typed, paths[0]), saying=saying)


def _from_shares(cards: CardSet, source: Source) -> Recipe:
    """Return the sum of the shares that will do, or 1 less the others if that is much shorter."""
    if source.deck.facts:  # a step of its own has found it
        regions = regions_in(cards, source)
        return typed_share(source.deck.weight_of(regions), source.size, source.deck)
    direct, rest = _along_paths(cards, source), source.cards & ~cards
    if not rest or length(direct) <= 2 * length(others := _along_paths(rest, source)) + 1:
        return direct
    idea = "It is easier to find the chance of the opposite, and take it from 1."
    return less(CERTAIN, product(others), saying=idea)


def chances_words(used: Iterable[tuple[Part, CardSet]], problem: Problem) -> str:
    """Return sentences that give the chance of each of these sets at one draw."""
    game = problem.game
    said: dict[Source, dict[CardSet, str]] = {}
    for (where, source), cards in used:
        chance = written(form_of(share(cards, source, game)))
        if source.deck.paths and 1 < length(found := _from_shares(cards, source)) <= _MOST_SUMMED:
            chance = " = ".join(dict.fromkeys([written(form_of(found)), chance]))
        said.setdefault(source, {})[cards] = f"{chance} for {kind_words(cards, where, problem)}"
    each_source = []
    for source, chances in said.items():
        if len(chances) > _MOST_SAID and set(source.deck.weights) == {1}:
            continue  # each is plain to see
        nouns = nouns_at(game, source.places)
        start = f"{'For' if nouns.draw == nouns.one else 'At'} each {nouns.draw}"
        if game.sources[1:]:
            each = "each of " if source.places.bit_count() > 1 else ""
            start = f"For {each}{draws_words(game, source.places)}"
        each_source.append(f"{start}, the chance is {listed(chances.values())}.")
    return " ".join(each_source)


def one_draw(cards: CardSet, source: Source, game: Game) -> Recipe:
    """Return the chance that one draw is of these kinds."""
    if source.deck.paths:
        return _from_shares(cards, source)
    weight = game.deck.weight_of(cards)
    things = "sides" if source.deck.sort in ("dice", "coins") else source.deck.nouns.many
    saying = f"That is {weight:,} of the {source.size:,} equally likely {things}."
    return ratio(weight, source.size, saying)
