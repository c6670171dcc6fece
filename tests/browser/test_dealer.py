import pytest
from playwright.sync_api import expect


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


def test_a_long_deal_can_be_stopped_part_way(visit):
    page = visit("poker/hands/high-card.html")
    page.evaluate(
        "for (let n = 0; n < 50; n++) document.querySelector('[data-hands=\"1000000\"]').click()"
    )
    expect(page.locator("[data-part=tally]")).to_have_attribute("aria-busy", "true")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("[data-part=tally]")).to_contain_text("Nothing dealt yet")


def test_a_condition_is_dealt_with_reduced_motion_too(visit, page):
    page.emulate_media(reduced_motion="reduce")
    visit("skyfleet/questions/a-squadron-with-no-storm.html").click("[data-hands='20000']")
    expect(page.locator("[data-part=tally]")).to_contain_text("met the condition (20,000 dealt)")
    assert (
        page.evaluate("getComputedStyle(document.querySelector('.card')).transitionDuration")
        == "0s"
    )
