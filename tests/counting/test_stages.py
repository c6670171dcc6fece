"""Draws that depend on earlier ones: their answers, their faults, their working and their words."""

import re
import shlex
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import generator
from generator.counting import staged_space
from generator.counting.plan import Plan
from generator.counting.sampler import deal_hands, holdings
from generator.counting.simulated.stages import Plays
from generator.events import stages
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.solve import solve
from tests.counting.test_planted_faults import after
from tests.random_stages import event, quantity, random_game
from tests.working.claims import check_claims

PATIENT = [
    "patient = 1 from 1% ill, rest well",
    "tests = 3 from (95% positive, rest negative) if patient: has(ill), "
    "else (5% positive, rest negative)",
]
CHOSEN = ["die = d6", "balls = 2 from (3 red, 2 blue) if die: has(1..2), else (1 red, 4 blue)"]
MOVED = ["moved = 1 from 2 red, 3 blue", "then = 1 from 4 red, 1 blue plus moved"]
COINS = ["die = d6", "coins = (die: sum(rank)) from coin"]
BACK = "back = 1 from (1 red, 3 blue plus then) if moved: has(red), else (2 red, 2 blue plus then)"
POLYA = [
    "a = 1 from 3 red, 2 blue",
    "b = 1 from 3 red, 2 blue plus a",
    "c = 1 from 3 red, 2 blue plus a and b",
]


def flags(draws):
    return [part for draw in draws for part in ("--draw", draw)]


@pytest.mark.parametrize(
    ("draws", "question", "chance"),
    [
        (PATIENT, "patient: has(ill) given tests: count(positive) == 3", "6859/6958"),
        (PATIENT, "the patient is ill given all the tests are positive", "6859/6958"),
        (CHOSEN, "balls: has(red)", "17/30"),
        (MOVED, "moved: has(red) given then: has(red)", "5/11"),
        (COINS, "coins: count(heads) == 2", "33/128"),
        (COINS, "all the coins are heads", "21/128"),
        (COINS, "coins: streak(heads) >= 5", "5/384"),
        ([*MOVED, BACK], "back: has(red)", "7/15"),
        (POLYA, "c: has(red)", "3/5"),
        (["a = 2 from standard", "b = 1 from standard plus a"], "b: has(ace)", "1/13"),
        (
            ["a = 3 from coin", "b = d4 IF a: streak(heads) >= 2; otherwise d6"],
            "b: has(1)",
            "19/96",
        ),
    ],
)
def test_the_three_methods_and_the_working_give_a_books_answer(draws, question, chance):
    result = solve(read_question(question, make_game(draw=draws)), Plan("all", trials=5_000))
    figure = result.answer.figure
    assert figure.probability == Fraction(chance)
    assert figure.derived == figure.enumerated and figure.hits is not None
    assert all(working.has_formula for working in result.solution.workings)
    assert not result.answer.equally_likely


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_agrees_with_playing_its_stages_directly(seed):
    settings, names, plays, random = random_game(seed)
    game, plan = make_game(**settings), Plan("all", trials=2_000, batched=True)
    (text, holds), (condition, meets) = event(random, names), event(random, names)
    if not (given := sum(chance for drawn, chance in plays if meets(drawn))):
        condition, meets, given = "a: size >= 1", lambda drawn: True, 1
    chance = sum(chance for drawn, chance in plays if holds(drawn) and meets(drawn)) / given
    result = solve(question := read_question(f"{text} given {condition}", game), plan)
    assert result.answer.figure.probability == chance
    check_claims(result.solution)
    for cards in deal_hands(question, 3, Random(seed)) if chance else ():
        dealt = {
            name: [game.deck.labels[c] for c in held] for name, held in holdings(question, cards)
        }
        assert any(all(sorted(drawn[n]) == sorted(dealt[n]) for n in names) for drawn, _ in plays)

    (text, value), wanted = quantity(random, names), Counter()
    for drawn, chance in plays:
        wanted[value(drawn)] += chance
    table = solve(read_table(text, game), plan)
    assert {row.value: row.probability for row in table.answer.figures} == wanted
    assert table.solution.mean == sum(n * chance for n, chance in wanted.items())


