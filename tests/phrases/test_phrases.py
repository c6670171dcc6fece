"""Questions in words: what is read, what is asked back, and what is refused."""

import re
import shlex
import subprocess
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

import generator
from generator.errors import Ambiguous, BadInput
from generator.frontends.browser.form import read_either
from generator.language.make_game import make_game
from generator.language.phrases.suggestions import examples_for, words_for
from generator.language.questions import read_question, read_table
from tests.conftest import ROOT

CASES = [
    case
    for file in sorted(Path(__file__).parent.glob("*.toml"))
    for cases in tomllib.loads(file.read_text(encoding="utf-8")).values()
    for case in cases
]
BALLS = "--deck '5 red balls, 4 blue balls, 3 white balls' --hand 2"


def settings_of(flags):
    settings = {}
    for name, *value in (shlex.split(flag) for flag in flags.split("--")[1:]):
        if name == "draw":
            settings[name] = [*settings.get(name, []), *value]
        else:
            settings[name] = not value or (int(value[0]) if value[0].isdigit() else value[0])
    return settings


def chance(question, flags="", **more):
    return generator.count(question, method="derive", **settings_of(flags), **more).probability


def having(readings):
    chosen = [case for case in CASES if readings(len(case) - 2)]
    return pytest.mark.parametrize("case", chosen, ids=[case[1] for case in chosen])


@having(lambda n: n == 1)
def test_a_phrase_has_the_chance_of_its_formula(case):
    flags, phrase, formula = case
    assert chance(phrase, flags) == chance(formula, flags)


@having(lambda n: n > 1)
def test_several_readings_are_asked_back(case):
    flags, phrase, *formulas = case
    with pytest.raises(Ambiguous) as asked:
        chance(phrase, flags)
    offered = [reading.formula for reading in asked.value.readings]
    assert all(formula in str(asked.value) for formula in offered)
    assert sorted(chance(f, flags) for f in offered) == sorted(chance(f, flags) for f in formulas)


@having(lambda n: n == 0)
def test_what_could_only_be_guessed_is_refused(case):
    with pytest.raises(BadInput):
        chance(case[1], case[0])


