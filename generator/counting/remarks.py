"""What a reader might take an answer to say, and should not."""

from collections.abc import Iterator
from contextlib import suppress

from generator.counting.derived.count import count_hands
from generator.counting.derived.effort import Effort
from generator.counting.figure import Figure
from generator.errors import OutOfReach
from generator.events.game import Game
from generator.events.ladder import NOTHING, Rung
from generator.events.tree import all_of
from generator.language.meaning import Meaning
from generator.printing import capital

_NOTE_STEPS = 500_000  # a side remark may not hold up the answer


def outranked(game: Game, rung: Rung) -> str:
    """A line on `flush` and `contains(flush)`, where the two differ."""
    meaning, number = Meaning(game), ""
    with suppress(OutOfReach):
        both = all_of([meaning.contains(rung), meaning.best(">", rung)])
        if not (hands := count_hands(game, both, Effort(_NOTE_STEPS))):
            return ""
        number = f"the {hands:,} "
    return (
        f"contains({rung.key}) also counts {number}better hands that contain {rung.words}; "
        f"{rung.key} alone leaves them out."
    )


def misranked(figures: list[Figure]) -> Iterator[str]:
    named = [(f.title, f.favourable) for f in figures if f.favourable and f.title != NOTHING.title]
    for place, (title, hands) in enumerate(named):
        if rarer := [lower for lower, fewer in named[place:] if fewer < hands]:
            what = "rarer hands" if rarer[1:] else "a rarer hand"
            yield f"{capital(title)} ranks above {what}: {', '.join(rarer)}."
