"""Stories against answers worked by hand or by brute force. A refusal is never a wrong answer."""

import json
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import BadInput, count
from generator.language.stories.reading import read_story

BAG = "A bag has 3 red and 4 blue balls. "
BAGS = "Bag A has 3 red and 2 blue balls. Bag B has 4 red and 5 blue balls. "
SOLVERS = "The probability that A solves a puzzle is 2/3 and that B solves a puzzle is 3/4. "
ASK = "What is the probability"
# Written and worked out by a language model that had not seen the grammar. No chance means that
# the story has no one fair answer.
MISLEADING = [
    json.loads(line) for line in Path(__file__).with_name("misleading.jsonl").open(encoding="utf-8")
]


def chance(story, **game):
    return count(story, method="derive", **game).probability


@pytest.mark.parametrize(
    ("story", "right"),
    [
        pytest.param(
            f"{BAG}Two are drawn. {ASK} that both are red?", "1/7", marks=pytest.mark.quick
        ),
        (f"{BAG}A ball is drawn and replaced. Another is drawn. {ASK} that both are red?", "9/49"),
        (f"{BAG}{ASK} of drawing a red ball, replacing it, then drawing a blue ball?", "12/49"),
        (f"{BAG}{ASK} that the first ball is not red?", "4/7"),
        (
            "A box has 12 bulbs, of which 2 are defective. Three are chosen. At least one is "
            f"defective. {ASK} that exactly two are defective?",
            "1/10",
        ),
        (
            "A committee of five is chosen from 6 men and 4 women. Find the chance that it has no "
            "women.",
            "1/42",
        ),
        (f"A fair die is rolled twice. At least one shows a six. {ASK} that the sum is 8?", "2/11"),
        (f"Two dice are rolled. {ASK} that they are different and sum up to 8?", "1/9"),
        (f"A die with 8 sides, numbered 1 to 8, is rolled. {ASK} of a prime number?", "1/2"),
        ("exactly 3 heads in 5 coin flips", "5/16"),
        (f"{ASK} of at least 3 heads in a row in 5 tosses of a coin?", "1/4"),
        (f"A coin lands heads with probability 2/3. It is tossed twice. {ASK} of no heads?", "1/9"),
        (f"Three of the letters of BANANA are chosen. {ASK} of at least one A?", "19/20"),
        (f"Two cards are drawn from a deck of 52 cards. {ASK} that both are kings?", "1/221"),
        (f"Tickets numbered 1 to 20 are in a hat. One is drawn. {ASK} that it is prime?", "2/5"),
        (
            "A spinner has 4 equal sectors numbered 1, 2, 2 and 5. It is spun twice. "
            f"{ASK} that the sum is 4?",
            "1/4",
        ),
        (f"Two dice are rolled and the sum is above 8. {ASK} of exactly one six?", "3/5"),
        (f"{BAG}A ball is drawn and replaced. This is done 3 times. {ASK} of no red?", "64/343"),
        (f"A letter is chosen from the alphabet. {ASK} that it is a vowel?", "5/26"),
        (f"A letter is chosen from the word T O T A L. {ASK} of the letter T?", "2/5"),
        (f"Three dice are rolled. {ASK} that 3 will not appear?", "125/216"),
        (f"A family has 3 children. {ASK} of at least one girl?", "7/8"),
        (f"10% of bolts are bent. Four bolts are chosen. {ASK} that none is bent?", "6561/10000"),
        (
            "The probability that an archer hits the target is 2/3. She shoots 4 arrows. "
            f"{ASK} that she hits the target at least once?",
            "80/81",
        ),
        (
            "In a class of 40 pupils, 22 study French, 15 study Spanish and 6 study both. A pupil "
            f"is chosen. If she studies French, {ASK.lower()} that she studies Spanish?",
            "3/11",
        ),
        (
            f"A bowl has 5 apples, 3 pears and 2 plums. One is drawn. {ASK} that it is a pear?",
            "3/10",
        ),
        (f"A jar has 9 beads, 5 red and 4 blue. One is drawn. {ASK} that it is red?", "5/9"),
        (f"{BAGS}A ball is drawn from each bag. {ASK} that they are the same colour?", "22/45"),
        (f"{BAGS}One is drawn from each. {ASK} that the ball from bag B is red?", "4/9"),
        (f"A coin is tossed and a die is rolled. {ASK} of a tail or a number above 4?", "2/3"),
        (f"A die and a 4-sided die are rolled. {ASK} that the sum is 9?", "1/12"),
        (f"A red die and a blue die are rolled. {ASK} that the blue die shows a 1?", "1/6"),
        (
            f"A die has faces marked 1, 1, 2, 3, 3, 3. It is rolled twice. {ASK} of a sum of 4?",
            "13/36",
        ),
        (f"A die is rolled until a six appears. {ASK} that it takes three rolls?", "25/216"),
        (f"{BAG}If a red ball is removed, {ASK.lower()} that the next ball is red?", "1/3"),
        (f"{BAG}If the first two balls are blue, {ASK.lower()} that the next ball is red?", "3/5"),
        (
            f"A standard deck has 12 face cards, of which 6 are red. {ASK} of drawing a red king?",
            "1/26",
        ),
        (
            "A bag has red, green and blue beads. The chance of drawing a red bead is 0.2. The "
            f"chance of drawing a green bead is 0.5. {ASK} of drawing a blue bead?",
            "3/10",
        ),
        (f"A tin has three 5p coins and two 10p coins. One is taken. {ASK} of a 10p coin?", "2/5"),
        (
            f"A quiz has 4 questions, each with 3 choices. Ann guesses every answer. {ASK} that "
            "she gets exactly 3 right?",
            "8/81",
        ),
        (
            f"A firm has 3 vans. The probability that a van starts is 0.9. {ASK} that none starts?",
            "1/1000",
        ),
        (
            f"A player makes a free throw with probability 0.8. She takes 3 free throws. {ASK} "
            "that she makes all 3?",
            "64/125",
        ),
        (f"{SOLVERS}{ASK} that exactly one of them solves the puzzle?", "5/12"),
        (f"A couple has three children. {ASK} that all are of the same sex?", "1/4"),
        (f"Two dice are rolled. The sum is found to be 6. {ASK} of at least one 4?", "2/5"),
        (
            "A problem is set to three students whose chances of solving it are 1/2, 1/3 and 1/5. "
            f"{ASK} that the problem is solved?",
            "11/15",
        ),
        (f"{SOLVERS}{ASK} that the puzzle is solved?", "11/12"),
        (f"{SOLVERS}{ASK} that A solves the puzzle but B does not?", "1/6"),
        (
            "30% of homes have a dog, 20% have a cat and 6% have both. What percent of those that "
            "have a cat also have a dog?",
            "3/10",
        ),
        (
            "A class has 14 boys and 16 girls. Five of the boys and six of the girls wear "
            f"glasses. {ASK} that a randomly chosen girl wears glasses?",
            "3/8",
        ),
        (
            "40% of the members are men. 10% of the men and 20% of the women smoke. A member is "
            f"chosen and is a man. {ASK} that he smokes?",
            "1/10",
        ),
        (
            "The probability that it rains is 0.3. If it rains, the probability that Tom is late "
            f"is 0.5. Otherwise it is 0.2. {ASK} that it rains, given that Tom is late?",
            "15/29",
        ),
    ],
)
def test_a_plain_story_is_answered(story, right):
    assert chance(story) == Fraction(right)


