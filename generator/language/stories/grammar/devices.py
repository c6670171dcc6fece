"""Dice, coins and spinners."""

from generator.cards.nouns import COLOURS
from generator.language.stories.grammar.words import fact, rule, told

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
told(
    "coin",
    "biased/unfair/loaded/weighted/bent/trick coin/coins",
    ("sort", "coin"),
    ("biased", True),
)
told("device", "[<plain>] {<die>; <coin>}")
fact("faces", "<span> [respectively]", "faces")
fact("sides", "<count> sides/faces", "sides")
told("bearing", "$labelled <faces>; <sides> [,] [{$labelled; with [the] numbers} <faces>]")
told("bearing", "sides/faces $labelled <faces>; [the] numbers/sides/faces <faces>")
told(
    "bearing",
    "[<sides> [,]; sides/faces] {$labelled; [the] numbers} <numerals>; sides/faces <numerals>; "
    "<faces> on its/their <sides> [respectively]",
)
told("bearing", "[<sides> with] <faces> dots [respectively]")
told("bearing", "<sides> [,] $labelled <faces> dots [respectively]")
told("described", "[,] [each] [with/having; [of which] has/have; side] <bearing> [on it/them] [,]")
told("described", "( <bearing> )")
fact("devices", "<number>", "devices")
told("devices", "a/an [single]", ("devices", 1))
told("devices", "[a/one] [<fair>] pair of", ("devices", 2))
told("thrown", "<devices> <device> [<described>]; the/this/these <device>")
told("thrown", "the cube", ("sort", "dice"))
told("thrown", "the <devices> <device>")
rule(
    "coloured_die",
    "a/an/one <name> die",
    lambda _, name: name[0] if not name[1:] and name[0] in COLOURS else None,
)
rule(
    "thrown",
    "<coloured_die> and <coloured_die>",
    lambda _, *two: (("sort", "dice"), ("devices", 2), ("called", two)),
)
rule("throws", "roll/rolls/throw/throws/toss/tosses/flip/flips/cast/casts/rolled/threw/tossed")
rule("throwing", "rolling/throwing/tossing/flipping")
rule("at_once", "independently/randomly; at random; $together")
rule("in_turn", "in {succession/sequence; a row}; successively/consecutively/sequentially; in turn")
rule("in_turn", "one after {another; the other}")
rule("in_turn", "one at a time; one by one")
fact("times", "<number> [successive/consecutive/independent] times", "times")
told("times", "one time", ("times", 1))
told("times", "once", ("times", 1))
told("times", "twice", ("times", 2))
told("times", "thrice", ("times", 3))
told(
    "how_thrown",
    "{<times>; independently; $blindly; $together; $in_turn; on a/the table/floor} [<how_thrown>]",
)
told(
    "act", "<thrown> $be [$at_once] rolled/thrown/tossed/flipped/cast [<how_thrown>] [<described>]"
)
rule(
    "both_thrown",
    "<thrown> [,] and <thrown>",
    lambda _, *two: tuple(("act", one) for one in two) + sum(two, ()),
)
told(
    "clause",
    "<both_thrown> $be [$at_once] rolled/thrown/tossed [$together; once]; {[<who>] $throws; "
    "$throwing} <both_thrown> [$together; once]",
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
rule("shown", "the/their [two] [face] scores/numbers/values/results/faces")
told("clause", "$shown [$be] added [together]", ("made", "sum"))
told("clause", "$shown [$be] multiplied [together]", ("made", "product"))
told("clause", "$letter be the sum/total/product of the numbers/dice")
rule("letter", "x/y/s/t")
told("clause", "the <device> $be {<plain>; $labelled <faces>}; [<who>] have/has <thrown>")
told(
    "clause",
    "the {sides/faces; <sides>} [of/on [the/a/each] <device>] {$be $labelled; have the numbers} "
    "{<faces>; <numerals>}",
)
told("aside", "in/on <a_throw>; with/using/on <thrown> [<how_thrown>]")
told("aside", "in/on <so_often> $turns")
rule("side", "heads/head; a head", "heads")
rule("side", "tails/tail; a tail", "tails")
rule("lands", "land/lands/show/shows/landing/showing [on]; come/comes/coming/turn/turns up")
rule("bias", "$lands <side> with [a] probability [of] <chance>", lambda _, *bias: (("bias", bias),))
rule("bias", "$lands <side> <chance> of the time", lambda _, *bias: (("bias", bias),))
rule(
    "odds",
    "{the; its} probability/chance {of [getting/obtaining; $lands]; [that] it [will] $lands} "
    "<side> [on each/a $turns] is <chance>",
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
told("clause", "<who> designed/made/makes <thrown> so that <odds>")

# Spinners, whose parts must be said to be alike.
rule("sectors", "sector/sectors/sections/parts/sides/portions/regions")
rule("equal", "equal/congruent; equal/equally sized/divided")
rule("mark", "<name>", lambda _, name: (" ".join(name),))
rule("mark", "<label>", lambda _, letter: (letter.upper(),))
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
told("clause", "<spinner>; <who> make/makes/has <spinner>")
told(
    "spinner",
    "a [fair] spinner with/has <listing> [,] {equal in size; all the same size; of equal size}",
    ("sort", "spinner"),
)
told("act", "<spun> is spun [<times>]; [<who>] spin/spins <spun> [<times>]")
told("aside", "on the spinner; after spinning the spinner")
