"""classify and equity."""

import json
from argparse import Namespace
from dataclasses import replace

from generator.cards.deck import members
from generator.cards.notation import read_cards, show_cards, show_in_turn
from generator.errors import BadInput
from generator.events.game.settings import SETTINGS
from generator.frontends.commands.flags import give_account, plan_in, settings_in
from generator.frontends.keywords import game_for, over_report
from generator.language.classify import hands_contained
from generator.language.overlay import of_any_size
from generator.printing import listed
from generator.showdown.best_five import best_five


def classify(arguments: Namespace) -> None:
    settings = over_report(settings_in(arguments) | {"known": ""}, arguments.report)
    if (unsized := game_for(of_any_size(settings))).weighted:
        raise BadInput(
            "classify names a hand of cards that are dealt from one deck and not put back. "
            'For this game, "table best" gives the chance of each named hand.'
        )
    give_account(unsized.deck)
    typed = " ".join([arguments.known or "", *arguments.cards])
    cards = members(read_cards(unsized.deck, typed, taken=unsized.dead))
    if not cards:
        raise BadInput("No cards were given. Write them like AS KD 10H.")
    game = replace(unsized, hand=len(cards))
    if len(game.ladder) < 2:
        raise BadInput(f"Poker hands need ranks or suits, and {game.deck.title} has none.")
    best, contained = hands_contained(game, cards)
    five = best_five(game, best, cards)
    playing = [game.deck.labels[card] for card in five.cards] if five else None
    if arguments.json:
        keys = {"best": best.key, "contains": [rung.key for rung in contained]}
        print(json.dumps(keys | {"name": five and five.name, "best_five": playing}))
        return
    print(f"{show_cards(game.deck, cards)} is {five.name if five else best.words} ({best.key}).")
    if five and len(cards) >= 5:
        print(f"Its best five cards are {show_in_turn(game.deck, five.cards)}.")
    if others := [rung.words for rung in contained if rung not in (best, game.ladder[-1])]:
        print(f"It also contains {listed(others)}.")


def equity(arguments: Namespace) -> None:
    # Each import is late, so that a command loads only what it uses.
    from generator.showdown.question import check_standard_game, read_showdown
    from generator.showdown.verdict import settle

    given = {name: value for name, value in vars(arguments).items() if value is not None}
    check_standard_game({name: given[name] for name in SETTINGS if name in given}, "--")
    showdown = read_showdown(arguments.players, given.get("board", ""), given.get("dead", ""))
    verdict = settle(showdown, plan_in(arguments))
    if arguments.json:
        from generator.document.writers.showdown_json import showdown_json

        print(json.dumps(showdown_json(verdict, arguments.by_hand)))
    else:
        from generator.document.showdown.showdown_blocks import showdown_blocks
        from generator.document.writers.text import as_text

        print(as_text(showdown_blocks(verdict, arguments.by_hand)))
