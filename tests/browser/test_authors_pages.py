"""What an author writes, on a phone and in the dark."""

from pathlib import Path

import pytest

from tests.browser.test_every_page import OVERFLOW

LONG = " + ".join(rf"\frac{{{n}}}{{36}}" for n in range(1, 25))
NOTES = f"""
| Total | {" | ".join(map(str, range(2, 13)))} |
|---|{"---|" * 11}
| Chance | {"1/36 | " * 11}

$${LONG}$$

In a line, ${LONG}$.

- In a list, ${LONG}$.

![A line](line.svg)
"""
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">
<path d="M0 0 99 99" stroke="black"/></svg>"""
LINES = """cell => {
  const range = new Range();
  range.selectNodeContents(cell);
  return range.getClientRects().length;
}"""
# Whether its first term can be seen at first, and its last after scrolling.
REACHED = """formula => {
  const terms = [...formula.querySelectorAll("mfrac")], first = terms[0].getBoundingClientRect();
  terms.at(-1).scrollIntoView();
  return first.left >= 0 && terms.at(-1).getBoundingClientRect().right <= innerWidth && !scrollX;
}"""


@pytest.fixture
def notes(build_report, page):
    Path("notes.md").write_text(NOTES)
    Path("line.svg").write_text(PICTURE)
    problem = f"[[question]]\nname = 'A'\ntext = '${LONG}$'\nsolution = '$${LONG}$$'"
    chapter = "[[chapter]]\ntitle = 'All'\npages = ['A']"
    ran = build_report(f"ask = false\n{problem}\n[[page]]\nfile = 'notes.md'\n{chapter}")
    assert ran.code == 0, ran.err
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(Path("site/notes.html").resolve().as_uri())
    return page


def test_a_wide_table_keeps_its_fractions_whole(notes):
    assert {cell.evaluate(LINES) for cell in notes.locator("td").all()} == {1}
    assert notes.evaluate(OVERFLOW) <= 0


@pytest.mark.parametrize(("address", "count"), [("notes.html", 3), ("questions/a.html", 2)])
def test_a_long_formula_scrolls_by_itself(notes, address, count):
    notes.goto(Path("site", address).resolve().as_uri())
    assert notes.evaluate(OVERFLOW) <= 0
    assert [formula.evaluate(REACHED) for formula in notes.locator("math").all()] == [True] * count


def test_a_transparent_image_has_a_light_ground_in_the_dark(notes):
    notes.emulate_media(color_scheme="dark")
    ground = notes.locator("img").evaluate("image => getComputedStyle(image).backgroundColor")
    assert ground == "rgb(241, 238, 230)"
