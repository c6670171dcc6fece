"""Worksheets, pages of solutions and practice pages."""

import re
from pathlib import Path

import pytest

from generator.cards.lookup import deck_from_text
from generator.document.cards.deck_words import contents_of
from generator.language.make_game import make_game
from tests.conftest import contents
from tests.report.conftest import words_in

ACE = '[[question]]\nname = "An ace"\nask = "has(ace)"\n'
WORDED = f'{ACE}text = "Five cards: how likely is <an> ace?"\nhand = 5\n'
PICKED = f'{ACE}text = "Take {{hand}} cards."\nanswer = "chance"\npick.hand = "2..9"\n'
PAGE = '[[page]]\nfile = "notes.md"\n'


def test_a_worksheet_depends_on_its_seed_and_keeps_the_answers_in_the_key(worksheet):
    for out, seed in (("a", 1), ("b", 1), ("c", 2)):
        assert worksheet(PICKED, "--seed", seed, "--out", out).code == 0
    assert contents("a") == contents("b")
    takes = [re.search(r"Take \d", words_in(f"{out}/worksheet.html"))[0] for out in "ac"]
    assert takes[0] != takes[1]
    assert takes[0] in words_in("a/key.html")
    assert "Version 2" in words_in("c/worksheet.html")
    assert "Answer:" in words_in("a/key.html")
    assert "Answer:" not in words_in("a/worksheet.html")


def test_with_no_report_the_stock_problems_are_set(deckproof):
    assert deckproof("worksheet --seed 2").out.startswith("Worksheet 2 is")
    assert words_in("worksheet/key.html").count("Answer:") == 8


def test_a_site_and_a_worksheet_share_the_reports_seed(worksheet, deckproof):
    assert worksheet(f"seed = 5\n{PICKED}").out.startswith("Worksheet 5 is")
    assert deckproof("build r.toml").code == 0
    taken = re.search(r"Take \d cards", words_in("worksheet/worksheet.html"))[0]
    assert taken in words_in("site/questions/an-ace.html")


def test_a_problem_has_its_authors_words_and_what_they_leave_out(worksheet):
    seven = WORDED.replace("hand = 5", "hand = 7")
    assert worksheet(f'{WORDED}note = "About a third."\n{seven}{WORDED}dead = "AS"').out
    _, plain, larger, dead = words_in("worksheet/worksheet.html").split("An ace")
    assert plain == " Five cards: how likely is <an> ace? 2. "
    assert "A hand of 7 cards" in larger
    assert "Out of the deck" in dead
    assert "Answer: 18,472/54,145" in words_in("worksheet/key.html")


def test_a_problem_that_asks_how_many_is_answered_with_its_count(worksheet):
    both = f'{ACE}text = "How many hands hold an ace, and what is the probability?"'
    one = f'{ACE}text = "How many hands of 5 cards hold an ace?"'
    assert worksheet(f"[game]\nhand = 5\n{one}\n{both}").code == 0
    _, count, chance = words_in("worksheet/key.html").split("An ace")
    assert "Answer: 886,656 hands." in count
    assert "divide" not in count
    assert "Answer: 886,656 hands out of 2,598,960. The chance is 18,472/54,145" in chance


def test_each_problem_names_its_deck_where_there_are_several(worksheet):
    assert worksheet(f'{WORDED}{ACE}deck = "piquet"').code == 0
    top, standard, piquet = words_in("worksheet/worksheet.html").split("An ace")
    assert "The piquet deck (32 cards): 8 ranks (7, 8, 9, 10, J, Q, K and A) in each of 4" in top
    assert "standard deck" in standard
    assert "piquet deck (32 cards). What is the chance" in piquet


def test_a_deck_is_described_by_what_it_holds():
    pinochle = make_game(deck="pinochle", jokers=2).deck
    assert contents_of(pinochle).endswith("with 2 copies of every card, and 2 jokers")
    own = deck_from_text("name,count,tags,cost\nIron key,3,key,0\nOther,34,,2", "keys.csv")
    assert contents_of(own) == "3 × Iron key (cost 0, key), 34 × Other (cost 2)"


def test_a_key_gives_a_whole_sweep_and_leaves_tables_out(worksheet):
    ran = worksheet(f'{ACE}hand = "1..2"\n[[table]]\nname = "T"\nof = "best"')
    assert "tables and showdowns are left out" in ran.err
    assert "from 1 to 2" in words_in("worksheet/worksheet.html")
    assert all(chance in words_in("worksheet/key.html") for chance in ("7.692%", "14.93%"))


def test_a_report_with_no_questions_has_nothing_to_hand_out(worksheet, build_report):
    table = '[[table]]\nname = "T"\nof = "best"'
    assert worksheet(table).refused("r.toml", "no questions")
    assert not Path("worksheet").exists()
    assert build_report(f"practice = true\n{table}").refused("nothing to practise")


