"""Whole clauses, and lists of them: "north has no spades", "every player has an ace"."""

import re
from collections.abc import Iterator

from generator.language.meaning.labels import read_label, seat_view
from generator.language.parse.syntax import Label, Misread, labels_in
from generator.language.parse.vocabulary import JOINING_WORDS
from generator.language.phrases.formulas import (
    ARTICLE,
    COLON,
    LOOSELY,
    NONE,
    OPENING,
    PRONOUN,
    SOME,
    Amount,
    Cards,
    Who,
    in_a_row,
    joined,
    labelled,
    literally,
    negated,
    of_size,
)
from generator.language.phrases.grammar.amounts import list_of
from generator.language.phrases.grammar.holdings import (
    Sorting,
    alike,
    all_are,
    different,
    each,
    events,
    of_each,
    same,
)
from generator.language.phrases.grammar.quantities import is_so, names_at
from generator.language.phrases.grammar.sets import other_than
from generator.language.phrases.grammar.subjects import ALL, NOT_ALL, together
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import CLAUSE, FINDERS, clause, meanings, rule

Share = tuple[Amount, Who]

_AT_THE_TOP = ("full_house", "four_of_a_kind", "straight_flush", "royal_flush")
_ENDS = (*JOINING_WORDS[:2], "given", ",", ")", "?", ".", "|")


