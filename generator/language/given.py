"""Questions about one trial of given chances, in a book's notation and in its words."""

import re
from contextlib import suppress
from dataclasses import replace

from generator.cards.given.notation import CHANCE, read_chance
from generator.cards.given.venn import Venn
from generator.errors import BadInput
from generator.events.given import one_trial
from generator.events.question import Question

_ASKED = re.compile(rf"(?i:(?:find|what is|calculate|compute) )?{CHANCE}(.*)[)\]}}](?: ?=)?[ ?.]*")


def formula_for(text: str, venn: Venn) -> str:
    """Return the formula for `P(A' | B)` or `A ∪ B`, or nothing if it is not written so."""
    found = _ASKED.fullmatch(text := " ".join(text.split()))
    if found or not re.search("[|,]", text):  # outside P(…), these two may as well mean "or"
        with suppress(BadInput):
            events = read_chance(found[1] if found else text, venn)
            return " given ".join(f"has({event.formula})" for event in events)
    return ""


def in_its_events(question: Question, venn: Venn) -> Question:
    """Return the question, said as "A happens or B happens" if it is about a lone trial."""
    event, given = one_trial(question) or (0, 0)
    if event in (0, venn.whole) or not given or (given == venn.whole) == question.is_conditional:
        return question
    words, known = venn.clause(event), venn.clause(given)
    whole = f"{words}, given that {known}" if known else words
    return replace(question, in_words=whole, event_words=words, given_words=known)
