"""What each rule says."""

import pytest

from generator.cards.notation import read_cards
from generator.document.writers.working import solution_html
from generator.errors import Disagreement
from generator.language.english.describe import Namer
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.working import budget, search
from generator.working.recipe import Chance, Choose, one_of
from generator.working.words.events import holding
from tests.working.solutions import WorkedAnswer, assert_it_reads_well


def test_a_solution_reads_from_its_steps_to_its_answer():
    assert WorkedAnswer("has(A) and has(K)").text == (
        "C(n,k) is the number of ways to choose k things from n, when order does not matter.\n"
        "\n"
        "Take away the hands that fail in each way, then correct for those that fail in several\n"
        "(inclusion–exclusion).\n"
        "  1. Start with every hand: any 5 of the 52 cards.\n"
        "       C(52,5) = 2,598,960\n"
        "  2. Take away the hands with no aces. Leave out the 4 aces, and choose 5 of the other\n"
        "     48 cards. By symmetry, the same goes for kings, so multiply by 2.\n"
        "       − 2 × C(48,5) = −3,424,608\n"
        "  3. Hands with neither were taken away twice, so add them back. Leave out the 4 aces\n"
        "     and the 4 kings, and choose 5 of the other 44 cards.\n"
        "       + C(44,5) = 1,086,008\n"
        "  Count: C(52,5) − 2 × C(48,5) + C(44,5) = 2,598,960 − 3,424,608 + 1,086,008 = 260,360\n"
        "\n"
        "All 2,598,960 hands are equally likely, so divide.\n"
        "  260,360/2,598,960 = 6,509/64,974\n"
        "\n"
        "Answer: 6,509/64,974, which is about 10.02%, or 1 in 9.982."
    )


