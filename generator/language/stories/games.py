"""From the facts of a set-up to the settings of its game. Each fact is used, or checked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from generator.cards.nouns import COLOURS, plural, singular, word_set
from generator.cards.standard import STANDARD
from generator.errors import Unsaid
from generator.events.game.game import Game
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher
from generator.language.stories.grammar import Clash, Entry, Facts
from generator.language.stories.overlaps import Overlap
from generator.language.stories.trials import Share, settled

Name = tuple[str, ...]

_PEOPLE = word_set("population person resident adult american")
_FAULTY = word_set("defective faulty bad rotten broken damaged spoiled")
_ANY_THING = word_set("item object thing one unit")
_ANYONE = word_set("person member individual name representative delegate volunteer")
GENERAL = (_ANY_THING | _ANYONE) - {"one", "name"}
_YOUNG = word_set("student pupil child player")
_SEXES = word_set("boy girl male female man woman freshman sophomore junior senior")
_SOME_ONLY = _SEXES | _FAULTY | COLOURS | word_set("old young good new")
_WHOLES = word_set("group lot collection")
_KEYS = {  # the facts that each sort of game has a use for
    "dice": word_set("sides faces devices times"),
    "coin": word_set("devices times bias biased sides"),
    "cards": {"total", "listing", "noun", "per suit", "per rank", "holder", "standard"},
    "family": word_set(""),
    "trials": word_set("share times holder total noun"),
    "spinner": word_set("total marks listing times"),
    "urn": word_set("total listing noun holder range first word marks"),
}
_OF_TELLING = {"sort", "person", "early", "in turn", "in order", "drawn already", "act", "scene"}
_OF_DRAWING = {"size", "drawn", "replace", "next", "turn", "one back", "all back", "together"}


class Setup(NamedTuple):
    sort: str  # "dice", "coin", "cards", "family" or "urn", or nothing if it names no deck
    settings: dict[str, Any]
    conventions: list[str]
    shares: list[Share]  # where it tells of its own kinds of success


def setup_of(facts: Facts) -> Setup:
    said: dict[str, list[Any]] = defaultdict(list)
    for key, value in facts:
        counts = [n or 0 for listing in said.get("listing", ()) for n, _ in listing]
        if key == "early" and "size" in said and sum(counts) <= max(said["size"]):
            raise Clash("It is not clear whether a count is of all the things, or of those drawn.")
        said[key] += (
            [value]
            if value not in said[key] or key in ("listing", "next", "act", "one back")
            else []
        )
    keys = [key for key, _ in reversed(facts) if key in ("next", "one back", "in turn", "all back")]
    if keys[:1] == ["one back"] and "next" in keys and not {"in turn", "all back"} & {*keys}:
        raise Clash("It is not clear whether the first is put back.")
    sort = _only(said, "sort", "what is drawn") or ("urn" if _KEYS["urn"] & {*said} else "")
    usable = _KEYS.get(sort, {"times"}) | (
        set() if sort in ("dice", "coin", "spinner") else _OF_DRAWING
    )
    if {key for key, values in said.items() if values} - usable - _OF_TELLING:
        raise Clash("The story mixes different kinds of draw, and only one kind is read.")
    setup = Setup(sort, {}, [], [])
    if sort:
        _DECKS[sort](said, setup)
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
    if said.get("act", [])[1:] or (later and said.get("person", [])[1:]):
        raise Clash(
            'The story tells of separate draws, and only one is read. Join them, as in "two balls '
            'are drawn".'
        )
    backs = 0 if said.get("all back") else len(said.get("one back", ()))
    is_partly = backs and size > 1 and (size > backs + 1 or not (later or said.get("in turn")))
    if is_partly or (put_back and said.get("together")):
        raise Clash(
            'It is not clear whether each is put back before the next is drawn. Say "with '
            'replacement".'
        )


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


def _spinner(said: Mapping[str, list[Any]], setup: Setup) -> None:
    listed = [
        " ".join(name)
        for n, name in _only(said, "listing", "the spinner") or ()
        for _ in range(min(n or 0, 400))
    ]
    marks = _only(said, "marks", "the spinner") or listed
    if not marks or _only(said, "total", "the spinner") not in (None, len(marks)):
        raise Clash("The spinner does not have one mark for each of its parts.")
    setup.settings.update(deck=_marked(marks), noun="spin", replace=True, hand=1)


def _marked(marks: Sequence[str]) -> str:
    """Return the deck of one thing for each of these marks."""
    if all(mark.isdecimal() for mark in marks):
        first = int(marks[0])
        if [*map(int, marks)] == [*range(first, first + len(marks))]:
            return f"{first}..{marks[-1]}"
        marks = [f'"{mark}"' for mark in marks]
    return ", ".join(f"{n} {mark}" for mark, n in Counter(marks).items())


def _trials(said: Mapping[str, list[Any]], setup: Setup) -> None:
    total = _only(said, "total", "the total")
    *_, noun = sorted({(*n[:-1], singular(n[-1])) for n in said.get("noun", ())} or {("",)})
    shares = [settled(share, total, noun) for share in said.get("share", ())]
    whole = {share.of for share in shares if share.of != ("",)}
    if len(whole) != 1 or said.get("noun", [])[1:] or (said.get("size") and said.get("times")):
        raise Clash("The story’s chances are not all about the same things.")
    setup.shares.extend(share._replace(of=min(whole)) for share in shares)
    share = setup.shares[0]
    _check_drawn(said.get("drawn", ()), share.of)
    if shares[1:]:
        overlap = Overlap(shares)
        setup.settings["deck"] = overlap.deck
        setup.conventions.append('A stands for "{}", and B for "{}".'.format(*overlap.traits))
        return
    setup.conventions.append(f'"Success" stands for "{share.success}".')
    if share.is_counted:
        some = share.chance * total
        setup.settings.update(deck=f"{some} success, {total - some} failure", noun="trial")
    elif total or False in said.get("replace", ()):
        raise Clash("A share of a few things is not read. Give their counts.")
    else:
        setup.settings["deck"] = f"{_share(share.chance)} success, rest failure"
        setup.conventions.append("The trials are taken to be independent.")


def _check_drawn(drawn: Sequence[Name], whole: Name) -> None:
    """What is drawn must be any of the things that a chance is given for."""
    is_narrow = any(word in _SOME_ONLY or word.endswith("ed") for word in whole[:-1])
    for *qualities, noun in drawn:
        is_anyone = singular(noun) in _ANYONE and whole[-1] in _PEOPLE and not qualities
        is_one = {*qualities} <= {*whole} and singular(noun) == whole[-1]
        if not (is_one or is_anyone) or (is_narrow and len(qualities) + 1 < len(whole)):
            raise Clash(f'The chance is not given for "{" ".join([*qualities, noun])}".')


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
        stated.append((number, _so_many_cards(words) if words else 52))
    is_other = nouns - {"card", "playing card"} or {*said.get("holder", ())} - {"deck", "pack"}
    # "A pack of 4 kings and 4 queens" may be all that there is.
    is_whole = (
        said.get("standard")
        or said.get("per suit")
        or 52 in (*dict(stated), sum(n for n, _ in stated))
    )
    if not is_whole and (stated[1:] or said.get("scene")):
        raise Clash('Is it the standard deck? If so, say "a standard deck".')
    if is_other or any(number != true for number, true in stated):
        raise Clash("What the story says of the deck does not fit the standard one.")
    setup.settings["deck"] = "standard"
    setup.conventions.extend([] if is_whole else ["The deck is taken to be the standard one."])


def _so_many_cards(words: str) -> int:
    sets = Matcher(Lexicon(words, Game(STANDARD))).ends("set", 0)
    return next((found.cards.bit_count() for found, end in sets if end == len(words.split())), 0)


def _urn(said: Mapping[str, list[Any]], setup: Setup) -> None:
    if len({*said.get("holder", ())} - _WHOLES) > 1 or said.get("listing", [])[1:]:
        raise Clash("The story seems to have two collections, and only one is read.")
    total, listing = _only(said, "total", "the total"), _only(said, "listing", "what there is")
    if "deck" in said.get("holder", ()) and not total:
        raise Clash('Is it the standard deck? If so, say "a standard deck". If not, give its size.')
    first, word = _only(said, "first", "the numbers"), _only(said, "word", "the word")
    numbers = (1, first) if first else _only(said, "range", "the numbers")
    names = {(*name[:-1], singular(name[-1])) for name in said.get("noun", ())}
    drawn = {(*name[:-1], singular(name[-1])) for name in said.get("drawn", ())}
    marks = _only(said, "marks", "the numbers")
    if sum(map(bool, (listing, numbers, word, marks))) != 1:
        raise Clash("The story does not say what kinds there are, in one way.")
    kinds: list[tuple[int, str]] = []
    if word:
        setup.settings["deck"], names = f"letters of {word}", names | {("letter",)}
        size = len(word)
    elif marks:
        setup.settings["deck"], size = _marked(marks), len(marks)
        drawn -= {("number",)}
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
    names = {name for name in names if name[-1] not in _ANY_THING} or names
    longest = max(names, key=len, default=())
    if any(name != longest[-len(name) :] for name in names):
        raise Clash("The story speaks of different things, and only one sort is read.")
    for name in drawn:
        is_general = name[-1] in _ANY_THING | _ANYONE or (name[-1] in _YOUNG and kinds <= _SEXES)
        is_general |= name == ("fruit",) and not longest
        is_one_kind = {" ".join(name), *name} & (kinds | _SOME_ONLY) - {*longest}
        is_general &= not name[1:] or name[-1] == "member"
        if is_one_kind or not (name == longest[-len(name) :] or is_general):
            raise Clash(f"It is not clear which of the things are {plural(' '.join(name))}.")
    return " ".join(longest or min(drawn - {("one",)}, default=())[-1:])


_DECKS = {"dice": _dice, "coin": _coin, "spinner": _spinner, "family": _family}
_DECKS |= {"cards": _cards, "trials": _trials, "urn": _urn}


def ask_for_turn(facts: Facts, settings: Mapping[str, Any]) -> None:
    for turn in (value for key, value in facts if key == "turn"):
        if not settings.get("hand"):
            raise Unsaid(
                f"How many cards are seen by turn {turn}? That depends on the game and on who "
                "goes first. Give it with --hand: an opening hand of 7 and 2 draws is --hand 9.",
                "hand",
            )
