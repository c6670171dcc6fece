"""One game's settings laid over another's: a section or a command line over a report's [game]."""

from collections.abc import Callable, Mapping
from typing import Any

from generator.cards.dice import counts_its_dice
from generator.cards.lookup import is_deck_file
from generator.events.ladder import hand_key
from generator.language.draws import OF_ONE_DECK, deck_in

Chosen = Mapping[str, Any]


def overlaid(under: Chosen, over: Chosen) -> dict[str, Any]:
    """Return both, where names add up and any other setting is replaced.

    A setting also removes those that it speaks for, since TOML has no way to say "none".
    """
    removed = set(OF_ONE_DECK if over.get("draw") else ["draw"] if "deck" in over else [])
    if counts_its_dice(over.get("deck")):
        removed.add("hand")
    if over.get("keep") == "":
        removed.add("tries")
    settings = {name: value for name, value in under.items() if name not in removed} | dict(over)
    if "let" in under and isinstance(let := over.get("let") or {}, Mapping):
        replaced = {hand_key(str(name)) for name in let}
        kept = {name: text for name, text in under["let"].items() if hand_key(name) not in replaced}
        settings["let"] = kept | dict(let)
    return settings


def of_any_size(settings: Chosen) -> dict[str, Any]:
    """Return the settings with a hand that is sure to fit the deck, as the default may not."""
    return overlaid({"hand": 1}, {name: v for name, v in settings.items() if name != "hand"})


def deck_files(settings: Chosen) -> list[str]:
    decks = [settings.get("deck", ""), *map(deck_in, settings.get("draw", ()))]
    return list(filter(is_deck_file, decks))


def with_files_moved(settings: Chosen, moved: Callable[[str], str]) -> dict[str, Any]:
    """Return the settings with a new path for each deck file that they name."""
    paths, changed = {name: moved(name) for name in deck_files(settings)}, dict(settings)
    if is_deck_file(settings.get("deck", "")):
        changed["deck"] = paths[settings["deck"]]
    if "draw" in settings:
        changed["draw"] = [
            text.rstrip().removesuffix(deck) + paths.get(deck, deck)
            for text, deck in zip(settings["draw"], map(deck_in, settings["draw"]), strict=True)
        ]
    return changed
