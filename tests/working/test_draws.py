"""The working for dice, coins, urns and given chances."""

import re

import pytest

from generator.document.solutions import solution_blocks
from generator.document.writers.templating import as_html
from generator.errors import Disagreement
from generator.working.draws import rulebook
from generator.working.recipe import ratio
from generator.working.rules import waits
from tests.working.solutions import WorkedAnswer, assert_it_reads_well, value_of

TEST = "0.5% ill (95% positive, rest negative), rest well (1% positive, rest negative)"
URNS = {"draw": ["a = 1 from 4 red balls, 2 blue balls", "b = 1 from 3 red balls, 5 blue balls"]}
PETS = {"deck": "18 dog & cat, 27 dog, 12 cat, 43 neither", "hand": 1}
BEGUN = {"deck": "600 red, 900 blue", "hand": 5, "known": "2 red", "dead": "blue"}
BOOKS = [
    ("has(6)", {"deck": "4d6"}, "1 - (5/6)^4"),
    ("count(heads) == 5", {"deck": "coin", "hand": 10}, "C(10,5)/2^10"),
    (
        "count(hit) <= 2",
        {"deck": "30% hit, rest miss", "hand": 20},
        "0.7^20 + 20*0.3*0.7^19 + C(20,2)*0.3^2*0.7^18",
    ),
    ("ranks < 23", {"deck": "d365", "hand": 23}, "1 - P(365,23)/365^23"),
    ("shape == 2-2-1", {"deck": "5d6"}, "C(6,2)*4*C(5,2)*C(3,2)/6^5"),
    ("sum(rank) == 10", {"deck": "3d6"}, "(3*6 + 3*3)/6^3"),
    ("max(rank) == 4", {"deck": "3d6"}, "(4^3 - 3^3)/6^3"),
    (
        "names == 1",
        {"deck": "5 red, 6 blue, 8 green", "hand": 3, "replace": True},
        "(5^3 + 6^3 + 8^3)/19^3",
    ),
    (
        "count(win) == 3 and count(lose) == 2",
        {"deck": "50% win, 30% lose, 20% tie", "hand": 6},
        "C(6,3)*C(3,2)*0.5^3*0.3^2*0.2",
    ),
    ("until(has(6)) == 3", {"deck": "d6"}, "(5/6)^2*(1/6)"),
    ("until(count(heads) == 3) == 7", {"deck": "coin"}, "C(6,2)/2^7"),
    ("has(positive)", {"deck": TEST}, "0.005*0.95 + 0.995*0.01"),
    ("a+b: count(red) == 1", URNS, "4/6*5/8 + 2/6*3/8"),
    ("has(ace)", {"hand": 3, "replace": True}, "1 - (48/52)^3"),
    (
        "ranks == 6",
        {"deck": "10d6"},
        "(6^10 - 6*5^10 + C(6,2)*4^10 - C(6,3)*3^10 + C(6,4)*2^10 - 6)/6^10",
    ),
    ("min(rank) == 2 and max(rank) == 5", {"deck": "4d6"}, "(4^4 - 2*3^4 + 2^4)/6^4"),
    ("has(1) and has(6)", {"deck": "5d6"}, "1 - 2*(5/6)^5 + (4/6)^5"),
    ("ranks == 1", {"deck": "3d8"}, "8/8^3"),
    ("ranks == 2", {"deck": "6d6"}, "C(6,2)*(2^6 - 2)/6^6"),
    ("shape == 3-2", {"deck": "5d6"}, "6*5*C(5,3)/6^5"),
    ("run >= 5", {"deck": "5d6"}, "2*P(5,5)/6^5"),
    ("sum(rank) >= 5", {"deck": "3d6"}, "1 - (1 + 3)/6^3"),
    ("sum(rank) == 20", {"deck": "8d6"}, "(C(19,7) - 8*C(13,7) + C(8,2))/6^8"),
    ("sum(rank) == 7", {"deck": "2d6"}, "6/36"),
    ("product(rank) is even", {"deck": "4d6"}, "1 - (3/6)^4"),
    ("contains(flush)", {"replace": True}, "4*(13/52)^5"),
    ("has(hit)", {"deck": "0.2% hit, rest miss", "hand": 365}, "1 - 0.998^365"),
    ("until(has(6)) <= 4", {"deck": "d6"}, "1 - (5/6)^4"),
    ("until(has(6)) is odd", {"deck": "d6"}, "(1/6)/(1 - (5/6)^2)"),
    ("until(has(6)) < until(has(1..2))", {"deck": "d6"}, "1/(1 + 2)"),
    ("until(has(win)) < until(has(lose))", {"deck": "0.2 win, 0.3 lose, rest tie"}, "0.2/0.5"),
    ("has(faulty)", {"deck": "600 faulty, 124400 sound", "hand": 3}, "1 - P(124400,3)/P(125000,3)"),
    (
        "draw 1: has(faulty) and draw 2: has(faulty)",
        {"deck": "600 faulty, 124400 sound", "hand": 2},
        "600/125000*599/124999",
    ),
    ("count(red) >= 3", BEGUN, "1 - C(899,3)/C(1497,3)"),
    ("count(red) == 3", BEGUN, "598*C(899,2)/C(1497,3)"),
    ("names == 1", BEGUN, "C(598,3)/C(1497,3)"),
    ("until(has(blue)) == 4", BEGUN, "598/1497*899/1496"),
    ("until(count(6) == 2 or count(5) == 2) <= 2", {"deck": "d6"}, "2*(1/6)^2"),
    (
        "a+b: count(red) == 1",
        {"draw": ["a = 2 from 3 red, 5 blue", "b = 2 from 3 red, 5 blue"]},
        "2*3*5/C(8,2)*C(5,2)/C(8,2)",
    ),
    ("count(even) == 4", {"deck": "1..49", "hand": 6}, "C(24,4)*C(25,2)/C(49,6)"),
    ("sum(rank) is odd", {"deck": "4d6"}, "(4 + C(4,3))*(3/6)^4"),
    ("sum(rank) is odd", {"deck": "1..7", "hand": 3}, "(4*C(3,2) + C(4,3))/C(7,3)"),
    (
        "until(has(red)) is odd",
        {"deck": "3 red, 7 black"},
        "(C(9,2) + C(7,2) + C(5,2) + C(3,2))/C(10,3)",
    ),
    (
        "has(heads)",
        {"deck": "coin", "hand": 2, "keep": "has(heads)", "tries": 2},
        "1 - (1/2)^2 + (1/2)^2*(1 - (1/2)^2)",
    ),
]