def test_a_page_holds_a_set_of_solutions_and_explains_its_notation_once(build_report):
    Path("notes.md").write_text("[[working: an ace]]\n\nAnd then:\n\n[[Working: Full]]")
    assert build_report(f'{WORDED}[[question]]\nname = "Full"\nask = "full_house"\n{PAGE}').out
    first, second = words_in("site/notes.html").split("And then:")
    assert first.index("how likely is <an> ace?") < first.index("Answer: 18,472/54,145")
    assert second.index("What is the chance") < second.index("3,744") < second.index("Answer:")
    assert (first + second).count("number of ways to choose") == 1


def test_the_working_of_an_unknown_name_or_the_mean_of_a_ladder_is_refused(build_report):
    Path("notes.md").write_text("[[working: An ase]]\n\n[[mean: T]]")
    assert build_report(f'{ACE}[[table]]\nname = "T"\nof = "best"\n{PAGE}').refused(
        'line 1: [[working: An ase]]: no question has that name. Did you mean "An ace"?',
        "[[mean: T]]: that table’s rows are not numbers",
    )


def test_the_practice_page_gives_way_to_a_reports_own(build_report):
    Path("practice.md").write_text("# Mine")
    assert build_report(f'practice = true\n{ACE}[[page]]\nfile = "practice.md"').code == 0
    assert "Mine" in words_in("site/practice.html")
    assert "Show the answer" in words_in("site/practice-2.html")
    assert '<a href="../practice-2.html">Practice</a>' in Path(
        "site/questions/an-ace.html"
    ).read_text(encoding="utf-8")


PARTS = r"""
[[question]]
name = "Committee"
text = "A committee of {hand} is chosen from 8 women and 4 men."
deck = "8 women, 4 men"
pick.hand = [4]
[[question.part]]
text = "How many committees have exactly 2 men?"
ask = "count(men) == 2"
marks = 1.5
[[question.part]]
text = 'Find the mean number of men, $E(X)$.'
of = "count(men)"
marks = 2
[[question.part]]
text = 'Why is $\binom{12}{hand} = \binom{12}{8}$?'
solution = "Choose those who are left out."
marks = 1
"""
TABLE = '[[table]]\nname = "Aces"\nof = "count(aces)"\ntext = "Find the mean in {hand} cards."\n'


def test_parts_share_a_game_and_their_marks_add_up(worksheet):
    assert worksheet(f"{PARTS}{WORDED}marks = 1").code == 0
    sheet, key = words_in("worksheet/worksheet.html"), words_in("worksheet/key.html")
    assert "Total: 5.5 marks. 1. Committee [4.5 marks] A committee of 4 is" in sheet
    assert "4 men. (a) How many committees have exactly 2 men? [1.5 marks] (b) Find" in sheet
    assert "2. An ace [1 mark]" in sheet
    first, mean, own = re.split(r"\([bc]\) ", key)
    assert "Answer: 168 committees." in first
    assert "4/3" in mean
    assert "Solution: Choose those who are left out. This is the author’s own solution" in own
    assert "left out" not in sheet
    assert '<mfrac linethickness="0pt">' in Path("worksheet/worksheet.html").read_text("utf-8")


def test_parts_have_pages_and_are_quoted_whole_or_alone(build_report):
    Path("notes.md").write_text("[[working: Committee]]\n\nSo [[count: Committee (a)]].")
    assert build_report(f"practice = true\n{PARTS}{PAGE}").code == 0
    assert re.search(r"\(a\).*168 comm.*\(b\).*\(c\).*So 168", words_in("site/notes.html"))
    page = words_in("site/questions/committee-a.html")
    assert re.search("from 8 women and 4 men. How many.*Answer: 168 committees out of 495", page)
    assert re.search("Version 52.*Your count.*Your mean", words_in("site/practice.html"))


def test_a_table_with_a_text_is_set_where_it_stands_in_the_file(worksheet):
    assert worksheet(f"{TABLE}pick.hand = [13]\n{WORDED}").err == ""
    assert "1. Aces Find the mean in 13 cards. 2. An ace" in words_in("worksheet/worksheet.html")


@pytest.mark.parametrize(
    ("keys", "text", "is_said"),
    [
        ('deck = "20 people"\nhand = 3', "Three of 20 people are chosen.", True),
        ('deck = "5 red, 3 blue"\nhand = 2', "Take two of 5 red and 3 blue marbles.", True),
        ('deck = "5 red, 95 other"\nhand = 2', "Of 100 balls 5 are red. Take 2.", True),
        ('deck = "5 red, 3 blue"\nhand = 2', "Take two marbles.", False),
        ('deck = "5 red, 3 blue"\nhand = 2', "Take some of 5 red and 3 blue marbles.", False),
        ('deck = "5 red, 3 blue"\nhand = 2\nreplace = true', "Take 2 of 5 red, 3 blue.", False),
        ('deck = "3d6"', "Roll three dice.", True),
        ('deck = "3d8"', "Roll three dice.", False),
        ('deck = "0.3 hit, rest miss"\nhand = 4', "She hits 30% of 4 shots.", True),
        ('deck = "0.3 hit, rest miss"\nhand = 4', "She takes 4 shots.", False),
        ("hand = 5", "You are dealt a poker hand.", True),
    ],
)
def test_the_game_is_described_only_where_the_wording_leaves_some_of_it_out(
    worksheet, keys, text, is_said
):
    body = f'[[question]]\nname = "Q"\nask = "names == 1"\nanswer = "chance"\n{keys}'
    body += f'\ntext = "{text}"'
    assert worksheet(body).code == 0
    assert words_in("worksheet/worksheet.html").endswith(f"Name 1. Q {text}") == is_said


