"""Whether given chances settle an answer, and what would if they do not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice
from random import Random

from generator.cards.deck import CardSet
from generator.cards.given.facts import Fact, Facts, Related, Stated, Weights, weight
from generator.counting.sample_space import sample_space
from generator.errors import BadInput, OutOfReach
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.given import one_trial, regions_in
from generator.events.question import Question, TableQuestion, roots_of
from generator.events.tree import ALWAYS
from generator.printing import listed

Wanted = list[tuple[CardSet, CardSet]]  # events, each with its condition


def check_settled(asked: Question | TableQuestion) -> None:
    """Refuse a question whose answer is not the same for all the ways to meet the facts."""
    game = asked.game
    for source in game.sources:
        if not (facts := source.deck.facts) or facts.is_complete:
            continue
        if isinstance(asked, Question) and (trial := one_trial(asked)):
            wanted = [trial] if facts.chance(trial[1]) != 0 else []
        else:
            classes = Draws.of(game, roots_of(asked)).classes
            wanted = [(r, facts.venn.whole) for c in classes if (r := regions_in(c, source))]
            if not (_settles(facts, wanted) or game.own_sources) and _is_steady(asked, facts):
                continue
        if not _settles(facts, wanted):
            raise BadInput(_too_few(facts, wanted))


def check_complete(game: Game) -> None:
    """Dealing needs the chance of every region."""
    for facts in (source.deck.facts for source in game.sources):
        if facts and not facts.is_complete:
            regions = [(1 << region, facts.venn.whole) for region in facts.venn.regions[::-1]]
            raise BadInput(_too_few(facts, regions))


def _settles(facts: Facts, wanted: Wanted) -> bool:
    return not facts.unused and all(facts.chance(*each) is not None for each in wanted)


def _elsewhere(facts: Facts) -> Weights:
    """Return a way to meet the facts that has nothing special about it."""
    random = Random(0)
    return facts.blend([random.randrange(1, 10**12) for _ in facts.corners])


def _is_steady(asked: Question | TableQuestion, facts: Facts) -> bool:
    """Return whether the answer stays the same at a random point.

    It is a ratio of polynomials in the shares, so then it is constant (Schwartz–Zippel).
    """
    key, given = (tuple(roots_of(asked)), ALWAYS) if asked.mulligan else (asked.key, asked.given)
    found = []
    with suppress(OutOfReach):
        for weights in (facts.blend(), _elsewhere(facts)):
            game = replace(asked.game, deck=replace(asked.game.deck, weights=weights))
            tally = next(sample_space(replace(asked, game=game)).derive(key, given)).tally
            total = sum(tally.values())
            found.append({outcome: Fraction(n, total) for outcome, n in tally.items() if n})
        return found[0] == found[1]
    return False


def _too_few(facts: Facts, wanted: Wanted) -> str:
    venn, point = facts.venn, _elsewhere(facts)

    def would_do(*more: Fact) -> bool:
        return _settles(Facts(venn, (*facts.each, *more)), wanted)

    # The overlaps of events settle everything. Those that are not needed are left out, in turn.
    overlaps = [regions for regions, term in venn.terms.items() if all(side for _, side in term)]
    needed = [
        Stated(venn.symbol(o, venn.whole), o, venn.whole, Fraction(weight(o, point), sum(point)))
        for o in overlaps
        if facts.chance(o) is None
    ]
    for fact in sorted(needed, key=lambda fact: (fact[1:3] not in wanted, fact.event.bit_count())):
        if would_do(*(others := [other for other in needed if other != fact])):
            needed = others
    mend = f"Give {listed(fact.words for fact in needed)} too"
    for relation in islice(filter(would_do, _relations(facts)), 2):
        mend += f", or say that {relation.words}"
    if venn.names[2:]:
        mend += '. If one event is the opposite of another, write it with "not"'
    first = next(each for each in wanted if facts.chance(*each) is None)
    low, high = map(facts.written, facts.span(*first))
    symbol = venn.symbol(*first)
    what = f"this. It needs {symbol}" if wanted[1:] else symbol
    return f"The given chances do not settle {what}, which lies between {low} and {high}. {mend}."


def _relations(facts: Facts) -> Iterator[Related]:
    venn = facts.venn
    for size in range(2, len(venn.names) + 1):
        for events in combinations(range(len(venn.names)), size):
            for how in ("independent", "mutually exclusive"):
                yield Related(f"{venn.listed(events)} are {how}", how, events)
