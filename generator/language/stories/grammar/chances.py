"""The chance of one person or thing: "an archer hits with probability 0.7"."""

from fractions import Fraction

from generator.cards.nouns import COLOURS, singular
from generator.language.phrases.lexicon import Lexicon
from generator.language.stories.grammar.shares import (
    NOBODY,
    OTHERWISE,
    THESE,
    TRIES,
    Share,
    facts_of,
)
from generator.language.stories.grammar.words import Facts, Name, one_of_them, rule, told


def _of_one(
    _: Lexicon, of: Name | None, success: str, chance: Fraction, given: str | None = ""
) -> Facts | None:
    has_its_verb = not (of and success.startswith(("a ", "an ", "the ")))
    return facts_of(Share(chance, of or NOBODY, success, given or "")) if has_its_verb else None


def _of_each(
    _: Lexicon, names: tuple[Name, ...], success: str, chances: tuple[Fraction, ...]
) -> Facts | None:
    shares = (Share(chance, name, success) for name, chance in zip(names, chances, strict=False))
    return facts_of(*shares) if len(names) == len(chances) else None


def _of_so_many(
    g: Lexicon, number: int, of: Name, success: str, chances: tuple[Fraction, ...]
) -> Facts | None:
    """Those that have no names get letters."""
    names = tuple((singular(of[-1]), f"#{letter}") for letter in "abcde"[:number])
    return _of_each(g, names, success, chances)


def _of_own_tries(g: Lexicon, of: Name, verb: Name, chance: Fraction, tries: Name) -> Facts | None:
    """Return "she makes 70% of her free throws"."""
    one = one_of_them(tries)
    is_a_try = not verb[1:] and one[-1] in TRIES and one[:-1] in ((), ("free",))
    return _of_one(g, of, f"{verb[0]} a {' '.join(one)}", chance) if is_a_try else None


def _likewise(_: Lexicon, said: Facts, of: Name, chance: Fraction) -> Facts:
    """Return "A hits with probability 0.3, and B with 0.4"."""
    return said + facts_of(said[-1][1]._replace(of=of, chance=chance))


def _of_a_kind(_: Lexicon, name: Name, chance: Fraction) -> Facts | None:
    return (("odds", (chance, name)),) if name[0] in COLOURS else None


