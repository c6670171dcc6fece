import html
import re
from pathlib import Path

import pytest

# Of uneven lengths, so that a page would end at every kind of place.
_PART = "text = 'Why? {}'\nsolution = 'So.'\n"
MANY_PROBLEMS = "".join(
    f"[[question]]\nname = 'Q{n}'\n"
    + ("[[question.part]]\n" if n % 2 else "")
    + _PART.format("Give your reasons. " * (n * 7 % 23))
    for n in range(24)
)


def words_in(path):
    page = Path(path).read_text(encoding="utf-8").partition("<main")[2].replace("<wbr>", "")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


@pytest.fixture
def worksheet(deckproof):
    def run(body, *flags):
        Path("r.toml").write_text(f"format = 2\ntrials = 2000\n{body}", encoding="utf-8")
        return deckproof("worksheet r.toml", *flags)

    return run
