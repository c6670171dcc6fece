"""The asking page's Python, run natively. tests/browser/test_ask.py has it under Pyodide."""

import ast
import gzip
import json
import re
import subprocess
import sys
from collections import Counter
from html import unescape
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from generator.document.showdown.showdowns import setting
from generator.errors import OutOfReach
from generator.frontends.browser.form import read_either, settings_from
from generator.frontends.browser.reply import reply
from generator.frontends.browser.showdowns import read_asked
from generator.report.load import read_report
from generator.showdown.players.sentence import is_sentence
from generator.site.ask import bundle, runtime
from generator.site.ask.examples import LANDS, own_samples, samples_of_each_kind
from generator.site.ask.fields import PLAIN
from generator.site.ask.links import fields_in, site_fields
from generator.site.ask.page import ask_files
from generator.site.markdown.prose import references_in
from generator.textbook.commands import POKER_REPORT
from tests.conftest import EXAMPLES, ROOT, contents

REPORTS = [POKER_REPORT, *(ROOT / "examples" / name / "report.toml" for name in EXAMPLES)]
PAIR = '[[question]]\nname = "A pair"\nask = "pair"\n'

# Answers each request with nothing to import but the bundle and the standard library.
ALONE = """
import json, sys
engine = json.loads(sys.stdin.readline())
exec(engine["unpack"])
Pack(engine["files"], sys.argv[1]).install()
from generator.frontends.browser.reply import rehearse, reply
assert not any("fault" in message for message in rehearse(None))
no_trials = lambda *_: json.dumps({"trials": 0, "keptAt": [], "outcomes": []})
print(json.dumps([list(map(json.loads, reply(request, no_trials))) for request in sys.stdin]))
"""


def request(question, **fields):
    return json.dumps({"question": question, "fields": PLAIN | fields, "files": {}})


def replied(question, outcomes=(), kept_at=None, **fields):
    """All that the page is told, when its deals come out like this."""
    trials = sum(kept_at or dict(outcomes).values())
    played = {
        "trials": trials,
        "keptAt": kept_at or [trials],
        "outcomes": [*dict(outcomes).items()],
    }
    told = {}
    for message in map(
        json.loads, reply(request(question, **fields), lambda *_: json.dumps(played))
    ):
        told |= message | message.get("parts", {})
    return told


def agrees(told):
    return told["verdict"] == "Random trials agree."


def deck_files(report):
    folder = Path(report.source).parent
    return {path.name: path.read_text("utf-8") for path in folder.glob("deck.*")}


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.parent.name)
def test_the_form_holds_each_published_question_whole(path):
    report = read_report(path, references_in)
    sections = [(asked.question, asked) for asked in report.questions]
    for published, section in [*sections, *((t.question, t) for t in report.tables)]:
        settings = settings_from(fields_in(report, section.settings), deck_files(report))
        asked = read_either(published.text, settings)
        if hasattr(asked, "points"):
            assert asked.words == section.sweep.words
        else:
            assert (asked.words, asked.key) == (published.words, published.key)


def test_an_example_sets_its_whole_game_on_any_site():
    readings = Counter()
    for report in (read_report(path, references_in) for path in REPORTS):
        site, kinds = site_fields(report), samples_of_each_kind(report)
        for sample in own_samples(report) + kinds:
            given = dict(parse_qsl(sample.address[1:], keep_blank_values=True))
            usual = site if given.get("deck", site["deck"]) == site["deck"] else PLAIN
            if is_sentence(question := given.pop("q")):
                words = setting(read_asked(question, usual | given))
            else:
                words = read_either(
                    question, settings_from(usual | given, deck_files(report))
                ).words
            readings[words] += sample in kinds
    assert sorted((+readings).values()) == [len(REPORTS)] * len(kinds)


def test_the_bundle_alone_answers_every_example_and_the_reference(tmp_path):
    engine = bundle.engine_script().decode().partition(" = ")[2].removesuffix(";\n")
    samples = samples_of_each_kind(read_report(POKER_REPORT, references_in))
    addresses = [dict(parse_qsl(sample.address[1:])) for sample in samples]
    reference = (ROOT / "templates/deckproof/ask/reference.html").read_text("utf-8")
    decks = {"cards": "standard", "dice": "d6", "coins": "coin", "urn": "3 red, 3 blue"}
    decks["facts"] = "P(A) = 0.4, P(B) = 0.3, P(A and B) = 0.1"
    for sort, entries in re.findall(r'^  \(".+?", "(\w+).*?\[$(.+?)^  \]', reference, re.M | re.S):
        for example in re.findall(r'^    \("(.+?)", ', entries, re.MULTILINE):
            hands = "north, south" if "north" in example else ""
            game = {
                "deck": decks[sort],
                "hands": hands,
                "hand": {"dice": "2", "urn": "2", "facts": "1"}.get(sort, "5"),
            }
            addresses.append({"q": example.replace("X", "6"), **game})
    addresses.append(
        {"q": "has(land)", "deck": "name,count,tags\nForest,9,land\nShock,4,\n", "hand": "5"}
    )
    addresses.append(
        {"q": "has(lands)", "deck": "Lands (9)\n9 Forest\n\nSideboard\n1 Opt\n", "hand": "5"}
    )
    requests = "\n".join(request(fields.pop("q"), **fields) for fields in addresses)
    command = [sys.executable, "-I", "-S", "-c", ALONE, tmp_path]
    replies = json.loads(subprocess.check_output(command, input=f"{engine}\n{requests}".encode()))
    assert [messages[-1] for messages in replies if "verdict" not in messages[-1]] == []
    assert len(replies) > 60


