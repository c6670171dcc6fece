"""A sheet of problems and its key, as blocks, and as files in each format that is printed."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.cores import on_every_core
from generator.document.blocks import Block, Group, Heading, Paragraph
from generator.document.writers.exports.latex import latex_page
from generator.document.writers.exports.markdown import markdown_page
from generator.document.writers.exports.word import word_page
from generator.document.writers.templating import render
from generator.site.assets import static_files
from generator.site.handouts.problems import PosedPart, ProblemSet, marks_words, notation_in


class Format(NamedTuple):
    suffix: str
    page: Callable[[str, str, Sequence[Block]], str | bytes]  # from a title, a version and blocks


def _html_page(title: str, version: str, blocks: Sequence[Block]) -> str:
    return str(render("worksheet.html", title=title, version=version, blocks=blocks))


FORMATS = {
    "html": Format("html", _html_page),
    "latex": Format("tex", latex_page),
    "markdown": Format("md", markdown_page),
    "docx": Format("docx", word_page),
}


def sheet_files(sets: Sequence[ProblemSet], format_name: str, numbered: bool) -> dict[str, bytes]:
    """Return a sheet and a key for each version, in that order, and then what they load."""
    suffix, page = FORMATS[format_name]

    def file(job: tuple[ProblemSet, bool]) -> bytes:
        problem_set, is_key = job
        title = problem_set.report.title + (": the key" if is_key else "")
        made = page(title, problem_set.version, (_key if is_key else _sheet)(problem_set))
        return made.encode() if isinstance(made, str) else made

    jobs = {
        f"{name}{f'-{number}' if numbered else ''}.{suffix}": (problem_set, name == "key")
        for number, problem_set in enumerate(sets, 1)
        for name in ("worksheet", "key")
    }
    made = on_every_core(file, list(jobs.values()), "Writing", heavy=format_name == "docx")
    loaded = static_files() if format_name == "html" else {}
    styles = {name: content for name, content in loaded.items() if not name.endswith(".js")}
    return dict(zip(jobs, made, strict=True)) | styles


def _sheet(problem_set: ProblemSet) -> list[Block]:
    description = problem_set.report.description
    opening = [Paragraph("Name", "name"), *([Paragraph(description)] if description else [])]
    return [*opening, *_problems(problem_set, lambda _: [Paragraph("", "room")])]


def _key(problem_set: ProblemSet) -> list[Block]:
    return [*notation_in(problem_set.problems), *_problems(problem_set, PosedPart.answer)]


def _problems(
    problem_set: ProblemSet, after: Callable[[PosedPart], list[Block]]
) -> Iterator[Block]:
    """Yield the total of the marks, the decks, and each problem with something after each part."""
    marks = (posed.problem.marks for posed in problem_set.problems)
    if given := [each for each in marks if each is not None]:
        yield Paragraph(f"{marks_words(sum(given[1:], given[0]))}.", "", "Total:")
    yield from problem_set.decks
    for posed in problem_set.problems:
        yield Group([Heading(posed.title), *posed.blocks(list(map(after, posed.parts)))], "problem")
