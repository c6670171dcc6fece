"""The game and the plan that a command's flags describe."""

import sys
from argparse import Namespace
from typing import Any

from generator.counting.plan import Plan
from generator.errors import BadInput
from generator.events.game import Game
from generator.events.settings import SETTINGS
from generator.keywords import game_for
from generator.language.names import read_let


def settings_in(arguments: Namespace) -> dict[str, Any]:
    settings = _given(arguments, *SETTINGS, "vary")
    if "let" in settings:
        settings["let"] = _names(settings["let"])
    return settings


def game_in(arguments: Namespace, **fixed: Any) -> Game:
    game = game_for(settings_in(arguments) | fixed, arguments.report)
    give_notices(game)
    return game


def give_notices(game: Game) -> None:
    for notice in game.deck.notices:
        print(notice, file=sys.stderr)


def plan_in(arguments: Namespace) -> Plan:
    return Plan(**_given(arguments, "method", "seed", "trials"))


def _given(arguments: Namespace, *names: str) -> dict[str, Any]:
    flags = vars(arguments)
    return {name: flags[name] for name in names if flags.get(name) is not None}


def _names(flags: list[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for flag in flags:
        name, definition = read_let(flag)
        if name in names:
            raise BadInput(f'--let gives the name "{name}" twice. Remove one.')
        names[name] = definition
    return names
