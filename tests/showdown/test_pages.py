"""Showdowns in a report, and the lesson."""

import json
import re
from pathlib import Path

import pytest

from generator import equity
from generator.counting.plan import Plan
from generator.textbook.lessons import showdowns as lesson
from tests import reference


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html.replace("<wbr>", "")).split())


def test_a_showdown_gets_a_page_and_joins_the_data(build_report):
    ran = build_report("""
        [[showdown]]
        name = "Draw <i>"
        players = ["AhKh", "QsQc"]
        board = ["Qh", "8h", "3d"]
        note = "<script>alert(1)</script>"
    """)
    assert ran.code == 0, ran.err
    page = Path("site/showdowns/draw-i.html").read_text(encoding="utf-8")
    assert "showdowns/draw-i.html" in Path("site/index.html").read_text(encoding="utf-8")
    assert "<script>alert" not in page and "Draw <i>" not in page
    assert 'aria-label="queen of hearts, eight of hearts, three of diamonds"' in page
    assert "AhKh 253 0 23/90 25.56%" in words(page)
    assert '"../ask.html#q=AhKh+vs+QsQc+on+Qh8h3d">Change these cards' in page
    assert "Observed against exact" in page and "heat-map" not in page
    results = json.loads(Path("site/data/results.json").read_text(encoding="utf-8"))["results"]
    rows = {row["name"]: row for row in results}
    wins = rows["AhKh wins"]
    assert (wins["derived"], wins["enumerated"], wins["trials"]) == (253, 253, 2000)
    assert rows["AhKh equity"]["probability"] == "23/90"


def test_a_range_gets_a_heat_map_and_its_table(build_report):
    ran = build_report('[[showdown]]\nname = "R"\nplayers = "QQ+,AKs 8s8c"\nboard = "Ah8h3d2c"')
    assert ran.code == 0, ran.err
    page = Path("site/showdowns/r.html").read_text(encoding="utf-8")
    cells = re.findall(r"<span(?: class=\"shade-(\d)\")?>(\w+)<b>(\d*)</b></span>", page)
    assert len(cells) == 169
    assert "The equity of each starting hand against 8s8c, in percent." in page
    # With one card to come against a set, three aces lose only to the last eight.
    assert cells[:3] == [("5", "AA", "98"), ("0", "AKs", "0"), ("", "AQs", "")]
    assert re.search(r"AA 97.73% [\d.]+% \d+ 132 129 0 ", words(page))


def test_a_page_says_when_nothing_is_exact(build_report):
    assert build_report(f'[[showdown]]\nname = "Ten"\nplayers = "AsAh{" random" * 9}"').code == 0
    page = words(Path("site/showdowns/ten.html").read_text(encoding="utf-8"))
    assert "Exact counting is out of reach" in page and "95% interval" in page
    assert page.count("hand by hand") == 1


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('players = ["AsKs", "AsQd"]', "As is used twice"),
        ('players = ["AA", "AA", "AA"]', "No deal is possible"),
        ('players = ["AA", "KZ"]', "^"),
        ('players = ["AA", true]', "players"),
        ("", '"players" is missing'),
        ('players = ["AA", "KK"]\nbord = "2c"', 'Did you mean "board"'),
        ('players = ["AA", "KK"]\njokers = 1', "wild cards"),
        ('players = ["AA", "KK"]\n[game]\ndeck = "short"', "one standard deck"),
    ],
)
def test_a_faulty_showdown_is_named(build_report, body, said):
    assert build_report(f'[[showdown]]\nname = "S"\n{body}').refused('showdown "S"', said)
    assert not Path("site").exists()


def test_a_showdown_takes_the_games_dead_cards_but_not_its_hand(build_report):
    ran = build_report("""
        [game]
        hand = 7
        deck = "short"
        dead = "9d 9c"
        [[showdown]]
        name = "S"
        deck = "standard"
        players = ["9s9h", "AcKd"]
    """)
    assert ran.code == 0, ran.err
    assert "1,259,371/2,741,508" in words(Path("site/showdowns/s.html").read_text(encoding="utf-8"))


def test_what_the_lesson_says_in_words_is_true():
    classics = lesson.count_classics(Plan(trials=1000))
    first = {name: verdict.shares[0] for name, verdict in classics.verdicts.items()}
    circle = [classics.verdicts[name].names for name in ("twos", "ace_king", "jack_ten")]
    assert [loser for _, loser in circle] == [winner for winner, _ in circle[1:] + circle[:1]]
    assert all(first[name].equity > 0.5 for name in ("twos", "ace_king", "jack_ten"))
    assert first["flip"].equity < 0.5
    kings = classics.verdicts["pairs"].shares[1]
    assert [bool(kings.wins_with(low).favourable) for low in range(4)] == [False] * 3 + [True]
    (outs,) = classics.verdicts["draw"].lead.changes.values()
    assert {reference.LETTERED_DECK[card] for card in outs} == {f"{rank}h" for rank in "245679TJ"}
    page = lesson.page(classics)
    assert "The aces win on 1,388,072 of them and tie on 6,538" in words(page)
    assert page.count(">Change these cards</a>") == len(classics.verdicts)
    assert 'href="ask.html#q=AhKh+vs+QsQc+on+Qh8h3d"' in page


def test_by_hand_prints_what_the_heat_map_has(deckproof):
    line = "equity QQ+,AKs 8s8c --board Ah8h3d2c --method derive --by-hand"
    rows = [row.split() for row in deckproof(line).out.splitlines()]
    assert ["AA", "97.73%", "132", "129", "0"] in rows
    ranged, known = deckproof(f"{line} --json").json["players"]
    assert (ranged["by_hand"]["AA"]["equity"], known["by_hand"]) == ("43/44", None)
    assert list(ranged["by_hand"]) == ["AA", "KK", "QQ", "AKs"]
    players = equity("AK", "AK", board="Ah8h3d2c", method="derive", by_hand=True).players
    assert players[0].by_hand == players[1].by_hand and set(players[0].by_hand) == {"AKs", "AKo"}
    assert "No player has a hold'em range" in deckproof("equity AsKs QdQc --by-hand --trials 9").out