def test_a_rare_deal_holds_the_very_card_that_was_moved():
    game = make_game(draw=["a = 1 from standard", "b = 2 from standard plus a"])
    question = read_question("b: count(aces) == 2 and b: suits == 1", game)
    for cards in deal_hands(question, 5, Random(0)):
        assert len({game.deck.labels[card] for card in cards}) == 1


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        ("1 from coin if c: has(heads), else d6", 'depends on "c", which is drawn later'),
        ("1 from 2 red plus c", 'depends on "c", which is drawn later'),
        ("(b: size) from coin", "depends on itself"),
        ("coin if die: has(1..2), d4 if die: has(4..6)", 'no "if" holds when "die" draws 3'),
        ("(die: sum(rank) - 2) from coin", 'its size is −1 when "die" draws 1'),
        ("(die: sum(rank)) from 2 red, 2 blue", '5 are drawn from 4 items when "die" draws 5'),
        ("(0.5 * die: sum(rank)) from coin", "must be a whole number"),
        ("(die) from coin", '"(die: sum(rank))"'),
        ("1 from 2 red plus dice", '"dice" is not one'),
        ("1 from coin plus die", "adds to an urn"),
        ("1 from 2 red if die: has(1), else 3 red plus die", "every deck, or only for the last"),
        ("1 from coin, else d6", 'after an "if"'),
        ("1 from coin if die: has(1), d6", 'or "else" before it'),
        ("1 from (coin if die: has(1), else d6", "brackets do not match"),
    ],
)
@pytest.mark.parametrize("method", ["all", "simulate"])
def test_a_fault_in_a_stage_is_named(deckproof, draw, message, method):
    draws = flags(["die = d6", f"b = {draw}", "c = coin"])
    ran = deckproof("count 'c: has(heads)' --method", method, *draws)
    assert ran.code == 2 and "draw: b: " in ran.err and message in ran.err


@pytest.mark.parametrize(
    "question", ["card 3: has(heads)", "last: has(heads)", "until(has(heads)) == 2"]
)
def test_a_place_that_may_not_be_drawn_is_refused(deckproof, question):
    assert deckproof("count", question, *flags(COINS)).code == 2


def nothing_is_moved(monkeypatch):
    monkeypatch.setattr(
        staged_space,
        "Urn",
        type("Urn", (), {"of": lambda option, size, _: stages.Urn.of(option, size, lambda _: [])}),
    )


def a_branch_is_lost(monkeypatch):
    after(monkeypatch, staged_space, "branches_of", lambda branches: branches[1:])


def one_too_few_are_drawn(monkeypatch):
    right = stages.Settled.of
    monkeypatch.setattr(
        stages.Settled,
        "of",
        lambda game, urns: right(game, [urn._replace(size=min(urn.size, 5)) for urn in urns]),
    )


def the_first_deck_is_always_played(monkeypatch):
    right = Plays._draw

    def draw(self, option, *more):
        return (
            right(self, option, *more)
            + next(s.options[0].first for s in self._game.stages if option in s.options)
            - option.first
        )

    monkeypatch.setattr(Plays, "_draw", draw)


@pytest.mark.parametrize(
    ("plant", "draws", "question"),
    [
        (nothing_is_moved, MOVED, "then: has(red)"),
        (a_branch_is_lost, CHOSEN, "balls: has(red)"),
        (one_too_few_are_drawn, COINS, "coins: count(heads) == 2"),
        (the_first_deck_is_always_played, CHOSEN, "balls: has(red)"),
    ],
)
def test_a_planted_fault_stops_the_command(deckproof, monkeypatch, plant, draws, question):
    assert deckproof("count", question, *flags(draws)).code == 0
    plant(monkeypatch)
    assert deckproof("count", question, *flags(draws)).code == 1


