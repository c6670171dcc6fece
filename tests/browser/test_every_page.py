import json
from pathlib import Path
from urllib.parse import urldefrag

import pytest

from tests.conftest import SITES

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(part => part.open = true)"
FACTS = """JSON.stringify({
    loaded: Object.fromEntries(performance.getEntries()
        .filter(entry => 'decodedBodySize' in entry).map(e => [e.name, e.decodedBodySize])),
    links: [...document.querySelectorAll('a[href], link[href$=svg]')].map(link => link.href),
    title: document.title,
    description: document.querySelector('meta[name=description]').content,
    turns: document.querySelectorAll('[rel=prev], [rel=next]').length,
    brokenImages: [...document.images].filter(image => !image.naturalWidth).length,
    unlabelledCharts: document.querySelectorAll('.chart > svg:not([aria-label])').length,
})"""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
SCROLLING = """[...document.querySelectorAll('.sideways, math[display=block], p:has(math)')]
    .filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"""
# What decides how an element looks and is read out, and each step from one heading to the next.
MARKUP = """[
    ...[...document.querySelectorAll('*')].map(element =>
        [element.tagName, ...['class', 'role', 'type'].map(name => element.getAttribute(name))]),
    ...[...document.querySelectorAll('h1, h2, h3, h4, h5, h6')].map((heading, n, all) =>
        [all[n - 1]?.tagName, heading.tagName]),
].join('\\n')"""


@pytest.fixture(scope="module")
def audited():
    """The markup that axe has passed. It is slow, so it sees only pages that have some more."""
    return set()


@pytest.mark.parametrize("site", SITES)
def test_every_page_is_whole_light_and_accessible(page, served, sites, site, audit, audited):
    base, screens = f"{served}/{site}/", [("light", 1100), ("dark", 320)]
    files = sorted((sites / site).rglob("*.html"))
    assert files
    for file in files:
        address = file.relative_to(sites / site).as_posix()
        page.goto(base + address)
        markup = set(page.evaluate(f"{OPEN_EVERYTHING}; {MARKUP}").splitlines())
        screens.reverse()  # so that it starts on the screen that the last page ended on
        for scheme, width in screens:
            if page.viewport_size["width"] != width:
                page.emulate_media(color_scheme=scheme)
                page.set_viewport_size({"width": width, "height": 740})
            assert page.evaluate(f"document.fonts.ready.then(() => {OVERFLOW})") <= 0, address
            assert page.evaluate(SCROLLING) == [], address  # ours all fit
            if not markup <= audited:
                assert audit.violations(page) == [], address
        audited |= markup
        facts = json.loads(page.evaluate(FACTS))
        assert all(url.startswith(base) for url in facts["loaded"])
        assert 0 < sum(facts["loaded"].values()) <= 500_000, address
        for link in facts["links"]:
            is_repository = address == "about-deckproof.html" and link.startswith("https:")
            target = sites / site / urldefrag(link).url.removeprefix(base)
            assert is_repository or target.is_file(), link
        assert facts["title"] and facts["description"], address
        assert facts["turns"] or site == "worksheet" or "404" in address
        assert facts["brokenImages"] == facts["unlabelledCharts"] == 0, address


def test_the_audit_finds_faint_text_in_a_look_that_passed_elsewhere(page, served, audit):
    page.goto(f"{served}/poker/dice.html")
    assert audit.violations(page) == []
    page.evaluate("document.querySelector('footer').style.background = 'var(--muted)'")
    page.evaluate("document.querySelector('main').append(new Image(9, 9))")
    rules = {line.partition(":")[0] for line in audit.violations(page)}
    assert {"color-contrast", "image-alt"} <= rules


def test_the_odds_are_on_the_first_screen_of_a_phone(visit, page):
    page.set_viewport_size({"width": 360, "height": 640})
    box = visit("poker/index.html").locator(".overview").bounding_box()
    assert box["y"] + box["height"] <= 640


def test_a_page_reads_fully_without_javascript(browser, sites):
    page = browser.new_page(java_script_enabled=False)
    page.goto((sites / "poker/hands/full-house.html").as_uri())
    assert "3,744" in page.inner_text(".derivation")
    assert page.locator(".chart > svg:visible").count() == 2
    assert page.locator("button:visible").count() == 0
    page.close()


def test_print_leaves_out_the_controls(visit, page):
    visit("poker/hands/flush.html").emulate_media(media="print", color_scheme="dark")
    assert page.locator("button:visible, nav:visible").count() == 0
    assert (
        page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
        == "rgb(255, 255, 255)"
    )


def test_users_text_stays_text(build_report, page):
    text = "</script><script>x()</script> $a$ {{ 7*7 }} ../é id=\\#000001"
    Path("deck.csv").write_text(f"name,count,tags\n{text},5,<u>\nOther,5,\n", encoding="utf-8")
    Path("notes.md").write_text(f"[[question: {text}]]\n\n[[table: {text}]]", encoding="utf-8")
    ran = build_report(
        f"title = '{text}'\n[game]\ndeck = 'deck.csv'\nhand = 2\n"
        f"[[game.ladder]]\nname = '$a$ <b>{{{{ 7 }}}}'\nwhen = 'names == 1'\n"
        f"[[question]]\nname = '{text}'\nask = 'has(\"{text}\")'\n"
        f"[[table]]\nname = '{text}'\nof = 'best'\n[[page]]\nfile = 'notes.md'"
    )
    assert ran.code == 0, ran.err
    for file in Path("site").resolve().rglob("*.html"):
        page.goto(file.as_uri())
        assert text in page.title()
        if file.parent.name == "questions":
            assert page.inner_text("h1") == text
            assert text in page.locator(".card b").all_text_contents()
        if file.name == "deck.html":
            assert text in page.locator(".card b").all_text_contents()
            assert page.locator(".emblem").all_text_contents() == ["<u>"]
        if file.parent.name == "tables":
            assert "$a$ <b>{{ 7 }}" in page.locator("svg text").all_text_contents()
