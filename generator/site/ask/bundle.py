"""The engine as one script for the asking page: our modules, their libraries and the templates.

It is a script, and not an archive, because a page opened from disk can load nothing else.
"""

import bz2
import json
import re
from base64 import b64encode
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from generator.files import ROOT, TEMPLATES, read_text

ENTRY = "generator.frontends.browser.reply"

_TEMPLATES = (
    "ask/bars.html",
    "parts/blocks.html",
    "parts/lines.html",
    "parts/macros.html",
    "parts/tree.html",
    "parts/working.html",
    "showdown/macros.html",
)
_WORKER = (
    "static/page.js",
    "static/judge.js",
    "static/trial.js",
    "ask/showdown-score.js",
    "ask/showdown-deals.js",
    "ask/worker.js",
)
# Modules that others import only on paths that the page never takes.
_LEFT_OUT = re.compile(
    r"generator\.(frontends\.(api|odds|showdown_api)|report|site\.markdown"
    r"|showdown\.with_numpy"
    r"|counting\.(arrays|enumerated|simulated\.(?!sample$)))"
)
# Few first answers need these, so they are a second stream of the pack, which is opened later.
_LAST = re.compile(
    r"jinja2|markupsafe|templates|generator/(working|counts|counting/derived/several"
    r"|document/(?!__init__|grids)|showdown/(?!__init__|players)"
    r"|language/stories/(?!__init__|either)|frontends/browser/stories)"
)
# Each library, with the files of it that are never imported.
_LIBRARIES = {
    "jinja2": r"(constants|ext|meta|nativetypes|sandbox)\.py",
    "markupsafe": "",
}
_IMPORT = re.compile(r"^ *from (generator[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_LONG, _SHORT = r'"""(?:[^"\\]++|\\.|"(?!""))*+"""', r'"(?:[^"\\\n]++|\\.)*+"'
_STRING = f"{_LONG}|{_SHORT}|" + f"{_LONG}|{_SHORT}".replace('"', "'")
_PROSE = re.compile(
    rf"(?P<opening>(?:\A|:\n)\s*+)r?{_LONG}(?=\n)|(?P<string>{_STRING})|#[^\n]*|\n(?=\n)",
    re.DOTALL,
)
_TYPES = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)  # the comments that tsc reads


def engine_script() -> bytes:
    engine = {
        "files": packed_files(),
        "unpack": without_prose(read_text(ROOT / "generator/frontends/browser/unpack.py")),
        "worker": _TYPES.sub("", "\n".join(read_text(TEMPLATES / name) for name in _WORKER)),
    }
    heading = "// Deckproof's Python engine, and its worker. The licences are in LICENSES.txt.\n"
    return f"{heading}self.packedEngine = {json.dumps(engine)};\n".encode()


def packed_files() -> str:
    """Return two streams of bzip2, which is a quarter smaller than gzip, in base 64.

    Each holds a path and a text for each of its files, with a zero byte between them all.
    """
    files = {name: without_prose(text) for name, text in sorted(python_files().items())}
    files |= {f"templates/deckproof/{name}": read_text(TEMPLATES / name) for name in _TEMPLATES}
    streams: tuple[list[str], list[str]] = [], []
    for name, text in files.items():
        streams[bool(_LAST.match(name))].extend((name, text))
    return b64encode(b"".join(bz2.compress("\0".join(s).encode()) for s in streams)).decode()


def python_files() -> dict[str, str]:
    return dict([*_our_modules(), *_library_modules()])


def without_prose(source: str) -> str:
    """With no comments, docstrings or empty lines, which are a third of the download.

    >>> without_prose('mark = "#"  # a hash')
    'mark = "#"  '
    """

    def kept(found: re.Match[str]) -> str:
        return found["string"] or ("" if found["opening"] is None else found["opening"] + '""')

    return _PROSE.sub(kept, source)


def _our_modules() -> Iterator[tuple[str, str]]:
    """The entry and all that it imports, found from the text: parsing would slow the build."""
    waiting, seen = [ENTRY], {""}
    while waiting:
        if (module := waiting.pop()) in seen or _LEFT_OUT.match(module):
            continue
        seen.add(module)
        path = module.replace(".", "/")
        for name in (f"{path}.py", f"{path}/__init__.py"):
            if not path.rpartition("/")[2][0].isupper() and (ROOT / name).is_file():
                yield name, (text := read_text(ROOT / name))
                waiting.append(module.rpartition(".")[0])
                for package, names in _IMPORT.findall(text):
                    waiting += [package, *(f"{package}.{n}" for n in re.findall(r"\w+", names))]


def _library_modules() -> Iterator[tuple[str, str]]:
    for library, unused in _LIBRARIES.items():
        spec = find_spec(library)
        assert spec and spec.origin  # the build itself runs on each of them
        folder = Path(spec.origin).parent
        for path in folder.rglob("*.py"):
            if not re.fullmatch(unused, name := path.relative_to(folder).as_posix()):
                yield f"{library}/{name}", read_text(path)


def licences() -> bytes:
    """Of the libraries in the script."""
    sections = []
    for library in map(distribution, _LIBRARIES):
        files = (file for file in library.files or [] if file.name.startswith("LICENSE"))
        texts = [file.read_text(encoding="utf-8") for file in files]
        sections.append("\n\n".join([f"{library.name} {library.version}", *texts]))
    return "\n\n".join(sections).encode()
