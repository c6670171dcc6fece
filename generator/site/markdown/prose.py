"""Markdown to safe HTML, with formulas typeset and placeholders filled in."""

import html
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.preprocessors import Preprocessor
from markupsafe import Markup

from generator.document.writers.mathml import CLASSES, mathml
from generator.document.writers.templating import render
from generator.errors import BadInput
from generator.report.problems.wording import FORMULA, SQUARE
from generator.report.report import BLOCK_QUOTES, References
from generator.site.markdown.details import Details
from generator.site.markdown.lists import GitHubLists
from generator.site.markdown.titles import plain_title

_PLACEHOLDER = r"\[\[ *(?P<kind>[A-Za-z_]+) *: *(?P<name>.+?) *\]\](?!\])"
_FENCED = re.compile(
    r'<pre><code class="language-math">(?P<display>[^<]*)</code></pre>'
    r"|\$<code>(?P<inline>[^<]*)</code>\$"
)
_DISPLAY = re.compile(r"^( *(?:[-+*] +|\d+\. +)?)(\$\$(?:(?!\$\$|\n *\n|`).)+\$\$)", re.M | re.S)
_TABLE_RULE = re.compile(r"(?=.*\|) *\|?(?: *:?-+:? *\|)* *:?-+:? *\|? *")
# What stands for a bar or a new line inside a formula, while Markdown finds its blocks.
_BAR, _NEW_LINE = "\ue001", "\ue002"
_UNSHIELDED = str.maketrans({_BAR: "|", _NEW_LINE: "\n"})
_SLOT = re.compile(r'(<p>)?<span data-slot="(\d{1,9})"></span>(?(1)(</p>)?)')
_BLOCKS = ("<div", "<figure", "<section", "<details")
_SCROLLING_TABLE = '<div class="sideways" tabindex="0"><table'
_TITLE = re.compile(r"\A\s*<h1[^>]*>(.*?)</h1>", re.S)

_MATH_TAGS = {
    "math", "mi", "mn", "mo", "mrow", "mtext", "mspace", "mfrac", "msqrt", "mroot", "msub", "msup",
    "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd", "mstyle", "mpadded",
    "mphantom",
}  # fmt: skip
_MATH_ATTRIBUTES = {
    "display", "displaystyle", "scriptlevel", "mathvariant", "linethickness", "stretchy", "fence",
    "form", "minsize", "maxsize", "accent", "width", "columnalign", "lspace", "rspace",
    "mathcolor", "mathbackground", "mathsize", "height", "depth", "voffset", "movablelimits",
}  # fmt: skip
_ATTRIBUTES = (
    nh3.ALLOWED_ATTRIBUTES
    | dict.fromkeys(_MATH_TAGS, _MATH_ATTRIBUTES)
    | {f"h{level}": {"id"} for level in range(1, 7)}
    | {"span": {"data-slot"}, "details": {"open"}, "sup": {"id"}, "li": {"id"}}
)


class Slots:
    """Our own HTML waits here while the text round it is converted and sanitised."""

    def __init__(self) -> None:
        self._held: list[str] = []

    def hold(self, markup: str) -> Markup:
        self._held.append(markup.strip())
        return Markup(f'<span data-slot="{len(self._held) - 1}"></span>')

    def fill(self, page: str) -> str:
        def filled(slot: re.Match[str]) -> str:
            markup = "".join(self._held[int(slot[2]) :][:1])
            alone = slot[3] and markup.startswith(_BLOCKS)
            return markup if alone else f"{slot[1] or ''}{markup}{slot[3] or ''}"

        return _SLOT.sub(filled, page)


class _Replace(InlineProcessor):
    def __init__(
        self, pattern: str, markdown: Markdown, html_for: Callable[[re.Match[str]], str]
    ) -> None:
        super().__init__(pattern, markdown)
        self._stash, self._html_for = markdown.htmlStash, html_for

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str, int, int]:  # type: ignore[override]  # noqa: N802
        return self._stash.store(self._html_for(m)), m.start(), m.end()


class _Shield(Preprocessor):
    """Keeps a formula whole: its bars don't end a table's cell, nor its lines start a list."""

    def run(self, lines: list[str]) -> list[str]:
        text = SQUARE.sub(r"\1$$\2$$", "\n".join(lines))
        text = _DISPLAY.sub(lambda m: m[1] + m[2].replace("\n", _NEW_LINE), text)
        shielded: list[str] = []
        columns = 0
        for line in text.split("\n"):
            if not columns and _TABLE_RULE.fullmatch(line) and shielded and "|" in shielded[-1]:
                columns = _cells_in(line)
                header = _shielded_row(shielded.pop(), columns)
                if shielded and shielded[-1].strip() and _cells_in(header) == columns:
                    shielded.append("")  # as on GitHub, a table may follow a line of text
                lacks_a_border = line.startswith("|") and not header.startswith("|")
                shielded.append(f"| {header}" if lacks_a_border else header)
            elif not line.strip():
                columns = 0
            shielded.append(_shielded_row(line, columns) if columns else line)
        return shielded