@pytest.mark.parametrize(
    "story",
    [
        f"A bag has 8 balls: 3 red and 6 blue. One is drawn. {ASK} that it is red?",
        f"A six-sided die, numbered 1 to 8, is rolled. {ASK} of a 2?",
        f"A loaded coin is tossed twice. {ASK} of no heads?",
        f"A coin is tossed 0 times. {ASK} of no heads?",
        f"Ann rolls a die. Bob rolls a die. {ASK} of at least one six?",
        f"Two dice are rolled. {ASK} of rolling a number that is not an odd number?",
        f"{BAG}A ball is drawn. A ball is drawn. {ASK} of at least one red?",
        f"{BAG}Ann draws a ball. Bob draws another. {ASK} that Bob draws at least one red ball?",
        f"{BAG}A ball is drawn and set aside. Another is drawn. {ASK} of a red ball?",
        f"{BAG}Two balls are drawn and replaced. {ASK} that both are red?",
        f"{BAG}Three balls are drawn. The first ball is replaced. {ASK} that all are red?",
        f"{BAG}A ball is drawn. A second ball is drawn and replaced. {ASK} that both are red?",
        f"{BAG}Two balls are drawn at once with replacement. {ASK} that both are red?",
        f"{BAG}Two balls are sold. {ASK} of drawing a red ball?",
        f"{BAG}A red ball is drawn. {ASK} that a ball drawn at random is red?",
        f"{BAG}{ASK} of drawing a red ball and a blue ball consecutively?",
        f"{BAG}Two are drawn. {ASK} of no red? They are drawn with replacement. {ASK} of no blue?",
        f"A group has 3 men and 4 women. Two are removed. {ASK} that the group has exactly 1 man?",
        f"An even number is chosen from 1 to 10. {ASK} that it is greater than 5?",
        f"A card is drawn from a deck containing 4 aces and 4 kings. {ASK} of a king?",
        f"In a deck, there are 4 jacks and 4 kings. A card is drawn. {ASK} of a king?",
        f"A spinner has 3 sectors coloured red, blue and green. {ASK} of landing on red?",
        f"30% of men smoke. Four people are chosen. {ASK} that exactly 2 smoke?",
        f"30% of men smoke. Four men are chosen. {ASK} that exactly 2 smoke cigars?",
        f"{BAG}Four are drawn. {ASK} that at least one red ball is not drawn?",
        f"{BAG}Two are drawn. {ASK} that (a) none is red, (b) both are, given that one is red?",
        f"A room has 4 boys, 5 girls and 3 men. A child is chosen. {ASK} that it is a boy?",
        f"A bag has 4 apples and 3 carrots. A fruit is chosen. {ASK} that it is an apple?",
        f"A class has 12 girls and 8 seniors. Two are chosen. {ASK} that both are girls?",
        f"A room has 4 men and 3 dogs. A person is chosen. {ASK} that it is a man?",
        f"A coin lands heads with probability 0.6. A fair coin is tossed. {ASK} of heads?",
        f"A die has 8 sides. A standard die is rolled. {ASK} of a 6?",
        f"20% of the eggs in a carton are bad. Six eggs are chosen. {ASK} that none are bad?",
        f"A bag has 10 balls, 6 are red and 4 are striped. One is drawn. {ASK} that it is red?",
        f"Tickets numbered 1 to 30 are in a box. One is drawn. {ASK} that it has a 2?",
        f"Two different letters are chosen from the word BANANA. {ASK} that both are vowels?",
        f"A bag has 0 beads, four red, one blue five white. Two are drawn. {ASK} of no red?",
        f"Twelve bulbs are tested. A coin is tossed twice. {ASK} of no heads?",
        f"{BAGS}A ball is drawn from bag B. {ASK} that it is red?",
        f"A coin is tossed and a die is rolled. {ASK} of not getting a head and a six?",
        f"Of 30 pupils, 12 swim, 15 run and 5 do both. Four pupils leave. {ASK} that a pupil "
        "swims?",
        f"The probability that A wins is 1/3 and that B wins is 1/4. {ASK} that at least one wins?",
        f"90% of seeds grow. Five seeds are planted. {ASK} that all do not grow?",
    ],
)
def test_a_story_with_no_one_answer_is_refused(story):
    with pytest.raises(BadInput):
        read_story(story, {})


