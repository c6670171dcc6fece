"""Who is where in a row: "the girls sit together", "Ann is at an end", "nobody gets their own"."""

from collections.abc import Iterator
from itertools import product

from generator.cards.deck import members
from generator.language.phrases.card_sets import Cards, combined
from generator.language.phrases.formulas import SIZE, Compared, Formula, Word, call, joined
from generator.language.phrases.grammar.amounts import ALL, NONE, NOT_ALL, SOME, Amount
from generator.language.phrases.grammar.lists import Listed, list_of
from generator.language.phrases.grammar.matches import Sorting
from generator.language.phrases.grammar.sets import other_than
from generator.language.phrases.grammar.streaks import of_a_kind, streak, times_in_a_row
from generator.language.phrases.grammar.subjects import LAST, at_places
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import FINDERS, clause, condition, meanings, rule
from generator.language.phrases.suggestions import is_all_in_order

_MATCHES, _APART = Word("matches"), Amount("<=", (1,))
_MOST_BETWEEN = 20
_OWNERS = (
    "person/people/man/men/woman/women/guest/guests/student/students/child/children/passenger/"
    "passengers/customer/customers/owner/owners/letter/letters/hat/hats/coat/coats/card/cards"
)
_NO_NOUNS = {"and", "or", "but", "given", "if", "not", "back", "twice", "first", "last"}


def _all_are_drawn(g: Lexicon) -> bool:
    return g.size is not None and is_all_in_order(g.game)


def _check_all_are_drawn(g: Lexicon) -> None:
    """Otherwise "together" may mean only that all of them are chosen."""
    if not _all_are_drawn(g):
        raise Unsuited(
            f"This is read only where all the {g.game.nouns.many} are put in order (--hand all). "
            'Otherwise say how many, as in "at least 2 … in a row", or write a formula.'
        )


def _check_a_line(g: Lexicon) -> None:
    if g.game.circle:
        raise Unsuited('A circle has no start and no end. Say "next to" or "directly before".')


def _denied(_: Lexicon, event: Formula) -> Formula:
    match event:
        case Compared(Formula() as number, ">=", 1):
            return NONE.of(number)
    return ~event


def _letters_of_a_kind(g: Lexicon, start: int) -> Iterator[tuple[Cards, int]]:
    """Yield at "Ss" or "As", where the things are letters."""
    typed = g.typed(start, start + 1)
    is_a_plural = g.game.nouns.name == "letter" and typed[0].isupper() and typed[1:] == "s"
    if is_a_plural and (cards := g.own_set(typed[0])):
        yield cards, start + 1


def _so_many(g: Lexicon, number: int | None, cards: Cards) -> Cards | None:
    return cards if number in (None, g.game.supply(cards.cards)) else None


def _party(_: Lexicon, listed: Listed[Cards]) -> tuple[Cards, ...] | None:
    return None if {"or", ", or"} & {*listed.joints} else listed.items


def _together(g: Lexicon, party: tuple[Cards, ...]) -> list[Formula]:
    """ "The boys and the girls" may make one block, or one each."""
    everyone, supply = combined("or", party), g.game.supply
    if supply(everyone.cards) < 2:
        return []
    if len(party) == 2 and all(supply(one.cards) == 1 for one in party) and _all_are_drawn(g):
        return [SOME.of(call("neighbours", *party))]
    _check_all_are_drawn(g)
    ways = [party] if party[1:] and all(supply(one.cards) > 1 for one in party) else []
    ways += [] if ways and everyone.cards == g.deck.cards else [(everyone,)]
    return [joined("and", [streak(s).equals(supply(s.cards)) for s in way]) for way in ways]


def _each_kind_together(g: Lexicon, by: Sorting) -> list[Formula]:
    kinds = [*map(g.own_set, g.deck.names)] if by == "name" else [] if isinstance(by, str) else by
    party = tuple(cards for cards in kinds if cards)
    if not party or len(party) < len(kinds):
        return []
    several = [cards for cards in party if g.game.supply(cards.cards) > 1]
    return [joined("and", [_together(g, (cards,))[0] for cards in several])] if several else []


