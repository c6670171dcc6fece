"""The clauses that set up a game. The meaning of each is a few facts, such as ("sides", 6).

It uses the parser of phrases, and by the same rule: every word is accounted for. The only words
that it does not know are names, for things, their kinds and what holds them.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from generator.cards.nouns import COLOURS, singular, word_set
from generator.errors import BadInput
from generator.language.phrases.grammar import amounts
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, Grammar

Fact = tuple[str, Any]
Facts = tuple[Fact, ...]
Name = tuple[str, ...]
Entry = tuple[int | None, Name]  # so many of a name; None for the rest

STORIES = Grammar()
rule = STORIES.rule
# No name has one of these, since each would change what a sentence says.
_NO_NAMES = word_set(
    "a an the this that these those its his her their my your our of in on at to from for with "
    "without by into out among and or but nor not no non never none neither either if when then "
    "than as is are was were be been being has have had do does did will would can could may must "
    "each every all both some any other others another more less fewer most least only exactly "
    "half twice times many much same different rest remaining extra additional further also too "
    "which who where what it they them he she we you i there per percent except unless first "
    "second third last pair pairs dozen hundred thousand million drawn selected chosen picked "
    "taken removed added replaced returned lost missing eaten sold numbered labeled labelled "
    "marked "
    "contains contain containing consists holds including random randomly loaded biased unfair "
    "weighted trick likely equally probability chance identical distinct respectively together "
    "boxes bags urns jars packs decks so while about after before until over under"
)


class Clash(BadInput):
    """The story is understood, but it does not hold together."""


def one_of_them(name: Name) -> Name:
    """Return "light bulb" for "light bulbs"."""
    return (*name[:-1], singular(name[-1]))


def _name(g: Lexicon, start: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """Yield one, two or three words that may name something."""
    for end in range(start + 1, min(start + 3, len(g.words)) + 1):
        word = g.words[end - 1].text
        if word in _NO_NAMES or word in amounts.NUMBERS or not word.isalpha() or len(word) < 2:
            return
        yield tuple(each.text for each in g.words[start:end]), end


def _person(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    word = g.words[start].text
    if g.typed(start, start + 1).istitle() and any(_name(g, start)):
        yield (("person", word),), start + 1


def _capitals(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    typed = g.typed(start, start + 1).strip("\"'“”")
    is_a_word = typed.isupper() or g.words[start].is_quoted or g.words[start - 1].text == "word"
    if is_a_word and typed.isalpha() and typed[1:]:
        yield (("word", typed.upper()),), start + 1


def _spelt(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    """Yield a row of single letters, such as "S, T, O, P"."""
    row = re.match(
        r"(?:[a-z] (?:, )?(?:and )?){2,}[a-z]\b", " ".join(w.text for w in g.words[start:])
    )
    if row:
        words = row[0].split()
        yield (
            (("word", "".join(w for w in words if w.isalpha() and not w[1:]).upper()),),
            start + len(words),
        )


def _decimal(g: Lexicon, start: int) -> Iterator[tuple[Fraction, int]]:
    if g.words[start].text.replace(".", "", 1).isdecimal() and len(g.words[start].text) < 12:
        yield Fraction(g.words[start].text), start + 1


def _over(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    if g.words[start].text == "/":  # which no pattern can hold
        yield "", start + 1


def told(name: str, pattern: str, *facts: Fact, cost: int = 0) -> None:
    """Add a rule that means these facts, and those of each `<part>` in it."""
    rule(name, pattern, lambda _, *parts: sum(filter(None, parts), facts), cost)


def fact(name: str, pattern: str, key: str) -> None:
    """Add a rule whose one value is a fact of this key."""
    rule(name, pattern, lambda _, value: ((key, value),))


def _part_of_all(
    g: Lexicon, number: int, noun: tuple[str, ...], kind: tuple[str, ...]
) -> tuple[Entry] | None:
    """Return "3 of the balls are red", if the balls are what the sentence has counted first."""
    counted = next((word.text for before, word in pairwise(g.words) if before.text.isdecimal()), "")
    is_all = noun == (counted,) and f"{counted} and" not in g.text.partition(" of the ")[0]
    return ((number, kind),) if is_all else None


def _rising(_: Lexicon, first: int, rest: tuple[int, int]) -> tuple[int, int] | None:
    return (first, rest[1]) if rest[0] == first + 1 else None


STORIES.finders.update(
    count=FINDERS["number"],
    name=_name,
    person=_person,
    capitals=_capitals,
    spelt=_spelt,
    decimal=_decimal,
    over=_over,
)
rule("number", "<count>")
rule("number", "a/one dozen", 12)
rule("number", "a hundred", 100)
rule("just", "[just/exactly/only] <number>")
rule("chance", "<decimal>", lambda _, share: share if 0 < share < 1 else None)
rule("chance", "<count> $over <count>", lambda _, a, b: Fraction(a, b) if 0 < a < b else None)
rule("chance", "<count> percent/%", lambda _, n: Fraction(n, 100) if 0 < n < 100 else None)
rule("chance", "<decimal> percent/%", lambda _, n: n / 100 if 0 < n < 100 else None)
rule("row", "<count>", lambda _, n: (n, n))
rule("row", "<count> {, [and]; and} <row>", _rising)
rule("span", "<row>", lambda _, ends: ends if ends[0] < ends[1] else None)
rule("span", "[from] <count> to/through/thru/.. <count> [$inclusive]", lambda _, *ends: ends)
rule("span", "between <count> and <count> $inclusive", lambda _, *ends: ends)
rule(
    "span",
    "<row> [,] .. [.] [,] [and] <count>",
    lambda _, row, last: (row[0], last) if row[0] < row[1] else None,
)
rule("inclusive", "[,] inclusive; ( [both] inclusive )")
rule("the", "a/an/the/this/that")
rule("be", "is/are/was/were; {is/are to; will; must} be; has/have been")
rule("labelled", "[[that/which] $be] numbered/labeled/labelled/marked [with] [the] [numbers]")
told("who", "he/she/one/they; <person>")
told("who", "i/you/we/someone", ("person", ""))
rule("someone", "person/man/woman/boy/girl/child/student/player/teacher/gambler/customer/lady")
rule("someone", "inspector/manager/buyer/store/shop; retail store/outlet")
told("who", "the $someone")
told("who", "a/an $someone", ("person", " "))
told("who", "mr/mrs/ms [.] <person>")

# Dice and coins.
told("fair", "fair/unbiased/balanced/regular/honest/symmetric", ("fair", True))
told("fair", "ordinary/standard/normal/usual", ("fair", True), ("standard", True))
told("fair", "identical")
fact("sided", "<count> sided/faced", "sides")
told("sided", "tetrahedral/tetrahedron", ("sides", 4))
told("sided", "octahedral", ("sides", 8))
told("sided", "dodecahedral", ("sides", 12))
told("sided", "cubical", ("sides", 6))
told("plain", "{<fair>; <sided>} [,] [<plain>]")
told("die", "die/dice/dices; number cube/cubes", ("sort", "dice"))
told("coin", "coin/coins/penny/pennies", ("sort", "coin"))
told("coin", "biased/unfair/loaded/weighted/bent coin/coins", ("sort", "coin"), ("biased", True))
told("device", "[<plain>] {<die>; <coin>}")
fact("faces", "<span> [respectively]", "faces")
fact("sides", "<count> sides/faces", "sides")
told("bearing", "$labelled <faces>; <sides> [,] [{$labelled; with [the] numbers} <faces>]")
told("bearing", "sides/faces $labelled <faces>; [the] numbers/sides/faces <faces>")
told("bearing", "[<sides> with] <faces> dots [respectively]")
told("bearing", "<sides> [,] $labelled <faces> dots [respectively]")
told("described", "[,] [each] [with/having; [of which] has/have; side] <bearing> [on it/them] [,]")
told("described", "( <bearing> )")
fact("devices", "<number>", "devices")
told("devices", "a/an [single]", ("devices", 1))
told("devices", "[a/one] [<fair>] pair of", ("devices", 2))
told("thrown", "<devices> <device> [<described>]; the/this/these <device>")
told("thrown", "the <devices> <device>")
rule("throws", "roll/rolls/throw/throws/toss/tosses/flip/flips/cast/casts/rolled/threw/tossed")
rule("throwing", "rolling/throwing/tossing/flipping")
rule("at_once", "independently/randomly; at random; $together")
rule("in_turn", "in {succession/sequence; a row}; successively/consecutively/sequentially")
rule("in_turn", "one after {another; the other}")
rule("in_turn", "one at a time; one by one")
fact("times", "<number> [successive/consecutive/independent] times", "times")
told("times", "one time", ("times", 1))
told("times", "once", ("times", 1))
told("times", "twice", ("times", 2))
told("times", "thrice", ("times", 3))
told("how_thrown", "{<times>; $blindly; $together; $in_turn; on a/the table/floor} [<how_thrown>]")
told(
    "act", "<thrown> $be [$at_once] rolled/thrown/tossed/flipped/cast [<how_thrown>] [<described>]"
)
told("act", "it $be rolled/thrown/tossed/flipped <how_thrown>; [<who>] $throws it <how_thrown>")
told("act", "{[<who>] [will] [$at_once] $throws; [in] $throwing} <thrown> [<how_thrown>]")
fact("so_often", "<number>", "times")
told("so_often", "a/one [single/simultaneous]", ("times", 1))
rule("turns", "[successive/consecutive/independent] roll/rolls/throw/throws/toss/tosses/flip/flips")
told("a_throw", "<so_often> $turns of/with <thrown>; <so_often> [<plain>] <coin> $turns")
told("a_throw", "<so_often> [<plain>] <die> $turns")
told("clause", "in/on <a_throw>; <a_throw> $be made")
told("clause", "{each [<device>]; the/a/both <device>} {has/have; $be} <bearing>")
told("clause", "$letter be the sum/total/product of the numbers/dice")
rule("letter", "x/y/s/t")
told("clause", "the <device> $be {<plain>; $labelled <faces>}; [<who>] have/has <thrown>")
told("clause", "the sides/faces [of/on {the/a; each} <device>] $be $labelled <faces>")
told("aside", "in/on <a_throw>; with/using/on <thrown> [<how_thrown>]")
told("aside", "in/on <so_often> $turns")
rule("side", "heads/head; a head", "heads")
rule("side", "tails/tail; a tail", "tails")
rule("lands", "land/lands/show/shows/landing/showing [on]; come/comes/coming/turn/turns up")
rule("bias", "$lands <side> with [a] probability [of] <chance>", lambda _, *bias: (("bias", bias),))
rule("bias", "$lands <side> <chance> of the time", lambda _, *bias: (("bias", bias),))
rule(
    "odds",
    "{the; its} probability/chance of [getting/obtaining; $lands] <side> [on each $turns] is "
    "<chance>",
    lambda _, *bias: (("bias", bias),),
)
rule(
    "odds",
    "the probability that a/the coin $lands <side> is <chance>",
    lambda _, *bias: (("sort", "coin"), ("bias", bias)),
)
told(
    "clause",
    "{<thrown>; it} <bias>; <odds>; <thrown> is biased/weighted/designed/made so [that] {<odds>; "
    "it <bias>}",
)
told("described", "that/which <bias>")

# Spinners, whose parts must be said to be alike.
rule("sectors", "sector/sectors/sections/parts/sides/portions/regions")
rule("equal", "equal/congruent; equal/equally sized/divided")
rule("mark", "<name>", lambda _, name: (" ".join(name),))
rule("mark", "<count>", lambda _, number: (str(number),))
rule("marks", "<mark> {, [and]; and} {<marks>; <mark>}", lambda _, *two: sum(two, ()))
rule(
    "marks",
    "<count> to/through/.. <count>",
    lambda _, a, b: (*map(str, range(a, b + 1)),) if a < b < 400 else None,
)
fact("marked", "[,/:] [[with $sectors] $labelled; coloured] [:] <marks>", "marks")
rule("divided", "has/with; [that/which] [is] divided into")
told(
    "spinner",
    "a/the [fair] spinner $divided <size> $equal [colour] $sectors <marked>",
    ("sort", "spinner"),
)
told("spinner", "a fair spinner $divided <size> $sectors <marked>", ("sort", "spinner"))
told("spinner", "a/the [fair] spinner $divided <size> $equal $sectors", ("sort", "spinner"))
told("clause", "the $sectors are <marked>", ("sort", "spinner"))
told("spinner", "a fair spinner <marked>", ("sort", "spinner"))
told(
    "spinner",
    "a/the [fair] spinner $divided <size> $equal $sectors ,/: <listing>",
    ("sort", "spinner"),
)
told("spun", "<spinner> [,]; the spinner; it")
told("clause", "<spinner>")
told("act", "<spun> is spun [<times>]; [<who>] spin/spins <spun> [<times>]")
told("aside", "on the spinner; after spinning the spinner")

# Decks of playing cards, and whatever else things are drawn from.
told(
    "usual",
    "standard/ordinary/regular/normal/full/complete/conventional [,] [<usual>]",
    ("standard", True),
)
told("usual", "{[well] shuffled; fair/single/given} [,] [<usual>]")
fact("size", "<number>", "total")
told(
    "pack",
    "deck/pack [of [<size>] [<usual>] [playing] cards]; deck/pack of <size>",
    ("sort", "cards"),
)
told("source", "[$the; each] [<usual>] [<size> [-] card] [<usual>] <pack> [[,] <with_contents>]")
told("source", "the top of <source>")
rule("holder", "<name>", lambda _, name: (("holder", singular(name[-1])),))
rule("noun", "<name>", lambda _, name: None if name[0] in COLOURS else (("noun", name),))
told("held", "{$the; his/her/my/your; <person> 's} <holder>")
# Where things are is no second collection, since it has no contents.
rule(
    "place",
    "in/on/at <held>",
    lambda _, held: (
        None if {("holder", "deck"), ("holder", "pack")} & {*held} else (("scene", held[-1][1]),)
    ),
)
told("place", "in it; in stock; in/at <person>")
rule("about", "of/for [$the] $name; made/employed/produced by $the $name")
told("clause", "<place> [of $name]", cost=1)
told("clause", "in/for the game of $name", ("scene", "game"))
told("total", "[a total of] <size> [$alike] <noun> [$about]")
rule("alike", "identical/different/distinct; identically shaped; equally sized")
told(
    "source",
    "<held> [of/with <size> [[$alike] <noun> [$about]] [<place>] [<split>]]; it/them/these",
)
told("source", "<held> [of <noun>] [<place>] [[,] <with_contents>]")
told("source", "<held> of <contents>; [the] <contents>")
fact("range", "<span>", "range")
told("source", "[the set of] the [whole] numbers/integers <range>", ("noun", ("numbers",)))
told("source", "<range>", ("noun", ("numbers",)), cost=1)
fact("first", "<number>", "first")
told("source", "the first <first> {natural numbers; positive integers}", ("noun", ("numbers",)))
told("source", "[the letters of/in] the word <capitals>; the letters of/in <capitals>")
told("source", "[the [<size>] letters of] the [english] alphabet", ("word", ascii_uppercase))
told("source", "the word <spelt>")
told("contents", "[the] letters [:] <spelt>; [<size>] <noun> $labelled [letters] <spelt>")
told("clause", "the letters are [:] <spelt>; <source> , each with a letter on it")
told(
    "clause",
    "[each of] the letters of/in [the word] <capitals> $be written on [separate] <noun> [$about]",
)
rule("contains", "contains/contain/holds/has/have/includes; consists/consist of; is filled with")
rule("contains", "$be {composed/comprised; made up} of")
rule(
    "that_contains", "containing/with/holding/having/including; consisting of; that/which $contains"
)
rule("that_contains", "where there are; made up of")
told("with_contents", "$that_contains <contents>")

rule("entry", "<just> [$alike] <name>", lambda _, *entry: (entry,))
rule("entry", "<just> that/which/who $being <name>", lambda _, *entry: (entry,))
rule("entry", "a/an <name>", lambda _, name: ((1, name),))
rule("entry", "<just> <name> one/ones", lambda _, *entry: (entry,))
rule("entries", "<entry>")
rule("entries", "<entry> {, [and]; and} <entries>", lambda _, *two: sum(two, ()))
rule("being", "is/are/was/were [a/an]; turn out to be; is/are/were known/found to be")
rule(
    "part",
    "<just> [of them/these/those/which/whom] $being [coloured] <name>",
    lambda _, *entry: (entry,),
)
rule("part", "<just> of the <name> $being <name>", _part_of_all)
rule(
    "entry",
    "<just> <name> that/which/who $being <name>",
    lambda _, n, noun, kind: ((n, kind + noun),),
)
rule("part", "the rest/others/remainder [$being] <name>", lambda _, name: ((None, name),))
rule("part", "<just> of them/these/which/whom <name>", lambda _, *entry: (entry,))
rule("part", "the remaining/other <number> $being <name>", lambda _, *entry: (entry,))
rule("parts", "<part>")
rule("parts", "<part> {, [and]; and} {<parts>; <entries>}", lambda _, *two: sum(two, ()))
rule("parts", "<entry> {, [and]; and} <parts>", lambda _, *two: sum(two, ()))
fact("listing", "<entries>", "listing")
fact("parted", "<parts>", "listing")
rule("of_which", "[,] {of/among/from/in which/whom; out of which}")
told("split", "{[$of_which]; ,/:; [,] and} <parted>; {,/:/-; [,] including; $of_which} <listing>")
told("split", "<with_contents>; [,] identical except that <parted>")
told("split", "( <listing> )")
told(
    "contents",
    "<total> [<place>] [<split>]; <listing> [<place>]; some <noun> [<place>] : <listing>",
)
told(
    "contents",
    "[<size>] [$alike] <noun> [,] $labelled {<range>; [as follows :] <numerals>} [respectively] "
    "[,]",
)
rule(
    "numerals",
    "<marks>",
    lambda _, marks: (("marks", marks),) if all(map(str.isdecimal, marks)) else None,
    cost=1,
)
told(
    "clause", "the <noun> $be $labelled {<range>; <numerals>}; [the] <total> $be $labelled <range>"
)
told("clause", "the numbers {<range>; <numerals>} $be written on [separate] <noun> [$about]")
told(
    "source",
    "[the set of] the numbers/digits/integers <numerals>; the digits <range>",
    ("noun", ("numbers",)),
)
told(
    "clause",
    "<source> $contains [:] <contents> [in it]; <who> has/have/buys/owns {<contents>; <source>}",
)
told("clause", "using <source>; you are given <source>; <source> $be $mixed")
told("clause", "[the contents of] <source> $be $mixed; the contents/cards $be $mixed")
told("clause", "<who> put/puts/place/places <contents> in/into <held>")
rule("mixed", "[well/thoroughly] shaken/mixed/shuffled/reshuffled")
told("clause", "[in/on/at <source> [,]] there $be <contents> [in <source>]")
told("clause", "in <source> are <contents>; <source> , <parted>")
told("clause", "[out] of <total> [<place>] , <parted>")
told("clause", "in <source>; [out] of/among [the] <total> [<place>] <split>; <held> of <contents>")
told(
    "clause",
    "{of/among these/them/those [<size>] [<noun>]} [,] <parted>; <parted>",
    ("early", True),
)
rule("some_of", "<just> [out] of", lambda _, n: n)
rule(
    "clause",
    "<some_of> [the] <counted_things> $being <name>",
    lambda _, n, things, name: (*things, ("listing", ((n, name),)), ("early", True)),
)
told("counted_things", "<total> [in <held>]; <noun>")
told("clause", "<contents> $be {[placed/put] in/into <held>; $mixed [up]}")
fact("per_suit", "<number>", "per suit")
fact("per_rank", "<number>", "per rank")
rule("suits", "[:/,] $suit , $suit , $suit [,] and $suit")
rule("suit", "hearts/clubs/spades/diamonds/heart/club/spade/diamond")
told("contents", "<per_suit> [cards] of/in each suit [$suits]")
told("contents", "<per_rank> [cards] of each [rank/value/kind/denomination]")
told(
    "contents",
    "four/4 suits [$suits] [[,] <contents>]; <total> in four/4 suits [$suits] [[,] <contents>]",
    ("sort", "cards"),
)


# How many are drawn, and whether they go back.
rule(
    "drawn",
    "drawn/selected/chosen/picked/taken/removed/dealt/withdrawn/pulled/sampled [out/up]; "
    "sold/bought/ordered/shipped",
)
rule("drawn", "selected/chosen and tested/inspected/removed; tested/inspected")
rule(
    "draws", "draw/draws/drew/select/selects/selected/choose/chooses/chose/pick/picks/picked [out]"
)
rule("draws", "take/takes/took/remove/removes/pull/pulls/grab/grabs/deal/deals [out]; $be dealt")
rule("draws", "test/tests/inspect/inspects/order/orders; has ordered")
rule("drawing", "drawing/selecting/choosing/picking/taking/dealing")
fact("drawn_noun", "<name>", "drawn")
told("drawn_noun", "piece/pieces of <drawn_noun>")
fact("how_many", "<number>", "size")
rule("whole", "[random] sample/committee/group/team/hand/jury/panel/subcommittee/delegation/set")
told("some", "<how_many> [[such] <drawn_noun>; of these/the <drawn_noun>; of them/these]")
told("some", "a/an [single] <drawn_noun>", ("size", 1))
told("some", "<how_many> different/distinct <drawn_noun>", ("replace", False), ("distinct", True))
told("some", "a random <drawn_noun>", ("size", 1))
told("some", "a $whole [consisting] of [size] <how_many> [[of the; such] <drawn_noun>]")
told("some", "a <how_many> <drawn_noun> $whole")
told("some", "the top <how_many> <drawn_noun>")
told("some", "a poker hand", ("size", 5), ("sort", "cards"))
told("some", "a bridge hand", ("size", 13), ("sort", "cards"))
told("next", "{a second; another} [<drawn_noun>; one]", ("next", 2))
told("next", "a third [<drawn_noun>; one]", ("next", 3))
told("replacing", "with replacement/replacing", ("replace", True))
told("replacing", "without {replacement/replacing; being replaced}", ("replace", False))
told(
    "replacing",
    "without {replacing $the_first; putting $the_first back [$into_it]}",
    ("replace", False),
)
rule("the_first", "it/them; the first [one; $name]")
told("how", "[,] [and] $together", ("together", True))
rule("together", "together/simultaneously; [all] at once; at the same time")
rule(
    "blindly",
    "randomly/independently; at random; without looking; blindly/blindfolded; in the dark; by lot",
)
told("how", "[,] [and] $in_turn [,]", ("in turn", True))
# What they are drawn for names the sample, and can hold no number and no negation.
told(
    "purpose",
    "for [$the] $name; to $the $name; to $name $the $name [in/to $name]; to serve [on $the $name]",
)
told(
    "how",
    "[,] [and] {$blindly; <replacing>; ( <replacing> ); {from/among; out of; from among} <source>}",
)
told("hows", "<how> [<hows>]")
told("draw", "{<some>; <next>} $be [then] [$blindly] {$drawn; formed} [<hows>] [<purpose>]")
told(
    "drawer",
    "[<who>] [then] [reach/reaches into <held> [,] and] [,] [$blindly] [,] [will/then; is/are "
    "going to]",
)
told("draw", "<drawer> [$blindly] $draws [<how>] {<some>; <next>} [out] [<hows>] [<purpose>]")
told("draw", "<drawn_noun> $be [$blindly] $drawn <hows>", cost=1)
told("clause", "<how_many> draws/drawings $be made; there are <how_many> draws/drawings")
told("clause", "<next> [<hows>]", cost=1)
told("clause", "{each/every <drawn_noun>; [all] the <drawn_noun>} [<place>] $be $evenly")
rule("evenly", "equally likely to be $drawn")
told("draw", "$drawing {<some>; <next>} [<hows>]")
told("act", "[from <source> [,]] <draw>; [out] of <some> $drawn [<hows>]")
told("clause", "in <some> [$drawn] [<hows>]")
told(
    "clause",
    "{they; the [<how_many>] <drawn_noun>; the draws; [the] sampling/selection} $be {$drawn; "
    "done/made} <hows>",
)
told("clause", "<how_many> of the letters of/in [the word] <capitals> $be $drawn [<hows>]")
rule("back", "replaced/returned; put/placed back")
told("into_it", "[in/into/to $the $name] [<always>]")
told(
    "always",
    "before the next [$name; one/draw] [is drawn/made]; after each draw; each time",
    ("all back", True),
)
told("always", "before the second [$name; one/draw] [is $drawn]", ("in turn", True))
told("it_is", "{it; they; [the/that] <drawn_noun> [$drawn]} {$be; being}")
told("it_is", "the first [<drawn_noun>; one] [$drawn] {$be; being}", ("in turn", True))
told("it_is", "each [<drawn_noun>; one] [$drawn] {$be; being}", ("all back", True))
told("goes_back", "[then] $back <into_it>", ("replace", True), ("one back", True))
told("goes_back", "not $back $into_it; set/put aside; eaten/discarded/kept", ("replace", False))
told("clause", "[<it_is>] <goes_back>")
told("clause", "[<who>] [then] <puts_back>", ("replace", True), ("one back", True))
told("puts_back", "{replace/replaces/return/returns it; put/puts it back} <into_it>")
told("clause", "[<who>] {eat/eats/keep/keeps it; do/does not $puts_back}", ("replace", False))
told("clause", "<replacing> [it; the first <drawn_noun>]")
fact("again", "<number> times", "again")
told(
    "clause", "{this; this/the process/experiment} is done [a total of] <again>", ("all back", True)
)
rule(
    "clause",
    "{this; this/the process/experiment} [is] repeated <number> more times",
    lambda _, more: (("again", more + 1), ("all back", True)),
)
rule("colour_of", "its/the/their colour/colours/number/value")
told("clause", "the outcome/outcomes/result/results [of each $turns] $be noted/recorded/observed")
told(
    "clause",
    "$colour_of [$be] noted/recorded/observed [down]; [<who>] note/notes/record/records $colour_of",
)
rule("aside", "<how>", lambda _, said: (("in order", True),) if ("in turn", True) in said else said)
told("aside", "in <how_many> draws")
told("lead_in", "in <a_throw> ,; $throwing <thrown> [<how_thrown>] and; in <family> ,")
told("clause", "for <thrown>")
told("lead_in", "in <some> [<hows>] ,")
told("lead_in", "[,] of/among the first <how_many> <drawn_noun> [$drawn] ,")
told("aside", "in/on the first <how_many> draws/trials/selections")
told(
    "between",
    ", replacing it ,; , putting it back ,",
    ("replace", True),
    ("one back", True),
    ("in turn", True),
)
told("between", "[,] {without; not} {replacing it; putting it back} [,]", ("replace", False))
told("subject", "a/an [single] <device> [<described>]", ("devices", 1))
told("subject", "a [random] sample of <how_many> [<drawn_noun>] [<hows>]")
told("subject", "<some> [that/which $be] [,] [$blindly] $drawn [<hows>] [,]")
told("subject", "<how_many> [randomly] $drawn <drawn_noun> [<hows>]")
told("subject", "a {[randomly] $drawn; random} <drawn_noun> [<hows>; <place>]", ("size", 1))

# Families, and the turns of a game of cards.
told(
    "family",
    "a family/couple {of/with/has/have/having; plans to have} <how_many> children",
    ("sort", "family"),
)
told("clause", "[in] <family>")
told("aside", "in <family>")
told("clause", "boys and girls are equally likely", ("sort", "family"))
told("clause", "each child is equally likely to be a boy or a girl", ("sort", "family"))
told(
    "clause",
    "{boy and girl babies; the births of boys and girls} are [assumed to be] equally likely",
    ("sort", "family"),
)
fact("aside", "by turn <number>", "turn")

# Two acts are two draws, even if they are told in the same words.
rule(
    "clause",
    "<act>",
    lambda _, said: (
        (*said, ("act", said)) if {"size", "devices", "times"} & {*dict(said)} else said
    ),
)
rule("opener", "if/when/suppose/supposing/assume/assuming/let/given/consider/then/now/also [that]")
rule("opener", "it is known that; consider the [random] experiment of; an experiment consists of")
rule("joint", "[,] from which; {,/:; [,] and/but/where/so} [then]; then; [,] and")
told("setup", "[$opener] [,] <clause> [$joint <setup>]", cost=1)
told("setup", "[$opener] <clause> if/when <setup>", cost=1)
told("ending", "<aside> [<ending>]; [,] {if/when/where/assuming/given/by/in [that]} <setup>")
