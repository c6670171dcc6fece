"""Whether a piece of a question is an event, a quantity or a set, and why it is out of place."""

import re

from generator.cards.notation import DICE_NOTATION, fold
from generator.errors import did_you_mean
from generator.events.game.game import Game
from generator.events.ladder import hand_key
from generator.language.meaning.decimals import exact_number
from generator.language.meaning.labels import find_seat
from generator.language.meaning.named_hands import find_rung, rungs_by_name
from generator.language.meaning.sets import find_set
from generator.language.parse.syntax import Misread, Syntax, called, typed, word
from generator.language.parse.vocabulary import (
    BARE_QUANTITIES,
    EVENT_CALLS,
    QUANTITY_CALLS,
    TABLE_WORDS,
    VALUE_WORDS,
    VOCABULARY,
)

_SETS = ("union", "overlap", "complement", "span")
_EVENTS = ("either", "both", "negation", "comparison", "between", "parity")
_EXAMPLES = {
    "hands": "hands(has(ace))",
    "until": "until(has(ace))",
    "in_a_row": "in_a_row(ace, ace)",
    "neighbours": "neighbours(ace, ace)",
    "abs": "abs(d6 - d6)",
    "highest": "highest(3)",
    "lowest": "lowest(3)",
    "each": "each(ace, spades)",
    "has": "has(ace)",
    "contains": "contains(flush)",
    "pay": "pay(1 if has(ace), else -1)",
    "points": "points(A=4, K=3)",
} | {how: f"{how}(rank)" for how in VALUE_WORDS}


def kind_of(tree: Syntax, game: Game) -> str:
    """It is "event", "quantity" or "set". It is nothing for a name, or a word such as 2."""
    if tree.kind in _EVENTS or called(tree) in EVENT_CALLS:
        return "event"
    if tree.kind == "total" or called(tree) in QUANTITY_CALLS:
        return "quantity"
    if not typed(tree) or _is_a_name(tree, game):
        return "set" if tree.kind in _SETS else ""
    fits = {
        "quantity": exact_number(tree) is not None
        or word(tree) in BARE_QUANTITIES
        or is_dice(tree),
        "event": find_rung(tree, game),
        "set": find_set(fold(typed(tree)), game.deck, game.wild),
    }
    kinds = [kind for kind in fits if fits[kind]]
    return kinds[0] if len(kinds) == 1 else ""


def is_dice(tree: Syntax) -> bool:
    return bool(re.fullmatch(DICE_NOTATION, word(tree)))


def is_one_word(phrase: Syntax, game: Game) -> bool:
    """Whether its dashes are hyphens, or the sign of a number, where a quantity belongs."""
    if exact_number(phrase) is not None or _is_a_name(phrase, game):
        return True
    return bool(kind_of(phrase, game)) and not word(phrase).startswith(BARE_QUANTITIES)


def _is_a_name(tree: Syntax, game: Game) -> bool:
    return any(hand_key(word(tree)) == hand_key(name) for name, _ in game.names)


def wrong_kind(tree: Syntax, kind: str, wanted: str, game: Game) -> Misread:
    text, things = typed(tree), game.nouns.results[1]
    this = f'"{text}"' if text else "This"
    if kind == "set" and text:
        mend = "has" if wanted == "event" else "count"
        return Misread(tree, f'{this} is a set of {things}. Did you mean "{mend}({tree.source})"?')
    if kind == "set":
        return Misread(tree, 'This is a set. Use has(…) or count(…), or "and", "or", "not".')
    if kind == "quantity" and wanted == "event":
        return Misread(tree, f'{this} is a number, not an event. Compare it, as in ">= 2".')
    found = "an event" if kind == "event" else "a number"
    needed = f"a set of {things}" if wanted == "set" else "a number"
    return Misread(tree, f"{this} is {found}, and {needed} belongs here.")


def misplaced(tree: Syntax, wanted: str, game: Game) -> Misread:
    name, text = word(tree) or called(tree), tree.text
    first = tree.children[0] if tree.kind == "total" else tree
    if game.several and find_seat(game.seats, word(first)):
        hand = first.text
        return Misread(tree, f'"{hand}" is a hand. Write "{hand}:", with no spaces round any "+".')
    if kind := kind_of(tree, game):
        return wrong_kind(tree, kind, wanted, game)
    if called(tree) in (*BARE_QUANTITIES, *TABLE_WORDS):
        return Misread(tree, f"{name} takes no brackets.")
    if name in TABLE_WORDS:
        return Misread(tree, 'Compare it, as in "best >= flush" or "shape == 3-2".')
    if name in BARE_QUANTITIES or exact_number(tree) is not None:
        return wrong_kind(tree, "quantity", wanted, game)
    if name in (*QUANTITY_CALLS, *EVENT_CALLS):
        example = _EXAMPLES.get(name, "count(aces)")
        if not game.nouns.are_cards:
            example = re.sub(r"aces?\b", lambda _: game.deck.names[-1], example)
        return Misread(tree, f"{name} needs brackets after it, as in {example}.")
    if name == "rank" or name in game.deck.columns:
        return Misread(tree, f"Write sum({text}), max({text}) or min({text}).")
    names = [spelling for spelling, _ in game.names]
    if called(tree) and hand_key(text) in map(hand_key, names):
        return Misread(tree, f"{text} takes no brackets.")
    hint = did_you_mean(hand_key(text), [*VOCABULARY, *rungs_by_name(game), *names])
    return Misread(tree, f'Unknown word "{text}".{hint}')
