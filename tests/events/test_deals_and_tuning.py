"""The language of several hands, order, names, values and mulligans."""

from fractions import Fraction

import pytest

import generator
from generator.cards.lookup import find_deck
from generator.events.tree import At, places
from generator.language.make_game import make_game
from generator.language.meaning.names import read_let
from generator.language.questions import read_question, read_table

TWO = {"hands": "north, south"}
FIVE = {"deck": "2 hit, 3 miss", "hand": 1}
DOUBLING = {"n0": "has(A)"} | {f"n{n + 1}": f"n{n} or n{n}" for n in range(60)}
CHAIN = {"n0": "pair"} | {f"n{n + 1}": f"n{n}" for n in range(60)}


def chance(question, **game):
    return generator.count(question, method="derive", **game).probability


def tree(text, **game):
    question = read_question(text, make_game(**game))
    return question.event, question.given


@pytest.mark.parametrize(
    ("short", "spelled_out"),
    [
        ("north: pair and flush", "north: pair and north: flush"),
        ("north: pair or south: flush and pair", "north: pair or (south: flush and south: pair)"),
        ("north: (south: pair) and flush", "south: pair and north: flush"),
        ("north: suits(south: size > 1) > ranks", "south: suits(size > 1) > north: ranks"),
        ("north: size > 1 + south: size + run", "(north: size) > 1 + (south: size) + (south: run)"),
        ("not north: pair and flush", "(north: not pair) and (north: flush)"),
        ("NORTH : pair", "hand 1: pair"),
        ("north+south: has(A)", "first 10: has(A)"),
        ("south: has(A)", "cards 6..10: has(A)"),
    ],
)
def test_a_label_holds_until_the_next_or_a_closing_bracket(short, spelled_out):
    assert tree(short, **TWO) == tree(spelled_out, **TWO)


def test_with_no_label_a_term_looks_at_the_hand():
    game = {"hands": "prizes=6, hand=7"}
    assert tree("prizes: pair given flush", **game)[1] == tree("cards 7..13: flush", **game)[0]


def test_one_label_goes_round_as_much_as_it_can():
    event, _ = tree("south: not flush and suits(size > 1) + run > 3", **TWO)
    assert event == At(places(6, 10), tree("not flush and suits(size > 1) + run > 3")[0])


def test_known_cards_take_their_hands_first_places_as_typed():
    game = {"hands": "me, you", "known": "you: 2C; me: KS AS"}
    assert chance("card 1: has(KS) and card 2: has(AS) and card 6: has(2C)", **game) == 1
    assert chance("card 1: has(KH)", known="KH AH") == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("count(red)-count(black) > 0", "count(red) > count(black)"),
        ("count(red) -1 > 2", "count(red) > 3"),
        ("5-count(red) > 2", "count(black) > 2"),
        ("size-suits > 1", "suits < 4"),
        ("2*size-ranks > 5", "ranks < 5"),
        ("2*(size-ranks) > 2", "ranks < 4"),
        ("size - (ranks-1) > 1", "ranks < 5"),
        ("-suits > −3", "suits < 3"),
        ("ranks × 2 * 3 == 24", "ranks == 4"),
        ("full-house", "shape == 3-2"),
        ("max(rank) == 14", "has(A)"),
        ("min(rank) + 0 > 10", "count(J..A) == 5"),
        ("each(A, A)", "count(A) >= 2"),
        ("each(2, 3, 4, 5, 6)", "has(2, 3, 4, 5, 6)"),
    ],
)
def test_two_ways_to_ask_one_thing(one, other):
    assert 0 < chance(one) == chance(other) < 1


@pytest.mark.parametrize(
    "name", ["first", "card", "hands", "until", "each", "sum", "max", "min", "size-1", "draw -1"]
)
def test_a_deck_may_call_a_card_by_a_word_of_the_language(name):
    assert chance(f"has({name})", deck={name: 1, "other": 3}, hand=1) == Fraction(1, 4)


def test_a_known_card_may_have_a_colon_in_its_name():
    deck = {"Circle: Red": 1, "other": 5}
    assert chance('has("Circle: Red")', deck=deck, hand=1, known="Circle: Red") == 1
    assert chance('me: has("Circle: Red")', deck=deck, hands="me=1", known="me: Circle: Red") == 1


def test_a_wait_that_never_ends_is_larger_than_any_number():
    never = "until(count(hit) >= 3)"
    for question in (f"{never} > 1000", f"{never} > 9 * until(has(hit)) + 9", f"{never} != 6"):
        assert chance(question, **FIVE) == 1
    assert chance(f"{never} + 1 == until(size > 5)", **FIVE) == 1
    table = generator.table("until(has(hit) and not has(miss)) - 1", method="derive", **FIVE)
    assert dict(table) == {0: Fraction(2, 5), "never": Fraction(3, 5)}


def test_waits_that_surely_end_may_be_taken_from_each_other():
    assert chance("until(count(hit) == 2) - until(has(hit)) == 1", **FIVE) == Fraction(4, 10)


def test_a_name_stands_for_its_definition_in_brackets():
    let = {"top": "A | K", "spare": "size - ranks", "good hand": "pair or has(tops)", "n": 2}
    assert chance("Good_Hand and n * spare-1 > 0", let=let) == chance(
        "(pair or has(A | K)) and 2 * (size - ranks) - 1 > 0"
    )
    assert tree("south: good hand", let=let, **TWO) == tree("south: pair or has(A | K)", **TWO)
    assert make_game(let=let, wild="top").wild == make_game(wild="A, K").wild
    assert read_let(" good = size == 2") == ("good", "size == 2")


