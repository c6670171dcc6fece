"""Players as people write them, and what is said when they cannot be read or dealt."""

from contextlib import suppress
from random import Random

import pytest

from generator import BadInput
from generator.showdown.players.holdings import START_NAMES, start_of
from generator.showdown.players.ranges import read_range
from generator.showdown.question import read_showdown


@pytest.mark.parametrize(
    ("text", "starts", "hands"),
    [
        ("QQ+,AKs", "AA KK QQ AKs", 22),
        ("A2s-A5s", "A2s A3s A4s A5s", 16),
        ("A5s-A2s", "A2s A3s A4s A5s", 16),
        ("77-99", "77 88 99", 18),
        ("99 – 77", "77 88 99", 18),
        ("KQ", "KQs KQo", 16),
        ("qk", "KQs KQo", 16),
        ("AJo+", "AJo AQo AKo", 36),
        ("KT+", "KTs KJs KQs KTo KJo KQo", 48),
        ("76s-T9s", "76s 87s 98s T9s", 16),
        ("J9o-QTo", "J9o QTo", 24),
        (" a10S ; 1010,", "ATs TT", 10),
        ("KK+, AA AsAh", "AA KK", 12),
        ("AsKs,Q♥J♥", "AKs QJs", 2),
        ("Axs", "A2s A3s A4s A5s A6s A7s A8s A9s ATs AJs AQs AKs", 48),
    ],
)
def test_a_range_holds_the_hands_that_players_mean(text, starts, hands):
    holdings = read_range(text).holdings
    assert {START_NAMES[start_of(holding)] for holding in holdings} == set(starts.split())
    assert len(holdings) == hands


def test_every_starting_hand_together_is_every_two_cards():
    assert len(read_range(",".join(START_NAMES)).holdings) == 1326


def test_a_plus_that_adds_nothing_gets_a_notice(deckproof):
    answer = deckproof("equity 76s+ AKs+ --method derive --json").json
    assert answer["notes"] == [
        "76s+ is 76s alone, as + raises only the second card. To raise both, write 76s-AKs."
    ]


def test_a_range_that_the_shell_split_at_a_space_gets_a_notice(deckproof):
    answer = deckproof("equity QQ+, AKs JJ --method derive --json").json
    assert [player["hand"] for player in answer["players"]] == ["QQ+", "AKs", "JJ"]
    assert '"QQ+," was read as one whole player' in answer["notes"][0]


@pytest.mark.parametrize("text", ["AsKh", "askh", "Kh As", "AS,KH", "A♠ K♥", "A♠\ufe0fK♥\ufe0f"])
def test_two_cards_may_be_written_in_any_usual_way(text):
    assert read_showdown([text, "22"]).players[0].cards == (51, 37)


def test_a_comma_between_two_hands_makes_a_range_and_a_space_makes_omaha():
    assert len(read_showdown(["AsKs,QdJd", "random"]).players[0].range) == 2
    assert read_showdown(["AsKs QdJd", "random"]).size == 4
    assert read_showdown(["As,Ks,Qd,Jd", "random"]).size == 4


