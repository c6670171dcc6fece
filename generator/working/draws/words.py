"""Words for the draws, their kinds and events about them: "no roll shows a 6"."""

from collections.abc import Iterator
from itertools import combinations

from generator.cards.deck import CardSet, Deck, members
from generator.cards.kinds import words_in
from generator.cards.notation import fold
from generator.cards.nouns import TRIALS, Nouns
from generator.events.game.game import Game
from generator.events.tree import SIZE, At, Compare, Groups, Node, Not, Number, Places, all_of
from generator.printing import listed
from generator.working.draws.parts import Quota, kinds_at, quota_of, tidied
from generator.working.problem import Problem
from generator.working.settling import demands_of, opposite
from generator.working.words.events import amount_words, seat_names

_MOST_JOINED = 4


def nouns_at(where: Places, game: Game) -> Nouns:
    first, *others = {source.deck.nouns for source in game.sources if source.places & where}
    return game.nouns if others else first


def draws_words(where: Places, game: Game) -> str:
    """Return "roll 2", "the first 3 rolls" or "the 2 draws of “a”"."""
    nouns, size = nouns_at(where, game), where.bit_count()
    if game.several and (names := seat_names(game, where)):
        seats = listed(name if name.startswith("hand ") else f"“{name}”" for name in names)
        if size == 1:
            return seats
        return f"the {size:,} {nouns.draws}" + (f" of {seats}" if size < game.hand else "")
    first, last = (where & -where).bit_length(), where.bit_length()
    if size == last == game.hand:
        return f"the {size:,} {nouns.draws}" if size > 1 else f"the {nouns.draw}"
    if size == 1:
        return f"{nouns.draw} {first:,}"
    if size == last:
        return f"the first {size:,} {nouns.draws}"
    if size == last - first + 1 > 2:
        return f"{nouns.draws} {first:,} to {last:,}"
    if size > 2 * _MOST_JOINED:
        return f"the other {size:,} {nouns.draws}"
    return f"{nouns.draws} {listed(str(place + 1) for place in members(where))}"


def verb_for(where: Places, game: Game, many: bool = False) -> str:
    sorts = {source.deck.sort for source in game.sources if source.places & where}
    if sorts <= {"dice", "coins"}:
        return "show" if many else "shows"
    if "shares" in sorts and nouns_at(where, game).one in (TRIALS.one, "item"):
        return "give" if many else "gives"
    return "are" if many else "is"


def being(cards: CardSet, where: Places, problem: Problem, many: bool = False) -> str:
    """Return what is said of draws of these kinds: "shows a 6", "are red"."""
    verb = verb_for(where, problem.game, many)
    kind = kind_words(cards, where, problem, many and verb == "are")
    if kind.startswith("anything but ") and verb in ("is", "are") and " or " not in kind:
        return f"{verb} not {kind.removeprefix('anything but ')}"
    return f"{verb} {kind}"


def all_being(cards: CardSet, where: Places, problem: Problem) -> str:
    """Return "the 3 rolls all show a 6", or the like for any number of draws."""
    size = where.bit_count()
    verb, _, kind = being(cards, where, problem, size > 1).partition(" ")
    every = {1: "", 2: "both"}.get(size, "all")
    words = (verb, every, kind) if verb == "are" else (every, verb, kind)
    return " ".join(filter(None, (draws_words(where, problem.game), *words)))


def kind_words(cards: CardSet, where: Places, problem: Problem, many: bool = False) -> str:
    """Return the shortest words for these kinds, among those that the places can hold."""
    deck, kinds = problem.game.deck, kinds_at(where, problem.game)
    cards &= kinds
    if any(deck.faces[kind].suit is not None for kind in members(cards)):
        called = problem.namer.name(cards)
        if many or (cards.bit_count() == 1 and not called.one.islower()):
            return called.either if many else called.one
        return _with_article(called.one)
    ways = list(_ways_to_say(cards, kinds, deck))
    if cards != kinds:
        ways += [f"anything but {words}" for words in _ways_to_say(kinds & ~cards, kinds, deck)]
    return min(ways, key=lambda words: (words.count(" or ") + words.count(","), len(words)))


def _with_article(words: str) -> str:
    vowel = words[0] in "aeiou8" or words in ("11", "18")
    return f"{'an' if vowel else 'a'} {words}"


