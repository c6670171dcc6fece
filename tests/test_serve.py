import json
import re
import signal
import socket
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest

from generator.frontends.serving.preview import Preview
from generator.report import run
from generator.report.load import read_report
from generator.site.files import site_of
from generator.site.markdown.prose import references_in
from tests.conftest import contents
from tests.serving import NOTES, REPORT, serving


def fetch(address, path, body=None, **headers):
    connection = HTTPConnection(address.removeprefix("http://"), timeout=60)
    connection.request("POST" if body else "GET", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def state_when(address, wanted):
    """Asks for each new state in turn, as a page does."""
    state = {"build": "", "mistake": "none yet"}
    for _ in range(6):
        if wanted(state := json.loads(fetch(address, "/.deckproof/changes", json.dumps(state))[1])):
            return state
    raise AssertionError(state)


def test_it_serves_what_build_writes_and_nothing_else(deckproof, tmp_path):
    with serving(tmp_path) as (address, process):
        assert set(contents(tmp_path)) == {"report.toml", "notes.md"}
        assert deckproof("build report.toml").code == 0
        for name, built in contents("site").items():
            status, served = fetch(address, f"/{name}")
            if name.startswith("."):
                assert status == 404
            else:
                assert re.sub(rb"(?s)<script data-state.*", b"", served) == built, name
        for path in ("/report.toml", "/../report.toml", "/static/%2e%2e/notes.md", "/static/"):
            assert fetch(address, path)[0] == 404
        assert fetch(address, "/", Host="deckproof.example")[0] == 403
        assert psutil.Process(process.pid).children() == []


def test_a_deleted_report_and_a_save_by_renaming_are_followed(tmp_path):
    with serving(tmp_path) as (address, _):
        first = state_when(address, lambda state: state["build"])
        (tmp_path / "report.toml").unlink()
        state_when(address, lambda state: "cannot read" in state["mistake"])
        assert b"34.12%" in fetch(address, "/notes.html")[1]
        (tmp_path / "saving").write_text(REPORT.replace(">= 1", ">= 2"))
        (tmp_path / "saving").replace(tmp_path / "report.toml")
        assert state_when(address, lambda state: state["build"] != first["build"])["mistake"] == ""
        assert b"4.168%" in fetch(address, "/notes.html")[1]


def test_a_first_mistake_is_shown_until_a_missing_deck_is_saved(tmp_path):
    report = REPORT.replace("count(A)", "count(a)") + '[game]\ndeck = "new/deck.txt"\nhand = 1\n'
    with serving(tmp_path, report) as (address, process):
        assert b"deck.txt: cannot read" in fetch(address, "/")[1]
        (tmp_path / "new").mkdir()
        (tmp_path / "new/deck.txt").write_text("1 a\n3 b")
        state_when(address, lambda state: state["build"])
        assert b"25%" in fetch(address, "/notes.html")[1]
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=60)[1]
        assert "deck.txt: cannot read" in said and said.endswith("Stopped.\n")
        assert process.returncode == 130


def test_it_names_the_dead_links_that_build_names(deckproof, tmp_path):
    with serving(tmp_path) as (address, process):
        first = state_when(address, lambda state: state["build"])
        Path("saving").write_text("[a](gone.md) [b](questions/aces.html) [c](data/results.csv)")
        Path("saving").replace("notes.md")
        state_when(address, lambda state: state["build"] != first["build"])
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=60)[1]
    assert re.findall('links to "(.*?)"', said) == ["gone.md"]
    assert deckproof("build report.toml").err in said


@pytest.mark.quick
def test_only_what_changed_is_counted_again(tmp_path, monkeypatch):
    path, memory, counted, solve = tmp_path / "report.toml", {}, [], run.solve
    monkeypatch.setattr(
        run, "solve", lambda asked, *a: counted.append(asked.text) or solve(asked, *a)
    )
    preview = Preview(lambda: site_of(run.run_report(read_report(path, references_in), {}, memory)))
    (tmp_path / "notes.md").write_text(NOTES)

    def recounted(report):
        counted.clear()
        path.write_text(report)
        assert preview.rebuild()
        return counted

    kings = '[[question]]\nname = "Kings"\nask = "has(K)"\n'
    assert recounted(REPORT + kings) == ["count(A) >= 1", "has(K)"]
    assert recounted(REPORT + kings + 'note = "Royal."\n') == []
    assert b"Royal." in preview.file("questions/kings.html")[0]
    assert recounted(REPORT + kings + "hand = 2\n") == ["has(K)"]
    assert len(recounted(f"seed = 1\n{REPORT}{kings}hand = 2\n")) == 2


def test_a_port_in_use_and_a_wrong_path_are_refused(deckproof):
    assert deckproof("serve r.toml").refused("r.toml: cannot read")
    Path("r.toml").write_text(REPORT)
    assert deckproof("serve r.toml --port 70000").refused("--port")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert deckproof("serve r.toml --port", taken.getsockname()[1]).refused(
            "another with --port"
        )
