"""Streaks, rows, neighbours and matches: known values, and every method against the reference."""

import shlex
from fractions import Fraction
from random import Random

import pytest

from generator.counting.arrays import weighted
from generator.counting.derived.draws import orders, routes, watching
from generator.counting.derived.effort import Effort
from generator.counting.enumerated import sequences
from generator.counting.plan import Plan
from generator.events.draws import Draws
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.solve import solve
from generator.working.explain import explain
from generator.working.means.explain import explain_mean
from tests.conftest import methods_in, rows_of
from tests.counting.test_planted_faults import after
from tests.random_orders import SORTS, RandomOrder
from tests.working.claims import check_claims
from tests.working.solutions import WorkedAnswer, value_of

QUICK = Plan(trials=2_000)
SIX = "--deck 'Ann, Bob, Cy, Di, Ed, Flo' --hand all"
PENNEY = "until(in_a_row(tails, heads, heads) >= 1) < until(streak(heads) >= 3)"
COUPLES = " + ".join(f"neighbours({n}, {n + 1})" for n in (1, 3, 5, 7))


@pytest.mark.parametrize(
    ("flags", "ask", "chance"),
    [
        ("--deck coin --hand 10", "streak(heads) >= 3", "65/128"),
        ("--deck coin --hand 8", "in_a_row(heads, tails, heads) >= 2", "11/64"),
        ("--hand 52", "streak(aces) == 1", "4324/5525"),
        (SIX, "neighbours(Ann, Bob) == 1", "1/3"),
        (f"{SIX} --circle", "neighbors(Ann, Bob) == 1", "2/5"),
        ("--deck 1..7 --hand all", "matches == 0", "103/280"),
        ("--deck 'letters of MISSISSIPPI'", "streak == 1", "2016/34650"),
        ("--deck 1..8 --hand all --circle", f"{COUPLES} == 0", "1488/5040"),
        ("--deck coin --hand 10 --circle", "streak(heads) <= 1", "123/1024"),  # a Lucas number
        ("--hand 4 --known 'AS AH'", "streak(aces) >= 3", "1/25"),
        ("--draw 'a = 2d6' --draw 'b = 3 from d3'", "b: matches == 0 and a: matches == 2", "2/243"),
        ("--hands 2 --hand 2", "hands(streak(aces) == 2) == 2", "1/270725"),
    ],
)
def test_known_chances_are_found_three_ways(deckproof, flags, ask, chance):
    answer = deckproof(f"count {flags} --trials 5000 --json", ask).json
    assert Fraction(answer["probability"]) == Fraction(chance)
    assert methods_in(answer) == {"derive", "enumerate", "simulate"}


@pytest.mark.parametrize(
    ("flags", "ask", "chance"),
    [
        ("--deck coin", PENNEY, 7 / 8),
        ("--deck coin --hand 1000", "streak(heads) >= 10", 0.385449752412),
        ("--deck 1..52 --hand all", "matches == 0", 0.367879441171),
        ("--hand all", "ranks(streak >= 2) == 0", 0.045476282331),
    ],
)
def test_what_is_too_large_to_list_is_derived_and_simulated(deckproof, flags, ask, chance):
    answer = deckproof(f"count {flags} --trials 2000 --json", ask).json
    assert answer["decimal"] == pytest.approx(chance, abs=1e-12)
    assert methods_in(answer) == {"derive", "simulate"}


@pytest.mark.parametrize(
    ("flags", "ask", "mean"),
    [
        ("--deck coin", "until(streak(heads) >= 2)", "6"),
        ("--deck coin", "until(in_a_row(heads, tails, heads) >= 1)", "10"),
        ("--deck d6", "until(streak >= 3)", "43"),
        ("--deck coin --hand 12", "streak(heads)", "389/128"),
        ("--deck 1..10 --hand all", "matches", "1"),
        ("--deck '5 boys, 6 girls' --hand all", "neighbours(boys, girls)", "60/11"),
    ],
)
def test_known_means_have_a_formula(deckproof, flags, ask, mean):
    assert deckproof(f"table {flags} --trials 20000 --json", ask).json["mean"] == mean
    assert (
        "It has no short formula"
        not in (
            deckproof(f"table {flags} --method derive --explain", ask).out.split("The variance")[0]
        )
    )


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.quick), *range(1, 90)])
def test_random_questions_agree_with_the_reference_by_every_method_and_route(seed):
    source = RandomOrder(Random(seed), SORTS[seed % len(SORTS)])
    (text, holds), (condition, meets) = source.event(), source.event(0)
    if seed % 4 == 0 and (truth := source.chances(holds, meets)):
        text = f"{text} given {condition}"
    else:
        truth = source.chances(holds)
    question = read_question(text, make_game(**source.settings))
    figure = solve(question, QUICK).answer.figure
    assert figure.probability == truth.get(True, 0), (text, source.settings)
    assert figure.derived == figure.enumerated
    assert figure.hits is not None
    check_claims(explain(question, figure))
    if (draws := Draws.of(question.game, [question.event, question.given])).ordered:
        for route in (routes.EXCLUDING, routes.APART, routes.FOLLOWING):
            tally = route.follow(draws, question.key, question.given, Effort())
            assert tally is None or tally.get((1,), 0) == figure.derived


