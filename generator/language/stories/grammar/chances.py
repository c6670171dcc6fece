"""Chances that a story gives, of anything that words can say: "10% of the bolts are bent"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.cards.nouns import COLOURS, singular, word_set
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import Lexicon
from generator.language.stories.grammar.words import STORIES, Facts, Name, one_of_them, rule, told

_LONGEST = 14  # words
_OF_DRAWS = word_set(
    "drawn selected chosen taken picked removed tossed rolled thrown random randomly"
)
# With one of these, the words may go on to give another fact.
_JOINTS = word_set(
    "if when given while whereas percent probability probabilities chance independently "
    "respectively"
)
_TRIALS = ("sort", "trials")
NOBODY = ("",)
THESE, OTHERWISE = "these", "otherwise"  # conditions that look back
TRIES = word_set(
    "try attempt trial penalty shot arrow dart game match round throw kick serve day week year"
)


class Share(NamedTuple):
    chance: Fraction  # a count, if it `is_counted`, and 0 for "the rest"
    of: Name  # what has that chance
    success: str  # as it was typed
    given: str = ""
    place: str = ""  # where they are
    is_a_part: bool = False  # of some things, and not the chance of one
    is_counted: bool = False


def _success(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    for end in range(start + 1, min(start + _LONGEST, len(g.words)) + 1):
        word, after = g.words[end - 1].text, "".join(word.text for word in g.words[end : end + 1])
        starts_a_share = word in ("and", "but") and (
            after[:1].isdigit() or after in (*NUMBERS, "that", "half")
        )
        if (
            word in _JOINTS
            or starts_a_share
            or not (word.isalnum() or (word == "'s" and end > start + 1))
        ):
            return
        if word not in ("and", "or", "but", "the", "that") and g.words[start].text not in (
            "of",
            "and",
            "or",
        ):
            yield re.sub(r" (found|known) to be", "", g.typed(start, end)), end


def _facts(*shares: Share) -> Facts:
    return _TRIALS, *(("share", share._replace(of=one_of_them(share.of))) for share in shares)


def _of_one(
    _: Lexicon, of: Name | None, success: str, chance: Fraction, given: str | None = ""
) -> Facts:
    return _facts(Share(chance, of or NOBODY, success, given or ""))


def _of_each(
    _: Lexicon, names: tuple[Name, ...], success: str, chances: tuple[Fraction, ...]
) -> Facts | None:
    shares = (Share(chance, name, success) for name, chance in zip(names, chances, strict=False))
    return _facts(*shares) if len(names) == len(chances) else None


def _of_so_many(
    g: Lexicon, number: int, of: Name, success: str, chances: tuple[Fraction, ...]
) -> Facts | None:
    """Those that have no names are numbered, so that only their count can be asked about."""
    names = tuple((singular(of[-1]), f"#{n}") for n in range(1, min(number, 9) + 1))
    return _of_each(g, names, success, chances)


def _likewise(_: Lexicon, said: Facts, of: Name, chance: Fraction) -> Facts:
    """Return "A hits with probability 0.3, and B with 0.4"."""
    return said + _facts(said[-1][1]._replace(of=of, chance=chance))


def _parts(_: Lexicon, wholes: tuple[Share, ...], success: str) -> Facts | None:
    """Return "5% of men and 1% of women are colour-blind"."""
    is_counted = any(whole.is_counted for whole in wholes)
    if is_counted and (_OF_DRAWS & {*success.split()} or re.search(r"\b\d+ \D", success)):
        return None
    return (("early", True),) * is_counted + _facts(
        *(whole._replace(success=success) for whole in wholes)
    )


def _some_of(g: Lexicon, number: int, total: Facts, _: Facts | None, success: str) -> Facts | None:
    said = _parts(g, _part(Fraction(number), None, True), success)
    return total + said if said and number else None


def _among(_: Lexicon, whole: Share, said: Facts) -> Facts | None:
    """Return "of the men, 5% are colour-blind"."""
    shares = [share for key, share in said if key == "share"]
    if any(share.of != NOBODY or share.given for share in shares):
        return None
    return _facts(
        *(share._replace(of=whole.of, given=whole.given, place=whole.place) for share in shares)
    )


def _of_a_kind(_: Lexicon, name: Name, chance: Fraction) -> Facts | None:
    return (("odds", (chance, name)),) if name[0] in COLOURS else None


def _part(chance: Fraction, whole: Share | None = None, is_counted: bool = False) -> tuple[Share]:
    whole = whole or Share(chance, NOBODY, "")
    return (whole._replace(chance=chance, is_a_part=True, is_counted=is_counted),)


def _whole(of: Name, place: str | None = "", given: str = "") -> Share:
    return Share(Fraction(), of, "", given, place or "")


STORIES.finders.update(success=_success)

# The chance of one person or thing.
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
rule("happening", "[$anyone] <success>")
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
    "$the_chance <subject_of> <success> [,] {given [that]; if/when} <happening> [,] $comes_to "
    "<chance>",
    lambda g, of, success, given, p: _of_one(g, of, success, p, given),
)
rule(
    "one_share",
    "{if/when; given that} <happening> , [then] $the_chance [that] [<anyone>] <success> $comes_to "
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
rule("beside", "{[,] and/while/whereas/but; ,} [, independently ,]")
rule("also", "[that] <anyone> <success> {$comes_to <chance>; <so_likely>}", _of_one)
rule(
    "clause",
    "{otherwise; if not} [,] {it; the probability} is <chance>",
    lambda _, p: _facts(Share(p, NOBODY, THESE, OTHERWISE)),
)
told("own_shares", "<one_share> [$beside {<own_shares>; <also>}]")
rule(
    "own_shares",
    "<one_share> $beside {<anyone> <so_likely>; that of <anyone> is <chance>}",
    _likewise,
)

# A part of some things.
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
rule(
    "clause",
    "of/among these/them/those [,] <shares>",
    lambda g, said: _among(g, _whole(NOBODY, "", THESE), said),
)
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
rule("clause", "<just> [out] of [the] <total> [<place>] <success>", _some_of)
told("clause", "<total> [<place>] $be surveyed/asked/polled [about {their $name; $aim}]")
told(
    "clause", "[on [the/an] average [,]] {<own_shares>; <shares>} [on [the] average] [[,] <apart>]"
)
rule(
    "finds",
    "find/finds/found/claims/reports/reported/shows/show/showed/determines/indicates/indicated/revealed/estimates/believes/knows",
)
rule(
    "reported",
    "{[a/an/the] $name [$name]; [the] $proper} $finds that [,]; according to {$the $name [$name]; "
    "[the] $proper} ,",
)
rule("reported", "it is/was found/estimated/believed/reported that")

# Independence, and trials.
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
told("clause", "[the] $name $name independently", ("independent", True), cost=1)
told(
    "clause",
    "[we assume] independence [for both]; {they; both; [all] the three} try/work/act/operate [to "
    "solve it; to solve the problem] independently",
    ("independent", True),
)
told(
    "act",
    "<some> $be [$blindly] checked/examined/planted/sown/treated/observed/surveyed/asked/fired",
    _TRIALS,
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
    "fire/fires/shoot/shoots/take/takes/throw/throws/toss/tosses/play/plays/try/tries/attempts/makes/bats",
)
rule("player", "the <name>", lambda _, name: (("doer", name[-1]),))
told(
    "act",
    "{<who>; <player>} $trying <so_often> <tries> [<apart>]; <so_often> <tries> $be "
    "fired/made/played",
    _TRIALS,
)
told("subject", "a/the $name {of; containing/with} <how_many> [<drawn_noun>]", _TRIALS)
told("lead_in", "[,] in a/the $name of <how_many> [<drawn_noun>] ,", _TRIALS)
told("how", "from those $found by $the $name", _TRIALS)
told("aside", "{in; out of} [the/his/her next] <so_often> <tries>", _TRIALS)
told("lead_in", "[,] {in; out of} [the/his/her next] <so_often> <tries> [,]", _TRIALS)
told("clause", "{in; out of} [the/his/her next] <so_often> <tries>", _TRIALS)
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
told("lead_in", "[,] <next_few> [,]", _TRIALS)
told("clause", "<next_few>", _TRIALS, cost=1)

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
rule("colours", "<name>", lambda _, name: (name,) if name[0] in COLOURS else None)
rule(
    "colours",
    "<colours_first> {, [and/or]; and/or} <colours>",
    lambda _, one, others: (one, *others),
)
rule("colours_first", "<name>", lambda _, name: name if name[0] in COLOURS else None)
rule("palette", "<colours>", lambda _, names: (("palette", names),) if names[1:] else None)
told("clause", "<odds_of>", cost=-1)
told("clause", "{<held> $contains; there are; <who> has} [only; a bunch of] <palette> [<place>]")
