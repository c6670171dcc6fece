"""Worksheets, pages of solutions and practice pages."""

import html
import re
from pathlib import Path

import pytest

from generator.cards.lookup import deck_from_text
from generator.document.deck_words import contents_of
from generator.language.make_game import make_game
from tests.conftest import contents

ACE = '[[question]]\nname = "An ace"\nask = "has(ace)"\n'
WORDED = f'{ACE}text = "Five cards: how likely is <an> ace?"\n'
PICKED = f'{ACE}text = "Take {{hand}} cards."\npick.hand = "2..9"\n'
PAGE = '[[page]]\nfile = "notes.md"\n'


def words_in(path):
    page = Path(path).read_text(encoding="utf-8").partition("<main")[2].replace("<wbr>", "")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


@pytest.fixture
def worksheet(deckproof):
    def run(body, *flags):
        Path("r.toml").write_text(f"format = 1\ntrials = 2000\n{body}", encoding="utf-8")
        return deckproof("worksheet r.toml", *flags)

    return run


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
    assert worksheet(f'{WORDED}note = "About a third."\n{WORDED}hand = 7\n{WORDED}dead = "AS"').out
    _, plain, larger, dead = words_in("worksheet/worksheet.html").split("An ace")
    assert plain == " Five cards: how likely is <an> ace? 2. "
    assert "A hand of 7 cards" in larger
    assert "Out of the deck" in dead
    assert "Answer: 18,472/54,145" in words_in("worksheet/key.html")


def test_a_problem_that_asks_how_many_is_answered_with_its_count(worksheet):
    both = f'{ACE}text = "How many hands hold an ace, and what is the probability?"'
    assert worksheet(f'{ACE}text = "How many hands of 5 cards hold an ace?"\n{both}').code == 0
    _, count, chance = words_in("worksheet/key.html").split("An ace")
    assert "Answer: 886,656 hands." in count
    assert "divide" not in count
    assert "Answer: 18,472/54,145" in chance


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


def test_the_working_of_an_unknown_name_or_of_a_table_is_refused(build_report):
    Path("notes.md").write_text("[[working: An ase]]\n\n[[working: T]]")
    assert build_report(f'{ACE}[[table]]\nname = "T"\nof = "best"\n{PAGE}').refused(
        'line 1: [[working: An ase]]: no question has that name. Did you mean "An ace"?',
        "[[working: T]]: that is a table",
    )


def test_the_practice_page_gives_way_to_a_reports_own(build_report):
    Path("practice.md").write_text("# Mine")
    assert build_report(f'practice = true\n{ACE}[[page]]\nfile = "practice.md"').code == 0
    assert "Mine" in words_in("site/practice.html")
    assert "Show the answer" in words_in("site/practice-2.html")
    assert '<a href="../practice-2.html">Practice</a>' in Path(
        "site/questions/an-ace.html"
    ).read_text(encoding="utf-8")