@pytest.mark.parametrize(("ask", "settings", "book"), BOOKS)
def test_the_chance_is_about_as_short_as_a_textbooks(ask, settings, book):
    solved = WorkedAnswer(ask, **settings)
    formula = solved.entries[0]["chance_expression"]
    assert value_of(formula, of_a_chance=True) == value_of(book, of_a_chance=True)
    ours, theirs = (len(re.findall(r"[\d.]+", text)) for text in (formula, book))
    assert ours <= 1.5 * theirs + 2, formula
    assert_it_reads_well(solved)
    if "d6" in str(settings) or "coin" in str(settings):
        assert not re.search(r"\b(card|hand|deck|deal)", solved.prose)
    if "rest" in str(settings):
        assert "equally likely" not in solved.prose


RULES = {
    "the complement": ("has(6)", {"deck": "4d6"}),
    "a binomial tail": ("count(hit) <= 2", {"deck": "30% hit, rest miss", "hand": 20}),
    "a long tail": ("count(heads) > 520", {"deck": "coin", "hand": 1000}),
    "a multinomial": (
        "count(win) == 3 and count(lose) == 2",
        {"deck": "50% win, 30% lose, 20% tie", "hand": 6},
    ),
    "birthdays": ("ranks < 23", {"deck": "d365", "hand": 23}),
    "a shape": ("shape == 2-2-1", {"deck": "5d6"}),
    "a list": ("sum(rank) == 10", {"deck": "3d6"}),
    "a grid": ("ranks == 1 given sum(rank) > 7", {"deck": "2d6"}),
    "a large total": ("sum(rank) == 350", {"deck": "100d6"}),
    "every face": ("ranks == 4", {"deck": "9d4"}),
    "a wait": ("until(count(heads) == 3) == 7", {"deck": "coin"}),
    "a tree": ("has(ill) given has(positive)", {"deck": TEST}),
    "a two-way table": ("has(dog) given has(cat)", PETS),
    "two urns": ("a: has(red) given a+b: count(red) == 1", URNS),
    "a table of cases": (
        "a: sum(rank) > b: sum(rank)",
        {"draw": ["a = 2 from d6", "b = 1 from d12"]},
    ),
    "numbered things": ("sum(rank) == 12", {"deck": "1..10", "hand": 3}),
    "one card of many": ("has(AS)", {"replace": True, "hand": 2}),
    "no memory": ("until(has(6)) > 3 given until(has(6)) > 1", {"deck": "d6"}),
    "a large urn with known things": ("count(red) >= 3", BEGUN),
    "a committee": ("count(women) <= 1", {"deck": "8 women, 4 men", "hand": 5}),
}


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_names_its_idea(rule, snapshot):
    ask, settings = RULES[rule]
    solved = WorkedAnswer(ask, **settings)
    assert solved.text == snapshot
    assert_it_reads_well(solved)


def test_chances_stay_as_they_were_typed():
    def formula(deck):
        return WorkedAnswer("count(hit) == 2", deck=deck, hand=2).entries[0]["chance_expression"]

    decks = ("0.3 hit, rest miss", "30% hit, 70% miss", "6/20 hit, rest miss")
    assert list(map(formula, decks)) == ["0.3^2", "0.3^2", "(6/20)^2"]


def test_a_sum_that_is_cut_short_is_whole_in_the_json():
    solved = WorkedAnswer("count(crashed) < 10", deck="1/800 crashed, rest fine", hand=4000)
    (entry,) = solved.entries
    assert "…" in solved.text
    assert value_of(entry["chance_expression"], of_a_chance=True) == solved.figure.probability
    assert (entry["count"], entry["expression"]) == (None, None)  # past 4,000 digits


@pytest.mark.parametrize(
    "ask",
    ["has(6)", "roll 1: has(6) given roll 2: has(5) and roll 3: has(5)", "until(has(6)) is odd"],
)
def test_a_wrong_formula_is_a_disagreement(ask, monkeypatch):
    monkeypatch.setattr(rulebook, "by_binomial", lambda problem: ratio(1, 2))
    monkeypatch.setattr(waits, "chance_of_waiting", lambda problem: ratio(1, 2))
    with pytest.raises(Disagreement, match="The working comes to"):
        WorkedAnswer(ask, deck="d6", hand=2)


def test_a_page_marks_what_counts_and_a_branchs_name_stays_text():
    def page(ask, deck):
        return str(as_html(solution_blocks(WorkedAnswer(ask, deck=deck).solution)))

    grid = page("sum(rank) == 7 given roll 1: has(1..2)", "2d6")
    assert (grid.count('class="counts"'), grid.count('class="given"')) == (2, 10)
    tree = page("has(late)", '0.2 "<b>" (0.6 late, rest early), rest dry (0.1 late, rest early)')
    assert tree.count('class="end counts"') == 2
    assert "&lt;b&gt;" in tree
    assert "<b>" not in tree
