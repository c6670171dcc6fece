"""The readings of a list of events, where one may bear on another: "an ace and a spade"."""

from dataclasses import replace
from functools import partial
from itertools import combinations

from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards, each
from generator.language.phrases.formulas import BARE, Formula, joined
from generator.language.phrases.grammar.lists import Listed, grouped
from generator.language.phrases.lexicon import Lexicon, Unsuited

Events = Listed[Formula]


def events(g: Lexicon, listed: Events) -> list[Formula]:
    """Return the readings of a list of events."""
    items, joints = listed
    if not joints:
        return [*items]
    names_hands = "and" in joints and sum(isinstance(item, f.Word) for item in items) > 1
    if names_hands and not g.names and "best" not in g.phrase:
        raise Unsuited("A hand has only one type. Name that one, or ask with contains(…).")
    is_a_race = any(_is_a_race(node) for item in items for node in item.nodes)
    if is_a_race and any(item.starts_with("has") for item in items):
        raise Unsuited(
            'It is not clear how much "before" or "after" covers. Write it with until(…).'
        )
    if any(item.calls(*f.OF_A_ROW) for item in items) and any(map(_single, items)):
        raise Unsuited(
            "It is not clear how much the words about order cover. For what may be anywhere, say "
            '"at least one".'
        )
    readings = grouped(Listed(_with_typed_labels(items), joints), partial(_join, g))
    # In "at most two aces and two kings", the kings may be at most two as well.
    match items[0].last:
        case f.Compared(_, "<" | "<=" | ">" as sign, int()):
            readings += [reading.with_sign(BARE, sign) for reading in readings]
    return readings


def none_of(listed: Events) -> Formula:
    return ~joined("or", [item.without("article") for item in listed.items])


def _join(g: Lexicon, word: str, parts: list[Formula]) -> list[Formula]:
    # In "a six and an even number", the number is one die's and not their total.
    of_one = [part for part in parts if part.bears("article") or part.bears("thrown")]
    if word == "and" and of_one[1:] and any(part.bears("thrown") for part in of_one):
        return []
    plain = joined(word, [part.without("article") for part in parts])
    sets = [cards for part in parts if (cards := _single(part))]
    shared = any(one.cards & other.cards for one, other in combinations(sets, 2))
    if word == "or" or not shared or g.size == 1:
        return [plain]
    return [plain, joined(word, [each(*sets), *(part for part in parts if not _single(part))])]


def _single(event: Formula) -> Cards | None:
    """Return the aces, for "an ace"."""
    match event, event.first:
        case f.Marked(_, "article"), f.Call("has", [Cards() as cards]):
            return cards
    return None


def _is_a_race(node: Formula) -> bool:
    match node:
        case f.Compared(f.Call(), "<" | ">", f.Call("until")):
            return True
    return False


def _with_typed_labels(items: tuple[Formula, ...]) -> tuple[Formula, ...]:
    """Return the items, each under the label that was last typed before it."""
    label, result = None, []
    for item in items:
        is_bare = not isinstance(item.first, f.At)
        result.append(replace(label, inner=item) if label and is_bare else item)
        label = _typed_label(item) or label
    return tuple(result)


def _typed_label(node: Formula) -> f.At | None:
    """Return the last label that was typed in it, outside any brackets."""
    inner = [] if isinstance(node, f.Call | f.Bracketed) else node.children
    own = node if isinstance(node, f.At) and node.is_typed else None
    return next(filter(None, map(_typed_label, reversed(inner))), own)
