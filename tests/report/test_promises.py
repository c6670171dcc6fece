"""Files of format 1, as the first release read and wrote them, and a generator with no textbook."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator.cli import main
from tests.conftest import ROOT, contents

RELEASED = Path(__file__).parent / "released"
EXACT = ("table", "name", "total", "derived", "enumerated", "probability")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The released report, built over the folder that the release left."""
    out = tmp_path_factory.mktemp("released")
    shutil.copy(RELEASED / "written/manifest.json", out / ".deckproof-manifest.json")
    for name in read_json(RELEASED / "written/manifest.json")["files"]:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text("stale")
    assert main(["build", str(RELEASED / "report.toml"), "--out", str(out)]) == 0
    return out


def text_of(site, address):
    return " ".join((site / address).read_text(encoding="utf-8").split())


def test_a_released_site_keeps_every_address(site):
    files = read_json(RELEASED / "written/manifest.json")["files"]
    built = contents(site)
    assert {name for name in files if not name.startswith("static/")} <= set(built)
    assert b"stale" not in built.values()
    assert "<h1>My own practice</h1>" in text_of(site, "practice.html")
    assert "<h1>Questions {to} ask</h1>" in text_of(site, "ask.html")
    assert "<h1>My own deck</h1>" in text_of(site, "deck.html")
    for built_in in ("ask-2.html", "deck-2.html"):
        assert built_in in built
        assert f'href="{built_in}"' in text_of(site, "index.html")


def test_a_released_report_gives_the_same_rows(site):
    then, now = read_json(RELEASED / "written/results.json"), read_json(site / "data/results.json")
    assert (now["format"], now["seed"]) == (then["format"], then["seed"])
    for old, new in zip(then["results"], now["results"], strict=True):
        assert old.keys() <= new.keys()
        assert [new[key] for key in EXACT] == [old[key] for key in EXACT]


def test_braces_and_brackets_in_a_released_report_mean_what_they_did(site):
    page = text_of(site, "practice.html")
    assert "Figures: 88.61%; 3,983/4,495; 31,864; 35,960; 1 in 1.129; 1 to 7.779." in page
    assert "Rows: 609; 224; 15." in page
    assert "{hand}, {{ 1 + 1 }}, {% raw %}, [[A void]], <code>[[working: A void]]</code>" in page
    note = "The set {A, K} and {hand} and {{this}} and [[working: A void]] are only text."
    assert note in text_of(site, "questions/a-void.html")
    assert "Braces {stay} and so does [[percent: A void]]." in text_of(site, "index.html")


def test_the_examples_and_the_starter_build_without_the_textbook(tmp_path):
    left_out = shutil.ignore_patterns("textbook", "lessons", "poker", "english.txt", "barred.*")
    for package in ("generator", "templates"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=left_out)
    reports = [*sorted(ROOT.glob("examples/*/report.toml")), tmp_path / "mine/report.toml"]
    commands = [
        ["new", "mine"],
        *(["build", str(r), "--trials", "500", "--out", f"out/{r.parent.name}"] for r in reports),
        ["worksheet", "mine/report.toml"],
    ]
    script = (
        "import importlib.util, generator.cli as cli\n"
        "assert not importlib.util.find_spec('generator.textbook')\n"
        f"assert not any(map(cli.main, {commands!r}))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("out/*/index.html"))) == len(reports) >= 5
    assert (tmp_path / "worksheet/key.html").exists()
