import re
from collections import Counter
from html import unescape
from pathlib import Path

import pytest

from generator.site.pages import about

QUESTIONS = """
[[question]]
name = "Aces"
ask = "has(ace)"
[[question]]
name = "Red"
[[question.part]]
ask = "count(red) == 5"
[[question.part]]
of = "count(red)"
[[table]]
name = "Aces"
of = "count(aces)"
[[page]]
file = "contents.md"
subtitle = "Read <me> first"
description = "What a hand is."
"""


def read(path):
    return Path(path).read_text(encoding="utf-8")


def links_in(page):
    """The address and the name of each link in the page's content."""
    content = page.partition("</h1>")[2].partition("</main>")[0]
    found = re.findall(r'<a href="([^"]+)">(.*?)</a>', content)
    return [(address, unescape(re.sub("<[^>]+>", "", name))) for address, name in found]


def by_next(site):
    """The addresses that Next leads through, from the front page."""
    page, order = read(site / "index.html"), []
    while found := re.search(r'rel="next" href="(?:\.\./)*([^"]+)"', page):
        order.append(found[1])
        page = read(site / found[1])
    return order


def test_every_released_address_still_works(sites):
    released = read(Path(__file__).with_name("released_addresses.txt")).split()
    assert len(released) > 50
    assert [name for name in released if not (sites / f"poker/{name}").is_file()] == []
    assert 'id="contents"' in read(sites / "poker/index.html")


def test_next_goes_through_every_page_in_the_order_of_the_contents(sites):
    site = sites / "poker"
    addresses, names = zip(*links_in(read(site / "contents.html")), strict=True)
    assert by_next(site) == ["contents.html", *addresses]
    pages = {path.relative_to(site).as_posix() for path in site.rglob("*.html")}
    assert pages - set(addresses) == {"index.html", "contents.html", "404.html"}
    assert max(Counter(names).values()) == 1
    assert all(re.search(r'class="part"><a [^>]*>Chapter \d', read(site / a)) for a in addresses)


def test_each_subtotal_names_its_step(sites):
    page = read(sites / "poker/seven-cards/straight.html")
    labels = re.findall(r'subtotal"><p>(.*?)</p>', page)
    assert labels[:2] == ["Step 1c comes to", "Step 1 comes to"]
    assert max(Counter(labels).values()) <= 2  # those under a bullet have no number


@pytest.mark.parametrize("lesson", ["bridge", "first-ace"])
def test_a_lesson_says_what_a_binomial_is_and_what_each_count_is_out_of(sites, lesson):
    page = read(sites / f"poker/{lesson}.html")
    assert "is the number of ways to choose" in page
    assert re.search(
        r'data-label="Simulated"[^>]*>[\d,]+</td><td data-label="Out of">100,000<', page
    )


@pytest.mark.quick
def test_a_report_orders_and_groups_its_own_pages(build_report):
    Path("contents.md").write_text("# Mine", encoding="utf-8")
    ran = build_report(
        f'ask = false\n{QUESTIONS}[[chapter]]\ntitle = "Colour"\npages = ["red", "./contents.md"]\n'
    )
    assert ran.code == 0, ran.err
    site = Path("site")
    assert by_next(site) == [
        "contents-2.html", "questions/red-a.html", "tables/red-b.html", "contents.html",
        "questions/aces.html", "tables/aces.html", "checks.html", "about-deckproof.html",
    ]  # fmt: skip
    contents = read(site / "contents-2.html")
    names = [name for _, name in links_in(contents)]
    assert names[2:5] == ["Mine: Read <me> first", "Aces (question)", "Aces (table)"]
    assert "What a hand is." in contents
    assert "Chapter 1: Colour</a> <span>· 3 of 3" in read(site / "contents.html")
    assert "Read &lt;me&gt; first" in read(site / "contents.html")


def test_a_problem_with_only_a_solution_has_a_page_if_a_chapter_lists_it(build_report):
    ran = build_report(
        """ask = false
        [[question]]
        name = "Unlisted"
        text = "Why?"
        solution = "A secret."
        [[question]]
        name = "Proof"
        text = 'Show that $2^n > n$.'
        solution = "By induction."
        [[question]]
        name = "Aces"
        part = [{text = "Guess.", solution = "A third."}, {ask = "has(ace)"}]
        [[chapter]]
        title = "All"
        pages = ["Aces", "Proof"]
        """
    )
    assert ran.code == 0, ran.err
    site = Path("site")
    assert by_next(site)[1:5] == [
        "questions/aces-a.html", "questions/aces-b.html", "questions/proof.html", "checks.html",
    ]  # fmt: skip
    assert "Show that 2ⁿ &gt; n." in read(site / "contents.html")
    assert re.search("By induction.*unchecked", read(site / "questions/proof.html"), re.S)
    assert not any("A secret" in read(page) for page in site.rglob("*.html"))


@pytest.mark.parametrize(
    ("chapter", "words"),
    [
        ('title = "A"\npages = ["Acse"]', 'No page is called "Acse". Did you mean "Aces"?'),
        ('title = "A"\npages = ["Red", "Red (a)"]', '"Red (a)" is in "A" already'),
        ('title = "A"\npages = []', "Give a list of files and names"),
        ('name = "A"\npages = "Red"', 'Did you mean "title"?'),
        ('title = "A"\npages = "Red"\n[[chapter]]\ntitle = "a"\npages = "Aces"', "Two chapters"),
    ],
)
def test_a_chapter_with_a_mistake_is_refused(build_report, chapter, words):
    Path("contents.md").write_text("# Mine", encoding="utf-8")
    assert build_report(f"{QUESTIONS}[[chapter]]\n{chapter}").refused(words)


def test_the_about_page_links_to_a_repository_only_where_the_build_knows_it(monkeypatch):
    monkeypatch.setattr(about, "installed_from", lambda: "")
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    assert "pipx install ." in about.about_page(is_our_own=True)
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://git.example")
    monkeypatch.setenv("GITHUB_REPOSITORY", "school/odds")
    assert "install git+https://git.example/school/odds" in about.about_page(is_our_own=True)
    theirs = about.about_page(is_our_own=False)
    assert "git+" not in theirs
    assert 'href="https://git.example/school/odds"' in theirs
    installed = "https://git.example/makers/deckproof"
    monkeypatch.setattr(about, "installed_from", lambda: installed)
    assert f"install git+{installed}" in about.about_page(is_our_own=False)


def test_the_about_page_shows_a_report_that_builds(deckproof):
    report = re.search(r"<code>(format = 2.*?)</code>", about.about_page(False), re.S)
    Path("r.toml").write_text(unescape(report[1]), encoding="utf-8")
    assert deckproof("build r.toml --trials 100").code == 0


@pytest.mark.parametrize(("page", "full_houses"), [("one-joker", "6,552"), ("two-jokers", "9,360")])
def test_the_variants_link_to_a_derivation_of_each_hand_with_jokers(sites, page, full_houses):
    anchors = re.findall(rf'href="jokers/{page}.html#(.*?)"', read(sites / "poker/variants.html"))
    _, *parts = re.split(r'<h2 id="(.*?)">', read(sites / f"poker/jokers/{page}.html"))
    derivations = dict(zip(parts[::2], parts[1::2], strict=True))
    assert anchors == list(derivations) and len(anchors) == 10
    assert all("working-steps" in derivation for derivation in derivations.values())
    assert full_houses in derivations["full-house"]
