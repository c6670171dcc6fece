"""Our formula beside a textbook's: the same value, and not much longer."""

import re
from fractions import Fraction
from random import Random

import pytest

from tests.working.claims import check_claims
from tests.working.solutions import WorkedAnswer, assert_it_reads_well, value_of

BRIDGE, SEVEN = {"hand": 13}, {"hand": 7}
BURN = {"deck": "burn.txt", "hand": 7}
LANDS = {"deck": "24 land, 36 other", "hand": 7}


def flop(known):
    return {"hand": 7, "known": known}


BOOKS = [
    ("has(king)", {}, "C(52,5) - C(48,5)"),
    ("has(hearts) or has(face)", {"hand": 1}, "13 + 12 - 3"),
    ("has(A) and has(K)", {}, "C(52,5) - 2*C(48,5) + C(44,5)"),
    ("has(A, K, Q)", {"hand": 6}, "C(52,6) - 3*C(48,6) + 3*C(44,6) - C(40,6)"),
    ('has("Goblin Guide", Mountain)', BURN, "C(60,7) - C(56,7) - C(40,7) + C(36,7)"),
    ("count(Mountain) in 2..4", BURN, "C(20,2)*C(40,5) + C(20,3)*C(40,4) + C(20,4)*C(40,3)"),
    ("suits <= 3", BRIDGE, "4*C(39,13) - C(4,2)*C(26,13) + C(4,3)"),
    ("suits(has(A, K)) >= 1", BRIDGE, "4*C(50,11) - C(4,2)*C(48,9) + C(4,3)*C(46,7) - C(44,5)"),
    ("suits(count(10..A) == 5) >= 1", BRIDGE, "4*C(47,8) - C(4,2)*C(42,3)"),
    ("ranks(size == 4) >= 1", BRIDGE, "13*C(48,9) - C(13,2)*C(44,5) + C(13,3)*40"),
    ("suits(size >= 6) >= 1", {"hand": 8}, "4*(C(13,6)*C(39,2) + C(13,7)*39 + C(13,8))"),
    ("contains(flush)", flop("AH KH 7H 2H 9C"), "C(47,2) - C(38,2)"),
    ("contains(straight)", flop("8H 9S 10D JC 2H"), "C(47,2) - C(39,2)"),
    ("straight", {"deck": "short"}, "6*(4^5 - 4)"),
    ("flush", {"deck": "six-suits.csv"}, "6*(C(15,5) - 11)"),
    ("straight_flush", SEVEN, "4*C(47,2) + 9*4*C(46,2)"),
    ("four_of_a_kind", SEVEN, "13*C(48,3)"),
    ("flush", SEVEN, "4*(C(13,5)*C(39,2) + C(13,6)*39 + C(13,7)) - 4*C(47,2) - 9*4*C(46,2)"),
    (
        "high_card",
        SEVEN,
        "(C(13,7) - C(8,2) - 9*C(7,2)) * (4^7 - 4*(C(7,5)*3^2 + C(7,6)*3 + 1))",
    ),
    # Sets
    ("count(K) == 0", {}, "C(48,5)"),
    ("not has(10..A)", BRIDGE, "C(32,13)"),
    ("count(~red) == 0", {"hand": 4}, "C(26,4)"),
    ("has(red) or has(K)", {"hand": 1}, "26 + 4 - 2"),
    ("has(A) or has(K)", {}, "C(52,5) - C(44,5)"),
    ("has(ace, spades)", {}, "C(52,5) - C(48,5) - C(39,5) + C(36,5)"),
    (
        "has(10, J, Q, K, A)",
        BRIDGE,
        "C(52,13) - 5*C(48,13) + 10*C(44,13) - 10*C(40,13) + 5*C(36,13) - C(32,13)",
    ),
    ("count(A) == 2 and count(K) == 1", {}, "C(4,2)*4*C(44,2)"),
    ("count(A) == 2 and has(K)", {}, "C(4,2)*(C(48,3) - C(44,3))"),
    ("count(A) == 2 or count(K) == 2", {}, "2*C(4,2)*C(48,3) - C(4,2)^2*44"),
    ("count(hearts) == 2 and has(K)", {}, "C(13,2)*C(39,3) - C(12,2)*C(36,3)"),
    ("count(A) + count(K) == 3", {}, "C(8,3)*C(44,2)"),
    ("count(land) >= 2", LANDS, "C(60,7) - C(36,7) - 24*C(36,6)"),
    ("has(ace)", {"deck": "piquet", "hand": 3, "dead": "7C 8C 9C"}, "C(29,3) - C(25,3)"),
    ("has(AS, KS) or has(AH, KH) or has(AD, KD)", BRIDGE, "3*C(50,11) - 3*C(48,9) + C(46,7)"),
    ("each(ace, spades)", {}, "C(52,5) - C(48,5) - C(39,5) + C(36,5) - C(36,4)"),
    ("has(basic)", {"deck": "basics.csv", "hand": 7}, "C(60,7) - C(49,7)"),
    # Like suits, ranks and names
    ("suits == 4", BRIDGE, "C(52,13) - 4*C(39,13) + 6*C(26,13) - 4"),
    ("suits(has(A)) == 2", BRIDGE, "C(4,2)*C(48,11)"),
    ("suits == 4", {}, "4*C(13,2)*13^3"),
    ("suits == 2", {}, "C(4,2)*(C(26,5) - 2*C(13,5))"),
    ("suits(size == 0) == 1", BRIDGE, "4*(C(39,13) - 3*C(26,13) + 3)"),
    ("suits <= 3", {"deck": "piquet", "hand": 10}, "4*C(24,10) - 6*C(16,10)"),
    ("suits(has(K, Q)) >= 1", {}, "4*C(50,3) - 6*48"),
    ("ranks(size == 4) >= 2", BRIDGE, "C(13,2)*C(44,5) - 2*C(13,3)*40"),
    ("ranks(size >= 2) >= 1", {"hand": 8}, "C(52,8) - C(13,8)*4^8"),
    ("suit_shape == 4-4-3-2", BRIDGE, "12*C(13,4)^2*C(13,3)*C(13,2)"),
    ("shape == 2-2-2", {"hand": 6}, "C(13,3)*C(4,2)^3"),
    ("names(size == 2) >= 1", {"decks": 2}, "52*C(102,3) - C(52,2)*100"),
    # Outs
    ("contains(straight)", flop("8H 9S JD QC 2H"), "C(47,2) - C(43,2)"),
    ("contains(straight) or contains(flush)", flop("8H 9H 10D JH 2H"), "C(47,2) - C(32,2)"),
    ("best >= full_house", flop("8S 8H 8D KC 2H"), "C(47,2) - C(40,2) + 10*C(4,2)"),
    ("best >= straight", flop("5H 6H 8H 9C KD"), "C(47,2) - C(43,2) + C(9,2)"),
    ("contains(flush)", flop("AH KH 7H 2C 9C"), "C(10,2)"),
    ("contains(flush)", flop("AH KH 7H 2H 9C 4D"), "9"),
    ("contains(flush)", flop("AH KH 7H 2H 9C") | {"dead": "3H 4S"}, "C(45,2) - C(37,2)"),
    ("contains(flush)", flop("AH KH"), "C(11,3)*C(39,2) + C(11,4)*39 + C(11,5) + 3*C(13,5)"),
    ("count(8) >= 3", {"known": "8S 8H"}, "C(50,3) - C(48,3)"),
    ("three_of_a_kind", {"known": "8S 8H"}, "2*C(12,2)*4^2"),
    ("contains(straight)", {"known": "8H 9H"}, "4*4^3"),
    ("not contains(flush)", flop("AH KH 7H 2H 9C"), "C(38,2)"),
    ("high_card", flop("AS KD 9H 6C 2H"), "C(32,2) - 8*C(4,2)"),
    ("flush", {"known": "AH KH"}, "C(11,3) - 1"),
    ("best >= pair", {"known": "AS KD"}, "C(50,3) - C(11,3)*4^3 + 4^3"),
    ("straight", {"known": "8H 9H"}, "4*4^3 - 4"),
    ("high_card", {"known": "4D 3D"}, "C(11,3)*4^3 - 3*4^3 - C(11,3) + 3"),
    ("full_house", flop("KS KH 5D 5C 2H"), "C(47,2) - C(43,2) - 2 + 3"),
    # Named hands
    ("flush", {"dead": "AS"}, "3*C(13,5) + C(12,5) - 3*10 - 8"),
    ("straight", {"dead": "AS"}, "8*4^5 + 2*3*4^4 - 3*10 - 8"),
    ("straight", {"aces": "high"}, "9*(4^5 - 4)"),
    ("flush", {"deck": "piquet", "aces": "low"}, "4*(C(8,5) - 4)"),
    ("high_card", {"deck": "short"}, "(C(9,5) - 6)*(4^5 - 4)"),
    ("two_pair", {"deck": "piquet"}, "C(8,2)*C(4,2)^2*24"),
    ("four_of_a_kind", {"deck": "six-suits.csv"}, "15*C(6,4)*84"),
    ("five_of_a_kind", {"deck": "six-suits.csv"}, "15*6"),
    ("flush", {"decks": 2}, "4*C(26,5) - 4*10*2^5"),
    ("flush or straight", {}, "4*C(13,5) + 10*4^5 - 2*40"),
    ("royal_flush", SEVEN, "4*C(47,2)"),
    ("straight_flush", {"hand": 6}, "4*47 + 36*46"),
    ("suits(run >= 3) >= 1", {"hand": 3}, "4*12"),
    ("three_of_a_kind", SEVEN, "(C(13,5) - 10)*5*4*(4^4 - 3)"),
    ("suits == 4 and full_house", {}, "13*C(4,3)*12*3"),
    # Wild cards
    ("four_of_a_kind", {"jokers": 2}, "13*48 + 2*13*4*48 + 13*C(4,2)*48"),
    ("full_house", {"jokers": 1}, "13*4*12*C(4,2) + C(13,2)*C(4,2)^2"),
    ("straight_flush", {"jokers": 1}, "10*4 + (5 + 9*4)*4"),
    ("best >= pair", {"jokers": 2}, "C(54,5) - (C(13,5) - 10)*(4^5 - 4)"),
    ("five_of_a_kind", {"wild": "2"}, "4*12 + C(4,2)*12*4 + 4*12*C(4,2) + 48"),
]


