"""Filling the blanks of a question's wording with picked values, in good English.

>>> values = {"rank": "ace", "held": 1, "suit": "club"}
>>> fill("{A rank}, no other {ranks}, and {held suit} or {2 suit}.", values)
'An ace, no other aces, and 1 club or 2 clubs.'
"""

import re
from collections.abc import Mapping

from generator.errors import BadInput, did_you_mean
from generator.printing import capital

Value = str | int
Values = Mapping[str, Value]  # by names in lower case

_BLANK = re.compile(r"\{\{|\}\}|\{ *(\w+(?: +\w+)?) *\}")
# Said with a vowel: "an 8" and "an 11", but "a one" and "a unicorn".
_TAKES_AN = re.compile(r"(?!one\b|uni|us[eu]|eu)[aeiou]|8|1[18](?![0-9])|hono|hour|heir", re.I)


def has_blank(text: object) -> bool:
    return isinstance(text, str) and any(_BLANK.findall(text))


def fill(text: str, values: Values) -> str:
    """`{{` and `}}` give a brace."""
    return _BLANK.sub(lambda blank: _filled(blank[1], values) if blank[1] else blank[0][0], text)


def whole_value(text: str, values: Values) -> Value:
    """A blank that stands alone keeps a number a number: `jokers = "{extra}"`."""
    blank = _BLANK.fullmatch(text)
    value = values.get(blank[1].lower()) if blank and blank[1] else None
    return value if isinstance(value, int) else fill(text, values)


def _filled(blank: str, values: Values) -> str:
    *before, name = blank.split()
    if not before:
        words = _word(name, values)
    elif before[0].lower() in ("a", "an") and not isinstance(values.get(before[0].lower()), int):
        words = _word(name, values)
        words = f"{'an' if _TAKES_AN.match(words) else 'a'} {words}"
    else:
        words = _so_many(before[0], name, values)
    return capital(words) if blank[0].isupper() else words


def _word(name: str, values: Values) -> str:
    if name.lower() in values:
        return str(values[name.lower()])
    for singular, value in values.items():
        if name.lower() in (f"{singular}s", _plural(singular)):
            return _plural(str(value))
    hint = did_you_mean(name, values, f"The names are {', '.join(values)}.")
    raise BadInput(f"{{{name}}} is not picked.{hint} For plain braces, write {{{{ and }}}}.")


def _so_many(amount: str, name: str, values: Values) -> str:
    number = amount if amount.isdecimal() else _word(amount, values)
    if not number.isdecimal():
        raise BadInput(f'{{{amount} {name}}} needs a number first, but {amount} is "{number}".')
    if name.lower() in ("card", "cards") and "card" not in values:
        one = "card"
    else:  # {held ranks} is as good as {held rank}
        one = _word(name[:-1] if name.lower() in (f"{n}s" for n in values) else name, values)
    return f"{number} {one if number == '1' else _plural(one)}"


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
