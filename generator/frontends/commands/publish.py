"""build and serve: read, count, render, write."""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.files import read_text
from generator.frontends.commands.flags import say
from generator.printing import counted
from generator.report.load import read_report
from generator.report.report import Report
from generator.report.run import Memory, Results, run_report
from generator.site.ask.runtime import runtime_files
from generator.site.dead_links import dead_links
from generator.site.files import Site, site_of
from generator.site.manifest import SITE, Output
from generator.site.markdown.prose import references_in
from generator.site.writer import Kept, check_folder, write_site

_MOST_NAMED = 4  # kept files


def build(arguments: Namespace) -> None:
    check_folder(arguments.out)
    results = run_report(prepared(arguments.report, arguments))
    say_kept(write_site(arguments.out, files := site_of(results).files()))
    # A link may also lead to a file that the author put into the output folder.
    say(*_odd_rows(results), *dead_links(files, lambda name: (arguments.out / name).exists()))
    announce(results, arguments.out)


def serve(arguments: Namespace) -> None:
    from generator.frontends.serving.watching import serve_site  # a build needs no server

    read_text(arguments.report)  # a wrong path is refused, and any other mistake is served
    memory: Memory = {}

    def make_site() -> Site:
        site = site_of(results := run_report(prepared(arguments.report, arguments), memory=memory))
        say(*_odd_rows(results), *dead_links(site.written_pages(), lambda name: name in site))
        return site

    serve_site(make_site, arguments.port)


def write_handout(out: Path, files: Mapping[str, bytes], kind: str, version: str) -> None:
    """Says so where it replaces another version, whose key may still be wanted."""
    last = check_folder(out).get(kind, Output())
    there = [name for name in last.files if (out / name).is_file() and "/" not in name]
    differing = {out / name for name in there if (out / name).read_bytes() != files.get(name)}
    say_kept(kept := write_site(out, files, kind, version))
    if differing.difference(kept) and not (version and version == last.version):
        say(f"This replaces {last.version or 'another version'} in {out}.")
    _mind_the_key(out)


def say_kept(kept: Kept) -> None:
    for path, kept_as in list(kept.items())[:_MOST_NAMED]:
        say(f"{path} may hold your edits, so it is kept as {kept_as}.")
    if (more := len(kept) - _MOST_NAMED) > 0:
        say(f'The same goes for {more:,} more, whose names now start with "kept-".')


def _mind_the_key(out: Path) -> None:
    if set(check_folder(out)) > {SITE}:
        say(f"{out} holds a site and a worksheet. Publishing it publishes the key too.")


def prepared(path: Path, arguments: Namespace) -> Report:
    """The report with the flags laid over it. All that can be refused at once is refused here."""
    report = read_report(path, references_in, arguments.seed)
    plan = (
        report.plan if arguments.trials is None else replace(report.plan, trials=arguments.trials)
    )
    if arguments.pyodide and not report.ask:
        say(f"{path} has ask = false, so Pyodide is not copied.")
    runtime = runtime_files(arguments.pyodide) if arguments.pyodide and report.ask else {}
    is_set = report.practice or any(k == "working" for page in report.pages for k, _ in page.quotes)
    if is_set:
        report.check_keys()
    say(*report.notices, *report.upgrades, *(report.doubts if is_set else []))
    return replace(report, plan=plan, runtime=runtime)


def _odd_rows(results: Results) -> Iterator[str]:
    for tabled, answer in zip(results.report.tables, results.tables, strict=True):
        # Poker's own ladder is out of order in many games, and that is not the author's to mend.
        if answer.lines or tabled.question.game.own_ladder:
            yield from (f'table "{tabled.name}": {flag.sentence}' for flag in answer.flags)


def announce(results: Results, out: Path) -> None:
    _mind_the_key(out)
    print(f"Checked {counted(len(results.figures), 'figure')}. Open {out / 'index.html'}")