def _ways_to_say(cards: CardSet, kinds: CardSet, deck: Deck) -> Iterator[str]:
    names = list(dict.fromkeys(deck.faces[kind].name for kind in members(cards)))
    if all(name.isdigit() for name in names):
        yield from _numbers_words(sorted(map(int, names)), kinds, deck)
        return
    is_quoted = deck.sort == "shares" and deck.nouns.one == TRIALS.one
    sets: dict[str, CardSet] = {}
    for kind in members(kinds):
        face = deck.faces[kind]
        tags = [word for word in words_in(face.name) if fold(word) in face.tags]
        for word in tags or (face.name, *sorted(face.tags)):
            word = f"“{word}”" if is_quoted else word
            sets[word] = sets.get(word, 0) | 1 << kind
    if any(" & " in name for name in names) and len(sets) <= 5 * _MOST_JOINED:
        sets |= {f"{a} and {b}": sets[a] & sets[b] for a, b in combinations(sets, 2)}
    sets |= {name: deck.where(lambda f: f.name == name) for name in names if " & " in name}  # noqa: B023
    inside = {word: some & kinds for word, some in sets.items() if not some & kinds & ~cards}
    chosen, left = [], cards
    while left and (best := max(inside, key=lambda w: (inside[w] & left).bit_count(), default="")):
        if not inside[best] & left:
            break
        chosen.append(best)
        left &= ~inside[best]
    if left:
        chosen = names
    yield (", or ".join(chosen) if any(" and " in w for w in chosen) else listed(chosen, "or"))


def _numbers_words(numbers: list[int], kinds: CardSet, deck: Deck) -> Iterator[str]:
    names = {deck.faces[kind].name for kind in members(kinds)}
    every = sorted(int(name) for name in names if name.isdigit())
    low, high = numbers[0], numbers[-1]
    if low == high:
        yield _with_article(str(low))
        return
    yield listed(map(str, numbers), "or")
    if len(numbers) > 2 and numbers == [n for n in every if low <= n <= high]:
        yield f"a number from {low} to {high}"
    if len(numbers) > 2 and numbers in (every[: len(numbers)], every[-len(numbers) :]):
        yield f"at most {high}" if low == every[0] else f"at least {low}"
    if numbers == [n for n in every if n % 2 == low % 2]:
        yield f"an {'odd' if low % 2 else 'even'} number"


def clause(event: Node, problem: Problem) -> str | None:
    """Return words to follow "the chance that", or None where there are no short ones."""
    game, budget = problem.game, problem.budget
    event = tidied(event, game, budget)
    if quota := quota_of(event, game, budget):
        return _quota_words(quota, problem)
    if len(demands := demands_of(event)) > 1:
        return _joined(list(demands), "and", problem)
    if len(failings := demands_of(opposite(event))) > 1:
        return _joined(list(map(opposite, failings)), "or", problem)
    return _pattern_words(event, game)


def _joined(events: list[Node], joiner: str, problem: Problem) -> str | None:
    if len(events) > _MOST_JOINED:
        return None
    each = [clause(all_of([event]), problem) or "" for event in events]
    nested = any(len(demands_of(e)) > 1 or len(demands_of(opposite(e))) > 1 for e in events)
    return None if nested or not all(each) else listed(each, joiner)


def _quota_words(quota: Quota, problem: Problem) -> str | None:
    where, cards, others, allowed = quota
    size, draws = where.bit_count(), draws_words(where, problem.game)
    if not 0 < len(allowed) <= size:
        return None
    if allowed in ([0], [size]):
        wanted, barred = (cards, others) if allowed[0] else (others, cards)
        if size > 1 and kind_words(wanted, where, problem).startswith("anything but"):
            return f"none of {draws} {being(barred, where, problem)}"
        return all_being(wanted, where, problem)
    amount, last = amount_words(allowed, range(size + 1))
    return f"{amount} of {draws} {being(cards, where, problem, last > 1)}"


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
    draws, noun = draws_words(where, game), nouns_at(where, game).group(by)
    verb = "show" if verb_for(where, game) == "shows" else "have"
    if allowed == range(1, 2):
        return f"{draws} all {verb} the same {noun}"
    if list(allowed) == [where.bit_count()]:
        return f"{draws} all {verb} different {noun}s"
    return None


def that(event: Node, problem: Problem, otherwise: str) -> str:
    """Return "that" and a clause, or the other words."""
    words = clause(event, problem)
    return f"that {words}" if words else otherwise