@pytest.mark.parametrize(("ask", "settings", "book"), BOOKS)
def test_the_formula_is_about_as_short_as_a_textbooks(ask, settings, book):
    solved = WorkedAnswer(ask, **settings)
    assert value_of(solved.expression) == value_of(book)
    ours, theirs = (len(re.findall(r"\d+", formula)) for formula in (solved.expression, book))
    assert ours <= 1.5 * theirs + 2
    assert_it_reads_well(solved)


SEVEN_CARDS = {
    "royal_flush": 4_324, "straight_flush": 41_584, "four_of_a_kind": 224_848,
    "full_house": 3_473_184, "flush": 4_047_644, "straight": 6_180_020,
    "three_of_a_kind": 6_461_620, "two_pair": 31_433_400, "one_pair": 58_627_800,
    "high_card": 23_294_460,
}  # fmt: skip


@pytest.mark.parametrize("hand", SEVEN_CARDS)
def test_each_seven_card_hand_comes_to_its_published_count(hand):
    solved = WorkedAnswer(hand, hand=7)
    assert value_of(solved.expression) == SEVEN_CARDS[hand]
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    "settings",
    [
        {"deck": "short", "aces": "high"},
        {"deck": "piquet", "aces": "low", "hand": 6},
        {"deck": "euchre", "hand": 7},
        {"deck": "six-suits.csv"},
        {"deck": "pinochle"},
    ],
    ids=str,
)
def test_every_named_hand_has_a_formula_on_a_regular_deck(settings):
    for hand in SEVEN_CARDS:
        solved = WorkedAnswer(hand, **settings)
        assert value_of(solved.expression) == solved.figure.derived
        assert_it_reads_well(solved)


