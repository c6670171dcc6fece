"""Words for weighted draws, their kinds and events about them: "no roll shows a 6"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, combinations
from operator import and_
from typing import NamedTuple

from generator.cards.deck import CardSet, Deck, members
from generator.cards.notation import fold
from generator.cards.nouns import COINS, TRIALS, Nouns, is_an_adjective
from generator.events.game.game import Game
from generator.events.tree import SIZE, At, Compare, Groups, Node, Not, Number, Places
from generator.language.english.kinds import kinds_by_word, spoken_names, words_of
from generator.language.meaning.labels import nouns_at
from generator.printing import listed, with_article
from generator.working.problem import Problem
from generator.working.rules.looks import kinds_at
from generator.working.rules.quotas import Quota
from generator.working.rules.settling import demands_of, ways_of
from generator.working.words.phrases import amount_words, draws_words

_MOST_JOINED = 4


class _Way(NamedTuple):
    """One way to say which kinds are meant."""

    names: float  # how many a reader must take in
    words: str
    has_or: bool = False
    is_opposite: bool = False  # the words are for all the other kinds
    has_a_label: bool = False  # so a thing counts as it, and cannot be said to be it

    def __str__(self) -> str:
        return f"anything but {self.words}" if self.is_opposite else self.words


def verb_for(where: Places, game: Game, many: bool = False) -> str:
    sorts = {source.deck.sort for source in game.sources if source.places & where}
    if sorts <= {"dice", "coins"}:
        return "show" if many else "shows"
    is_a_result = game.several and where.bit_count() == 1  # "Ann’s result is"
    are_trials = len(sorts) > 1 or nouns_at(game, where).one == TRIALS.one
    if "shares" in sorts and are_trials and not is_a_result:
        return "give" if many else "gives"
    return "are" if many else "is"


def being(cards: CardSet, where: Places, problem: Problem, many: bool = False) -> str:
    """Return what is said of draws of these kinds: "shows a 6", "are red"."""
    verb = verb_for(where, problem.game, many)
    way = _plainest(cards, where, problem, many and verb == "are")
    if way.has_a_label and verb in ("is", "are"):
        if way.is_opposite:
            return f"{'do' if many else 'does'} not count as {way.words}"
        verb = "count as" if many else "counts as"
    if way.is_opposite and verb in ("is", "are") and not way.has_or:
        return f"{verb} not {way.words}"
    return f"{verb} {way}"


def all_being(cards: CardSet, where: Places, problem: Problem) -> str:
    """Return "the 3 rolls all show a 6", or the like for any number of draws."""
    size, draws = where.bit_count(), draws_words(problem.game, where)
    if size == 1:
        return f"{draws} {being(cards, where, problem)}"
    every, verb = "both" if size == 2 else "all", verb_for(where, problem.game, many=True)
    if (kind := _plainest(cards, where, problem, many=verb == "are")).is_opposite:
        return f"{'neither' if size == 2 else 'none'} of {draws} {being(~cards, where, problem)}"
    verb = "count as" if kind.has_a_label and verb == "are" else verb
    return f"{draws} are {every} {kind}" if verb == "are" else f"{draws} {every} {verb} {kind}"


def kind_words(cards: CardSet, where: Places, problem: Problem) -> str:
    """Return the plainest words for these kinds, among those that the places can hold."""
    return str(_plainest(cards, where, problem))


def branch_words(cards: CardSet, where: Places, problem: Problem) -> str:
    """Return the same as a branch of a tree has them: "red", "not red"."""
    way = _plainest(cards, where, problem)
    return f"not {way.words}" if way.is_opposite and not way.has_or else str(way)


def _plainest(cards: CardSet, where: Places, problem: Problem, many: bool = False) -> _Way:
    kinds = kinds_at(where, problem.game)
    ways = list(_ways_to_say(cards & kinds, where, problem, many))
    if others := kinds & ~cards:
        opposites = _ways_to_say(others, where, problem, many)
        ways += [way._replace(names=1.5 * way.names, is_opposite=True) for way in opposites]
    return min(ways, key=lambda way: (way.names, way.is_opposite, way.words))


def _ways_to_say(cards: CardSet, where: Places, problem: Problem, many: bool) -> Iterator[_Way]:
    deck, namer = problem.game.deck, problem.namer
    nouns, kinds = nouns_at(problem.game, where), kinds_at(where, problem.game)
    faces = [deck.faces[kind] for kind in members(cards)]
    if deck.facts:
        name = deck.facts.venn.name(cards)
        yield _Way(len(name.split()), f"“{name}”", has_a_label=True)
    elif any(face.suit is not None for face in faces):
        if problem.game.own_sources:  # a name need not fit the cards of the other decks
            namer = namer.under(replace(problem.game, dead=deck.cards & ~kinds))
        called = namer.name(cards)
        one = called.one if len(faces) == 1 else with_article(called.one)
        is_named = len(faces) == 1 or namer.has_a_name(cards)
        names = 1 if is_named else 2 if called.plain else 3
        yield _Way(names, called.either if many else one, has_or=not is_named)
    elif all(face.name.isdigit() for face in faces):
        yield from _numbers_words(sorted({int(face.name) for face in faces}), kinds, deck)
    else:
        fewest = _fewest_names(cards, kinds, deck)
        each = [" and ".join(_said(word, nouns, many) for word in words) for words in fewest]
        count, has_a_label = sum(map(len, fewest)), any(map(nouns.is_a_label, chain(*fewest)))
        words = ", or ".join(each) if count > len(each) else listed(each, "or")
        yield _Way(count, words, has_or=len(each) > 1, has_a_label=has_a_label)


def _said(word: str, nouns: Nouns, many: bool) -> str:
    if nouns.is_a_label(word) or is_an_adjective(word) or nouns == COINS:  # a toss shows heads
        return nouns.adjective(word) or word
    one, several = nouns.kind(word)
    return several if many else with_article(one)


def _fewest_names(cards: CardSet, kinds: CardSet, deck: Deck) -> list[tuple[str, ...]]:
    """Return names, tags and pairs of tags that make up just these cards between them."""
    sets: dict[tuple[str, ...], CardSet] = {}
    by_word = kinds_by_word(deck)
    for kind in members(kinds):
        own = words_of(deck, kind)
        joined = [chosen for size in (1, 2, len(own)) for chosen in combinations(own, size)]
        for words in (*joined, *((tag,) for tag in sorted(deck.faces[kind].tags))):
            having = (by_word[fold(word)] for word in words)
            sets[words] = reduce(and_, having, kinds)
    inside = {name: some for name, some in sets.items() if not some & ~cards}
    names = []
    while any(some & cards for some in inside.values()):
        names.append(max(inside, key=lambda name: (inside[name] & cards).bit_count()))
        cards &= ~inside[names[-1]]
    spoken = spoken_names(deck)
    return names + [(spoken[deck.faces[kind].name],) for kind in members(cards)]


def _numbers_words(numbers: list[int], kinds: CardSet, deck: Deck) -> Iterator[_Way]:
    names = {deck.faces[kind].name for kind in members(kinds)}
    every = sorted(int(name) for name in names if name.isdigit())
    low, high = numbers[0], numbers[-1]
    yield _Way(len(numbers), with_article(listed(map(str, numbers), "or")), len(numbers) > 1)
    if any(re.search(r"\d", name) for name in names if not name.isdigit()):
        return  # "2 or less" would take in a −1
    if numbers == [n for n in every if low <= n <= high]:
        yield _Way(2.2, f"a number from {low} to {high}")
        if low == every[0] or high == every[-1]:
            yield _Way(2.1, f"{high} or less" if low == every[0] else f"{low} or more", True)
    if numbers == [n for n in every if n % 2 == low % 2]:
        yield _Way(2.1, f"an {'odd' if low % 2 else 'even'} number")


def clause(event: Node, problem: Problem) -> str | None:
    """Return words such as "no roll shows a 6", or None where there are no short ones."""
    event = problem.rulebook.simplified(problem.part(event))
    if quota := problem.quota(event):
        return _quota_words(quota, problem)
    if len(demands := demands_of(event)) > 1:
        return _joined(demands, "and", problem)
    if len(ways := ways_of(event)) > 1:
        return _joined(ways, "or", problem)
    return _pattern_words(event, problem.game)


def _joined(events: Sequence[Node], joiner: str, problem: Problem) -> str | None:
    if len(events) > _MOST_JOINED or any(demands_of(e)[1:] or ways_of(e)[1:] for e in events):
        return None
    each = [clause(event, problem) or "" for event in events]
    return listed(each, joiner) if all(each) else None


def _quota_words(quota: Quota, problem: Problem) -> str | None:
    where, allowed = quota.places, quota.allowed
    if not 0 < len(allowed) < len(quota.possible):
        return None
    if allowed in ((0,), (quota.draws,)):
        return all_being(quota.cards if allowed[0] else quota.others, where, problem)
    (amount, last), draws = amount_words(quota), draws_words(problem.game, where)
    barred, *others = set(quota.possible) - set(allowed)
    if not others and allowed[0] < barred < allowed[-1]:
        are = being(quota.cards, where, problem, many=True)
        return f"the number of {draws} that {are} is not {barred:,}"
    return f"{amount} of {draws} {being(quota.cards, where, problem, last > 1)}"


def _pattern_words(event: Node, game: Game) -> str | None:
    """Return words for draws that are all different or all the same."""
    match event:
        case At(where, Not(Compare(Groups(by, seen), ">=", Number(least)))):
            allowed = range(1, least)
        case At(where, Compare(Groups(by, seen), sign, Number(least))):
            allowed = range(least, 1 + (least if sign == "==" else where.bit_count()))
        case _:
            return None
    if seen != Compare(SIZE, ">=", Number(1)):
        return None
    draws, noun = draws_words(game, where), nouns_at(game, where).group(by)
    verb = "show" if verb_for(where, game) == "shows" else "have"
    if allowed == range(1, 2):
        return f"{draws} all {verb} the same {noun}"
    if list(allowed) == [where.bit_count()]:
        return f"{draws} all {verb} different {noun}s"
    return None