@pytest.mark.parametrize(
    ("flags", "phrase", "words"),
    [
        ("", "at least two aces in seven cards", ["the hand is set to 5", "--hand 7"]),
        ("", "the card is an ace", ["the hand is set to 5", "--hand 1"]),
        ("--deck 2d6", "a six in three rolls", ["set to 2", "--deck 3d6"]),
        (BALLS + " --no-replace", "both are red with replacement", ["replacement is off"]),
        (BALLS + " --replace", "both red, without replacement", ["replacement is on"]),
        ("--deck euchre", "an ace from a standard deck", ["another deck"]),
        (
            "",
            "An urn has 5 red and 7 blue balls. Three are drawn. What is the chance of two red?",
            ["count(red) == 2", "count(red) >= 2"],
        ),
        ("", "at least two lucky aces", ['"at least two"', 'not "lucky"']),
        ("", "at least two consecutive aces", ["How many cards are dealt?"]),
        ("--deck 5d6", "three consecutive odd numbers", ["ranks in sequence", '"in a row"']),
        ("--deck 'Ann, Bob, Cy' --hand 2", "Ann and Bob are together", ["--hand all"]),
        ("--deck 'Ann, Bob, Cy' --hand all --circle", "Ann is before Bob", ["directly before"]),
        ("--deck 'Ann, Bob, Cy' --hand all", "Ann is far from Bob", ['"Ann is next to Cy"']),
        ("", "2 d6 >= 7", ["no spaces", "write 2d6."]),
        ("", "4d6k h3 is at least 7", ["write 4d6kh3."]),
        ("", "d6!3 > 2", ['"d6!3" cannot be read as dice', "d6! (a 6 explodes)"]),
        ("", "2d6/2 > 2", ["write 2d6 // 2."]),
        ("", "2d6 is 7 or 11", ["one roll twice", "--let 'r = 2d6'"]),
        ("", "rolling a 6 on 2d6", ["the total, or one die?"]),
        ("--deck 4d6", "the median is 3", ["odd number"]),
        ("", "at least two acse", ['"at least two aces"']),
        ("", "at least two", ["make no question", "at least 2 aces"]),
        ("", "at least 2 aces and count(harts) > 1", ["count(hearts)"]),
        ("", "two aces", ["exactly, or at least?", "count(aces) == 2", "count(aces) >= 2"]),
        ("", "an ace or a king and " * 94 + "a queen", ["too many readings"]),
        ("", "an ace or a king and a queen or a jack", ["brackets"]),
        ("", "(" * 70 + "at least one ace" + ")" * 70, ["too many readings"]),
        ("--let 'good = two aces'", "good", ['let "good"', "exactly, or at least?"]),
        ("--keep 'two aces'", "flush", ["keep:", "exactly, or at least?"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_refusal_says_what_to_do(deckproof, flags, phrase, words):
    assert deckproof(f"count {flags}", phrase).refused(*words)


def test_a_list_that_marks_no_lands_is_told_how_to_name_them(deckproof):
    Path("list.txt").write_text("4 Opt\n20 Shock\n", encoding="utf-8")
    assert deckproof("count --deck list.txt", "at least 2 lands").refused("--let 'land = ")


def test_the_phrases_in_the_manual_have_the_formulas_beside_them():
    manual = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \| \*(.+?)\* \| `(.+?)` \|", manual, re.M)
    assert len(rows) >= 8
    for phrase, formula in rows:
        assert read_question(phrase, make_game()).read_as == formula.replace("\\|", "|")


@pytest.mark.quick
def test_the_formula_is_shown_and_gives_the_same_answer(deckproof):
    line = "count --method derive"
    answer = deckproof(f"{line} --json", "at least two aces?").json
    assert answer["read_as"] == "count(aces) >= 2"
    assert deckproof(f"{line} --json", answer["read_as"]).json == answer
    assert "As a formula: count(aces) >= 2" in deckproof(line, "at least two aces").out
    assert "As a formula" not in deckproof(line, answer["read_as"]).out


@pytest.mark.parametrize(
    ("flags", "phrase", "formula"),
    [
        ("", "the number of aces", "count(aces)"),
        ("", "how many red kings", "count(red & kings)"),
        ("", "the number of aces and kings", "count(aces | kings)"),
        ("", "the number of different suits", "suits"),
        ("", "the best hand", "best"),
        ("", "the number of aces given at least one king", "count(aces) given has(king)"),
        ("", "the number of cards before the first ace", "until(has(ace)) - 1"),
        ("--deck coin --hand 9", "the longest run of heads", "streak(heads)"),
        ("--deck coin --hand 9", "the longest run", "streak"),
        ("--deck 5d6", "the longest run", "run"),
        ("--deck 5d6", "the longest streak", "streak"),
        ("--deck coin --hand 9", "the number of times HT appears", "in_a_row(heads, tails)"),
        ("--deck coin", "the number of tosses until 2 heads running", "until(streak(heads) >= 2)"),
        ("--deck 1..5 --hand all", "the number of fixed points", "matches"),
        ("--deck 1..5 --hand all", "the number of people who get their own hat", "matches"),
        ("--deck 3d6", "the sum", "sum(rank)"),
        ("--deck 3d6", "the sum of the first two dice", "first 2: sum(rank)"),
        ("--deck 2d6", "the difference between the two numbers", "max(rank) - min(rank)"),
        ("--deck 4d6", "the sum, dropping the lowest", "highest(3)"),
        ("--hand 3", "the sum of the top two cards", "first 2: sum(rank)"),
        ("--deck 3d6", "half the total, rounded down", "sum(rank) // 2"),
        ("--deck 3d6", "twice half the total, rounded up", "2 * ((sum(rank) + 1) // 2)"),
        ("--deck d6", "the number of rolls until a six, at most 20", "min(until(has(6)), 20)"),
        ("", "d4 - 2, minimum 1", "max(d4 - 2, 1)"),
        ("", "the best 3 of 4d6", "4d6kh3"),
        ("", "4d6 drop lowest", "4d6dl1"),
        ("--deck d6", "the number of rolls needed to get a six", "until(has(6))"),
        (
            "",
            "pay(the number of aces in the first two cards if at least one king)",
            "pay((first 2: count(aces)) if has(king))",
        ),
    ],
)
def test_a_quantity_in_words(flags, phrase, formula):
    assert read_table(phrase, make_game(**settings_of(flags))).read_as == formula


@pytest.mark.parametrize(
    "part",
    ["(count({})>1 or has(2))", "count({}) is at most 2", "first 3: the number of {} is at most 2"],
)
def test_what_is_typed_as_a_formula_adds_no_readings_to_a_long_list(part):
    parts = [part.format(rank) for rank in ("aces", "kings", "queens", "jacks", "tens", "nines")]
    assert read_question(" and ".join([*parts, "no fives"]), make_game()).formula


def test_a_phrase_is_taken_wherever_a_formula_is(deckproof):
    deck = "--deck '24 land, 36 spell' --hand 7"
    in_words = {"good": "playable and at least one spell", "playable": "between 2 and 5 lands"}
    assert chance("good", deck, let=in_words) == chance("count(land) in 2..5", deck)
    names = {"big": "red kings", "n": "the number of aces"}
    assert chance("has(big) and n == 1", let=names) == chance("has(KH | KD) and count(A) == 1")
    assert chance("no spells", deck, keep="at least 3 lands") == chance(
        "count(land) == 7", deck, keep="count(land) >= 3"
    )
    table = generator.table("the sum", given="doubles", deck="2d6", method="derive")
    assert (table.mean, table.read_as) == (7, "sum(rank) given ranks == 1")
    assert deckproof("deal --seed 1", "all four aces").out.count("A") >= 4
    assert read_either("the sum", {"deck": "2d6", "hand": None, "vary": ""}).kind == "quantity"


def test_a_report_takes_phrases(build_report):
    built = build_report(
        'title = "T"\n[[question]]\nname = "Aces"\nask = "at least two aces"\n'
        '[[table]]\nname = "Hearts"\nof = "the number of hearts"\ngiven = "no aces"\n',
        "--out",
        "out",
    )
    assert built.code == 0, built.err
    pages = "".join(page.read_text(encoding="utf-8") for page in Path("out").rglob("*.html"))
    assert "count(hearts) given not has(aces)" in pages


@pytest.mark.parametrize(
    ("flags", "phrase", "value"),
    [
        ("--deck coin --hand 10", "at least three heads in a row", "65/128"),
        ("--deck coin", "THH comes before HHH", "7/8"),
        (
            "--deck 'Ann, Bob, Cy, Di, Ed, Flo' --hand all",
            "Ann and Bob are next to each other",
            "1/3",
        ),
        ("--deck 1..7 --hand all", "nobody gets their own hat", "103/280"),
        ("--hand 52", "no two aces are together", "4324/5525"),
    ],
)
def test_a_phrase_about_order_has_the_chance_in_the_books(flags, phrase, value):
    assert chance(phrase, flags) == Fraction(value)


def test_the_best_four_of_six_dice_have_their_known_mean():
    table = generator.table("the sum of the highest 4", deck="6d6", method="derive")
    assert table.mean == Fraction(101153, 5832)


def test_an_event_with_no_verb_is_not_taken_for_a_cap():
    with pytest.raises(BadInput):
        read_table("the number of aces, at most 2", make_game())


def test_all_means_all_at_every_size_of_a_sweep():
    swept = generator.count("all hearts", hand="1..2", method="derive")
    assert [odds.probability for odds in swept] == [Fraction(1, 4), Fraction(1, 17)]


@pytest.mark.parametrize(
    "flags",
    [
        *("", "--deck 3d6", "--deck coin", BALLS, "--deck '8 women, 4 men' --hand 5"),
        *("--hands 'a, b'", "--hand 52", "--deck 'letters of BANANA'", "--deck 1..5 --hand all"),
        *("--deck 'Ann, Bob, Cy' --hand all --circle", "--deck '4 boys, 3 girls' --hand all"),
    ],
)
def test_what_is_suggested_can_be_asked(flags):
    game = make_game(**settings_of(flags))
    assert all(read_question(phrase, game).formula for phrase in examples_for(game))
    assert read_question(f"the first {game.nouns.draw} is {words_for(game)[0]}", game).formula


def test_a_formula_does_not_load_the_grammar():
    script = (
        "import sys, generator;"
        "generator.count('good', method='derive', let={'good': 'has(A)'}, keep='pair');"
        "sys.exit(any('phrases' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
