"""What some cards hold, with no word yet of whose they are: "two aces and no hearts"."""

from generator.cards.deck import members
from generator.cards.notation import fold
from generator.language.meaning.sets import with_other_tags
from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards, combined, each
from generator.language.phrases.formulas import BARE, Formula, joined
from generator.language.phrases.grammar.amounts import NONE, SOME, Amount
from generator.language.phrases.grammar.events import Events, events, none_of
from generator.language.phrases.grammar.lists import Listed, list_of
from generator.language.phrases.grammar.sets import is_a_rank, of_suit, other_than
from generator.language.phrases.lexicon import Lexicon, Who
from generator.language.phrases.matching import condition, meanings, rule

MOST_THROWN = 3  # with more dice than this, "a six" is a face and never a total
_PAIR, _TWO_OR_MORE = f.Word("pair"), Amount(">=", (2,))


def held(_: Lexicon, amount: Amount, cards: Cards) -> Formula:
    return amount.held(cards)


def compared(_: Lexicon, left: f.Part, sign: str, right: f.Part) -> Formula:
    return f.Compared(left, sign, right)


def all_are(cards: Cards, size: int | None = None) -> Formula:
    return cards.held if size == 1 else cards.number.equals(size or f.SIZE)


def all_or_alike(_: Lexicon, cards: Cards, size: int | None = None) -> list[Formula]:
    """Return the readings of "all hearts or spades": any mixture, and all the one or the other."""
    if not cards.choices or size == 1:
        return [all_are(cards, size)]
    alike = joined("or", [all_are(choice, size) for choice in cards.choices])
    return [all_are(cards, size), alike]


def _so_many(_: Lexicon, amount: Amount, sets: Listed[Cards]) -> Formula | None:
    """ "Two aces or kings" may be two of them together, or two of one."""
    is_a_choice = sets.ends_with("or", ", or") and amount not in (SOME, NONE)
    return joined("or", map(amount.held, sets.items)) if is_a_choice else None


def _every_one(g: Lexicon, cards: Cards) -> Formula | None:
    """Return the event that the whole set is held."""
    is_limited = not (g.game.stages or any(source.put_back for source in g.game.sources))
    return cards.number.equals(g.deck.weight_of(cards.cards)) if is_limited else None


def _all(g: Lexicon, cards: Cards) -> list[Formula | None]:
    """ "All aces" is every card an ace or every ace, as far as each can happen."""
    if not (every_one := _every_one(g, cards)) or g.game.several or not g.size:
        return [*all_or_alike(g, cards), every_one]
    enough = [g.deck.weight_of(some.cards) >= g.size for some in cards.choices or [cards]]
    if not (g.deck.suits or all(enough)):  # the asker may not have seen that there are too few
        return [every_one, *all_or_alike(g, cards)]
    if cards.choices and not all(enough):
        return []
    return [e.of_size(g.size) for e in (all_or_alike(g, cards) if all(enough) else [every_one])]


def _all_so_many(g: Lexicon, number: int, cards: Cards) -> Formula:
    event = cards.number.equals(number)
    return event if event == _every_one(g, cards) else event.of_size(number)


def _the(g: Lexicon, cards: Cards) -> Formula:
    return f.Marked(cards.held, "article") if g.is_one_card(cards) else cards.held.of_size(1)


def _of_the(g: Lexicon, amount: Amount, supply: int | None, cards: Cards) -> Formula | None:
    return amount.held(cards) if supply in (None, g.deck.weight_of(cards.cards)) else None


def _all_of_a_suit(g: Lexicon, ranks: Listed[Cards], suit: Cards) -> Formula | None:
    """Return the event for "the ace, king and queen of hearts"."""
    cards = [of_suit(g, rank, suit) for rank in ranks.items]
    if not cards[1:] or not all(cards) or {"or", ", or"} & {*ranks.joints}:
        return None
    return joined("and", [card.held for card in cards if card])


def held_as_a_face(g: Lexicon, cards: Cards) -> Formula:
    may_be_a_total = g.deck.sort == "dice" and cards.numerals and 1 < (g.size or 0) <= MOST_THROWN
    return f.Marked(cards.held, "face") if may_be_a_total else cards.held


def _an(g: Lexicon, cards: Cards) -> Formula | None:
    """What no die can show, such as "a multiple of 7", is said of their total."""
    is_a_total = g.deck.sort == "dice" and g.size != 1 and not cards.cards
    return None if is_a_total else f.Marked(held_as_a_face(g, cards), "article")


