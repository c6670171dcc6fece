"""A recipe on a page: its formula in pieces, and the cards of its example."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from markupsafe import Markup

from generator.document.cards.faces import Drawn, draw_written
from generator.working.book import BookEntry
from generator.working.notation import (
    Binomial,
    Form,
    Numeral,
    Over,
    Piece,
    Raised,
    Symbol,
    numbers_in,
)
from generator.working.recipe import Choose, Falling, Recipe, choices
from generator.working.solution import Working

_WIDEST_FRACTION = 8  # numbers; a longer one is set in the line, where it can wrap
_WIDEST_NUMERAL = 19


class SetPiece(NamedTuple):
    markup: Markup
    kind: str = ""  # a class in the style sheet
    choice: Choose | None = None


def typeset_pieces(form: Form) -> list[SetPiece]:
    """Each is set alone, so that a long formula can wrap on a phone."""
    pieces = []
    for piece in form:
        match piece:
            case Numeral(digits) if len(digits) > _WIDEST_NUMERAL:
                pieces.append(SetPiece(Markup(digits.replace(",", ",<wbr>"))))
            case Over(top, bottom) if _too_wide(top) or _too_wide(bottom):
                pieces += typeset_pieces((*_bracketed(top), "÷", *_bracketed(bottom)))
            case "(" | ")":
                end = "opens" if piece == "(" else "closes"
                pieces.append(SetPiece(Markup(piece), f"bracket {end}"))
            case str():
                pieces.append(SetPiece(Markup(piece), "sign"))
            case _:
                markup = Markup(f'<math displaystyle="true">{_mathml(piece)}</math>')
                pieces.append(SetPiece(markup, "", piece if isinstance(piece, Choose) else None))
    return pieces


def _too_wide(form: Form) -> bool:
    digits = sum(len(piece.digits) for piece in form if isinstance(piece, Numeral))
    return numbers_in(form) > _WIDEST_FRACTION or digits > _WIDEST_NUMERAL


def _bracketed(form: Form) -> Form:
    return form if len(form) == 1 else ("(", *form, ")")


def _mathml(piece: Piece) -> str:
    def row(form: Form) -> str:
        return f"<mrow>{''.join(map(_mathml, form))}</mrow>"

    def sum_of(terms: int | str) -> str:
        tags = (
            (t, "mn" if t.isdigit() else "mi" if t.isalpha() else "mo") for t in str(terms).split()
        )
        first, *more = (f"<{tag}>{term}</{tag}>" for term, tag in tags)
        return f"<mrow>{first}{''.join(more)}</mrow>" if more else first

    match piece:
        case Binomial(top, bottom):
            stack = f'<mfrac linethickness="0pt">{sum_of(top)}{sum_of(bottom)}</mfrac>'
            return f"<mrow><mo>(</mo>{stack}<mo>)</mo></mrow>"
        case Choose(take, of, times=times):
            base = f"<mn>{of}</mn>" if take == 1 else _mathml(Binomial(str(of), str(take)))
            return base if times == 1 else f"<msup>{base}<mn>{times}</mn></msup>"
        case Falling(take, of):
            pair = f"<mn>{of}</mn><mo>,</mo><mn>{take}</mn>"
            return f"<mrow><mi>P</mi><mo>(</mo>{pair}<mo>)</mo></mrow>"
        case Symbol(letters):
            return f"<mtext>{letters}</mtext>"
        case Numeral(digits):
            return f"<mn>{digits}</mn>"
        case Over(top, bottom):
            return f"<mfrac>{row(top)}{row(bottom)}</mfrac>"
        case Raised(inside, power):
            plain = len(inside) == 1 and isinstance(inside[0], Numeral)
            return f"<msup>{row(inside if plain else ('(', *inside, ')'))}{sum_of(power)}</msup>"
        case str():
            return f"<mo>{piece}</mo>"
        case _:
            assert_never(piece)


def as_working(recipe: Recipe) -> Working:
    return Working("", recipe)


def step_number(part: Recipe | None, recipe: Recipe | None) -> str:
    """Which of a recipe's choices this part is, or which ones it is made of."""
    if part is None or recipe is None:
        return ""
    own = choices(part)
    return " ".join(
        str(number)
        for number, step in enumerate(choices(recipe))
        if any(step is choice for choice in own)
    )


def draw_example(worked: BookEntry) -> list[Drawn]:
    steps = list(enumerate(choices(worked.recipe)))
    drawn = []
    for place, card in enumerate(draw_written(worked.example), start=1):
        touching = {number: step.picks for number, step in steps if str(place) in step.fixes}
        rank_step, suit_step = (
            next((number for number, picks in touching.items() if picks in kinds), 0)
            for kinds in (("ranks", "ranks of each", "run"), ("suits", "suits of each", "other"))
        )
        whole = next((number for number, picks in touching.items() if picks == "cards"), 0)
        numbers = " ".join(map(str, touching))
        drawn.append(
            replace(card, steps=numbers, rank_step=rank_step + whole, suit_step=suit_step + whole)
        )
    return drawn
