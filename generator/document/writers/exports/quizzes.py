"""A quiz as Moodle XML, and as the QTI 1.2 package that Canvas imports."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from markupsafe import Markup, escape

from generator.document.blocks import Block, Equation, Paragraph, Steps
from generator.document.writers.exports.flowing import Flowing, flowing
from generator.document.writers.exports.markdown import as_bare_html
from generator.document.writers.templating import render

# Canvas cannot save a question with more than 5,120 characters of feedback, and its editor adds
# attributes and entities to what was imported.
_LONGEST_FEEDBACK = 4600
_LEFT_OUT = Paragraph("Some of the solution is left out here. Your teacher’s key has all of it.")


class Numerical(NamedTuple):
    value: Decimal
    tolerance: Decimal


class QuizQuestion(NamedTuple):
    name: str
    wording: Sequence[Block]
    feedback: Sequence[Block]
    answer: Numerical | None  # None for an essay, which the teacher marks


class Pool(NamedTuple):
    """The versions of one question, of which each student draws one."""

    name: str
    marks: Decimal
    questions: list[QuizQuestion]


def moodle_xml(title: str, pools: Sequence[Pool]) -> bytes:
    def for_mathjax(tex: str, display: bool) -> str:
        return str(escape(rf"\[{tex}\]" if display else rf"\({tex}\)"))

    def html(blocks: Sequence[Block]) -> str:
        """Outside such a span, Moodle turns "(h)", "8-)" and the like into pictures."""
        page = as_bare_html(blocks, for_mathjax)
        return re.sub(r"(?<=>)(?!\s*<)[^<]+", r'<span class="nolink">\g<0></span>', page)

    def whole(name: str) -> str:
        """Moodle cuts a name at what could open a tag, so that sign gets its wide form."""
        return re.sub(r"<(?! +\S)", "\N{FULLWIDTH LESS-THAN SIGN}", name)

    return _xml("moodle", html=html, whole=whole, title=title, pools=pools)


def qti_zip(title: str, pools: Sequence[Pool]) -> bytes:
    def as_canvas_does(tex: str, display: bool) -> str:
        tex = rf"\displaystyle {tex}" if display else tex
        return Markup(
            '<img class="equation_image" title="{0}" src="/equation_images/{1}?scale=1" '
            'alt="LaTeX: {0}" data-equation-content="{0}">'
        ).format(tex, quote(quote(tex, safe=""), safe=""))

    def as_text(tex: str, display: bool) -> str:
        return str(escape(rf"\(\displaystyle {tex}\)" if display else rf"\({tex}\)"))

    def feedback(blocks: Sequence[Block]) -> str:
        """A picture needs no script, but holds its formula four times over."""
        forms = (as_canvas_does, as_text)
        pages = (as_bare_html(some, form) for some in _ever_shorter(blocks) for form in forms)
        return next(page for page in pages if len(page) <= _LONGEST_FEEDBACK)

    # Canvas overwrites a quiz that has the same identifier, so another quiz must have another.
    shown = repr([title, *(question.wording for pool in pools for question in pool.questions)])
    name = f"deckproof_{sha256(shown.encode()).hexdigest()[:24]}"
    html = partial(as_bare_html, formula=as_canvas_does)
    xml = partial(_xml, html=html, feedback=feedback, title=title, pools=pools, name=name)
    files = {
        "imsmanifest.xml": xml("manifest"),
        f"{name}/assessment_meta.xml": xml("canvas"),
        f"{name}/{name}.xml": xml("qti"),
    }
    with ZipFile(package := BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)  # undated, so it is repeatable
    return package.getvalue()


def _ever_shorter(feedback: Sequence[Block]) -> Iterator[Sequence[Flowing]]:
    """Yield it whole, with no steps inside steps, with no steps, and then only its conclusions."""
    yield (blocks := [*flowing(feedback)])
    blocks = [*blocks, _LEFT_OUT]
    yield [
        Steps([replace(step, inner=()) for step in b.steps]) if isinstance(b, Steps) else b
        for b in blocks
    ]
    yield [b for b in blocks if not isinstance(b, Steps)]
    answers = [b for b in blocks if isinstance(b, Paragraph) and b.role == "answer"]
    yield [*(b for b in blocks if isinstance(b, Equation)), *answers, _LEFT_OUT]
    yield [*answers, _LEFT_OUT]
    yield [_LEFT_OUT]


def _xml(template: str, **values: object) -> bytes:
    page = render(f"quizzes/{template}.xml", **values)
    return "".join(c for c in page if c >= " " or c == "\n").encode()  # XML has no others
