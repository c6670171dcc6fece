"""How many trials there are, and that they are independent."""

from generator.cards.nouns import singular
from generator.language.stories.grammar.shares import OF_TRIALS, TRIES
from generator.language.stories.grammar.words import rule, told

told(
    "apart", "independently [of {one another; each other; the others/rest}]", ("independent", True)
)
rule("trial_words", "events/outcomes/results/trials/probabilities/choices/attempts")
told(
    "clause",
    "{[the/these/all] [two/three] $trial_words; they; the <drawn_noun>} are [mutually] "
    "independent [of {one another; each other}]",
    ("independent", True),
)
told("clause", "[the] <drawn_noun> $name independently", ("independent", True), cost=1)
told(
    "clause",
    "[we assume] independence [for both]; {they; both; [all] the three} try/work/act/operate [to "
    "solve it; to solve the problem] independently",
    ("independent", True),
)
told(
    "act",
    "<some> $be [$blindly] checked/examined/planted/sown/treated/observed/surveyed/asked/fired",
    OF_TRIALS,
)
told("tries", "times at bat", ("tries", "time"))
rule(
    "tries",
    "[independent/consecutive] [free] <name>",
    lambda _, name: (
        (("tries", singular(name[0])),) if not name[1:] and singular(name[0]) in TRIES else None
    ),
)
told("tries", "[independent] times", ("tries", "time"))
rule(
    "trying",
    "fire/fires/shoot/shoots/take/takes/throw/throws/toss/tosses; "
    "play/plays/try/tries/attempts/makes/bats",
)
rule("player", "the <name>", lambda _, name: (("doer", name[-1]),))
told(
    "act",
    "{<who>; <player>} $trying <so_often> <tries> [<apart>]; <so_often> <tries> $be "
    "fired/made/played",
    OF_TRIALS,
)
rule("lot", "$whole; $a_holder; batch/pack/packet/shipment/litter")
told("subject", "a/the $lot {of; containing/with} <how_many> [<drawn_noun>]", OF_TRIALS)
told("lead_in", "[,] in a/the $lot of <how_many> [<drawn_noun>] ,", OF_TRIALS)
told("how", "from those $found by $the $name", OF_TRIALS)
told("aside", "{in; out of} [the/his/her next] <so_often> <tries>", OF_TRIALS)
told("lead_in", "[,] {in; out of} [the/his/her next] <so_often> <tries> [,]", OF_TRIALS)
told("clause", "{in; out of} [the/his/her next] <so_often> <tries>", OF_TRIALS)
told(
    "clause",
    "in/of {a [random] $whole of; the next} <how_many> [<drawn_noun>]; out of a [random] $whole "
    "of <how_many> [<drawn_noun>]",
    cost=1,
)
told(
    "next_few",
    "{[out] of/among} [the next/first] <how_many> [such] [[randomly] $drawn] <drawn_noun> [$drawn "
    "[at random]; examined/observed] [<apart>]",
)
told("lead_in", "[,] <next_few> [,]", OF_TRIALS)
told("clause", "<next_few>", OF_TRIALS, cost=1)
