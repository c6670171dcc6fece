"""Whole clauses, and lists of them: "north has no spades", "both dice are even"."""

from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards, each
from generator.language.phrases.formulas import Formula, joined
from generator.language.phrases.grammar.amounts import ALL, NONE, NOT_ALL, Amount
from generator.language.phrases.grammar.events import events
from generator.language.phrases.grammar.holdings import all_are, all_or_alike
from generator.language.phrases.grammar.lists import Listed, list_of
from generator.language.phrases.grammar.matches import Sorting, alike, different, same
from generator.language.phrases.grammar.sets import other_than
from generator.language.phrases.grammar.subjects import together
from generator.language.phrases.lexicon import Lexicon, Who
from generator.language.phrases.matching import clause, rule

Share = tuple[Amount, Who]


def so_many_are(g: Lexicon, share: Share, cards: Cards) -> list[Formula]:
    amount, who = share
    if amount not in (ALL, NOT_ALL):
        return [g.about(who, amount.held(cards))]
    if who.size != 1 and not cards.cards and not cards.uses("~"):
        return []  # "all are hearts and diamonds" does not say that each is both
    size = who.size if who.label or who.size == 1 else None
    readings = [all_are(cards, size)] if who.one_by_one else all_or_alike(g, cards, size)
    return [g.about(who, event if amount == ALL else ~event) for event in readings]


def _is(g: Lexicon, who: Who, cards: Cards) -> list[Formula]:
    if not who.is_plural:
        g.check_size(1, who)
    return so_many_are(g, (ALL, who), cards)


def _are_not(g: Lexicon, share: Share, cards: Cards) -> list[Formula]:
    """ "Both are not red" may also say only that they are not both red."""
    return so_many_are(g, (NOT_ALL, share[1]), cards) if share[0] == ALL else []


def _are(g: Lexicon, who: Who, event: Formula) -> Formula | None:
    """Return "they are an ace and a king". What each card is has a rule of its own."""
    simple = [node for node in event.nodes if not isinstance(node, f.Joined | f.Not | f.Marked)]
    is_of_each = all(node.starts_with("has") for node in simple) and not event.joins("and")
    return None if is_of_each or who.size == 1 else g.about(who, event)


def _match(g: Lexicon, share: Share, by: Sorting) -> list[Formula]:
    amount, who = share
    if amount in (ALL, NOT_ALL):
        return [g.about(who, same(g, by) if amount == ALL else ~same(g, by))]
    readings = [different(g, by)] if amount == NONE else alike(g, amount, by)
    return [g.about(who, event) for event in readings]


def _all_denied(_: Lexicon, event: Formula) -> Formula | None:
    """Return the wider reading of "not an ace or a king" and "not an ace and a king"."""
    is_a_list = event.joins("or") or (event.joins("and") and event.starts_with("has"))
    return ~event if is_a_list else None


def _not_drawn(g: Lexicon, event: Formula) -> Formula | None:
    """Return "an ace is not drawn". "At least one ace is not drawn" is another thing."""
    match event:
        case f.Call("has", [Cards() as cards]) if g.game.supply(cards.cards) != 1:
            return None
    return g.of_the_hand(~event) if event.bears("article") or event.starts_with("has") else None


def _the_one_drawn(g: Lexicon, cards: Cards) -> Formula | None:
    return cards.held if g.size == 1 and (cards.cards or not cards.uses("&")) else None


def _apart(g: Lexicon, subjects: Listed[Who], event: Formula) -> Formula | None:
    parts = [g.about(who, event) for who in subjects.items]
    return joined("or" if subjects.ends_with("or", ", or") else "and", parts) if parts[1:] else None


def _perhaps_apart(g: Lexicon, subjects: Listed[Who], event: Formula) -> Formula | None:
    """What "the first and the second" do, they do together."""
    are_cards = not g.game.several and any(who.size == 1 for who in subjects.items)
    return None if are_cards and "and" in subjects.joints else _apart(g, subjects, event)


def _and_not(g: Lexicon, one: Who, cards: Cards, other: Who) -> Formula | None:
    event = g.about(one, cards.held) & g.about(other, NONE.held(cards))
    return event if one.size == other.size == 1 else None


def _with_other(g: Lexicon, one: Who, event: Formula, other: Who) -> Formula | None:
    both = together(g, Listed((one, other), ("and",)))
    return g.about(both, event) if both and both.size == 2 else None


def _best(_: Lexicon, event: Formula) -> Formula | None:
    match event:
        case f.Word() | f.Not(f.Word()) | f.Compared(f.BEST, _, f.Word()):
            return event
    return None


