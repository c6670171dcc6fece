"""count, table and deal."""

import json
import sys
from argparse import Namespace
from random import Random

from generator.document.writers import json as data
from generator.document.writers import text
from generator.errors import BadInput, check_whole
from generator.events.question import Question
from generator.frontends.commands.flags import (
    game_in,
    give_account,
    give_notices,
    plan_in,
    settings_in,
)
from generator.frontends.keywords import question_for
from generator.language.questions import read_deal, read_table
from generator.language.sweeps import Sweep
from generator.solve import solve, solve_sweep


def count(arguments: Namespace) -> None:
    asked = question_for(arguments.question, settings_in(arguments), arguments.report)
    if isinstance(asked, Sweep):
        _count_sweep(asked, arguments)
    else:
        _count_one(asked, arguments)


def _count_one(question: Question, arguments: Namespace) -> None:
    give_notices(question.game.deck, arguments)
    if arguments.explain and arguments.method == "simulate":
        raise BadInput("A simulation has no working to show. Leave out --method simulate.")
    result = solve(question, plan_in(arguments))
    answer = result.answer
    if not arguments.explain:
        print(
            json.dumps(data.question_json(answer)) if arguments.json else text.question_text(answer)
        )
        return
    from generator.document.writers.working import solution_json, solution_text  # only when wanted

    solution = result.solution
    if arguments.json:
        print(json.dumps(data.question_json(answer) | {"working": solution_json(solution)}))
    else:
        print(text.question_text(answer, solution_text(solution)))


def _count_sweep(sweep: Sweep, arguments: Namespace) -> None:
    give_notices(sweep.points[0].question.game.deck, arguments)
    if arguments.explain:
        raise BadInput("--explain shows one count. Leave out --vary, and give --hand one number.")
    swept = solve_sweep(sweep, plan_in(arguments))
    print(json.dumps(data.sweep_json(swept)) if arguments.json else text.sweep_text(swept))


def table(arguments: Namespace) -> None:
    asked = read_table(arguments.quantity, game_in(arguments), arguments.given)
    give_notices(asked.game.deck, arguments)
    answer = solve(asked, plan_in(arguments)).answer
    print(json.dumps(data.table_json(answer)) if arguments.json else text.table_text(answer))


def deal(arguments: Namespace) -> None:
    from generator.counting.sampler import deal_hands, holdings

    check_whole("-n", arguments.n, 1)
    check_whole("seed", arguments.seed or 0, 0)
    question = read_deal(arguments.event, game_in(arguments))
    deck = question.game.deck
    give_account(deck)
    deals = deal_hands(question, arguments.n, Random(arguments.seed))
    if question.text:
        print(f"{question.setting} Dealt so that {question.in_words}.", file=sys.stderr)
    for number, cards in enumerate(deals):
        lines = holdings(question, cards)
        if number and lines[1:]:
            print()
        print(text.holdings_text(deck, lines))
