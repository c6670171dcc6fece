"""Quizzes for Moodle and Canvas, read back by amc2moodle and by qti2latex."""

import html
import re
import sys
from decimal import Decimal
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import qti2latex

from generator.document.blocks import Equation, Paragraph, Steps
from generator.document.writers.exports.quizzes import Pool, QuizQuestion, qti_zip
from generator.working.notation import Numeral
from generator.working.solution import Side, Step
from tests.report.conftest import words_in
from tests.report.test_formats import TRYING, TYPED

QUIZ = """seed = 1
[[question]]
name = "Aces"
text = "You are dealt {hand} cards."
pick.hand = "4..6"
[[question.part]]
text = "What is the chance of an ace?"
ask = "has(ace)"
marks = 2
[[question.part]]
text = "How many hands hold two aces?"
ask = "count(aces) == 2"
marks = 1
[[question.part]]
text = "What is the chance of four aces?"
ask = "count(aces) == 4"
marks = 3
"""


@pytest.fixture
def keyed(worksheet):
    """What a student should type for each part of each version, by the printed keys."""
    assert worksheet(QUIZ, "--versions", 3).code == 0
    keys = [re.findall(r"Answer: ([\d,/]+\d)", words_in(f"worksheet/key-{n}.html")) for n in "123"]
    chances, counts, rare = (
        [Fraction(a.replace(",", "")) for a in p] for p in zip(*keys, strict=True)
    )
    return pytest.approx([*map(float, [*chances, *counts, *(1 / p for p in rare)])], abs=5e-5)


def questions_in(path="worksheet/moodle.xml"):
    return [q for q in ElementTree.parse(path).getroot() if q.get("type") != "category"]


def test_moodle_answers_are_the_keys(worksheet, keyed, monkeypatch):
    monkeypatch.setitem(sys.modules, "wand.image", Mock())  # for pictures, and we have none
    from amc2moodle.moodle2amc import Quiz

    assert worksheet(QUIZ, "--versions", 3, "--format", "moodle").code == 0
    Quiz("worksheet/moodle.xml").convert("read.tex")
    read = Path("read.tex").read_text(encoding="utf-8")
    assert [*map(float, re.findall(r"\\AMCnumericChoices\{([\d.]+)\}", read))] == keyed
    groups = re.findall(r"\\element\{([^}]*)\}", read)
    assert [groups.count(group) for group in dict.fromkeys(groups)] == [3, 3, 3]
    for question in questions_in():
        assert r"\binom" in question.findtext("generalfeedback/text")


def test_canvas_answers_are_the_keys(worksheet, keyed):
    assert worksheet(QUIZ, "--versions", 3, "--format", "qti").err == ""
    with ZipFile("worksheet/qti.zip") as archive:
        archive.extractall("qti")
    listed = ElementTree.parse("qti/imsmanifest.xml").findall(".//{*}file")
    quiz, _ = (ElementTree.parse(f"qti/{file.get('href')}").getroot() for file in listed)
    groups = [qti2latex.get_group(group) for group in quiz.findall(".//{*}section/{*}section")]
    assert [(drawn, marks, len(items)) for drawn, marks, items in groups] == [
        (1, marks, 3) for marks in (2, 1, 3)
    ]
    items = [item for _, _, items in groups for item in items]
    assert [float(*qti2latex.get_correct_idents(item)) for item in items] == keyed
    assert {qti2latex.get_qti_metadata(i)["question_type"] for i in items} == {"numerical_question"}


@pytest.mark.parametrize(
    ("keys", "form", "right", "wrong"),
    [
        ("ask = 'one_pair'", "probability as a decimal, to four", 0.4226, 0.423),
        ("ask = 'royal_flush'", "“1 in N”", 650_000, 0),
        ("ask = 'full_house'", "“1 in N”", 694, 695),
        ("ask = 'not royal_flush'", "does not happen as “1 in N”", 649_740, 1),
        ("ask = 'flush'\nanswer = 'count'", "number of hands in digits", 5108, 5109),
        ("ask = 'has(A)'\nhand = 1\nanswer = 'odds'", "odds against as “N to 1”", 12, 13),
        ("ask = 'count(A) == 5'", "as a decimal", 0, 0.001),
        ("ask = 'count(heads) == 100'\ndeck = 'coin'\nhand = 100", "units of 10³⁰", 1.2677, 0),
        ("[[question.part]]\nof = 'pay(1 if has(red), else -2)'", "mean", 0.9241, 0.92),
    ],
)
def test_the_wording_gives_a_form_and_the_tolerance_fits_it(worksheet, keys, form, right, wrong):
    assert worksheet(f"[[question]]\nname = 'Q'\n{keys}", "--format", "moodle").code == 0
    (question,) = questions_in()
    assert form in question.findtext("questiontext/text")
    value, tolerance = (float(question.findtext(f"answer/{tag}")) for tag in ("text", "tolerance"))
    assert abs(right - value) <= tolerance < abs(wrong - value)


