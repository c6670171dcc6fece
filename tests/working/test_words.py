"""What each rule says."""

import re
import subprocess
import sys
from fractions import Fraction
from math import comb

import pytest

from generator.cards.notation import read_cards
from generator.document.solutions import solution_blocks
from generator.document.writers.notebook import notebook_html
from generator.document.writers.working import solution_json
from generator.errors import Disagreement
from generator.language.english.describe import Namer
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.working import budget
from generator.working.hands import deals, rulebook
from generator.working.outcomes import Outcomes
from generator.working.recipe import Chance, Choose, less, one_of, product
from generator.working.solution import Solution, Working
from generator.working.words.holding import holding
from tests.working.solutions import WorkedAnswer, assert_it_reads_well

pytestmark = pytest.mark.quick


def test_a_solution_reads_from_its_steps_to_its_answer(snapshot):
    assert WorkedAnswer("has(A) and has(K)").text == snapshot


FLOP = {"hand": 7, "known": "8H 9H 10D JH 2H"}
RULES = {
    "direct": ("count(A) == 2 and count(K) == 1", {}),
    "cases": ("count(hearts) >= 4", {}),
    "like cases": ("count(A) >= 2 and count(K) >= 2", {}),
    "a flop": ("straight", {"known": "8H 9H"}),
    "the complement": ("count(A) >= 2", {}),
    "one card": ("has(hearts) or has(face)", {"hand": 1}),
    "either": ("count(A) == 2 or count(K) == 2", {}),
    "a demand left till last": ("count(hearts) == 2 and has(K)", {}),
    "like suits": ("suits <= 3", {"hand": 13}),
    "exactly one suit": ("suits(size == 0) == 1", {"hand": 13}),
    "suits that cannot overlap": ("suits(size >= 6) >= 1", {"hand": 8}),
    "a shape": ("two_pair", {}),
    "a straight": ("straight", {"deck": "short"}),
    "a flush in seven": ("flush", {"hand": 7}),
    "outs": ("contains(straight) or contains(flush)", FLOP),
    "two cards together": ("best >= full_house", FLOP | {"known": "8S 8H 8D KC 2H"}),
    "cards to miss": ("high_card", FLOP | {"known": "7S AH 2D 5H KH"}),
    "no outs": ("contains(flush)", FLOP | {"known": "AH KH 7H 2C 9C"}),
    "what is still needed": ("count(hearts) >= 5", {"hand": 7, "known": "AH KH"}),
    "a condition": ("count(aces) >= 2 given has(ace)", {}),
    "cards in order": ("card 1: has(clubs) and card 2: has(hearts) and card 3: has(hearts)", {}),
    "any place": ("card 14: has(ace)", {}),
    "hand by hand": ("hands(has(ace)) == 4", {"hands": 4, "hand": 13}),
    "a second hand, whichever cards the first took": (
        "east: count(spades) in 2..3 and north+south: count(spades) == 8",
        {"hands": "north, east, south", "hand": 13},
    ),
    "a second hand, after an example": ("hands(contains(flush)) == 2", {"hands": 2}),
    "like hands": ("hands(count(A) == 2) >= 1", {"hands": 3, "hand": 2}),
    "a wait": ("until(has(ace)) == 14", {}),
    "a race": ("until(has(ace)) < until(has(face))", {}),
    "tries": ("has(bolt)", {"deck": "4 bolt, 6 other", "hand": 1, "keep": "has(bolt)", "tries": 3}),
    "dealing until one is kept": ("count(A) == 2", {"keep": "has(A)"}),
    "nothing": ("count(A) == 5", {}),
}


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_names_its_idea(rule, snapshot):
    ask, settings = RULES[rule]
    solved = WorkedAnswer(ask, **settings)
    assert solved.text == snapshot
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    "ask",
    [
        "count(hearts) >= 2",
        "count(hearts) > 2",
        "count(hearts) <= 2",
        "count(hearts) < 2",
        "count(hearts) == 2",
        "count(hearts) != 2",
        "count(hearts) in 2..4",
        "not count(hearts) >= 3",
        "count(A) == 0",
        "not has(A)",
        "count(A) >= 4",
        "has(A) and not has(K)",
        "count(A) == 1 or not has(K)",
        "not contains(flush)",
    ],
)
def test_each_sign_has_its_words(ask, snapshot):
    game = make_game()
    event = read_question(ask, game).event
    assert holding(event, Outcomes.of(game, [event]).problem(event)) == snapshot


