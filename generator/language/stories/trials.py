"""Like trials, each with a given chance: "10% of the bolts are bent", "none of 4 bolts is bent".

What counts as a success may be any words, so long as the question uses the very same ones.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.cards.nouns import singular, word_set
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.words import words_of
from generator.language.stories.grammar import STORIES, Clash, Facts, one_of_them, rule, told

_LONGEST = 14  # words
_SILENT = ("a", "an", "will", "do", "does", "did")
_FORMS = dict.fromkeys(("is", "are", "was", "were", "being"), "be") | {"has": "have", "had": "have"}
_OF_DRAWS = word_set(
    "drawn selected chosen taken picked removed tossed rolled thrown random randomly contains "
    "contain"
)
# With one of these, the words may go on to give another fact.
_JOINTS = ("but", "if", "when", "given", "while", "percent", "probability", "chance")
_HOLDING = (
    r"that (?:(?:it|they|the sample) (?:will )?(?:contain|include)s?|there (?:is|are|will be))"
)


class Share(NamedTuple):
    chance: Fraction
    of: tuple[str, ...]  # what has that chance
    success: str  # as it was typed
    place: str = ""  # where they are
    is_counted: bool = False  # and then `chance` is a count, until the total is known


def _success(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    for end in range(start + 1, min(start + _LONGEST, len(g.words)) + 1):
        word, after = g.words[end - 1].text, [word.text for word in g.words[end : end + 1]]
        starts_a_share = word == "and" and any(w.isdecimal() or w in NUMBERS for w in after)
        if word in _JOINTS or starts_a_share or not word.isalnum():
            return
        yield g.typed(start, end), end


def _shared(chance: Fraction, of: tuple[str, ...], success: str, place: str | None = "") -> Facts:
    share = Share(chance, one_of_them(of), success, place or "")
    return ("sort", "trials"), ("share", share)


def _counted(number: int, success: str) -> Facts:
    return ("sort", "trials"), ("share", Share(Fraction(number), ("",), success, is_counted=True))


STORIES.finders.update(success=_success)
rule("from_where", "in/at/of $the [certain] <name>", lambda _, name: singular(name[-1]))
rule("from_where", "made/produced/manufactured [by $the [certain] $name]", "")
rule("everyone", "a/the $name 's population", (("population",), ""))
rule("everyone", "[all] [the/its/a] [certain] <name> [<from_where>]", lambda _, *two: two)
rule("anyone", "{a/an [certain/particular/given; randomly $drawn]; each/any/the} <name>")
rule("anyone", "<person>", lambda _, said: (said[0][1],))
rule("anyone", "he/she", ("",))
rule("the_chance", "the probability/chance that/of")
rule(
    "share",
    "<anyone> <success> <chance> of the time",
    lambda _, of, success, chance: _shared(chance, of, success),
)
rule(
    "share",
    "<anyone> has a/an {<chance> chance/probability; probability of <chance>} of <success>",
    lambda _, of, chance, success: _shared(chance, of, success),
)
rule(
    "share",
    "the probability is <chance> that <anyone> <success>",
    lambda _, *parts: _shared(*parts),
)
rule(
    "share",
    "$the_chance <anyone> <success> is <chance>; <anyone> <success> with [a] probability [of] "
    "<chance>",
    lambda _, of, success, chance: _shared(chance, of, success),
)
rule(
    "so_many",
    "<chance> [of <everyone>] <success>",
    lambda _, chance, of, success: _shared(chance, of[0] if of else ("",), success, of and of[1]),
)
rule(
    "counted",
    "<success>",
    lambda _, words: None if _OF_DRAWS & {*words.split()} or re.search(r"\d", words) else words,
)
rule("so_many", "<just> <counted>", lambda _, n, success: (("early", True), *_counted(n, success)))
told("shares", "<so_many> [{, [and]; and} <shares>]")
told("clause", "of these/them [,] <shares>")
told("clause", "[out] of <total> [<place>] , <shares>; there are <total> [<place>]")
told("split", "$of_which <shares>")
rule(
    "clause",
    "<just> [out] of [the] <total> [<place>] <counted>",
    lambda _, n, total, place, success: total + _counted(n, success),
)
told("clause", "<total> [<place>] $be surveyed/asked")
told("clause", "[$reported] {<share>; <shares>} [[,] $apart]")
rule(
    "reported",
    "$the $name finds/found/claims/reports/reported/shows/showed/determines/indicates/indicated "
    "that",
)
rule("reported", "according to $the $name ,; it is found/estimated/believed that")
rule("apart", "independently [of {one another; each other; the others}]")
told("clause", "the <drawn_noun> are independent", ("sort", "trials"))
told("act", "<some> $be checked/examined/planted/sown/treated", ("sort", "trials"))
rule("tries", "[independent] times/tries/attempts/trials/shots/arrows/darts/games/throws")
rule("trying", "fires/shoots/takes/throws/plays/tries/attempts")
told("act", "<who> $trying <so_often> $tries [$apart]", ("sort", "trials"))
told("how", "from those made/produced/manufactured by $the $name", ("sort", "trials"))
told("aside", "in <so_often> $tries", ("sort", "trials"))
told(
    "lead_in", "{[out] of/among} [the next] <how_many> [such] <drawn_noun> [,]", ("sort", "trials")
)


def stems(text: str) -> list[str]:
    """Return its words with no regard to number and tense."""
    return [_stem(word.text) for word in words_of(text) if word.text not in _SILENT]


def _stem(word: str) -> str:
    word = singular(_FORMS.get(word, word))
    return (
        re.sub(r"(?<=\w{3})(ing|ed)$|(?<=\w\w)e$", "", word).replace("tt", "t").replace("nn", "n")
    )


def settled(share: Share, total: int | None, noun: tuple[str, ...]) -> Share:
    """Return it as a share of the total, without the noun in "25 students failed"."""
    if not share.is_counted:
        return share._replace(of=noun) if share.of == ("",) else share
    if not total or share.chance >= total or noun == ("",):
        raise Clash("A count needs a larger total, with a name for what is counted.")
    success = share.success.removeprefix("of the ").removeprefix("of these ")
    first, _, rest = success.partition(" ")
    if singular(first.lower()) == noun[-1]:
        success = rest
    elif success != share.success:
        raise Clash(f'It is not clear which of the things are "{first}".')
    return Share(share.chance / total, noun, success, is_counted=True)


def as_successes(event: str, share: Share, is_named: bool) -> tuple[str, int | None]:
    """Return the event in terms of successes, and how many trials it speaks of.

    `is_named` says that the story has spoken elsewhere of the things that have the chance.
    """
    if re.search(r"(?i)\b(and|only|them|same|wins? the)\b", share.success):
        raise Clash(f'"{share.success}" is not read as one thing that may happen.')
    things = "|".join(re.escape(" ".join(share.of[n:])) for n in range(len(share.of)))
    verb, _, rest = share.success.lower().partition(" ")
    holding = rf"{_HOLDING} (.*) {re.escape(rest)}(?: (?:one|item|{things})s?)?"
    if _stem(verb) == _stem("be") and (held := re.fullmatch(holding, event.lower())):
        event = f"that {held[1]} is {rest}"  # "contains 3 bent ones" counts those that "are bent"
    before, is_denied, after = _around(event, share.success)
    head = " ".join(singular(word) if singular(word) == share.of[-1] else word for word in before)
    if is_denied and (after or {"all", "both", "every"} & {*before}):
        raise Clash('It is not clear how much "not" covers. Say how many there are.')
    name = "failure" if is_denied else "success"
    if after and re.fullmatch(f"he|she|it|you|his|her|(the )?({things})", head):
        return f"of a {name} {' '.join(after)}", None
    head = re.sub(f"^(he or she|he|she|the|this) ?({things})?$", "it", head)
    head, mentions = re.subn(rf"\b({things})$", "trials", head.replace("the next ", "the "))
    if after or not (is_named or mentions or len(share.of) == 1):
        raise Clash(f'The question is not just about how many of them "{share.success}".')
    size = found[1] if (found := re.search(r"\bof (?:the )?(\w+) trials$", head)) else ""
    size = "1" if head == "it" else size
    return f"that {head} is a {name}", int(size) if size.isdecimal() else NUMBERS.get(size)


def _around(event: str, success: str) -> tuple[list[str], bool, list[str]]:
    """Return the words before those of a success, whether it is denied, and the words after."""
    words, wanted = (
        [word.text for word in words_of(text) if word.text not in _SILENT]
        for text in (event, success)
    )
    for start in range(1, len(words) * bool(wanted)):
        for way in (wanted, ["not", *wanted], [wanted[0], "not", *wanted[1:]]):
            if [*map(_stem, words[start : start + len(way)])] == [*map(_stem, way)]:
                return words[1:start], way is not wanted, words[start + len(way) :]
    raise Clash(f'The question must use the words of the given chance, "{success}".')