def _label(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    for typed, end in g.runs(start) if ":" in g.phrase else ():
        if typed.endswith(":") and not g.phrase[: g.words[start].start].endswith(("+", "-")):
            try:
                read_label(Label(typed[:-1].strip(), 0), g.game)
            except Misread:
                return
            yield f"{OPENING}{typed[:-1]}{COLON}", end


def _formula(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield an event that is typed as a formula, up to the next word that joins events."""
    depth, end = 0, start
    while end < len(g.words) and (depth or g.words[end].text not in _ENDS):
        depth += {"(": 1, ")": -1}.get(g.words[end].text, 0)
        end += 1
    text = g.typed(start, end) if end > start else ""
    if re.search(r"\w\(|[<>=≤≥≠_]| in -?[0-9]+\.\.", text) and g.reads(text, "event"):
        for label in reversed(labels_in(text)):
            typed = text[label.column :].replace(":", COLON, 1)
            text = text[: label.column] + OPENING + typed
        yield text, end


def _shape(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    return ((text, end) for text, end in g.runs(start) if re.fullmatch("[0-9]+(-[0-9]+)*", text))


def so_many_are(g: Lexicon, share: Share, cards: Cards) -> str:
    amount, who = share
    if amount not in (ALL, NOT_ALL):
        return g.about(who, amount.held(cards))
    event = all_are(cards, who.size if who.label or who.size == 1 else None)
    return g.about(who, event if amount == ALL else negated(event))


def _is(g: Lexicon, who: Who, cards: Cards) -> str:
    if not who.is_plural:
        g.check_size(1, who)
    return so_many_are(g, (ALL, who), cards)


def _are_not(g: Lexicon, share: Share, cards: Cards) -> str | None:
    """ "Both are not red" may also say only that they are not both red."""
    return so_many_are(g, (NOT_ALL, share[1]), cards) if share[0] == ALL else None


def _are(g: Lexicon, who: Who, event: str) -> str | None:
    """Return "they are an ace and a king". What each card is has a rule of its own."""
    is_of_each = all(part.strip("not (").startswith("has(") for part in event.split(" or "))
    return None if (is_of_each and " and " not in event) or who.size == 1 else g.about(who, event)


def _match(g: Lexicon, share: Share, by: Sorting) -> list[str]:
    amount, who = share
    if amount in (ALL, NOT_ALL):
        return [g.about(who, same(g, by) if amount == ALL else negated(same(g, by)))]
    readings = [different(g, by)] if amount == NONE else alike(g, amount, by)
    return [g.about(who, event) for event in readings]


def _denied(_: Lexicon, items: tuple[str, ...]) -> list[str]:
    """ "Not an ace and a king" may deny the two together, or each."""
    parts = [item.replace(ARTICLE, "") for item in items[::2]]
    return [negated(joined("or", parts))] if parts[1:] and items[-2] == "and" else []


def _apart(g: Lexicon, items: tuple[Who | str, ...], event: str) -> str | None:
    parts = [g.about(who, event) for who in items if isinstance(who, Who)]
    return joined("or" if "or" in str(items[-2]) else "and", parts) if parts[1:] else None


def _each_hand(g: Lexicon, event: str) -> str:
    sizes = {seat.places.bit_count() for seat in g.game.seats}
    event = g.about(Who("", sizes.pop() if len(sizes) == 1 else None), event)
    return f"hands({event.replace(PRONOUN, '')})"


def _of_hands(g: Lexicon, amount: Amount, event: str) -> str:
    every = Amount("==" if amount == ALL else "<", (len(g.game.seats),))
    event = literally(event) if amount == NONE else event
    return (every if amount in (ALL, NOT_ALL) else amount).of(_each_hand(g, event))


def _players(g: Lexicon) -> str | None:
    """The board is a hand, but it is no player."""
    names = [seat_view(seat, g.game).subject for seat in g.game.several]
    is_a_thing = any(re.fullmatch("the (?!dealer|player|opponent)[a-z]+", name) for name in names)
    return "" if names and not is_a_thing else None


def _of_groups(g: Lexicon, amount: Amount, by: Sorting, event: str) -> str | None:
    if not isinstance(by, str):
        return None
    every = Amount("==" if amount == ALL else "<", (len(g.deck.groups[by]),))
    return (every if amount in (ALL, NOT_ALL) else amount).of(f"{by}s({literally(event)})")


def _missing(g: Lexicon, amount: Amount, by: Sorting) -> str | None:
    if amount in (SOME, NONE):
        return negated(of_each(g, SOME, by)) if amount == SOME else of_each(g, SOME, by)
    return _of_groups(g, amount, by, "size == 0")


def _contained(g: Lexicon, hand: str) -> str:
    """Five cards that contain a full house, or anything above it, can be nothing better."""
    is_plain = g.size == 5 and g.game.ladder[0].key == "straight_flush" and not g.game.own_ladder
    return hand if is_plain and hand in _AT_THE_TOP else f"{LOOSELY}({hand})"


def _and_not(g: Lexicon, one: Who, cards: Cards, other: Who) -> str | None:
    events = g.about(one, SOME.held(cards)), g.about(other, NONE.held(cards))
    return joined("and", events) if one.size == other.size == 1 else None


def _with_other(g: Lexicon, one: Who, event: str, other: Who) -> str | None:
    both = together(g, (one, "and", other))
    return g.about(both, event) if both and both.size == 2 else None


FINDERS.update(label=_label, formula=_formula, shape=_shape)
FINDERS.update(event_name=lambda g, start: names_at(g, start, "event"))
rule("be", "is/are/was/were/be/being; will/would be")
rule("shows", "show/shows/showing/give/gives/test/tests; land/lands/landing/fall/falls [on]")
rule("shows", "come/comes/coming/turn/turns up; result/results/resulting in")
rule("is", "$be; [will] $shows")
rule("gets", "get/gets/getting/obtain/obtains/obtaining/receive/receives/receiving/see/seeing")
rule(
    "gets", "draw/draws/drawing/pick/picks/picking/choose/chooses/choosing/select/selects/selecting"
)
rule("gets", "roll/rolls/rolling/throw/throws/throwing/toss/tosses/tossing/flip/flips/flipping")
rule("gets", "got/drew/rolled/having/holding/observe/observing/dealing/scoring; $be dealt")
rule(
    "holds",
    "[will] {$gets; $shows; has/have/hold/holds/include/includes/make/makes/contain/contains}",
)
rule("holds", "[will] consist/consists of")
rule("appears", "[will] {appear/appears/occur/occurs; come/comes/turn/turns/show/shows up}")
rule("appears", "$be {$drawn; present/included/held/shown/represented/observed}; $drawn; appearing")

# What is said of a subject.
rule("does", "$holds <holdings>")
rule("does", "contain/contains <contained>", cost=-1)
rule("contained", "<hand>", _contained)
rule("contained", "<hand> ( perhaps with something better )", lambda _, hand: f"contains({hand})")
rule("does", "split/splits <shape> by rank/number", lambda _, shape: f"shape == {shape}")
rule("does", "split/splits <shape> by suit", lambda _, shape: f"suit_shape == {shape}")
rule("does", "count/counts as <event_name>")
rule("does", "score/scores <saids> for <measure_formula>", lambda g, said, q: is_so(g, q, said))
rule(
    "does",
    "score/scores <saids> in points ( <worth> )",
    lambda g, said, w: is_so(g, f"points({w})", said),
)
rule("does", "{$be missing; $be void in; lacks/lack} <how_many> <by>", _missing)
rule("does", "{$be void in; lacks/lack} <set>", lambda _, cards: NONE.held(cards))
rule("does", "match/matches <unsaid>; match/matches in <by>; share/shares a/the [same] <by>", same)
rule("does", "differ <unsaid>; differ in <by>", different)
rule("does", "all <does_alike>")
rule("does", "both <does_alike>", lambda _, event: event + of_size(2))
rule("does_alike", "$holds <same>", same)
rule("does_alike", "$holds <different>", different)
rule("does", "does/do/will/did not <does>", lambda _, event: negated(event))
rule("does", "does/do/will/did not $holds <holding_list>", _denied)
meanings(
    "outranks",
    {
        "==": "the same", "!=": "a different", ">=": "at least as good a", "<=": "no better a",
        ">": "a better", "<": "a worse",
    },
)  # fmt: skip
rule(
    "does",
    "make/makes <outranks> type of $whole as/from/than <who>",
    lambda g, sign, who: in_a_row(
        ["best", labelled(who.label or g.own_label, "best")], f" {sign} "
    ),
)
list_of("does", cost=3)
rule("doings", "<does_list>", events)


clause("[there $be; $gets] <holding> [$appears]", lambda g, event: g.about(g.own, event))
clause(
    "<holding> {$be not $drawn; does/do not $appears}",
    lambda g, e: g.about(g.own, negated(e)) if ARTICLE in e or e.startswith("has(") else None,
)
clause("there $be <holdings>; <holdings> $appears", lambda g, event: g.about(g.own, event))
clause("not $gets <holdings>", lambda g, event: g.about(g.own, negated(event)))
clause("not $gets <holding_list>", lambda g, items: [g.about(g.own, e) for e in _denied(g, items)])
clause("[$gets] <beings> [$appears]", lambda g, cards: SOME.held(cards) if g.size == 1 else None)
clause("<who> <doings>", Lexicon.about)
clause("<who> $be <holdings>", _are)
clause("{<who>; <several>} $is <beings>", _is)
clause(
    "<who> $gets <beings>", lambda g, who, c: g.about(who, SOME.held(c)) if who.size == 1 else None
)
clause(
    "<who> does/do not $is <beings>",
    lambda g, who, c: g.about(who, NONE.held(c)) if who.size == 1 else None,
)
rule("all_of", "<within> {$is all; all $is}", lambda _, who: (ALL, who))
rule("all_of", "<within> $be not all/both", lambda _, who: (NOT_ALL, who))
rule("all_of", "<within> {$is both; both $is}", lambda g, who: g.check_size(2, who) or (ALL, who))
clause("<all_of> <beings>; <share> $is <beings>", so_many_are)
clause("<share> $be not <being>", _are_not)
clause(
    "<share> does/do not $is <being>",
    lambda g, share, c: [so_many_are(g, share, other_than(g, c) or c), _are_not(g, share, c)],
)
clause(
    "<share> {{$is; $holds} <same>; match/matches <unsaid>; share/shares a/the [same] <by>}",
    _match,
)
clause(
    "<share> {$is; $holds} <different>",
    lambda g, share, by: g.about(share[1], different(g, by)) if share[0] == ALL else None,
)
clause(
    "no two [<of>] {$is; $holds} <same>; no two [<of>] share a/the [same] <by>",
    lambda g, who, by: g.about(who or g.own, different(g, by)),
)
rule("one", "one [of the [two]] [$things]; one of them")
clause(
    "$one [$is] <being> [,] and/but the other [$thing; one] [$is] <being>",
    lambda g, *two: g.about(g.own, each(*two) + of_size(2)),
)
clause(
    "$one $is <being> [,] and/but the other [$thing; one] is not",
    lambda g, cards: g.about(g.own, f"{cards.number} == 1{of_size(2)}"),
)
clause("<who> {$be; $holds} <same> as <who>", lambda g, a, by, b: _with_other(g, a, same(g, by), b))
clause(
    "<who> {$be; $holds} <different> from/than/to <who>",
    lambda g, a, by, b: _with_other(g, a, different(g, by), b),
)
clause("<several> $be <holdings>", _are)
clause("<several> <does>", lambda g, who, event: g.about(who, event))
clause(
    "<one_subject_list> <does>",
    lambda g, items, event: (
        None
        if any(isinstance(w, Who) and w.size == 1 for w in items) and "and" in items
        else _apart(g, items, event)
    ),
)
clause("<one_subject_list> each/both <does>; both/either <one_subject_list> <does>", _apart)
clause(
    "neither <who> nor <who> <does>",
    lambda g, a, b, e: negated(joined("or", [g.about(a, e), g.about(b, e)])),
)
clause(
    "<one_subject_list> $is <beings>",
    lambda g, items, c: _apart(g, items, SOME.held(c) + of_size(1)) if "or" in items else None,
)
rule("best", "the best $whole is")
clause(
    "$best <holding>",
    lambda _, event: event if re.fullmatch(r"(not |best \S+ )?(\w+|\".*\")", event) else None,
)
clause("<event_name> [happens]", lambda _, name: name)
clause("<event_name> does not happen", lambda _, name: negated(name))
rule("clause", "<formula>")

# Every hand in turn, and every suit.
rule("how_many", "<amount>")
meanings("how_many", {ALL: "every/each/all", NOT_ALL: "not every/all", SOME: "a/an"})
rule("players", "player/players/person/people", _players)
rule("players", "$whole", lambda g: "" if g.game.several else None)
rule("hands", "<how_many> [of the] $players")
rule(
    "hands",
    "{all; each of} [the] <number> $players",
    lambda g, n: ALL if n == len(g.game.seats) else None,
)
rule("hands", "both $players", lambda g: ALL if len(g.game.seats) == 2 else None)
rule("hands", "none of the $players; neither $players", lambda _: NONE)
meanings("anybody", {ALL: "everyone/everybody", SOME: "someone/somebody", NONE: "nobody; no one"})
rule("hands", "<anybody>", lambda g, amount: None if _players(g) is None else amount)
clause("<hands> [each] <doings>; for <hands> , <enclosed>", _of_hands)
rule(
    "term",
    "$number_of $players {[that/who] <doings>; with <holdings>; for which <enclosed>}",
    _each_hand,
)
rule("term", "hands ( <event> )", _each_hand)
rule("enclosed", "<clause>", cost=-CLAUSE)
clause("<how_many> <by> $be missing", _missing)
clause("<how_many> <by> $appears", lambda g, n, by: of_each(g, SOME, by) if n == ALL else None)
clause(
    "in <how_many> <by> , <enclosed>; there $be <how_many> <by> in/of which <enclosed>", _of_groups
)
rule(
    "holding",
    "<plain_holdings> in/of [each of] <how_many> <by>",
    lambda g, event, amount, by: (
        None if amount == ALL and event.startswith("size") else _of_groups(g, amount, by, event)
    ),
)
rule("plain_holding", "<range> {<sets>; <thing>}", lambda _, amount, cards: amount.held(cards))
rule("plain_holding", "a/an <sets>", lambda _, cards: SOME.held(cards))
rule("plain_holding", "a run of <range> $by", lambda _, amount: amount.of("run"))
list_of("plain_holding", cost=2)
rule("plain_holdings", "<plain_holding_list>", events)
rule(
    "holding",
    "<plain_holdings> in/of the same <by>",
    lambda g, event, by: None if event.startswith("size") else _of_groups(g, SOME, by, event),
)
rule("counted_groups", "$number_of <by>", lambda _, by: f"{by}s" if isinstance(by, str) else None)
rule("measure", "<counted_groups> with <holding>", lambda _, groups, event: f"{groups}({event})")
rule("measure", "<counted_groups> missing", lambda _, groups: f"{groups}(size == 0)")
rule("term", "<counted_groups> in which <enclosed>", lambda _, groups, event: f"{groups}({event})")
rule("term", "ranks ( <event> )", lambda _, event: f"ranks({event})")
rule("term", "suits ( <event> )", lambda _, event: f"suits({event})")

rule("clause", "( <event> )", lambda _, event: f"({event})")
rule("clause", "<label> <clause>", lambda _, label, event: f"{label} {event}")
rule("clause", "{not; it is not the case that} <clause>", lambda _, event: negated(event))
rule("clause", "not <event>", lambda _, event: negated(event) if " or " in event else None)
rule("clause", "either <event>", lambda _, event: event if " or " in event else None)
rule("clause", "neither <clause> [,] nor <clause>", lambda _, *two: negated(joined("or", two)))
rule("clause", "that <clause>; $gets <clause>")
list_of("clause")
rule("event", "<clause_list>", events)
clause("<several> <does> {together/combined; between them}", Lexicon.about)
clause("<place> $is <being> [,] and/but <place> {is/was not; does not}", _and_not)
clause(
    "a/the $whole {with/containing/having; that has/contains} <holdings>",
    lambda g, e: g.about(g.own, e),
)
clause(
    "<who> <named> [the target] <times>",
    lambda g, who, cards, amount: g.about(who, amount.held(cards)),
)
