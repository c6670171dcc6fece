import json
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from generator.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ("bridge", "homework", "opening-hand", "skyfleet")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    def refused(self, *words):
        """Exit 2, no results, and a message with these words in it."""
        assert (self.code, self.out) == (2, "")
        assert [word for word in words if word not in self.err] == [], self.err
        return True


@pytest.fixture
def deckproof(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder. The first argument is split as a shell would."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        code = main([*shlex.split(line), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def build_report(deckproof):
    """Builds a report with this body, after its format and a small number of trials."""

    def build(body, *flags):
        Path("r.toml").write_text(f"format = 1\ntrials = 2000\n{body}", encoding="utf-8")
        return deckproof("build r.toml", *flags)

    return build


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """The default site, the examples and a worksheet, each in its own folder."""
    folder = tmp_path_factory.mktemp("sites")
    assert main(["--out", str(folder / "poker")]) == 0
    assert main(["worksheet", "--seed", "1", "--out", str(folder / "worksheet")]) == 0
    for name in EXAMPLES:
        report = ROOT / "examples" / name / "report.toml"
        assert main(["build", str(report), "--out", str(folder / name)]) == 0
    return folder


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
