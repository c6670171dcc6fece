import csv
import json
from pathlib import Path

import pytest

from tests.conftest import contents

ACE = '[[question]]\nname = "An ace"\nask = "has(ace)"\n'
PAGE = '[[page]]\nfile = "notes.md"\n'


def results(folder="site"):
    return json.loads(Path(folder, "data/results.json").read_text(encoding="utf-8"))["results"]


def test_a_new_report_builds_as_it_stands(deckproof):
    assert deckproof("new mine").code == 0
    assert deckproof("build mine/report.toml --trials 1000").code == 0
    assert "34.12%" in Path("site/notes.html").read_text(encoding="utf-8")
    assert Path("mine/.github/workflows/pages.yml").exists()
    Path("mine/notes.md").write_text("mine")
    assert deckproof("new mine").refused("already there")
    assert Path("mine/notes.md").read_text() == "mine"


def test_a_question_overrides_the_game_and_can_be_swept(build_report):
    assert (
        build_report(f'[game]\nhand = 13\ndeck = "piquet"\n{ACE}hand = 2\nsweep = "1..3"').code == 0
    )
    assert [(row["derived"], row["total"]) for row in results()] == [
        (118, 496), (4, 32), (118, 496), (1684, 4960),
    ]  # fmt: skip


def test_all_of_a_files_mistakes_come_at_once(build_report):
    Path("notes.md").write_text("# Hi\n\n[[percent: An ase]]\n\n![x](gone.png) $\\fraq{1}{2}$")
    ran = build_report(
        'titel = "x"\n[game]\nhand = "5"\n'
        f'{ACE}[[question]]\nname = "A void"\nask = "suites <= 3"\njoker = 1\n'
        f'[[table]]\nname = "T"\n[[table]]\nname = "U"\nof = "best"\nknown = "AS AS"\n{PAGE}'
    )
    assert ran.refused(
        'r.toml: Unknown key "titel". Did you mean "title"?',
        'r.toml, [game]: "hand" is',
        'r.toml, question "A void": Unknown word "suites". Did you mean "suits"?',
        'Did you mean "jokers"?',
        'table "T": The key "of" is missing',
        "AS is repeated",
        'line 3: [[percent: An ase]]: no question has that name. Did you mean "An ace"?',
        "gone.png",
        "\\fraq",
    )
    assert not Path("site").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 3\nfuture = 1", "format 3 is newer"),
        (ACE, '"format" is missing'),
        ("format = 2\ntitle = “Mine”", "straight quotes"),
        ("format =\xa01", "no-break space"),
        ("format = 2\rseed = 1", "line endings"),
        ("```toml\nformat = 2\n```", "backticks"),
        ("format = 2\n[question]\nname = 'x'", "[[question]]"),
        ("format = 2", "empty"),
        ("format = 2\n" + ACE * 501, "limit is 500"),
        (f'format = 2\n{ACE}sweep = "9..2"', "low to high"),
        ("format = 2\n" + ACE.replace("has(ace)", "pair given size == 1"), "impossible"),
        (
            f'format = 2\n{ACE}ladder = [{{name = "A"}}, {{name = "B", when = "x"}}]',
            "only the last",
        ),
    ],
    ids=lambda text: text[:25],
)
def test_a_bad_report_is_refused_with_its_cause(deckproof, text, cause):
    Path("r.toml").write_text(text, encoding="utf-8")
    assert deckproof("build r.toml").refused("r.toml", cause)


def test_a_report_saved_on_windows_gives_the_same_site(deckproof):
    clean = f"format = 2\ntrials = 100\n{ACE}{PAGE}"
    saved = "\ufeff" + clean.replace("name", "Name").replace("\n", "\r\n\r\n")
    for out, report, page in (("a", clean, "# Hi\n\nYou"), ("b", saved, "\ufeff# Hi\r\n\r\nYou")):
        Path("r.toml").write_bytes(report.encode())
        Path("notes.md").write_bytes(page.encode())
        assert deckproof("build r.toml --out", out).code == 0
    assert contents("a") == contents("b")


@pytest.mark.parametrize(
    "body",
    [
        '[[page]]\nfile = "../secret.md"',
        '[[page]]\nfile = "link.md"',
        '[[page]]\nfile = "image.md"',
        f'{ACE}deck = "../secret.csv"',
    ],
)
def test_a_report_reads_no_file_outside_its_folder(deckproof, body):
    Path("in").mkdir()
    for name in ("secret.md", "secret.csv", "secret.png"):
        Path(name).write_text("name\nsecret")
    Path("in/link.md").symlink_to("../secret.md")
    Path("in/image.md").write_text('<img src="%2e%2e/secret.png">')
    Path("in/r.toml").write_text(f"format = 2\n{body}")
    assert deckproof("build in/r.toml").refused("outside the report's folder")


def test_names_that_would_share_an_address_get_different_ones(build_report):
    names = ["An ace", "an ACE!", "../../An ace", "Án ace", "王", "?"]
    Path("index.md").write_text("Mine")
    body = "".join(ACE.replace("An ace", name) for name in names)
    assert build_report(body + '[[page]]\nfile = "index.md"').code == 0
    assert sorted(path.stem for path in Path("site/questions").iterdir()) == [
        "an-ace", "an-ace-2", "an-ace-3", "an-ace-4", "question", "question-2",
    ]  # fmt: skip
    assert "Mine" in Path("site/index-2.html").read_text(encoding="utf-8")


def test_a_name_is_not_a_formula_in_the_csv(build_report):
    assert build_report(ACE.replace("An ace", "=1+1, café")).code == 0
    with Path("site/data/results.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["name"] for row in csv.DictReader(file)] == ["'=1+1, café"]
    assert results()[0]["name"] == "=1+1, café"


def test_images_and_links_between_pages_are_carried_along(build_report):
    Path("sub").mkdir()
    Path("sub/my pic.png").write_bytes(b"picture")
    Path("sub/more.md").write_text("![A picture](my%20pic.png) [back](../notes.md#top)")
    Path("notes.md").write_text("[on](sub/more.md)")
    assert build_report(f"{PAGE}[[page]]\nfile = 'sub\\more.md'").code == 0
    (image,) = Path("site/images").iterdir()
    page = Path("site/more.html").read_text(encoding="utf-8")
    assert image.read_bytes() == b"picture"
    assert f'src="images/{image.name}"' in page
    assert 'href="notes.html#top"' in page


def test_a_placeholder_in_the_opening_heading_is_filled_in(build_report):
    Path("notes.md").write_text("# Only [[percent: An ace]]")
    assert build_report(ACE + PAGE).code == 0
    assert "Only 34.12%</h2>" in Path("site/notes.html").read_text(encoding="utf-8")


def test_a_ladder_may_ask_for_natural_cards(build_report):
    ladder = '[{name = "Natural", when = "contains(pair) and count(wild) == 0"}, {name = "Helped", when = "ranks(size == 2) == 1"}]'  # noqa: E501
    assert (
        build_report(
            f'[[table]]\nname = "T"\nof = "best"\nhand = 2\njokers = 2\nladder = {ladder}'
        ).code
        == 0
    )
    assert [row["derived"] for row in results()] == [78, 105, 1248]