clause("[there $be; $gets] <holding> [$appears]", Lexicon.of_the_hand)
clause("<holding> {$be_not $drawn; does/do/will not $appears}", _not_drawn)
clause("there $be <holdings>; <holdings> $appears", Lexicon.of_the_hand)
clause(
    "<rank> {$be_not $drawn; does/do/will not $appears} $of_dice",
    lambda g, face: g.of_the_hand(NONE.held(face)),
)
clause("not $gets <holdings>", lambda g, event: g.of_the_hand(~event))
clause("not $gets <each_denied>", Lexicon.of_the_hand)
clause("[$gets] <beings> [$appears]", _the_one_drawn)
clause("<who> <doings>", Lexicon.about)
clause("<seat> <holdings>", lambda g, who, e: None if who.label in "aA" else g.about(who, e))
clause("<who> $be <holdings>", _are)
clause("<who> $is <beings>", lambda g, who, cards: _is(g, who, cards) if who.size == 1 else None)
# Each of several cards is not "an ace and a king", and dice that "show a six" may show only one.
clause("{<who>; <several>} {$be <choice>; [will] $shows <sets>}", _is)
rule("one_does", "$gets <beings>", lambda _, cards: cards.held)
rule("one_does", "does/do/will not $is <beings>", lambda _, cards: NONE.held(cards))
clause("<who> <one_does>", lambda g, who, event: g.about(who, event) if who.size == 1 else None)
rule("all_of", "<within> {$is all; [will] all $is}", lambda _, who: (ALL, who), cost=-1)
rule(
    "all_of",
    "<within> {$be each; each count as}",
    lambda _, who: (ALL, who._replace(one_by_one=True)),
)
rule("all_of", "<within> $be not all/both", lambda _, who: (NOT_ALL, who))
rule(
    "all_of",
    "<within> {$is both; [will] both $is}",
    lambda g, who: g.check_size(2, who) or (ALL, who),
)
clause("<all_of> <beings>; <share> $is <beings>", so_many_are)
clause("<share> $be not <being>", _are_not)
clause(
    "<share> does/do not $is <being>",
    lambda g, share, c: so_many_are(g, share, other_than(g, c) or c) + _are_not(g, share, c),
)
clause("<share> {{$is; $holds; come/comes} <same>; match/matches <unsaid>; <share_a>}", _match)
clause(
    "<share> {$is; $holds} <different>",
    lambda g, share, by: g.about(share[1], different(g, by)) if share[0] == ALL else None,
)
rule("their", "the/their <by> [of the [two] $things]")
clause(
    "<their> {match; $be {the same; alike}}", lambda g, by: g.of_the_hand(same(g, by).of_size(2))
)
clause("<their> {differ; $be different}", lambda g, by: g.of_the_hand(different(g, by).of_size(2)))
rule("none_alike", "{$is; $holds; belong to} <same>; share a/the [same] <by>", different)
clause("no two [<of>] <none_alike>", Lexicon.about)
clause("<same> [$appears] <often>", lambda g, by, share: _match(g, share, by))
rule("one", "one [of the [two]] [$things]; one of them")
rule("other", "[,] and/but the other [$thing; one]")
rule("one_and_other", "$one [$is] <being> $other [$is] <being>", lambda _, *two: each(*two))
rule("one_and_other", "$one $is <being> $other is not", lambda _, cards: cards.number.equals(1))
clause("<one_and_other>", lambda g, event: g.of_the_hand(event.of_size(2)))
rule("likeness", "<same> as", same)
rule("likeness", "<different> from/than/to", different)
clause("<who> {$be; $holds} <likeness> <who>", _with_other)
clause("<several> $be <holdings>", _are)
clause("<several> <does>", Lexicon.about)
clause("<one_subject_list> <does>", _perhaps_apart)
clause("<one_subject_list> each/both <does>; both/either <one_subject_list> <does>", _apart)
clause("neither <who> nor <who> <does>", lambda g, a, b, e: ~(g.about(a, e) | g.about(b, e)))
clause(
    "<one_subject_list> $is <beings>",
    lambda g, some, c: _apart(g, some, c.held.of_size(1)) if "or" in some.joints else None,
)
clause("the best $whole is <holding>", _best)

rule("clause", "$bracket <event> )", lambda _, event: f.Bracketed(event))
rule("clause", "{not; it is not the case that} <clause>", lambda _, event: ~event)
rule("clause", "not <event>", _all_denied)
rule("clause", "either <event>", lambda _, event: event if event.joins("or") else None)
rule("clause", "neither <clause> [,] nor <clause>", lambda _, a, b: ~(a | b))
rule("clause", "$gets <clause>")
list_of("clause")
rule("event", "<clause_list>", events)
clause("<several> <does> {together/combined; between them}", Lexicon.about)
clause("<place> $is <being> [,] and/but <place> {is/was not; does not}", _and_not)
clause("a/the $whole {with/containing/having; that has/contains} <holdings>", Lexicon.of_the_hand)
rule("hits", "<named> [the target] <times>", lambda _, cards, amount: amount.held(cards))
clause("<who> <hits>", Lexicon.about)
