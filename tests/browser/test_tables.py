import pytest

POINTS = """selector => [...document.querySelectorAll(selector)].map(cell => {
  const range = new Range(), text = cell.firstChild, place = text.data.indexOf('.');
  range.setStart(text, place);
  range.setEnd(text, place + 1);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize("width", [320, 360, 1100])
def test_the_front_table_fits_and_its_percents_line_up(visit, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    visit("poker/index.html").evaluate("document.fonts.ready.then(() => null)")
    table, frame = (page.locator(part).bounding_box() for part in (".overview table", "main"))
    assert table["width"] <= frame["width"] + 0.5
    points = page.evaluate(POINTS, ".overview .percent")
    assert len(points) == 10
    assert max(points) - min(points) < 1
