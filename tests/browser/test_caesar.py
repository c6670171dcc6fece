def test_a_typed_word_shows_its_25_shifts(visit):
    page = visit("poker/caesar.html")
    page.fill("#word", "Layout")
    shifts = page.locator(".shifts li").all_inner_texts()
    assert (len(shifts), shifts[19]) == (25, "fusion")
    assert page.locator("mark").all_inner_texts() == ["fusion"]