@pytest.mark.parametrize(
    ("text", "column", "why"),
    [
        ("QQ+,AZs", 5, '"Z" is not a rank'),
        ("QQ+,A", 5, "A rank is missing"),
        ("AKx", 2, '"x" cannot follow AK'),
        ("QQ++", 3, '"+" cannot follow QQ+'),
        ("AAs", 2, "neither suited nor offsuit"),
        ("A2s-A5o", 4, "the same letter"),
        ("A2s-K5s", 4, "No steps lead from A2s to K5s"),
        ("AK-AA", 3, "No steps lead"),
        ("77-", 3, "A rank is missing"),
        ("AA:1.5", 3, "The weight 1.5 is over 1"),
        ("AA:50", 3, "For a percentage, write 50%"),
        ("KK,[150]AA[/150]", 3, "The weight 150% is over 100%"),
        ("AA:-0.5", 3, "below 0"),
        ("AA:", 3, "A number must follow"),
        ("AA:0.5x", 3, "A number must follow"),
        ("AA:1/0", 3, "A number must follow"),
        ("AA:0,KK:0", 0, "a weight of 0"),
        ("[50]AA", 6, "Add [/50]"),
        ("[50]AA[/40]", 6, "Close it with [/50]"),
        ("[50]AA:0.5[/50]", 6, "has a weight already"),
        ("AA[/50]", 2, "out of place"),
        ("15%", 0, "name the hands"),
        ("top 15%", 0, "name the hands"),
        ("10%-20%", 0, "name the hands"),
        ("AhKx", 0, "in full, like AhKs,AhKd"),
        ("AxKx", 0, "AK for any suits, AKs for one suit"),
        ("QQ,AsAs", 3, "two different cards"),
        ("QQ,AsKsQd", 3, "two different cards"),
        (",", 0, "names no hand"),
    ],
)
def test_a_range_that_cannot_be_read_gets_a_caret(deckproof, text, column, why):
    ran = deckproof("equity 22", text)
    assert ran.refused("player 2", why)
    assert ran.err.splitlines()[-2:] == [f"  {text}", f"  {' ' * column}^"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("AsKs AsQd", ["As is used twice", "player 1", "player 2"]),
        ("AsAs KK", ["player 1", "As is used twice"]),
        ("AsKs QQ --board Ks2c3d", ["Ks is used twice", "on the board"]),
        ("AsKs QQ --board 2c2c3d", ["board", "2c is used twice"]),
        ("AsKs QQ --board 2c3c4d --dead 4d", ["4d is used twice", "dead"]),
        ("AsKs QQ --board 2c3c4c5c6c7c", ["The board has 6 cards"]),
        ("AsKs QQ --board 2c3x", ["board", "2c3x"]),
        ("AsKs 2c3c4d5d", ["mixed with Omaha", "AsKs", "2c3c4d5d"]),
        ("QQ+ 2c3c4d5d", ["mixed with Omaha", "QQ+"]),
        ("AsKsQs 22", ["3 cards"]),
        ("As Ks Qd Qc", ["1 card"]),
        pytest.param("KK " + "AA," * 17000, ["player 2", "The limit is 50,000"], id="long"),
        ("AsKs", ["2 to 10 players", "has 1"]),
        ("random " * 11, ["2 to 10 players", "has 11"]),
        ("AA KK --dead AsAhAd", ["No deal is possible", "player 1's range AA"]),
        ("AA AA AA", ["No deal is possible", "need the same cards"]),
        ("AA AA AK --method derive", ["No deal is possible", "need the same cards"]),
        ("AA AA AK --board 2c3c4c --method enumerate", ["No deal is possible"]),
        ("AA AA AK --method simulate", ["No deal is possible"]),
        ("A2+ " * 5, ["No possible deal", "need the same cards"]),
        ("AsKsQsJs " + "random " * 9 + "--dead 2c3c4c5c6c7c8c9c", ["need 45 cards", "only 44"]),
        ("AA KK --deck short", ["one standard deck", "--deck"]),
        ("AA KK --decks 2", ["one standard deck", "--decks"]),
        ("AA KK --jokers 1", ["wild cards", "--jokers"]),
        ("AA KK --wild 2", ["wild cards", "--wild"]),
        ("AA KK --aces high", ["both high and low"]),
        ("AA KK --known 2c", ["--known"]),
        ("AA KK --trials 0", ["trials"]),
        ("AsAh " + "random " * 9 + "--method derive", ["Cannot derive", "too many"]),
        ("random random --method enumerate", ["Cannot enumerate", "too many"]),
    ],
)
def test_bad_input_gets_a_sentence_that_names_the_cause(deckproof, line, words):
    assert deckproof(f"equity {line}").refused(*words)


def test_the_standard_deck_may_be_named(deckproof):
    line = "equity AsKs QdQc --deck Standard --jokers 0 --method derive --json"
    assert deckproof(line).json["total"] == 1712304


def test_any_text_is_read_or_refused_with_a_sentence():
    random, read = Random(1), 0
    pieces = [*"AKQT29sohdc+-–,;: x%[]/().05@\u212aſ♠\ufe0f\n²", "10", "AA", "As", "Kd", "random"]
    for _ in range(4000):
        text = "".join(random.choices(pieces, k=random.randint(0, 6)))
        with suppress(BadInput):
            read += all(read_showdown([text, "7c7d"]).kinds)
    assert read > 20