def test_a_long_list_of_cards_may_be_used_many_times():
    deck = {f"A land with a long name {number}": 1 for number in range(40)}
    game = make_game(deck=deck, hand=5, let={"land": " | ".join(list(deck)[:30])})
    assert read_question(" or ".join(f"count(land) == {n}" for n in range(5)), game).in_words


def test_a_label_in_what_is_kept_makes_the_whole_question_about_a_deal():
    question = read_question("has(A)", make_game(keep="first 2: has(K)", tries=2))
    assert (question.event.places, question.mulligan.keep.places) == (0b11111, 0b11)


def test_a_game_may_be_told_where_its_decks_are_found():
    assert len(make_game(deck="standard", find=lambda _: find_deck("euchre")).deck) == 24


def test_each_named_hand_that_wild_cards_make_is_recorded():
    game = make_game(jokers=1, hands="north=7, south=5")
    (rewrite,) = read_question("north: contains(flush)", game).rewrites
    assert (rewrite.title, rewrite.game.hand) == ("Flush", 7)
    assert len(read_table("south: best", game).rewrites) == len(game.ladder) - 1
    assert read_table("best", make_game()).rewrites == ()


@pytest.mark.parametrize(
    ("question", "column", "message"),
    [
        ("pair", 0, 'with a label: "north: pair"'),
        ("north: pair given flush", 18, "Say which hand"),
        ("(north: pair) and flush", 18, "Say which hand"),
        ("north: pair or nort: flush", 15, 'Did you mean "north"?'),
        ("east: hands(pair) > 1", 0, "The hands are north and south"),
        ("north + south: pair", 0, 'no spaces round any "+"'),
        ("north+north: pair", 6, "twice"),
        ("north: size+south: size > 1", 7, "put spaces round"),
        ("card 53: has(A)", 0, "past the end of the deck"),
        ("card 0: has(A)", 0, "count from 1"),
        ("cards 3..2: has(A)", 0, "lower place first"),
        ("top 3: has(A)", 0, 'like "first 3:"'),
        ("has(north: A)", 4, "goes before an event or a quantity"),
        ("until(north: has(A)) > 1", 6, "takes no label"),
        ("until(hands(pair) > 1) > 1", 6, "takes no hands"),
        ("hands(hands(pair) > 1) > 1", 6, "inside another"),
        ("north: count(A) == 2-3", 19, '"in 2..3"'),
        ("north: has(2-9)", 11, '"2..9"'),
        ("north: sise-1 > 2", 7, 'Did you mean "size"?'),
        ("north: 2000 * (2000 * size) > 1", 7, "limit is 1,000,000"),
        ("north: sum(cost) > 1", 11, 'no column of numbers called "cost"'),
    ],
)
def test_a_mistake_is_shown_with_a_caret(question, column, message):
    with pytest.raises(generator.BadInput) as refusal:
        read_question(question, make_game(**TWO))
    sentence, shown, caret = str(refusal.value).splitlines()
    assert message in sentence
    assert (shown, caret) == (f"  {question}", "  " + " " * column + "^")


@pytest.mark.parametrize(
    ("subject", "settings", "cause"),
    [
        ("size", {"hands": 5, "hand": 13}, "need 65 cards"),
        ("size", {"hands": 4, "hand": 13, "dead": "AS"}, "51 cards that are not dead"),
        ("size", {"hands": 27, "hand": 1}, "limit is 26"),
        ("size", {"hands": 0}, "at least one hand"),
        ("size", {"hands": "me, Me"}, '"Me" is used twice'),
        ("size", {"hands": "me=0"}, "1 or more"),
        ("size", {"hands": "me and you"}, "cannot be the name of a hand"),
        ("size", TWO | {"known": "AS"}, "whose cards"),
        ("size", TWO | {"known": "east: AS"}, 'no hand called "east"'),
        ("size", TWO | {"known": "north: AS; south: AS"}, "AS is repeated"),
        ("size", TWO | {"known": "north: AS, south: KS"}, 'Put ";" between'),
        ("size", TWO | {"known": "south: AS KS", "hand": 1}, '"south" holds only 1'),
        ("size", {"tries": 2}, 'needs "keep"'),
        ("size", {"keep": "pear"}, 'keep: Unknown word "pear"'),
        ("size", {"keep": "pair given flush"}, 'cannot have a "given"'),
        ("size", {"let": {"x": "x-1"}}, "refers to itself"),
        ("size", {"let": {"x": "y or pair", "y": "not x"}}, 'refers to itself, through "y"'),
        ("size", {"let": {"2x": "A"}}, "starts with a letter"),
        ("size", {"let": {"x": "A", "X": "K"}}, "given twice"),
        ("size", {"let": DOUBLING}, "limit is 2,000 characters"),
        ("size", {"let": CHAIN}, "limit is 20 levels"),
        ("x", {"let": {"x": "count(spadez)"}}, 'let "x": No cards are called "spadez"'),
        ("x", {"let": {"x": "A | K"}}, 'Did you mean "count\\(x\\)"'),
        ("count(x)", {"let": {"x": "pair"}}, '"x" is an event'),
        ("size given each(A|2, A|3, A|4, A|5, A|6, A|7, A|8, A|9, A|K)", {}, "limit is 8"),
        ("9 - until(count(A) > 4)", {}, "may never end, so it cannot be taken away"),
        ("size + until(count(A) > 4)", {}, "a table can add only numbers"),
        ("names(names(names(north: size > south: size) > 1) > 1)", TWO, "100,000 terms"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_its_cause(subject, settings, cause):
    with pytest.raises(generator.BadInput, match=cause):
        read_table(subject, make_game(**settings))
