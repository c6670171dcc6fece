from fractions import Fraction

import pytest

from generator.printing import odds_against, one_in, percent
from generator.render.prose import references_in, typeset


def html(text):
    return typeset(text)[1]


@pytest.mark.parametrize(
    "text", ["Blinds of $1/$2", "$5 now and $10 later", "{{ 7 * 7 }} {% raw %}", "a $ b $ c"]
)
def test_money_and_braces_stay_as_typed(text):
    assert html(text) == f"<p>{text}</p>"


def test_formulas_are_typeset_but_not_in_code():
    assert "<mfrac" in html(r"$\binom{4}{2}^2 < 2,598,960$")
    assert 'display="block"' in html("$$\na_1 * b_2 * c\n$$")
    assert "<math" not in html(r"`$x$` and \$y\$")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<a href='javascript:alert(1)' onclick='alert(1)'>x</a>",
        r"$\text{<script>x</script>}$",
        r"$\href{javascript:alert(1)}{x}$",
    ],
)
def test_markdown_cannot_carry_a_script(text):
    assert not any(danger in html(text) for danger in ("<script", "javascript:", "onclick"))


@pytest.mark.parametrize("tex", [r"\nonsense", r"\frac{1}", "a & b", "{x", "x^"])
def test_a_broken_formula_is_a_fault(tex):
    assert [text for text, _ in references_in(f"${tex}$").faults] == [tex]


def test_rounding_never_makes_a_chance_certain_or_impossible():
    assert percent(Fraction(6, 4165)) == "0.1441%"
    assert percent(1 - Fraction(1, 649_740)) == "99.99985%"
    assert percent(Fraction(1, 10**400)) == "1.000e-398%"
    assert (one_in(Fraction(0)), odds_against(Fraction(3, 4))) == ("never", "1 to 3")
