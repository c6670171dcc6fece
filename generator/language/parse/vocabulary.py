"""The language's own words."""

import re

from generator.cards.deck import Grouping
from generator.language.measures import MEASURES

GROUP_WORDS: dict[str, Grouping] = {"ranks": "rank", "suits": "suit", "names": "name"}
SHAPE_WORDS: dict[str, Grouping] = {"shape": "rank", "suit_shape": "suit", "suit shape": "suit"}
VALUE_WORDS = tuple(word for word, measure in MEASURES.items() if measure.takes)
PARITIES = ("even", "odd")  # by remainder
WILD_WORDS = ("wild", "wilds", "wild card", "wild cards")
JOKER_WORDS = ("joker", "jokers")
JOINING_WORDS = ("and", "or", "not", "in", "given")
PAY_WORDS = ("if", "else")  # inside pay(…), and nowhere else

ORDER_CALLS = ("streak", "in_a_row", "neighbours", "neighbors")
BARE_QUANTITIES = (
    "size", "streak", "matches", *(w for w in MEASURES if w not in VALUE_WORDS), *GROUP_WORDS
)  # fmt: skip
QUANTITY_CALLS = (
    "count", "points", "hands", "until", "pay", "abs", "highest", "lowest",
    *VALUE_WORDS, *GROUP_WORDS, *ORDER_CALLS
)  # fmt: skip
EVENT_CALLS = ("has", "each", "contains")
TABLE_WORDS = ("best", *SHAPE_WORDS)
VOCABULARY = (*BARE_QUANTITIES, *QUANTITY_CALLS, *EVENT_CALLS, *TABLE_WORDS, *JOINING_WORDS)
MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">", "==": "==", "!=": "!="}
OPPOSITE = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}

NAME_RULE = (
    'A name starts with a letter, has only letters, digits, spaces, "_" and "-", '
    'and none of the words "and", "or", "not", "in", "given", "is odd" and "is even".'
)


def is_name(text: str) -> bool:
    """Whether a hand or a definition may be called this."""
    words = re.split(r"[\s-]", text.casefold())
    well_made = re.fullmatch(r"[^\W\d]\w*(?:[ -]\w+)*", text)
    is_parity = re.search(r" is (odd|even)\b", text.casefold())
    return bool(well_made) and not is_parity and not any(word in JOINING_WORDS for word in words)
