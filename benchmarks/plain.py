"""What one would write without Deckproof. Each runs as a script, as our commands do."""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from benchmarks.measure import Work

_CHARTS = """
import io, sys
from matplotlib.figure import Figure
for _ in range(int(sys.argv[1])):
    figure = Figure()
    figure.add_subplot().bar(range(9), range(1, 10))
    figure.savefig(io.StringIO(), format="svg")
"""
_CAESAR = """
import sys
from string import ascii_lowercase as letters
words = open(sys.argv[1]).read().split()
known, pairs = set(words), []
for shift in range(1, 26):
    table = str.maketrans(letters, letters[shift:] + letters[:shift])
    for word in words:
        if (encrypted := word.translate(table)) in known:
            pairs.append((shift, word, encrypted))
for pair in sorted(pairs):
    print(*pair)
print(len(pairs), "pairs")
"""


def _script(source: str, argument: object) -> bytes:
    return subprocess.check_output([sys.executable, "-c", source, str(argument)])


def charts(number: int) -> Work:
    return lambda: _script(_CHARTS, number) or number


def caesar(words: str) -> Work:
    return lambda: sha256(_script(_CAESAR, words)).hexdigest()


def lookups(path: str, container: str, number: int) -> Work:
    """Words spelled backwards, so that nearly all fail, as shifted words do."""
    words = Path(path).read_text(encoding="utf-8").split()
    known = set(words) if container == "set" else words
    return lambda: sum(word[::-1] in known for word in words[:number])
