"""The new draws as a report's keys, as keywords and in an address, and their sweeps."""

from fractions import Fraction
from math import comb, perm
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import generator
from generator.errors import BadInput
from generator.frontends.browser.form import read_either, settings_from
from generator.frontends.keywords import game_for, question_for
from generator.report.load import read_report
from generator.site.ask.fields import PLAIN, fragment
from generator.site.ask.links import fields_in
from generator.site.markdown.prose import references_in

URNS = ["a = 1 from 4 red, 2 blue", "b = 1 from 3 red, 5 blue"]
CARDS = '[game]\nhand = 7\njokers = 1\nknown = "AS"\n'


@pytest.fixture
def report(deckproof):
    def read(body):
        Path("r.toml").write_text(f"format = 2\n{body}", encoding="utf-8")
        return read_report(Path("r.toml"), references_in)

    return read


@pytest.mark.parametrize(
    ("shared", "keys", "settings"),
    [
        ("", 'deck = "3d6"', {"deck": "3d6"}),
        ("[game]\nhand = 7\n", 'deck = "3d6"', {"deck": "3d6"}),
        ('[game]\ndeck = "3d6"\n', "", {"deck": "3d6"}),
        ('[game]\ndeck = "coin"\n', "", {"deck": "coin", "hand": 1}),
        ("", "replace = true\nhand = 3", {"replace": True, "hand": 3}),
        ("[game]\nreplace = true\n", "replace = false", {}),
        (
            "",
            'deck = "9 a, 4 b"\nnoun = "ball"\nhand = 2',
            {"deck": "9 a, 4 b", "noun": "ball", "hand": 2},
        ),
        (CARDS, f"draw = {URNS}", {"draw": URNS}),
        (f"[game]\ndraw = {URNS}\n", "", {"draw": URNS}),
        (f"[game]\ndraw = {URNS}\n", 'deck = "d4"', {"deck": "d4"}),
        ("", 'draw = { a = "2 from d6", b = "coin" }', {"draw": ["a = 2d6", "b = 1 from coin"]}),
        ("", 'draw = "a = {n} from d6"\npick.n = [4]', {"draw": "a = 4d6"}),
        ("", 'deck = "{n}d6"\npick.n = [4]', {"deck": "4d6"}),
        ("", 'deck = "{p}% 1, rest 2"\npick.p = [30]', {"deck": "30% 1, rest 2"}),
        ("", 'deck = "2d6"\npick.r = "ranks"', {"deck": "2d6"}),
    ],
)
def test_a_reports_keys_and_its_address_give_the_game_of_the_keywords(
    report, shared, keys, settings
):
    ask = "has(1)" if "pick" in keys else "first 1: size == 1"  # a pick must leave some doubt
    read = report(f'{shared}[[question]]\nname = "Q"\nask = "{ask}"\n{keys}')
    (section,), game = read.questions, game_for(settings)
    given = dict(parse_qsl(fragment("", fields_in(read, section.settings), PLAIN)[1:]))
    from_address = read_either(section.question.text, settings_from(PLAIN | given, {})).game
    for made in (section.question.game, from_address):
        assert (made.deck, made.seats, made.weighted) == (game.deck, game.seats, game.weighted)


def test_a_draw_finds_its_file_in_the_reports_folder_only(report):
    Path("study").mkdir()
    Path("study/d.txt").write_text("4 Shock\n6 Mountain\n")
    Path("study/r.toml").write_text('format = 2\n[game]\ndraw = ["a = 2 from d.txt"]\n')
    assert game_for({}, "study/r.toml").deck.weights == (4, 6)
    with pytest.raises(BadInput, match="outside the report's folder"):
        report('[game]\ndraw = ["a = 2 from ../d.txt"]\n')


def test_a_name_replaces_the_reports_from_a_flag_as_from_a_section(report):
    read = report(
        '[let]\nTop_Card = "A"\n[[question]]\nname = "Q"\nask = "has(top card)"\n'
        'let."top card" = "A | K"'
    )
    from_a_flag = game_for({"let": {"top card": "A | K"}}, "r.toml")
    assert from_a_flag.names == read.questions[0].question.game.names == (("top card", "A | K"),)


@pytest.mark.parametrize(
    ("ask", "advice"),
    [("has(land)", 'let."land" = "NAME | NAME"'), ("me: has(Shock)", 'hands = "me, …"')],
)
def test_a_reports_errors_advise_keys_and_not_flags(report, ask, advice):
    Path("d.txt").write_text("4 Shock\n6 Mountain\n")
    with pytest.raises(BadInput) as refused:
        report(f'[[question]]\nname = "Q"\ndeck = "d.txt"\nask = "{ask}"')
    assert advice in str(refused.value)
    assert "--" not in str(refused.value)


def test_how_many_throws_give_an_even_chance(deckproof):
    shown = deckproof("count 'has(6)' --deck d6 --hand 1..20 --trials 2000").out
    assert "first reaches 50% at 4 dice, 90% at 13 dice and 95% at 17 dice" in shown


def test_the_chance_of_a_shared_birthday_by_size_of_room():
    rows = generator.count("ranks < size", deck="d365", hand="21..24", method="derive")
    assert {row.hand: row.probability for row in rows} == {
        n: 1 - Fraction(perm(365, n), 365**n) for n in range(21, 25)
    }
    assert len(question_for("pair", {"deck": "d6", "hand": "1..100"}).points) == 100


def test_the_counts_of_a_large_batch_can_be_varied():
    deck = "600 faulty, 400 worn, 124000 sound"
    rows = generator.count("has(faulty)", deck=deck, hand=3, vary="faulty=0..2", trials=2000)
    assert [row.probability for row in rows] == [
        1 - Fraction(comb(125_000 - n, 3), comb(125_000, 3)) for n in range(3)
    ]


def test_the_counts_of_an_urn_with_replacement_can_be_varied():
    game = {"deck": "2 red, 3 blue, 5 green", "replace": True, "hand": 2, "trials": 2000}
    rows = generator.count("has(red) and has(blue)", vary="red=0..5 for blue", **game)
    assert [row.probability for row in rows] == [Fraction(2 * n * (5 - n), 100) for n in range(6)]


def test_a_sweep_of_shares_shows_chances_and_no_counts(deckproof):
    line = "count 'has(hit)' --deck '30% hit, rest miss' --hand 1..2 --trials 500"
    shown = deckproof(line, "--explain").out
    assert "Out of" not in shown + deckproof(line).out
    assert ["2", "51%", "51%"] in [row.split()[:3] for row in shown.splitlines()]


def test_a_report_of_dice_and_shares_has_no_page_of_cards(build_report):
    built = build_report(
        '[[question]]\nname = "Six"\ndeck = "d6"\nhand = "1..4"\nask = "has(6)"\n'
        '[[question]]\nname = "Hit"\ndeck = "30% hit, rest miss"\nask = "has(hit)"\n'
    )
    assert built.code == 0, built.err
    assert not Path("site/deck.html").exists()
    assert "With 1 die" in Path("site/questions/six.html").read_text("utf-8")
