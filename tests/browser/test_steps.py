def test_each_step_lights_its_factor_and_its_cards(visit):
    page = visit("poker/hands/full-house.html")

    def lit():
        factors = "".join("".join(page.locator(".formula .lit").all_text_contents()).split())
        return factors, page.locator(".card.lit").count(), page.locator(".unknown").count()

    page.get_by_role("button", name="Step through").press("Enter")
    assert lit() == ("13", 3, 7)
    for _ in range(2):
        page.keyboard.press("Enter")
    assert lit() == ("12", 2, 2)
    page.get_by_role("button", name="Back").click()
    assert lit() == ("(43)", 3, 4)
    page.get_by_role("button", name="Show all").click()
    assert lit() == ("", 0, 0)