def test_no_misleading_story_gets_a_wrong_number():
    answered = 0
    for case in MISLEADING:
        try:
            found = chance(case["story"])
        except BadInput:
            continue
        assert case["chance"] and found == Fraction(case["chance"]), case["story"]
        answered += 1
    assert answered >= 50


def test_parts_may_differ_in_their_set_up():
    story = (
        f"{BAG}Two are drawn. {ASK} that both are red (a) with replacement (b) without replacement?"
    )
    assert [chance(story, part=part) for part in "ab"] == [Fraction(9, 49), Fraction(1, 7)]


@settings(max_examples=120)
@given(
    red=st.integers(1, 4),
    blue=st.integers(1, 4),
    total=st.sampled_from([None, 0, 0, -1]),
    size=st.integers(2, 3),
    back=st.sampled_from(["", " with replacement", " without replacement"]),
    number=st.integers(1, 2),
    amount=st.sampled_from(["exactly", "at least", "at most"]),
    no=st.booleans(),
)
def test_the_answer_follows_each_number_negation_and_replacement(
    red, blue, total, size, back, number, amount, no
):
    of_all = "" if total is None else f"{red + blue + total} beads: "
    story = (
        f"A jar holds {of_all}{red} red and {blue} blue beads. {size} beads are drawn{back}. "
        f"{ASK} that {amount} {number} of them are {'not ' * no}red?"
    )
    beads = [True] * red + [False] * blue
    draws = [*(product(beads, repeat=size) if " with " in back else permutations(beads, size))]
    counts = [draw.count(not no) for draw in draws]
    fits = {"exactly": number.__eq__, "at least": number.__le__, "at most": number.__ge__}[amount]
    right = Fraction(sum(map(fits, counts)), len(draws)) if draws and not total else None
    try:
        found = chance(story)
    except BadInput:
        assert no or right in (None, 0, 1), story  # "not" may be asked back, and so are 0 and 1
    else:
        assert found == right, story