FOUR_HANDS, MULLIGAN = {"hands": 4, "hand": 13}, {"deck": "4 leyline, 56 other", "hand": 7}
DEALS = [
    ("hands(has(ace)) == 4", FOUR_HANDS, "2197/20825"),
    ("hands(count(hearts) == 13) >= 1", FOUR_HANDS, "1/158753389900"),
    (
        "east: count(spades) in 2..3 given north+south: count(spades) == 8",
        {"hands": "north, east, south, west", "hand": 13},
        "78/115",
    ),
    ("hands(has(A, 10..K)) == 0", {"hands": 2, "hand": 2}, "11311/12495"),
    ("hands(contains(flush)) == 2", {"hands": 2}, "3917/774406780"),
    ("hand 2: full_house given hand 1: full_house", {"hands": 2}, "244/139449"),
    ("hands(count(A) == 2) >= 1", {"hands": 9, "hand": 2, "dead": "KS KH"}, "2529/57575"),
    ("me+board: contains(flush) given me: suits == 1", {"hands": "me=2, board=5"}, "69729/1059380"),
    ("card 1: has(spades) given cards 2..3: count(spades) == 2", {}, "11/50"),
    ("card 14: has(ace)", {}, "1/13"),
    ("until(has(ace)) == 14", {}, "8436/270725"),
    ("until(suits == 4) <= 4", {}, "2197/20825"),
    ("until(count(aces) == 2) == 3", {}, "48/5525"),
    ("until(has(ace)) < until(has(face))", {}, "1/4"),
    ("first 2: not has(hearts) and card 3: has(hearts)", {}, "247/1700"),
    ("count(hearts) == 4 and first 7: count(hearts) >= 5", {"known": "AH KH"}, "11583/302680"),
    (
        "has(leyline)",
        MULLIGAN | {"keep": "has(leyline)", "tries": 3},
        "726759888990058/927629594502183",
    ),
    (
        "first 10: count(land) >= 4",
        LANDS | {"keep": "count(land) in 2..5", "tries": 2},
        "2577002885537/3640796854045",
    ),
]


