"""Verbs, and what is said with them of any subject: "does not hold an ace"."""

import re
from collections.abc import Iterator

from generator.language.phrases.formulas import BEST, Formula, Marked, Word, call
from generator.language.phrases.grammar.amounts import NONE
from generator.language.phrases.grammar.events import events, none_of
from generator.language.phrases.grammar.holdings import against
from generator.language.phrases.grammar.lists import list_of
from generator.language.phrases.grammar.matches import different, matching, same
from generator.language.phrases.grammar.quantities import is_so
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, meanings, rule

_AT_THE_TOP = {*map(Word, ("full_house", "four_of_a_kind", "straight_flush", "royal_flush"))}


def _shape(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    return ((text, end) for text, end in g.runs(start) if re.fullmatch("[0-9]+(-[0-9]+)*", text))


def _contained(g: Lexicon, hand: Formula) -> Formula:
    """Five cards that contain a full house, or anything above it, can be nothing better."""
    is_plain = g.size == 5 and g.game.ladder[0].key == "straight_flush" and not g.game.own_ladder
    return hand if is_plain and hand in _AT_THE_TOP else Marked(call("contains", hand), "loose")


FINDERS.update(shape=_shape)
rule(
    "be",
    "{is/are/was/were/be/being; will/would be; turn/turns out to be; is/are/was/were found to be} "
    "[also]",
)
rule("be_not", "$be not; will/would not be")
rule("shows", "show/shows/showing/give/gives/test/tests; land/lands/landed/landing/fall/falls [on]")
rule("shows", "come/comes/coming/turn/turns up; result/results/resulted/resulting in")
rule("shows", "stop/stops/stopping on; bear/bears")
rule("is", "$be; [will/would] $shows; count/counts as; came/turned up")
rule("gets", "get/gets/getting/obtain/obtains/obtaining/receive/receives/receiving/see/seeing")
rule(
    "gets", "draw/draws/drawing/pick/picks/picking/choose/chooses/choosing/select/selects/selecting"
)
rule("gets", "roll/rolls/rolling/throw/throws/throwing/toss/tosses/tossing/flip/flips/flipping")
rule("gets", "got/drew/rolled/having/holding/observe/observing/dealing/scoring; $be dealt")
rule(
    "gets",
    "take/takes/taking/chose; {draw/draws/drawing/pick/picks/picking/pull/pulls/pulling} out",
)
rule("gets", "finding; pull/pulls/pulling/spin/spins/spinning; randomly $gets")
rule(
    "holds",
    "[will/would] {$gets; $shows; "
    "has/have/hold/holds/include/includes/make/makes/contain/contains}",
)
rule("holds", "[will] consist/consists of; own/owns")
rule("appears", "[will] {appear/appears/occur/occurs; come/comes/came/turn/turns/show/shows up}")
rule(
    "appears",
    "$be {$drawn; present/included/held/shown/showing/represented/observed/found; on/in the "
    "$whole; among them}; $drawn; appearing",
)

# What is said of a subject.
rule("does", "$holds <holdings>")
rule("does", "contain/contains <contained>", cost=-1)
rule("contained", "<hand>", _contained)
rule(
    "contained", "<hand> ( perhaps with something better )", lambda _, hand: call("contains", hand)
)
meanings("split", {Word("shape"): "by rank/number", Word("suit_shape"): "by suit"})
rule("does", "split/splits <shape> <split>", lambda _, sizes, shape: shape.equals(sizes))
rule("scored", "for <measure_formula>; in points <points>")
rule("does", "score/scores <saids> <scored>", lambda g, said, quantity: is_so(g, quantity, said))
rule("does", "{$be void in; lacks/lack} <set>", lambda _, cards: NONE.held(cards))
rule("share_a", "share/shares a/the [same] <by>")
rule("does", "match/matches {<unsaid>; in <by>}; <share_a>", matching)
rule("does", "differ <unsaid>; differ in <by>", different)
rule("does", "all <does_alike>")
rule("does", "both <does_alike>", lambda _, event: event.of_size(2))
rule("does_alike", "$holds <same>", same)
rule("does_alike", "$holds <different>", different)
rule("does", "does/do/will/did not <does>", lambda _, event: ~event)
# "Not an ace and a king" may deny the two together, or each.
rule(
    "each_denied",
    "<holding_list>",
    lambda _, some: none_of(some) if some.ends_with("and") else None,
)
rule("does", "does/do/will/did not $holds <each_denied>")
meanings("outranks", {"==": "the same", "!=": "a different", ">": "a better", "<": "a worse"})
meanings("outranks", {">=": "at least as good a", "<=": "no better a"})
rule("type", "type of $whole", BEST)
rule("does", "make/makes <outranks> <type> as/from/than <who>", against)
list_of("does", cost=3)
rule("doings", "<does_list>", events)
