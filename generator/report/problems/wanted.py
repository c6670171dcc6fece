"""What a problem wants for an answer: as its `answer` key says, or as its wording plainly does."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.cards.nouns import PEOPLE
from generator.errors import BadInput, did_you_mean
from generator.events.piles import ALIKE, WAYS, Way, uncountable
from generator.events.question import Question, TableQuestion
from generator.printing import listed

Kind = Literal["chance", "odds", "mean", "variance", "sd", "table"] | Way
Kinds = tuple[Kind, ...]
OF_A_QUESTION: Kinds = ("chance", "count", "odds", "orders", *ALIKE)
OF_A_TABLE: Kinds = ("mean", "variance", "sd", "table")


class Wanted(NamedTuple):
    kinds: Kinds = ("chance",)  # each is keyed and checked
    in_favour: bool = False  # for odds
    doubt: str = ""  # a question for the author, where `kinds` are only the fair readings


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})", re.I)


_NAMES: dict[Kind, re.Pattern[str]] = {
    "count": _cue(r"(total )?number of"),
    "chance": _cue(
        r"chances?\b(?! (distribution|table))|probabilit(y|ies)\b(?! (distribution|mass|function))"
        r"|likelihood|percent|fraction|proportion|share of"
        r"|(?-i:Pr?\b\}? ?(\\left)?[(\[](?![\d ]+,))"
    ),
    "odds": _cue(r"odds\b"),
    "mean": _cue(r"mean\b|expect(ed|ation)|average|(?-i:E\b\}? ?(\\left)?[(\[])|mu\b|μ"),
    "variance": _cue(r"variance|var\b|(sigma|σ) ?(\^\{?2|²)"),
    "sd": _cue(r"standard deviation|sd\b|(sigma\b|σ)(?! ?[\^²])"),
    "table": _cue(r"(probability )?(distribution|(mass )?function)|table\b|pmf"),
}
# Words that ask for one kind all by themselves.
_ASKS: dict[Kind, re.Pattern[str]] = {
    "count": _cue(r"how many\b(?! times (as|more))|count (the|all)\b"),
    "chance": _cue(r"how (likely|probable|often)\b"),
    "mean": _cue(r"(what|how) [^.?]*\b(on average|expect\b|expected to)"),
    "table": _cue(r"tabulate"),
}
_VERBS = (
    r"find|calculate|compute|determine|give|state|evaluate|derive|work out|write (down|out)|make"
    r"|construct|what(['’]s| is| are| was| will be| would be)?|with what"
)
_UP_TO_A_NAME = (
    r"(?:[\s$:{(\\]|\b(?:the|its|their|your|an?|exact|both|math\w+|text|operatorname)\b)*"
)
_VERB = _cue(rf"(?:{_VERBS})\b")
_DEMAND = re.compile(rf"(?:\b(?:{_VERBS}|and|then|hence|also)\b|,){_UP_TO_A_NAME}", re.I)
_AGAINST = _cue(r"odds\b.*\bagainst\b")
_IN_FAVOUR = _cue(r"odds\b.*\bin favou?r\b|odds for\b")
_UNORDERED = _cue(r"(hand|committee|team|subset|set|group|selection|combination|sample)s?\b")
_ALIKE = _cue(r"identical|indistinguish|alike")
_TOLD_APART = _cue(r"apart|label|subscript|(are|were|as) (all )?(distin|different)")
_COPIES = "A count tells all things apart, even those that look alike."
_DISTINCT = _cue(r"distin|different|unique")
_ORDER_IS_NOTHING = _cue(r"in any order|order does(n.t| not) matter|ranks in a row")
_ORDERED = _cue(
    r"order|(re)?arrang|sequence|permut|in a (row|line)|line.?up|queue|seat|sit\b|stand\b|words\b"
    r"|anagram|strings\b|codes\b|digit|one (at a time|by one|after)|in turn"
)


def wanted_of(asked: Question | TableQuestion, answer: Sequence[str], *texts: str) -> Wanted:
    """Return what is wanted. Of `texts`, a part's comes before that of its question."""
    texts = tuple(" ".join(text.split()) for text in texts if text.strip())
    asking = next((text for text in texts if _NAMES["odds"].search(text)), "")
    in_favour = bool(_IN_FAVOUR.search(asking)) and not _AGAINST.search(asking)
    if answer:
        return Wanted(tuple(dict.fromkeys(_given(asked, kind) for kind in answer)), in_favour)
    if isinstance(asked, Question):
        return _of_a_question(asked, texts)._replace(in_favour=in_favour) if texts else Wanted()
    if asked.kind != "quantity":
        return Wanted(("table",))
    kinds, others = _demanded(texts, OF_A_TABLE) if texts else (("mean",), ())
    if others or not kinds:
        return _doubt(kinds + others or ("mean", "table"))
    return Wanted(kinds)


