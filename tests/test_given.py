"""Decks of given chances, and whether a condition is independent."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from generator import count, deal, table
from generator.cards.given import facts
from generator.counting.plan import Plan
from generator.errors import BadInput, Disagreement
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.solve import solve
from generator.working import given
from generator.working.notation import written
from tests.counting.test_planted_faults import after
from tests.working.claims import check_claims

PARTS = "P(A) = 0.4, P(B) = 30%, P(A and B) = 1/10"
OPEN = "P(A) = 0.4, P(B | A) = 0.5"
MACHINES = (
    "P(K) = 0.5, P(Q) = 0.3, P(A) = 0.2, K, Q and A are mutually exclusive, "
    "P(D | K) = 0.01, P(D | Q) = 0.02, P(D | A) = 0.03"
)
THREE = "P(A)=.5, P(B)=.4, P(C)=.3, P(AB)=.2, P(AC)=.1, P(BC)=.1, P(ABC)=.05"


def solved(question, deck, **settings):
    return solve(read_question(question, make_game(deck=deck, **settings)), Plan(trials=2_000))


def text(question, deck, **settings):
    return " ".join(str(count(question, deck=deck, **settings).working).split())


@pytest.mark.parametrize(
    ("deck", "question", "chance"),
    [
        ("P(tea) = 0.4, P(cake) = 0.3, P(tea and cake) = 0.1", "has(tea) or has(cake)", "3/5"),
        ("P(A) = 1/3, P(B) = 1/4, A and B are independent", "P(A or B)", "1/2"),
        (PARTS, "P(A | B)", "1/3"),
        (PARTS, "not both A and B", "9/10"),
        (PARTS, "P(not either A or B)", "2/5"),
        (PARTS, "A or B but not both", "1/2"),
        (PARTS, "both occur", "1/10"),
        ("P(B) = 0.8, P(not both A and B) = 0.3", "P(A and B)", "7/10"),
        (PARTS, "P(not A and B)", "1/5"),
        (PARTS, "P(not (A and B))", "9/10"),
        (PARTS, "Find p(a' ∩ b).", "1/5"),
        (PARTS, "P((A ∪ B)ᶜ)", "2/5"),
        (PARTS, "P(AB')", "3/10"),
        (PARTS, "P(Ā | B^c)", "4/7"),
        (PARTS, "P(A \\ B)", "3/10"),
        (PARTS, "P(A | A or B)", "2/3"),
        (PARTS, "exactly one of A and B", "1/2"),
        (PARTS, "What is the chance of neither A nor B?", "2/5"),
        (OPEN, "P(A and B)", "1/5"),
        ("P(A) = 0.4, P(B) = 0.3, P(neither) = 0.4", "P(both)", "1/10"),
        ("P(A) = 1, P(B) = 0.3", "P(B | A)", "3/10"),
        (THREE, "exactly two of A, B and C", "1/4"),
        ("P(B | A) = 0.2", "P(B' | A)", "4/5"),
        ("P(A) = 0.4, P(A and B) = 0.4, P(C | B) = 0", "P(A and C)", "0"),
        ("P(A)=0.3; P(A U B)=0.58; A is independent of B", "P(B)", "2/5"),
        ("P(A | B) = 0.3 and A and B are independent", "P(A)", "3/10"),
        ("P(A) = 0.4\nP(A | B) = 0.6\nP(A | B') = 0.2", "P(B)", "1/2"),
        ("P(A | B) = 1/2, P(B | A) = 1/3, P(A or B) = 4/5", "P(A)", "3/5"),
        ("P(A) = P(B) = P(C) = 0.9, independent", "P(at least two)", "243/250"),
        ("P(A) = 0.5, P(B) = 0.4, A and B are disjoint.", "P(A | not B)", "5/6"),
        ("P(A) = 0.5, P(B) = 0.4, A and B are disjoint", "P(A and B)", "0"),
        ("P(A) = 0.5, P(B) = 0.4, A, B and C form a partition", "P(C)", "1/10"),
        ("P(rain)=.2, P(late bus|rain)=.5, P(late bus|no rain)=.1", "P(rain|late bus)", "5/9"),
        (MACHINES, "P(A | D)", "6/17"),
        (THREE, "P(A or B or C)", "17/20"),
        (THREE, "P(A only)", "1/4"),
    ],
)
def test_an_exercise_is_worked_from_its_facts(deck, question, chance):
    result = solved(question, deck)
    figure = result.answer.figure
    assert figure.derived == figure.enumerated
    assert figure.probability == result.solution.probability == Fraction(chance)
    check_claims(result.solution)


@pytest.mark.parametrize(
    ("deck", "question", "words"),
    [
        ("P(A)=.5, P(C)=.2, P(A and B)=.55", "A", "P(A) = .5; P(A and B) = .55. By the rest, "),
        ("P(A) = 0.5, P(B) = 0.6, A and B are disjoint", "A", "P(B) is at most 0.5"),
        ("P(A)=.5, P(B)=.5, P(AB)=.3, A and B are independent", "A", "P(A and B) is 0.25"),
        ("P(A) = 0, P(B | A) = 0.5", "A", "contradict each other: P(A) = 0; P(B | A) = 0.5"),
        (OPEN, "P(A or B)", "between 0.4 and 1. Give P(B) too, or say that A and B are indep"),
        ("P(A) = 0.5, P(B) = 0.4", "P(A or B)", "Give P(A and B) too"),
        ("P(A)=.5, P(B)=.5, P(C)=.5, pairwise independent", "P(ABC)", "between 0 and 0.25"),
        ("P(A or B) = 0.7, A and B are independent", "P(A)", "Give P(A) or P(B)"),
        ("P(A) = 0, P(B) = 0.5", "P(B | A)", "The condition is impossible"),
        (PARTS, "P(A or C)", "about the events A and B"),
        ("P(A) = 40", "A", "is over 1"),
        ("P(A) = 0,4", "A", "is not understood"),
        ("P(A) = 1/0", "A", "divides by nought"),
        ("P(A) = 2P(B)", "A", "is not understood"),
        ("P(A) = 0.4, A and B are not independent", "A", "two or more events by name"),
        ("P(A) = 0.4, P(Ac and B) = 0.1", "A", '"Ac" is not the name of an event'),
        ("P(A or B and C) = 0.4", "A", "Put brackets"),
        ("P(A) = P(B) = P(C) = P(D) = P(E) = 0.1", "A", "names 5 events"),
    ],
)
def test_a_fault_is_named(deck, question, words):
    with pytest.raises(BadInput, match=re.escape(words)):
        solved(question, deck)


def test_several_trials_and_tables_need_only_what_they_look_at():
    assert count("count(A & B) == 2", deck=OPEN, hand=2).probability == Fraction(1, 25)
    assert table("until(has(A & B))", deck=OPEN).mean == 5
    either = count("has(A) or has(B)", deck="P(A or B) = 0.5", hand=2)
    assert either.probability == Fraction(3, 4)
    assert "by computer" in str(either.working)
    for ask in (
        lambda: count("has(B)", deck=OPEN, hand=2),
        lambda: count("a: has(B)", draw=[f"a = 1 from {OPEN}", "b = d6"]),
        lambda: table("count(A) + count(B)", deck=OPEN),
        lambda: deal("A", deck=OPEN),
    ):
        with pytest.raises(BadInput, match="do not settle"):
            ask()


def test_no_open_figure_is_shown():
    result = solved("P(B' | A)", "P(B | A) = 0.2")
    assert (result.independent, result.solution.pictures) == (None, ())
    assert result.examples(Random(1)) == []
    assert result.answer.shown("") == [result.answer.figure]
    assert not any("met the condition" in note for note in result.answer.notes)
    assert solved("P(A)", PARTS).examples(Random(1))


def test_the_working_uses_a_books_rules():
    said = text("P(A or B)", "P(A) = 0.4, P(B) = 0.3, P(A and B) = 0.1")
    assert "P(A or B) = P(A) + P(B) − P(A and B) = 0.4 + 0.3 − 0.1 = 0.6" in said
    said = text("P(A | D)", MACHINES)
    assert "law of total probability" in said
    assert "= 0.005 + 0.006 + 0.006 = 0.017" in said
    assert "A and D are not independent" in said
    assert "P(A) × P(B | A) = 0.4 × 0.5 = 0.2" in text("count(A & B) == 2", OPEN, hand=3)


def rank(rows):
    found = []
    for row in rows:
        for pivot in found:
            place = next(n for n, x in enumerate(pivot) if x)
            row = [
                x - y * Fraction(row[place], pivot[place]) for x, y in zip(row, pivot, strict=True)
            ]
        found += [row] if any(row) else []
    return len(found)


@pytest.mark.parametrize("seed", range(60))
def test_random_facts_settle_just_what_follows_from_them(seed):
    """The facts are read off a hidden table. An answer follows if its equation adds no rank."""
    random = Random(seed)
    names = "ABCD"[: random.choice([2, 2, 2, 3, 3, 4])]
    cells = [dict(zip(names, way, strict=True)) for way in product((0, 1), repeat=len(names))]
    weights = [random.randint(1, 30) for _ in cells]

    def event():
        some = random.sample(names, random.choice([1, 1, 2]))
        return random.choice([" and ", " or "]).join(
            random.choice(["", "", "not "]) + n for n in some
        )

    def chance():
        first, second = event(), event() if random.random() < 0.4 else ""
        inside = [bool(eval(second or "1", {}, cell)) for cell in cells]
        both = [bool(eval(first, {}, c)) and i for c, i in zip(cells, inside, strict=True)]
        top, bottom = (sum(w for w, x in zip(weights, r, strict=True) if x) for r in (both, inside))
        value = Fraction(top, bottom)
        row = [x - value * i for x, i in zip(both, inside, strict=True)]
        return f"P({first}{second and ' | '}{second})", value, row

    stated = [chance() for _ in range(random.randint(len(cells) // 2, len(cells) + 2))]
    deck, rows = ", ".join(f"{what} = {value}" for what, value, _ in stated), [s[2] for s in stated]
    for question, value, row in (chance() for _ in range(3)):
        if set(question) & set(names) - set(deck):
            continue
        if rank([*rows, row]) > rank(rows):
            with pytest.raises(BadInput, match="do not settle"):
                solved(question, deck)
            continue
        result = solved(question, deck)
        assert result.answer.figure.probability == value
        solution = result.solution
        check_claims(solution)
        for step in (*solution.workings[0].steps, *solution.division):
            sums = [written(side.form) for side in step.equation]
            assert len({worked_out(s) for s in sums if not re.search("[Px]", s)}) <= 1, sums


def worked_out(arithmetic):
    exact = re.sub(r"[0-9./]+", r"Fraction('\g<0>')", arithmetic.replace(",", ""))
    return eval(exact.translate(str.maketrans("×÷−", "*/-")))


def test_a_fault_in_solving_the_facts_stops_the_working(monkeypatch):
    after(monkeypatch, facts.Facts, "blend", lambda weights: weights[::-1])
    with pytest.raises(Disagreement):
        solved("P(A or B)", PARTS).solution  # noqa: B018


def test_a_fault_in_a_rule_stops_the_working(monkeypatch):
    monkeypatch.setattr(given, "product", lambda first, *_: first)
    with pytest.raises(Disagreement):
        solved("P(A and B)", OPEN).solution  # noqa: B018


@pytest.mark.parametrize(
    ("question", "settings", "independent"),
    [
        ("card 1: has(ace) given card 1: has(spades)", {}, True),
        ("card 2: has(ace) given card 1: has(ace)", {}, False),
        ("card 2: has(ace) given card 1: has(ace)", {"replace": True}, True),
        ("sum(rank) == 7 given roll 1: has(3)", {"deck": "2d6"}, True),
        ("sum(rank) == 8 given roll 1: has(3)", {"deck": "2d6", "method": "enumerate"}, False),
        ("until(has(6)) > 5 given until(has(6)) > 2", {"deck": "d6"}, False),
        ("roll 2: has(6) given roll 1: has(6)", {"deck": "2d6", "keep": "ranks == 1"}, False),
        ("P(A | B)", {"deck": "P(A) = 0.5, P(B) = 0.4, P(A or B) = 0.7"}, True),
        ("sum(rank) == 7 given roll 1: has(3)", {"deck": "2d6", "method": "simulate"}, None),
    ],
)
def test_a_condition_is_independent_if_it_leaves_the_chance(question, settings, independent):
    odds = count(question, trials=2_000, **settings)
    assert odds.independent is independent
    if independent is not None:
        assert f"are {'' if independent else 'not '}independent" in " ".join(
            str(odds.working).split()
        )


def test_json_has_independent_only_with_a_condition(deckproof):
    assert deckproof(f"count 'P(A | B)' --deck '{PARTS}' --json").json["independent"] is False
    assert "independent" not in deckproof(f"count 'P(A)' --deck '{PARTS}' --json").json
    swept = deckproof(
        "count 'sum(rank) == 7 given roll 1: has(3)' --deck d6 --hand 2..3 --json"
    ).json
    assert [row["independent"] for row in swept["rows"]] == [True, False]


def test_a_condition_on_other_draws_that_are_put_back_is_set_aside():
    question = "card 2: has(red) given card 1: has(red)"
    assert "just find the chance of A" in text(question, "3 red, 2 blue", hand=2, replace=True)
    assert "just find the chance of A" not in text(question, "3 red, 2 blue", hand=2)


def test_a_wait_for_an_empty_region_never_ends():
    waited = table("until(has(A & B))", deck="P(A) = 0.5, P(B) = 0.4, disjoint", trials=10)
    assert dict(waited) == {"never": 1}
    assert "no mean" in str(waited.working)


def test_a_report_shows_no_open_figure(build_report):
    text = 'text = "Find the chance of both."'
    built = build_report(
        f'[[question]]\nname = "Late"\ndeck = "{OPEN}"\nask = "P(A and B)"\n{text}'
    )
    assert built.code == 0, built.err
    (page,) = Path().glob("*/questions/late.html")
    assert "multiplication rule" in page.read_text()
    assert "not B" not in page.read_text()
