"""Names for single kinds, where a kind's own name would take in others.

>>> from generator.cards.kinds import Kind, deck_of_kinds
>>> spoken_names(deck_of_kinds([Kind(("dog", "cat"), 18), Kind(("dog",), 27)]))
{'dog & cat': 'dog & cat', 'dog': 'dog only'}
"""

from functools import reduce
from operator import and_

from generator.cards.deck import Branch, CardSet, Deck, members
from generator.cards.kinds import words_in
from generator.cards.notation import fold


def words_of(deck: Deck, kind: int) -> tuple[str, ...]:
    """Return the words that were joined to make a kind, or else its name alone."""
    face = deck.faces[kind]
    words = words_in(face.name)
    return words if set(map(fold, words)) <= face.tags else (face.name,)


def as_typed(tag: str, deck: Deck) -> str:
    """Return a folded tag with the capitals that it was first typed with."""
    return next((word for name in deck.names for word in words_in(name) if fold(word) == tag), tag)


def kinds_by_word(deck: Deck) -> dict[str, CardSet]:
    """Return the kinds that each folded name or tag stands for in a question."""
    found: dict[str, CardSet] = {}
    for kind, face in enumerate(deck.faces):
        for word in (fold(face.name), *face.tags):
            found[word] = found.get(word, 0) | 1 << kind
    return found


def spoken_names(deck: Deck) -> dict[str, str]:
    """Return what to call each name: "only" follows it if another kind has its words and more."""
    spoken = {name: name for name in deck.names}
    if not any(words_in(name)[1:] for name in deck.names):
        return spoken
    by_word, words = kinds_by_word(deck), [words_of(deck, kind) for kind in range(len(deck))]
    for name, cards in zip(deck.names, deck.groups["name"], strict=True):
        own = words[members(cards)[0]]
        others = reduce(and_, (by_word[fold(word)] for word in own))
        if any(len(words[other]) > len(own) for other in members(others)):
            spoken[name] = f"{name} only"
    return spoken


def spoken_paths(deck: Deck) -> list[tuple[Branch, ...]]:
    """Return the paths of a deck of shares, each ending in words that fit no other path."""
    spoken = spoken_names(deck)
    return [
        (
            *above,
            last if spoken[face.name] == face.name else last._replace(name=f"{last.name} only"),
        )
        for face, (*above, last) in zip(deck.faces, deck.paths, strict=True)
    ]
