"""Markdown inside `<details>`, as GitHub reads it."""

import re
from textwrap import dedent

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

_INNERMOST = re.compile(
    r"^(?P<indent> {0,3})<details(?P<open>[^<>]*)>\s*(?:<summary[^<>]*>(?P<summary>.*?)</summary>)?"
    r"(?P<body>(?:(?!^ *<details).)*?)</details>",
    re.I | re.M | re.S,
)
# While the page is converted, each tag is a paragraph that starts with one of these.
_OPEN, _SHUT, _END = "\ue003", "\ue004", "\ue005"


class Details(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After fenced code is set aside, and before HTML is.
        md.preprocessors.register(_Unwrap(md), "details", 22)
        md.postprocessors.register(_Wrap(md), "details", 5)


class _Unwrap(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        def as_paragraphs(found: re.Match[str]) -> str:
            mark = _OPEN if "open" in found["open"].lower() else _SHUT
            summary = " ".join((found["summary"] or "Details").split())
            body = ("\n" + dedent(found["body"]).strip("\n")).split("\n")
            paragraphs = ["", mark + summary, *body, "", _END, ""]
            return "\n".join(found["indent"] + line for line in paragraphs) + "\n"

        text, more = re.sub(f"[{_OPEN}-{_END}]", "", "\n".join(lines)), 1
        while more:
            text, more = _INNERMOST.subn(as_paragraphs, text)
        return text.split("\n")


class _Wrap(Postprocessor):
    def run(self, text: str) -> str:
        for mark, tag in ((_OPEN, "<details open>"), (_SHUT, "<details>")):
            text = re.sub(f"<p>{mark}(.*?)</p>", rf"{tag}<summary>\1</summary>", text, flags=re.S)
        return text.replace(f"<p>{_END}</p>", "</details>")