rule("certain", "certain/particular/given/specific/single/random/individual; [randomly] $drawn")
rule("anyone", "{a/an/each/any/every/the/his/her [$certain]} <name> [$drawn at random]")
rule("anyone", "[mr/mrs/ms [.]] <person>", lambda _, said: (said[0][1],))
rule(
    "anyone",
    "[a/the] [<name>] <label>",
    lambda _, name, label: (*(name or ()), f"#{label}") if not (name or ())[1:] else None,
)
rule("anyone", "he/she/it/i/you/each; he or she", NOBODY)
rule("several", "<anyone> {, [and]; and} <anyone>", lambda _, *two: two)
rule("several", "<anyone> , <several>", lambda _, one, others: (one, *others))
rule("everybody", "<several>")
rule(
    "everybody",
    "[the] <number> $name <several>",
    lambda _, n, names: names if n == len(names) else None,
)
rule("in_order", "<chance> {, [and]; and} <chance> [[,] respectively]", lambda _, *two: two)
rule("in_order", "[respectively] <chance> , <in_order>", lambda _, one, others: (one, *others))
rule("the_chance", "[the] [estimated/overall] probability/chance/chances")
rule("comes_to", "is/are/was [estimated/known/found to be] [equal to]; equals")
rule("subject_of", "that <anyone>; of <anyone> ['s]")
rule("subject_of", "of his/her", NOBODY)
rule(
    "so_likely",
    "<chance> of the time; in <chance> of [the] cases; with [a] probability [of; equal to] "
    "<chance>; with <chance> probability",
)
rule(
    "so_likely",
    "[on [the] average] <count> [times] {out of [every]; in [every]} <count> [times]",
    lambda _, a, b: Fraction(a, b) if 0 < a < b else None,
)
rule("a_chance", "a/an <chance> chance/probability; [a] probability/chance [of] <chance>")
rule("one_share", "<anyone> [independently] <success> <so_likely>", _of_one)
rule("one_share", "$the_chance <subject_of> <success> $comes_to <chance>", _of_one)
rule("one_share", "<anyone> 's probability/chance of <success> $comes_to <chance>", _of_one)
rule(
    "one_share",
    "<anyone> has/have <a_chance> of/to <success>",
    lambda g, of, p, success: _of_one(g, of, success, p),
)
rule(
    "one_share",
    "{the probability is <chance>; there is <a_chance>} that <anyone> <success>",
    lambda g, p, of, success: _of_one(g, of, success, p),
)
rule(
    "one_share",
    "{the; his/her/its} probability/chance of <success> $comes_to <chance>",
    lambda g, *said: _of_one(g, None, *said),
    cost=1,
)
rule(
    "one_share",
    "there is <a_chance> of <success>",
    lambda g, p, success: _of_one(g, None, success, p),
)
rule(
    "one_share",
    "$the_chance <subject_of> <success> [,] {given [that]; if/when} <success> [,] $comes_to "
    "<chance>",
    lambda g, of, success, given, p: _of_one(g, of, success, p, given),
)
rule(
    "one_share",
    "{if/when; given that} <success> , [then] $the_chance [that] [<anyone>] <success> $comes_to "
    "<chance>",
    lambda g, given, of, success, p: _of_one(g, of, success, p, given),
    cost=-2,
)
rule(
    "one_share",
    "{$the_chance; [the] [respective] probabilities} that/of <everybody> <success> are <in_order>",
    _of_each,
)
rule(
    "one_share",
    "[the] probabilities/probability of <success> [independently] by <everybody> are <in_order>",
    lambda g, success, names, chances: _of_each(g, names, success, chances),
)
rule("one_share", "<everybody> [independently] <success> with probabilities <in_order>", _of_each)
rule(
    "one_share",
    "<number> <name> [will] [independently] <success> with probabilities <in_order>",
    _of_so_many,
)
rule("one_share", "<anyone> <name> <chance> of his/her/its/their <name>", _of_own_tries)
rule(
    "one_share",
    "a problem [in $name] is given/set to <number> <name> [,] whose chances of solving "
    "it are <in_order>",
    lambda g, number, of, chances: _of_so_many(g, number, of, "solves the problem", chances),
)
rule("beside", "{[,] and/while/whereas/but; ,} [, independently ,]")
rule("also", "[that] <anyone> <success> {$comes_to <chance>; <so_likely>}", _of_one)
rule(
    "clause",
    "{otherwise; if not} [,] {it; the probability} is <chance>",
    lambda _, p: facts_of(Share(p, NOBODY, THESE, OTHERWISE)),
)
told("others", "$beside {<own_shares>; <also> [<others>]}")
told("own_shares", "<one_share> [<others>]")
rule(
    "own_shares",
    "<one_share> $beside {<anyone> <so_likely>; that of <anyone> is <chance>}",
    _likewise,
)

# The chances of the colours in a bag.
rule(
    "of_getting",
    "of [$drawing; getting; landing on]; that {it; the $name} {is; lands on}; that $who $draws",
)
rule(
    "odds_of",
    "$the_chance $of_getting [a/an] <name> [from $the $name] $comes_to <chance>",
    _of_a_kind,
)
rule("colour", "<name>", lambda _, name: name if name[0] in COLOURS else None)
rule("colours", "<colour>", lambda _, name: (name,))
rule("colours", "<colour> {, [and/or]; and/or} <colours>", lambda _, one, others: (one, *others))
rule("palette", "<colours>", lambda _, names: (("palette", names),) if names[1:] else None)
told("clause", "<odds_of>", cost=-1)
told("clause", "{<held> $contains; there are; <who> has} [only; a bunch of] <palette> [<place>]")
