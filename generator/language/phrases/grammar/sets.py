"""Sets of cards: "red kings", "numbers above 4", and what follows "the card is"."""

from collections.abc import Iterator

from generator.cards.nouns import singular
from generator.cards.values import values_of
from generator.errors import BadInput
from generator.language.phrases.card_sets import Cards, combined
from generator.language.phrases.grammar.amounts import Amount
from generator.language.phrases.grammar.lists import Listed, grouped, list_of
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, rule

_HIGHEST_SPOT = 10


def other_than(g: Lexicon, some: Cards) -> Cards | None:
    return None if some.is_any else Cards(g.deck.cards & ~some.cards, "", "~", (some.whole,))


def is_a_rank(g: Lexicon, some: Cards) -> bool:
    return not some.is_any and some.cards in g.deck.groups["rank"]


def numbered(g: Lexicon, amount: Amount) -> list[Cards]:
    """Return the cards whose rank is this much. An ace may be the highest rank or the lowest."""
    try:
        values = values_of(g.deck, "rank")
    except BadInput:
        return []
    of_rank = [values[(cards & -cards).bit_length() - 1] or 0 for cards in g.deck.groups["rank"]]
    ranks = [rank for rank, value in enumerate(of_rank) if amount.admits(value)]
    if (ace := g.deck.ace) is None:
        return [g.ranks(ranks)] if ranks or amount.sign != "==" else []
    if amount.sign in ("odd", "even", "prime", "multiple"):
        return [g.ranks([rank for rank in ranks if of_rank[rank] <= _HIGHEST_SPOT])]
    low = [rank for rank in ranks if rank != ace] + ([ace] if amount.admits(1) else [])
    aces = "high" if max(amount.numbers) > _HIGHEST_SPOT else g.game.aces
    ways = {"high": [ranks], "low": [low], "both": [ranks, low]}[aces]
    return [g.ranks(way) for way in ways if way or amount.sign != "=="]


def _named(g: Lexicon, start: int) -> Iterator[tuple[Cards, int]]:
    for cards, end in g.sets_at(start):
        if cards:
            yield cards, end
            is_a_sign = is_a_rank(g, cards) or len(cards.name) == 1
            if is_a_sign and [word.text for word in g.words[end : end + 1]] == ["'s"]:
                yield cards, end + 1  # "two 3's"


def _thing(g: Lexicon, start: int) -> Iterator[tuple[Cards, int]]:
    return ((g.everything, end) for _, end in g.things_at(start))


def _quotation(g: Lexicon, start: int) -> Iterator[tuple[Cards, int]]:
    if g.words[start].is_quoted and (own := g.own_set(g.typed(start, start + 1)[1:-1])):
        yield own, start + 1


def _either(_: Lexicon, listed: Listed[Cards], also: str = "or") -> Cards | None:
    """Return the union of a list, unless its joints say something else."""
    sets, words = listed.items, {joint.removeprefix(", ") for joint in listed.joints} - {","}
    is_a_choice = words in (set(), {"or"}, {also}) and not listed.ends_with(",")
    return combined("or", sets) if is_a_choice and not any(s.is_any for s in sets[1:]) else None


def _narrowed(g: Lexicon, adjective: Cards, noun: Cards) -> Cards | None:
    """Return "red kings". The "two" of "two hearts" is no adjective."""
    if adjective.numerals:
        return None
    if noun.is_any:
        return adjective
    both, word = adjective & noun, "" if adjective.sign else adjective.name.lower()
    is_usual = bool(g.deck.ranks) and word in ("red", "black", "odd", "even")
    is_new = both.cards not in (0, 0 if noun.choices else adjective.cards)
    return both if is_usual or (is_new and not is_a_rank(g, adjective)) else None


def _each_narrowed(g: Lexicon, adjectives: Cards, noun: Cards) -> Cards | None:
    """Return "a red or black ace", where each word could be said of the noun."""
    are_singular = all(one.sign or singular(one.name) == one.name for one in adjectives.pieces)
    fits = are_singular and all(_narrowed(g, one, noun) for one in adjectives.choices)
    return adjectives & noun if fits and not noun.is_any else None