def problem(deck, hand, ask, text):
    keys = f"deck = '{deck}'\nhand = {hand}\nask = '{ask}'\ntext = '{text}'"
    return f"[[question]]\nname = 'Q'\n{keys}\n"


MARBLES = problem("5 red, 3 blue", 2, "has(red)", "Take two marbles. What is the chance of a red?")
WATCHES = problem(
    "15% watch & ring, 20% watch only, 10% ring only, 55% neither",
    1,
    "has(watch & ring)",
    "55% wear neither, 35% a watch and 25% a ring. What is the chance of both?",
)


@pytest.mark.parametrize(
    "body",
    [
        WATCHES,
        problem("1/4 right, 3/4 wrong", 6, "count(right) >= 4", "Guess 6. Find the chance of 4."),
        problem(
            "0..9", 3, "card 1: has(3..9)", "What is the chance that a 3-digit code is 300 up?"
        ),
        problem(
            "25% hit, rest miss", 1, "has(hit)", "What is the chance that a dart hits a corner?"
        ),
        problem("d8", 1, "size == 1", "How many outcomes has an octahedron?"),
        f"setting = false\n{MARBLES}",
        f"{MARBLES}setting = false",
        f"setting = true\n{WATCHES}setting = false",
    ],
)
def test_nothing_is_added_that_may_give_the_answer_away_or_that_is_turned_off(worksheet, body):
    assert worksheet(body).code == 0
    text = re.search("text = '(.*)'", body)[1]
    assert words_in("worksheet/worksheet.html").endswith(f"Name 1. Q {text}")


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (MARBLES, "5 red marbles and 3 blue"),
        (f"{WATCHES}setting = true", "15% watch & ring"),
        (f"setting = true\n{WATCHES}", "15% watch & ring"),
        (f"setting = false\n{ACE}", "A hand of 5 cards"),
        (problem("24 land, 36 other", 9, "has(land)", "9 cards by turn 3: find the chance."), "24"),
    ],
)
def test_the_game_is_stated_where_it_is_needed_or_asked_for(worksheet, body, line):
    assert worksheet(body).code == 0
    assert line in words_in("worksheet/worksheet.html")


def test_a_key_does_not_speak_of_the_methods(worksheet):
    wait = "[[question]]\nname = 'Drift'\ndeck = '0.9 a, rest b'\n"
    wait += "ask = 'until(count(a) > count(b)) is odd'\n"
    ran = worksheet(f'{ACE}hand = 13\n{ACE}hand = "1..2"\n{wait}')
    key = words_in("worksheet/key.html")
    assert not re.search("(?i)deriv|enumerat|simulat|method", key)
    assert "Estimate" in key
    assert 'No exact method could answer "Drift"' in ran.err


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("", 'The key "ask" is missing'),
        ('ask = "pair"\nsolution = "Mine."', '"solution" is for a question with no "ask"'),
        ('ask = "pair"\n[[question.part]]\nask = "flush"', 'both parts and "ask"'),
        ('[[question.part]]\nask = "pair"\n[[question.part]]\nask = "pear"', "Part (b): "),
        ('[[question.part]]\nask = "pair"\nhand = 7', "it belongs to the question"),
        ('marks = 3\n[[question.part]]\nask = "pair"\nmarks = 2', "its parts come to 2"),
        ('ask = "pair"\nmarks = "two"', "Give a number from 0"),
        ('ask = "pair"\nanswer = "cuont"', 'Did you mean "count"?'),
        ('ask = "pair"\nkeep = "has(A)"\nanswer = "count"', "not equally likely"),
        ('ask = "has(a)"\ndeck = "0.3 a, rest b"\nanswer = "orders"', "shares are not counts"),
        (r"text = 'See $\input{secret}$.'", r"an unknown command, \input"),
        (r'text = "Find $\binom{4}{2}$."', "single quotes"),
        (r'text = "Find $\sum x$."', "single quotes"),
    ],
)
def test_a_bad_problem_is_refused(worksheet, keys, cause):
    assert worksheet(f'[[question]]\nname = "Q"\n{keys}').refused("r.toml", cause)


def test_versions_are_different_sheets_that_their_seeds_give_again(worksheet):
    ran = worksheet(PICKED, "--versions", 9, "--seed", 1)
    assert "only 8 different versions, and not 9" in ran.err
    sheets = [words_in(f"worksheet/worksheet-{number}.html") for number in range(1, 9)]
    assert len({re.search(r"Take \d", sheet)[0] for sheet in sheets}) == 8
    assert worksheet(PICKED, "--seed", 3, "--out", "one").code == 0
    assert words_in("one/key.html") == words_in("worksheet/key-3.html")
    assert worksheet(PICKED, "--versions", 0).refused("--versions", "from 1 to 200")
