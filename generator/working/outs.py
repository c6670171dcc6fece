"""Outs, as players count them: the cards that make the hand alone, and then in twos."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.cards.deck import CardSet, members, set_of
from generator.events.judge import Judge, judge
from generator.events.tree import ALWAYS, Node, nodes_in, sets_in, split
from generator.printing import listed
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Recipe,
    Signed,
    SignedSum,
    added,
    introduced,
    one_of,
    product,
)
from generator.working.settling import Drawing, by_counts, settled

_MOST_LISTED = 13

Partners = dict[int, CardSet]  # for each card, the cards that it makes a pair with


def by_outs(problem: Problem) -> Recipe | None:
    game = problem.game
    known = members(game.known)
    if problem.deal or not known or not game.draws or judge(problem.event, game, known):
        return None
    event = settled(by_counts(problem.event, game), Drawing.of(game), problem.budget)
    kinds = split(game.stock, sets_in(nodes_in([event])))
    outs = sum(kind for kind in kinds if _is_out(kind & -kind, event, problem))
    if outs == game.stock or (not outs and game.draws != 2):
        return None
    if game.draws == 1:
        return one_of(outs.bit_count(), _listing(outs, problem))
    terms = list(_with_an_out(outs, problem)) if outs else []
    if game.draws == 2:
        makes = _pairs_that_make_it(kinds, problem)
        spoilt = {card: outs if not outs >> card & 1 else game.stock for card in makes}
        spoilt = {card: cards & ~makes[card] & ~(1 << card) for card, cards in spoilt.items()}
        late = {card: cards & ~outs for card, cards in makes.items() if not outs >> card & 1}
        why = "Take away the draws where an out comes, but the other card changes the hand."
        terms += [Signed(-1, introduced(why, ways)) for ways in _pairs(spoilt, problem)]
        why = (
            "Add the draws where neither card is an out, but the two make the hand together."
            if outs
            else ""
        )
        terms += [Signed(1, introduced(why, ways)) for ways in _pairs(late, problem)]
    elif (rest := problem.under(replace(game, dead=game.dead | outs))).game.total:
        ways = problem.solve(rest.part(problem.event))
        if ways.count:
            terms.append(Signed(1, introduced("Add the draws that make it with no out.", ways)))
    if not outs:
        idea = "No one card is enough, so there are no outs. Both cards must help."
        return introduced(idea, terms[0].part) if terms else None
    return SignedSum(tuple(terms), _listing(outs, problem))


def _is_out(card: CardSet, event: Node, problem: Problem) -> bool:
    """With it the hand is made. With three or more to come, nothing may then undo that."""
    game = problem.game
    if game.draws <= 2:
        problem.budget.spend(20)
        return bool(judge(problem.event, game, members(game.known | card)))
    drawn = Drawing(game.known | card, game.stock & ~card, game.draws - 1)
    return settled(event, drawn, problem.budget) == ALWAYS


def _listing(outs: CardSet, problem: Problem) -> str:
    namer, number = problem.namer, outs.bit_count()
    labels = namer.labels(outs)
    if number == 1:
        return f"There is 1 out, a card that makes the hand: {labels[0]}."
    opening = f"There are {number} outs, the cards that make the hand"
    if namer.stand_alone(outs):
        return f"{opening}: {listed(labels)}."
    shares, named = namer.shares(outs), []
    for share in shares:
        cards = namer.labels(share.cards)
        few = 1 < len(cards) == share.cards.bit_count() <= _MOST_LISTED
        named.append(f"{share.counted} ({' '.join(cards)})" if few else share.counted)
    total = " + ".join(str(share.cards.bit_count()) for share in shares)
    return f"{opening}: {listed(named)}." + (f" That is {total} = {number}." if shares[1:] else "")


def _with_an_out(outs: CardSet, problem: Problem) -> Iterator[Signed]:
    draws, unseen, number = problem.game.draws, problem.game.stock.bit_count(), outs.bit_count()
    every = f"Start with every draw: any {draws} of the {unseen} cards."
    yield Signed(1, Choose(draws, unseen, every))
    if (others := unseen - number) >= draws:
        misses = f"{draws} of the {unseen} − {number} = {others} other cards"
        yield Signed(-1, Choose(draws, others, f"Take away the draws with no out: {misses}."))


def _pairs_that_make_it(kinds: list[CardSet], problem: Problem) -> Partners:
    game, known = problem.game, members(problem.game.known)
    partners, makes_it = dict.fromkeys(kinds, 0), Judge(game).of(problem.event)
    for place, kind in enumerate(kinds):
        for other in kinds[place:]:
            pair = {members(kind)[0], members(other)[-1]}
            problem.budget.spend(20)
            if len(pair) == 2 and makes_it((*known, *pair)):
                partners[kind] |= other
                partners[other] |= kind
    return {card: partners[kind] & ~(1 << card) for kind in kinds for card in members(kind)}


class _Block(NamedTuple):
    """Any card of one set with any of another, or any two of one set."""

    first: CardSet
    second: CardSet = 0

    @property
    def ways(self) -> Recipe:
        if self.second:
            return product(one_of(self.first.bit_count()), one_of(self.second.bit_count()))
        return Choose(2, self.first.bit_count())


def _blocks(partners: Partners, groups: list[CardSet]) -> Iterator[_Block]:
    """Blocks that hold each pair once, the largest first."""
    while partners := {card: cards for card, cards in partners.items() if cards}:
        live = set_of(partners)
        twins: dict[CardSet, CardSet] = {}
        for card, cards in partners.items():
            twins[cards] = twins.get(cards, 0) | 1 << card
        whole = [group & live for group in groups] + [c | 1 << card for card, c in partners.items()]
        blocks = [
            _Block(cards)
            for cards in dict.fromkeys(whole)
            if all(not cards & ~partners[card] & ~(1 << card) for card in members(cards))
        ]
        blocks += [_Block(first, second) for second, first in twins.items()]
        first, second = block = max(blocks, key=lambda block: block.ways.count)
        yield block
        for these, those in ((first, second or first), (second, first)):
            partners |= {card: partners[card] & ~those for card in members(these)}


def _pairs(partners: Partners, problem: Problem) -> list[Recipe]:
    """One recipe for all these pairs of cards, or none if there are none."""
    groups = problem.game.deck.groups
    alike: dict[Recipe, list[_Block]] = {}
    for block in _blocks(partners, [*groups["suit"], *groups["rank"]]):
        problem.budget.spend(len(partners))
        alike.setdefault(block.ways, []).append(block)
    cases = [
        product(one_of(len(blocks)), ways, saying=_blocks_words(blocks, problem))
        for ways, blocks in alike.items()
    ]
    return [added(cases)] if cases[1:] else list(cases)


def _blocks_words(blocks: list[_Block], problem: Problem) -> str:
    def some(number: int, cards: CardSet) -> str:
        if number == cards.bit_count():
            return listed(problem.namer.labels(cards))
        return f"{number} of the {cards.bit_count()} {problem.namer.name(cards).many}"

    def words(block: _Block) -> str:
        first, second = block
        return f"{some(1, first)} with {some(1, second)}" if second else some(2, first)

    ranks = [rank & problem.game.stock for rank in problem.game.deck.groups["rank"]]
    if blocks[2:] and all(not block.second and block.first in ranks for block in blocks):
        cards = sum(block.first for block in blocks)
        names = [n for n, rank in zip(problem.game.deck.ranks, ranks, strict=True) if rank & cards]
        each = blocks[0].first.bit_count()
        ranks_words = f"{len(blocks)} ranks ({' '.join(names)})"
        return f"Choose 1 of {ranks_words}, and 2 of its {each} cards."
    alike = f" These {len(blocks)} cases give the same count." if blocks[1:] else ""
    return f"Choose {'; or '.join(map(words, blocks))}.{alike}"