FLOP = {"hand": 7, "known": "8H 9H 10D JH 2H"}
SAYINGS = {
    "direct": (
        "count(A) == 2 and count(K) == 1",
        {},
        "Choose 2 of the 4 aces, 1 of the 4 kings and 2 of the other 44 cards.",
        "Count: C(4,2) × 4 × C(44,2) = 22,704",
        "Count all the hands: any 5 of the 52 cards. C(52,5) = 2,598,960",
    ),
    "cases": (
        "count(hearts) >= 4",
        {},
        "Add up the cases, which cannot overlap.",
        "2. Choose 5 of the 13 hearts. + C(13,5) = 1,287",
    ),
    "like cases": (
        "count(A) >= 2 and count(K) >= 2",
        {},
        "The count is the same for 3 aces and 2 kings. That makes 2 cases. + 2 × C(4,2) × C(4,3)",
    ),
    "a flop": (
        "straight",
        {"known": "8H 9H"},
        "For each of 4 runs (5-6-7-8-9, 6-7-8-9-10, 7-8-9-10-J and 8-9-10-J-Q), choose a card of "
        "each rank that is needed. Those have 4 cards each left.",
        "Take away the straight flushes. The cards allow 4 runs in hearts",
    ),
    "the complement": (
        "count(A) >= 2",
        {},
        "It is easier to count the hands that fail, and take them from all the hands.",
        "2. Take away the hands with at most one ace.",
        "Subtotal: − (1,712,304 + 778,320) = −2,490,624",
    ),
    "one card": (
        "has(hearts) or has(face)",
        {"hand": 1},
        "1. Count the 13 hearts. 13 2. Add the 12 face cards. + 12",
        "3. Take away the 3 cards KH, QH and JH, which have been counted twice. −3",
        "Count: 13 + 12 − 3 = 22",
        "All 52 cards are equally likely, so divide. 22/52 = 11/26",
    ),
    "either": (
        "count(A) == 2 or count(K) == 2",
        {},
        "Hands with both have been counted twice, so take them away once.",
    ),
    "a demand left till last": (
        "count(hearts) == 2 and has(K)",
        {},
        "1. Start with the hands with exactly 2 hearts.",
        "2. Take away those with no kings. Leave out the 4 kings, and choose 2 of the 12 hearts "
        "other than KH",
    ),
    "like suits": (
        "suits <= 3",
        {"hand": 13},
        "Count the hands with no spades.",
        "By symmetry, the same goes for each of the 4 suits.",
        "Hands with two such suits have been counted twice, so take them away once.",
        "Hands with three such suits have been counted three times and taken away three times. "
        "They should count once, so add them back.",
    ),
    "exactly one suit": (
        "suits(size == 0) == 1",
        {"hand": 13},
        "have been counted twice. They should not count, so take them away twice.",
    ),
    "suits that cannot overlap": (
        "suits(size >= 6) >= 1",
        {"hand": 8},
        "Count the hands with at least 6 spades.",
        "No hand has two such suits, so none is counted twice.",
    ),
    "a shape": (
        "two_pair",
        {},
        "1. Choose 2 of the 13 ranks for the two pairs, both at once. C(13,2) = 78",
        "3. Choose 1 of the 11 ranks left for the single card. 11",
    ),
    "a straight": (
        "straight",
        {"deck": "short"},
        "Choose the run: there are 6, from A-6-7-8-9 up to 10-J-Q-K-A.",
        "The suits must not make a flush.",
    ),
    "a flush in seven": (
        "flush",
        {"hand": 7},
        "Count with the straight flushes in, then take them away.",
        "Each has 5 ranks or more, so none is a full house or four of a kind.",
        "Leave out the card just above it in that suit, which would make a higher one",
    ),
    "outs": (
        "contains(straight) or contains(flush)",
        FLOP,
        "With 5 cards known, 52 − 5 = 47 are left, and the hand draws 2 more.",
        "There are 15 outs, the cards that make the hand: the 9 hearts (AH KH QH 10H 7H 6H 5H 4H "
        "3H), the 3 other queens (QS QD QC) and the 3 other sevens (7S 7D 7C).",
        "Take away the draws with no out: 2 of the 47 − 15 = 32 other cards.",
    ),
    "two cards together": (
        "best >= full_house",
        FLOP | {"known": "8S 8H 8D KC 2H"},
        "Add the draws where neither card is an out, but the two make the hand together.",
    ),
    "cards to miss": (
        "high_card",
        FLOP | {"known": "7S AH 2D 5H KH"},
        "The hand fits so far. What would change that is the 3 aces, the 3 kings, the 3 sevens,",
        "Take away the draws where the two cards change the hand together.",
    ),
    "no outs": (
        "contains(flush)",
        FLOP | {"known": "AH KH 7H 2C 9C"},
        "No one card is enough, so there are no outs. Both cards must help.",
    ),
    "what is still needed": (
        "count(hearts) >= 5",
        {"hand": 7, "known": "AH KH"},
        "The hand needs at least 3 more hearts.",
    ),
    "a condition": (
        "count(aces) >= 2 given has(ace)",
        {},
        "meet the condition and the event. These are the hands with at least 2 aces.",
        "The hands that meet the condition. These are the hands with at least one ace.",
        "so divide the first by it. 108,336/886,656 = 2,257/18,472",
    ),
    "cards in order": (
        "card 1: has(clubs) and card 2: has(hearts) and card 3: has(hearts)",
        {},
        "Card 3: out of the 50 cards left, it is one of the 12 hearts left.",
        "Chance: 13/52 × 13/51 × 12/50 = 13/850",
    ),
    "any place": (
        "card 14: has(ace)",
        {},
        "By symmetry, card 14 is as likely to be any one card as the top card is.",
    ),
    "hand by hand": (
        "hands(has(ace)) == 4",
        {"hands": 4, "hand": 13},
        "Hand 2: deal 13 of the 39 cards left. Choose 1 of the 3 aces left and 12 of the other 36",
    ),
    "a second hand, whichever cards the first took": (
        "east: count(spades) in 2..3 and north+south: count(spades) == 8",
        {"hands": "north, east, south", "hand": 13},
        "“east”: deal 13 of the 26 other cards.",
        "a. Choose 2 of the 5 spades and 11 of the other 21 cards.",
    ),
    "a second hand, after an example": (
        "hands(contains(flush)) == 2",
        {"hands": 2},
        "Say those cards are 6S, 5S, 4S, 3S and 2S. Hand 2: deal 5 of the 47 other cards.",
    ),
    "like hands": (
        "hands(count(A) == 2) >= 1",
        {"hands": 3, "hand": 2},
        "By symmetry, the same goes for each of the 3 hands.",
        "Deals with two such hands have been counted twice, so take them away once.",
    ),
    "a wait": (
        "until(has(ace)) == 14",
        {},
        "the deal has no aces among the first 13 cards and one ace as card 14.",
        "C(48,13)/C(52,13) × 4/39",
    ),
    "a race": (
        "until(has(ace)) < until(has(face))",
        {},
        "Only 16 cards matter: the 12 face cards and the 4 aces.",
        "it must be one of the 4 aces. Chance: 4/16 = 1/4",
    ),
    "tries": (
        "has(bolt)",
        {"deck": "4 bolt, 6 other", "hand": 1, "keep": "has(bolt)", "tries": 3},
        "The chance of a mulligan. Chance: 1 − 2/5 = 3/5",
        "Try 2: one deal is shuffled back, and the next is kept, and meets the event. "
        "+ 3/5 × 2/5 = 6/25",
        "Try 3: 2 deals are shuffled back, and the next must be kept.",
    ),
    "dealing until one is kept": (
        "count(A) == 2",
        {"keep": "has(A)"},
        "Dealing goes on until a hand is kept, so only the kept hands matter.",
        "The chance of keeping at any one try",
    ),
    "nothing": ("count(A) == 5", {}, "There are no such hands.", "Answer: 0. It cannot happen."),
}