def _pair_of(g: Lexicon, cards: Cards) -> list[Formula]:
    exact, at_least = cards.number.equals(2), _TWO_OR_MORE.held(cards)
    readings = [_PAIR & exact if is_a_rank(g, cards) and g.size != 2 else exact, at_least]
    if sum(bool(rank & cards.cards) for rank in g.deck.groups["rank"]) > 1:
        readings.append(SOME.of(f.call("ranks", at_least)))
    if cards.choices:
        readings.append(joined("or", map(_TWO_OR_MORE.held, cards.choices)))
    return readings


def _pair_or_better(g: Lexicon, cards: Cards) -> Formula | None:
    if not is_a_rank(g, cards) or g.game.own_ladder or g.game.wild:
        return None
    higher = g.ranks([*range(g.deck.groups["rank"].index(cards.cards), len(g.deck.ranks))])
    return f.BEST.compared(">", _PAIR) | SOME.of(f.call("ranks", higher.number.equals(2)))


def _and_the_rest(
    _: Lexicon, amount: Amount, some: Cards, size: int | None, rest: Cards
) -> Formula | None:
    if (number := amount.only) is None or some.cards & rest.cards:
        return None
    event = some.number.equals(number) & all_are(some | rest)
    return event.of_size(number + size) if size else event


def _without(g: Lexicon, listed: Events) -> list[Formula]:
    """ "Without an ace and a king" may lack one of them or both, or may have the king."""
    (first, *others), joints = listed
    readings = [~event for event in events(g, listed)]
    if others and not listed.ends_with("or"):
        readings += [none_of(listed), *events(g, Listed((~first, *others), joints))]
    return readings


def _with_no_other_tag(g: Lexicon, cards: Cards) -> Formula | None:
    """Where some have a dog and a cat, "only a dog" may leave them out."""
    word = fold(cards.name)
    faces = [g.deck.faces[card] for card in members(with_other_tags(word, g.deck))]
    tags = sorted({tag for face in faces for tag in face.tags} - {word, word.removesuffix("s")})
    others = [other_than(g, found) for found in map(g.own_set, tags) if found]
    alone = combined("and", [cards, *filter(None, others)])
    return all_are(alone, 1 if g.size == 1 else None) if others else None


def against(g: Lexicon, sign: str, quantity: Formula, who: Who) -> Formula:
    """Return the event that a quantity compares so with the same one of somebody else's cards."""
    return quantity.compared(sign, who._replace(label=who.label or g.own_label).over(quantity))


