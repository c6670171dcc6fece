"""worksheet: sheets and their keys, or a quiz, in as many versions as are asked for."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import randrange

from generator.cores import on_every_core
from generator.document.writers.exports.formulas import portable
from generator.document.writers.exports.quizzes import moodle_xml, qti_zip
from generator.document.writers.exports.signs import MISSING
from generator.document.writers.exports.word import pandoc
from generator.errors import BadInput, about, check_whole
from generator.frontends.commands.flags import say
from generator.frontends.commands.publish import write_handout
from generator.printing import counted, listed
from generator.report.load import read_versions
from generator.report.problems.wording import formulas
from generator.report.report import Report
from generator.report.run import run_versions
from generator.site.handouts.problems import Solved, set_problems, solved_in
from generator.site.handouts.quiz import pools_of
from generator.site.handouts.sheets import sheet_files
from generator.site.manifest import WORKSHEET
from generator.site.markdown.prose import references_in
from generator.site.writer import check_folder

MOST_VERSIONS = 200
_QUIZZES = {"moodle": ("moodle.xml", moodle_xml), "qti": ("qti.zip", qti_zip)}


def worksheet(arguments: Namespace) -> None:
    write_worksheet(arguments.report, arguments)


def write_worksheet(path: Path, arguments: Namespace) -> None:
    out, format_name = arguments.out, arguments.format
    wanted = 1 if arguments.versions is None else arguments.versions
    check_whole("--versions", wanted, 1, MOST_VERSIONS)
    if format_name == "docx":
        pandoc()
    every = read_versions(path, references_in, arguments.seed, randrange(1, 100_000))
    picked = on_every_core(lambda _: next(every, None), range(wanted), "Picking", heavy=False)
    versions = list(filter(None, picked))
    first = versions[0]
    _check(versions, format_name)
    check_folder(out)
    say(*first.notices, *first.upgrades, *first.doubts)
    are_set = sum(len(problem.sections) for problem in first.problems)
    if first.showdowns or are_set < len(first.questions) + len(first.tables):
        say('On a worksheet, tables and showdowns are left out. To set a table, give it a "text".')
    solved = solved_in(run_versions(versions))
    if rough := {f'"{s.name}"': None for s, worked in solved.items() if not worked.answer.exact}:
        say(f"No exact method could answer {listed(rough)}, so the key has estimates there.")
    if format_name in _QUIZZES:
        files = _quiz(versions, solved, format_name, wanted)
    else:
        files = _sheets(versions, solved, format_name, arguments.versions)
    seeds = f"{first.plan.seed} to {versions[-1].plan.seed}" if versions[1:] else first.plan.seed
    version = f"version{'s' if versions[1:] else ''} {seeds}" if first.has_versions else ""
    kind = WORKSHEET if format_name == "html" else f"{format_name} {WORKSHEET}"
    write_handout(out, files, kind, version)
    paths = [out / name for name in files if "/" not in name]
    if format_name in _QUIZZES:
        print(f"The quiz is {paths[0]}{version and f', with {version}'}")
    elif versions[1:]:
        print(f"Worksheets {seeds} are {paths[0]} to {paths[-2].name}, each with its key")
    else:
        which = f"Worksheet {seeds}" if first.has_versions else "The worksheet"
        print(f"{which} is {paths[0]}, and its key is {paths[1]}")


def _check(versions: Sequence[Report], format_name: str) -> None:
    """Refuses what can be refused before anything is counted."""
    source = versions[0].source
    if not versions[0].problems:
        raise BadInput(
            f"{source}: it has no questions to set. Add a [[question]] for each problem."
        )
    for version in versions:
        version.check_keys()
    for problem in (problem for version in versions for problem in version.problems):
        texts = [problem.stem, *(text for p in problem.parts for text in (p.text, p.solution))]
        with about(f'{source}, question "{problem.name}"'):
            for formula in (f for text in texts for f in formulas(text) if format_name != "html"):
                portable(formula)


def _sheets(
    versions: Sequence[Report], solved: Solved, format_name: str, wanted: int | None
) -> dict[str, bytes]:
    if wanted and len(versions) < wanted:
        found = counted(len(versions), "different version")
        say(f"The report has only {found}, and not {wanted}. Give its questions more to pick from.")
    sets = [set_problems(version, solved) for version in versions]
    files = sheet_files(sets, format_name, numbered=wanted is not None)
    if format_name == "latex" and (codes := MISSING.findall(b"".join(files.values()).decode())):
        lacked = "".join(chr(int(code, 16)) for code in dict.fromkeys(codes))
        say(f"pdflatex cannot set {lacked}, so the files have codes such as [U+{codes[0]}] there.")
    return files


def _quiz(
    versions: Sequence[Report], solved: Solved, format_name: str, wanted: int
) -> dict[str, bytes]:
    # A question of a quiz stands alone, with no description above it.
    pools = pools_of([set_problems(replace(v, description=""), solved) for v in versions])
    if few := [f'"{p.name}" has {len(p.questions)}' for p in pools if len(p.questions) < wanted]:
        say(f"Some questions have fewer than {wanted} different versions: {listed(few)}.")
    if essays := [f'"{p.name}"' for p in pools if not all(q.answer for q in p.questions)]:
        say(f"With no exact number to check, these are essays for you to mark: {listed(essays)}.")
    if format_name == "moodle" and any(p.questions[1:] and p.marks != 1 for p in pools):
        say("Moodle gives a random question 1 mark. Change it to the marks in its category's name.")
    name, write = _QUIZZES[format_name]
    return {name: write(versions[0].title, pools)}
