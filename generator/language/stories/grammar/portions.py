"""A part of some things: "10% of the bolts are bent", "22 of them study French"."""

import re
from fractions import Fraction

from generator.cards.nouns import singular, word_set
from generator.language.phrases.lexicon import Lexicon
from generator.language.stories.grammar.shares import NOBODY, THESE, Share, facts_of
from generator.language.stories.grammar.words import Facts, Name, one_of_them, rule, told

_OF_DRAWS = word_set(
    "drawn selected chosen taken picked removed tossed rolled thrown random randomly"
)


def _parts(_: Lexicon, wholes: tuple[Share, ...], success: str) -> Facts | None:
    """Return "5% of men and 1% of women are colour-blind"."""
    is_counted = any(whole.is_counted for whole in wholes)
    if is_counted and (_OF_DRAWS & {*success.split()} or re.search(r"\b\d+ \D", success)):
        return None
    return (("early", True),) * is_counted + facts_of(
        *(whole._replace(success=success) for whole in wholes)
    )


def _some_of(
    g: Lexicon, number: int, how: Facts, total: Facts, _: Facts | None, success: str
) -> Facts | None:
    said = _parts(g, _part(Fraction(number), None, True), success)
    return how + total + said if said and number else None


def _among(_: Lexicon, whole: Share, said: Facts) -> Facts | None:
    """Return "of the men, 5% are colour-blind"."""
    shares = [share for key, share in said if key == "share"]
    if any(share.of != NOBODY or share.given for share in shares):
        return None
    return facts_of(
        *(share._replace(of=whole.of, given=whole.given, place=whole.place) for share in shares)
    )


def _of_these(g: Lexicon, said: Facts) -> Facts | None:
    shares = _among(g, _whole(NOBODY, "", THESE), said)
    return shares and (("of these", shares), *shares)


def _part(chance: Fraction, whole: Share | None = None, is_counted: bool = False) -> tuple[Share]:
    whole = whole or Share(chance, NOBODY, "")
    return (whole._replace(chance=chance, is_a_part=True, is_counted=is_counted),)


def _whole(of: Name, place: str | None = "", given: str = "") -> Share:
    return Share(Fraction(), of, "", given, place or "")


rule("found", "made/produced/manufactured/sold/enrolled/living/employed")
rule(
    "from_where",
    "[$found] in/at/of/on/by/from {$the; his/her/its} [certain] <name>",
    lambda _, name: singular(name[-1]),
)
rule(
    "from_where",
    "[$found] in/at [the] $proper; $found [in/at/by/from {$the; his/her/its} [certain] $name]",
    "",
    cost=-1,
)
rule("everyone", "a/the $name 's population", _whole(("population",)))
rule(
    "everyone",
    "[all] [the/its/a/his/her/their; a/the $name 's] [certain] <name> [<from_where>]",
    lambda _, *two: _whole(*two),
)
rule(
    "everyone",
    "{those; [the] $name} who/that <success>",
    lambda _, given: _whole(NOBODY, "", given),
)
rule("portion", "[a total of] <chance> [of <everyone>]", lambda _, *two: _part(*two))
rule(
    "portion",
    "<count> {in [every]; out of every} <count> <everyone>",
    lambda _, a, b, whole: _part(Fraction(a, b), whole) if 0 < a < b else None,
)
rule(
    "portion",
    "<count> <name> {in [every]; out of every} <count>",
    lambda _, a, of, b: _part(Fraction(a, b), _whole(of)) if 0 < a < b else None,
)
rule(
    "portion",
    "<just> [of them/these/which/whom]",
    lambda _, n: _part(Fraction(n), None, True) if n else None,
)
rule(
    "portion",
    "<just> [of the/these/those] <name>",
    lambda _, n, of: (
        _part(Fraction(n), _whole(of), True) if n and (one_of_them(of) != of or n == 1) else None
    ),
)
rule("portions", "<portion>")
rule(
    "portions",
    "<portion> and <portion>",
    lambda _, a, b: a + b if NOBODY not in (a[0].of, b[0].of) else None,
)
rule("so_many", "<portions> <success>", _parts)
rule(
    "so_many",
    "there are <chance> <name> in a large $name [of $name]",
    lambda g, p, name: (
        _parts(g, _part(p, _whole(name[1:])), f"are {name[0]}") if name[1:] else None
    ),
)
rule(
    "so_many",
    "the rest/remainder <success>",
    lambda g, success: _parts(g, _part(Fraction()), success),
)
told("shares", "<so_many> [$beside <shares>]")
rule("clause", "of/among these/them/those [,] <shares>", _of_these)
told("clause", "of/among these/those {<size> [<noun>]; <noun>} [,] <shares>", ("restated", True))
told(
    "clause",
    "{[out] of/among; in} [the] <total> [<place>] [,] <shares>; in <held> of <total> [,] "
    "<shares>; there are <total> [<place>]",
)
rule("clause", "of/among <everyone> , <shares>", _among)
told("split", "{$of_which; ,/:} <shares>")
rule(
    "holding",
    "<just> [<name>] that/which/who <success>",
    lambda g, n, of, success: (
        _parts(g, _part(Fraction(n), of and _whole(of), True), success) if n else None
    ),
)
told("contents", "<holding>", cost=1)
rule("clause", "<just> <out_of> <total> [<place>] <success>", _some_of)
told("clause", "<total> [<place>] $be surveyed/asked/polled [about {their $name; $aim}]")
told(
    "clause", "[on [the/an] average [,]] {<own_shares>; <shares>} [on [the] average] [[,] <apart>]"
)
rule(
    "finds",
    "find/finds/found/claims/reports/reported/shows/show/showed/determines; "
    "indicates/indicated/revealed/estimates/believes/knows",
)
rule(
    "reported",
    "{[a/an/the] $name [$name]; [the] $proper} $finds that [,]; according to {$the $name [$name]; "
    "[the] $proper} ,",
)
rule("reported", "it is/was found/estimated/believed/reported that")
