"""From one reading of a story to its question, which the grammar of phrases reads."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.errors import Ambiguous, BadInput, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.language.phrases.grammar.drawing import number_drawn
from generator.language.phrases.lexicon import Lexicon
from generator.language.questions import read_question
from generator.language.stories.games import ask_for_turn, setup_of
from generator.language.stories.grammar.words import Clash, Facts
from generator.language.stories.rewording import by_places, in_plain_words, size_in
from generator.language.stories.setups import Said, Setup, said_in

Settings = Mapping[str, Any]
Maker = Callable[[dict[str, Any]], Game]
_SPEAKS_FOR = {  # the settings that may not stand beside a story's own
    "deck": ("draw", "hands", "known", "dead"),
    "draw": ("deck", "hand", "hands", "known", "dead"),
}


class NoDeck(Unread):
    """A story that leaves what is drawn to the settings."""


class Way(NamedTuple):
    """One reading of some words."""

    facts: Facts = ()
    conditions: tuple[str, ...] = ()
    event: str = ""
    stop: Unread | None = None  # how far they are read, if they can only be a condition or a trait


def question_of(
    ways: Sequence[Way], story: str, given: Settings, make: Maker
) -> tuple[dict[str, Any], Question]:
    facts: Facts = sum((way.facts for way in ways), ())
    said = said_in(facts)
    setup = setup_of(facts)
    if not facts:
        raise NoDeck("The story has no set-up.", is_begun=False)
    if not (setup.sort or given.get("deck") or given.get("draw")) and "turn" not in said:
        raise NoDeck("The story does not say what is drawn. Give it with --deck.", is_begun=False)
    settings = _with_given(setup, given, make)
    ask_for_turn(said, settings)
    conditions = [words for way in ways for words in way.conditions]
    if conditions[1:]:
        raise Clash("The story has several conditions. Join them into one.")
    event = next(way.event for way in ways if way.event)
    _check_it_is_about_the_draw(event, said, story)
    event, *conditions = (
        in_plain_words(words, said, settings) for words in by_places(event, conditions, said)
    )
    if setup.formula:
        asked = _of_a_formula(setup, event, conditions, said, settings, make)
    elif setup.reworded:
        asked = _of_trials(setup, event, conditions, said, settings, make)
    elif "until" in said:
        asked = _of_a_wait(event, conditions, said, settings, make)
    else:
        asked = _of_a_phrase(event, conditions, said, settings, make)
    game, conventions = asked.game, list(setup.conventions)
    is_of_several = "until" in said or (not setup.formula and settings["hand"] != 1)
    if is_of_several and "replace" not in settings and not game.sources[0].put_back:
        conventions.append(f"The {game.nouns.many} are taken not to be put back.")
    return settings, replace(
        asked, text=story, formula=asked.read_as, remarks=(*conventions, *asked.remarks)
    )


def _of_a_formula(
    setup: Setup,
    event: str,
    conditions: list[str],
    said: Said,
    settings: dict[str, Any],
    make: Maker,
) -> Question:
    assert setup.formula
    if settings.pop("hand", 1) != 1 or said.keys() & {"in order", "until"}:
        raise Clash("It is not clear how many are drawn in all.")
    game = make(settings)
    try:
        return read_question(setup.formula(event, conditions), game)
    except Ambiguous:
        raise
    except BadInput as fault:  # which may speak of A and B
        raise BadInput(" ".join([str(fault), *setup.conventions[:1]])) from None


def _of_trials(
    setup: Setup,
    event: str,
    conditions: list[str],
    said: Said,
    settings: dict[str, Any],
    make: Maker,
) -> Question:
    assert setup.reworded
    if conditions or "until" in said:
        raise Clash("A condition on trials, or a wait, is not read from a story.")
    for words in setup.reworded(event):
        try:
            asked = _of_a_phrase(words, [], said, sized := dict(settings), make)
        except (Ambiguous, Unsaid, Clash):
            raise
        except BadInput:  # whose message would quote words that the story does not have
            continue
        if any(int(place) > sized["hand"] for place in re.findall(r"(\d+)[:+]", asked.read_as)):
            raise Clash("The question speaks of more trials than there are.")
        settings.update(sized)
        return asked
    raise BadInput('Ask how many there are, as in "at least 2 of them…", in the story’s own words.')


def _of_a_wait(
    event: str, conditions: list[str], said: Said, settings: dict[str, Any], make: Maker
) -> Question:
    if (
        conditions
        or said["until"][1:]
        or not re.search(r" (needed|required|necessary)$|^that it takes ", event)
    ):
        raise Clash('Of a wait, ask how many draws it takes, as in "exactly 3 rolls are needed".')
    settings.pop("hand", None)
    return read_question(f"the chance {event} until {said['until'][0]}", make(settings))


def _of_a_phrase(
    event: str, conditions: list[str], said: Said, settings: dict[str, Any], make: Maker
) -> Question:
    try:
        unsized = replace(make({**settings, "hand": 1}), sizing="unknown")
    except BadInput as fault:
        raise Clash(str(fault)) from None
    phrase = " given that ".join([f"the chance {event}", *conditions])
    if "in order" in said or not settings.get("hand"):
        size = number_drawn(Lexicon(phrase, unsized)) or size_in(phrase)
        if not settings.setdefault("hand", size):
            raise Unsaid("How many are drawn? The story does not say. Give it with --hand.", "hand")
        # Words about order change nothing only where all that is drawn is of one kind.
        if "in order" in said and (size != settings["hand"] or re.search(r",|\band\b", event)):
            raise Clash('It is not clear whether the order matters. Say "then", or "in any order".')
    game = make(settings)
    asked = read_question(phrase, game)
    _check_it_has_one_reading(phrase, asked.read_as, game, said)
    return asked


def _check_it_has_one_reading(phrase: str, formula: str, game: Game, said: Said) -> None:
    """A phrase has its own conventions, which the author of a story did not know."""
    deck = game.deck
    doubts = {
        "The digits of a number are not read. List the numbers that are meant.": (
            game.hand == 1
            and deck.ranks[9:]
            and not deck.suits
            and re.search(r"\b(has|contains?|includes?) an? \d\b", phrase)
        ),
        "The story does not say what an ace and the face cards are worth.": (
            deck.suits
            and re.search(r"\b(sum|total|product|differ(ence)?|add)\b", phrase)
            and "rank)" in formula
        ),
        'Does "between" take in the two ends? Say "inclusive", or "strictly between".': (
            re.search(r"(?<!strictly )between \w+ and \w+\b(?!\W*(in|ex)clusive)", phrase)
            and ".." in formula
        ),
        "It is not clear which of them make a pair.": "left" in deck.names
        and re.search(r"\b(match|pair)", phrase),
        "A share of a few things is not read. Give their counts.": (
            "odds" in said and said.get("replace") != [True] and ":" in formula
        ),
    }
    for doubt, holds in doubts.items():
        if holds:
            raise BadInput(doubt)


def _check_it_is_about_the_draw(event: str, said: Said, story: str) -> None:
    """Refuse a question that may be about what is left, or about one draw of several."""
    holders = said.get("holder", ())
    is_of_the_rest = any(re.search(rf"(?i)(?<!from )\bthe {name}\b", event) for name in holders)
    is_later = re.search(r"\b(removed|sold|shipped)\b", story) and re.search(
        r"\b(draw|pick|select|choos)(ing|e?s?)\b", event
    )
    is_placed = re.search(r"\b(first|second|third|last|and|then|followed)\b", event)
    is_of_one = "next" in said and re.search(r"\ban? ", event) and not is_placed
    if is_of_the_rest or is_later or is_of_one:
        raise Clash("It is not clear which of the things the question is about.")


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
        if not is_same or any(map(settings.get, _SPEAKS_FOR.get(key, ()))):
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
