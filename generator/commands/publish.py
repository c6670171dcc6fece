"""build: read, count, render, write."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from generator.render.prose import references_in
from generator.render.site import render_site
from generator.render.writer import check_folder, write_site
from generator.report.load import read_report
from generator.report.report import Report
from generator.report.run import Results, run_report


def build(arguments: Namespace) -> None:
    results = run_report(prepared(arguments.report, arguments))
    write_site(arguments.out, render_site(results))
    announce(results, arguments.out)


def prepared(path: Path, arguments: Namespace) -> Report:
    """The report with the flags laid over it. All that can be refused at once is refused here."""
    report = read_report(path, references_in, arguments.seed)
    plan = (
        report.plan if arguments.trials is None else replace(report.plan, trials=arguments.trials)
    )
    check_folder(arguments.out)
    for notice in report.notices:
        print(notice, file=sys.stderr)
    return replace(report, plan=plan)


def announce(results: Results, out: Path) -> None:
    print(f"Checked {len(results.figures):,} figures. Open {out / 'index.html'}")
