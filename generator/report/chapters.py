"""Reading a report's `[[chapter]]` sections, which order and group its pages."""

import posixpath
from collections.abc import Iterator, Sequence

from generator.cards.notation import fold
from generator.errors import did_you_mean
from generator.report.faults import Faults, name_of, places
from generator.report.quotes import Named
from generator.report.report import ChapterSection, OwnPage, Problem, QuestionSection
from generator.report.schema import ChapterKeys, ReportKeys

_NAMING = "Give the file of a [[page]], or the name of a question, a table or a showdown."


def read_chapters(
    top: ReportKeys, problems: Sequence[Named[Problem]], faults: Faults
) -> tuple[ChapterSection, ...]:
    """Return the chapters. A name that several pages share stands for all of them."""
    named = list(_named_pages(top, problems))
    chapters: list[ChapterSection] = []
    taken: dict[OwnPage, str] = {}
    for place, raw in places("chapter", top.chapter):
        if not (keys := faults.keys(ChapterKeys, raw, place)):
            continue
        if any(fold(keys.title) == fold(chapter.title) for chapter in chapters):
            faults.note(place, f'Two chapters are called "{keys.title}". Rename one.')
        pages: list[OwnPage] = []
        for wanted in keys.pages:
            found = [page for name, page in named if _plain(name) == _plain(wanted)]
            if not found:
                hint = did_you_mean(wanted, (name for name, _ in named), _NAMING)
                faults.note(place, f'No page is called "{wanted}".{hint}')
            for page in filter(None, found):
                if page in taken:
                    faults.note(place, f'"{wanted}" is in "{taken[page]}" already. List it once.')
                taken[page] = keys.title
                pages.append(page)
        chapters.append(ChapterSection(keys.title, keys.description, tuple(pages)))
    return tuple(chapters)


def _plain(name: str) -> str:
    return fold(posixpath.normpath(name.replace("\\", "/")))


def _named_pages(
    top: ReportKeys, problems: Sequence[Named[Problem]]
) -> Iterator[tuple[str, OwnPage | None]]:
    """Yield each name with each page that it stands for. A question's name covers its parts."""
    for place, keys in enumerate(top.page):
        yield name_of(keys), OwnPage("written", place)
    for place, keys in enumerate(top.showdown):
        yield name_of(keys), OwnPage("showdowns", place)
    so_far = {"questions": 0, "tables": 0, "unchecked": 0}
    for name, problem in problems:
        if not problem:
            yield name, None  # it has a fault of its own
            continue
        for part in problem.parts:
            kind = "questions" if isinstance(part.section, QuestionSection) else "tables"
            kind = kind if part.section else "unchecked"
            for known_as in dict.fromkeys([name, problem.name_of(part)]):
                yield known_as, OwnPage(kind, so_far[kind])
            so_far[kind] += 1