def test_a_chance_is_sent_before_the_templates_and_the_working_are_imported():
    script = (
        "import sys; from generator.frontends.browser.reply import reply\n"
        "next(message for message in reply(sys.argv[1], None) if 'headline' in message)\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, request("at least two aces")]
    imported = set(subprocess.check_output(command, cwd=ROOT, text=True).split())
    assert "generator.solve" in imported
    stories = "generator.language.stories.reading"
    for module in ("jinja2", "generator.working.recipe", "generator.document.blocks", stories):
        assert find_spec(module) and module not in imported


def test_our_engine_imports_no_module_that_the_page_has_only_a_stand_in_for():
    worker = (ROOT / "templates/deckproof/ask/worker.js").read_text("utf-8")
    unused = json.loads(re.search(r"const UNUSED = (.*);", worker)[1])
    imports = re.compile(rf"^ *(?:import|from) ({'|'.join(unused)})\b", re.M)
    importers = {name for name, text in bundle.python_files().items() if imports.search(text)}
    assert {name.partition("/")[0] for name in importers} == {"jinja2"}


def test_packing_leaves_out_only_comments_and_docstrings():
    def code(source):
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value = ast.Constant("")
        return ast.dump(tree)

    files = bundle.python_files()
    packed = {name: bundle.without_prose(text) for name, text in files.items()}
    assert [name for name in files if code(packed[name]) != code(files[name])] == []
    assert sum(map(len, packed.values())) < 0.9 * sum(map(len, files.values()))


def test_our_download_is_small_licensed_and_the_same_each_time():
    files = ask_files(read_report(POKER_REPORT, references_in))
    assert sum(len(gzip.compress(content)) for content in files.values()) < 500_000  # and the page
    assert files["static/ask/LICENSES.txt"].count(b"Redistribution and use") == 2
    script = "from generator.site.ask.bundle import *; print(engine_script().decode(), end='')"
    again = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)
    assert again.split() == files["static/ask/engine.js"].split()


@pytest.mark.parametrize(
    ("question", "outcomes", "fields", "is_fair"),
    [
        ("has(ace)", {"1": 34_100, "0": 65_900}, {}, True),
        ("has(ace)", {"1": 35_100, "0": 64_900}, {}, False),
        ("count(aces) >= 5", {"1": 1, "0": 99_999}, {}, False),
        ("count(aces)", {"0": 1200, "1": 100}, {"hand": "1"}, True),
        ("count(aces)", {"0": 1200, "1": 100, "2": 1}, {"hand": "1"}, False),
        ("has(ace)", {"1": 100, "0": 1200}, {"hand": "1..2"}, False),
    ],
)
def test_deals_that_chance_cannot_explain_are_a_disagreement(question, outcomes, fields, is_fair):
    told = replied(question, outcomes, **fields)
    assert ("disagreement" not in told) == ("agree with" in told["check"]) == is_fair


def test_each_line_of_a_pay_table_is_checked_even_where_two_pay_the_same():
    table = "pay(1 if has(1), 1 if has(2..3), else 0)"
    assert agrees(replied(table, {"0": 1000, "1": 2000, "2": 3000}, deck="d6"))
    assert "disagreement" in replied(table, {"0": 2000, "1": 1000, "2": 3000}, deck="d6")


def test_the_long_waits_of_an_endless_table_share_a_row_and_bear_out_its_mean():
    waits = {str(tosses): 2 ** (16 - tosses) for tosses in range(1, 17)}
    assert "agree with" in replied("until(has(heads))", waits, deck="coin")["check"]
    told = replied("until(has(heads))", waits | {"100000": 1}, deck="coin")
    assert "simulated mean" in told["disagreement"]


def test_a_wait_that_the_browser_gives_up_is_not_called_agreement():
    asked = request("until(count(heads) == 0)", deck="coin")
    last = json.loads(list(reply(asked, lambda *_: '{"why": "it never ended"}'))[-1])
    assert "nothing here checks it" in last["verdict"] and "never ended" in last["parts"]["check"]