def _not_together(g: Lexicon, party: tuple[Cards, ...]) -> list[Formula]:
    """Three who are "not together" may be not all together, or no two of them."""
    everyone, readings = combined("or", party), [_denied(g, event) for event in _together(g, party)]
    if not readings or g.game.supply(everyone.cards) == 2:
        return readings
    if party[1:] and any(g.game.supply(one.cards) > 1 for one in party):
        return []
    return [*readings, _APART.of(streak(everyone))]


def _placed(g: Lexicon, one: Cards, how: str, others: Cards) -> list[Formula]:
    """Return the readings of one's being "beside", "just before" or "before" one of the others."""
    if how == "beside":
        return [SOME.of(call("neighbours", one.whole, others.whole))]
    pair = (others, one) if how.endswith("after") else (one, others)
    readings = [] if how.startswith("somewhere") else [SOME.of(times_in_a_row(pair))]
    if how.startswith("just"):
        return readings
    if any(g.game.supply(cards.cards) != 1 for cards in pair):
        return []
    _check_a_line(g)
    _check_all_are_drawn(g)
    first, second = (call("until", cards.held) for cards in pair)
    return [*readings, first.compared("<", second)]


def _of_each(g: Lexicon, one: Cards, how: str, a: Cards, b: Cards) -> list[Formula]:
    ways = zip(_placed(g, one, how, a), _placed(g, one, how, b), strict=True)
    return [first & second for first, second in ways]


def _between(g: Lexicon, one: Cards, how: str | None, a: Cards, b: Cards) -> list[Formula]:
    readings = []
    for way in [how] if how else ["just"] if g.game.circle else ["just", "somewhere"]:
        rows = [[_placed(g, x, f"{way} before", y)[0] for x, y in ((p, one), (one, q))]
                for p, q in ((a, b), (b, a))]  # fmt: skip
        readings.append(joined("or", [joined("and", row) for row in rows]))
    return readings


def _but_not(
    g: Lexicon, one: Cards, how: str, a: Cards, other_way: str | None, b: Cards
) -> list[Formula]:
    ways = product(_placed(g, one, how, a), _placed(g, one, other_way or how, b))
    return [first & _denied(g, second) for first, second in ways]


def _so_far(g: Lexicon, amount: Amount, a: Cards, b: Cards) -> Formula | None:
    """Return the event that just so many others stand between two."""
    others = other_than(g, a | b)
    if amount.only is None or amount.only > _MOST_BETWEEN or not others:
        return None
    rows = [(x, *[others] * amount.only, y) for x, y in ((a, b), (b, a))]
    return joined("or", [SOME.of(times_in_a_row(row)) for row in rows])


def _ends(g: Lexicon) -> tuple[Who, Who] | None:
    """One number that "starts with 1" is about its digits."""
    _check_a_line(g)
    first = at_places(g, 1)
    return (first, LAST) if first and g.size != 1 and not g.game.several else None


def _at(g: Lexicon, cards: Cards, where: tuple[str, tuple[Who, ...]]) -> Formula:
    return joined(where[0], [g.about(who, cards.whole.held) for who in where[1]])


def _at_the_ends(g: Lexicon, party: tuple[Cards, ...], ends: tuple[Who, Who]) -> Formula | None:
    is_a_pair = not party[1:] or all(g.game.supply(one.cards) == 1 for one in party)
    return _at(g, combined("or", party), ("and", ends)) if is_a_pair and not party[2:] else None


