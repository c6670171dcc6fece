"""build and worksheet, when they are given no report."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from generator.files import TEMPLATES
from generator.frontends.commands.publish import announce, prepared, write_worksheet
from generator.language.make_game import make_game
from generator.report.run import run_report
from generator.site.files import render_site
from generator.site.writer import write_site
from generator.textbook.lessons.read_me import phases_text
from generator.textbook.site import Textbook, additions, lesson_counts

POKER_REPORT = TEMPLATES / "poker" / "report.toml"
STOCK_PROBLEMS = TEMPLATES / "poker" / "worksheet.toml"


def build(arguments: Namespace) -> None:
    report = prepared(POKER_REPORT, arguments)
    if Path("report.toml").exists():
        print("This is the poker site. For yours: deckproof build report.toml", file=sys.stderr)
    # Phase II deals as many hands as Phase I visits, unless told otherwise.
    plan = replace(report.plan, trials=arguments.trials or make_game().total, batched=True)
    results = run_report(report, lesson_counts(plan))
    textbook = Textbook(**results.beside)
    write_site(arguments.out, render_site(results, additions(textbook, results)))
    print(phases_text(textbook.phases.figures), end="\n\n")
    announce(results, arguments.out)


def worksheet(arguments: Namespace) -> None:
    write_worksheet(STOCK_PROBLEMS, arguments)