def of_suit(g: Lexicon, rank: Cards, suit: Cards) -> Cards | None:
    ranks = sum(group for group in g.deck.groups["rank"] if group & rank.cards)
    suits = sum(group for group in g.deck.groups["suit"] if group & suit.cards)
    if (ranks, suits) != (rank.cards, suit.cards) or not ranks & suits:
        return None
    both = rank & suit
    name = g.deck.faces[both.cards.bit_length() - 1].name
    card = g.usual(name) if name.isalnum() else None
    return card if card and card.cards == both.cards else both


def _against_rank(g: Lexicon, sign: str, rank: Cards) -> list[Cards]:
    if not is_a_rank(g, rank) or g.deck.ace is None or sign in ("==", "!="):
        return []
    value = values_of(g.deck, "rank")[rank.cards.bit_length() - 1]
    return numbered(g, Amount(sign, (int(value or 0),)))


def _span(g: Lexicon, low: Cards, high: Cards) -> Cards | None:
    is_a_span = is_a_rank(g, low) and is_a_rank(g, high)
    return g.cards(f"{low}..{high}", "..") if is_a_span else None


def _beings(_: Lexicon, listed: Listed[Cards]) -> list[Cards]:
    """A last comma means "and" in "red, not a king", but not where nothing is both."""
    if "and" in listed.joints and any(item.choices for item in listed.items):
        return []  # its own "or" must be grouped with the other joints
    readings = grouped(listed, lambda word, parts: [combined(word, parts)])
    return [cards for cards in readings if cards.cards or not listed.ends_with(",")]


FINDERS.update(named=_named, thing=_thing, quotation=_quotation)
list_of("named", cost=1)
list_of("set", cost=1)
list_of("being", cost=1)
list_of("quotation", cost=-1)  # “a” and “b” share the word "named" before them
rule("names", "<named_list>", _either)
rule("named", "picture/court", lambda g: g.usual("face"))
rule("named", "non <named>", other_than)
rule("named", "odd numbered", lambda g: g.usual("odd"))
rule("named", "even numbered", lambda g: g.usual("even"))
rule("named", "prime/primes [numbered]", lambda g: numbered(g, Amount("prime")))
rule("multiple_of", "<factors>", lambda g, factors: numbered(g, Amount("multiple", factors)))
rule("named", "multiple/multiples of <multiple_of>")
rule(
    "named",
    "factor/factors/divisor/divisors of <number>",
    lambda g, n: (
        numbered(g, Amount("==", tuple(d for d in range(1, n + 1) if n % d == 0)))
        if 0 < n <= 1000 and not g.deck.suits
        else None
    ),
)
# A bare number after a factor is a factor too.
rule("multiples", "{[a] multiple/multiples of; divisible by} <multiple_of>")
rule("factor", "[by/of] <multiple_of>")
rule("quality", "<multiples> and/but not <factor>", lambda g, a, b: a & other_than(g, b), cost=-1)
rule("being", "neither <multiples> nor <factor>", lambda g, a, b: other_than(g, a | b), cost=-1)
rule("named", "wild card/cards ( this game has none )", lambda g: g.usual("wild"))

