"""What the asking page does before Python has loaded."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest

from generator.cli import main

REPORT = """format = 2
trials = 2000
[game]
deck = "deck.txt"
hand = 2
[let]
burn = "Shock"
[[question]]
name = "Burn"
ask = "has(burn)"
"""
CONTROLS = "form :is(input, select, textarea):visible"


@pytest.fixture(scope="module")
def site(tmp_path_factory, sites, served):
    folder = tmp_path_factory.mktemp("form")
    (folder / "deck.txt").write_text("4 Shock\n4 Steam Vents\n")
    (folder / "report.toml").write_text(REPORT)
    assert main(["build", str(folder / "report.toml"), "--out", str(sites / "form")]) == 0
    return f"{served}/form/ask.html"


@pytest.fixture
def tab(page, site):
    page.goto(site)
    page.evaluate("() => { fetch = () => new Promise(() => {}); }")  # so the runtime never comes
    return page


def offered(tab, typed):
    tab.fill("#ask-q", typed)
    return tab.locator(".suggested button").all_text_contents()


def asked(tab):
    tab.press("#ask-q", "Enter")
    return dict(parse_qsl(tab.url.partition("#")[2]))


def test_given_chances_are_a_sort_of_their_own(tab, site):
    tab.select_option("#ask-sort", "facts")
    tab.fill("#ask-facts", "P(A) = 0.4\nP(B | A) = 0.5")
    tab.fill("#ask-q", "P(A and B)")
    assert asked(tab)["deck"] == "P(A) = 0.4, P(B | A) = 0.5"
    tab.select_option("#ask-sort", "dice")
    tab.goto(f"{site}#{urlencode({'q': 'A', 'deck': 'P(A) = 0.1, P(B) = 0.2'})}")
    tab.wait_for_function("document.querySelector('#ask-q').value == 'A'")
    assert tab.input_value("#ask-sort") == "facts"


def test_the_box_suggests_the_words_of_the_deck_in_use(tab):
    assert offered(tab, "at l")[0] == "at least"
    assert offered(tab, "no bu") == ["burn"]
    assert [word.strip('"') for word in offered(tab, "no ste")] == ["Steam Vents"]
    tab.select_option("#ask-deck", "standard")
    assert offered(tab, "no ki") == ["kings"]
    tab.select_option("#ask-sort", "dice")
    assert offered(tab, "no ki") == [] and offered(tab, "no si") == ["sixes"]
    tab.select_option("#ask-sort", "chances")
    tab.fill("#ask-chances", "1% ill (95% positive, rest negative), rest well")
    assert offered(tab, "ill given po") == ["positive"]
    tab.select_option("#ask-sort", "list")
    tab.fill("#ask-list", "Deck\n4 Opt (XLN) 65\n2x Jace, the Mind Sculptor\n")
    assert offered(tab, "no op") == ["Opt"]
    offered(tab, "at least one jac")
    tab.keyboard.press("ArrowDown")
    tab.keyboard.press("Enter")
    tab.keyboard.type("and")
    assert tab.input_value("#ask-q") == 'at least one "Jace, the Mind Sculptor" and'


def test_the_box_grows_to_show_a_long_question_and_stays_accessible(tab, audit):
    tab.set_viewport_size({"width": 320, "height": 640})
    tab.fill("#ask-q", "the first card is a spade and the second is an ace, " * 3)
    fits = "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
    assert tab.eval_on_selector("#ask-q", fits)
    assert tab.locator(".suggested button").count() and audit.violations(tab) == []


@pytest.mark.parametrize(
    ("sort", "controls", "game"),
    [
        ("dice", "sides hand answer noun", {"deck": "d6", "hand": "2"}),
        ("coins", "hand answer", {"deck": "coin", "hand": "3"}),
        ("urn", "urn hand replace answer noun", {"deck": "5 red balls, 6 blue balls", "hand": "2"}),
        ("chances", "chances hand noun", {"deck": "30% hit, rest miss"}),
    ],
)
def test_only_the_controls_that_apply_are_shown(tab, sort, controls, game):
    tab.fill("#ask-known", "Shock")
    tab.focus("#ask-sort")
    tab.select_option("#ask-sort", sort)
    shown = [control.get_attribute("id")[4:] for control in tab.locator(CONTROLS).all()]
    assert shown == ["q", "sort", *controls.split()]
    tab.click('[data-part="more"] summary')
    assert re.findall(r"\b(?:cards?|hands?|decks?)\b", tab.inner_text(".reference"), re.I) == []
    tab.fill("#ask-q", "x")
    assert asked(tab) == {"q": "x", **game}


@pytest.mark.parametrize(
    ("sort", "game"),
    [
        ("dice", {"deck": "d20", "hand": "3", "jokers": "1"}),
        ("urn", {"deck": "1..49", "hands": "me, you", "dead": "7", "vary": "1=1..3"}),
        ("chances", {"deck": "1/800 crashed, rest fine"}),
        ("list", {"deck": "24 land, 36 other", "known": "land", "ladder": "A = pair"}),
        ("several", {"deck": "standard", "draw": "a = 2d6\nb = 1 from coin"}),
    ],
)
def test_an_address_chooses_what_is_drawn_and_hides_none_of_its_settings(tab, site, sort, game):
    tab.goto(f"{site}#{urlencode({'q': 'x', **game})}")
    tab.wait_for_function("sort => document.querySelector('#ask-sort').value === sort", arg=sort)
    tab.click('[data-part="more"] summary')
    assert all(tab.is_visible(f"#ask-{name}") for name in game if name != "deck")
    assert asked(tab) == {"q": "x", **game}


def test_switching_decks_erases_neither_a_pasted_list_nor_names(tab):
    tab.select_option("#ask-sort", "list")
    assert "Steam Vents" in tab.input_value("#ask-list")
    tab.fill("#ask-list", pasted := "4 Opt\n20 Island\n")
    tab.click('[data-part="more"] summary')
    tab.fill("#ask-let", names := "land = Island")
    tab.fill("#ask-dead", "Opt")
    for sort in ("dice", "cards", "list"):
        tab.select_option("#ask-sort", sort)
        assert sort == "cards" or tab.input_value("#ask-let") == names
    assert (tab.input_value("#ask-list"), tab.input_value("#ask-dead")) == (pasted, "Opt")


def test_bare_colours_in_an_urn_are_called_balls(tab):
    tab.select_option("#ask-sort", "urn")
    for contents, noun in [("5 red and 6 blue", "ball"), ("8 women, 4 men", "")]:
        tab.fill("#ask-urn", contents)
        assert tab.input_value("#ask-noun") == noun


def test_names_of_hands_with_no_comma_get_a_hint(tab):
    for hands, is_hinted in [("north south", True), ("north, south", False), ("me = 2", False)]:
        tab.fill("#ask-hands", hands)
        assert ("commas" in tab.text_content('[data-part="one-name"]')) == is_hinted


def test_an_address_fills_the_boxes_of_a_tree_which_can_grow(tab, site, audit):
    deck = "0.5 old (1/10 bad, rest good), 0.3 new (2% bad, rest good)"
    tab.set_viewport_size({"width": 320, "height": 640})
    tab.goto(f"{site}#{urlencode({'q': 'x', 'deck': deck})}")
    assert tab.get_by_label("Chance of bad, given new").input_value() == "2%"
    tab.click("text=Add a branch")
    tab.keyboard.type("Line 3")
    tab.get_by_label("Chance of good, given Line 3").fill("0.7")
    assert asked(tab)["deck"] == f'{deck}, rest "Line 3" (rest bad, 0.7 good)'
    tab.click("text=Add an outcome")
    tab.keyboard.type("lost")
    assert tab.get_by_label("Chance of lost").count() == 3
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
    assert audit.violations(tab) == []


def test_a_tree_that_the_boxes_cannot_hold_keeps_its_brackets(tab, site):
    deck = "1% ill (95% positive, rest negative), rest well (2% unsure, rest negative)"
    tab.goto(f"{site}#{urlencode({'q': 'x', 'deck': deck})}")
    tab.wait_for_selector("#ask-chances:visible")
    assert asked(tab)["deck"] == deck