@pytest.mark.parametrize("seed", range(36))
def test_random_tables_agree_with_the_reference(seed):
    source = RandomOrder(Random(seed), SORTS[seed % len(SORTS)])
    text, value = source.quantity()
    answer = solve(table := read_table(text, make_game(**source.settings)), QUICK).answer
    found = rows_of(answer)
    assert found == source.chances(value), (text, source.settings)
    assert explain_mean(table, answer).mean == sum(n * chance for n, chance in found.items())


@pytest.mark.parametrize(
    ("ask", "settings", "formula", "words"),
    [
        ("streak(aces) == 1", {"hand": 52}, "C(49,4)/C(52,4)", "49 gaps"),
        (
            "streak(girls) == 3",
            {"deck": "4 boys, 3 girls", "hand": 7},
            "(P(5,5)*P(3,3))/P(7,7)",
            "block",
        ),
        (
            "streak == 1",
            {"deck": "3 boys, 3 girls", "hand": 6},
            "(2*P(3,3)*P(3,3))/P(6,6)",
            "take turns",
        ),
        (
            "neighbours(1, 2) == 1",
            {"deck": "1..6", "hand": 6, "circle": True},
            "(P(4,4)*2)/P(5,5)",
            "one place fixed",
        ),
        (
            "matches == 0",
            {"deck": "1..3", "hand": 3},
            "1 - 1 + 1/P(2,2) - 1/P(3,3)",
            "inclusion–exclusion",
        ),
        (
            "streak(heads) >= 3",
            {"deck": "coin", "hand": 10},
            "(2^10 - 504)/2^10",
            "2; 4; 7; 13; 24",
        ),
        ("until(matches >= 1) <= 2", {"deck": "d3"}, "1 - 2^2/3^2", "no match"),
        (PENNEY, {"deck": "coin"}, "7/8", "a = 1/2 × b + 1/2 × c"),
    ],
)
def test_the_working_is_a_books(ask, settings, formula, words):
    worked = WorkedAnswer(ask, **settings)
    assert worked.entries[0]["chance_expression"] == formula
    assert value_of(formula, of_a_chance=True) == worked.figure.probability
    assert words in worked.prose


def test_a_rare_streak_is_dealt_in_order(deckproof):
    ran = deckproof("deal --deck coin --hand 40", "streak(heads) >= 30")
    assert "heads " * 29 + "heads" in " ".join(ran.out.split())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("'matches == 0' --known AS", "no known or dead"),
        ("'streak(A, K) >= 2'", "streak takes one set"),
        ("'neighbours(A, K, Q) >= 2'", "takes two sets"),
        ("'in_a_row >= 2'", "needs brackets"),
        ("'streak(red) >= 2' --deck '3 red, 4 blue'", "How many"),
    ],
)
def test_bad_input_names_its_cause(deckproof, line, cause):
    ran = deckproof(f"count {line}")
    assert ran.code == 2
    assert cause in ran.err


def test_the_askers_own_names_win(deckproof):
    urn = "--deck '2 matches, 3 candles' --hand 2 --let 'streak = count(matches)' --json"
    assert deckproof(f"count {urn}", "streak == 2").json["probability"] == "1/10"


def one_more(tally):
    return {outcome: n + 1 for outcome, n in tally.items()}


@pytest.mark.parametrize(
    ("line", "owner", "name", "spoil"),
    [
        ("--deck 1..6 --hand all 'matches == 0'", orders, "_matching", lambda n: [*n][::-1]),
        ("--deck coin --hand 200 'streak(heads) > 6'", orders, "_shorter_rows", lambda n: n + 1),
        ("--hand all 'streak(aces) == 1'", orders, "_shorter_line_ups", lambda n: n // 2),
        (f"{SIX} 'neighbours(Ann, Bob) == 1'", sequences, "enumerate_line_ups", one_more),
        (
            "--deck coin --hand 6 --circle 'in_a_row(heads, tails) == 2'",
            watching.Watcher,
            "after",
            lambda found: (found[0]._replace(starts=0), found[1]),
        ),
        (
            f"--deck coin --method simulate {shlex.quote(PENNEY)}",
            weighted,
            "endings",
            lambda ends: ends[::-1].copy(),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_planted_fault_stops_the_command(deckproof, monkeypatch, line, owner, name, spoil):
    assert deckproof(f"count {line} --trials 2000").code == 0
    after(monkeypatch, owner, name, spoil)
    ran = deckproof(f"count {line} --trials 2000")
    assert (ran.code, ran.out) == (1, "")
