"""From the facts of a set-up to the settings of its game. Each fact is used, or checked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from generator.cards.nouns import COLOURS, plural, singular, word_set
from generator.cards.standard import STANDARD
from generator.errors import BadInput, Unsaid
from generator.language.meaning.sets import find_set
from generator.language.stories.grammar import Entry, Facts

_FAULTY = word_set("defective faulty bad rotten broken damaged spoiled")
_ANY_THING = word_set("item object thing one")
_ANYONE = word_set("person member individual name")
_YOUNG = word_set("student pupil child")
_SEXES = word_set("boy girl male female man woman freshman sophomore junior senior")
_WHOLES = word_set("group lot collection")
_KEYS = {  # the facts that each sort of game has a use for
    "dice": word_set("sides faces devices times"),
    "coin": word_set("devices times bias biased sides"),
    "cards": {"total", "listing", "noun", "per suit", "per rank", "holder"},
    "family": word_set(""),
    "urn": word_set("total listing noun holder range first word"),
}
_OF_DRAWING = word_set("size drawn replace next turn")


class Clash(BadInput):
    """The story is understood, but it does not hold together."""


class Setup(NamedTuple):
    sort: str  # "dice", "coin", "cards", "family" or "urn", or nothing if it names no deck
    settings: dict[str, Any]
    conventions: list[str]


def setup_of(facts: Facts) -> Setup:
    said: dict[str, list[Any]] = defaultdict(list)
    for key, value in facts:
        if key == "early" and "size" in said:
            raise Clash("It is not clear whether a count is of all the things, or of those drawn.")
        said[key] += [value] if value not in said[key] or key in ("listing", "next") else []
    sort = _only(said, "sort", "what is drawn") or ("urn" if _KEYS["urn"] & {*said} else "")
    usable = _KEYS.get(sort, {"times"}) | (set() if sort in ("dice", "coin") else _OF_DRAWING)
    if {key for key, values in said.items() if values} - usable - {"sort", "person", "early"}:
        raise Clash("The story mixes different kinds of draw, and only one kind is read.")
    setup = Setup(sort, {}, [])
    if sort:
        {"dice": _dice, "coin": _coin, "cards": _cards, "family": _family, "urn": _urn}[sort](
            said, setup
        )
    _drawing(said, setup)
    return setup


def _only(said: Mapping[str, list[Any]], key: str, what: str) -> Any:
    first, *others = said.get(key) or [None]
    if others:
        raise Clash(f"The story says two different things about {what}.")
    return first


def _drawing(said: Mapping[str, list[Any]], setup: Setup) -> None:
    size, later = _only(said, "size", "how many are drawn"), said.get("next", [])
    devices, times = (
        _only(said, "devices", "how many there are"),
        _only(said, "times", "the throws"),
    )
    if later and (size != 1 or later != [2, 3][: len(later)]):
        raise Clash("It is not clear how many are drawn in all.")
    if (devices or 1) > 1 < (times or 1):
        raise Clash(
            "Several dice or coins, thrown several times, are not read from a story. For dice, "
            "use --deck 'totals of 2d6'."
        )
    if size := later[-1] if later else size or max(devices or 0, times or 0):
        setup.settings["hand"] = size
    elif 0 in (said.get("size", []) + said.get("devices", []) + said.get("times", [])):
        raise Clash("Nothing is drawn.")
    if (put_back := _only(said, "replace", "putting things back")) is not None:
        setup.settings["replace"] = put_back


def _dice(said: Mapping[str, list[Any]], setup: Setup) -> None:
    sides, faces = _only(said, "sides", "the die’s sides"), _only(said, "faces", "its numbers")
    if faces and faces != (1, sides or faces[1]):
        raise Clash(f"The numbers {faces[0]} to {faces[1]} do not fit the die.")
    setup.settings["deck"] = f"d{(sides if sides is not None else faces[1] if faces else 6)}"
    setup.conventions.extend([] if sides or faces else ["A die is taken to have six sides."])


def _coin(said: Mapping[str, list[Any]], setup: Setup) -> None:
    heads = {p if side == "heads" else 1 - p for side, p in said.get("bias", ())}
    if len(heads) > 1 or _only(said, "sides", "the coin") not in (None, 2):
        raise Clash("The story says two different things about the coin.")
    if said.get("biased") and not heads:
        raise Clash("The coin is not fair, and its chance of heads is not given.")
    setup.settings["deck"] = f"{_share(heads.pop())} heads, rest tails" if heads else "coin"


def _share(chance: Fraction) -> str:
    return str(chance) if 10**6 % chance.denominator else f"{float(chance):.6f}".rstrip("0")


def _family(_: Mapping[str, list[Any]], setup: Setup) -> None:
    setup.settings.update(deck="1/2 boys, 1/2 girls", noun="child, children")
    setup.conventions.append("Each child is taken to be a boy or a girl with the same chance.")


def _cards(said: Mapping[str, list[Any]], setup: Setup) -> None:
    nouns = {singular(" ".join(n)) for n in (*said.get("noun", ()), *said.get("drawn", ()))}
    stated = [(n, 52) for n in said.get("total", ())]
    stated += [(n, 13) for n in said.get("per suit", ())] + [
        (n, 4) for n in said.get("per rank", ())
    ]
    for number, name in (entry for listing in said.get("listing", ()) for entry in listing):
        words = " ".join(word for word in name if word not in ("card", "cards", "playing"))
        found = find_set(words, STANDARD, 0) if words else None
        stated.append((number, found.cards.bit_count() if found else 0 if words else 52))
    is_other = nouns - {"card", "playing card"} or {*said.get("holder", ())} - {"deck", "pack"}
    if is_other or any(number != true for number, true in stated):
        raise Clash("What the story says of the deck does not fit the standard one.")
    setup.settings["deck"] = "standard"


def _urn(said: Mapping[str, list[Any]], setup: Setup) -> None:
    if len({*said.get("holder", ())} - _WHOLES) > 1 or said.get("listing", [])[1:]:
        raise Clash("The story seems to have two collections, and only one is read.")
    total, listing = _only(said, "total", "the total"), _only(said, "listing", "what there is")
    first, word = _only(said, "first", "the numbers"), _only(said, "word", "the word")
    numbers = (1, first) if first else _only(said, "range", "the numbers")
    names = {(*name[:-1], singular(name[-1])) for name in said.get("noun", ())}
    drawn = {(*name[:-1], singular(name[-1])) for name in said.get("drawn", ())}
    if sum(map(bool, (listing, numbers, word))) != 1:
        raise Clash("The story does not say what kinds there are, in one way.")
    kinds: list[tuple[int, str]] = []
    if word:
        setup.settings["deck"], names = f"letters of {word}", names | {("letter",)}
        size = len(word)
    elif numbers:
        setup.settings["deck"], size = f"{numbers[0]}..{numbers[1]}", numbers[1] - numbers[0] + 1
        drawn -= {("number",), ("integer",)}
    else:
        kinds, names = _kinds(listing, names, drawn, total, setup)
        size = sum(number for number, _ in kinds)
    if total not in (None, size):
        raise Clash(f"The story’s counts add up to {size:,}, and not to its total of {total:,}.")
    noun = _noun(names, drawn, {singular(name) for _, name in kinds})
    if kinds:
        setup.settings["deck"] = ", ".join(f"{number} {name}" for number, name in kinds)
    if noun and not word and noun != "number":
        setup.settings["noun"] = noun


Name = tuple[str, ...]


def _kinds(
    listing: Sequence[Entry], names: set[Name], drawn: set[Name], total: int | None, setup: Setup
) -> tuple[list[tuple[int, str]], set[Name]]:
    """Return each kind without the noun that they share, and all that the things are called."""
    ends = {singular(name[-1]) for _, name in listing if name[1:]}
    alone = {singular(name[0]) for _, name in listing if not name[1:]}
    shared = [name for _, name in listing if name[1:]]
    are_nouns = any(not name[1:] and singular(name[0]) != name[0] for _, name in listing)
    known = {name[-1] for name in names | drawn}
    is_a_noun = len(ends) == 1 and not are_nouns and not ends & alone
    is_a_noun &= bool(ends & known) or any(singular(name[-1]) != name[-1] for name in shared)
    length = 0
    if is_a_noun:
        tails = {(*name[-2:-1], *ends) if name[2:] else () for name in shared}
        is_long = len(tails) == 1 and () not in tails and (shared[1:] or tails & (names | drawn))
        length = (
            2 if is_long or (len(tails) == 1 and shared[0][0] in COLOURS and () not in tails) else 1
        )
        names = names | (tails if length == 2 else {tuple(ends)})
    entries = [
        (n, " ".join(name[: len(name) - length] if name[1:] else name)) for n, name in listing
    ]
    kinds, rests = (
        [(n, name) for n, name in entries if n is not None],
        [k for n, k in entries if n is None],
    )
    left = (total or 0) - sum(n for n, _ in kinds)
    if rests[1:] or (rests and left <= 0) or len({name for _, name in entries}) < len(entries):
        raise Clash("The story’s counts do not say how many there are of each kind.")
    if left > 0 and not rests:
        if kinds[1:] and not {name for _, name in kinds} <= COLOURS:
            raise Clash("The kinds do not add up to the total, and some may overlap.")
        rests = ["good" if kinds[0][1] in _FAULTY else "other"]
    elif len(entries) == 1 and not total:
        raise Clash("The story gives one kind, and no total.")
    return [*kinds, *((left, name) for name in rests)], names


def _noun(names: set[Name], drawn: set[Name], kinds: set[str]) -> str:
    """Return what the things are called. What is drawn must be any of them, and not one kind."""
    longest = max(names, key=len, default=())
    if any(name != longest[-len(name) :] for name in names):
        raise Clash("The story speaks of different things, and only one sort is read.")
    for name in drawn:
        word = " ".join(name)
        is_general = word in _ANY_THING | _ANYONE or (word in _YOUNG and kinds <= _SEXES)
        is_general |= word == "fruit" and not longest
        if word in kinds or not (name == longest[-len(name) :] or is_general):
            raise Clash(f"It is not clear which of the things are {plural(word)}.")
    return " ".join(longest or min(drawn - {("one",)}, default=()))


def ask_for_turn(facts: Facts, settings: Mapping[str, Any]) -> None:
    for turn in (value for key, value in facts if key == "turn"):
        if not settings.get("hand"):
            raise Unsaid(
                f"How many cards are seen by turn {turn}? That depends on the game and on who "
                "goes first. Give it with --hand: an opening hand of 7 and 2 draws is --hand 9.",
                "hand",
            )
