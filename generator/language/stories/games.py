"""From the facts of a set-up to the settings of its game. Each fact is used, or checked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from generator.cards.nouns import singular, word_set
from generator.cards.standard import STANDARD
from generator.errors import Unsaid
from generator.events.game.game import Game
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher
from generator.language.stories.grammar import Clash, Facts, Name, one_of_them
from generator.language.stories.overlaps import Overlap
from generator.language.stories.setups import Said, Setup, only
from generator.language.stories.trials import Share, settled
from generator.language.stories.urns import ANYONE, SOME_ONLY, fill_urn, marked_deck
from generator.printing import in_full

_LARGE = word_set(
    "school college university town city state country region area community population factory "
    "plant company"
)
_PEOPLE = word_set("population person resident adult american")
_KEYS = {  # the facts that each sort of game has a use for
    "dice": word_set("sides faces devices times fair standard"),
    "coin": word_set("devices times bias biased sides fair standard"),
    "cards": {"total", "listing", "noun", "per suit", "per rank", "holder", "standard"},
    "family": word_set(""),
    "trials": word_set("share times holder total noun"),
    "spinner": word_set("total marks listing times"),
    "urn": word_set("total listing noun holder range first word marks"),
}
_OF_TELLING = {"sort", "person", "early", "in turn", "in order", "drawn already", "act", "scene"}
_OF_DRAWING = {
    "size",
    "drawn",
    "replace",
    "next",
    "turn",
    "one back",
    "all back",
    "together",
    "distinct",
    "again",
}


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
    for share in said.get("share", ()):
        if share.is_counted and (said.get("listing") or said["sort"][1:] or not said.get("total")):
            raise Clash(
                f"The story is understood as far as a count of {share.chance}, but not "
                f'"{share.success}".'
            )
    sort = only(said, "sort", "what is drawn") or ("urn" if _KEYS["urn"] & {*said} else "")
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


def _drawing(said: Said, setup: Setup) -> None:
    size, later = only(said, "size", "how many are drawn"), said.get("next", [])
    devices, times = (
        only(said, "devices", "how many there are"),
        only(said, "times", "the throws"),
    )
    if again := only(said, "again", "how often"):
        if later or size != 1 or not said.get("replace"):
            raise Clash("A repeated draw must be of one thing, and say whether it goes back.")
        size = again
    if later and (size != 1 or later != [2, 3][: len(later)]):
        raise Clash("It is not clear how many are drawn in all.")
    if (devices or 1) > 1 < (times or 1):
        raise Clash(
            "Several dice or coins, thrown several times, are not read from a story. For dice, "
            "use --deck 'totals of 2d6'."
        )
    if size := later[-1] if later else size or max(devices or 0, times or 0):
        setup.settings["hand"] = size
    if any(0 in said.get(key, ()) for key in ("size", "devices", "times")):
        raise Clash("Nothing is drawn.")
    if (put_back := only(said, "replace", "putting things back")) is not None:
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


def _dice(said: Said, setup: Setup) -> None:
    sides, faces = only(said, "sides", "the die’s sides"), only(said, "faces", "its numbers")
    if faces and faces != (1, sides or faces[1]):
        raise Clash(f"The numbers {faces[0]} to {faces[1]} do not fit the die.")
    if said.get("standard") and sides not in (None, 6):
        raise Clash(f"A standard die has six sides, and not {sides}.")
    setup.settings["deck"] = f"d{(sides if sides is not None else faces[1] if faces else 6)}"
    setup.conventions.extend([] if sides or faces else ["A die is taken to have six sides."])


def _coin(said: Said, setup: Setup) -> None:
    heads = {p if side == "heads" else 1 - p for side, p in said.get("bias", ())}
    is_unfair = said.get("biased") or heads - {Fraction(1, 2)}
    if (
        len(heads) > 1
        or (is_unfair and said.get("fair"))
        or only(said, "sides", "the coin") not in (None, 2)
    ):
        raise Clash("The story says two different things about the coin.")
    if said.get("biased") and not heads:
        raise Clash("The coin is not fair, and its chance of heads is not given.")
    setup.settings["deck"] = f"{_share(heads.pop())} heads, rest tails" if heads else "coin"


def _share(chance: Fraction) -> str:
    return str(chance) if 10**6 % chance.denominator else in_full(chance)


def _spinner(said: Said, setup: Setup) -> None:
    listed = [
        " ".join(name)
        for n, name in only(said, "listing", "the spinner") or ()
        for _ in range(min(n or 0, 400))
    ]
    marks = only(said, "marks", "the spinner") or listed
    if not marks or only(said, "total", "the spinner") not in (None, len(marks)):
        raise Clash("The spinner does not have one mark for each of its parts.")
    setup.settings.update(deck=marked_deck(marks), noun="spin", replace=True, hand=1)


def _trials(said: Said, setup: Setup) -> None:
    total = only(said, "total", "the total")
    *_, noun = sorted({*map(one_of_them, said.get("noun", ()))} or {("",)})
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
    elif total or False in said.get("replace", ()) or _is_among_few(said, share):
        raise Clash("A share of a few things is not read. Give their counts.")
    else:
        setup.settings["deck"] = f"{_share(share.chance)} success, rest failure"
        setup.conventions.append("The trials are taken to be independent.")


def _is_among_few(said: Said, share: Share) -> bool:
    """Return whether taking one may change the share of the others."""
    places = {*said.get("holder", ()), *said.get("scene", ()), share.place} - {""}
    return bool(places - _LARGE) and said.get("size") != [1] and not said.get("replace")


def _check_drawn(drawn: Sequence[Name], whole: Name) -> None:
    """What is drawn must be any of the things that a chance is given for."""
    is_narrow = any(word in SOME_ONLY or word.endswith("ed") for word in whole[:-1])
    for *qualities, noun in drawn:
        is_anyone = singular(noun) in ANYONE and whole[-1] in _PEOPLE and not qualities
        is_one = {*qualities} <= {*whole} and singular(noun) == whole[-1]
        if not (is_one or is_anyone) or (is_narrow and len(qualities) + 1 < len(whole)):
            raise Clash(f'The chance is not given for "{" ".join([*qualities, noun])}".')


def _family(_: Said, setup: Setup) -> None:
    setup.settings.update(deck="1/2 boys, 1/2 girls", noun="child, children")
    setup.conventions.append("Each child is taken to be a boy or a girl with the same chance.")


def _cards(said: Said, setup: Setup) -> None:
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


_DECKS = {"dice": _dice, "coin": _coin, "spinner": _spinner, "family": _family}
_DECKS |= {"cards": _cards, "trials": _trials, "urn": fill_urn}


def ask_for_turn(facts: Facts, settings: Mapping[str, Any]) -> None:
    for turn in (value for key, value in facts if key == "turn"):
        if not settings.get("hand"):
            raise Unsaid(
                f"How many cards are seen by turn {turn}? That depends on the game and on who "
                "goes first. Give it with --hand: an opening hand of 7 and 2 draws is --hand 9.",
                "hand",
            )
