def test_each_step_lights_its_factor_and_its_cards(visit):
    page = visit("poker/hands/full-house.html")

    def lit():
        factors = "".join("".join(page.locator(".total .lit").all_text_contents()).split())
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


def test_a_step_that_takes_away_shows_its_sign_and_lights_all_its_factors(visit):
    page = visit("poker/hands/flush.html")
    page.get_by_role("button", name="Back").click()
    assert "".join(page.locator(".line.lit .equation").inner_text().split()) == "−4×10=−40"
    assert page.locator(".total .lit").all_text_contents() == ["4", "10"]


def test_a_hand_page_explains_its_notation_first_and_gives_its_answer_last(visit):
    for address in ("hands/two-pair.html", "seven-cards/two-pair.html"):
        text = visit(f"poker/{address}").locator("main").inner_text()
        marks = ["What is the chance", "C(n,k)", "Choose 2 of", "\nCount\n", "so divide", "Answer"]
        places = [text.index(mark) for mark in marks]
        assert places == sorted(places), address


def test_a_mistake_about_another_question_says_which_count_it_means(visit):
    text = visit("poker/hands/flush.html").locator("main").inner_text()
    assert "There are 5,108 flushes." in text
    assert "There are 4,089,228 seven-card hands with five or more of one suit." in text
    text = visit("poker/hands/four-of-a-kind.html").locator("main").inner_text()
    assert "There are 48 five-card hands with four aces, so that chance is 1 in 54,145." in text
