"""What a phrase adds to reading a question, and how soon a hopeless one is refused."""

from collections.abc import Iterator
from contextlib import suppress

from benchmarks.measure import Measured, Work, measure
from generator.errors import BadInput
from generator.language.make_game import make_game
from generator.language.questions import read_question

_PAIRS = {
    "at least two aces": "count(aces) >= 2",
    "the first card is a spade given that the second and third are spades": (
        "card 1: has(spades) given cards 2..3: count(spades) == 2"
    ),
}
_TANGLED = "an ace or a king and " * 95 + "a two"
_STORY = (
    "A large wooden box on the kitchen table contains a total of 40 marbles, of which 12 are red, "
    "10 are blue, 8 are green, 6 are yellow and the rest are white. The contents of the box are "
    "thoroughly mixed. Each marble in the box is equally likely to be drawn. Maria reaches into "
    "the box and, without looking, selects five marbles at random, one after the other, without "
    "replacement. At least one of the marbles is green. What is the probability that she draws at "
    "least two red marbles and at most one blue marble and no white marbles?"
)


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """The first phrase of a run pays for loading the grammar, and later ones do not."""
    for phrase, formula in _PAIRS.items():
        for when, is_first in (("first", True), ("later", False)):
            theirs, ours = (measure("phrases.reading", t, is_first) for t in (formula, phrase))
            yield f'Reading "{phrase[:26]}", {when} in a run', "its formula", theirs, ours
    formula = " or ".join(["has(ace) or has(king) and has(2)"] * 55)
    theirs, ours = (measure("phrases.reading", text, True) for text in (formula, _TANGLED))
    yield f"Refusing {len(_TANGLED):,} characters", "reading a formula as long", theirs, ours
    ours = measure("phrases.telling", _STORY)
    yield f"Reading a story of {len(_STORY.split())} words", "reading a long formula", theirs, ours


def telling(story: str) -> Work:
    def work() -> None:
        from generator.language.stories.reading import read_story  # loading it is part of the wait

        read_story(story, {})

    return work


def reading(text: str, is_first: bool) -> Work:
    game = make_game()

    def work() -> None:
        with suppress(BadInput):
            read_question(text, game)

    if not is_first:
        work()
    return work
