"""count, table, deal and classify."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from random import Random
from typing import Any

from generator.cards.deck import members
from generator.cards.notation import read_cards, show_cards
from generator.counting.agreement import verify
from generator.counting.dealing import deal_hands
from generator.counting.methods import Plan
from generator.counting.solving import answer_question, answer_table
from generator.errors import BadInput, check_whole
from generator.events.game import Game
from generator.events.settings import SETTINGS
from generator.language.classify import hands_contained
from generator.language.reading import read_deal, read_question, read_table
from generator.language.setup import make_game
from generator.printing import listed
from generator.render import data, text
from generator.render.working_text import working_json, working_text
from generator.working.explain import explain


def _given(arguments: Namespace, *names: str) -> dict[str, Any]:
    return {
        name: value
        for name, value in vars(arguments).items()
        if name in names and value is not None
    }


def _game(arguments: Namespace, **fixed: Any) -> Game:
    game = make_game(**_given(arguments, *SETTINGS) | fixed)
    for notice in game.deck.notices:
        print(notice, file=sys.stderr)
    return game


def _plan(arguments: Namespace) -> Plan:
    return Plan(**_given(arguments, "method", "seed", "trials"))


def count(arguments: Namespace) -> None:
    question = read_question(arguments.question, _game(arguments))
    if arguments.explain and arguments.method == "simulate":
        raise BadInput("A simulation has no working to show. Leave out --method simulate.")
    answer = answer_question(question, _plan(arguments))
    verify(answer.to_check("count"))
    workings = explain(question, answer.figure) if arguments.explain else []
    if arguments.json:
        working = {"working": list(map(working_json, workings))} if arguments.explain else {}
        print(json.dumps(data.question_json(answer) | working))
    else:
        print(text.question_text(answer))
        if arguments.explain:
            print("\n" + (working_text(workings) or "No exact method ran, so there is no working."))


def table(arguments: Namespace) -> None:
    asked = read_table(arguments.quantity, _game(arguments), arguments.given)
    answer = answer_table(asked, _plan(arguments))
    verify(answer.to_check("table"))
    print(json.dumps(data.table_json(answer)) if arguments.json else text.table_text(answer))


def deal(arguments: Namespace) -> None:
    check_whole("-n", arguments.n, 1)
    check_whole("seed", arguments.seed or 0, 0)
    question = read_deal(arguments.event, _game(arguments))
    hands = deal_hands(question, arguments.n, Random(arguments.seed))
    if question.text:
        print(f"{question.setting} Dealt so that {question.reading}.", file=sys.stderr)
    for hand in hands:
        print(show_cards(question.game.deck, hand))


def classify(arguments: Namespace) -> None:
    unsized = _game(arguments, hand=1, known="")
    typed = " ".join([arguments.known or "", *arguments.cards])
    cards = members(read_cards(unsized.deck, typed, taken=unsized.dead))
    if not cards:
        raise BadInput("No cards were given. Write them like AS KD 10H.")
    game = replace(unsized, hand=len(cards))
    if len(game.ladder) < 2:
        raise BadInput(f"Poker hands need ranks or suits, and {game.deck.title} has none.")
    best, contained = hands_contained(game, cards)
    if arguments.json:
        print(json.dumps({"best": best.key, "contains": [rung.key for rung in contained]}))
        return
    print(f"{show_cards(game.deck, cards)} is {best.words} ({best.key}).")
    if others := [rung.words for rung in contained if rung not in (best, game.ladder[-1])]:
        print(f"It also contains {listed(others)}.")