def test_no_example_about_other_things_speaks_of_cards():
    for sample in samples_of_each_kind(read_report(POKER_REPORT, references_in)):
        fields = dict(parse_qsl(sample.address[1:]))
        if "draw" in fields or fields.get("deck", LANDS) != LANDS:
            told = replied(fields.pop("q"), **fields)
            shown = " ".join(
                told.get(part, "") for part in ("answer", "working", "examples", "check")
            )
            words = re.sub("<[^>]*>", " ", shown)
            assert "%" in words, sample.title
            assert re.findall(r"\b(?:cards?|hands?|decks?)\b", words, re.I) == [], sample.title


@pytest.mark.quick
def test_a_condition_and_each_try_are_checked_too():
    met = {"1": 500, "0": 500}
    assert agrees(replied("has(hearts) given has(red)", met, [2000], hand="1"))
    assert "disagreement" in replied("has(hearts) given has(red)", met, [3000], hand="1")
    game, ends = {"hand": "1", "keep": "has(red)", "tries": "2"}, {"1": 3000, "0": 1000}
    assert agrees(replied("has(red)", ends, [2000, 2000], **game))
    assert "disagreement" in replied("has(red)", ends, [3000, 1000], **game)


def test_too_few_deals_are_not_called_agreement():
    told = replied("royal_flush", {"0": 100_000})
    assert "too few" in told["check"] and "agree" not in told["check"] + told["verdict"]


def test_past_the_counters_limit_there_is_only_an_estimate(monkeypatch):
    def too_large(*_):
        raise OutOfReach("it is too large")
        yield

    monkeypatch.setattr("generator.counting.sample_space.derivations", too_large)
    told = replied("has(ace)", {"1": 250, "0": 750})
    assert told["said"] == "The chance is about 25%."
    assert "too large" in told["answer"] and "no second opinion" in told["check"]
    assert "75%" in replied("best", {"7": 250, "8": 750})["answer"]


@pytest.mark.parametrize(
    ("question", "fields", "words"),
    [
        ("count(acse)", {}, 'Did you mean "ace"'),
        ("aces", {}, 'Did you mean "has(aces)"'),
        ("has(ace) or " * 200 + "pair", {}, "The limit is 2,000"),
        ("(" * 30 + "pair" + ")" * 30, {}, "nested too deeply"),
        ("pair", {"decks": "20"}, "The limit is 1,000"),
        ("pair", {"decks": "two"}, "whole number"),
        ("pair", {"hand": "9" * 5000}, "whole number"),
        ("pair", {"deck": "1 Shock\n" * 130_000}, "limit of 1 MB"),
        ("pair", {"deck": str(ROOT / "examples/skyfleet/deck.csv")}, "cannot open"),
        ("pair", {"deck": ""}, "Nothing is listed"),
        ("pair", {"ladder": "a = pair\n" * 41}, "The limit is 40"),
        ("pair", {"ladder": '"\\x" = pair'}, "ladder: write"),
        ("pair", {"let": "a = pair\na = flush"}, "twice"),
        ("count(aces)", {"hand": "5..7"}, "one size only"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_sentence(question, fields, words):
    assert words in replied(question, **fields)["fault"]


def test_a_report_can_leave_the_page_out(build_report):
    assert build_report(f"ask = false\n{PAIR}").code == 0
    site = contents("site")
    assert [name for name, text in site.items() if "ask" in name or b"ask.html" in text] == []


def test_a_reports_own_page_keeps_its_address_and_no_other_page_loads_ours(build_report):
    Path("ask.md").write_text("# Ask me\n")
    assert build_report(f'{PAIR}[[page]]\nfile = "ask.md"').code == 0
    site = contents("site")
    assert b"Ask me</h1>" in site["ask.html"]
    assert "../ask-2.html#q=pair" in unescape(site["questions/a-pair.html"].decode())
    pages = [name for name in site if name.endswith(".html")]
    assert [name for name in pages if b"static/ask/" in site[name]] == ["ask-2.html"]


def test_a_folder_that_is_not_the_runtime_is_refused_with_the_cause(build_report):
    def refused(cause):
        return build_report(PAIR, "--pyodide", "p").refused(cause, "npm install pyodide@")

    assert refused("there is no p")
    Path("p").mkdir()
    assert refused("p has no pyodide.js")
    Path("p/pyodide.js").write_text('var version = "0.1.0";')
    assert refused("another version")
    Path("p/pyodide.js").write_text(f'var version = "{runtime.VERSION}";')
    assert refused("p has no pyodide.asm.js")
    for name in list(runtime.FILES)[1:]:
        Path("p", name).touch()
    assert refused("cut short")
    assert not Path("site").exists()


@pytest.mark.parametrize(
    "name", ["package.json", "templates/deckproof/starter/pages.yml", "docs/asking.md"]
)
def test_one_version_of_the_runtime_is_pinned_everywhere(name):
    pins = re.findall(r'pyodide(?:@|": "| )(\d[\d.]*\d)', (ROOT / name).read_text("utf-8"), re.I)
    assert set(pins) == {runtime.VERSION}
