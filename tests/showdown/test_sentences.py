"""A whole showdown on one line."""

import pytest

from generator import equity
from generator.showdown.question import read_showdown


@pytest.mark.parametrize(
    ("line", "players", "board", "dead"),
    [
        ("AsKs vs QdQc", "AsKs QdQc", "", ""),
        ("Who wins: aces versus pocket kings?", "AA KK", "", ""),
        ("ace-king suited v. a pair of sixes preflop", "AKs 66", "", ""),
        ("queens or better against ace king offsuit", "QQ+ AKo", "", ""),
        ("AA vs any two cards vs 2 random hands", "AA random random random", "", ""),
        ("AK VS QQ on Ah7d2c", "AK QQ", "Ah7d2c", ""),
        ("AK vs QQ, on a flop of Ah, 7d, 2c", "AK QQ", "Ah7d2c", ""),
        ("AK vs QQ board: Ah 7d 2c dead: 9d 9c", "AK QQ", "Ah7d2c", "9d9c"),
        ("AK vs QQ on Ah7d2c, dead 9d9c", "AK QQ", "Ah7d2c", "9d9c"),
        ("AK vs QQ with 9d 9c dead on Ah7d2c", "AK QQ", "Ah7d2c", "9d9c"),
        ("AK vs QQ on Ah, 7d, 2c with 9d, 9c dead", "AK QQ", "Ah7d2c", "9d9c"),
        ("AsKsQdJd vs 2c7cJh9d with dead cards 3c", "AsKsQdJd 2c7cJh9d", "", "3c"),
        ("JhJd vs AA,AQs:0.5 on 9c5d2h", "JhJd AA,AQs:0.5", "9c5d2h", ""),
    ],
)
def test_a_line_means_its_players_its_board_and_its_dead_cards(line, players, board, dead):
    assert read_showdown([line]) == read_showdown(players.split(), board, dead)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("AK vs", "A player is missing"),
        ("AK vs QQ on", 'Cards must follow "on"'),
        ("AK on Ah7d2c vs QQ", 'cannot follow "on"'),
        ("AK vs QQ on Ah7d2c board 3c", "The board is given twice"),
        ("AK vs QQ on Ah7d2c preflop", "The board is given twice"),
        ("AK vs QQ on Ah 7d 2c, 9d dead", "Write a showdown like"),
        ("AsKs vs AsQd", "As is used twice"),
        ("AA vs 10 random hands", "this has 11"),
        ("AA vs 0 random hands vs KK", "player 2"),
    ],
)
def test_a_line_that_cannot_be_read_is_told_why(deckproof, line, said):
    assert deckproof("equity", line).refused(said)


def test_python_takes_a_line_too_and_adds_the_dead_cards():
    assert equity("9s9h vs AcKd dead 9d", dead="9c", method="derive").players[0].wins == 627748
