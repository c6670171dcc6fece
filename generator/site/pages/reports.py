"""A report's own pages: one for each question, table and Markdown file."""

import re
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from generator.document.showdown.showdowns import setting
from generator.report.pages import target_of
from generator.report.report import MarkdownFile
from generator.report.run import Results
from generator.site.addresses import Links, Page
from generator.site.markdown.placeholders import Placeholders
from generator.site.markdown.prose import typeset
from generator.site.pages.questions import question_page, table_page
from generator.site.pages.showdowns import showdown_page


class ReportPages:
    def __init__(self, results: Results, links: Links) -> None:
        self._results, self._report, self._links = results, results.report, links
        self.written = [
            Page(
                address,
                page.title,
                page.description,
                "Pages",
                partial(self._written, page),
                page.subtitle,
            )
            for page, address in zip(self._report.pages, links.written, strict=True)
        ]
        self.questions = [
            Page(
                links.questions[place],
                asked.name,
                asked.words,
                "Questions",
                partial(question_page, results, links, place),
            )
            for place, asked in enumerate(self._report.questions)
        ]
        self.tables = [
            Page(
                links.tables[place],
                tabled.name,
                tabled.table.words,
                "Tables",
                partial(table_page, results, links, place),
            )
            for place, tabled in enumerate(self._report.tables)
        ]
        self.showdowns = [
            Page(
                address,
                staged.name,
                setting(staged.showdown),
                "Showdowns",
                partial(showdown_page, staged, verdict, self._report, links),
            )
            for staged, verdict, address in zip(
                self._report.showdowns, results.showdowns, links.showdowns, strict=True
            )
        ]

    @property
    def files(self) -> dict[str, bytes]:
        """The images and other files that the Markdown pages use."""
        files: dict[str, bytes] = {}
        for page in self._report.pages:
            files |= {_image_address(*image): image[1] for image in page.images.items()}
            files |= {_file_address(*file): file[1] for file in page.linked.items()}
        return files

    def _written(self, page: MarkdownFile) -> Markup:
        pages = zip(self._report.pages, self.written, strict=True)
        addresses = {source.file: written.address for source, written in pages}

        def relink(tag: str, address: str) -> str:
            if tag == "img":
                return _image_address(address, page.images[address])
            target, mark, fragment = address.partition("#")
            if (file := target_of(page.file, address)) in page.linked:
                target = _file_address(file, page.linked[file])
            return addresses.get(file, target) + mark + fragment

        return typeset(
            page.text, None, Placeholders(self._results, self._links, page).fill, relink
        )[1]


def _image_address(address: str, content: bytes) -> str:
    """Named by its content, so that a user's file name never becomes a path."""
    return (
        f"images/{sha256(content).hexdigest()[:16]}{PurePosixPath(unquote(address)).suffix.lower()}"
    )


def _file_address(path: str, content: bytes) -> str:
    """It keeps its name, as far as that is plain, since a reader may save it."""
    name = re.sub(r"[^A-Za-z0-9.]+", "-", PurePosixPath(path).name)[-60:].strip(".")
    return f"files/{sha256(content).hexdigest()[:8]}-{name}"
