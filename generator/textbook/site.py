"""The poker site: its lessons, and where each one goes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from generator.counting.plan import Plan
from generator.files import read_text
from generator.report.run import Counted, Results
from generator.site.addresses import Page
from generator.site.files import Additions, Masthead
from generator.textbook.caesar import lesson as caesar
from generator.textbook.caesar.cipher import BUNDLED_WORDS
from generator.textbook.chapters import CHAPTERS
from generator.textbook.lessons import (
    bets,
    conditional,
    dice,
    first_ace,
    hands,
    lab,
    positive_test,
    practice,
    read_me,
    seven_cards,
    showdowns,
    shuffling,
    splits,
)


@dataclass(frozen=True)
class Textbook:
    standard: hands.Standard
    phases: read_me.Phases
    lab: lab.Lab
    conditional: conditional.Conditional
    exercises: practice.Exercises
    shuffled: shuffling.Shuffled
    words: caesar.WordPairs
    classics: showdowns.Classics
    bridge: splits.Splits
    waiting: first_ace.FirstAce
    rolled: dice.Dice
    tested: positive_test.PositiveTest
    staked: bets.Bets


def lesson_counts(plan: Plan) -> dict[str, Callable[[], Counted]]:
    """The work behind each field of the textbook."""
    return {
        "classics": partial(showdowns.count_classics, plan),  # the longest, so it starts early
        "standard": partial(hands.count_standard, plan),
        "phases": partial(read_me.count_phases, plan),
        "lab": partial(lab.count_lab, plan),
        "conditional": partial(conditional.count_conditional, plan),
        "exercises": partial(practice.count_exercises, plan),
        "shuffled": partial(shuffling.count_shuffles, plan),
        "bridge": partial(splits.count_splits, plan),
        "waiting": partial(first_ace.count_first_ace, plan),
        "rolled": partial(dice.count_dice, plan),
        "tested": partial(positive_test.count_positive_test, plan),
        "staked": partial(bets.count_bets, plan),
        "words": caesar.word_pairs,
    }


def additions(textbook: Textbook, results: Results) -> Additions:
    return Additions(
        pages=[
            *hands.hand_pages(textbook.standard),
            *_lessons(textbook),
            *seven_cards.pages(results, textbook.standard),
        ],
        opening=partial(hands.overview, textbook.standard),
        files={
            "pokerReadMe.txt": read_me.source(textbook.phases, textbook.standard),
            "data/caesar-pairs.txt": textbook.words.download,
            "data/word-list-licence.txt": read_text(BUNDLED_WORDS.with_name("LICENSE.txt")),
        },
        masthead=Masthead("Deckproof", {"Build": "build-a-hand.html", "Practice": "practice.html"}),
        chapters=CHAPTERS,
    )


def _lessons(textbook: Textbook) -> list[Page]:
    return [
        Page(
            "build-a-hand.html",
            "Build a hand",
            "Pick five cards, and see what they make and how rare it is.",
            "Try it",
            partial(hands.build_a_hand, textbook.standard),
        ),
        Page(
            "practice.html",
            "Practice",
            "Count hands yourself, and have each answer checked.",
            "Try it",
            partial(practice.page, textbook.exercises, textbook.standard, textbook.conditional),
        ),
        Page(
            "pokerReadMe.html",
            "pokerReadMe",
            "Visit every hand, deal as many at random, and compare both with pencil and paper.",
            "Lessons",
            partial(read_me.page, textbook.phases, textbook.standard),
            "Three hands, counted three ways",
        ),
        Page(
            "lab.html",
            "The Monte Carlo lab",
            "Two short simulations side by side, and how far to trust them.",
            "Lessons",
            partial(lab.page, textbook.lab),
        ),
        Page(
            "conditional.html",
            "Conditional probability",
            "A full house, a card of every suit, and what one says of the other.",
            "Lessons",
            partial(conditional.page, textbook.conditional),
        ),
        Page(
            "bridge.html",
            "Bridge splits, and an ace each",
            "How the missing trumps divide, and how often every player is dealt an ace.",
            "Lessons",
            partial(splits.page, textbook.bridge),
        ),
        Page(
            "first-ace.html",
            "Waiting for the first ace",
            "Where the first ace is likeliest to be, and how long it takes on average.",
            "Lessons",
            partial(first_ace.page, textbook.waiting),
        ),
        Page(
            "dice.html",
            "Dice and birthdays",
            "Independent chances multiply, and “at least one” is easiest from its opposite.",
            "Lessons",
            partial(dice.page, textbook.rolled),
        ),
        Page(
            "positive-test.html",
            "The positive test",
            "Trees and Bayes’ theorem: why most of a good test’s alarms can be false.",
            "Lessons",
            partial(positive_test.page, textbook.tested),
        ),
        Page(
            "fair-bet.html",
            "Is the bet fair?",
            "The mean of a bet, at roulette, in a poker side bet and at video poker.",
            "Lessons",
            partial(bets.page, textbook.staked),
        ),
        Page(
            "showdowns.html",
            "Who wins?",
            "The classic hold’em match-ups, and three hands that beat each other in a circle.",
            "Lessons",
            partial(showdowns.page, textbook.classics),
            "Hand against hand in hold’em",
        ),
        Page(
            "shuffling.html",
            "Generating and shuffling",
            "How to list every hand, and why the obvious shuffle is unfair.",
            "Lessons",
            partial(shuffling.page, textbook.shuffled),
        ),
        Page(
            "caesar.html",
            "Caesar’s word pairs",
            "The words that become other words when every letter moves.",
            "Lessons",
            partial(caesar.page, textbook.words),
        ),
    ]