# A noun with its adjectives.
rule("noun", "<named> [coloured]; <thing>")
rule("noun", "<named> up", lambda g, side: side if g.deck.sort == "coins" else None)
rule("noun", "one/ones", lambda g: None if "1" in g.deck.ranks else g.everything)
rule("noun", "<named> [coloured] <noun>", _narrowed)
rule("noun", "<several_names> <thing>", _narrowed, cost=-1)  # "red or blue balls" is one set
rule("noun", "<several_names> <noun>", _each_narrowed)
rule("several_names", "<named_list>", lambda g, names: _either(g, names) if names.joints else None)
# In "a jack, queen or king of hearts or diamonds", each rank goes with each suit.
rule("noun", "<named> of <named>", of_suit)
rule("noun", "<several_names> of <names>; <named> of <several_names>", of_suit, cost=-1)
rule("noun", "<named> of <named> or of <named>", lambda g, r, a, b: of_suit(g, r, a | b))
rule("noun", "copy/copies of [the] <noun>")
rule(
    "noun", "number/numbered/spot $thing", lambda g: g.cards("2..10", "..") if g.deck.ace else None
)
# "Two kings or more" are more kings, and not higher cards.
rule("or_so_in_rank", "or higher/greater/above/over/better", ">=")
rule("or_so_in_rank", "or lower/below/under/less", "<=")
rule("rank", "<named>", lambda g, cards: cards if is_a_rank(g, cards) else None)
rule("noun", "number <rank>")
rule("noun", "letter <named>", lambda g, cards: cards if g.game.nouns.one == "letter" else None)
rule("noun", "<named> <or_so_in_rank>", lambda g, rank, sign: _against_rank(g, sign, rank))
rule("noun", "<number> <or_so>", lambda g, n, sign: numbered(g, Amount(sign, (n,))))
rule("set", "<noun>", lambda _, noun: None if noun.is_any else noun)
rule("set", "<noun> {<quality>; <narrowing>}", lambda _, a, b: a & b)
rule("set", "<noun> <quality> <narrowing>", lambda _, a, b, c: a & b & c)
rule("set", "<noun> <quality> [,] or <quality>", lambda _, noun, a, b: noun & (a | b), cost=1)
rule("set", "$thing that/which/who $is <beings>", lambda _, c: c if c.uses("|") else None, cost=-1)
rule("narrowing", "that/which/who $is <beings>")
rule("narrowing", "{other than; except; besides} <beings>", other_than)
rule("narrowing", "that does/do not count as <quotation>", other_than)

# One set, or a choice of them: "ace or king". In "red king or queen", both may be red.
rule("sets", "<set_list>", _either)
rule("sets", "<named> <names>", _narrowed)
rule("names_together", "<named_list>", lambda g, names: _either(g, names, also="and"))
rule("sets_together", "<sets>")
rule("sets_together", "<named> <names_together>", _narrowed)
rule("sets_together", "<set_list>", lambda g, sets: _either(g, sets, also="and"))

rule("quality", "{named/tagged/called; named or tagged; listed as} <quotation_list>", _either)
rule(
    "quality",
    "named/tagged/called/marked/labelled/labeled/numbered [with [a/an; the number/digit]] <names>",
)
rule("quality", "of {rank; the suit} <named>")
rule("quality", "of {rank; the suit} <several_names>", cost=-1)
rule("quality", "[numbered] from [a/an] <named> to/through [a/an] <named>", _span)
rule("quality", "[numbered/showing; with/of a number/value/rank [of]] <comparing>", numbered)
rule("comparing", "<value>", lambda _, v: None if v.sign in ("==", "!=", "odd", "even") else v)
rule("quality", "<sign> [a/an] <named>", _against_rank)

# What one card is, or what several are.
rule("being", "[a/an/the] <set>; <quality>")
rule("being", "( <beings> )", lambda _, cards: cards.whole)
rule("being", "[a/an] <sets>")
rule("being", "<ranks_of_a_suit>", cost=1)
rule("either_rank", "{a/an <named> or a/an; the <named> or the} <named>", lambda _, a, b: a | b)
rule("ranks_of_a_suit", "<either_rank> of <names>", of_suit)
rule("being", "{exactly; equal to} [a/an] <rank>")
rule("being", "not <being>; not <choice>", other_than)
rule("being", "either <choice>")
rule("being", "both <being> and <being>", lambda _, a, b: a & b)
rule("being", "neither <being> <nor>", lambda g, a, b: other_than(g, a | b))
rule("being", "<neither>", other_than)
rule("nor_named", "<named> nor <named>", lambda _, a, b: a | b)
rule("neither", "neither [a/an] <named> <nor_named>", _narrowed)
rule("nor", "[,] nor <being>")
rule("nor", "{[,] nor; ,} <being> <nor>", lambda _, a, b: a | b)
rule("choice", "<being_list>", _either)
rule("beings", "<being_list>", _beings)
