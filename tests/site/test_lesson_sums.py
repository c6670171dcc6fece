"""A student who works a lesson's sums gets the lesson's figures."""

import re
from fractions import Fraction
from itertools import pairwise
from math import comb, factorial, sqrt
from xml.etree.ElementTree import fromstring

import pytest

from tests.site.test_course import by_next, read

FORMS = {"mfrac": "(({})/({}))", "binomial": "comb({},{})", "msup": "({})**({})"}
SIGNS = str.maketrans("−·×÷", "-**/", ",\xa0")


def as_python(element):
    tag, parts = element.tag.rpartition("}")[2], list(map(as_python, element))
    if form := FORMS.get("binomial" if element.get("linethickness") else tag):
        return form.format(*parts)
    if tag == "msqrt":
        return f"sqrt({''.join(parts)})"
    if re.search("[A-Za-z]", element.text or ""):
        return "?"
    return re.sub(r"[\d.]+", r"F('\g<0>')", (element.text or "").translate(SIGNS)) + "".join(parts)


def worked_out(side):
    side = re.sub(r"\)(?=[F(sc])", ")*", re.sub(r"(F\('\d+'\))!", r"factorial(int(\1))", side))
    functions = {"comb": lambda n, k: comb(int(n), int(k)), "sqrt": sqrt, "factorial": factorial}
    return eval(side, {"F": Fraction, **functions})


def results_in(page):
    """Return what the page's sums are said to come to, once each is worked and found right."""
    results = set()
    for formula in re.findall("<math.*?</math>", page, re.S):
        text = as_python(fromstring(formula.replace("&nbsp;", " ")))
        for left, right in pairwise(re.split("=|(?=≈)", text)):
            if re.search("[?⋯]", left + right) or not left:
                continue  # it has a letter in it, or leaves terms out
            worked, said = (worked_out(side.lstrip("≈")) for side in (left, right))
            # A rounded figure may come from rounded ones, so its last digit may be one out.
            last_digit = 10 ** -len(re.findall(r"\.?(\d*)'\)", right)[-1]) if "≈" in right else 0
            assert abs(worked - said) <= last_digit, text
            results.add(said)
    return results


@pytest.mark.parametrize(
    ("lesson", "figures"),
    [
        ("fair-bet", ["360/361", "11988/361", "0.9986", "5.763", "-0.02317"]),
        ("positive-test", ["45", "243", "225/269"]),
        ("dice", ["0.05857", "253", "0.5055"]),
        ("first-ace", ["0.5441"]),
        ("orders", ["5040", "1/7", "2/7", "9", "3/8", "62", "96"]),
        ("bridge", ["0.625", "270725"]),
        ("conditional", ["2598960", "1.896"]),
        ("lab", ["69.86"]),
        ("shuffling", ["24", "256"]),
        ("showdowns", ["253", "1225"]),
        ("worked-questions", ["635013559600"]),
        ("caesar", ["1596875"]),
    ],
)
def test_a_lessons_figures_are_the_results_of_its_sums(sites, lesson, figures):
    assert results_in(read(sites / f"poker/{lesson}.html")) >= set(map(Fraction, figures))


@pytest.mark.parametrize(
    ("lesson", "counts"),
    [
        ("fair-bet", ["22,100", "720", "1,096", "16,440", "16,215", "165", "1,854", "2,592", "36"]),
        ("bridge", ["2,860", "81,120", "158,184", "28,561"]),
    ],
)
def test_the_ways_in_a_lessons_tables_are_counted(sites, lesson, counts):
    page = read(sites / f"poker/{lesson}.html")
    results = re.findall(r'"side result">.*?<mn>([\d,]+)</mn>', page)
    assert set(results) >= set(counts)


def test_the_seven_card_hands_come_in_the_order_that_is_advised(sites):
    advised = re.findall(r'href="(seven-cards/.*?)"', read(sites / "poker/seven-cards.html"))
    assert advised == [page for page in by_next(sites / "poker") if page in advised]
    assert advised.index("seven-cards/high-card.html") == 5
