"""From a quantity to the key and the lines of its table, where it has a pay table in it."""

import re
from collections.abc import Callable
from dataclasses import replace

from generator.cards.notation import DICE_NOTATION
from generator.errors import BadInput
from generator.events.game.seats import ENDLESS
from generator.events.pay_table import PayTableLine
from generator.events.question import Key
from generator.events.tree import ALWAYS, Node
from generator.language.english.sentences import English
from generator.language.meaning import terms
from generator.language.meaning.arithmetic import constant
from generator.language.meaning.pays import added_up, by_line, varies, which_line
from generator.language.meaning.to_tree import Meaning
from generator.printing import capital

_LONGEST_TITLE = 72  # characters; past this a row goes by its formula


def lone_pay(quantity: terms.Quantity) -> terms.Pay | None:
    """The pay table whose lines are the table's rows: the only one, or one that varies."""
    pays = list(added_up(quantity, terms.Pay))
    waits = any(added_up(quantity, terms.Wait))  # a table of a wait is laid out by its length
    return pays[0] if len(pays) == 1 and not waits else next(filter(varies, pays), None)


def key_and_lines(
    quantity: terms.Quantity,
    pay: terms.Pay,
    meaning: Meaning,
    english: English,
    placed: Callable[[Node], Node],
) -> tuple[Key, tuple[PayTableLine, ...]]:
    """The quantity has no decimals. `placed` tidies a tree's labels."""
    whole = by_line(quantity, pay)
    events = [placed(meaning.event(event)) for event in whole.events]
    for wait in (wait for amount in whole.amounts for wait in added_up(amount, terms.Wait)):
        node = meaning.quantity(wait)
        if node in meaning.endless or meaning.game.never == ENDLESS:
            raise BadInput(f"{wait.source} has no limit, so it cannot be paid. Pay a number.")
    varying = {a: placed(meaning.quantity(a)) for a in whole.amounts if constant(a) is None}
    key = (placed(which_line(events)), *dict.fromkeys(varying.values()))
    headings = [(_line_title(line, english), line.source) for line in whole.lines]
    lines = (
        PayTableLine(*heading, event, column=key.index(varying[amount], 1))
        if amount in varying
        else PayTableLine(*heading, event, int(constant(amount) or 0))
        for heading, event, amount in zip(
            [*headings, ("Anything else", "else" if pay.otherwise else "")],
            [*events, ALWAYS],
            whole.amounts,
            strict=True,
        )
    )
    return key, tuple(lines)


def _line_title(line: terms.PayLine, english: English) -> str:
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
    words = words if re.match(DICE_NOTATION, words) else capital(words)
    return words if len(words) <= _LONGEST_TITLE or not line.source else line.source
