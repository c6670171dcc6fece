"""The one formula that a phrase stands for, or a question back if it has several.

>>> from generator.language.make_game import make_game
>>> definition_for("at least two aces and no hearts", make_game())
'count(aces) >= 2 and not has(hearts)'
"""

from collections.abc import Callable
from typing import TypeVar, get_args

from generator.errors import Ambiguous, BadInput, Reading
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.events.sameness import surely_same
from generator.events.tree import all_of
from generator.language.phrases import grammar  # noqa: F401 - it adds the rules
from generator.language.phrases.formulas import finished
from generator.language.phrases.lexicon import Kind, Lexicon
from generator.language.phrases.matching import Matcher, TooTangled
from generator.printing import NUMBER_WORDS

MOST_WORDS = 200
_MOST_JOINTS, _MOST_READINGS = 20, 8
_TANGLED = "The phrase is too long, or has too many readings. Shorten it, or write a formula."

Asked = Question | TableQuestion
_Asked = TypeVar("_Asked", Question, TableQuestion)


def read_phrase(
    phrase: str, game: Game, kind: Kind, read: Callable[[str], _Asked], fault: BadInput
) -> _Asked:
    """Return what `read` makes of the phrase's formula. `fault` is why it is no formula itself."""
    lexicon = Lexicon(phrase, game)
    distinct: list[tuple[str, _Asked]] = []
    for formula in _readings(lexicon, kind, fault):
        try:
            asked = read(formula)
        except BadInput as problem:
            raise _to_tell(lexicon, fault, problem) from None
        if not any(_are_same(asked, other) for _, other in distinct):
            distinct.append((formula, asked))
    if len(distinct) > 1:
        raise _ambiguous([Reading(_words(asked), formula) for formula, asked in distinct])
    return distinct[0][1]


def definition_for(phrase: str, game: Game) -> str:
    """Return the formula for a name's phrase, or nothing if it has none.

    A name may be used of any cards, so two readings are never taken to be the same.
    """
    lexicon, kinds = Lexicon(phrase, game), get_args(Kind)
    for kind in kinds:
        try:
            formula, *others = _readings(lexicon, kind, BadInput(""))
        except BadInput:
            continue
        if others:
            raise _ambiguous([Reading("", text) for text in (formula, *others)])
        return formula
    return ""


def _ambiguous(readings: list[Reading]) -> Ambiguous:
    is_bare = len({formula.replace(">=", "==") for _, formula in readings}) == 1
    asks = "Do you mean exactly, or at least?" if is_bare else "Which do you mean?"
    lines = [f"  {formula}\n      {words}".rstrip() for words, formula in readings]
    opening = f"This can be read in {NUMBER_WORDS[len(readings)]} ways. {asks} Use one of these:"
    return Ambiguous("\n".join([opening, *lines]), tuple(readings))


def _readings(lexicon: Lexicon, kind: Kind, fault: BadInput) -> list[str]:
    matcher = Matcher(lexicon)
    try:
        joints = sum(word.text in ("and", "or") for word in lexicon.words)
        if len(lexicon.words) > MOST_WORDS or joints > _MOST_JOINTS:
            raise TooTangled
        found = matcher.whole(f"{kind}_question")
        formulas = list(dict.fromkeys(formula for raw in found for formula in finished(raw)))
        if len(formulas) > _MOST_READINGS:
            raise TooTangled
    except TooTangled:
        raise _to_tell(lexicon, fault, BadInput(_TANGLED)) from None
    if not formulas:
        raise _to_tell(lexicon, fault, (matcher, kind)) from None
    return formulas


def _to_tell(lexicon: Lexicon, fault: BadInput, why: BadInput | tuple[Matcher, Kind]) -> BadInput:
    """Return why the phrase fails, or the formula's fault if it was meant as a formula."""
    from generator.language.phrases.refusals import is_in_words, refusal  # few phrases need them

    if not is_in_words(lexicon):
        return fault
    return why if isinstance(why, BadInput) else refusal(lexicon, *why)


def _are_same(one: Asked, other: Asked) -> bool:
    """Outside their condition, two events may differ."""
    if (one.parts is None) != (other.parts is None) or len(one.key) != len(other.key):
        return False
    pairs = [(one.given, other.given), *zip(one.key, other.key, strict=True)]
    if isinstance(one, Question) and not surely_same(*pairs[1], one.game):
        pairs[1] = all_of([one.given, *one.key]), all_of([other.given, *other.key])
    return all(surely_same(*pair, one.game) for pair in pairs)


def _words(asked: Asked) -> str:
    if isinstance(asked, Question):
        return asked.in_words
    return asked.words.rpartition("The distribution of ")[2].removesuffix(".")
