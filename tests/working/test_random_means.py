"""Random quantities and pay tables against the reference: rows, mean, variance and formula."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from generator.counting.plan import Plan
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.solve import solve
from tests.random_draws import random_draws
from tests.random_questions import SIGNS, random_table
from tests.working.claims import check_claims
from tests.working.solutions import value_of

AMOUNTS = ["0", "1", "-1", "3", "40", "1.5", "-0.25", "2.10", ".5"]
PLAN = Plan(trials=300)


def random_pay(random, event, quantity):
    """A pay table, a sum of events or a plain quantity, as text and as a function."""

    def number():
        text = random.choice(AMOUNTS)
        return text, lambda _: Fraction(text)

    kind = random.choice(["pay", "pay", "pay", "events", "quantity"])
    lines = [(*number(), *event()) for _ in range(random.randint(1, 3))]
    (factor, times), (extra, plus) = number(), number()
    if kind == "quantity":
        text, value = quantity()
        return f"{factor} * ({text}) + {extra}", lambda x: times(x) * value(x) + plus(x)
    if kind == "events":
        text = " + ".join(f"{worth} * ({when})" for worth, _, when, _ in lines)
        return text, lambda x: sum(worth(x) * bool(holds(x)) for _, worth, _, holds in lines)
    if random.random() < 0.3:
        lines[0] = (*quantity(), *lines[0][2:])
    parts = [f"{amount} if {when}" for amount, _, when, _ in lines]
    rest, otherwise = number() if random.random() < 0.6 else ("", lambda _: 0)
    text = f"pay({', '.join(parts)}{rest and f', else {rest}'})"

    def paid(x):
        return next((amount for _, amount, _, holds in lines if holds(x)), otherwise)(x)

    if random.random() < 0.3:
        return f"{factor} * {text} - {extra}", lambda x: times(x) * paid(x) - plus(x)
    return text, paid


def agrees(text, game, truth, random):
    """Returns whether it had a formula, and whether linearity applied."""
    result = solve(read_table(text, game), PLAN)
    answer, mean = result.answer, sum(value * chance for value, chance in truth.items())
    assert {figure.value: figure.probability for figure in answer.figures} == truth, text
    assert answer.mean == mean, text
    assert answer.variance == sum((v - mean) ** 2 * chance for v, chance in truth.items()), text
    if expression := result.solution.counts[0].expression:
        assert value_of(expression, of_a_chance=True) == mean, (text, expression)
    check_claims(result.solution)
    sign, bound = random.choice(list(SIGNS)), random.choice(AMOUNTS)
    chance = solve(
        read_question(f"{text} {sign} {bound}", game), Plan("derive")
    ).answer.figure.probability
    assert chance == sum(p for v, p in truth.items() if SIGNS[sign](v, Fraction(bound))), text
    return bool(expression), bool(answer.linear)


def of_cards(random, folder):
    table = random_table(random, folder)
    text, value = random_pay(random, lambda: table.event(1), lambda: table.quantity(1))
    counts = Counter(map(value, table.hands))
    return text, table.game, {v: Fraction(n, len(table.hands)) for v, n in counts.items()}


def of_draws(random, folder):
    draws = random_draws(random, folder, waits=False)
    text, value = random_pay(random, lambda: bracketed(draws.event(1)), lambda: quantity_of(draws))
    return text, make_game(**draws.settings), draws.chances(value)


def bracketed(term):
    return f"({term[0]})", term[1]


def quantity_of(draws):
    while re.search("best|shape", (found := draws.subject())[0]):
        pass
    return bracketed(found)


@pytest.mark.parametrize("source", [of_cards, of_draws])
def test_random_pay_tables_agree_with_the_reference(source, tmp_path):
    random = Random(0)
    found = [agrees(*source(random, tmp_path), random) for _ in range(16)]
    formulas, linear = map(sum, zip(*found, strict=True))
    assert formulas >= 8
    assert linear >= 2
