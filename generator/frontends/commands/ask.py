"""count, table, ways and deal."""

import json
from argparse import Namespace
from contextlib import nullcontext
from random import Random
from typing import TYPE_CHECKING

from generator.document.answers import Document, sweep_blocks
from generator.document.solutions import solution_blocks
from generator.document.writers import json as data
from generator.document.writers import text
from generator.errors import BadInput, about, check_whole
from generator.events.question import Question, TableQuestion
from generator.frontends.commands.flags import (
    as_flags,
    game_in,
    give_account,
    give_notices,
    plan_in,
    say,
    settings_in,
)
from generator.frontends.keywords import check_has_working, question_or_story
from generator.language.comparisons import Comparison, read_tables
from generator.language.questions import read_count, read_deal
from generator.language.sweeps import Sweep
from generator.solve import Result, solve, solve_comparison, solve_sweep

if TYPE_CHECKING:
    from generator.language.stories.reading import Told


def count(arguments: Namespace) -> None:
    _check_flags(arguments)
    asked = question_or_story(arguments.question, settings_in(arguments), arguments.report)
    if isinstance(asked, Sweep):
        _count_sweep(asked, arguments)
    elif isinstance(asked, list):
        _count_story(asked, arguments)
    else:
        _answer(asked, arguments)


def _count_story(story: "list[Told]", arguments: Namespace) -> None:
    """Prints nothing until every part is answered."""
    give_notices(story[0].question.game.deck, arguments)
    parts, texts = [], []
    for label, settings, question in story:
        with about(f"Part ({label})") if label else nullcontext():
            result = solve(question, plan_in(arguments))
        game = {name: value for name, value in settings.items() if name != "ladder"}
        if arguments.json:
            parts.append({"part": label or None, "game": game, **_keys(result, arguments.explain)})
            continue
        flags = as_flags(game | ({"report": arguments.report} if arguments.report else {}))
        read = "" if arguments.format else f"The game: {flags}"  # a solution stands alone
        texts += [f"({label}) {read}".strip() if label else read, _as_text(result, arguments)]
    if arguments.json:
        print(json.dumps({"parts": parts} if parts[1:] else parts[0]))
    else:
        print(text.paragraphs(*texts))


def table(arguments: Namespace) -> None:
    _check_flags(arguments)
    asked = read_tables(arguments.quantity, game_in(arguments), arguments.given)
    if isinstance(asked, Comparison):
        _compare(asked, arguments)
    else:
        _answer(asked, arguments)


def _compare(asked: Comparison, arguments: Namespace) -> None:
    from generator.document.comparisons import Compared  # only when wanted

    give_notices(asked.tables[0].game.deck, arguments)
    results = solve_comparison(asked, plan_in(arguments))
    if arguments.json:
        pairs = zip(asked.names, results, strict=True)
        tables = [{"quantity": name, **_keys(result, arguments.explain)} for name, result in pairs]
        print(json.dumps({"tables": tables}))
        return
    blocks = [] if arguments.format else Compared(asked, [r.answer for r in results]).blocks()
    workings = [_as_text(result, arguments) for result in results if arguments.explain]
    print(text.paragraphs(text.as_text(blocks), *workings))


def ways(arguments: Namespace) -> None:
    from generator.counts.counting import Counting
    from generator.document import ways as shown  # only when wanted

    counting = Counting(read_count(arguments.event, game_in(arguments)), plan_in(arguments))
    give_notices(counting.asked.game.deck, arguments)
    found = counting.side_by_side(arguments.answer)
    if arguments.json:
        print(json.dumps(shown.ways_json(counting, found, arguments.explain)))
        return
    blocks = shown.findings(counting, found)
    if arguments.explain:
        blocks += [*shown.workings(counting, found), *shown.check(found)]
    print(text.as_text(blocks))


def _answer(asked: Question | TableQuestion, arguments: Namespace) -> None:
    give_notices(asked.game.deck, arguments)
    if arguments.explain and (arguments.json or arguments.format):
        check_has_working(asked)
    result = solve(asked, plan_in(arguments))
    if arguments.json:
        print(json.dumps(_keys(result, arguments.explain)))
    else:
        print(_as_text(result, arguments))


def _keys(result: Result, explain: bool) -> data.Json:
    is_table = isinstance(result.asked, TableQuestion)
    keys = data.table_json(result.answer) if is_table else data.question_json(result)
    if explain and is_table:
        keys["mean_expression"] = result.solution and result.solution.counts[0].expression
    elif explain:
        from generator.document.writers.working import solution_json  # only when wanted

        keys["working"] = solution_json(result.solution)
    return keys


def _as_text(result: Result, arguments: Namespace) -> str:
    if not arguments.explain:
        return text.as_text(Document(result.asked, result.answer).in_brief)
    try:
        check_has_working(result.asked)
    except BadInput as why:  # what each method found is still shown
        say(str(why))
        working = []
    else:
        working = solution_blocks(result.solution)
    document = Document(result.asked, result.answer, working=working)
    if not arguments.format:
        return text.as_text(document.blocks)
    from generator.document.writers.exports import latex, markdown  # only when wanted

    say(*result.answer.notes)
    write = latex.latex_fragment if arguments.format == "latex" else markdown.as_markdown
    return write([*document.statement, *working])


def _check_flags(arguments: Namespace) -> None:
    if arguments.format and (arguments.json or not arguments.explain):
        raise BadInput("--format writes a solution. Give it --explain, and leave out --json.")
    if arguments.explain and arguments.method == "simulate":
        raise BadInput("A simulation has no working to show. Leave out --method simulate.")


def _count_sweep(sweep: Sweep, arguments: Namespace) -> None:
    give_notices(sweep.points[0].question.game.deck, arguments)
    if arguments.explain:
        advice = "The working is for one count. Leave out --vary, and give --hand one number."
        if arguments.json or arguments.format:
            raise BadInput(advice)
        say(advice)
    swept = solve_sweep(sweep, plan_in(arguments))
    if arguments.json:
        print(json.dumps(data.sweep_json(swept)))
    else:
        print(text.as_text(sweep_blocks(swept, brief=not arguments.explain)))


def deal(arguments: Namespace) -> None:
    from generator.counting.sampler import deal_hands, holdings

    check_whole("-n", arguments.n, 1)
    check_whole("seed", arguments.seed or 0, 0)
    question = read_deal(arguments.event, game_in(arguments))
    deck = question.game.deck
    give_account(deck)
    deals = deal_hands(question, arguments.n, Random(arguments.seed))
    if question.text:
        say(f"{question.setting} Dealt so that {question.in_words}.")
    for number, cards in enumerate(deals):
        lines = holdings(question, cards)
        if number and lines[1:]:
            print()
        print(text.holdings_text(deck, lines))
