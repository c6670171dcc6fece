"""Where the features meet: what a newcomer types first, and what it should be told."""

import pytest

PETS = "--deck '18 dog & cat, 27 dog, 12 cat, 43 neither' --hand 1"
QUICK = "--method derive"


@pytest.mark.parametrize(
    ("question", "one", "other", "chance"),
    [
        ("has(red)", "1 red, 3 blue", "standard", "5/8"),
        ("count(king) == 2", "1 king, 3 pawn", "standard", "1/52"),
        ("count(hearts) == 2", "1 hearts, 1 stars", "standard", "1/8"),
        ("count(two) == 2", "30% one, rest two", "d6", "7/60"),
        ("count(odd) == 2", "1 odd ball, 2 even balls", "1..5", "1/5"),
    ],
)
def test_a_word_means_its_set_in_each_of_several_decks(deckproof, question, one, other, chance):
    draws = f"--draw 'a = 1 from {one}' --draw 'b = 1 from {other}'"
    assert (
        deckproof(f"count 'a+b: {question}' {draws} {QUICK} --json").json["probability"] == chance
    )


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        (f"'only a dog' {PETS}", "27/100"),
        (f"'a cat only' {PETS}", "3/25"),
        ("'has(AS | K♥ | two of clubs)' --replace --dead 'AS KH 2C'", "0"),
        ("'has(x)' --replace --deck '1 x, 3 y' --hand 5 --dead x", "0"),
        ("'has(blue)' --deck '3 red, 4 white and 5 blue balls' --hand 1", "5/12"),
        ("'has(red, blue balls)' --deck '3 red, 4 white, 5 blue balls' --hand 2", "5/22"),
    ],
)
def test_it_is_answered(deckproof, line, chance):
    assert deckproof(f"count {line} {QUICK} --json").json["probability"] == chance


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"'only dog' {PETS}", "has(dog & ~cat)"),
        (f"'only dogs' {PETS}", "has(dogs & ~cat)"),
        ("'the sum is 7' --draw 'a = d6' --draw 'b = d8'", '"a+b: sum(rank)" for all of them'),
        ("'has(1)' --deck 'd6, d8'", "leave out the deck"),
        ("'has(1)' --deck 2d6+1", "write them in the question"),
        ("'has(6)' --deck d6 --vary hand=1..6", "--hand 1..6"),
    ],
)
def test_a_refusal_says_what_to_type(deckproof, line, words):
    assert deckproof(f"count {line}").refused(words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "count 'has(Sword)' --deck '3 Sword & Shield, 4 Sword' --hand 5",
            "“Sword” includes “Sword & Shield”",
        ),
        ("count 'has(K)' --hand 1", "One card is dealt from the standard deck"),
        ("count 'has(K)' --hand 1", "that the card is a king?"),
        ("count 'not all heads' --deck coin --hand 3", "give something other than heads?"),
        ("table 'count(K)' --hand 1", "Out of 52 cards."),
        (
            "count 'ranks < 23' --deck d365 --hand 23 --explain",
            "Derived about 4.345e+58 about 8.565e+58",
        ),
        ("table 'pay(1 if has(6), else -1)' --deck d6 --explain", "5/6 = −2/3"),
        ("table 'pay(1 if has(6), else -1)' --deck d6", "The mean is −0.666667 (−2/3)."),
        ("count 'until(has(6)) == 3' --draw a=d6 --draw b=d8", "Nothing more is drawn"),
        ("count 'has(1)' --deck d1", "A die with 1 side is"),
        ("table 'sum(rank)' --deck '0.7 \"0\", 0.3 \"10\"'", "0.7 for 0 and 0.3 for 10"),
    ],
)
def test_the_answer_says(deckproof, line, words):
    assert words in " ".join(deckproof(f"{line} {QUICK}").out.split())


def test_one_draw_from_a_tree_is_a_trial(deckproof):
    tree = "--deck '50% ill (90% positive, rest negative), rest well'"
    assert (
        "simulated trials"
        in deckproof(f"count 'ill given positive' {tree} --trials 99 --explain").out
    )