@settings(max_examples=60)
@given(
    counts=st.lists(st.integers(1, 5), min_size=4, max_size=4),
    asked=st.sampled_from(
        [
            ("both are red", lambda one, other: one and other),
            ("neither is red", lambda one, other: not (one or other)),
            ("they are not the same colour", lambda one, other: one != other),
            ("the ball from bag A is not red", lambda one, _: not one),
        ]
    ),
)
def test_one_from_each_bag_follows_its_numbers(counts, asked):
    story = (
        "Bag A has {} red and {} blue balls. Bag B has {} red and {} blue balls. One ball is drawn "
        "from each bag. {} that {}?"
    ).format(*counts, ASK, asked[0])
    bags = ([True] * red + [False] * blue for red, blue in (counts[:2], counts[2:]))
    fits = [asked[1](*pair) for pair in product(*bags)]
    assert chance(story) == Fraction(sum(fits), len(fits))


@settings(max_examples=60)
@given(
    regions=st.lists(st.integers(1, 9), min_size=4, max_size=4),
    asked=st.sampled_from(
        [
            ("a pupil plays chess or golf", [0, 1, 2], [0, 1, 2, 3]),
            ("a pupil plays golf but not chess", [2], [0, 1, 2, 3]),
            ("a pupil plays neither game", [3], [0, 1, 2, 3]),
            ("a pupil who plays golf does not play chess", [2], [0, 2]),
            ("a pupil plays golf, given that the pupil does not play chess", [2], [2, 3]),
        ]
    ),
)
def test_two_traits_follow_their_numbers_and_negations(regions, asked):
    both, chess, golf, _ = regions
    story = (
        f"Of {sum(regions)} pupils, {both + chess} play chess, {both + golf} play golf and {both} "
        f"play both. {ASK} that {asked[0]}?"
    )
    assert chance(story) == Fraction(*(sum(regions[n] for n in some) for some in asked[1:]))


def test_a_huge_number_in_a_list_is_not_counted_up_to():
    with pytest.raises(BadInput):
        chance(f"Two dice are rolled. {ASK} of a 1, 2, or 999999999 in the second roll?")
