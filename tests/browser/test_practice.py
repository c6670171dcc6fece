ANSWERS = {
    "13*C(4,3)*12*C(4,2)": "Right",
    "3,744": "Right",
    "13 × 4C3 × 12 × 4c2": "Right",
    "P(13,2) C(4,3) C(4,2)": "Right",
    "52*3*2*48*3/(3!*2!)": "Right",
    "3744 / C(52,5)": "Right",
    "2⁵·117": "Right",
    "C(13,2)*C(4,3)*C(4,2)": "Choosing both ranks at once",
    "44928": "Dealing the cards one at a time",
    "3745": "too many",
    "C(10^9,10^8)": "too large",
    "9^9^9^9": "too large",
    "(999!)^999": "too large",
    "1/0": "divides by zero",
    "C(4,": "stops too soon",
    "alert(1)": "does not belong",
    "(" * 300: "too long",
}


def test_a_typed_answer_is_parsed_and_judged(visit):
    page = visit("poker/practice.html")
    box = page.locator("#answer-full_house")
    exercise = page.locator(".exercise", has=box)
    for typed, reply in ANSWERS.items():
        box.fill(typed)
        box.press("Enter")
        assert reply in exercise.locator("form [role=status]").inner_text(), typed
    assert not exercise.locator(".derivation").is_visible()
    exercise.get_by_text("Show the answer").click()
    assert "3,744" in exercise.locator(".derivation").inner_text()
