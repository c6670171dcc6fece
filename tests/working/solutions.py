"""Solving a question for a test, and reading its solution as a student would."""

import ast
import operator
import re
from fractions import Fraction
from itertools import pairwise
from math import comb, perm
from pathlib import Path
from unicodedata import normalize

from generator.counting.methods import Plan
from generator.counting.solving import answer_question
from generator.document.solutions import solution_blocks
from generator.document.writers.text import as_text
from generator.document.writers.working import solution_json
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.working.explain import explain
from generator.working.notation import written
from generator.working.pictures import Tree

DECKS = Path(__file__).parent.parent / "decks"
OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Div: operator.truediv, ast.Pow: operator.pow,
}  # fmt: skip
WORDS = {
    "one": 1, "two": 2, "both": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6,
    "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip
NOISE = [
    r"(?<![\d,./^×−+÷(]) ?(?<![×−+÷] )\b([\d,]+) = \1(?![\d,./]| [×−+])",  # 22 = 22
    r"C\((\d+),\1\)",
    r"C\(\d+,[01]\)",
    r"(?<!2 )× 1(?![\d,./])",
    r"(?<![\d,./^])1 ×",
    r"\b(\d+) of the (other )?\1 ",
    r"(?<![\d.,])0 of the",
    r"One case is enough|Take no |  [a-z]+  |\.\.|None\b(?! of)|\bthe the\b|\b1 cards",
]


class WorkedAnswer:
    def __init__(self, ask, **settings):
        if str(settings.get("deck")).endswith((".txt", ".csv")):
            settings["deck"] = str(DECKS / settings["deck"])
        self.question = read_question(ask, make_game(**settings))
        self.figure = answer_question(self.question, Plan("derive")).figure
        self.solution = explain(self.question, self.figure)
        self.entries = solution_json(self.solution)
        self.text = as_text(solution_blocks(self.solution))

    @property
    def expression(self):
        return self.entries[0]["expression"]

    @property
    def prose(self):
        return " ".join(self.text.split())


def value_of(expression, of_a_chance=False):
    """Exactly, and only if it keeps to the grammar that the manual gives."""
    source = expression.replace("^", "**")

    def value(node):
        match node:
            case ast.Constant(int() as number):
                return Fraction(number)
            case ast.Call(ast.Name("C"), [ast.Constant(n), ast.Constant(k)]):
                return Fraction(comb(n, k))
            case ast.Constant(float()) if of_a_chance:
                return Fraction(source[node.col_offset : node.end_col_offset])
            case ast.Call(ast.Name("P"), [ast.Constant(n), ast.Constant(k)]) if of_a_chance:
                return Fraction(perm(n, k))
            case ast.BinOp(left, sign, right):
                return OPERATORS[type(sign)](value(left), value(right))
        raise AssertionError(ast.dump(node))

    assert expression.isascii()
    return value(ast.parse(source, mode="eval").body)


def value_of_printed(formula):
    for ours, plain in {"×": "*", "−": "-", "÷": "//"}.items():
        formula = formula.replace(ours, plain)
    formula = re.sub(r"(?<=[CP]\()(\d+),", r"\1;", formula).replace(",", "").replace(";", ",")
    formula = re.sub(r"(\d+)!", r"P(\1,\1)", formula)
    top, _, bottom = formula.partition("//")
    signed = f"0 {top}" if top.startswith(("+", "-")) else top
    return value_of(signed.strip(), True) / value_of(bottom.strip() or "1", True)


def numbers_in(text):
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: f" {normalize('NFKC', power[0])}", text)
    digits = re.findall(r"\d[\d,]*\d|\d", re.sub(r"(?<=[CP]\()(\d+),", r"\1 ", text))
    words = (WORDS[word] for word in re.findall(r"[a-z]+", text.lower()) if word in WORDS)
    return [*(int(number.replace(",", "")) for number in digits), *words]


def lines_of(solution):
    """Each sentence and each equation, in reading order."""

    def of_steps(steps):
        for step in steps:
            yield step.saying
            yield from of_steps(step.inner)
            yield step.equation

    yield solution.opening
    yield from (line for p in solution.pictures if isinstance(p, Tree) for line in p.lines())
    for working in solution.workings:
        yield f"{working.subject}. {working.recipe.saying}"
        yield from of_steps(working.steps)
        yield working.equation
    yield from of_steps(solution.division)


def unexplained_numbers(solution, setting=""):
    """Those in a formula that no earlier sentence gave and no earlier line came to."""
    known, strays, follows_a_pattern = {0, 1, *numbers_in(setting)}, [], False
    for line in lines_of(solution):
        if isinstance(line, str):
            known.update(numbers_in(line))
            follows_a_pattern |= bool(
                re.search(r"\bk\b|patterns|in the table|the \d+ cases|of orders", line)
            )
        elif line and not follows_a_pattern:
            first = re.sub(r"\^\d+|0\.\d+(e-\d+)?", "", written(line[0].form))
            falling = {b for a, b in pairwise(numbers_in(first)) if f"{a} × {a - 1}" in first}
            strays += [(n, first) for n in numbers_in(first) if n not in known | falling]
            known.update(numbers_in(" ".join(written(side.form) for side in line)))
    return strays


def false_equations(solution):
    exact = (
        [text for side in line if not re.search("…|P\\([A-Z]|k", text := written(side.form))]
        for line in lines_of(solution)
        if not isinstance(line, str) and not any(side.joiner == "≈" for side in line)
    )
    return [sides for sides in exact if len(set(map(value_of_printed, sides))) > 1]


def assert_it_reads_well(solved):
    lines = (" ".join(line.split()) for line in solved.text.splitlines())
    faults = [line for line in lines if any(re.search(noise, line) for noise in NOISE)]
    faults += false_equations(solved.solution)
    if all(entry["expression"] for entry in solved.entries):
        faults += unexplained_numbers(solved.solution, solved.question.setting)
    assert not faults, f"{faults} in\n{solved.text}"
    assert solved.text.split("\n\n")[-1].startswith("Answer: ")
    if all(chances := [entry["chance_expression"] for entry in solved.entries]):
        top, *bottom = (value_of(chance, of_a_chance=True) for chance in chances)
        assert Fraction(top, *bottom) == solved.figure.probability
    for entry in solved.entries:
        if entry["expression"]:
            assert value_of(entry["expression"]) == entry["count"]
            assert value_of_printed(entry["formula"]) == entry["count"]
            assert [value_of_printed(case["formula"]) for case in entry["cases"]] == [
                case["count"] for case in entry["cases"]
            ]
        if entry["count"] is None:
            continue
        in_cases, every = sum(case["count"] for case in entry["cases"]), entry["taken_from"]
        assert (every - in_cases if every else in_cases) == entry["count"]
