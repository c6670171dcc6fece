"""Blocks as a Word file, which pandoc makes from their Markdown."""

import re
import shutil
import subprocess
from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from itertools import zip_longest
from threading import Lock
from zipfile import ZipFile

from generator.document.blocks import Block
from generator.document.writers.exports.flowing import Flowing, flowing, is_room
from generator.document.writers.exports.markdown import as_markdown, markdown_page
from generator.document.writers.exports.trees import lay_out
from generator.errors import BadInput
from generator.working.pictures import Tree

_DIALECT = "markdown_strict+tex_math_dollars+pipe_tables+all_symbols_escapable+fenced_divs-raw_html"
_KEPT = "Unbroken"  # our style for a paragraph that stays on one page with the next
_ADVICE = "Install it from https://pandoc.org/installing.html"
_INCH, _DOTS = 72, 300  # points and dots to the inch
_DRAWING = Lock()  # matplotlib is not thread-safe


def pandoc() -> str:
    """Return the path of the program. Raises BadInput if it is not installed."""
    try:
        import pypandoc  # the extra "word" has a copy that is not on the PATH

        return str(pypandoc.get_pandoc_path())
    except (ImportError, OSError):
        if path := shutil.which("pandoc"):
            return path
    raise BadInput(f"Word files need the program pandoc. {_ADVICE}")


def word_page(title: str, version: str, blocks: Iterable[Block]) -> bytes:
    """Return a .docx file, with Word's own equations."""
    every = [*flowing(blocks)]
    is_sheet, parts = any(map(is_room, every)), [markdown_page(title, version, [])]
    for block, after in zip_longest(every, every[1:]):
        text = _markdown(block)
        is_kept = is_sheet or isinstance(after, Tree)
        parts.append(f"::: {{custom-style={_KEPT}}}\n{text}\n:::" if is_kept else text)
        if is_room(block):
            parts.append("&nbsp;")  # only after this line may a page of a sheet end
    command = [pandoc(), "--from", _DIALECT, "--to", "docx", "--output", "-"]
    page = "\n\n".join(parts).encode()
    made = subprocess.run(command, input=page, stdout=subprocess.PIPE, check=False)
    if made.returncode:
        raise BadInput(f"{command[0]} failed. A newer pandoc may help. {_ADVICE}")
    return _with_our_style(made.stdout)


def _markdown(block: Flowing) -> str:
    if isinstance(block, Tree) and (png := _picture(block)):
        return f"![A tree of chances](data:image/png;base64,{b64encode(png).decode()})"
    # LibreOffice garbles Word's aligned equations, so their lines become the rows of an array.
    return re.sub(r"(?m)^ *\$\$\\begin\{aligned\}.*", _as_array, as_markdown([block]))


def _as_array(aligned: re.Match[str]) -> str:
    tex = (
        aligned[0].replace(r"\begin{aligned}", r"\begin{array}{l}").replace("{aligned}", "{array}")
    )
    return re.sub(r"(?<!\\)&", r"\\text{ }", tex)


def _with_our_style(docx: bytes) -> bytes:
    """Return the file with the style defined, since pandoc gives it only a name."""
    style = rf'(?s)(w:styleId="{_KEPT}".*?)(?=</w:style>)'.encode()
    with ZipFile(BytesIO(docx)) as old, ZipFile(styled := BytesIO(), "w") as new:
        for entry in old.infolist():
            content = old.read(entry)
            if entry.filename == "word/styles.xml":
                content = re.sub(style, rb"\1<w:pPr><w:keepNext/><w:keepLines/></w:pPr>", content)
            new.writestr(entry, content)
    return styled.getvalue()


def _picture(tree: Tree) -> bytes | None:
    """Return the tree as a PNG, or None if the font lacks a letter of it, such as a Chinese one."""
    from matplotlib import style  # slow to import, and most files have no tree
    from matplotlib.figure import Figure
    from matplotlib.font_manager import FontProperties, findfont, get_font
    from matplotlib.lines import Line2D
    from matplotlib.textpath import text_to_path

    with _DRAWING, style.context("default"):  # a user's matplotlibrc could read names as TeX
        font = FontProperties(family="DejaVu Serif", size=1)
        letters = {
            ord(letter) for label in lay_out(tree.twigs, len).labels for letter in label.text
        }
        if letters - get_font(findfont(font)).get_charmap().keys():
            return None
        size_of = text_to_path.get_text_width_height_descent
        plan = lay_out(tree.twigs, lambda text: size_of(text, font, ismath=False)[0])
        font.set_size(plan.em)
        figure = Figure((plan.width * plan.em / _INCH, plan.height * plan.em / _INCH))
        for fork, bend, tip, counts in plan.branches:
            across, up = zip(
                *((x / plan.width, y / plan.height) for x, y in (fork, bend, tip)), strict=True
            )
            figure.add_artist(Line2D(across, up, color="black", linewidth=1.2 if counts else 0.5))
        for text, x, y in plan.labels:
            figure.text(x / plan.width, y / plan.height, text, font=font, parse_math=False)
        figure.savefig(png := BytesIO(), format="png", dpi=_DOTS)
        return png.getvalue()
