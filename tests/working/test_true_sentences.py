"""A right number needs a true sentence beside it."""

import pytest

PETS = "--deck '18 dog & cat, 27 dog, 12 cat, 43 neither'"
SNACKS = "--deck '10% tea & cake, 20% tea only, 60% cake only, rest neither' --hand 1"
TEST = "--deck '1% ill (95% positive, rest negative), rest well (2% positive, rest negative)'"
CLUBS = (
    "--deck '5 art & chess & music, 6 art & chess only, 7 art only, 8 chess only, 3 none' --hand 1"
)
URNS = "--draw 'a = 2 from 4 red balls, 2 blue balls' --draw 'b = 1 from 3 red balls, 5 blue balls'"


@pytest.fixture
def said(deckproof):
    return lambda asked: " ".join(deckproof(f"{asked} --explain --method derive").out.split())


@pytest.mark.parametrize(
    "asked",
    [
        "'exactly two heads given heads on the first toss' --deck coin --hand 3",
        "'roll 1: has(6) given roll 1: has(even) and rolls 2..3: has(1)' --deck 3d6",
    ],
)
def test_the_parts_are_independent_though_the_event_and_its_condition_are_not(asked, said):
    text = said(f"count {asked}")
    assert "The event A and B. Split this into parts about different" in text
    assert "Those parts are independent" in text
    assert "These are independent" not in text


def test_a_later_line_pays_only_where_no_line_above_holds(said):
    text = said("table 'pay(10 if has(A), 3 if has(heart), else -1)' --hand 1")
    assert "An ace: this pays 10" in text
    assert "A heart, and no line above holds: this pays 3. 12/52" in text
    assert "Anything else: this pays −1" in text
    assert "A line counts only where no line above holds." in text
    assert "line above" not in said("table 'pay(1 if has(red), else -1)' --hand 1")


@pytest.mark.parametrize(
    ("asked", "sentence"),
    [
        (f"'has(dog) and not has(cat)' {PETS} --hand 1", "Count the 27 “dog only” items."),
        (f"'has(dog)' {PETS} --hand 1", "Count the 45 “dog” items."),
        (f"'has(dog)' {PETS} --hand 1", "27 “dog only” items, 12 “cat only” items and 43"),
        (f"'count(dog & ~cat) == 1' {PETS} --hand 4", "1 of the 27 “dog only” items"),
        (f"'has(dog & ~cat)' {PETS} --hand 1 --replace", "counts as “dog only”. That is 27 of"),
        (f"'has(art & chess & ~music)' {CLUBS}", "Count the 6 “art & chess only” items."),
        (f"'has(art)' {CLUBS}", "Count the 18 “art” items."),
        (f"'has(cake)' {SNACKS}", "the chances of tea & cake and cake only,"),
        (f"'has(cake)' {SNACKS}", "10% tea & cake, 20% tea only, 60% cake only and 10% neither"),
        (f"'has(ill) or has(positive)' {TEST} --hand 1", "Ill, then anything. 0.01"),
        (
            "'has(a & b & c & ~d)' --deck '10% a & b & c, 20% a & b & c & d, rest e' --hand 1",
            "The trial gives “a & b & c only”.",
        ),
        ("'has(dog)' --deck '18 Dog & cat, 27 dog, 12 cat' --hand 1", "Dog [18] [27] 45"),
    ],
)
def test_a_word_means_every_kind_that_has_it(asked, sentence, said):
    assert sentence in said(f"count {asked}")


@pytest.mark.parametrize(
    ("deck", "start"),
    [
        ("""'30% "6", rest "1"' --noun die""", "Each of 2 dice, independently of the others, has"),
        ("'60% heads, rest tails' --noun coin", "Each of 2 coins, independently of the others"),
        ("'3 red dice, 4 blue dice'", "Two dice are drawn from 3 red dice and 4 blue dice."),
        ("1..6 --noun die", "Two dice are drawn from dice numbered 1 to 6."),
        ("d8", "Two dice with 8 sides are rolled."),
    ],
)
def test_only_fair_dice_are_said_to_have_so_many_sides(deck, start, said):
    assert said(f"count 'names == 1' --deck {deck} --hand 2").startswith(start)


def test_the_events_are_not_named_after_branches_of_the_tree(said):
    machines = "'60% A (2% faulty, rest good), 40% B (5% faulty, rest good)'"
    text = said(f"count 'has(A) given has(faulty)' --deck {machines} --hand 1")
    assert "P(E | F)" in text


def test_a_picture_marks_only_the_tries_that_are_kept(said):
    text = said(f"count 'has(ill)' {TEST} --hand 1 --keep 'has(positive)'")
    assert "(0.0198)" in text
    assert "[0.0005]" not in text


def test_a_range_of_numbers_does_not_take_in_a_negative_one(said):
    deck = ", ".join(f'1 "{number}"' for number in (-1, 1, 2, 3, 4, 5, 6, 7))
    assert "is a 1, 2 or 3." in said(f"count 'has(1..3)' --deck '{deck}' --hand 1 --replace")


def test_two_kinds_of_several_are_not_binomial(said):
    deck = "'50% win, 30% lose, 20% tie' --hand 3"
    text = said(f"count 'count(win) == 2 and count(lose) == 1' --deck {deck}")
    assert "Use the multinomial formula." in text


def test_symmetry_names_the_set_that_the_other_hand_lacks(said):
    text = said("count 'north: has(A) and south: has(K)' --hands 'north=13, south=13'")
    assert "the same goes for no kings in South’s hand" in text


def test_what_is_so_of_some_hands_is_not_said_of_all(said):
    text = said("count 'ranks == 1 and suits == 2' --hand 2")
    assert "None of those has three such suits" in text
    assert "set the outs aside" in said("count 'contains(pair)' --known 'AH KD' --hand 5")


@pytest.mark.parametrize(
    ("asked", "sentence"),
    [
        (f"'a: count(red) + b: count(red)' {URNS}", "is a red ball with chance 4/6."),
        (
            "'hands(count(even) == 3)' --deck 4d6 --hands 3",
            "the chance that exactly 3 of the 4 dice show an even number.",
        ),
        (
            "'points(red=2.5, blue=1.5)' --deck '3 red, 4 blue' --hand 3 --replace",
            "by its chance, and add. 1.5 × 4/7 + 2.5 × 3/7",
        ),
        (
            "'points(red=2.5, blue=1.5)' --deck '3 red, 4 blue' --hand 3 --replace",
            "Variance: 3 × 12/49",
        ),
        ("'count(A) given has(K)' --hand 2", "Every chance below is given the condition."),
    ],
)
def test_each_step_of_a_mean_is_about_what_it_says(asked, sentence, said):
    assert sentence in said(f"table {asked}")


def test_a_line_that_goes_by_its_formula_keeps_its_label(said):
    line = "cards 2..5: count(red) == 1 and count(blue) == 2"
    assert f"{line}: this pays 1" in said(
        f"table 'pay(1 if {line})' --deck '9 red, 9 blue, 3 pink'"
    )