def _middle(g: Lexicon) -> Who | None:
    _check_a_line(g)
    return at_places(g, g.size // 2 + 1) if g.size and g.size % 2 else None


def _alternate(g: Lexicon, one: Cards, other: Cards) -> Formula:
    if one.cards & other.cards or one.cards | other.cards != g.deck.cards:
        raise Unsuited('"Alternate" is read only of two kinds, where everything is one of them.')
    return _APART.of(streak(one)) & _APART.of(streak(other))


def _kinds_alternate(g: Lexicon, by: Sorting) -> Formula | None:
    kinds = g.deck.groups[by] if isinstance(by, str) else by
    return of_a_kind(g, _APART, by) if len(kinds) == 2 else None


def _belonging(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield at whatever is handed back: any one word that names no part of the deck."""
    word = g.words[start].text
    if word.isalpha() and word not in _NO_NOUNS and not any(c for c, _ in g.sets_at(start)):
        yield "", start + 1


def _matched(_: Lexicon, amount: Amount, is_at_home: bool) -> Formula:
    if amount in (ALL, NOT_ALL):
        return _MATCHES.compared("==" if amount == ALL else "!=", SIZE if is_at_home else 0)
    return amount.of(_MATCHES if is_at_home else SIZE - _MATCHES)


def _at_home(g: Lexicon, one: Cards, is_at_home: bool) -> Formula | None:
    """Where the deck lists one of each, the nth is at home in the nth place."""
    _check_all_are_drawn(g)
    home = at_places(g, members(g.deck.cards).index(members(one.cards)[0]) + 1)
    if not home or g.size != len(g.deck):
        return None
    return g.about(home, one.held if is_at_home else ~one.held)


def _is_a_shuffle(g: Lexicon) -> bool:
    """Two socks "match" in another sense, and a deck may have its own "right" and "wrong"."""
    own = {"match", "matches", "right", "correct", "wrong"} & {*g.vocabulary, *g.names}
    return _all_are_drawn(g) and not own


FINDERS.update(belonging=_belonging, letters_of_a_kind=_letters_of_a_kind)
rule("named", "<letters_of_a_kind>")
rule("single", "[the] [letter $of_letters] <set>", lambda g, cards: _so_many(g, 1, cards))
rule("member", "[all [of]] [the] [<number>] <set>; both [[of] the] <two> <set>", _so_many)
rule("member", "[the] letter/letters $of_letters <set>")
rule("two", "", 2)
list_of("member")
rule("party", "<member_list>", _party)
rule("as_a_block", "$together; in $consecutive seats/places/positions/chairs; consecutively")
clause("<party> [always/all/both] [$sit] [always] [all] $as_a_block", _together)
rule("sit_not", "{$be not/never; do/does/must/will not; never; refuse/refuses to} [$sit]")
rule("sit_not", "$be not/never seated/placed/sitting/standing")
clause("[all] [the] $things <same> [$sit] [all] $as_a_block", _each_kind_together)
rule("apart", "$sit_not $as_a_block; $sit apart/separated [from $each_other]")
clause("<party> $apart", _not_together)
rule("all_together", "<party> $sit_not all $together; not all <party> $sit $together", _together)
clause("<all_together>", lambda _, event: ~event)

# One beside, before or after another.
meanings("nearness", {"just": "directly/immediately/just/right", "somewhere": "somewhere/anywhere"})
meanings("leftward", {"before": "[to/on the] left of", "after": "[to/on the] right of"})
meanings("leftward", {"before": "in front of", "after": "behind"})
meanings("earlier", {"before": "before; ahead of; earlier than", "after": "after; later than"})
rule("placing", "$next_to", "beside")
rule("placing", "<nearness> {<earlier>; <leftward>}", lambda _, near, way: f"{near} {way}")
rule("placing", "<leftward>")  # which may be directly or somewhere
rule("placing", "<earlier> $all_drawn", lambda _, way: f"somewhere {way}")
condition("all_drawn", _all_are_drawn)
rule("somebody", "<one_of>; {some; at least one} <set>")
rule("anybody_else", "<one_of>; any/another/some <sets>")
rule("one_of", "<single>; a/an <sets>")
rule("one_of", "[either] {<single>; a/an <set>} or <one_of>", lambda _, a, b: a | b)
rule("is_placed", "<somebody> [$sit] <placing> <anybody_else>", _placed)
rule("is_placed", "<single> [$sit] <placing> [both] <single> and <single>", _of_each)
rule("is_placed", "<single> [$sit] [<nearness>] between <single> and <single>", _between)
rule("is_not_placed", "<single> $sit_not <placing> <anybody_else>", _placed)
rule("is_not_placed", "no <set> [$sit] <placing> <anybody_else>", _placed)
rule("is_not_placed", "<single> $sit_not [<nearness>] between <single> and <single>", _between)
rule("is_placed", "<single> [$sit] <placing> <single> [,] but not [<placing>] <single>", _but_not)
rule("is_not_placed", "a/an <set> $be never <placing> <anybody_else>", _placed)
rule("never_followed", "a/an <set> $be never; no <set> $be; <single> $be not/never")
rule("is_followed", "$followed_by", "just before")
rule("is_not_placed", "<never_followed> <is_followed> <anybody_else>", _placed)
rule("is_placed", "[there $be] <amount> $things [$sit] between <single> and <single>", _so_far)
rule("follows", "directly/immediately follows", "just after")
rule("follows", "directly/immediately precedes; $be $followed_by", "just before")
rule("is_placed", "<somebody> <follows> <anybody_else>", _placed)

# The ends, and other places.
rule("ends", "", _ends)
rule("an_end", "{an/either; one of the [two]} end/ends <ends>", lambda _, ends: ("or", ends))
rule("an_end", "{one; the} end <ends>", lambda _, ends: ("or", ends))
rule("an_end", "the left end <ends>; the front/start/beginning <ends>", lambda _, e: ("or", e[:1]))
rule("an_end", "the right end <ends>; the back <ends>", lambda _, ends: ("or", ends[1:]))
rule("an_end", "the end <ends>", lambda _, ends: ("or", ends[1:]))
rule("each_end", "{each end; both ends; the two ends} <ends>", lambda _, ends: ("and", ends))
rule("a_place", "{<ordinal>; <final>} [place/position/seat]", at_places)
rule("a_place", "place/position/seat <number>", at_places)
rule("a_place", "middle/centre/center [place/position/seat]", _middle)
rule("final", "last", lambda g: g.size)
rule("spot", "at/on <an_end> [$of_the_row]")
rule("spot", "[in/at] [the] <a_place> [$of_the_row]", lambda _, who: ("or", (who,)))
rule("the_row", "the word/arrangement/row/line/queue/sequence/string/code/password/order/shelf")
rule("of_the_row", "of/in $the_row; in line")
rule("is_placed", "<one_of> $sit <spot>", _at)
rule("is_placed", "[there $be] <one_of> [$sit] {at/on <an_end>; at/on <each_end>}", _at)
rule("is_not_placed", "<single> $sit_not <spot>; no <set> [$sit] at/on <an_end>", _at)
rule(
    "is_placed",
    "<party> {[$sit] at/on; occupy} {the [two]; both/opposite} ends <ends>",
    _at_the_ends,
)
rule(
    "is_placed",
    "<each_end> $be [occupied/taken by] <choice>",
    lambda g, ends, cards: _at(g, cards, ends),
)
rule("nobody_of", "neither <single> nor <single>", lambda _, a, b: a | b)
rule("is_not_placed", "<nobody_of> $sit <spot>", _at)
rule("is_not_placed", "<nobody_of> $sit <placing> <anybody_else>", _placed)
rule(
    "end_to_end",
    "<single> [$sit] at/on one end and <single> [$sit] at/on the other [end]",
    lambda _, *two: two,
)
rule("is_placed", "<end_to_end> <ends>", _at_the_ends)
for opens, start, end in (
    ("opens", "starts/starting/begins/beginning", "ends/ending/finishes"),
    ("open", "start/begin", "end/finish"),  # only after "does not", which covers them all
):
    rule(outer := f"{opens}_at", f"{start} <ends>", lambda _, ends: ("or", ends[:1]))
    rule(outer, f"{end} <ends>", lambda _, ends: ("or", ends[1:]))
    rule(outer, f"{start} <and_or> {end} <ends>", lambda _, *two: two)
    rule(opens, f"<{outer}> with/in/on [the letter] <choice>", lambda g, at, c: _at(g, c, at))
rule("open", "<open_at> with <choice> or <open>", lambda g, at, c, other: _at(g, c, at) | other)
rule("the_whole", "it; $the_row; the number $ranked")
rule("is_placed", "[$the_whole] <opens>")
rule("is_not_placed", "[$the_whole] does not <open>")
clause("<is_placed>", lambda _, event: event)
clause("<is_not_placed>", _denied)

rule("alternate", "alternate/alternates; $sit alternately/alternating; $sit in alternate seats")
clause("[the] <set> and [the] <set> $alternate; alternating <set> and <set>", _alternate)
clause("{they; the $things} alternate between <set> and <set>", _alternate)
clause("[the] <by> $alternate; {they; the $things} <unsaid> $alternate", _kinds_alternate)
clause("alternating <by>; {they; the $things} $alternate in <by>", _kinds_alternate)

# Things that land in their own places.
condition("shuffle", _is_a_shuffle)
rule("owners", f"[of the [$all_of_them]] {{$things; {_OWNERS} $strangers}}; of them")
rule("all_of_them", "<number>", lambda g, n: "" if n == g.size else None)
condition("strangers", lambda g: len(g.deck.groups["name"]) == g.game.supply(g.deck.cards))
rule("so_many_owners", "{<amount>; <all>; <every>} [the] [$owners]; <anybody>")
rule("their", "their/his/her/its; his or her")
rule("own", "$their own/original [$belonging] [back]; $their $belonging back", True)
rule("own", "{the; $their} right/correct/proper [$belonging] $shuffle", True)
rule("own", "{the/a; $their} wrong [$belonging] $shuffle", False)
rule("put", "$sit [put]; go/goes/remain/remains/land/lands; end/ends up")
rule("gets_own", "{$holds [back]; take/takes; $put in/into/to/at/on} <own>")
rule("gets_own", "does/do not <gets_own>", lambda _, is_at_home: not is_at_home)
rule("gets_own", "$be not in/at <own>", lambda _, is_at_home: not is_at_home)
rule("matched", "<so_many_owners> <gets_own>", _matched)
rule(
    "matched",
    "<so_many_owners> does/do not <gets_own>",  # which may say only that they do not all
    lambda g, amount, is_at_home: _matched(g, NOT_ALL, is_at_home) if amount == ALL else None,
)
clause("<matched>", Lexicon.of_the_hand)
clause("<single> <gets_own>", _at_home)
rule("matches", "match/matches $shuffle; fixed point/points")
rule("holding", "<amount> $matches", lambda _, amount: amount.of(_MATCHES), cost=-1)
rule("holding", "a $matches", SOME.of(_MATCHES))
rule("holding", "[a] derangement", NONE.of(_MATCHES))
clause(
    "{$the_whole; the permutation} $be a derangement", lambda g: g.of_the_hand(NONE.of(_MATCHES))
)
rule("measure", "$number_of $matches; $number_of matches $own_matches", _MATCHES)
condition("own_matches", lambda g: not {"match", "matches"} & {*g.vocabulary, *g.names})
rule(
    "measure",
    "$number_of [$owners] {[who/that] <gets_own>; in <own>}",
    lambda _, is_at_home: _MATCHES if is_at_home else SIZE - _MATCHES,
)
