"""A hand as bridge players write it: suit by suit, from spades down to clubs.

>>> card_by_card("AK.-.10x.2") is None, card_by_card("AK.-.T.2"), card_by_card("♠ A K ♥ - ♦10")
(True, 'a♠ k♠ t♦ 2♣', 'a♠ k♠ 10♦')
"""

import re

_RANK = "10|[2-9tjqka]"
_HOLDING = rf"(?:{_RANK}|[ ,:—–-]|void)*+"
_SIGN = "[♠♥♦♣♤♡♢♧]"


def card_by_card(text: str) -> str | None:
    """The same cards, each with its suit; None if the text is not such a hand."""
    hand = text.strip().casefold().replace("\ufe0f", "")
    if re.fullmatch(rf"{_HOLDING}(?:\.{_HOLDING}){{3}}", hand):
        suits = list(zip("♠♥♦♣", hand.split("."), strict=True))
    elif re.fullmatch(f"(?:{_SIGN}{_HOLDING})+", hand):
        suits = re.findall(f"({_SIGN})({_HOLDING})", hand)
    else:
        return None
    return " ".join(rank + sign for sign, held in suits for rank in re.findall(_RANK, held)) or None
