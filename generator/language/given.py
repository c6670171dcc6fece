"""Questions about one trial of given chances, in a book's notation and in its words."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from generator.cards.given.notation import CHANCE, read_chance
from generator.cards.given.venn import Venn
from generator.errors import Ambiguous, BadInput, Unsaid
from generator.events.game.game import Game
from generator.events.given import one_trial
from generator.events.question import Question
from generator.language.phrased import in_either_form

_ASKED = re.compile(rf"(?i:(?:find|what is|calculate|compute) )?{CHANCE}(.*)[)\]}}](?: ?=)?[ ?.]*")


def read_as_in_a_book(
    text: str, game: Game, venn: Venn, read: Callable[[str, Game], Question]
) -> Question:
    """Return what `read` makes of `P(A' | B)` or `A ∪ B`, or else of a formula or a phrase."""
    found, events = _ASKED.fullmatch(" ".join(text.split())), []
    # Outside P(…), a bar or a comma may as well mean "or".
    if game.hand == 1 and (found or not re.search("[|]|^(?!exactly|at |none).*,", text)):
        with suppress(BadInput):
            events = read_chance(found[1] if found else text, venn)
    if formula := " given ".join(f"has({event.formula})" for event in events):
        game = replace(game, sizing="given") if found else game  # P(A) is of one trial
        return _in_its_events(replace(read(formula, game), text=text, formula=formula), venn)
    try:
        return _in_its_events(in_either_form(text, game, "event", read), venn)
    except BadInput as fault:
        if not found or isinstance(fault, Ambiguous | Unsaid):
            raise
    first, last = venn.names[0], venn.names[-1]
    mend = f'Write it like "P({first} or not {last})", about {game.deck.title}.'
    if game.hand > 1:
        mend = f'With several {game.nouns.many}, say how many, as in "count({first}) >= 1".'
    raise BadInput(f'"{text}" is not understood. {mend}')


def _in_its_events(question: Question, venn: Venn) -> Question:
    """Return the question, said as "A happens or B happens" if it is about a lone trial."""
    event, given = one_trial(question) or (0, 0)
    if event in (0, venn.whole) or not given or (given == venn.whole) == question.is_conditional:
        return question
    words, known = venn.clause(event), venn.clause(given)
    whole = f"{words}, given that {known}" if known else words
    return replace(question, in_words=whole, event_words=words, given_words=known)