@pytest.mark.parametrize(
    "cards",
    [
        "hearts | diamonds",
        "J | Q | K",
        "A | K",
        "2 | 3 | 4 | 5 | 6",
        "red & face",
        "spades & 10..A",
        "hearts & ~KH",
        "~hearts & ~AS & ~spades & ~diamonds",
        "~7",
    ],
)
def test_a_set_gets_its_shortest_true_name(cards, snapshot):
    game = make_game()
    ((chosen, _),) = read_question(f"has({cards})", game).event.left.worths
    assert Namer(game).name(chosen & game.stock).many == snapshot


def test_a_name_need_not_fit_the_cards_that_are_gone():
    game = make_game(known="AS")
    assert Namer(game).name(read_cards(game.deck, "AH AD AC")).many == "aces"


def test_a_title_that_is_plural_already_is_not_made_so_again(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("Lands (5)\n3 Forest\n2 Island\n\nSpells (4)\n4 Shock\n")
    prose = WorkedAnswer("count(lands) == 2", deck=str(deck), hand=4).prose
    assert "Choose 2 of the 5 cards tagged “lands” and 2 of the 4 copies of Shock." in prose


def test_past_the_budget_it_gives_exact_cases():
    with budget.hurried(50):
        solved = WorkedAnswer("suits <= 3", hand=13)
    assert solved.expression is None
    assert "Add up the 21 cases in the table, found by computer." in solved.prose
    assert (
        f"The cards split 5-4-4 by suit {4 * 3 * comb(13, 5) * comb(13, 4) ** 2:,}" in solved.prose
    )
    assert_it_reads_well(solved)


def test_a_recipe_that_misses_the_count_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(rulebook, "by_cases", lambda *_: Choose(5, 47, "Miscount."))
    with pytest.raises(Disagreement, match="1,533,939, but the count is 1,712,304"):
        WorkedAnswer("not has(A)")


def test_a_right_count_shown_as_a_wrong_fraction_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(deals, "as_one_hand", lambda problem: Chance(one_of(4), one_of(51)))
    with pytest.raises(Disagreement, match="4/51, but the chance is 1/13"):
        WorkedAnswer("card 14: has(ace)")


def test_the_json_keeps_its_cases_beside_the_expression(deckproof):
    (entry,) = deckproof("count 'count(K) >= 2' --explain --json --method derive").json["working"]
    assert entry["expression"] == "C(52,5) - (C(48,5) + 4*C(48,4))"
    assert (entry["count"], entry["taken_from"]) == (108_336, 2_598_960)
    assert [(case["formula"], case["count"]) for case in entry["cases"]] == [
        ("C(48,5)", 1_712_304),
        ("4 × C(48,4)", 778_320),
    ]


def test_a_notebook_gets_mathml_and_a_cards_name_stays_text(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name,count\n<b>Bold</b>,4\nPlain,9\n")
    html = notebook_html(
        solution_blocks(WorkedAnswer('has("<b>Bold</b>")', deck=str(deck), hand=5).solution)
    )
    assert '<mfrac linethickness="0pt"><mn>13</mn><mn>5</mn></mfrac>' in html
    assert "&lt;b&gt;Bold&lt;/b&gt;" in html
    assert "<b>Bold" not in html
    assert "<style>" in html


def test_orders_are_not_called_hands_because_there_are_as_many():
    ask = "until(has(red)) == until(has(blue)) + 1"  # 8 × 7 orders, and C(8,5) is 56 too
    prose = WorkedAnswer(ask, deck="1 red, 1 blue, 6 other").prose
    assert "Add up the 7 cases in the table, found by computer." in prose
    assert "The wait for the red card ends at card 8 1/56" in prose
    assert "C(8,5)" not in prose
    assert "hands" not in prose


def test_a_first_term_is_not_taken_for_all_the_hands_because_it_comes_to_as_many():
    twice = product(one_of(2), Choose(2, 3), saying="Count each.")  # 6, as C(4,2) is
    working = Working("", less(twice, one_of(1, "Take away both.")), Choose(2, 4))
    (entry,) = solution_json(Solution("", (working,), (working,), (), Fraction(5, 6)))
    assert entry["taken_from"] is None


def test_each_entry_has_the_formula_of_its_chance():
    both, given = WorkedAnswer("count(K) == 2 given card 1: has(K)").entries
    assert (both["chance_expression"], given["chance_expression"]) == (
        "4/52*(3*C(48,3))/C(51,4)",
        "4/52",
    )
    (entry,) = WorkedAnswer("has(K)").entries
    assert entry["chance_expression"] == "(C(52,5) - C(48,5))/C(52,5)"


COUPLES = {"deck": "2 a, 2 b, 2 c, 2 d", "hands": 4, "hand": 2}
HATS = " and ".join(f"card {n}: not has({hat})" for n, hat in enumerate("abcde", start=1))


@pytest.mark.parametrize(
    ("ask", "settings", "formula"),
    [
        ("hands(names == 1) == 0", COUPLES, "1 - 4*4/C(8,2) + C(4,2)*4/C(8,2)*3/C(6,2) - "),
        (HATS, {"deck": "1 a, 1 b, 1 c, 1 d, 1 e"}, "1 - 5*1/5 + C(5,2)*1/5*1/4 - "),
    ],
)
def test_nobody_matched_is_found_by_inclusion_and_exclusion(ask, settings, formula):
    solved = WorkedAnswer(ask, **settings)
    assert solved.entries[0]["chance_expression"].startswith(formula)
    assert not re.search("would qualify|the last|and so on", solved.prose)
    assert_it_reads_well(solved)


def test_a_case_names_only_the_cards_that_can_still_come():
    ask = "card 1: not has(a) and card 2: not has(b) and card 3: not has(c)"
    prose = WorkedAnswer(ask, deck="1 a, 1 b, 1 c", hand=3).prose
    assert " or " not in prose.partition("Answer:")[0]


def test_a_set_is_named_for_what_it_has_and_not_what_it_lacks():
    balls = WorkedAnswer("names == 1", deck="5 red balls, 6 blue balls, 8 green balls", hand=3)
    assert "with only red balls" in balls.prose
    assert not re.search(r"card|hand|deck|name", balls.prose)
    others = WorkedAnswer("count(~other) >= 2", deck="4 a, 3 b, 1 c, 2 d, 2 e, 20 other", hand=5)
    assert not re.search("other than “?other", others.prose)


def test_many_cases_get_a_short_step_each():
    solved = WorkedAnswer("points(A=4, K=3, Q=2, J=1) == 12", hand=13)
    assert "Add up the 18 cases" in solved.prose
    steps = solved.solution.workings[0].steps
    assert (len(steps), sum(step.recipe.count for step in steps)) == (18, 50_971_682_080)
    assert_it_reads_well(solved)


def test_one_hand_loads_no_rule_for_deals_waits_or_weighted_draws():
    script = (
        "import sys; from generator.cli import main\n"
        "main(['count', 'has(A) and has(K)', '--explain', '--method', 'derive'])\n"
        "print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "generator.working.rules.overlaps" in ran.stdout
    assert not re.search(r"working\.(draws|hands\.deals|rules\.waits|words\.chance)", ran.stdout)
