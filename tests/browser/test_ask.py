"""The asking page with the real runtime. Starting it is slow, so most tests share one tab."""

import json
import os
import re
import shlex
import shutil
import tomllib
from fractions import Fraction
from math import comb
from pathlib import Path
from urllib.parse import urlencode

import pytest

from generator.cli import main
from generator.site.ask import runtime
from tests.conftest import ROOT

PYODIDE = Path(os.environ.get("PYODIDE", ROOT / "node_modules" / "pyodide"))
PATIENCE = 240_000  # milliseconds
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
STANDARD = {"deck": "standard"}
LANDS = {"deck": "24 land, 36 other", "hand": 7}
TEST = "0.5% ill (95% positive, rest negative), rest well (1% positive, rest negative)"
SLOW = {"q": "hands(contains(straight)) >= 3", "hands": 6, "hand": 7, **STANDARD}
HOSTILE = "<img src=x onerror=alert(1)></script>{{7*7}}'); import os #$(id)`id`\\"
# Notes the words and the odds, as HTML, each time that the reply changes.
WATCH_THE_ANSWER = """() => {
  self.seen = [];
  self.watcher = new MutationObserver(() => {
    const top = all(document, "[data-reply=answer] > :is(p, dl)").map((part) => part.outerHTML);
    const hasWorking = Boolean(one(document, ".working"));
    const html = top.join("").replace(/\\n|<wbr>| class=""/g, "");
    if (html) seen.push({ top: html, hasWorking });
  });
  watcher.observe(one(document, "[data-part=reply]"), { childList: true, subtree: true });
}"""

REPORT = """format = 2
trials = 2000
[game]
deck = "deck.csv"
hand = 4
wild = "Storm"
ladder = [{ name = "Wing", when = "ranks(size >= 3) >= 1" }, { name = "Stragglers" }]
[let]
weight = "count(heavy)"
[[question]]
name = "Heavy"
ask = "weight >= 2"
[[question]]
name = "Red"
ask = "count(red) >= 2"
deck = "euchre"
hand = 6
wild = ""
ladder = []
"""


