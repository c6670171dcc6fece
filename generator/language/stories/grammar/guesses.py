"""A test whose answers are guessed."""

from generator.language.stories.grammar.words import fact, rule, told

_GUESS = ("sort", "guess")

told("style", "multiple choice")
told("style", "true [or; $over; -] false", ("options", 2))
fact(
    "options",
    "<number> [possible/answer] choices/options/answers/alternatives/responses",
    "options",
)
rule(
    "one_right",
    "[,] {[and] [only/exactly] one [of which/them] is/being; of which [only/exactly] one is} "
    "correct/right",
)
told(
    "each_has",
    "[,] {each [of which/them] [has/with/having] <options>; with <options> each/apiece} "
    "[$one_right]",
)
told("questions", "<how_many> [<style>] questions [<each_has>]")
told(
    "test",
    "$the [<how_many> question/item] [<style>] test/quiz/exam/examination [of/with <questions>] "
    "[<each_has>]",
    _GUESS,
)
told(
    "clause",
    "<test> [$contains <questions>]; in/on <test> [[,] there are <questions>]; <who> take/takes "
    "<test>",
)
told("clause", "{each/every question has; each with/has} <options> [$one_right]", _GUESS)
told("clause", "only/exactly one [of the choices/options/answers] is correct", _GUESS)
told(
    "every_answer",
    "[on/at/to] {each/every question/one/answer; all [of] [the] questions/answers; [all; each of] "
    "[the] <questions>}",
)
told(
    "clause",
    "<who> [randomly; has/have to] guess/guesses [randomly] [the answer/answers] [<every_answer>] "
    "[at random] [in/on <test>]",
    _GUESS,
    ("guessed", True),
)
told(
    "clause",
    "<who> {randomly answer/answers <every_answer>; answer/answers <every_answer> {at random; "
    "randomly; by guessing}}",
    _GUESS,
    ("guessed", True),
)
told("aside", "[just] by [random] guessing", _GUESS, ("guessed", True))
