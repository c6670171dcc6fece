"""The settings of a game. Each is a flag, a key of a report and a keyword in Python."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypedDict, get_type_hints

Aces = Literal["high", "low", "both"]
ALL = "all"  # as the size of the hand


def is_all(hand: object) -> bool:
    return isinstance(hand, str) and hand.strip().lower() == ALL


class About(NamedTuple):
    default: Any
    shown_as: str  # its value, in the command line's help
    help: str
    least: int | None = None  # for a whole number


class UnsizedSettings(TypedDict, total=False):
    deck: Annotated[
        str | Mapping[str, int],
        About(
            "standard",
            "DECK",
            "standard (the default), short, piquet, euchre, pinochle, a deck file, "
            '"letters of BANANA", "Ann, Bob, Cy", "P(A) = 0.4, P(B | A) = 0.5", '
            'd6, 3d6, coin, 1..49, "24 land, 36 other" or "0.3 hit, rest miss"',
        ),
    ]
    replace: Annotated[bool, About(False, "", "put each card back before the next is drawn")]
    circle: Annotated[bool, About(False, "", "the last place is beside the first")]
    draw: Annotated[
        str | Sequence[str],
        About((), "'NAME = N from DECK'", "a hand from a deck of its own; may be repeated"),
    ]
    noun: Annotated[str, About("", "WORD", 'what the things are called: ball, or "person, people"')]
    decks: Annotated[int, About(1, "N", "copies shuffled together (default: 1)", least=1)]
    jokers: Annotated[int, About(0, "N", "jokers added, which are wild", least=0)]
    wild: Annotated[str, About("", "SET", "more wild cards")]
    hands: Annotated[
        int | str, About("", "HANDS", 'several hands: 4, "north, east" or "hand=7, prizes=6"')
    ]
    aces: Annotated[Aces, About("both", "ACES", "in a run: high, low or both (the default)")]
    known: Annotated[str, About("", "CARDS", 'already in the hand, or "me: AS KS; you: QD"')]
    dead: Annotated[str, About("", "CARDS", "out of the deck")]
    keep: Annotated[str, About("", "EVENT", "shuffle back and deal again any hand without this")]
    tries: Annotated[
        int | None, About(None, "N", "the try that is always kept (default: none)", least=1)
    ]
    let: Annotated[
        Mapping[str, str],
        About({}, "'NAME = …'", "a name for a set, an event or a quantity; may be repeated"),
    ]


class Settings(UnsizedSettings, total=False):
    """A sweep gives `hand` a range, and then makes a game for each size."""

    hand: Annotated[
        int | Literal["all"],
        About(
            5,
            "N",
            "how many are drawn, known cards too (default: 5 for playing cards, and 1 for dice, "
            "coins and shares), or all; count takes 7..12",
            least=1,
        ),
    ]


_HINTS = get_type_hints(Settings, include_extras=True)
SETTINGS: dict[str, About] = {name: hint.__metadata__[0] for name, hint in _HINTS.items()}
TYPES: dict[str, Any] = {name: hint.__origin__ for name, hint in _HINTS.items()}
DEFAULTS: dict[str, Any] = {name: about.default for name, about in SETTINGS.items()}
SWITCHES = [name for name, kind in TYPES.items() if kind is bool]