@pytest.fixture(scope="module")
def report(sites, tmp_path_factory):
    """Built as `copied`, which has its own runtime, and as `linked`, which uses the CDN."""
    if not PYODIDE.is_dir():
        pytest.skip('no Pyodide: run "npm install", or name its folder in PYODIDE')
    folder = tmp_path_factory.mktemp("asking")
    shutil.copy(ROOT / "examples/skyfleet/deck.csv", folder)
    (path := folder / "report.toml").write_text(REPORT)
    assert (
        main(["build", str(path), "--out", str(sites / "copied"), "--pyodide", str(PYODIDE)]) == 0
    )
    assert main(["build", str(path), "--out", str(sites / "linked")]) == 0
    # A second opinion would deal for most of a second. `linked` is left to do that.
    engine = sites / "copied/static/ask/engine.js"
    before, after = engine.read_text(encoding="utf-8").split("[20_000, 1_000_000]")
    engine.write_text(f"{before}[20_000, 20_000]{after}", encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def shared(browser, served, report):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    tab = context.new_page()
    tab.set_default_timeout(PATIENCE)
    tab.faults, tab.requests = [], []
    context.on("request", lambda request: tab.requests.append(request.url))
    tab.on("console", lambda message: message.type == "error" and tab.faults.append(message.text))
    tab.on("pageerror", lambda error: tab.faults.append(error))
    tab.on("dialog", lambda dialog: tab.faults.append(dialog.message))
    tab.goto(f"{served}/copied/ask.html")
    tab.at_first = list(tab.requests)
    yield tab
    context.close()


@pytest.fixture
def tab(shared):
    yield shared
    faults, shared.faults[:] = list(shared.faults), []
    assert faults == []


@pytest.fixture
def in_its_folder(deckproof, report):
    """The command line, beside the site's report and deck."""
    shutil.copytree(report.parent, ".", dirs_exist_ok=True)
    return deckproof


def settled(tab):
    tab.wait_for_selector('[data-part="reply"][aria-busy="false"]', state="attached")
    return tab


def follow(tab, **address):
    """As a link to the page does. It resolves once the page has heard of it."""
    tab.evaluate(
        """fragment => new Promise(resolve => {
          addEventListener("hashchange", resolve, {once: true});
          history.replaceState(null, "", "#Content");
          location.hash = fragment;
        }).then(() => null)""",
        urlencode(address),
    )
    return tab


def ask(tab, **address):
    return settled(follow(tab, **address))


def part(tab, name):
    return tab.text_content(f'[data-part="{name}"]')


def fraction(tab):
    return Fraction(tab.text_content(".odds dd").replace(",", ""))


def flags(settings):
    return [f"--{name}={value}" for name, value in settings.items()]


def test_nothing_loads_until_the_visitor_asks_and_then_only_from_the_site(tab, served):
    assert [url for url in tab.at_first if "pyodide" in url or "engine" in url] == []
    ask(tab, q="weight >= 1")
    assert any(url.endswith(".wasm") for url in tab.requests)
    assert [url for url in tab.requests if not url.startswith((f"{served}/copied/", "blob:"))] == []


@pytest.mark.parametrize(
    ("question", "game"),
    [
        ("full_house", STANDARD),
        ("count(aces) >= 2 given has(ace)", STANDARD),
        ("four_of_a_kind", {"jokers": 2, **STANDARD}),
        ("contains(flush)", {"hand": 7, "known": "AH KH", "dead": "2H", **STANDARD}),
        ("straight", {"deck": "short", "aces": "high"}),
        ("hands(has(ace)) == 4", {"hands": 4, "hand": 13, **STANDARD}),
        ("me+you: count(kings) >= 2", {"hands": "me=2, you=3", "known": "you: KS", **STANDARD}),
        ("until(has(ace)) < until(has(face))", STANDARD),
        ("hcp >= 12", {"hand": 13, "let": "hcp = points(A=4, K=3, Q=2, J=1)", **STANDARD}),
        ("count(land) >= 3", {"keep": "count(land) in 2..5", "tries": 2, **LANDS}),
        ("card 3: max(rank) > first 2: sum(rank)", STANDARD),
    ],
)
def test_each_kind_of_question_gets_the_command_lines_fraction(tab, deckproof, question, game):
    expected = deckproof("count --json --method derive", question, *flags(game)).json
    assert fraction(ask(tab, q=question, **game)) == Fraction(expected["probability"])
    assert part(tab, "status").endswith("Random trials agree.")
    assert tab.locator(".example .card").count() and tab.locator(".working .answer").count()
    again = deckproof(part(tab, "command").removeprefix("deckproof"), "--json", "--method=derive")
    assert again.json == expected


@pytest.mark.parametrize(
    ("question", "game", "chance"),
    [
        ("the sum is 10", {"deck": "3d6"}, "1/8"),
        ("exactly five heads", {"deck": "coin", "hand": 10}, "63/256"),
        ("ill given positive", {"deck": TEST}, "95/294"),
        ("P(A and B)", {"deck": "P(A) = 0.4, P(B | A) = 0.5"}, "1/5"),
        ("has(ace)", {"hand": 3, "replace": "true", **STANDARD}, "469/2197"),
        ("a: sum(rank) > b: sum(rank)", {"draw": "a = 2d6\nb = 1d12", **STANDARD}, "1/2"),
        ("has(faulty)", {"deck": "600 faulty, 124400 sound", "hand": 1}, "3/625"),
        ("until(has(6)) < until(has(1..2))", {"deck": "d6"}, "1/3"),
    ],
)
def test_each_kind_of_draw_gets_its_second_opinion_and_the_form_holds_it(
    tab, question, game, chance
):
    assert fraction(ask(tab, q=question, **game)) == Fraction(chance)
    assert part(tab, "status").endswith("Random trials agree.")
    assert tab.locator(".working .answer").count()
    tab.evaluate("one(document, '.odds').remove()")  # so that only a new answer has any
    tab.press("#ask-q", "Enter")
    assert fraction(settled(tab)) == Fraction(chance)


@pytest.mark.parametrize(
    ("table", "mean"), [("pay(4 if has(6), else -1)", "-0.1667"), ("until(has(6))", "6")]
)
def test_a_table_of_dice_has_its_mean_its_working_and_no_word_of_cards(tab, table, mean):
    ask(tab, q=table, deck="d6")
    assert tab.text_content(".moments dd").replace("\N{MINUS SIGN}", "-") == mean
    assert part(tab, "status").endswith("Random trials agree.")
    assert tab.locator(".working").count()
    words = tab.inner_text("main").replace(part(tab, "command"), "")
    words = words.replace(tab.inner_text("#ask-sort"), "")
    assert re.findall(r"\b(?:cards?|hands?|decks?)\b", words, re.I) == []


def test_two_readings_lead_to_an_answer_by_keyboard_on_a_narrow_phone(tab, audit):
    tab.set_viewport_size({"width": 320, "height": 640})
    follow(tab, **STANDARD).focus("#ask-q")
    tab.keyboard.type("two aces?\n")
    assert "exactly, or at least?" in settled(tab).inner_text("#ask-fault")
    assert tab.evaluate(OVERFLOW) <= 0 and audit.violations(tab) == []
    for focused in ("Ask", "exactly 2 aces", "at least 2 aces"):
        tab.keyboard.press("Tab")
        assert focused in tab.inner_text(":focus")
    tab.keyboard.press("Enter")
    assert fraction(settled(tab)) == Fraction(2257, 54_145)
    assert "As a formula: count(aces) >= 2" in tab.inner_text('[data-reply="answer"]')
    assert tab.evaluate("document.activeElement.dataset.part") == "status"
    tab.set_viewport_size({"width": 1100, "height": 740})


def test_a_chance_shows_before_its_working_and_then_stays_as_it_is(tab):
    tab.evaluate(WATCH_THE_ANSWER)
    ask(tab, q="at least two aces", **STANDARD)
    first, *_, last = tab.evaluate("watcher.disconnect() ?? seen")
    assert "2,257/54,145" in first["top"] and first["top"] == last["top"]
    assert (first["hasWorking"], last["hasWorking"]) == (False, True)


def test_a_story_is_offered_no_guess(tab):
    story = "An urn holds 5 red and 7 blue balls. Three are drawn. Tom eats one. All are red?"
    fault = ask(tab, q=story, **STANDARD).inner_text("#ask-fault")
    assert "understood as far as" in fault and not re.search("--|[0-9]", re.sub('".*"', "", fault))
    assert not tab.get_by_role("button", name="Ask with").count()


def test_a_size_and_a_doubtful_deck_are_asked_back_with_buttons(tab):
    ask(tab, q="has(red)", deck="3 red, 9 blue")
    tab.get_by_role("button", name="Ask with “1”").click()
    assert fraction(settled(tab)) == Fraction(1, 4)
    ask(tab, q="has(tea | cake)", deck="40% tea, 30% cake, 10% tea & cake, rest neither")
    tab.get_by_role("button", name="Ask with “30% tea only").click()
    assert fraction(settled(tab)) == Fraction(3, 5)


def test_the_lands_of_a_pasted_list_can_be_ticked(tab):
    ask(tab, q="at least one land", deck="4 Shock\n3 Steam Vents\n2 Mishra's Factory\n", hand=1)
    assert "under Names" in tab.inner_text("#ask-fault")
    for name in ("Steam Vents", "Mishra's Factory"):
        tab.get_by_role("checkbox", name=name).check()
    tab.get_by_role("button", name="Use the ticked cards").click()
    assert fraction(settled(tab)) == Fraction(5, 9)


@pytest.mark.parametrize(
    ("file", "question", "line_end", "chance"),
    [
        ("online.dek", "has(Spark)", "\n", "4/60"),
        ("zones.cod", 'has("Jötun\'s Ebb & Flow")', "", "2/60"),
        ("duel.ydk", 'has("10000001")', "\n", "3/40"),
    ],
)
def test_a_saved_deck_may_be_pasted(tab, file, question, line_end, chance):
    text = (ROOT / "tests/decks/lists" / file).read_text(encoding="utf-8").replace("\n", line_end)
    assert fraction(ask(tab, q=question, deck=text, hand=1)) == Fraction(chance)
    saved = tab.evaluate("deck => deckFileOf({files: {}}, {deck})", text)
    assert saved == {"name": "deck.txt", "text": text}


def test_an_answer_is_old_for_as_long_as_its_settings_differ(tab):
    assert part(ask(tab, q="has(ace)", **STANDARD), "old") == ""
    tab.fill("#ask-hand", "1")
    assert "This answer is old" in part(tab, "old")
    tab.fill("#ask-hand", "")
    assert part(tab, "old") == ""
    tab.select_option("#ask-deck", "euchre")
    tab.get_by_role("button", name="Ask again").click()
    assert fraction(settled(tab)) == 1 - Fraction(comb(20, 5), comb(24, 5))
    assert part(tab, "old") == ""


def test_the_copied_link_keeps_the_question_after_the_skip_link(tab):
    ask(tab, q="has(ace)", **STANDARD).press(".skip", "Enter")
    tab.click('[data-copy="link"]')
    tab.wait_for_selector("text=The link is copied.")
    assert tab.evaluate("navigator.clipboard.readText()").endswith("#q=has(ace)&deck=standard")


def test_a_long_count_has_a_line_to_itself_on_a_phone(tab):
    tab.set_viewport_size({"width": 320, "height": 640})
    ask(tab, q="count(hearts)", decks=4, hand=13, **STANDARD)
    count, percent = (tab.locator(".wide td").nth(place).bounding_box() for place in (0, 1))
    assert percent["y"] >= count["y"] + count["height"]
    tab.set_viewport_size({"width": 1100, "height": 740})


def test_a_quantity_gets_a_table_and_a_chart(tab):
    ask(tab, q="count(aces)", **STANDARD)
    counts = tab.locator('[data-reply="answer"] td[data-label="Derived"]').all_text_contents()
    assert counts == ["1,712,304", "778,320", "103,776", "4,512", "48"]
    heights = tab.eval_on_selector_all("svg rect", "bars => bars.map(bar => bar.getBBox().height)")
    assert heights[1] / heights[0] == pytest.approx(778_320 / 1_712_304)
    assert part(tab, "status").endswith("Random trials agree.")


def test_the_page_starts_from_the_reports_deck_ladder_and_names(tab, in_its_folder):
    question = "wing and weight >= 1"
    expected = in_its_folder("count --json --method derive --report report.toml", question).json
    assert fraction(ask(tab, q=question)) == Fraction(expected["probability"])
    command = part(tab, "command").removeprefix("deckproof")
    assert in_its_folder(command, "--json", "--method=derive").json == expected


def test_change_this_question_leads_to_the_same_answer(tab, page, served):
    for name in ("heavy", "red"):
        page.goto(f"{served}/copied/questions/{name}.html")
        address = page.get_by_role("link", name="Change this question").evaluate("a => a.href")
        follow(tab).goto(address)
        tab.wait_for_selector(".odds")
        assert fraction(settled(tab)) == fraction(page)


def test_the_keyboard_asks_and_back_returns(tab):
    follow(tab, **STANDARD).focus("#ask-q")
    tab.keyboard.type("has(ace)\n")
    assert fraction(settled(tab)) == Fraction(18_472, 54_145)
    while tab.evaluate("document.activeElement.id") != "ask-hand":
        tab.keyboard.press("Tab")
    tab.keyboard.type("1\n")
    assert fraction(settled(tab)) == Fraction(1, 13)
    assert tab.url.endswith("ask.html#q=has(ace)&deck=standard&hand=1")
    tab.go_back()
    tab.wait_for_selector("text=18,472/54,145")
    assert settled(tab).input_value("#ask-hand") == ""


def test_a_row_becomes_a_circle_by_its_control_or_by_the_address(tab):
    table = {"q": "neighbours(Ann, Bob) == 1", "deck": "Ann, Bob, Cy, Di, Ed, Flo", "hand": "all"}
    assert "2/5" in part(ask(tab, **table, circle=""), "reply")
    assert tab.input_value("#ask-circle") == "true"
    assert "1/3" in part(ask(tab, **table), "reply")
    tab.eval_on_selector('[data-part="more"]', "more => { more.open = true; }")
    tab.select_option("#ask-circle", label="A circle")
    tab.press("#ask-q", "Enter")
    assert "2/5" in part(settled(tab), "reply") and "circle" in tab.url


def test_an_example_opens_by_keyboard_and_the_focus_is_not_lost(tab):
    follow(tab).get_by_role("link", name="A named hand").focus()
    tab.keyboard.press("Enter")
    assert fraction(settled(tab)) == Fraction(6, 4165)
    assert tab.evaluate("document.activeElement.dataset.part") == "status"


def test_a_mistake_gets_a_caret_and_a_suggestion(tab):
    ask(tab, q="pair or flsh", **STANDARD)
    assert 'Did you mean "flush"?' in tab.inner_text("#ask-fault p")
    assert tab.text_content("#ask-fault pre") == "pair or flsh\n        ^"
    assert tab.locator(".odds").count() == 0


def test_a_strangers_text_stays_text(tab):
    for address in ({"q": HOSTILE}, {"q": "pair", HOSTILE: HOSTILE}, {"q": "pair", "let": HOSTILE}):
        assert "<img src" in ask(tab, **address).inner_text("#asking")
        assert tab.locator("#asking img").count() == 0
    deck, ladder = f"name,count\n{HOSTILE},5\nOther,5\n", f"{json.dumps(HOSTILE)} = names == 1"
    for question in (f'has("{HOSTILE}")', "best"):
        ask(tab, q=question, deck=deck, ladder=ladder, hand=2)
        assert HOSTILE in tab.inner_text('[data-reply="answer"]')
        assert tab.locator("#asking img").count() == 0


@pytest.mark.parametrize(
    "address",
    [
        {"q": "wing or weight >= 3", "hand": 5},
        {"q": "weight given has(Storm)", "ladder": "", "let": "weight = count(~heavy)\na b = 1"},
        {"q": "count(land) >= 3", "keep": "has(land)", "tries": 2, **LANDS},
        {"q": "has(Shock)", "deck": "4 Shock\n20 Mountain\n", "hand": 7},
        {"q": f'has("{HOSTILE}é\x7f")', "deck": f'2 "{HOSTILE}é\x7f", 9 other', "hand": 2},
    ],
)
def test_the_copied_section_means_the_same_in_the_sites_report(tab, in_its_folder, address):
    from generator.report.load import read_report
    from generator.site.markdown.prose import references_in

    ask(tab, **address).click('[data-copy="section"]')
    tab.wait_for_selector("text=The section is copied.")
    section = tab.evaluate("navigator.clipboard.readText()")
    (kind,) = tomllib.loads(section)
    for start in (REPORT, "format = 2\n"):
        Path("new.toml").write_text(start + section, encoding="utf-8")
        report = read_report(Path("new.toml"), references_in)
        asked = (report.tables if kind == "table" else report.questions)[-1].question
        shown = tab.text_content('[data-reply="answer"] .lead')
        assert asked.text == address["q"]
        assert asked.words.partition(" cards)")[2] == shown.partition(" cards)")[2] != ""


def test_an_answer_is_accessible_and_fits_a_narrow_phone(tab, audit):
    addresses = [{"q": "wing"}, {"q": "best"}, {"q": "suits", **STANDARD}, {"q": "x" * 70 + "("}]
    for number, address in enumerate(addresses):
        ask(tab, **address).evaluate(
            "document.querySelectorAll('details').forEach(d => d.open = 1)"
        )
        tab.emulate_media(color_scheme="dark" if number % 2 else "light")
        tab.set_viewport_size({"width": 320, "height": 640})
        assert tab.evaluate(OVERFLOW) <= 0
        assert audit.violations(tab) == []
    tab.set_viewport_size({"width": 1100, "height": 740})


def test_a_disagreement_is_said_loudly_and_stop_starts_afresh(tab):
    ask(tab, q="has(ace)", **STANDARD)
    tab.workers[-1].evaluate("() => { const fair = Math.random; Math.random = () => fair() / 2; }")
    assert "Do not trust this answer." in part(ask(tab, q="has(spades)", **STANDARD), "alarm")
    assert "agree with" not in tab.inner_text('[data-reply="check"]')

    follow(tab, **SLOW).wait_for_selector("text=Counting…")
    with tab.workers[-1].expect_event("close"):
        tab.click('[data-action="stop"]')
    assert part(tab, "status") == "Stopped." and tab.locator(".odds").count() == 0
    loaded = [url for url in tab.requests if "pyodide" in url]
    assert fraction(ask(tab, q="pair", **STANDARD)) == Fraction(352, 833)
    assert part(tab, "status").endswith("Random trials agree.")
    assert [url for url in tab.requests if "pyodide" in url] == loaded


def test_a_shared_address_works_from_disk_with_the_cdn(tab, browser, sites):
    """The npm package is served in the CDN's place."""
    follow(tab).fill("#ask-q", "wing given weight >= 1")
    tab.fill("#ask-hand", "5")
    tab.click("form button >> nth=0")
    expected, asked_for = fraction(settled(tab)), []

    def serve(route):
        asked_for.append(url := route.request.url)
        cors = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(path=PYODIDE / url.rpartition("/")[2], headers=cors)

    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.route(lambda url: url.startswith("http"), serve)
        page, errors = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("requestfailed", lambda sent: "ABORTED" in sent.failure or errors.append(sent))
        page.goto(f"{(sites / 'linked/ask.html').as_uri()}#{tab.url.partition('#')[2]}")
        assert fraction(settled(page)) == expected
        assert part(page, "status").endswith("Random trials agree.")
        assert sorted(asked_for) == sorted(runtime.CDN + name for name in runtime.FILES)
        assert "cdn.jsdelivr.net" in page.inner_text("#runtime") and errors == []


@pytest.mark.parametrize(
    ("site", "lost", "how", "cause"),
    [
        ("linked", "https://**", {}, "this network may block cdn.jsdelivr.net"),
        ("copied", "**/*.wasm", {"status": 404}, "pyodide.asm.wasm is missing"),
        ("copied", "**/*.wasm", {"body": "<p>Sign in"}, "Pyodide would not start"),
        ("copied", "**/pyodide.js", {"body": "<p>Sign in"}, "Pyodide would not run"),
        ("copied", "**/engine.js", {"status": 404}, "could not get"),
    ],
)
def test_a_missing_runtime_says_why_and_what_to_run(
    browser, served, report, site, lost, how, cause
):
    with browser.new_context() as context:
        context.route(lost, lambda route: route.fulfill(**how) if how else route.abort())
        page, question = context.new_page(), '-count("it\'s $5") given has(a)'
        page.goto(f"{served}/{site}/ask.html#{urlencode({'q': question, **LANDS})}")
        page.wait_for_selector(".trouble", timeout=PATIENCE)
        assert cause in part(page, "alarm")
        words = ["table", "--deck", LANDS["deck"], "--hand", "7", "--", question]
        assert shlex.split(page.inner_text(".trouble code")) == ["deckproof", *words]


def test_pyodide_can_tell_an_ipad_as_it_loads(browser, served, report):
    """An iPad calls itself a Mac, and only its touch points give it away."""
    first = """Object.defineProperty(navigator, "platform", {value: "MacIntel"});
        self.touchPointsAtFirst = navigator.maxTouchPoints;"""
    script = first + (PYODIDE / "pyodide.js").read_text(encoding="utf-8")
    with browser.new_context() as context:
        context.add_init_script('Object.defineProperty(navigator, "maxTouchPoints", {value: 5})')
        context.route("**/pyodide.js", lambda route: route.fulfill(body=script))
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(f"{served}/copied/ask.html#{urlencode({'q': 'pair', **STANDARD})}")
        assert fraction(settled(page)) == Fraction(352, 833)
        assert page.workers[-1].evaluate("self.touchPointsAtFirst") == 5


def test_a_copied_runtime_opened_from_disk_says_how_to_serve_it(visit, report):
    page = visit("copied/ask.html")
    page.fill("#ask-q", "weight")
    page.press("#ask-q", "Enter")
    assert "python -m http.server" in page.inner_text(".trouble")
    assert page.inner_text(".trouble code") == "deckproof table weight --report report.toml"


def test_without_scripts_the_page_says_what_to_run(browser, sites, report):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((sites / "linked/ask.html").as_uri())
        assert "deckproof count" in page.inner_text("main")
        assert page.locator("button:visible, input:visible").count() == 0


def test_a_pay_table_gets_its_lines_its_working_and_a_second_opinion(tab):
    pays = "pay(1.5 if pair, 1.5 if two_pair, count(A) if has(A), else -1)"
    ask(tab, q=pays, **STANDARD)
    rows = tab.locator('[data-reply="answer"] table').first.locator("tbody th")
    assert rows.all_text_contents() == ["One pair", "Two pair", "An ace", "Anything else"]
    assert "On average you win" in tab.text_content('[data-reply="answer"]')
    assert "Multiply each value by its chance" in tab.text_content('[data-reply="working"]')
    assert part(tab, "status").endswith("agree.")


def test_the_ways_need_no_question_and_give_their_command(tab, deckproof):
    ask(tab, deck="letters of BANANA", hand=3, answer="ways")
    assert re.search(
        r"arrangements\s*matters\s*alike\s*19", tab.text_content("[data-reply=answer]")
    )
    assert "stars" in tab.text_content("[data-reply=working]")
    assert deckproof(part(tab, "command").removeprefix("deckproof"), "--json").json["orders"] == 120


def test_rolls_side_by_side_fit_a_phone_and_are_checked(tab):
    size = tab.viewport_size
    tab.set_viewport_size({"width": 320, "height": 600})
    ask(tab, q="2d6 vs 1d12 vs 3d4 vs 2d8 vs d6! vs d20", **STANDARD)
    overflow = tab.evaluate(OVERFLOW)
    tab.set_viewport_size(size)
    assert overflow <= 0 and tab.locator(".legend.lines li").count() == 12
    assert "The results agree" in tab.text_content('[data-reply="check"]')


MARBLES = """A bag contains 4 red and 6 blue marbles.
Two are drawn at random.
Find the probability that
(a) both are red,
(b) at least one is blue."""


def held(tab, *names):
    return [tab.input_value(f"#ask-{name}") for name in names]


def test_a_story_pasted_on_the_front_page_reaches_its_working_on_a_phone(
    page, served, report, audit
):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{served}/copied/index.html")
    page.focus("#question")
    page.keyboard.insert_text(MARBLES)
    assert page.evaluate(OVERFLOW) <= 0
    page.click(".question-box button")
    page.wait_for_selector(".working", timeout=PATIENCE)
    assert fraction(settled(page)) == Fraction(comb(4, 2), comb(10, 2))
    answer = page.inner_text('[data-reply="answer"]')
    assert "count(red) == size" in answer and "not to be put back" in answer
    assert page.evaluate(OVERFLOW) <= 0 and audit.violations(page) == []


def test_a_story_replaces_whatever_the_controls_held_and_can_be_varied(tab):
    ask(tab, q=MARBLES, deck="d8", hand="many", replace="true", answer="ways", keep="no ones")
    controls = held(tab, "sort", "urn", "hand", "noun", "replace", "answer", "keep")
    assert controls == ["urn", "4 red, 6 blue", "2", "marble", "", "", ""]
    assert (fraction(tab), part(tab, "old")) == (Fraction(2, 15), "")
    tab.click("text=put its formula in the box")
    tab.select_option("#ask-replace", "true")
    tab.press("#ask-q", "Enter")
    assert fraction(settled(tab)) == Fraction(4, 10) ** 2


def test_a_story_is_not_read_of_the_die_that_the_controls_held(tab):
    ask(tab, q="A die is rolled twice. What is the chance that the sum is 7?", deck="d8", hand=2)
    assert (fraction(tab), held(tab, "sides")) == (Fraction(1, 6), ["6"])


def test_a_story_of_two_bags_fills_in_their_draws_and_can_be_varied(tab):
    story = (
        "Bag A has 3 red and 2 blue balls. Bag B has 4 red and 5 blue balls. One ball is drawn "
        "from each bag. What is the chance that both are red?"
    )
    ask(tab, q=story, deck="d8", hand=2)
    assert fraction(tab) == Fraction(3, 5) * Fraction(4, 9)
    tab.click("text=put its formula in the box")
    tab.fill("#ask-draw", tab.input_value("#ask-draw").replace("3 red", "8 red"))
    tab.press("#ask-q", "Enter")
    assert fraction(settled(tab)) == Fraction(8, 10) * Fraction(4, 9)


def test_each_part_of_a_story_has_its_answer_and_its_address(tab):
    ask(tab, q=MARBLES).click('[data-reply="story"] button:has-text("(b)")')
    assert fraction(settled(tab)) == Fraction(13, 15) and "part=b" in tab.url
    assert tab.text_content('[data-reply="story"] [aria-pressed="true"]').startswith("(b)")
    assert part(tab, "command").startswith('deckproof count "has(blue)" --deck "4 red, 6 blue"')
    tab.go_back()
    tab.wait_for_selector('[aria-pressed="true"]:has-text("(a)")')
    assert fraction(settled(tab)) == Fraction(2, 15)


def test_the_controls_lend_a_story_their_deck_but_never_their_hand_size(tab):
    ask(tab, q="Three cards are drawn. What is the chance that all are lands?", **LANDS)
    assert fraction(tab) == Fraction(comb(24, 3), comb(60, 3))
    assert held(tab, "list", "hand") == [LANDS["deck"], "3"]
    ask(tab, q="What is the chance of at least three lands by turn three?", **LANDS)
    assert "Add a sentence that says how many" in tab.text_content("#ask-fault")
    ask(tab, q="What is the chance of no lands by turn three? Nine are drawn.", **LANDS)
    assert fraction(tab) == Fraction(comb(36, 9), comb(60, 9))


def test_a_reading_of_a_doubtful_story_is_asked_of_the_storys_game(tab):
    ask(tab, q="What is the probability of 3 heads in 5 coin flips?", deck="coin", hand=3)
    tab.click('#ask-fault .reading:has-text("== 3")')
    assert fraction(settled(tab)) == Fraction(comb(5, 3), 2**5)


def test_a_refused_story_opens_the_form_that_fits_with_no_numbers_in_it(tab):
    ask(tab, q=MARBLES.replace("Two are", "Tom eats one, and two are"), deck="d6", hand=2)
    assert "understood as far as" in tab.text_content("#ask-fault")
    assert held(tab, "sort", "urn", "hand") == ["urn", "", ""]
    assert tab.text_content('[data-part="reply"]').strip() == ""


def test_a_story_of_percentages_opens_a_tree_of_boxes_that_answers_it(tab):
    story = "In a town, 2% are ill. A test finds 90% of them. What is the chance of being ill?"
    ask(tab, q=story, **STANDARD)
    boxes = tab.locator("#ask-tree input:visible").all()
    typed = ["ill", "2%", "well", "", "positive", "negative", "90%", "", "5%", ""]
    for box, text in zip(boxes, typed, strict=True):
        box.fill(text)
    tab.fill("#ask-q", "ill given positive")
    tab.press("#ask-q", "Enter")
    assert fraction(settled(tab)) == Fraction(2 * 90, 2 * 90 + 98 * 5)
