"""The poker site: its lessons, and where each one goes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from generator.counting.plan import Plan
from generator.files import read_text
from generator.report.run import Counted, Results
from generator.site.addresses import Page
from generator.site.files import Additions
from generator.textbook.caesar import lesson as caesar
from generator.textbook.caesar.cipher import BUNDLED_WORDS
from generator.textbook.chapters import CHAPTERS
from generator.textbook.lessons import (
    bets,
    conditional,
    dice,
    first_ace,
    hands,
    jokers,
    lab,
    orders,
    positive_test,
    practice,
    read_me,
    seven_cards,
    showdowns,
    shuffling,
    splits,
)


@dataclass(frozen=True)
class Lesson:
    title: str
    description: str
    count: Callable[[Plan], Counted]
    page: Callable[..., Markup]  # from what it counted, and then what those that it needs did
    subtitle: str = ""
    needs: tuple[str, ...] = ()


# By address, in the order that they are counted. The longest is first, so that it starts early.
LESSONS = {
    "showdowns": Lesson(
        "Who wins?",
        "The classic hold’em match-ups, and three hands that beat each other in a circle.",
        showdowns.count_classics,
        showdowns.page,
        "Hand against hand in hold’em",
    ),
    "build-a-hand": Lesson(
        "Build a hand",
        "Pick five cards, and see what they make and how rare it is.",
        hands.count_standard,
        hands.build_a_hand,
    ),
    "pokerReadMe": Lesson(
        "pokerReadMe",
        "Visit every hand, deal as many at random, and compare both with pencil and paper.",
        read_me.count_phases,
        read_me.page,
        "Three hands, counted three ways",
        needs=("build-a-hand",),
    ),
    "lab": Lesson(
        "The Monte Carlo lab",
        "Two short simulations side by side, and how far to trust them.",
        lab.count_lab,
        lab.page,
    ),
    "conditional": Lesson(
        "Conditional probability",
        "A full house, a card of every suit, and what one says of the other.",
        conditional.count_conditional,
        conditional.page,
    ),
    "practice": Lesson(
        "Practice",
        "Count hands yourself, and have each answer checked.",
        practice.count_exercises,
        practice.page,
        needs=("build-a-hand", "conditional"),
    ),
    "shuffling": Lesson(
        "Generating and shuffling",
        "How to list every hand, and why the obvious shuffle is unfair.",
        shuffling.count_shuffles,
        shuffling.page,
    ),
    "bridge": Lesson(
        "Bridge splits, and an ace each",
        "How the missing trumps divide, and how often every player is dealt an ace.",
        splits.count_splits,
        splits.page,
    ),
    "first-ace": Lesson(
        "Waiting for the first ace",
        "Where the first ace is likeliest to be, and how long it takes on average.",
        first_ace.count_first_ace,
        first_ace.page,
    ),
    "orders": Lesson(
        "Orders and streaks",
        "Blocks and gaps, the hat check, and why a real coin’s streaks are longer than you guess.",
        orders.count_orders,
        orders.page,
    ),
    "dice": Lesson(
        "Dice and birthdays",
        "Independent chances multiply, and “at least one” is easiest from its opposite.",
        dice.count_dice,
        dice.page,
    ),
    "positive-test": Lesson(
        "The positive test",
        "Trees and Bayes’ theorem: why most of a good test’s alarms can be false.",
        positive_test.count_positive_test,
        positive_test.page,
    ),
    "fair-bet": Lesson(
        "Is the bet fair?",
        "The mean of a bet, at roulette, in a poker side bet and at video poker.",
        bets.count_bets,
        bets.page,
    ),
    "caesar": Lesson(
        "Caesar’s word pairs",
        "The words that become other words when every letter moves.",
        caesar.word_pairs,
        caesar.page,
    ),
}


def additions(results: Results) -> Additions:
    counted = results.beside
    standard = counted["build-a-hand"]
    pages = [*hands.hand_pages(standard), *seven_cards.pages(results, standard)]
    pages += jokers.pages(results)
    for name, lesson in LESSONS.items():
        body = partial(lesson.page, *(counted[each] for each in (name, *lesson.needs)))
        pages.append(Page(f"{name}.html", lesson.title, lesson.description, body, lesson.subtitle))
    return Additions(
        pages=pages,
        opening=partial(hands.overview, standard),
        files={
            "pokerReadMe.txt": read_me.source(counted["pokerReadMe"], standard),
            "data/caesar-pairs.txt": counted["caesar"].download,
            "data/word-list-licence.txt": read_text(BUNDLED_WORDS.with_name("LICENSE.txt")),
        },
        home="Deckproof",
        masthead={"Build": "build-a-hand.html", "Practice": "practice.html"},
        chapters=CHAPTERS,
    )
