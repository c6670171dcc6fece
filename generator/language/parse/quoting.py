"""A card's name that was typed without the quotes that it needs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from generator.cards.deck import Deck
from generator.language.parse.syntax import Misread, pointing_into
from generator.language.parse.tokens import tokens


@contextmanager
def pointing_at_names(text: str, deck: Deck, about: str = "") -> Iterator[None]:
    """As `pointing_into`, but a fault inside such a name is put down to the missing quotes."""
    with pointing_into(text, about):
        try:
            yield
        except Misread as misread:
            printings = {alias for face in deck.faces for alias in face.aliases}
            folded = text.lower()
            typed = {name for name in (*deck.names, *printings) if name.lower() in folded}
            for name in sorted(typed, key=len, reverse=True):
                for found in re.finditer(rf"(?<![\w\"'“]){re.escape(name)}", text, re.I):
                    if found.start() <= misread.column < found.end() and _needs_quotes(name):
                        quoted = f"'{found[0]}'" if '"' in name else f'"{found[0]}"'
                        raise Misread(
                            found.start(), f"Put this name in quotes: {quoted}."
                        ) from None
            raise


def _needs_quotes(name: str) -> bool:
    return any(token.kind not in ("word", "end") for token in tokens(name))
