"""From one reading of a story to its question, which the grammar of phrases reads."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.cards.nouns import singular
from generator.errors import BadInput, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.language.phrases.grammar.drawing import number_drawn
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher
from generator.language.questions import read_question
from generator.language.stories.games import ask_for_turn, setup_of
from generator.language.stories.grammar import Clash, Facts
from generator.language.stories.overlaps import Overlap
from generator.language.stories.setups import Setup
from generator.language.stories.trials import as_successes
from generator.language.stories.urns import GENERAL

Settings = Mapping[str, Any]
Maker = Callable[[dict[str, Any]], Game]


class NoDeck(Unread):
    """A story that leaves what is drawn to the settings."""


class Way(NamedTuple):
    """One reading of some words."""

    facts: Facts = ()
    conditions: tuple[str, ...] = ()
    event: str = ""
    stop: Unread | None = None  # why the words are no set-up, if they can only be a condition


def question_of(
    ways: Sequence[Way], story: str, given: Settings, make: Maker
) -> tuple[dict[str, Any], Question]:
    facts: Facts = sum((way.facts for way in ways), ())
    keys = [key for key, _ in facts]
    if "drawn already" in keys and not {"size", "devices", "times"} & {
        *keys[: keys.index("drawn already")]
    }:
        raise Clash("It is not clear whether a sentence is about all the things, or those drawn.")
    setup = setup_of(facts)
    if not facts:
        raise NoDeck("The story has no set-up.", is_begun=False)
    if not (setup.sort or given.get("deck") or given.get("draw")) and "turn" not in keys:
        raise NoDeck("The story does not say what is drawn. Give it with --deck.", is_begun=False)
    settings = _with_given(setup, given, make)
    ask_for_turn(facts, settings)
    conditions = [words for way in ways for words in way.conditions]
    if conditions[1:]:
        raise Clash("The story has several conditions. Join them into one.")
    event = next(way.event for way in ways if way.event)
    _check_it_is_about_the_draw(event, facts, story)
    if setup.shares[1:]:
        return _of_an_overlap(event, conditions, setup, settings, make, story)
    try:
        unsized = replace(make({**settings, "hand": 1}), sizing="unknown")
    except BadInput as fault:
        raise Clash(str(fault)) from None
    for share in setup.shares:
        if conditions:
            raise Clash("A condition on trials is not read from a story.")
        event, size = as_successes(event, share, "drawn" in keys)
        settings |= {"hand": size} if size and not settings.get("hand") else {}
    phrase = _in_plain_words(
        " given that ".join([f"the chance {event}", *conditions]), facts, settings
    )
    if "in order" in keys or not settings.get("hand"):
        lexicon = Lexicon(phrase, unsized)
        size = number_drawn(lexicon) or _first_few(lexicon)
        if not settings.setdefault("hand", size):
            raise Unsaid("How many are drawn? The story does not say. Give it with --hand.", "hand")
        # Words about order change nothing only where all that is drawn is of one kind.
        if "in order" in keys and (size != settings["hand"] or re.search(r",|\band\b", event)):
            raise Clash('It is not clear whether the order matters. Say "then", or "in any order".')
    game = make(settings)
    is_one_number = game.hand == 1 and game.deck.ranks[9:] and not game.deck.suits
    if is_one_number and re.search(r"\b(has|contains?|includes?) an? \d\b", event):
        raise Clash("The digits of a number are not read. List the numbers that are meant.")
    conventions = list(setup.conventions)
    if game.hand > 1 and "replace" not in settings and not game.sources[0].put_back:
        conventions.append(f"The {game.nouns.many} are taken not to be put back.")
    return settings, _as_told(read_question(phrase, game), story, conventions)


def _as_told(asked: Question, story: str, conventions: list[str]) -> Question:
    return replace(asked, text=story, formula=asked.read_as, remarks=(*conventions, *asked.remarks))


def _check_it_is_about_the_draw(event: str, facts: Facts, story: str) -> None:
    """Refuse a question that may be about what is left, or about one draw of several."""
    holders = [name for key, name in facts if key == "holder"]
    is_of_the_rest = any(re.search(rf"(?i)(?<!from )\bthe {name}\b", event) for name in holders)
    is_later = re.search(r"\b(removed|sold|shipped)\b", story) and re.search(
        r"\b(draw|pick|select|choos)(ing|e?s?)\b", event
    )
    is_placed = re.search(r"\b(first|second|third|last|and|then|followed)\b", event)
    is_of_one = "next" in dict(facts) and re.search(r"\ban? ", event) and not is_placed
    if is_of_the_rest or is_later or is_of_one:
        raise Clash("It is not clear which of the things the question is about.")


def _of_an_overlap(
    event: str,
    conditions: list[str],
    setup: Setup,
    settings: dict[str, Any],
    make: Maker,
    story: str,
) -> tuple[dict[str, Any], Question]:
    overlap = Overlap(setup.shares)
    noun = setup.shares[0].of[-1]
    one = f"(the|this|a) (selected |chosen )?(person|{noun})( selected| chosen)?"
    who = rf"(?i)^(that )?(he or she|he|she|it|they|{one}|{noun}) (has (?=\w+ed ))?"
    parts = [*re.split(r",? (?:given|if) (?:that )?", event), *conditions]
    if settings.pop("hand", 1) != 1 or parts[2:]:
        raise Clash("Where traits overlap, only one thing drawn and one condition are read.")
    formula = " | ".join(overlap.event(re.sub(who, "", part)) for part in parts)
    asked = read_question(f"P({formula})", make(settings))
    return settings, _as_told(asked, story, setup.conventions)


def _first_few(lexicon: Lexicon) -> int | None:
    """Return how many are looked at, if the whole question is about the first or the top ones."""
    if {"and", "or", "but", "given", "if"} & {word.text for word in lexicon.words}:
        return None
    return max(Matcher(lexicon).at("first_few", 0), default=None)


def _with_given(setup: Setup, given: Settings, make: Maker) -> dict[str, Any]:
    """Return the story's settings beside the asker's, which must not contradict them."""
    settings = {**setup.settings, **{k: v for k, v in given.items() if v not in (None, "")}}
    for key, value in setup.settings.items():
        is_same = settings[key] == value or key == "noun"
        if key == "deck" and not is_same:
            ours, theirs = (
                _weights(make({"deck": deck, "hand": 1})) for deck in (value, settings[key])
            )
            is_same = ours == theirs
        if not is_same or (
            key == "deck" and {"draw", "hands", "known", "dead"} & {*filter(settings.get, settings)}
        ):
            raise Unread(
                f'The story and the settings differ on "{key}". Leave it out, or change it.'
            )
    return settings


def _weights(game: Game) -> list[tuple[str, int]]:
    deck = game.deck
    weights = map(deck.weight_of, deck.groups["name"])
    return sorted(
        zip((name.lower().removesuffix("s") for name in deck.names), weights, strict=True)
    )


def _in_plain_words(phrase: str, facts: Facts, settings: Settings) -> str:
    """Return it with "you" for whoever draws."""
    for person in (value for key, value in facts if key == "person" and value.strip()):
        phrase = re.sub(rf"\b{re.escape(person.title())}\b", "you", phrase)
    if settings.get("noun") == "spin":
        phrase = re.sub(r"(?i)\bthe (spinner|arrow)\b", "it", phrase)
    for *_, word in (name for key, name in facts if key == "drawn" and settings.get("noun")):
        if singular(word) in GENERAL:  # "units", for the radios
            phrase = re.sub(rf"\b{singular(word)}s?\b", settings["noun"].split(",")[0], phrase)
    if " good" in str(settings.get("deck")):
        phrase = re.sub(r"\bnon[- ]?defective", "good", phrase)
    phrase = re.sub(r" ?['’]ll\b", " will", phrase)
    return re.sub(r"\bhe or she\b|\bhe/she\b", "it", phrase)
