"""The one formula that a phrase stands for, or a question back if it has several.

>>> from generator.language.make_game import make_game
>>> definition_for("at least two aces and no hearts", make_game())
'count(aces) >= 2 and not has(hearts)'
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, get_args

from generator.errors import Ambiguous, BadInput, Reading, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.events.sameness import surely_same
from generator.events.tree import all_of
from generator.language.phrases.doubts import doubts, needs_several, settled
from generator.language.phrases.formulas import OF_A_ROW, At, Formula, Given, Word
from generator.language.phrases.grammar.drawing import cards_drawn
from generator.language.phrases.lexicon import Kind, Lexicon
from generator.language.phrases.matching import Matcher, TooTangled
from generator.language.phrases.writing import written
from generator.printing import NUMBER_WORDS

MOST_WORDS = 200
_MOST_JOINTS, _MOST_READINGS = 20, 8
_TANGLED = "The phrase is too long, or has too many readings. Shorten it, or write a formula."

Asked = Question | TableQuestion
_Asked = TypeVar("_Asked", Question, TableQuestion)


def read_phrase(
    phrase: str, game: Game, kind: Kind, read: Callable[[str, Game], _Asked], fault: BadInput
) -> _Asked:
    """Return what `read` makes of the phrase's formula. `fault` is why it is no formula itself."""
    lexicon, unsized = Lexicon(phrase, game), replace(game, sizing="unknown")
    drawn = cards_drawn(lexicon) if kind == "event" and len(lexicon.words) <= MOST_WORDS else None
    if drawn == 1:
        with suppress(_Unread):
            one_card = Lexicon(phrase, replace(game, hand=1, sizing="given"))
            formulas = _formulas(one_card, kind)
            if not any(formula.labels or formula.calls("until") for formula in formulas):
                asked = _only_reading(one_card, formulas, read, fault, _of_the_first_card)
                return replace(asked, formula=_of_the_first_card(formulas[0]))
    try:
        formulas = _formulas(lexicon, kind)
    except _Unread as unread:
        raise _to_tell(lexicon, fault, unread.why) from None
    if drawn not in (None, game.hand) and not lexicon.is_size_stated:
        if drawn > 1 and not formulas[0].labels:
            raise Unsaid(
                f"How many cards are drawn? Give --hand {drawn} for just those that the phrase "
                f"names, or --hand {game.hand} for a poker hand.",
                "hand",
            )
        read(written(formulas[0]), unsized)  # which asks, if it looks at the hand
    asked = _only_reading(lexicon, formulas, read, fault)
    if game.sizing == "usual" and game.hand == 1 and needs_several(lexicon, formulas[0], asked):
        read(asked.text, unsized)
    is_of_a_row = formulas[0].calls(*OF_A_ROW) or Word("streak") in formulas[0].nodes
    if game.sizing == "usual" and game.deck.suits and is_of_a_row:
        read(asked.text, unsized)  # cards in a row are seldom a poker hand
    return replace(asked, formula=asked.text)


def _of_the_first_card(formula: Formula) -> str:
    """Return a formula about a hand of one as it is asked of any hand."""
    parts = formula.children if isinstance(formula, Given) else [formula]
    return " given ".join(written(At(part, "card 1")) for part in parts)


def _only_reading(
    g: Lexicon,
    formulas: list[Formula],
    read: Callable[[str, Game], _Asked],
    fault: BadInput,
    offered: Callable[[Formula], str] = written,
) -> _Asked:
    distinct: dict[Formula, _Asked] = {}
    for formula in formulas:
        try:
            asked = read(written(formula), g.game)
        except Unsaid:
            raise
        except BadInput as problem:
            raise _to_tell(g, fault, problem) from None
        if not any(_are_same(asked, other) for other in distinct.values()):
            distinct[formula] = asked
    if len(distinct) > 1:
        readings = {one: Reading(asked.in_words, offered(one)) for one, asked in distinct.items()}
        raise _ambiguous(readings, g.phrase)
    return distinct[formulas[0]]


def definition_for(phrase: str, game: Game) -> str:
    """Return the formula for a name's phrase, or nothing if it has none.

    A name may be used of any cards, so two readings are never taken to be the same.
    """
    lexicon, kinds = Lexicon(phrase, game), get_args(Kind)
    for kind in kinds:
        try:
            formula, *others = _formulas(lexicon, kind)
        except _Unread:
            continue
        if others:
            raise _ambiguous({one: Reading("", written(one)) for one in (formula, *others)})
        return written(formula)
    return ""


def _ambiguous(readings: dict[Formula, Reading], phrase: str = "") -> Ambiguous:
    is_bare = len({written(formula.with_sign(">=", "==")) for formula in readings}) == 1
    asks = "Do you mean exactly, or at least?" if is_bare else "Which do you mean?"
    opening = f"This can be read in {NUMBER_WORDS[len(readings)]} ways."
    return Ambiguous(f"{opening} {asks}", tuple(readings.values()), "" if is_bare else phrase)


class _Unread(Exception):
    def __init__(self, why: BadInput | tuple[Matcher, Kind]) -> None:
        self.why = why


def _formulas(lexicon: Lexicon, kind: Kind) -> list[Formula]:
    matcher = Matcher(lexicon)
    try:
        joints = sum(word.text in ("and", "or") for word in lexicon.words)
        if len(lexicon.words) > MOST_WORDS or joints > _MOST_JOINTS:
            raise TooTangled
        found = matcher.whole(f"{kind}_question")
        ways = dict.fromkeys(formula for raw in found for formula in settled(lexicon, raw))
        formulas = [*{written(formula): formula for formula in ways}.values()]
        if len(formulas) > _MOST_READINGS:
            raise TooTangled
    except TooTangled:
        raise _Unread(BadInput(_TANGLED)) from None
    if not formulas:
        raise _Unread((matcher, kind))
    if doubt := next((why for formula in formulas for why in doubts(lexicon, formula)), ""):
        raise _Unread(BadInput(doubt))
    return formulas


def _to_tell(lexicon: Lexicon, fault: BadInput, why: BadInput | tuple[Matcher, Kind]) -> BadInput:
    """Return why the phrase fails, or the formula's fault if it was meant as a formula."""
    from generator.language.phrases.refusals import is_in_words, mistyped_dice, refusal  # rare

    if mistyped := mistyped_dice(lexicon.phrase):
        return mistyped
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