def test_moodle_shows_the_marks_that_a_random_question_would_lose(worksheet):
    fixed = "title = 'T'\n[[question]]\nname = 'Flush'\nask = 'flush'\nmarks = 4\n"
    body = QUIZ.replace("[[question]]", f"{fixed}[[question]]")
    assert "random question 1 mark" in worksheet(body, "--versions", 2, "--format", "moodle").err
    categories = ElementTree.parse("worksheet/moodle.xml").iterfind(".//category/text")
    assert [category.text.removeprefix("$course$/top/") for category in categories] == [
        "T",  # with one version, it is added as itself and keeps its marks
        "T/2. Aces (a) [2 marks]",
        "T/2. Aces (b) [1 mark]",
        "T/2. Aces (c) [3 marks]",
    ]
    assert questions_in()[0].findtext("defaultgrade") == "4"
    assert "1 mark" not in worksheet(body, "--format", "moodle").err


def test_too_few_versions_and_essays_get_a_notice(worksheet):
    own = "[[question]]\nname = 'Why'\ntext = 'Why?'\nsolution = 'Because.'"
    err = worksheet(f"{QUIZ}{own}", "--versions", 4, "--format", "moodle").err
    assert '"1. Aces (c)" has 3 and "2. Why" has 1' in err
    assert 'essays for you to mark: "2. Why"' in err
    assert questions_in()[-1].get("type") == "essay"


def test_an_authors_text_stays_text_in_a_quiz(worksheet):
    assert worksheet(TRYING, "--format", "moodle").code == 0
    assert worksheet(TRYING, "--format", "qti").code == 0
    with ZipFile("worksheet/qti.zip") as archive:
        *_, quiz = (ElementTree.fromstring(archive.read(name)) for name in archive.namelist())
    for page in (questions_in()[0].findtext("questiontext/text"), quiz.findtext(".//{*}mattext")):
        assert TYPED in html.unescape(page)
        assert set(re.findall(r"<(\w+)", page)) <= {"p", "img", "span"}


def test_moodle_finds_no_emoticon_to_turn_into_a_picture(worksheet):
    own = "[[question]]\nname = 'Q'\ntext = 'Is (h) or (n) likelier, $f(y)$ 8-)'\nsolution = '(y)'"
    tree = "[[question]]\nname = 'T'\ndeck = '1% h (95% y, rest n), rest well (2% y, rest n)'\n"
    assert worksheet(f"{own}\n{tree}ask = 'has(h) given has(y)'", "--format", "moodle").code == 0
    for question in questions_in():
        for field in ("questiontext", "generalfeedback"):
            page = question.findtext(f"{field}/text")
            assert not re.sub(r'<span class="nolink">[^<]+</span>|<[^>]*>|\s', "", page)


def test_moodle_finds_no_tag_to_cut_a_name_at(worksheet):
    body = "title = 'a<b <'\n[[question]]\nname = 'X<3, X<=2, X < 1'\nask = 'count(aces) < 3'\n"
    assert worksheet(f"{body}pick.hand = [4, 5]", "--versions", 2, "--format", "moodle").code == 0
    quiz = ElementTree.parse("worksheet/moodle.xml")
    assert "/a＜b ＜/1. X＜3, X＜=2, X < 1" in quiz.findtext(".//category/text")
    assert quiz.findtext(".//name/text").startswith("1. X＜3, X＜=2, X < 1")


def feedback_in(package):
    with ZipFile(package) as archive:
        quiz = ElementTree.fromstring(archive.read(archive.namelist()[-1]))
    return [text.text for text in quiz.iterfind(".//{*}itemfeedback//{*}mattext")]


def test_feedback_is_short_enough_for_canvas_to_save(worksheet):
    own = f"[[question]]\nname = 'Own'\ntext = 'Why?'\nsolution = '{'So. ' * 1500}'\n"
    body = f"{own}[[question]]\nname = 'Q'\nask = 'two_pair'\nhand = 7"
    assert worksheet(body, "--format", "qti").code == 0
    essay, worked = feedback_in("worksheet/qti.zip")
    assert max(len(essay), len(worked)) <= 5120
    assert "left out" in essay
    assert "To be typed" in worked


@pytest.mark.parametrize(
    ("steps", "inner", "kept"),
    [
        (2, 2, {"equation_image", "Outer", "Inner"}),
        (5, 5, {"Outer", "Inner"}),
        (5, 50, {"equation_image", "Outer", "left out"}),
        (200, 0, {"equation_image", "left out"}),
    ],
)
def test_long_feedback_loses_what_matters_least(steps, inner, kept):
    sides = (Side("", (Numeral("13"), "×", Numeral("48"))), Side("=", (Numeral("624"),)))
    step = Step("Outer", sides, (Step("Inner", sides),) * inner)
    blocks = [Steps([step] * steps), Equation("Total", sides), Paragraph("So 624.", "answer")]
    pool = Pool("Q", Decimal(1), [QuizQuestion("Q", [], blocks, None)])
    (feedback,) = feedback_in(BytesIO(qti_zip("T", [pool])))
    assert len(feedback) <= 5120
    assert "So 624." in feedback
    assert set(re.findall("equation_image|Outer|Inner|left out", feedback)) == kept