@pytest.mark.parametrize("rule", SAYINGS)
def test_each_rule_names_its_idea(rule):
    ask, settings, *sentences = SAYINGS[rule]
    solved = WorkedAnswer(ask, **settings)
    assert [sentence for sentence in sentences if sentence not in solved.prose] == [], solved.text
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        ("count(hearts) >= 2", "at least 2 hearts"),
        ("count(hearts) > 2", "at least 3 hearts"),
        ("count(hearts) <= 2", "at most 2 hearts"),
        ("count(hearts) < 2", "at most one heart"),
        ("count(hearts) == 2", "exactly 2 hearts"),
        ("count(hearts) != 2", "0, 1, 3, 4 or 5 hearts"),
        ("count(hearts) in 2..4", "2 to 4 hearts"),
        ("not count(hearts) >= 3", "at most 2 hearts"),
        ("count(A) == 0", "no aces"),
        ("not has(A)", "no aces"),
        ("count(A) >= 4", "all 4 aces"),
        ("has(A) and not has(K)", "at least one ace and no kings"),
        ("count(A) == 1 or not has(K)", "exactly one ace, or with no kings"),
        ("not contains(flush)", "no 5 cards of one suit"),
    ],
)
def test_each_sign_has_its_words(ask, words):
    game = make_game()
    event = read_question(ask, game).event
    assert holding(event, search.new_problem(game, event)) == words


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("hearts | diamonds", "red cards"),
        ("J | Q | K", "face cards"),
        ("A | K", "aces and kings"),
        ("2 | 3 | 4 | 5 | 6", "cards from 2 to 6"),
        ("red & face", "red face cards"),
        ("spades & 10..A", "spades from 10 to A"),
        ("hearts & ~KH", "hearts other than KH"),
        ("~hearts & ~AS & ~spades & ~diamonds", "clubs"),
        ("~7", "cards other than sevens"),
    ],
)
def test_a_set_gets_its_shortest_true_name(cards, name):
    game = make_game()
    ((chosen, _),) = read_question(f"has({cards})", game).event.left.worths
    assert Namer(game).name(chosen & game.stock).many == name


def test_a_name_need_not_fit_the_cards_that_are_gone():
    game = make_game(known="AS")
    assert Namer(game).name(read_cards(game.deck, "AH AD AC")).many == "aces"


def test_a_title_that_is_plural_already_is_not_made_so_again(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("Lands (5)\n3 Forest\n2 Island\n\nSpells (4)\n4 Shock\n")
    prose = WorkedAnswer("count(lands) == 2", deck=str(deck), hand=3).prose
    assert "Choose 2 of the 5 cards tagged “lands” and 1 of the 4 copies of Shock." in prose


def test_past_the_budget_it_says_so_and_gives_exact_cases(monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 50)
    solved = WorkedAnswer("suits <= 3", hand=13)
    assert solved.expression is None
    assert "No formula was found. The exact counter gives the number in each case." in solved.prose
    assert "The cards split 5-4-4 by suit." in solved.prose
    assert_it_reads_well(solved)


def test_a_recipe_that_misses_the_count_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(search, "by_cases", lambda problem: Choose(5, 47, "Miscount."))
    with pytest.raises(Disagreement, match="1,533,939, but the count is 1,712,304"):
        WorkedAnswer("not has(A)")


def test_a_right_count_shown_as_a_wrong_fraction_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(search, "as_one_hand", lambda problem: Chance(one_of(4), one_of(51)))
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
    html = solution_html(WorkedAnswer('has("<b>Bold</b>")', deck=str(deck)).solution)
    assert '<mfrac linethickness="0"><mn>13</mn><mn>5</mn></mfrac>' in html
    assert "&lt;b&gt;Bold&lt;/b&gt;" in html
    assert "<b>Bold" not in html
    assert "<style>" in html