rule("holding", "<amount> <sets>", held)
rule("holding", "<amount> <set_list>", _so_many)
rule("holding", "<range> <thing>", held)
rule("holding", "no <thing>", lambda _, cards: NONE.held(cards))
rule("holding", "<number> <sets> exactly/only", lambda _, n, cards: cards.number.equals(n))
rule("holding", "{<amount>; <none>} of the [<number>] <sets>", _of_the)
rule("none", "none/neither", NONE)
rule("holding", "<number> <sets> <or_so>", lambda _, n, cards, sign: Amount(sign, (n,)).held(cards))
rule("holding", "[a/an] <sets> [$appears] <times>", lambda _, cards, amount: amount.held(cards))
rule("holding", "a/an <sets>", _an)
rule("holding", "<ranks_of_a_suit>", lambda _, cards: cards.held, cost=2)
rule("holding", "at least a/an <sets>", lambda g, c: None if is_a_rank(g, c) else c.held)
# Among several cards, "an eight or more" may be more eights, and not a higher card.
condition("of_a_hand", lambda g: g.deck.suits and g.size != 1)
rule("holding", "a/an <rank> or more $of_a_hand", lambda _, cards: cards.held)
rule("holding", "the <set>", _the)
rule("holding", "<set>", lambda g, c: c.held if g.deck.suits and g.is_one_card(c) else None)
rule("holding", "[[both] a/an/the] <named_list> of <named>", _all_of_a_suit, cost=-1)
rule("two_ranks", "[both] the <named> and the <named>", lambda _, *two: Listed(two, ("and",)))
rule("two_ranks", "a/an <named> and a/an <named>", lambda _, *two: Listed(two, ("and",)), cost=2)
rule("holding", "<two_ranks> of <named>", _all_of_a_suit)
rule("holding", "all <sets>", _all)
rule("holding", "{only/just; nothing but} <sets>", all_or_alike)
rule("holding", "{only/just; nothing but} <sets_together>", lambda _, cards: all_are(cards), cost=1)
rule("holding", "{only/just; nothing but} [a/an] <named>", _with_no_other_tag)
rule("holding", "[a/an] <named> only/alone", _with_no_other_tag)
rule("holding", "{all [of] the; every} <set>", _every_one)
rule("holding", "all [of] [the] <number> <set>", _all_so_many)
rule("holding", "both [[of] the] <set>", lambda g, cards: _all_so_many(g, 2, cards))
rule("holding", "[a] double <named>", lambda _, cards: cards.number.equals(2).of_size(2))
condition("of_dice", lambda g: g.deck.sort == "dice")
rule("holding", "snake eyes $of_dice", f.call("count", 1).equals(2).of_size(2))
rule("holding", "a pair of <set>", _pair_of)
rule("holding", "a pair of <named> or better/higher/above", _pair_or_better, cost=-1)
rule(
    "holding",
    "at least a pair of <named>",
    lambda g, c: [_pair_or_better(g, c), _TWO_OR_MORE.held(c)],
)
rule(
    "holding",
    "<amount> [[of the] $things; of them] [$is] [a/an] <set> [,] and [all] the"
    " {rest/others/remaining [<number>] [$things]; other <others>} [$is] <being>",
    _and_the_rest,
)
rule("others", "<number> [$things]")
rule("others", "", 1)
rule("others", "<things>", lambda _, is_plural: 0 if is_plural else 1)
meanings("as_many", {">": "more", "<": "fewer/less"})
meanings("as_many", {">=": "at least as many; no fewer", "<=": "at most as many; no more"})
rule("as_many", "[exactly/just] as many; {the same; an equal} number of; equal numbers of", "==")
rule("count", "<set>", lambda _, cards: cards.number)
rule("counts", "<sets>", lambda _, cards: cards.number)
rule("holding", "<as_many> <count> than/as/and <count>", lambda _, sign, a, b: a.compared(sign, b))
rule("holding", "<count> [$appears] <as_many> often/times than/as [on] <count>", compared)
rule("holding", "<as_many> <counts> than/as <who> [do/does/has/have]", against)
rule("holding", "twice as many <count> as <count>", lambda _, a, b: a.equals(b.times(2)))
rule("holding", "[the] <count> outnumber [the] <count>", lambda _, a, b: a.compared(">", b))
rule("holding", "<number> more <count> than <count>", lambda _, n, a, b: a.compared(BARE, b + n))

# Our own way to say `each(…)`.
rule("part", "<parts> $is <beings>", lambda _, n, cards: (cards,) * n if n < 60 else None)
rule("parts", "another", 1)
rule("parts", "<number> [more]")
rule("part_list", "<part> , {[and] <part_list>; and <part>}", lambda _, first, rest: first + rest)
rule("holding", "$number separate $thing , of which <part_list>", lambda _, sets: each(*sets))

rule("holding", "( <holdings> )")
rule("holding", "either <holdings>", lambda _, event: event if event.joins("or") else None)
rule("holding", "both <holding> and <holding>", lambda g, *two: events(g, Listed(two, ("and",))))
rule("holding", "neither <holding> <nor_holding>", lambda _, a, b: ~(a | b))
rule("holding", "neither <set> nor <set>", lambda _, a, b: NONE.held(a | b))
rule("nor_holding", "[,] nor <holding>")
rule("nor_holding", "{[,] nor; ,} <holding> <nor_holding>", lambda _, a, b: a | b)
rule("holding", "not <holding>", lambda _, event: ~event)
list_of("holding", cost=2)
rule("holdings", "<holding_list>", events)
rule(
    "holdings",
    "<holding_list> ( one $thing may serve more than once )",
    lambda g, some: events(g, Listed(tuple(e.without("article") for e in some.items), some.joints)),
)
rule("holding", "{a majority of; mostly} <count>", lambda _, n: n.times(2).compared(">", f.SIZE))
rule(
    "holding", "[the] <count> $be in a/the majority", lambda _, n: n.times(2).compared(">", f.SIZE)
)
rule("holding", "without <holding_list>", _without, cost=-1)
rule("holding", "<neither>", lambda _, cards: NONE.held(cards))
