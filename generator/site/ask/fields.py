"""A question and its game as the text of the asking page's form, which its address carries too.

>>> fields = fields_of({"hand": 7, "let": {"land": "Forest | Island"}}, Path())
>>> fragment("has(land)", fields, site=PLAIN)
'#q=has(land)&hand=7&let=land+%3D+Forest+%7C+Island'
"""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.cards.lookup import find_deck, is_deck_file
from generator.errors import BadInput
from generator.events.game.settings import DEFAULTS, SWITCHES
from generator.events.ladder import Rung
from generator.language.overlay import with_files_moved

Fields = dict[str, str]

PLAIN: Fields = {"deck": "", "hand": ""}  # these lead in an address
PLAIN |= {name: str(default or "") for name, default in DEFAULTS.items()} | {
    "hand": "",  # its default depends on the deck
    "jokers": "0",
    "vary": "",
    "ladder": "",
    "answer": "",  # a kind of count, or "ways" for all four
}


def fields_of(settings: Mapping[str, Any], folder: Path) -> Fields:
    """`settings` are as `make_game` takes them. A deck file goes by its path from `folder`."""
    settings = with_files_moved(settings, lambda to: Path(os.path.relpath(to, folder)).as_posix())
    fields = PLAIN | {name: _line(value) for name, value in settings.items() if value is not None}
    names = settings.get("let", {}).items()
    return fields | {
        "deck": _deck(settings.get("deck", PLAIN["deck"])),
        **{name: "true" if settings.get(name) else "" for name in SWITCHES},
        "draw": "\n".join(map(_line, settings.get("draw", ()))),
        "let": "\n".join(_line(f"{name} = {meaning}") for name, meaning in names),
        "ladder": "\n".join(map(_rung, settings.get("ladder", ()))),
    }


def _line(value: object) -> str:
    return re.sub(r"\s*[\r\n]\s*", " ", str(value)).strip()


def _deck(deck: str | Mapping[str, int]) -> str:
    if not isinstance(deck, str):
        return typed_deck(deck)
    if is_deck_file(deck):
        return deck
    return deck.lower() if deck.isalpha() else re.sub(r"\s*[\r\n]\s*", ", ", deck.strip())


def typed_deck(counts: Mapping[str, int]) -> str:
    """On one line, unless a name has a quotation mark, which only a list can hold."""
    if any('"' in name for name in counts):
        return "".join(f"{copies} {name}\n" for name, copies in counts.items())
    quoted = {name: '"' + name.replace(" & ", '" & "') + '"' for name in counts}
    plain = ", ".join(
        f"{copies} {name if re.sub(' & | ', '', name).isalpha() else quoted[name]}"
        for name, copies in counts.items()
    )
    try:
        find_deck(plain)
    except BadInput:
        return ", ".join(f"{copies} {quoted[name]}" for name, copies in counts.items())
    return plain


def _rung(rung: Rung) -> str:
    title = json.dumps(rung.title) if re.search(r'["=\r\n]', rung.title) else rung.title
    return f"{title} = {_line(rung.when)}" if rung.when else title


def fragment(question: str, fields: Fields, site: Fields) -> str:
    """It leaves out what the site's game says. With another deck, that game says nothing."""
    from urllib.parse import urlencode  # a browser's first answer comes sooner without it

    usual = site if fields["deck"] == site["deck"] else PLAIN | {"deck": site["deck"]}
    changed = {name: text for name, text in fields.items() if text != usual[name]}
    changed |= {name: "false" for name in SWITCHES if changed.get(name) == ""}  # or it says yes
    return "#" + urlencode({"q": _line(question), **changed}, safe="(),:")
