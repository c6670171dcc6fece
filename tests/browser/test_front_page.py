import pytest


def test_the_front_pages_box_takes_its_question_to_the_asking_page(visit, page):
    visit("poker/index.html").fill("#question", "count(aces) + 1 >= 3")
    page.route("**/ask.html", lambda route: route.fulfill(body="", content_type="text/html"))
    page.press("#question", "Enter")
    page.wait_for_url("**/ask.html#*")
    asked = page.evaluate("new URLSearchParams(location.hash.slice(1)).get('q')")
    assert asked == "count(aces) + 1 >= 3"


def test_each_row_of_the_front_table_has_a_hand(visit):
    rows = visit("poker/index.html").locator(".overview tbody tr").all()
    assert [row.locator(".card").count() for row in rows] == [5] * 10


@pytest.mark.parametrize("width", [320, 360])
def test_the_headers_links_are_large_enough_for_a_finger(visit, page, width):
    page.set_viewport_size({"width": width, "height": 640})
    boxes = [link.bounding_box() for link in visit("poker/dice.html").locator(".masthead a").all()]
    assert len(boxes) == 5
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