def test_the_working_is_bayes_on_a_tree_and_a_mean_is_by_total_expectation(deckproof):
    out = deckproof("count --explain 'moved: has(red) given then: has(red)'", *flags(MOVED)).out
    for part in ("├─ 2/5 ─ red", "(5 red and 1 blue)", "2/5 × 5/6 + 3/5 × 4/6", "Bayes’ theorem"):
        assert part in " ".join(out.split())
    out = " ".join(deckproof("table --explain 'coins: count(heads)'", *flags(COINS)).out.split())
    assert "total expectation" in out and "1/6 × 6 × 1/2" in out


def test_a_report_builds_with_stages_but_has_no_count_of_their_outcomes(build_report):
    problem = f'[[question]]\nname = "Two"\ndraw = {COINS}\nask = "coins: count(heads) == 2"\n'
    assert build_report(problem).code == 0
    assert any("total probability" in page.read_text() for page in Path().rglob("two.html"))
    ran = build_report(f'{problem}answer = "count"\n')
    assert ran.code == 2 and "equally likely" in ran.err


def test_given_chances_that_leave_an_overlap_open_are_refused(deckproof):
    draws = ["die = d6", "it = (P(A) = 0.4, P(B) = 0.3) if die: has(6), else (P(A) = 1/2)"]
    ran = deckproof("count 'it: has(A & B)'", *flags(draws))
    assert ran.code == 2 and "settle every overlap" in ran.err


def test_stages_have_no_number_of_ways(deckproof):
    ran = deckproof("ways", *flags(MOVED))
    assert ran.code == 2 and "equally likely" in ran.err


def test_the_lines_that_a_tree_drawn_twice_offers_keep_its_first_branch(deckproof):
    tree = "1% ill (95% positive, rest negative), rest well (5% positive, rest negative)"
    assert "root" not in deckproof("count 'has(positive)' --deck", tree).out
    out = " ".join(deckproof("count 'has(positive)' --hand 3 --deck", tree).out.split())
    assert "starts again at the root" in out
    lines = shlex.split(re.search("--draw .*'", out)[0])[1::2]
    asked = "branch: has(ill) given then: count(positive) == 3"
    assert generator.count(asked, draw=lines, method="derive").probability == Fraction(6859, 6958)


@pytest.mark.parametrize(
    ("draws", "question", "words"),
    [
        (PATIENT, "patient: has(ill)", "the patient is ill"),
        (PATIENT, "tests: count(positive) == 3", "the tests are all positive"),
        (COINS, "coins: count(heads) == 6", "the coins give exactly 6 heads"),
        (
            ["pick = 1 from 4 red, 3 blue", "flip = coin"],
            "pick: has(red)",
            "the draw “pick” is red",
        ),
        (
            ["bag = 2 from 4 red, 3 blue", "flip = coin"],
            "bag: has(red)",
            "the draw “bag” includes at least one red item",
        ),
        (["Ann = 2d6", "Bob = 2d6"], "Ann: has(6)", "Ann’s dice show at least one 6"),
    ],
)
def test_a_draws_name_is_a_label_unless_it_is_a_persons_or_names_its_things(draws, question, words):
    assert read_question(question, make_game(draw=draws)).in_words == words


def test_an_ordinal_counts_within_the_draw_that_its_noun_names(deckproof):
    urns = "(3 red, 1 blue) if toss: has(heads), else (1 red, 2 blue)"
    flags = f"count --json --draw 'toss = coin' --draw 'balls = 2 from {urns}'"
    answer = deckproof(flags, "the first ball is red").json
    assert (answer["probability"], answer["read_as"]) == ("13/24", "draw 2: has(red)")
    assert "the first draw of the balls" in answer["words"]


def test_an_ordinal_that_may_name_a_draw_is_asked_about(deckproof):
    flags = "--draw 'first = 2 from 3 red, 2 blue' --draw 'second = 1 from 4 red plus first'"
    assert "Which draw is meant?" in deckproof(f"count {flags}", "the second draw is red").err
