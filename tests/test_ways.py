"""The four kinds of count, against the books and against writing everything out."""

import re
from itertools import groupby, permutations, product
from math import comb, factorial, perm
from random import Random

import pytest

from generator import ways
from generator.counting.checks import listing
from generator.counting.derived import alike
from generator.counts import counting
from generator.counts.counting import Counting
from generator.working.counted import Counted
from generator.working.recipe import one_of
from tests.report.conftest import words_in

WORD = "--deck 'letters of {}'".format
SIX = "--deck 'Ann, Bob, Cy, Di, Ed, Flo' --hand all"
BOOKS = [
    (WORD("MISSISSIPPI"), "arrangements", 34650, "11!/(4!*4!*2!)"),
    (WORD("BANANA") + " 'card 1: has(B)'", "arrangements", 10, "5!/(3!*2!)"),
    (WORD("MISSISSIPPI") + " 'streak(S) <= 1'", "arrangements", 7350, "(7!*P(8,4))/(4!*4!*2!)"),
    (WORD("BANANA") + " --hand 3", "arrangements", 19, "1 + 2*2*3!/2! + P(3,3)"),
    ("--deck 'Ann, Bob, Cy, Di' --hand all", "orders", 24, "P(4,4)"),
    ("--deck '4 boys, 3 girls' --hand all 'streak(girls) == 3'", "orders", 720, "P(5,5)*P(3,3)"),
    (f"{SIX} --circle 'neighbours(Ann, Bob) == 1'", "orders", 48, "P(4,4)*2"),
    (f"{SIX} --circle", "orders", 120, "P(5,5)"),
    ("--deck '8 women, 4 men' --hand 5 'count(men) == 2'", "count", 336, "C(4,2)*C(8,3)"),
    ("--deck d3 --hand 6", "selections", 28, "C(8,2)"),
    ("--deck d5 --hand 100 'ranks == 5'", "selections", comb(99, 4), "C(99,4)"),
    ("--decks 10 --hand 10", "selections", 90177170226, "C(61,10)"),
    (
        "--deck '3 apples, 4 pears, 5 plums' --hand 6",
        "selections",
        18,
        "C(8,2) - C(4,2) - 3 - 1",
    ),
    (
        "--deck '26 lower, 26 upper, 10 digit' --replace --hand 8 'has(lower)'",
        "orders",
        215518995677440,
        "62^8 - 36^8",
    ),
    ("--deck coin --hand 6 --circle", "arrangements", 14, "(2^6 + 2*2 + 2*4 + 8)/6"),
]


def worth(expression):
    plain = re.sub(r"(\d+)!", r"F(\1)", expression).replace("^", "**").replace("/", "//")
    return eval(plain, {"C": comb, "P": perm, "F": factorial})


@pytest.mark.parametrize(("flags", "kind", "number", "formula"), BOOKS)
def test_a_count_is_the_books(deckproof, flags, kind, number, formula):
    found = deckproof(f"ways {flags} --answer {kind} --explain --json --trials 1000").json
    (working,) = found["working"]
    assert found[kind] == working["count"] == number
    assert (working["expression"], worth(formula)) == (formula, number)


def test_the_four_kinds_are_labelled_side_by_side(deckproof):
    assert [
        " ".join(line.split())
        for line in deckproof(f"ways {WORD('BANANA')} --hand 3").out.splitlines()[3:]
    ] == [
        "count does not matter told apart 20",
        "orders matters told apart 120",
        "selections does not matter alike 6",
        "arrangements matters alike 19",
    ]


def test_a_kind_that_makes_no_sense_is_null(deckproof):
    found = deckproof(f"ways {WORD('BANANA')} 'last: has(A)' --json").json
    assert (found["selections"], found["arrangements"]) == (None, 30)


def longest(row, letter):
    return max((len(list(run)) for key, run in groupby(row) if key == letter), default=0)


# Each with whether it sees the order, and whether it names a place.
EVENTS = [
    (None, lambda row: True, False, False),
    ("count(A) >= 2", lambda row: row.count("A") >= 2, False, False),
    ("has(A) and count(B) <= 1", lambda row: "A" in row and row.count("B") <= 1, False, False),
    (
        "count(A) > count(B) or has(C)",
        lambda r: r.count("A") > r.count("B") or "C" in r,
        False,
        False,
    ),
    ("names == 3", lambda row: len(set(row)) == 3, False, False),
    ("names(size >= 3) == 0", lambda row: max(map(row.count, row)) < 3, False, False),
    (
        "has(B) given count(A | C) is odd",
        lambda r: "B" in r and (r.count("A") + r.count("C")) % 2,
        False,
        False,
    ),
    ("card 2: has(A | B)", lambda row: row[1] in "AB", True, True),
    ("streak(A) >= 2", lambda row: longest(row, "A") >= 2, True, False),
]


