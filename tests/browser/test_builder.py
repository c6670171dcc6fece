from playwright.sync_api import expect


def test_a_hand_is_built_by_mouse_and_by_keyboard(visit):
    page = visit("poker/build-a-hand.html")
    verdict = page.locator("[data-part=verdict]")
    page.get_by_role("button", name="ten of clubs").click()
    for key in ["ArrowRight", "Space"] * 4:
        page.keyboard.press(key)
    expect(verdict).to_contain_text("Royal flush: 0.0001539% of hands, or 1 in 649,740")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert verdict.get_by_role("link").get_attribute("href") == "hands/straight.html"
    page.get_by_role("button", name="Clear").click()
    expect(verdict).to_have_text("Pick 5 more cards.")
    page.get_by_role("button", name="Fill at random").click()
    assert page.locator("[aria-pressed=true]").count() == 5
