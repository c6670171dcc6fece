import re

import pytest
from playwright.sync_api import expect

SEATS = ("north", "east", "south", "west")


def test_dealing_adds_up_and_settles_on_the_exact_value(visit):
    page = visit("poker/hands/one-pair.html")
    tally = page.locator("[data-part=tally]")
    for hands, so_far in ((1, "1"), (100, "101"), (20_000, "20,101"), (1_000_000, "1,020,101")):
        page.click(f"[data-hands='{hands}']")
        expect(tally).to_contain_text(f"of {so_far},", timeout=120_000)
    estimate = float(tally.inner_text().split("which is ")[1].split("%")[0])
    assert estimate == pytest.approx(42.26, abs=0.35)  # seven standard errors
    assert page.locator("[data-part=hand] .card:not(.blank)").count() == 5
    assert len(page.get_attribute("polyline", "points").split()) > 100


def test_a_long_deal_can_be_stopped_and_keeps_its_count(visit):
    page = visit("poker/hands/high-card.html")
    tally, stop = page.locator("[data-part=tally]"), page.get_by_role("button", name="Stop")
    expect(stop).to_be_disabled()
    page.evaluate("for (let n = 0; n < 50; n++) one(document, '[data-hands=\"1000000\"]').click()")
    expect(tally).to_have_attribute("aria-busy", "true")
    stop.click()
    expect(tally).to_have_attribute("aria-busy", "false")
    dealt = int(re.search(r" of ([\d,]+),", tally.inner_text())[1].replace(",", ""))
    assert 0 < dealt < 50_000_000
    page.click("[data-hands='1']")
    expect(tally).to_contain_text(f"of {dealt + 1:,},")
    page.get_by_role("button", name="Start again").click()
    expect(tally).to_contain_text("Nothing dealt yet")


DRAW = """([trace, chance]) => {
  const [met, hits] = trace.at(-1), svg = one(document, '[data-widget=deal] svg');
  svg.innerHTML = runChart({dealt: met, met, hits, trace}, chance);
  return {
    scale: all(svg, '[text-anchor=end]').map(text => parseFloat(text.textContent)),
    heights: [...one(svg, 'polyline').points].map(point => (135 - point.y) / (135 - 8)),
  };
}"""


@pytest.mark.parametrize(
    ("trace", "chance"),
    [
        ([[1, 1], [2, 2]], 0.4226),
        ([[1, 0], [2, 0]], 0.5012),
        ([[1, 0], [30, 1]], 0.00024),
        ([[1, 1], [10, 7], [1_000_000, 422_000]], 0.4226),
    ],
)
def test_every_share_is_drawn_at_its_own_height_and_the_last_is_in_sight(visit, trace, chance):
    drawn = visit("poker/hands/one-pair.html").evaluate(DRAW, [trace, chance])
    low, high = drawn["scale"]
    for (met, hits), height in zip(trace, drawn["heights"], strict=False):
        assert low + height * (high - low) == pytest.approx(100 * hits / met, abs=0.1)
    assert -1e-6 <= drawn["heights"][-1] <= 1 + 1e-6


def test_a_share_that_ends_in_a_half_rounds_up(visit):
    page = visit("poker/hands/one-pair.html")
    assert page.evaluate("[asPercent(23 / 160, 4), asPercent(17 / 32, 4)]") == ["14.38%", "53.13%"]


def test_a_condition_is_dealt_with_reduced_motion_too(visit, page):
    page.emulate_media(reduced_motion="reduce")
    visit("skyfleet/questions/a-squadron-with-no-storm.html").click("[data-hands='20000']")
    expect(page.locator("[data-part=tally]")).to_contain_text("met the condition (20,000 dealt)")
    assert (
        page.evaluate("getComputedStyle(document.querySelector('.card')).transitionDuration")
        == "0s"
    )


@pytest.mark.parametrize(
    ("address", "exact", "lines"),
    [
        ("bridge/questions/an-ace-each.html", 10.55, dict.fromkeys(SEATS, 13)),
        ("opening-hand/questions/three-lands-with-mulligans.html", 88.97, {"hand": 7, "then": 2}),
    ],
)
def test_deals_and_mulligans_are_dealt_and_drawn_line_by_line(visit, address, exact, lines):
    page = visit(address)
    tally = page.locator("[data-part=tally]")
    page.click("[data-hands='20000']")
    expect(tally).to_contain_text("of 20,000,", timeout=60_000)
    estimate = float(tally.inner_text().split("which is ")[1].split("%")[0])
    assert estimate == pytest.approx(exact, abs=1.6)  # seven standard errors
    assert ("kept at try" in tally.inner_text()) == ("mulligans" in address)
    drawn = page.locator("[data-part=hand] .holding").all()
    assert {
        line.locator(".label").text_content(): line.locator(".card").count() for line in drawn
    } == lines
