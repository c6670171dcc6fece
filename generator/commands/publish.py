"""build and worksheet: read, count, render, write."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import randrange

from generator.counting.methods import Plan
from generator.files import TEMPLATES
from generator.language.setup import make_game
from generator.render.prose import references_in
from generator.render.site import render_site
from generator.render.text import phases_text
from generator.render.worksheet import render_worksheet
from generator.render.writer import check_folder, write_site
from generator.report.load import read_report
from generator.report.problems import fresh_problems
from generator.report.run import run_report

DEFAULT_REPORT = TEMPLATES / "poker" / "report.toml"


def build(arguments: Namespace) -> None:
    report = read_report(arguments.report or DEFAULT_REPORT, references_in)
    flags = {name: getattr(arguments, name) for name in ("seed", "trials")}
    plan = replace(report.plan, **{name: n for name, n in flags.items() if n is not None})
    check_folder(arguments.out)
    for notice in report.notices:
        print(notice, file=sys.stderr)
    if not arguments.report and Path("report.toml").exists():
        print("This is the poker site. For yours: deckproof build report.toml", file=sys.stderr)
    # Phase II deals as many hands as Phase I visits, unless told otherwise.
    lessons = replace(plan, trials=arguments.trials or make_game().total)
    results = run_report(replace(report, plan=plan), None if arguments.report else lessons)
    write_site(arguments.out, render_site(results))
    if results.textbook:
        print(phases_text(results.textbook.phases), end="\n\n")
    print(f"Checked {len(results.figures):,} figures. Open {arguments.out / 'index.html'}")


def worksheet(arguments: Namespace) -> None:
    plan = Plan(seed=randrange(100_000) if arguments.seed is None else arguments.seed)
    check_folder(arguments.out)
    write_site(arguments.out, render_worksheet(run_report(fresh_problems(plan))))
    sheet, key = arguments.out / "worksheet.html", arguments.out / "key.html"
    print(f"Worksheet {plan.seed} is {sheet}, and its key is {key}")
