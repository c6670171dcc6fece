"""A worksheet as it is printed."""

from pathlib import Path

PARTS = """
[[question]]
name = "Q{}"
hand = 5
[[question.part]]
ask = "has(ace)"
"""
# Columns break by the same rules as pages, and an element's place says which one it is in.
STRANDED = """() => {
  const sheet = document.querySelector("main"), stranded = [];
  for (let height = 300; height < 600; height += 10) {
    sheet.style = `columns: 1; column-fill: auto; height: ${height}px`;
    for (const problem of sheet.querySelectorAll(".problem")) {
      const [title, room] = ["h2", ".room"].map((name) => problem.querySelector(name));
      const apart = room.getBoundingClientRect().right - title.getBoundingClientRect().right;
      if (Math.abs(apart) > 200) stranded.push(title.textContent);
    }
  }
  return stranded;
}"""


def test_a_problem_starts_on_the_page_of_its_first_room(deckproof, page):
    second = '[[question.part]]\nask = "has(king)"\n'
    problems = "".join(PARTS.format(number) + second for number in range(4))
    Path("r.toml").write_text(f"format = 2\ntrials = 2000\n{problems}")
    assert deckproof("worksheet r.toml").code == 0
    page.emulate_media(media="print")
    page.goto(Path("worksheet/worksheet.html").resolve().as_uri())
    assert page.evaluate(STRANDED) == []
