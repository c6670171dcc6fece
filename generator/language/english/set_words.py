"""What to call a set of cards, and sets that are made of others."""

from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_

from generator.cards.deck import CardSet
from generator.printing import listed

_SHARED_OPENINGS = ("named “", "tagged “", "of rank ", "of the suit ")


@dataclass(frozen=True)
class NamedSet:
    cards: CardSet
    one: str  # "ace"
    many: str  # "aces"
    unique: bool = False  # a single card, so "the" and not "a"
    quality: str = ""  # "named “Forest”", where it is "a card named “Forest”"
    title: str = ""  # "“land”", where it is "a “land” card"
    colour: str = ""  # "red", which can go before another set's name
    joiner: str = ""  # "or", "and" or "not", for a set made of `parts`
    parts: tuple["NamedSet", ...] = ()

    @property
    def with_article(self) -> str:
        start = self.one.lstrip("“").casefold()
        vowel = start.startswith(("a", "e", "i", "o", "8", "un")) and not start.startswith("one")
        return f"{'the' if self.unique else 'an' if vowel else 'a'} {self.one}"

    def being(self, plural: bool = False) -> str:
        """What follows "the card is" or "the cards are"."""
        if self.quality or self.colour:
            return self.quality or self.colour
        if not self.parts:
            return self.many if plural and not self.unique else self.with_article
        first = self.parts[0]
        if self.joiner != "not":
            return listed(self._enclosed(plural), self.joiner)
        if first.joiner == "or":
            return "neither " + " nor ".join(first._enclosed(plural))
        return f"not {self._enclosed(plural)[0]}"

    def _enclosed(self, plural: bool) -> list[str]:
        """The parts, in brackets wherever a word of theirs could reach past them."""
        return [
            f"({part.being(plural)})"
            if part.parts
            and (part.joiner != "not" or part is not self.parts[-1] or part.parts[0].parts)
            else part.being(plural)
            for part in self.parts
        ]


def described(cards: CardSet, quality: str) -> NamedSet:
    return NamedSet(cards, f"card {quality}", f"cards {quality}", quality=quality)


def called_by(cards: CardSet, name: str) -> NamedSet:
    return NamedSet(cards, f"“{name}” card", f"“{name}” cards", title=f"“{name}”")


def union(sets: list[NamedSet]) -> NamedSet:
    parts = _flat(sets, "or")
    cards = reduce(or_, (part.cards for part in parts))
    if len(parts) == 1:
        return parts[0]
    if all(part.title for part in parts):
        titles = listed((part.title for part in parts), "or")
        return NamedSet(cards, f"{titles} card", f"{titles} cards", joiner="or", parts=parts)
    for opening in _SHARED_OPENINGS:
        if all(part.quality.startswith(opening) and not part.parts for part in parts):
            lead = opening.rstrip("“")
            choices = listed((part.quality.removeprefix(lead) for part in parts), "or")
            return replace(described(cards, lead + choices), joiner="or", parts=parts)
    return _made_of(cards, "or", parts)


def overlap(sets: list[NamedSet]) -> NamedSet:
    parts = _flat(sets, "and")
    cards = reduce(and_, (part.cards for part in parts))
    head, *others = sorted(parts, key=lambda part: (bool(part.parts), bool(part.colour)))
    if not others:
        return head
    whole = _made_of(cards, "and", parts)
    if head.parts or head.unique or head.many.startswith("copies") or others[1:]:
        return whole
    (other,) = others
    if other.colour and not head.colour:
        return NamedSet(cards, f"{other.colour} {head.one}", f"{other.colour} {head.many}")
    one, many = f"{head.one} that is {other.being()}", f"{head.many} that are {other.being(True)}"
    return replace(whole, one=one, many=many)


def complement(cards: NamedSet, deck: CardSet) -> NamedSet:
    if cards.joiner == "not":
        return cards.parts[0]
    rest = _made_of(deck & ~cards.cards, "not", (cards,))
    if cards.parts or cards.quality or cards.colour:
        return rest
    return replace(rest, many=f"cards other than {cards.being(plural=True)}")


def _flat(sets: list[NamedSet], joiner: str) -> tuple[NamedSet, ...]:
    parts = (part for s in sets for part in (s.parts if s.joiner == joiner else (s,)))
    # Nouns go first: "a king or tagged “x”" has only one reading.
    return tuple(sorted(dict.fromkeys(parts), key=lambda part: bool(part.quality)))


def _made_of(cards: CardSet, joiner: str, parts: tuple[NamedSet, ...]) -> NamedSet:
    bare = NamedSet(cards, "", "", joiner=joiner, parts=parts)
    return replace(
        bare, one=f"card that is {bare.being()}", many=f"cards that are {bare.being(True)}"
    )
