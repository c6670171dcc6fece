from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.counting.derived import effort
from generator.language.make_game import make_game
from generator.language.questions import read_question
from tests.conftest import ROOT


def hands(question, **game):
    return generator.count(question, method="derive", **game).favourable


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Full House", "full_house"),
        ("pair or trips or quads", "one_pair OR three of a kind or four-of-a-kind"),
        ("count(A) = 2", "2 == COUNT(aces)"),
        ("has(A♠, 10h)", "has(ace of spades) and has(TH)"),
        ("suit_shape == 0-2-3-0", "suit_shape == 3-2"),
        ("count(J..K) ≥ 2", "count(face) > 1"),
        ("has(~black & A..3)", "has((hearts | ♦) & (A | 2 | 3))"),
        ("best >= flush", "flush or full_house or quads or straight_flush"),
        ("flush > best", "not best >= flush"),
        ("best >= royal_flush", "royal"),
        ("not has(A) and has(K) or has(Q)", "((not has(A)) and has(K)) or has(Q)"),
        ("run in 3..4", "run + 0 >= 3 and run + 0 < 5"),
    ],
)
def test_two_ways_to_ask_one_thing(one, other):
    assert hands(one) == hands(other) > 0


def test_a_straight_flush_is_also_a_flush(deckproof):
    assert hands("contains(flush)") - hands("flush") == hands("straight_flush") == 40
    assert "the 40 better hands" in deckproof("count flush").out
    assert "contains(" not in deckproof("count full_house").out


def test_an_impossible_event_counts_nothing_and_is_no_error():
    assert hands("five_of_a_kind") == hands("count(A) == 5") == hands("royal", aces="low") == 0


def test_count_sees_wild_cards_as_printed():
    assert hands("count(A) == 4", jokers=2) == 50
    assert hands("count(wild) == 2", jokers=2) == 22_100


def test_wild_royal_flushes_have_the_published_counts():
    assert hands("royal_flush", jokers=1) == 24
    assert hands("royal_flush", jokers=2) == 84
    assert hands("royal_flush", wild="2") == 484
    # In each suit: four of 10 to K with one wild ace, three with two, and so on.
    assert hands("contains(royal_flush)", wild="A") == 4 * (1 * 4 + 4 * 6 + 6 * 4 + 4 * 1)


def test_a_quoted_word_is_the_decks_own():
    deck = str(ROOT / "tests" / "decks" / "colours.csv")
    assert hands('has("Wild")', deck=deck, hand=1) == 4
    assert hands("has(wild)", deck=deck, hand=1) == 4
    assert hands("has(wild)", deck=deck, hand=1, jokers=1) == 1


def test_the_answer_restates_the_question():
    words = generator.count("count(aces) >= 2 given has(AS)", method="derive", dead="2c").words
    assert words == (
        "A hand of 5 cards from the standard deck (52 cards). Out of the deck: 2C. What is the "
        "chance that the hand holds at least 2 aces, given that the hand holds the ace of spades?"
    )


@pytest.mark.parametrize(
    ("question", "column", "message"),
    [
        ("suites == 4", 0, 'Did you mean "suits"?'),
        ("has(A) and ful house", 11, 'Did you mean "full_house"?'),
        ("count(spadez) > 1", 6, 'Did you mean "spades"?'),
        ("count(aces", 10, '")" is missing'),
        ("count(aces)", 0, "a number, not an event"),
        ("aces + 1 >= 2 * size", 0, "count(aces)"),
        ("flush && pair", 7, '"and" or "or"'),
        ("has(AS KS)", 4, "several sets"),
        ("size in 5..2", 8, "lower number first"),
        ("shape >= 3-2", 0, "no order"),
        ("points(A) > 1", 7, "such as A=4"),
        ("__import__('os')", 0, "Unknown word"),
        ("size == 99999999999", 8, "too large"),
    ],
)
def test_a_mistake_is_shown_with_a_caret(deckproof, question, column, message):
    ran = deckproof("count", question)
    assert ran.refused(message)
    assert ran.err.splitlines()[-2:] == [f"  {question}", "  " + " " * column + "^"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("classify AS KD as", "AS is repeated"),
        ("count pair --known AS --dead 'KS AS'", "both known and dead"),
        ("count pair --hand 53", "larger than the deck"),
        ("count pair --hand 1 --known 'AS KS'", "2 cards are known"),
        ("count 'pair given count(A) == 5'", "condition is impossible"),
        ("table best --given 'suits == 5' --method enumerate", "condition is impossible"),
        ("deal 'flush and has(AS, KH)'", "impossible"),
        ("count 'has(2)' --deck short", 'no "2" in the short deck'),
        ("count pair --decks 20", "limit is 1,000"),
        ("count pair --deck pinocle", 'Did you mean "pinochle"?'),
        ("count pair --hand 13 --method enumerate", "at most 20,000,000,000"),
        (f"count '{'(' * 21}pair{')' * 21}'", "nested too deeply"),
        (f"count '{'not ' * 400}pair'", "nested too deeply"),
        (f"count '{'pair or ' * 300}pair'", "limit is 2,000"),
        (f"count flush --deck {ROOT}/tests/decks/keys.csv", "needs suits"),
        (f"count 'has(ace)' --deck {ROOT}/tests/decks/burn.txt", "needs ranks"),
        (f"table best --deck {ROOT}/tests/decks/keys.csv", "needs ranks"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_names_its_cause(deckproof, line, cause):
    assert deckproof(line).refused(cause)


def test_past_the_counters_limit_the_other_methods_go_on(deckproof, monkeypatch):
    monkeypatch.setattr(effort, "MOST_STATES", 5)
    answer = deckproof("count 'run >= 5 or count(A) > 4' --json").json
    assert (answer["derived"], answer["favourable"]) == (None, 10_240)
    assert "Not derived" in answer["notes"][0]


def test_a_rare_condition_says_how_few_hands_met_it(deckproof):
    ran = deckproof("count 'has(AS) given royal_flush' --trials 100 --explain")
    assert "Only 0 of the 100 simulated hands met the condition" in ran.out
    assert "1/4" in ran.out


WORDS = """count points has contains suits ranks run size best shape flush A AS 2 3-2 spades wild
( ( ) ) , .. & | ~ + == >= = and or not in given "x" -1 ♠ - * size-1 first 3: card hand: hands
until each max rank""".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=12))
def test_anything_typed_is_read_or_refused_in_words(text):
    with suppress(generator.BadInput):
        assert read_question(text, make_game()).words.endswith("?")
