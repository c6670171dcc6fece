"""From the facts of a set-up to the settings of its game. Each fact is used, or checked."""

from collections.abc import Callable, Mapping, Set
from typing import Any

from generator.cards.bare_names import HOLDERS
from generator.cards.nouns import word_set
from generator.errors import Unsaid
from generator.language.stories import decks
from generator.language.stories.grammar.shares import THESE
from generator.language.stories.grammar.words import Clash, Facts, Loose
from generator.language.stories.setups import Said, Setup, only, said_in
from generator.language.stories.several import one_from_each
from generator.language.stories.traits import fill_traits
from generator.language.stories.trials import fill_guesses, fill_trials
from generator.language.stories.urns import fill_urn
from generator.printing import ORDINALS

_OF_TELLING = word_set("sort person doer early act scene where until aim rate") | {
    "in turn",
    "in order",
    "drawn already",
}
_OF_DRAWING = word_set("size drawn replace next turn together distinct again known") | {
    "one back",
    "all back",
}
_ROUND = (*range(11), 20, 25, 50, 100, 1000)  # the totals that a rate may have
_OF_CONTENTS = word_set("total listing noun holder range marks comma")
_OF_AN_URN = _OF_CONTENTS | word_set("first word odds palette")


def setup_of(facts: Facts) -> Setup:
    said = said_in(facts)
    _check_their_order(facts)
    if "collection" in said:
        return _of_collections(said)
    if said.get("act", [])[1:] and {*said.get("sort", ())} & {"dice", "coin"}:
        return _of_devices(said)
    setup = Setup(only(said, "sort", "what is drawn") or ("urn" if _OF_AN_URN & {*said} else ""))
    fill, usable = _SORTS[setup.sort]
    _check_all_are_used(said, usable)
    fill(said, setup)
    _drawing(said, setup)
    return setup


def _check_their_order(facts: Facts) -> None:
    """A count that follows the draw, and that the sample could have, may be the sample's."""
    keys = [key for key, _ in facts]
    earlier = keys[: keys.index("drawn already")] if "drawn already" in keys else None
    if earlier is not None and {"size", "devices", "times"}.isdisjoint(earlier):
        raise Clash("It is not clear whether a sentence is about all the things, or those drawn.")
    for place, key in enumerate(keys):
        if key in ("early", "of the pack", "restated"):
            before, after = said_in(facts[:place]), said_in(facts[place:])
            listed = sum(n or 0 for listing in before.get("listing", ()) for n, _ in listing)
            least = listed if key == "early" else min(after.get("stated", [(0, 0)]))[0]
            if "share" in before if key == "restated" else least <= max(before.get("size", [-1])):
                raise Clash("It is not clear whether a count is of all the things, or of some.")
    keys = [key for key in reversed(keys) if key in ("next", "one back", "in turn", "all back")]
    if keys[:1] == ["one back"] and "next" in keys and not {"in turn", "all back"} & {*keys}:
        raise Clash("It is not clear whether the first is put back.")


def _check_all_are_used(said: Said, usable: Set[str]) -> None:
    if said.keys() - usable - _OF_TELLING:
        raise Clash("The story mixes different kinds of draw, and only one kind is read.")


def _of_collections(said: Said) -> Setup:
    _check_all_are_used(
        said, _OF_CONTENTS | word_set("collection collections from each size drawn next")
    )
    unnamed = tuple(
        (key, value) for key in sorted(_OF_CONTENTS & said.keys()) for value in said[key]
    )
    labels, contents = zip(*[("first", unnamed)] * bool(unnamed), *said["collection"], strict=True)
    places = [*ORDINALS[: len(labels)]]
    sources = [places[labels.index(one)] if one in labels else one for one in said.get("from", ())]
    holders = {*said.get("holder", ()), *(label.split()[0] for label in labels if " " in label)}
    is_from_each = "each" in said and not (sources or "next" in said or said.get("act", [])[1:])
    is_from_each &= len((holders | {*said.get("each", ())}) - {""}) < 2 or said.get("each") == [""]
    lettered = [label for label in labels if " " in label]
    if (
        not (
            labels[1:]
            and said.get("size") == [1]
            and (is_from_each or (sources == places and "each" not in said))
        )
        or any(
            label in ORDINALS and label != place
            for label, place in zip(labels, places, strict=False)
        )
        or lettered != sorted({*lettered})
        or said.get("collections", [len(labels)]) != [len(labels)]
        or said.get("act", [])[len(labels) :]
    ):
        raise Clash(
            "Of several collections, only one thing drawn from each, in their order, is read."
        )
    drawn = tuple((key, value) for key in ("drawn", "aim") for value in said.get(key, ()))
    return one_from_each([setup_of(one + drawn) for one in contents], labels)


