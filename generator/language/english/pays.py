"""Pay tables, and events used as numbers, in English."""

from dataclasses import replace
from typing import TYPE_CHECKING

from generator.language.english.clauses import closed
from generator.language.meaning import terms
from generator.printing import Exact, capital, in_full

if TYPE_CHECKING:
    from generator.language.english.sentences import English

_LONGEST_TITLE = 48  # characters; past this a row goes by its formula


def pay_words(pay: terms.Pay, english: "English") -> str:
    lines = [f"{english.quantity(amount)} if {english.event(e)}" for amount, e, _ in pay.lines]
    return f"the pay ({'; otherwise '.join([*lines, english.quantity(pay.otherwise)])})"


def worth_if(worth: Exact, event: terms.Event, english: "English") -> str:
    return f"{in_full(worth)} if {closed(english.clause(event))}"


def line_title(line: terms.PayLine, english: "English") -> str:
    """The heading of a line's row: "Full house", or "At least one six"."""
    if isinstance(line.event, terms.Ranked) and line.event.sign == "==" and english.alone:
        return line.event.rung.title
    if isinstance(line.event, terms.NamedEvent) and line.source:
        return capital(line.source)
    clause = replace(english, brief=True).clause(line.event)
    is_a_holding = (
        clause.who and clause.verb in ("hold", "be") and not clause.denied and english.alone
    )
    words = clause.rest if is_a_holding else str(clause)
    return capital(words) if len(words) <= _LONGEST_TITLE or not line.source else line.source