@pytest.mark.parametrize(("ask", "settings", "chance"), DEALS)
def test_a_deal_has_a_formula_for_its_count(ask, settings, chance):
    solved = WorkedAnswer(ask, **settings)
    top, *bottom = (value_of(entry["expression"]) for entry in solved.entries)
    assert top / (bottom[0] if bottom else solved.figure.total) == Fraction(chance)
    assert_it_reads_well(solved)


EXACTLY_ONE_OF_EACH = (
    "until(has(J) and has(Q) and has(K)) < until(has(A)) and "
    "until(has(A)) < until(count(J) >= 2 or count(Q) >= 2 or count(K) >= 2)"
)


@pytest.mark.parametrize(
    ("ask", "formula"),
    [
        (EXACTLY_ONE_OF_EACH, "12/16*8/15*4/14*4/13"),
        (
            "until(count(J) == 1 and count(Q) == 1 and count(K) == 1 and has(A)) == until(has(A))",
            "12/16*8/15*4/14*4/13",
        ),
        ("until(has(J) and has(Q) and has(K)) < until(has(A))", "12/16*8/12*4/8"),
        ("until(count(A) == 2) < until(has(K))", "4/8*3/7"),
    ],
)
def test_a_race_looks_only_at_the_cards_that_matter(ask, formula):
    solved = WorkedAnswer(ask)
    assert solved.entries[0]["chance_expression"] == formula
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    ("ask", "deck", "formula"),
    [
        (
            "until(count(win) == 4) < until(count(loss) == 4)",
            "0.55 win, rest loss",
            "C(7,4)*0.55^4*0.45^3 + ",
        ),
        ("until(ranks < size) == 4", "d12", "P(12,3)/12^3 - P(12,4)/12^4"),
    ],
)
def test_a_series_is_played_out_and_a_repeat_is_two_tails(ask, deck, formula):
    solved = WorkedAnswer(ask, deck=deck)
    assert solved.entries[0]["chance_expression"].startswith(formula)


@pytest.mark.parametrize("replace", [False, True])
def test_random_races_get_a_true_formula(replace):
    random, found = Random(3), 0
    awaited = [
        "has(red)",
        "count(red) == 2",
        "has(blue) and has(green)",
        "has(green) or count(blue) == 2",
        "count(red) == 1 and has(blue)",
    ]
    for _ in range(12):
        a, b, c = (f"until({event})" for event in random.sample(awaited[: 5 - replace], 3))
        ask = random.choice([f"{a} < {b}", f"{a} <= {b} and {b} < {c}", f"{a} == {b} or {c} < {a}"])
        solved = WorkedAnswer(ask, deck="3 red, 2 blue, 1 green, 2 white", replace=replace)
        if formula := solved.entries[0]["chance_expression"]:
            assert value_of(formula, of_a_chance=True) == solved.figure.probability
            found += 1 + check_claims(solved.solution)
    assert found >= 8


@pytest.mark.parametrize(
    ("ask", "settings", "formula"),
    [
        ("card 2: has(A) given card 1: has(A)", {}, "3/51"),
        ("card 3: has(K) given card 1: has(KH) and card 2: has(4C)", {}, "3/50"),
        ("card 1: has(spade) given card 2: has(spade)", {}, "12/51"),
        (
            "east: count(hearts) == 2 given north+south: count(hearts) == 9",
            {"hands": "north, south, east, west", "hand": 13},
            "(C(4,2) × C(22,11))/C(26,13)",
        ),
    ],
)
def test_a_condition_that_is_one_case_leaves_a_smaller_deck(ask, settings, formula):
    solved = WorkedAnswer(ask, **settings)
    assert f"Chance: {formula}" in solved.prose
    assert "P(A and B)" not in solved.prose
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    ("ask", "settings", "marked", "formula"),
    [
        ("count(red) == 1", {"hand": 2}, 2, "5/9 × 4/8 + 4/9 × 5/8"),
        ("has(red)", {"hand": 3}, 7, "1 − 4/9 × 3/8 × 2/7"),
        ("names == 1", {"hand": 2, "replace": True}, 2, "5/9 × 5/9 + 4/9 × 4/9"),
        ("draw 1: has(red) given draw 2: has(blue)", {}, 1, "5/18 ÷ 4/9"),
    ],
)
def test_a_few_draws_from_an_urn_get_a_tree(ask, settings, marked, formula):
    solved = WorkedAnswer(ask, deck="5 red, 4 blue balls", **settings)
    (tree,) = solved.solution.pictures
    assert sum(line.endswith("]") for line in tree.lines()) == marked
    assert formula in solved.prose
    assert check_claims(solved.solution) > 1
    assert_it_reads_well(solved)
