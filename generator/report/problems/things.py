"""What a problem's own wording calls its things, so that its key does not call them cards."""

import re
from collections.abc import Mapping
from typing import Any

from generator.cards.nouns import ITEMS, WHOLES, singular
from generator.events.game.game import Game

_OF_CARDS = re.compile(r"(?i)\b(cards?|decks?|packs?|library|deal\w*|hands?|mulligans?|lands?)\b")


def noun_in(wording: str, game: Game, settings: Mapping[str, Any]) -> str:
    """Return the noun in "red marbles" or "take two marbles", or else "item".

    Return nothing if the things have a noun already, or may be cards.
    """
    deck = game.deck
    if not wording.strip() or settings.get("noun") or not deck.nouns.are_cards or deck.suits:
        return ""
    if _OF_CARDS.search(wording) or not all(n.islower() or n in wording for n in deck.names):
        return ""
    after = re.findall(rf"(?i)\b(?:{'|'.join(map(re.escape, deck.names))}) (\w+)", wording)
    taken = re.findall(r"(?i)\b(?:take|draw|pick|choose)s? \w+ (\w+)", wording)
    return next((noun for noun in map(singular, after + taken) if noun in WHOLES), ITEMS.one)
