import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings

from generator.cli import main
from generator.document.writers.templating import environment
from generator.site.ask import bundle

ROOT = Path(__file__).parent.parent
EXAMPLES = sorted(report.parent.name for report in ROOT.glob("examples/*/report.toml"))
SITES = {
    "poker": ["build"],
    "worksheet": ["worksheet", "--seed", "1"],
    **{name: ["build", f"examples/{name}/report.toml"] for name in EXAMPLES},
}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if isinstance(item, pytest.DoctestItem):
        item.add_marker("quick")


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


@pytest.fixture(scope="session")
def prepared_once():
    """Packs the engine and compiles the templates for every build, whose workers inherit them."""
    packed, templates = bundle.engine_script(), environment()
    for name in templates.list_templates(["html"]):
        templates.get_template(name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle, "engine_script", lambda: packed)
        yield


@pytest.fixture
def deckproof(capsys, monkeypatch, tmp_path, prepared_once):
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
        Path("r.toml").write_text(f"format = 2\ntrials = 2000\n{body}", encoding="utf-8")
        return deckproof("build r.toml", *flags)

    return build


class Sites:
    """A folder of sites. `sites / "poker/index.html"` builds that site, if nobody has yet."""

    def __init__(self, folder):
        self.folder = folder

    def __truediv__(self, address):
        name = address.partition("/")[0]
        if name in SITES:
            with FileLock(self.folder / f"{name}.lock"):
                if not (self.folder / name).exists():
                    # In a process of its own, which has no browser's threads and no planted fault.
                    command = [sys.executable, "build.py", *SITES[name], "--out"]
                    subprocess.run([*command, self.folder / name], cwd=ROOT, check=True)
        return self.folder / address


@pytest.fixture(scope="session")
def sites(tmp_path_factory, prepared_once):
    """The default site, the examples and a worksheet, shared by all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "sites"
    folder.mkdir(exist_ok=True)
    return Sites(folder)


def rows_of(answer):
    return {figure.value: figure.probability for figure in answer.figures if figure.favourable}


def methods_in(row):
    """The methods that gave a figure for an answer in JSON, or for one row of a table."""
    keys = {"derive": "derived", "enumerate": "enumerated", "simulate": "hits"}
    return {method for method, key in keys.items() if row[key] is not None}


def methods_for(case):
    return {"derive", "simulate", *([] if case.get("too_many_to_visit") else ["enumerate"])}


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
