"""Clauses joined into a sentence, and the set-up that may stand inside a question."""

from generator.language.stories.grammar.words import fact, rule, told

# Families, and the turns of a game of cards.
told(
    "family",
    "a family/couple {of/with/has/have/having; plans to have} <how_many> children",
    ("sort", "family"),
)
told("family", "families with <how_many> children", ("sort", "family"))
told("clause", "[in; let us look at] <family>")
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
rule(
    "opener",
    "[we] if/when/suppose/supposing/assume/assuming/let/given/consider/then/now/also [that]",
)
rule("opener", "it is known that; consider the [random] experiment of; an experiment consists of")
told(
    "clause",
    "now; using this information/data; on the basis of this information/data; use the rules of "
    "probability to",
)
told("clause", "<source> is dealt [out]; $reported <clause>")
told("clause", "[the contents of] <source> $be $mixed before <clause>")
rule("joint", "[,] from which; {,/:; [,] and/but/where/so/while/whereas} [then]; then; [,] and")
told("setup", "[$opener] [,] <clause> [$joint <setup>]", cost=1)
told("setup", "[$opener] <clause> if/when <setup>", cost=1)
told("ending", "<aside> [<ending>]; [,] {if/when/where/assuming/given/by/in [that]; ,} <setup>")