@pytest.mark.parametrize("seed", range(90))
def test_random_counts_are_those_of_writing_everything_out(seed):
    random = Random(seed)
    word = "".join(random.sample(s := ["A", "B", "C", *random.choices("AABD", k=seed % 4)], len(s)))
    text, holds, sees_order, names_a_place = EVENTS[seed % len(EVENTS)]
    size, put_back = random.randint(2, min(len(word), 5 + seed % 2)), random.random() < 0.3
    circle = not names_a_place and random.random() < 0.3
    things = range(len(word))
    every = product(things, repeat=size) if put_back else permutations(things, size)

    def letters(row):
        return tuple(word[n] for n in row)

    def turns(row):
        return [row[n:] + row[:n] for n in range(size if circle else 1)]

    rows = [row for row in every if any(map(holds, turns(letters(row))))]
    found = ways(
        text, deck=f"letters of {word}", hand=size, replace=put_back, circle=circle, trials=500
    )
    wanted = {"arrangements": {min(turns(letters(row))) for row in rows}}
    if not (circle and put_back and len(set(word)) < len(word)):
        wanted["orders"] = {min(turns(row)) for row in rows}
    if not (circle or sees_order):
        wanted["selections"] = {tuple(sorted(letters(row))) for row in rows}
        wanted["count"] = rows if put_back else set(map(frozenset, rows))
    assert {kind: getattr(found, kind) for kind in wanted} == {k: len(v) for k, v in wanted.items()}
    for kind, outcomes in wanted.items():
        game = {"deck": f"letters of {word}", "hand": size, "replace": put_back, "circle": circle}
        expression = ways(text, answer=kind, method="derive", **game).working.expression
        assert expression is None or worth(expression) == len(outcomes)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (f"{WORD('BANANA')} 'last: has(A)' --answer selections", "the event is about order"),
        (f"{WORD('BANANA')} 'streak(A) == 1' --answer selections", "the event is about order"),
        (f"{SIX} --circle 'card 1: has(Ann)'", "no place in the circle"),
        (f"{SIX} --circle 'matches == 0'", "no place in the circle"),
        ("--deck '30% hit, rest miss'", "shares are not counts"),
        ("--deck d6 'until(has(6)) == 3'", "for ever"),
        ("--deck 'Ann, Bob' 'card 1: has(Ann)'", "How many people"),
        ("--answer arrangement", 'Did you mean "arrangements"'),
        ("--method simulate", "no exact count"),
        ("--decks 2 flush --answer selections", "limit"),
    ],
)
def test_what_cannot_be_counted_is_refused_with_its_cause(deckproof, flags, words):
    assert deckproof(f"ways {flags}").refused(words)


def one_more(function):
    return lambda *given: function(*given) + 1


@pytest.mark.parametrize(
    ("flags", "home", "name", "fault"),
    [
        ("--deck d3 --hand 6 --answer selections", alike, "selections", one_more),
        ("--decks 10 --hand 10 --answer selections", alike, "selections", one_more),
        (f"{WORD('BANANA')} --answer arrangements", Counting, "repeats", lambda _: [3]),
        (f"{WORD('BANANA')} --hand 3 --answer arrangements", counting, "_at_most",
         lambda real: lambda most, *rest: real(most + 1, *rest)),
        (f"{SIX} --answer orders", Counted, "every", lambda _: lambda *_: one_of(721)),
        ("--deck coin --hand 6 --circle", Counting, "unmoved", lambda _: lambda *_: {3: 2}),
        (f"{SIX} --answer orders", listing, "rows", lambda real: lambda *a: list(real(*a))[1:]),
    ],
)  # fmt: skip
def test_a_planted_fault_stops_the_command(deckproof, monkeypatch, flags, home, name, fault):
    monkeypatch.setattr(home, name, fault(getattr(home, name)))
    ran = deckproof(f"ways {flags}")
    assert (ran.code, ran.out) == (1, "")


REPORT = """format = 2
title = "Counting"
[[question]]
name = "Anagrams"
text = "How many anagrams has MISSISSIPPI?"
deck = "letters of MISSISSIPPI"
answer = "arrangements"
[[question]]
name = "First"
text = "How many distinct arrangements of BANANA begin with B?"
deck = "letters of BANANA"
ask = "card 1: has(B)"
[[question]]
name = "Boxes"
deck = "d3"
hand = 6
ask = "ranks == 3"
answer = ["selections", "chance"]
[[question]]
name = "Table"
deck = "Ann, Bob, Cy, Di, Ed"
hand = "all"
circle = true
answer = "orders"
"""


def test_a_key_a_page_and_a_quiz_give_the_kind_that_is_wanted(deckproof, tmp_path):
    (tmp_path / "report.toml").write_text(REPORT)
    assert deckproof("worksheet report.toml").code == 0
    answers = re.findall(r"Answer: ([\d,]+ \w+)", key := words_in("worksheet/key.html"))
    assert answers == ["34,650 arrangements", "10 arrangements", "10 selections", "24 orders"]
    assert "chance is 20/27" in key
    assert deckproof("worksheet report.toml --format moodle --out quiz").code == 0
    assert "34650" in next((tmp_path / "quiz").glob("*.xml")).read_text()
    assert deckproof("build report.toml --trials 1000").code == 0
    page = words_in(next((tmp_path / "site").glob("*/anagrams.html")))
    assert "34,650 arrangements" in page and "What is the chance" not in page
