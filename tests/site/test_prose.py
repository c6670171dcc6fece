import re
from fractions import Fraction
from html import unescape

import pytest

from generator.printing import odds_against, one_in, percent
from generator.site.markdown.prose import references_in, typeset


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


def read(text):
    """What a reader sees, without the markup."""
    return unescape(re.sub("<[^>]*>", "", html(text))).replace("\xa0", " ").strip()


@pytest.mark.parametrize(
    ("tex", "seen"),
    [
        (r"\text{about 1,000 hands}", "about 1,000 hands"),
        (r"50% x", "50%x"),
        (r"50\% x", "50%x"),
        (r"\text{% of 5 \& 6\%}", "% of 5 & 6%"),
        (r"\text{5 to win}", "5 to win"),
        (r"\text{a \textbf{big} {hand}}", "a big hand"),
        (r"\text{if $x_1$ wins}", "if x1 wins"),
        (r"\text{A\spadesuit}", "A♠"),
        (r"a \not= b", "a≠b"),
        (r"\$5 \times 2", "$5×2"),
        (r"\mathbb{NZ1}", "ℕℤ𝟙"),
        (r"\color[rgb]{1,0,0} x", "x"),
    ],
)
def test_a_formula_loses_and_gains_nothing(tex, seen):
    assert read(f"${tex}$") == seen


@pytest.mark.parametrize(
    ("tex", "markup"),
    [
        (r"\frac{1,000}{2,598,960}", "<mtext>1,000</mtext></mrow><mrow><mtext>2,598,960</mtext>"),
        (r"1{,}024.5", "<mtext>1,024.5</mtext>"),
        (r"\cancel{4}", '<mrow class="updiagonalstrike">'),
        (r"\underbrace{a+b}_n", '<mrow class="underbrace">'),
        (r"\boxed{4}", '<mrow class="box">'),
        (r"\color{red} 4", 'mathcolor="red"'),
        (r"\textcolor[RGB]{255,0,16}{4}", 'mathcolor="#ff0010"'),
        (r"\mathbf{12}", 'class="bold"'),
        (r"a \\ b", "<mi>a</mi></mtd></mtr><mtr><mtd><mi>b</mi>"),
        (r"\begin{array}{c|c} a & b \\ \hline c & d \end{array}", '<mtr class="rule-above">'),
        (r"\binom{n}{\frac{n}{2}}^2", "</mo></mrow><mn>2</mn></msup>"),
        ("3 × 4", "<mo>×</mo>"),
    ],
)
def test_a_formula_keeps_its_form(tex, markup):
    assert markup in html(f"$${tex}$$")


def test_a_formula_of_several_lines_is_one_block_and_may_hold_a_remark():
    assert read("$$\nn % all hands\n- a % no ace\n=\n50% b\n$$") == "n−a=50%b"


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("| $P(A|B)$ | 2 |", ["P(A|B)", "2"]),
        (r"| $P(A\|B)$ | 2 |", ["P(A|B)", "2"]),
        ("$|A|$ | $|B|$", ["|A|", "|B|"]),
        ("| $5 | US$ |", ["$5", "US$"]),
        ("| `$a|b$` | 2 |", ["$a|b$", "2"]),
    ],
)
def test_a_bar_in_a_formula_does_not_end_a_cell(row, cells):
    table = f"Text above.\n{row}\n|---|---|\n{row}"
    found = re.findall("<t[hd]>(.*?)</t[hd]>", html(table))
    assert [unescape(re.sub("<[^>]*>", "", cell)) for cell in found] == cells * 2


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("Hands:\n- a\n- b", "<p>Hands:</p><ul><li>a</li><li>b</li></ul>"),
        ("Steps:\n1) a\n2) b", "<p>Steps:</p><ol><li>a</li><li>b</li></ol>"),
        ("- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
        ("- a\n    - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("3. a\n   - b\n4. c", '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>'),
        ("- a\n\n  b\n- c\n\nd", "<ul><li><p>a</p><p>b</p></li><li><p>c</p></li></ul><p>d</p>"),
        ("- a\n1. b", "<ul><li>a</li></ul><ol><li>b</li></ol>"),
        ("> a\n> - b", "<blockquote><p>a</p><ul><li>b</li></ul></blockquote>"),
        ("- a\n* * *", "<ul><li>a</li></ul><hr>"),
        ("It has \n52. No more", "<p>It has 52. No more</p>"),
        ("```\na\n- b\n```", "<pre><code>a- b</code></pre>"),
        ("~~a~~", "<p><del>a</del></p>"),
    ],
)  # fmt: skip
def test_lists_come_out_as_on_github(text, markup):
    assert html(text).replace("\n", "") == markup