def _cells_in(row: str) -> int:
    return len(re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")))


def _shielded_row(row: str, columns: int) -> str:
    """A row with no cell to spare keeps its bars: in `| $5 | US$ |` the dollars are money."""
    bars = r"\\?\|" if _cells_in(row) > columns else r"\\\|"
    return re.sub(f"{_PLACEHOLDER}|{FORMULA}", lambda found: re.sub(bars, _BAR, found[0]), row)


def typeset(
    text: str,
    slots: Slots | None = None,
    quote: Callable[[str, str], Markup] | None = None,
    relink: Callable[[str, str], str] = lambda tag, address: address,
    formula: Callable[..., Markup] = mathml,
) -> tuple[str | None, Markup]:
    """The heading that opens the text, if one does, and the rest as HTML."""
    held = slots or Slots()
    tables = TableExtension(use_align_attribute=True)
    markdown = Markdown(
        extensions=[tables, "fenced_code", GitHubLists(), Details(), "footnotes", "toc"]
    )
    markdown.preprocessors.register(_Shield(markdown), "shield", 15)
    markdown.inlinePatterns.register(
        SimpleTagInlineProcessor(r"(~~)(?=\S)(.+?)~~", "del"), "del", 65
    )
    markdown.ESCAPED_CHARS.append("$")

    def set_formula(tex: str, display: bool) -> str:
        tex = tex.translate(_UNSHIELDED)
        if quote:
            tex = re.sub(_PLACEHOLDER, lambda m: _as_tex(m, quote), tex)
        return formula(tex, display=display)

    def replaced(found: re.Match[str]) -> str:
        if quote and found["kind"]:
            return held.hold(quote(found["kind"].lower(), found["name"].translate(_UNSHIELDED)))
        tex = found["display"] or found["inline"] or found["round"]
        return set_formula(tex, bool(found["display"]))

    def fenced(found: re.Match[str]) -> str:
        return set_formula(html.unescape(found[found.lastgroup or 0]), found.lastgroup == "display")

    # After code spans, which stay as typed, and before backslashes are read as escapes.
    pattern = f"{_PLACEHOLDER}|{FORMULA}" if quote else FORMULA
    markdown.inlinePatterns.register(_Replace(pattern, markdown, replaced), "formula", 184)
    page = nh3.clean(
        _FENCED.sub(fenced, markdown.convert(text)).translate(_UNSHIELDED),
        tags=nh3.ALLOWED_TAGS | _MATH_TAGS,
        attributes=_ATTRIBUTES,
        allowed_classes=dict.fromkeys(_MATH_TAGS, CLASSES),
        attribute_filter=lambda tag, name, value: (
            relink(tag, value) if name in ("href", "src") else value
        ),
    )
    heading = _TITLE.match(page)
    if heading and _SLOT.search(heading[1]):  # a title is needed before anything is counted
        heading = None
    title = heading and plain_title(heading[1])
    body = re.sub(r"<(/?)h1\b", r"<\1h2", page[heading.end() :] if heading else page)
    # Before our own tables are filled in, since those have their own ways to fit a phone.
    body = re.sub(r"<table\b", _SCROLLING_TABLE, body).replace("</table>", "</table></div>")
    return title, Markup(held.fill(body))


def _as_tex(placeholder: re.Match[str], quote: Callable[[str, str], Markup]) -> str:
    kind = placeholder["kind"].lower()
    if kind in BLOCK_QUOTES:
        raise BadInput(f"{placeholder[0]} is not a number. Move it out of the formula.")
    number = quote(kind, placeholder["name"]).striptags() or "0"
    if parts := re.fullmatch(r"([\d,]+)/([\d,]+)", number):
        return rf"{{\frac{{{parts[1]}}}{{{parts[2]}}}}}"
    return rf"{{\text{{{number}}}}}"


def references_in(text: str) -> References:
    found = References(None, [], [], [], [])

    def quote(kind: str, name: str) -> Markup:
        found.quotes.append((kind, name))
        return Markup()

    def relink(tag: str, address: str) -> str:
        (found.images if tag == "img" else found.links).append(address)
        return address

    def formula(tex: str, display: bool) -> Markup:
        try:
            return mathml(tex, display=display)
        except BadInput as fault:
            found.faults.append((tex, str(fault)))
            return Markup()

    title, _ = typeset(text, None, quote, relink, formula)
    return replace(found, title=title)


def render_markdown(template: str, **values: Any) -> Markup:
    """One of our own Markdown templates, where `show` sets a block of HTML. Never a user's."""
    slots = Slots()
    return typeset(str(render(template, show=slots.hold, **values)), slots)[1]
