from random import Random

import pytest
from playwright.sync_api import expect

from generator.cards.deck import members
from generator.counting.derived.dealer import Dealer
from generator.events.judge import judge
from generator.language.reading import read_question
from generator.render.prose import references_in
from generator.render.script_data import game_data
from generator.report.load import read_report
from generator.textbook.commands import POKER_REPORT
from generator.working.book import BOOK
from tests.conftest import EXAMPLES, ROOT
from tests.random_questions import random_table

JUDGE_ALL = """([game, hands]) => {
  const judges = judgesFor(game);
  return hands.map(hand => judges.map(judge => judge(Int32Array.from(hand), hand.length)).join());
}"""


def assert_judges_agree(page, game, roots, hands):
    expected = [",".join(str(judge(root, game, hand)) for root in roots) for hand in hands]
    assert page.evaluate(JUDGE_ALL, [game_data(game, *roots), hands]) == expected


def random_hands(game, random, number):
    known, stock = members(game.known), members(game.stock)
    return [known + random.sample(stock, game.draws) for _ in range(number)]


def test_javascript_and_python_judge_every_published_event_alike(visit):
    page, random = visit("poker/hands/flush.html"), Random(1)
    paths = [POKER_REPORT, *(ROOT / "examples" / name / "report.toml" for name in EXAMPLES)]
    reports = [read_report(path, references_in) for path in paths]
    questions = [read_question(worked.ask, worked.game) for worked in BOOK.values()]
    for question in questions + [asked.question for r in reports for asked in r.questions]:
        dealer = Dealer(question.game, question.event)  # so that rare events are met too
        hands = random_hands(question.game, random, 1800) + [
            dealer.deal(random) for _ in range(200)
        ]
        assert_judges_agree(page, question.game, [question.event, question.given], hands)
    for table in (tabled.table for report in reports for tabled in report.tables):
        assert_judges_agree(page, table.game, table.key, random_hands(table.game, random, 2000))


def test_javascript_and_python_judge_random_events_alike(visit, tmp_path):
    page, random = visit("poker/hands/flush.html"), Random(2)
    for _ in range(60):
        table = random_table(random, tmp_path)
        game = table.game
        events = [read_question(table.event()[0], game).event for _ in range(3)]
        assert_judges_agree(page, game, events, random_hands(game, random, 40))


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


def test_a_typed_word_shows_its_25_shifts(visit):
    page = visit("poker/caesar.html")
    page.fill("#word", "Layout")
    shifts = page.locator(".shifts li").all_inner_texts()
    assert (len(shifts), shifts[19]) == (25, "fusion")
    assert page.locator("mark").all_inner_texts() == ["fusion"]
