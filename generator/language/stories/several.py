"""One draw from each of several things: two urns, two unlike dice, or a coin and a die."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from generator.cards.nouns import COLOURS, singular
from generator.errors import Ambiguous, BadInput, Reading
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.language.stories.grammar.words import Clash
from generator.language.stories.setups import Setup
from generator.printing import ORDINALS

_NAMES = "ABCD"
_COIN, _DIE = "coin|penny", "die|dice|(?:number )?cube"


def one_from_each(parts: Sequence[Setup], labels: Sequence[str] = ()) -> Setup:
    """Return the game of these together. `labels` are what the story calls them: "bag a"."""
    decks, sorts = [part.settings["deck"] for part in parts], [part.sort for part in parts]
    nouns = {part.settings.get("noun", "") for part in parts}
    if (
        parts[len(_NAMES) :]
        or nouns - {""} - {max(nouns)}
        or any(part.settings.get("hand", 1) != 1 for part in parts)
    ):
        raise Clash("Of separate draws, only one thing of the same sort from each is read.")
    setup = Setup("several", {"noun": max(nouns)} if max(nouns) else {})
    setup.conventions = [*dict.fromkeys(one for part in parts for one in part.conventions)]
    if sorted(sorts) == ["coin", "dice"]:
        names = ["coin" if sort == "coin" else "die" for sort in sorts]
        setup.formula = partial(_of_a_coin_and_a_die, dict(zip(names, decks, strict=True)))
    elif {*sorts} == {"urn"} or ({*sorts} == {"dice"} and len({*decks}) > 1):
        names, (decks, together) = [*_NAMES[: len(parts)]], _together(decks)
        setup.formula = partial(_of_them_all, together, names, max(nouns), labels)
    else:
        raise Clash(
            'The story tells of separate draws that are not read together. Join them, as in "two '
            'dice are rolled".'
        )
    setup.settings["draw"] = [
        f"{name} = 1 from {deck}" for name, deck in zip(names, decks, strict=True)
    ]
    return setup


def _together(decks: list[str]) -> tuple[list[str], str]:
    """Return the decks with one spelling for each kind, and a deck that has all their kinds."""
    if all(re.fullmatch(r"d\d+", deck) for deck in decks):
        return decks, f"d{max(int(deck[1:]) for deck in decks)}"
    if all(re.fullmatch(r"\d+\.\.\d+", deck) for deck in decks):
        ends = [int(end) for deck in decks for end in deck.split("..")]
        return decks, f"{min(ends)}..{max(ends)}"
    if not all(re.match(r"\d+ ", deck) for deck in decks):
        raise Clash("The story’s collections do not hold things of one sort.")
    entries = [[entry.split(" ", 1) for entry in deck.split(", ")] for deck in decks]
    kinds = [{singular(name.strip('"')): name for _, name in deck} for deck in entries]
    spellings = {kind: name for deck in kinds for kind, name in deck.items()}
    are_alike = spellings.keys() <= COLOURS or all(kinds[0].keys() & deck.keys() for deck in kinds)
    if not are_alike or any("other" in deck and deck.keys() != spellings.keys() for deck in kinds):
        raise Clash("The story does not sort the things of each collection in the same way.")
    typed = [
        ", ".join(f"{n} {spellings[singular(name.strip(chr(34)))]}" for n, name in deck)
        for deck in entries
    ]
    return typed, ", ".join(f"9 {name}" for name in spellings.values())


def _of_them_all(
    together: str,
    names: list[str],
    noun: str,
    labels: Sequence[str],
    event: str,
    conditions: Sequence[str],
) -> str:
    """The words are read as if all were drawn in turn from one deck, and then given labels."""
    phrase = " given that ".join([f"the chance {event}", *conditions])
    for place, label in zip(ORDINALS, labels, strict=False):
        phrase = re.sub(
            rf"(?i)\bfrom (?:{label}|the {place} {label.split()[0]})\b",
            f"on the {place} draw",
            phrase,
        )
        phrase = re.sub(
            rf"\bthe (\w+) (?:drawn |chosen |taken )?on the {place} draw",
            rf"the {place} \1",
            phrase,
        )
    if re.search(r"\b(then|followed|order|before|after)\b", phrase):
        raise Clash("The story does not say which is drawn first.")
    game = make_game(deck=together, hand=len(names), noun=noun, replace=True)

    try:
        return _labelled(names, read_question(phrase, game).read_as)
    except Ambiguous as fault:
        raise Ambiguous(
            fault.asks,
            tuple(Reading(one.words, _labelled(names, one.formula)) for one in fault.readings),
        ) from None


def _labelled(names: list[str], formula: str) -> str:
    parts = []
    for part in formula.split(" given "):
        part = re.sub(
            r"\b(?:draw|roll|card) (\d)(?=[:+])", lambda place: names[int(place[1]) - 1], part
        )
        is_placed = all(
            re.match(r"[( ]*(not )?[A-D][:+]", one) for one in re.split(" and | or ", part)
        )
        parts.append(part if is_placed else _under("+".join(names), part))
    return " given ".join(parts)


def _under(label: str, formula: str) -> str:
    return f"{label}: ({formula})" if re.search(" and | or |:", formula) else f"{label}: {formula}"


def _of_a_coin_and_a_die(decks: dict[str, str], event: str, conditions: Sequence[str]) -> str:
    words = re.sub(r"^(that|of) |,? or both$", "", event)
    found = {*_about_one(decks, words)}
    for joint in re.finditer(r",? (and|or) ", words):
        before, after = words[: joint.start()], words[joint.end() :]
        for one in (
            _about_one(decks, before) if not re.search(r"\b(not?|neither)\b|n['’]t", before) else ()
        ):
            found |= {
                f"{one} {joint[1]} {other}"
                for other in _about_one(decks, after)
                if one[:3] != other[:3]
            }
    if len(found) != 1 or conditions:
        raise Clash('Say what each shows, as in "the coin shows heads and the die shows a 6".')
    return found.pop()


def _about_one(decks: dict[str, str], words: str) -> Iterator[str]:
    for name, nouns in (("coin", _COIN), ("die", _DIE)):
        own = re.sub(
            rf"\bthe ({nouns})\b", "it", re.sub(rf" (on|with|from) the ({nouns})\b", "", words)
        )
        with suppress(BadInput):
            formula = read_question(
                f"the chance that {own}", make_game(deck=decks[name], hand=1)
            ).read_as
            if ":" not in formula and " given " not in formula:
                yield _under(name, formula)
