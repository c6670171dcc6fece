"""How many are drawn, and whether they go back."""

from generator.language.stories.grammar.words import fact, rule, told

rule(
    "drawn",
    "drawn/selected/chosen/picked/taken/removed/dealt/withdrawn/pulled/sampled [out/up]; "
    "sold/bought/ordered/shipped",
)
rule("drawn", "selected/chosen [at random] and tested/inspected/removed; tested/inspected")
rule(
    "draws", "draw/draws/drew/select/selects/selected/choose/chooses/chose/pick/picks/picked [out]"
)
rule("draws", "take/takes/took/remove/removes/pull/pulls/grab/grabs/deal/deals [out]; $be dealt")
rule(
    "draws",
    "pick/select/choose/picks/selects/chooses and keep/keeps/eat/eats; turn/turns over; "
    "sample/samples",
)
rule("draws", "test/tests/inspect/inspects/order/orders; has ordered")
rule("drawing", "drawing/selecting/choosing/picking/taking/dealing")
fact("drawn_noun", "<name>", "drawn")
told("drawn_noun", "piece/pieces of <drawn_noun>")
fact("how_many", "<number>", "size")
rule("whole", "[random] sample/committee/group/team/hand/jury/panel/subcommittee/delegation/set")
told(
    "some",
    "<how_many> [[such] <drawn_noun>; of these/the [<size>] <drawn_noun>; of the <size>; of "
    "them/these]",
)
told("some", "a/an [single] <drawn_noun>", ("size", 1))
told("some", "<how_many> different/distinct <drawn_noun>", ("replace", False), ("distinct", True))
told("some", "<how_many> unrelated <drawn_noun>")
told("some", "a random <drawn_noun>", ("size", 1))
told("some", "a $whole [consisting] of [size] <how_many> [[of the; such] <drawn_noun>]")
told("some", "a <how_many> <drawn_noun> $whole")
told(
    "some", "a $whole of <how_many> different <drawn_noun>", ("replace", False), ("distinct", True)
)
told("some", "a/an <drawn_noun> who/that <narrowed>", ("size", 1))
fact("narrowed", "<success>", "narrowed")
told("some", "only <some>")
told("some", "the top <how_many> <drawn_noun>")
told("some", "a <how_many> card poker hand", ("sort", "cards"))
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
told("how", "[,] [and] independently", ("replace", True))
told("how", "[,] [and] $together", ("together", True))
rule("together", "together/simultaneously; [all] at once; at the same time")
rule("blindly", "randomly; at random; without looking; blindly/blindfolded; in the dark; by lot")
told("how", "[,] [and] $in_turn [,]", ("in turn", True))
told("purpose", "for/to/as <aim>")
told("how", "[,] <from_which>")
told(
    "how",
    "[,] [and] {$blindly; <replacing>; ( <replacing> ); {from/among; out of; from among} <source>}",
)
told("how", "[,] chosen/picked/selected at random [,]; not noting the order")
rule(
    "takes",
    "eat/eats/call/calls/catch/catches/buy/buys/open/opens/uses/interviews/plants/checks/examines/borrows/audits",
)
rule("at_random", "[,] [chosen/picked/selected] at random")
told("draw", "<drawer> {randomly $takes <some>; $takes <some> $at_random} [<hows>] [<purpose>]")
told("how", "on a particular/given/certain day")
told("hows", "<how> [<hows>]")
told(
    "draw",
    "{<some>; <next>} $be [then/also] [$blindly] {$drawn; formed} [<hows>] [<purpose> [$blindly]]",
)
told(
    "drawer",
    "[<who>] [then] [reach/reaches into <held> [,] and] [,] [$blindly] [,] [will/then; is/are "
    "going to]",
)
told("draw", "<drawer> [$blindly] $draws [<how>] {<some>; <next>} [out] [<hows>] [<purpose>]")
told(
    "draw", "<drawn_noun> $be [$blindly] $drawn <hows>; <who> $draws [<drawn_noun>] <hows>", cost=1
)
told("clause", "<how_many> draws/drawings $be made; there are <how_many> draws/drawings")
told("clause", "<next> [<hows>]", cost=1)
told("clause", "<act> [,] and {is/was; turns out to be} <narrowed>", cost=1)
told("clause", "{each/every <drawn_noun>; [all] the <drawn_noun>} [<place>] $be $evenly")
rule("evenly", "equally likely to be $drawn")
told(
    "clause",
    "[{each/every; all the} <drawn_noun>] has/have {[an] equal; the same} probability/chance of "
    "being $drawn",
)
told("clause", "{one; another} [<drawn_noun>] [$be $drawn] [$blindly] <from_which>")
told("draw", "$drawing {<some>; <next>} [<hows>]")
told("act", "[{from; out of} <source> [,]] <draw>; [out] of <some> $drawn [<hows>]")
told("clause", "in <some> [$drawn] [<hows>]")
told(
    "clause",
    "{they; the [<how_many>] <drawn_noun>; the draws; [the] sampling/selection} $be {$drawn; "
    "done/made} <hows>",
)
told(
    "clause",
    "<how_many> [of the] letters of/in {[the word] <capitals>; <alphabet>} $be $drawn [<hows>]",
)
rule("back", "replaced/returned; put/placed back")
told("into_it", "[in/into/to $the $name] [<always>]")
told("always", "after {being; it is; they are; they have been} $drawn", ("all back", True))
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
told(
    "goes_back", "[is] not $back $into_it; set/put aside; eaten/discarded/kept", ("replace", False)
)
told("clause", "[<it_is>] <goes_back>; [with] <it_is> <goes_back>")
told("clause", "{they; the <drawn_noun> [$drawn]} not being $back", ("replace", False))
told("clause", "[<who>] [then] <puts_back>", ("replace", True), ("one back", True))
told("puts_back", "{replace/replaces/return/returns it; put/puts it back} <into_it>")
told(
    "clause",
    "[<who>] {eat/eats/keep/keeps it; put/puts it on/aside; do/does/did not {$puts_back; put it "
    "back $into_it; put the $name back $into_it}}",
    ("replace", False),
)
told("clause", "<replacing> [it; the first <drawn_noun>]")
told(
    "clause",
    "[the] <drawn_noun> can be used/chosen/repeated more than once; repetition/repetitions is/are "
    "allowed",
    ("replace", True),
)
fact("again", "<number> times", "again")
told(
    "clause", "{this; this/the process/experiment} is done [a total of] <again>", ("all back", True)
)
rule(
    "clause",
    "{this; this/the process/experiment} [is] repeated <number> more times",
    lambda _, more: (("again", more + 1), ("all back", True)),
)
rule("known", "a/an/one <name>", lambda _, name: (("known", " ".join(name)),))
told("clause", "{<known> $be removed; <who> removed/removes <known>} [<hows>]", ("replace", False))
fact("until", "until <success>", "until")
told("repeatedly", "[repeatedly; again and again] [,] <until>")
told("clause", "<act> <repeatedly>")
rule("colour_of", "its/the/their colour/colours/number/value")
told("clause", "the outcome/outcomes/result/results [of each $turns] $be noted/recorded/observed")
told(
    "clause",
    "$colour_of [$be] noted/recorded/observed [down]; [<who>] note/notes/record/records $colour_of",
)
rule("aside", "<how>", lambda _, said: (("in order", True),) if ("in turn", True) in said else said)
told("aside", "in <how_many> [random] draws/draw")
told("aside", "in a single [random] draw", ("size", 1))
told("lead_in", "in <a_throw> ,; $throwing <thrown> [<how_thrown>] and; in <family> ,")
told("clause", "for <thrown>")
told("lead_in", "[,] in/of <some> [$drawn] [<hows>] ,")
told("lead_in", "[,] of/among the first <how_many> <drawn_noun> [$drawn] ,")
told("aside", "in/on the/his/her first <how_many> draws/trials/selections/picks")
told(
    "between",
    ", replacing it ,; , putting it back ,",
    ("replace", True),
    ("one back", True),
    ("in turn", True),
)
told("between", "[,] {without; not} {replacing it; putting it back} [,]", ("replace", False))
told("subject", "a/an [single] <device> [<described>]", ("devices", 1))
told("subject", "a <how_many> card poker hand", ("sort", "cards"))
told("subject", "a hand of <how_many> cards [$drawn] <hows>")
told("subject", "a/the [random] sample of <how_many> [<drawn_noun>] [<hows>]")
told("subject", "<some> [that/which $be] [,] [$blindly] $drawn [<hows>] [,]")
told("subject", "<how_many> [randomly] $drawn <drawn_noun> [<hows>]")
told("subject", "a {[randomly] $drawn; random} <drawn_noun> [<hows>; <place>]", ("size", 1))