def _of_devices(said: Said) -> Setup:
    """What is said apart from the throws must be said of the only die."""
    acts = said["act"]
    facts = ((key, value) for key in said.keys() - (_OF_TELLING - {"until"}) for value in said[key])
    apart = tuple(fact for fact in facts if not any(fact in act for act in acts))
    dice = [act for act in acts if ("sort", "dice") in act]
    if apart and (len(dice) != 1 or {*dict(apart)} - {"sides", "faces"}):
        raise Clash("It is not clear which of the things thrown a sentence is about.")
    if not all(dict(act).get("sort") in ("dice", "coin") for act in acts):
        raise Clash("The story mixes different kinds of draw, and only one kind is read.")
    return one_from_each([setup_of(act + apart * (act in dice)) for act in acts])


def _fill_with_chances(said: Said, setup: Setup) -> None:
    shares = said.get("share", [])
    earlier = [share for share in shares if share.given != THESE]
    is_clear = shares[: len(earlier)] == earlier and not (
        earlier[1:] or "listing" in said or said.get("of these", [])[1:]
    )
    if not shares or (earlier != shares and not is_clear):
        raise Clash("It is not clear what the story’s chances are about.")
    if (
        len(
            {place for key in ("scene", "where", "holder") for place in said.get(key, ())} - HOLDERS
        )
        > 1
    ):
        raise Clash("The story’s chances are not all about the same place.")
    if any(one.is_counted for one in shares) and not (
        any(said.get("total", ())) or "listing" in said
    ):
        raise Loose("A count needs a total, with a name for what is counted.")
    these = earlier[0].success if earlier else ""
    shares = [one._replace(given=these) if one.given == THESE else one for one in shares]
    fill = fill_traits if shares[1:] or {"listing", "narrowed"} & {*said} else fill_trials
    fill({**said, "share": shares}, setup)


# How each sort of game is filled in, and the facts that it has a use for.
_SORTS: dict[str, tuple[Callable[[Said, Setup], None], Set[str]]] = {
    "": (lambda *_: None, _OF_DRAWING | {"times"}),
    "dice": (
        decks.fill_dice,
        word_set("sides faces marks devices times fair standard independent made called"),
    ),
    "coin": (
        decks.fill_coin,
        word_set("devices times bias biased sides fair standard independent"),
    ),
    "spinner": (decks.fill_spinner, word_set("total marks listing times made")),
    "family": (decks.fill_family, _OF_DRAWING),
    "cards": (
        decks.fill_cards,
        _OF_DRAWING | word_set("total listing noun holder stated standard") | {"of the pack"},
    ),
    "urn": (fill_urn, _OF_DRAWING | _OF_AN_URN),
    "guess": (fill_guesses, word_set("size options guessed independent")),
    "trials": (
        _fill_with_chances,
        _OF_DRAWING - {"known"}
        | word_set("share times holder total noun listing independent tries restated narrowed")
        | {"of these"},
    ),
}


def _drawing(said: Said, setup: Setup) -> None:
    size, later = only(said, "size", "how many are drawn"), said.get("next", [])
    devices, times = (
        only(said, "devices", "how many there are"),
        only(said, "times", "the throws"),
    )
    if "until" in said and (
        max(size or 1, devices or 1) > 1 or said.keys() & {"times", "next", "again"}
    ):
        raise Clash("A wait is read only if one thing is drawn at a time, with no limit.")
    if "known" in said:  # the question is about the next one
        if said["known"][1:] or size not in (None, 1) or later not in ([], [2]):
            raise Clash("After one thing is removed, only the next one that is drawn is read.")
        size, later = 1, [2]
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
    if (
        "rate" in said
        and "total" in said
        and size > 1
        and put_back is None
        and said["total"][0] in _ROUND
    ):
        raise Clash('Is that a rate, or all that there are? Say "in every", or "of the".')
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


def ask_for_turn(said: Said, settings: Mapping[str, Any]) -> None:
    for turn in said.get("turn", ()):
        if not settings.get("hand"):
            raise Unsaid(
                f"How many cards are seen by turn {turn}? That depends on the game and on who "
                "goes first. Give it with --hand: an opening hand of 7 and 2 draws is --hand 9.",
                "hand",
            )
