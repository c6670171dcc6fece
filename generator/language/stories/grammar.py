"""The clauses that set up a game. The meaning of each is a few facts, such as ("sides", 6).

It uses the parser of phrases, and by the same rule: every word is accounted for. The only words
that it does not know are names, for things, their kinds and what holds them.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from generator.cards.nouns import singular, word_set
from generator.language.phrases.grammar import amounts
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, Grammar

Fact = tuple[str, Any]
Facts = tuple[Fact, ...]
Entry = tuple[int | None, tuple[str, ...]]  # so many of a name; None for the rest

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
    "boxes bags urns jars packs decks sets"
)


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


def _decimal(g: Lexicon, start: int) -> Iterator[tuple[Fraction, int]]:
    if g.words[start].text.replace(".", "", 1).isdecimal() and len(g.words[start].text) < 12:
        yield Fraction(g.words[start].text), start + 1


def told(name: str, pattern: str, *facts: Fact, cost: int = 0) -> None:
    """Add a rule that means these facts, and those of each `<part>` in it."""
    rule(name, pattern, lambda _, *parts: sum(filter(None, parts), facts), cost)


def fact(name: str, pattern: str, key: str) -> None:
    """Add a rule whose one value is a fact of this key."""
    rule(name, pattern, lambda _, value: ((key, value),))


def _rising(_: Lexicon, first: int, rest: tuple[int, int]) -> tuple[int, int] | None:
    return (first, rest[1]) if rest[0] == first + 1 else None


STORIES.finders.update(
    count=FINDERS["number"], name=_name, person=_person, capitals=_capitals, decimal=_decimal
)
rule("number", "<count>")
rule("number", "a/one dozen", 12)
rule("number", "a hundred", 100)
rule("just", "[just/exactly/only] <number>")
rule("chance", "<decimal>", lambda _, share: share if share < 1 else None)
rule("chance", "<count> / <count>", lambda _, a, b: Fraction(a, b) if a < b else None)
rule("chance", "<decimal> percent/%", lambda _, n: n / 100 if n < 100 else None)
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
told("who", "i/you/we/he/she/one/someone/they; <person>")
told("who", "a/the person/man/woman/boy/girl/child/student/player/teacher/gambler/customer")

# Dice and coins.
rule("fair", "fair/unbiased/balanced/ordinary/standard/regular/normal/honest/usual/identical")
fact("sided", "<count> sided/faced", "sides")
told("sided", "tetrahedral", ("sides", 4))
told("sided", "cubical", ("sides", 6))
told("plain", "{$fair; <sided>} [,] [<plain>]")
told("die", "die/dice; number cube/cubes", ("sort", "dice"))
told("coin", "coin/coins/penny/pennies", ("sort", "coin"))
told("coin", "biased/unfair/loaded/weighted/bent coin/coins", ("sort", "coin"), ("biased", True))
told("device", "[<plain>] {<die>; <coin>}")
fact("faces", "<span> [respectively]", "faces")
fact("sides", "<count> sides/faces", "sides")
told("bearing", "$labelled <faces>; <sides> [,] [{$labelled; with [the] numbers} <faces>]")
told("bearing", "sides/faces $labelled <faces>; [the] numbers/sides/faces <faces>")
told("bearing", "[<sides> with] <faces> dots [respectively]")
told("described", "[,] [each] [with/having] <bearing> [,]; ( <bearing> )")
fact("devices", "<number>", "devices")
told("devices", "a/an [single]", ("devices", 1))
told("devices", "a/one pair of", ("devices", 2))
told("thrown", "<devices> <device> [<described>]; the/this/these <device>")
told("thrown", "the <devices> <device>")
rule("throws", "roll/rolls/throw/throws/toss/tosses/flip/flips/cast/casts/rolled/threw/tossed")
rule("throwing", "rolling/throwing/tossing/flipping")
rule("at_once", "together/simultaneously/independently/randomly; at {random; once; the same time}")
rule(
    "at_once", "in {succession; a row}; successively/consecutively; one after {another; the other}"
)
rule("at_once", "one at a time; one by one")
fact("times", "<number> [successive/consecutive/independent] times", "times")
told("times", "once", ("times", 1))
told("times", "twice", ("times", 2))
told("times", "thrice", ("times", 3))
told("how_thrown", "{<times>; $at_once} [<how_thrown>]")
told(
    "clause",
    "<thrown> $be [$at_once] rolled/thrown/tossed/flipped/cast [<how_thrown>] [<described>]",
)
told("clause", "{[<who>] [$at_once] $throws; $throwing} <thrown> [<how_thrown>]")
fact("so_often", "<number>", "times")
told("so_often", "a/one [single/simultaneous]", ("times", 1))
rule("turns", "[successive/consecutive/independent] roll/rolls/throw/throws/toss/tosses/flip/flips")
told("a_throw", "<so_often> $turns of/with <thrown>; <so_often> [<plain>] <coin> $turns")
told("a_throw", "<so_often> [<plain>] <die> $turns")
told("clause", "in/on <a_throw>; <a_throw> $be made")
told("clause", "{each; the/a} <device> has/have <bearing>")
told("clause", "the <device> $be {<plain>; $labelled <faces>}; [<who>] have/has <thrown>")
told("clause", "the sides/faces [of {the; each} <device>] $be $labelled <faces>")
told("aside", "in/on <a_throw>; with/using/on <thrown> [<how_thrown>]")
told("aside", "in/on <so_often> $turns")
rule("side", "heads/head; a head", "heads")
rule("side", "tails/tail; a tail", "tails")
rule("lands", "land/lands/show/shows/landing/showing [on]; come/comes/coming/turn/turns up")
rule("bias", "$lands <side> with [a] probability [of] <chance>", lambda _, *bias: (("bias", bias),))
rule("bias", "$lands <side> <chance> of the time", lambda _, *bias: (("bias", bias),))
rule(
    "odds",
    "{the; its} probability/chance of [getting/obtaining; $lands] <side> [on each $turns] "
    "is <chance>",
    lambda _, *bias: (("bias", bias),),
)
told(
    "clause",
    "{<thrown>; it} <bias>; <odds>; <thrown> is biased/weighted so that {<odds>; it <bias>}",
)
told("described", "that/which <bias>")

# Decks of playing cards, and whatever else things are drawn from.
rule("usual", "{[well] shuffled; standard/ordinary/regular/normal/full/complete/fair} [,] [$usual]")
fact("size", "<number>", "total")
told(
    "pack",
    "deck/pack [of [<size>] [$usual] [playing] cards]; deck/pack of <size>",
    ("sort", "cards"),
)
told("source", "[$the] [$usual] [<size> card] [$usual] <pack> [[,] <with_contents>]")
rule("holder", "<name>", lambda _, name: (("holder", singular(name[-1])),))
rule("noun", "<name>", lambda _, name: (("noun", name),))
told("held", "$the <holder>; {his/her/my/your; <person> 's} <holder>")
told("total", "[a total of] <size> <noun>")
told("source", "<held> [of/with <size> [<noun>] [<split>]]; it/them; <held> [,] <with_contents>")
told("source", "<held> of <contents>; <contents>")
fact("range", "<span>", "range")
told("source", "[the set of] the [whole] numbers/integers <range>", ("noun", ("numbers",)))
fact("first", "<number>", "first")
told("source", "the first <first> {natural numbers; positive integers}", ("noun", ("numbers",)))
told("source", "[the letters of/in] the word <capitals>; the letters of/in <capitals>")
rule("contains", "contains/contain/holds/has/have/includes; consists/consist of; is filled with")
rule("contains", "$be {composed/comprised; made up} of")
rule("that_contains", "containing/with/holding/having; consisting of; that/which $contains")
told("with_contents", "$that_contains <contents>")

rule("entry", "<just> <name>", lambda _, *entry: (entry,))
rule("entry", "a/an <name>", lambda _, name: ((1, name),))
rule("entry", "<just> <name> one/ones", lambda _, *entry: (entry,))
rule("entries", "<entry>")
rule("entries", "<entry> {, [and]; and} <entries>", lambda _, *two: sum(two, ()))
rule("being", "is/are/was/were [a/an]; turn out to be; {is/are; were} known to be")
rule("part", "<just> [of them/these/which/whom] $being <name>", lambda _, *entry: (entry,))
rule("part", "the rest/others/remainder [$being] <name>", lambda _, name: ((None, name),))
rule("part", "the remaining/other <number> $being <name>", lambda _, *entry: (entry,))
rule("parts", "<part>")
rule("parts", "<part> {, [and]; and} {<parts>; <entries>}", lambda _, *two: sum(two, ()))
rule("parts", "<entry> {, [and]; and} <parts>", lambda _, *two: sum(two, ()))
fact("listing", "<entries>", "listing")
fact("parted", "<parts>", "listing")
rule("of_which", "[,] {of/among which/whom; out of which}")
told("split", "{[$of_which]; ,; [,] and} <parted>; {,/:; [,] including; $of_which} <listing>")
told("split", "( <listing> )")
told("contents", "<total> [<split>]; <listing>; [<size>] <noun> [,] $labelled <range>", cost=0)
told("clause", "<source> $contains [:] <contents>; <who> has/have/buys/owns <contents>")
told("clause", "[in <source> [,]] there $be <contents> [in <source>]")
told("clause", "in <source>; {[out] of/among} <total> [in <held>] <split>; <held> of <contents>")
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
told("clause", "<total> $be [placed/put] in/into <held>; <listing> $be [placed/put] in/into <held>")
fact("per_suit", "<number>", "per suit")
fact("per_rank", "<number>", "per rank")
rule("suits", "[:] $suit , $suit , $suit [,] and $suit")
rule("suit", "hearts/clubs/spades/diamonds")
told("contents", "<per_suit> [cards] of/in each suit [$suits]")
told("contents", "<per_rank> [cards] of each [rank/value/kind/denomination]")

# How many are drawn, and whether they go back.
rule("drawn", "drawn/selected/chosen/picked/taken/removed/dealt/withdrawn/pulled/sampled [out]")
rule(
    "draws", "draw/draws/drew/select/selects/selected/choose/chooses/chose/pick/picks/picked [out]"
)
rule("draws", "take/takes/took/remove/removes/pull/pulls/grab/grabs/deal/deals [out]; $be dealt")
rule("drawing", "drawing/selecting/choosing/picking/taking/dealing")
fact("drawn_noun", "<name>", "drawn")
told("drawn_noun", "piece/pieces of <drawn_noun>")
fact("how_many", "<number>", "size")
rule("whole", "[random] sample/committee/group/team/hand/jury/panel/subcommittee/delegation/set")
told("some", "<how_many> [<drawn_noun>; of these/the <drawn_noun>; of them/these]")
told("some", "a/an [single] <drawn_noun>", ("size", 1))
told("some", "a $whole of [size] <how_many> [<drawn_noun>]; a <how_many> <drawn_noun> $whole")
told("some", "the top <how_many> <drawn_noun>")
told("some", "a poker hand", ("size", 5), ("sort", "cards"))
told("some", "a bridge hand", ("size", 13), ("sort", "cards"))
told("next", "{a second; another} [<drawn_noun>; one]", ("next", 2))
told("next", "a third [<drawn_noun>; one]", ("next", 3))
told("replacing", "with replacement/replacing", ("replace", True))
told("replacing", "without {replacement; replacing [it/them]; being replaced}", ("replace", False))
rule("blindly", "$at_once; without looking; blindly; all at once")
told(
    "how",
    "[,] [and] {$blindly; <replacing>; ( <replacing> ); {from/among; out of; from among} <source>}",
)
told("hows", "<how> [<hows>]")
told("draw", "{<some>; <next>} $be [then] [$blindly] {$drawn; formed} [<hows>]")
told("draw", "[<who>] [then] [$blindly] $draws [$blindly] {<some>; <next>} [out] [<hows>]")
told("draw", "$drawing {<some>; <next>} [<hows>]")
told("clause", "[from <source> [,]] <draw>; [out] of <some> $drawn [<hows>]")
told("clause", "in <some> [$drawn] [<hows>]", cost=1)
told(
    "clause",
    "{they; the [<how_many>] <drawn_noun>; the draws; sampling} $be {$drawn; done/made} <hows>",
)
told("clause", "<how_many> of the letters of/in [the word] <capitals> $be $drawn [<hows>]")
rule("back", "replaced/returned; put/placed back")
rule("into_it", "[in/into/to $the $name] [before the next [$name; one/draw] [is drawn/made]]")
told("it_is", "{it; they; the/each [first] <drawn_noun>} $be")
told("goes_back", "[then] $back $into_it", ("replace", True))
told("goes_back", "not $back $into_it; set/put aside; eaten/discarded/kept", ("replace", False))
told("clause", "[<it_is>] <goes_back>; each <drawn_noun> being <goes_back>")
told("clause", "[<who>] [then] {replace/replaces it; put/puts it back} $into_it", ("replace", True))
told(
    "clause",
    "[<who>] {eat/eats/keep/keeps it; do/does not {replace it; put it back}}",
    ("replace", False),
)
told("clause", "<replacing> [it; the first <drawn_noun>]")
rule("colour_of", "its/the colour/number/value")
told(
    "clause",
    "$colour_of [$be] noted/recorded/observed [down]; [<who>] note/notes/record/records $colour_of",
)
told("aside", "<how>; in <how_many> draws")
told("subject", "<some> [that/which $be] [$blindly] $drawn [<hows>]")
told("subject", "<how_many> [randomly] $drawn <drawn_noun> [<hows>]")
told("subject", "a {[randomly] $drawn; random} <drawn_noun> [<hows>]", ("size", 1))

# Families, and the turns of a game of cards.
told(
    "family",
    "a family/couple {of/with/has/having; plans to have} <how_many> children",
    ("sort", "family"),
)
told("clause", "[in] <family>")
told("aside", "in <family>")
told("clause", "boys and girls are equally likely", ("sort", "family"))
fact("aside", "by turn <number>", "turn")

rule("opener", "if/when/suppose/supposing/assume/assuming/let/given/consider/then/now/also [that]")
rule("opener", "it is known that; consider the experiment of; an experiment consists of")
rule("joint", "{,/:; [,] and/but/where/so} [then]; then; [,] and")
told("setup", "[$opener] [,] <clause> [$joint <setup>]", cost=1)
told("setup", "[$opener] <clause> if/when <setup>", cost=1)
told("ending", "<aside> [<ending>]; [,] {if/when/where/assuming/given/by/in [that]} <setup>")
