"""Every example in the README and the manual is run."""

import doctest
import re
from pathlib import Path

import pytest

import generator
from tests.conftest import ROOT

DOCS = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in DOCS.items()}
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.M | re.S)
COUNTED = re.findall(r"^\| `(.+?)` \| ([\d,]+) \|", TEXTS["language.md"], re.M)


@pytest.mark.parametrize("name", [name for name, text in TEXTS.items() if "```console" in text])
def test_each_block_does_what_it_shows(deckproof, name):
    for kind, file, body in BLOCK.findall(TEXTS[name]):
        if file:
            Path(file).write_text(body, encoding="utf-8")
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(body, {}, name, name, 0)
            assert doctest.DocTestRunner().run(session).failed == 0
        elif kind == "console":
            for command, shown in re.findall(r"^\$ deckproof (.*)\n((?:[^$].*\n)*)", body, re.M):
                ran = deckproof(command)
                assert ran.code == 0, ran.err
                pattern = ".*".join(map(re.escape, shown.rstrip("\n").split("...")))
                assert re.search(pattern, ran.out, re.S), ran.out
        else:
            assert kind == "sh"  # setting up, which .ci/run does


@pytest.mark.parametrize(("question", "hands"), COUNTED)
def test_each_example_of_the_language_has_its_count(question, hands):
    odds = generator.count(question.replace("\\|", "|"), trials=1000)
    assert f"{odds.favourable:,}" == hands


@pytest.mark.parametrize("name", DOCS)
def test_each_link_leads_somewhere(name):
    links = re.findall(r"\]\((?!https:)([^)#]+)", TEXTS[name])
    assert [link for link in links if not (DOCS[name].parent / link).exists()] == []
