"""What a problem wants for an answer: as its `answer` key says, or as far as its wording does.

Wording that is not plain gets two answers, so that the key is never only the wrong one.
"""

import re
from typing import Literal, NamedTuple

from generator.errors import BadInput, did_you_mean
from generator.events.question import Question, TableQuestion

Kind = Literal["chance", "count", "odds", "orders", "mean", "variance", "sd", "table"]
OF_A_QUESTION: tuple[Kind, ...] = ("chance", "count", "odds", "orders")
OF_A_TABLE: tuple[Kind, ...] = ("mean", "variance", "sd", "table")


class Wanted(NamedTuple):
    kind: Kind = "chance"
    beside: Kind | None = None  # given too, where the wording could mean either
    in_favour: bool = False  # for odds


NO_COUNT = Wanted("chance", "chance")  # the wording asks how many, of what has no number


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})", re.I)


_COUNT = _cue(
    r"how many\b(?! times (as|more))|count (the|all)\b"
    r"|(find|calculate|compute|determine|give|state|work out|what is|what's) the (total )?number of"
)
_CHANCE = _cue(
    r"chance|probab|(?<!equally )likel|percent|fraction|proportion|share of|how often"
    r"|(?-i:Pr?\b\}? ?(\\left)?[(\[](?![\d ]+,))"
)
_ODDS = _cue(r"odds\b")
_AGAINST = _cue(r"odds\b.*\bagainst\b")
_IN_FAVOUR = _cue(r"odds\b.*\bin favou?r\b|odds for\b")
_UNORDERED = _cue(r"(hand|committee|team|subset|set|group|selection|combination|sample)s?\b")
_ALIKE = _cue(r"identical|indistinguish|alike")  # but we always tell copies apart
_ORDER_IS_NOTHING = _cue(r"in any order|order does(n.t| not) matter|ranks in a row")
_ORDERED = _cue(
    r"order|arrang|sequence|permut|in a (row|line)|line.?up|queue|seat|sit\b|stand\b|words\b"
    r"|codes\b|digit|one (at a time|by one|after)|in turn"
)
_OF_VALUES: dict[Kind, re.Pattern[str]] = {
    "mean": _cue(r"mean\b|expect|average|(?-i:E\b\}? ?[(\[])"),
    "variance": _cue(r"variance|var\b"),
    "sd": _cue(r"standard deviation|sd\b|sigma\b"),
    "table": _cue(r"distribution|tabl|tabul|mass function|pmf"),
}


def wanted_of(asked: Question | TableQuestion, answer: str, *texts: str) -> Wanted:
    """Return what is wanted. Of `texts`, a part's comes before that of its question."""
    kinds = OF_A_QUESTION if isinstance(asked, Question) else OF_A_TABLE
    kind = next((kind for kind in kinds if kind == answer.strip().lower()), None)
    if answer and not kind:
        hint = did_you_mean(answer, kinds, f"Use {', '.join(kinds)}.")
        raise BadInput(f'"answer" is "{answer}".{hint}')
    texts = tuple(" ".join(text.split()) for text in texts if text.strip())
    if isinstance(asked, TableQuestion):
        return _of_a_table(asked, kind, texts)
    if kind in ("count", "orders") and (why := _uncountable(asked)):
        raise BadInput(f'"answer" is "{kind}", but {why}. Ask for the chance.')
    cued = (text for text in texts if any(cue.search(text) for cue in (_COUNT, _CHANCE, _ODDS)))
    asking = next(cued, "")
    in_favour = bool(_IN_FAVOUR.search(asking)) and not _AGAINST.search(asking)
    if kind or not texts:
        return Wanted(kind or "chance", in_favour=in_favour)
    if _ODDS.search(asking) and not _COUNT.search(asking):
        is_strict = in_favour or _AGAINST.search(asking)  # in everyday speech, odds are a chance
        return Wanted("odds", in_favour=in_favour) if is_strict else Wanted("chance", "odds")
    return _count_or_chance(asked, asking, _ORDER_IS_NOTHING.sub("", " ".join(texts)))


def _count_or_chance(question: Question, asking: str, whole: str) -> Wanted:
    how_many, how_likely = _COUNT.search(asking), _CHANCE.search(asking) or _ODDS.search(asking)
    if how_likely and not how_many:
        return Wanted("chance")
    if _uncountable(question):
        return NO_COUNT if how_many else Wanted("chance")
    count: Kind = "orders" if _ORDERED.search(whole) else "count"
    if how_likely or not how_many:
        return Wanted("chance", count)
    if any(source.put_back for source in question.game.sources):
        is_plain = not _UNORDERED.search(asking)
    else:
        ways_of_what = re.search(r"\bways\b", asking, re.I) and not _UNORDERED.search(whole)
        is_plain = count == "count" and not question.parts and not ways_of_what
    return Wanted(count, None if is_plain and not _ALIKE.search(whole) else "chance")


def _uncountable(question: Question) -> str:
    """Return why its outcomes have no number, if they have none."""
    sources = question.game.sources
    if question.mulligan:
        return "with mulligans the outcomes are not equally likely"
    if any(source.deck.paths for source in sources):
        return "shares are not counts of anything"
    if question.parts and question.parts.ordered and any(source.put_back for source in sources):
        return "a wait that may go on for ever has no number of outcomes"
    return ""


def _of_a_table(table: TableQuestion, kind: Kind | None, texts: tuple[str, ...]) -> Wanted:
    if table.kind != "quantity" and kind not in (None, "table"):
        raise BadInput(f'"answer" is "{kind}", but the rows of {table.text} are not numbers.')
    if kind or table.kind != "quantity":
        return Wanted(kind or "table")
    found = ([kind for kind, cue in _OF_VALUES.items() if cue.search(text)] for text in texts)
    cued = next(filter(None, found), [])
    # With several things asked, or none plainly, the key has them all, and a box takes the first.
    unsure: list[Kind] = ["mean", "table"] if texts else ["mean"]
    first, *others = cued or unsure
    return Wanted(first, others[-1] if others else None)
