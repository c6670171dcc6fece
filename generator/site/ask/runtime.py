"""Pyodide, the Python that the asking page runs: where a browser gets it, and copying it."""

from pathlib import Path

from generator.errors import BadInput
from generator.files import MEGABYTE, read_bytes

VERSION = "0.29.5"  # package.json has the same
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = f"static/pyodide-{VERSION}/"

# Each file that the page loads, with its size in the npm package, for the progress bar.
FILES = {
    "pyodide.js": 18_597,
    "pyodide.asm.js": 1_074_322,
    "pyodide.asm.wasm": 8_647_684,
    "python_stdlib.zip": 2_424_003,
    "pyodide-lock.json": 122_027,
}

_ADVICE = f'Run "npm install pyodide@{VERSION}", and give --pyodide node_modules/pyodide.'
_NOTICE = f"""\
These files are Pyodide {VERSION}, unchanged, under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/
Their source, and the licences of Python and the libraries built into them:
https://github.com/pyodide/pyodide/tree/{VERSION}
"""


def runtime_files(folder: Path) -> dict[str, bytes]:
    """By their address in the site. Refuses a folder that the page could not run."""

    def refusal(cause: str) -> BadInput:
        return BadInput(f"--pyodide: {cause}. {_ADVICE}")

    def read(name: str) -> bytes:
        if not (folder / name).is_file():
            raise refusal(f"{folder} has no {name}")
        return read_bytes(folder / name, 50 * MEGABYTE)

    if not folder.is_dir():
        raise refusal(f"{folder} is not a folder" if folder.exists() else f"there is no {folder}")
    if f'"{VERSION}"'.encode() not in read("pyodide.js"):
        raise refusal(f"{folder} holds another version of Pyodide than {VERSION}")
    files = {name: read(name) for name in FILES}
    for name, content in files.items():
        # Pyodide's other downloads of one version differ a little from the npm package.
        if len(content) < 0.9 * FILES[name]:
            raise refusal(f"{folder / name} is cut short, at {len(content):,} bytes")
    files["NOTICE.txt"] = _NOTICE.encode()
    return {FOLDER + name: content for name, content in files.items()}