def _given(asked: Question | TableQuestion, answer: str) -> Kind:
    kinds = OF_A_QUESTION if isinstance(asked, Question) else OF_A_TABLE
    if not (kind := next((kind for kind in kinds if kind == answer.strip().lower()), None)):
        hint = did_you_mean(answer, kinds, f"Use {', '.join(kinds)}.")
        raise BadInput(f'"answer" is "{answer}".{hint}')
    if isinstance(asked, TableQuestion):
        if asked.kind != "quantity" and kind != "table":
            raise BadInput(f'"answer" is "{kind}", but the rows of {asked.text} are not numbers.')
    elif kind in WAYS and (why := uncountable(asked, kind)):
        raise BadInput(f'"answer" is "{kind}", but {why}. Ask for the chance.')
    return kind


def _demanded(texts: Sequence[str], among: Kinds) -> tuple[Kinds, Kinds]:
    """Return the kinds that the wording asks for, and any others that it may be asking for.

    What comes before the words that ask, as in "Using your mean, find the variance", is neither.
    """
    for text in texts:
        asked: list[tuple[int, Kind]] = []
        named: list[Kind] = []
        for sentence in re.finditer(r"(?:[^.?!;]|[.?!;](?!\s))+", text):
            start, end = sentence.span()
            own = [
                (f.start(), k)
                for k in among
                if k in _ASKS
                for f in _ASKS[k].finditer(text, start, end)
            ]
            if verb := _VERB.search(text, start, end):
                heads = (found.end() for found in _DEMAND.finditer(text, verb.start(), end))
                own += [(at, k) for at in heads for k in among if _NAMES[k].match(text, at)]
            if starts := [at for at, _ in own] + ([verb.start()] if verb else []):
                # "The number of" and "a fraction" are as often part of what is asked about.
                rest = re.sub(r"(?i)as an? \w+", "", text[min(starts) : end])
                named += [k for k in among if k != "count" and _NAMES[k].search(rest)]
            asked += own
        if asked:
            kinds = tuple(dict.fromkeys(kind for _, kind in sorted(asked)))
            return kinds, tuple(dict.fromkeys(kind for kind in named if kind not in kinds))
        if named := [kind for kind in among if kind != "count" and _NAMES[kind].search(text)]:
            return (tuple(named), ()) if named == ["chance"] else ((), tuple(named))
    return (), ()


def _of_a_question(question: Question, texts: Sequence[str]) -> Wanted:
    kinds, others = _demanded(texts, ("count", "chance", "odds"))
    whole = _ORDER_IS_NOTHING.sub("", " ".join(texts))
    if why := uncountable(question):
        if "count" in kinds:
            return _doubt(("chance",), f"The wording asks how many, but {why}.")
        kinds = kinds or others or ("chance",)
    count: Kind = "orders" if _ORDERED.search(whole) else "count"
    if count == "orders" and question.game.deck.is_a_word and not _TOLD_APART.search(whole):
        count = "arrangements"
    fair = tuple(count if kind == "count" else kind for kind in kinds + others)
    if not kinds:
        return _doubt(tuple(dict.fromkeys(("chance", *(fair or [count])))))
    if "odds" in kinds and not (_AGAINST.search(whole) or _IN_FAVOUR.search(whole)):
        return _doubt(("chance", "odds"), "In everyday speech, odds are a chance.")
    if "count" in kinds and count not in ALIKE and (why := _unclear_count(question, whole, count)):
        return _doubt(tuple(dict.fromkeys((*fair, "chance"))), why)
    if {*others} - {*kinds}:
        return _doubt(fair)
    return Wanted(tuple(dict.fromkeys(fair)))


def _unclear_count(question: Question, wording: str, count: Kind) -> str:
    """Return why the wording may want another count than ours, if it may."""
    game, deck = question.game, question.game.deck
    has_copies = deck.size > len({*deck.labels}) and not deck.is_endless and deck.nouns != PEOPLE
    is_a_choice = count == "count" and _UNORDERED.search(wording) and not _DISTINCT.search(wording)
    if _ALIKE.search(wording) or (has_copies and not is_a_choice):
        return _COPIES
    if any(source.put_back for source in game.sources):
        is_plain = not _UNORDERED.search(wording.lower().rpartition("how many")[2])
    else:
        ways_of_what = re.search(r"\bways\b", wording, re.I) and not _UNORDERED.search(wording)
        is_plain = count == "count" and not question.parts and not ways_of_what
    return "" if is_plain else "The wording may or may not count each order by itself."


def _doubt(fair: Kinds, why: str = "") -> Wanted:
    choices = [*fair, *(["count", "orders"] if {"count", "orders"} & {*fair} else [])]
    choices += ALIKE if why == _COPIES else ()
    lines = listed((f'answer = "{kind}"' for kind in dict.fromkeys(choices)), "or")
    both = ", or a list of them" if fair[1:] else ""
    asks = f"What should the key give? {why or 'The wording does not plainly say.'}"
    return Wanted(fair, doubt=f"{asks} Add {lines}{both}.")
