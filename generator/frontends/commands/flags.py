"""The game and the plan that a command's flags describe, and the notices that it gives."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from generator.cards.deck import Deck
from generator.counting.plan import Plan
from generator.events.game.game import Game
from generator.events.game.settings import SETTINGS
from generator.frontends.keywords import game_for
from generator.language.meaning.names import read_lets


def settings_in(arguments: Namespace) -> dict[str, Any]:
    settings = _given(arguments, *SETTINGS, "vary")
    if "let" in settings:
        settings["let"] = read_lets(settings["let"], "--let")
    return settings


def as_flags(settings: Mapping[str, Any]) -> str:
    """Return them as they would be typed in a shell."""
    from shlex import join  # only a story needs it

    words = []
    for name, value in settings.items():
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}")
            continue
        if name == "let":
            value = [f"{own} = {meaning}" for own, meaning in value.items()]
        for one in value if isinstance(value, list | tuple) else [value]:
            if isinstance(one, Mapping):  # a report's deck, which --report brings
                continue
            words += [f"--{name}={one}"] if str(one).startswith("-") else [f"--{name}", str(one)]
    return join(words)


def game_in(arguments: Namespace) -> Game:
    return game_for(settings_in(arguments), arguments.report)


def give_notices(deck: Deck, arguments: Namespace) -> None:
    """Before an answer, which has the deck's summary: one screen need not say a thing twice."""
    on_screen = sys.stdout.isatty() and sys.stderr.isatty() and not arguments.json
    say(*deck.notices_beyond_summary if on_screen else deck.notices)


def give_account(deck: Deck) -> None:
    """Where the result has no room for the deck's summary."""
    say(*deck.notices_beyond_summary, deck.summary)


def say(*notices: str) -> None:
    """Prints those that are not empty, apart from the results."""
    for notice in filter(None, notices):
        print(notice, file=sys.stderr)


def plan_in(arguments: Namespace) -> Plan:
    return Plan(**_given(arguments, "method", "seed", "trials"))


def _given(arguments: Namespace, *names: str) -> dict[str, Any]:
    flags = vars(arguments)
    return {name: flags[name] for name in names if flags.get(name) is not None}
