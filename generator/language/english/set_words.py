"""What to call a set of cards, and sets that are made of others."""

from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_

from generator.cards.deck import CardSet
from generator.cards.nouns import CARDS, COINS, Nouns
from generator.printing import listed, with_article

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
    nouns: Nouns = CARDS
    has_a_label: bool = False  # so a thing counts as “show”, and cannot be said to be it
    is_proper: bool = False  # "Ann", which takes no article

    @property
    def with_article(self) -> str:
        if self.is_proper:
            return self.one
        return f"the {self.one}" if self.unique else with_article(self.one)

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

    def that_is(self, plural: bool = False) -> str:
        """What follows a noun to narrow it to this set."""
        if not self.has_a_label:
            return f"that {'are' if plural else 'is'} {self.being(plural)}"
        if self.denies_a_label:
            return f"that {'do' if plural else 'does'} not count as {self.parts[0].being()}"
        return f"that {'count' if plural else 'counts'} as {self.being(plural)}"

    @property
    def denies_a_label(self) -> bool:
        return self.has_a_label and self.joiner == "not" and not self.parts[0].parts

    def _enclosed(self, plural: bool) -> list[str]:
        """The parts, in brackets wherever a word of theirs could reach past them."""
        return [
            f"({part.being(plural)})"
            if part.parts
            and (part.joiner != "not" or part is not self.parts[-1] or part.parts[0].parts)
            else part.being(plural)
            for part in self.parts
        ]


def described(cards: CardSet, quality: str, nouns: Nouns) -> NamedSet:
    one, many = (f"{noun} {quality}" for noun in nouns.results)
    return NamedSet(cards, one, many, quality=quality, nouns=nouns)


def called_by(cards: CardSet, name: str, nouns: Nouns) -> NamedSet:
    return replace(_titled(cards, f"“{name}”", nouns), title=f"“{name}”")


def of_the_kind(cards: CardSet, word: str, nouns: Nouns) -> NamedSet:
    """Return the “land” cards, the red balls or the women."""
    adjective = nouns.adjective(word)
    if nouns.are_cards and adjective:
        return called_by(cards, word, nouns)
    being = word if nouns == COINS else adjective  # a toss is heads, and a ball is red
    named = NamedSet(cards, *nouns.kind(word), title=adjective, colour=being, nouns=nouns)
    return replace(named, has_a_label=nouns.is_a_label(word) and not nouns.result)


def _titled(cards: CardSet, title: str, nouns: Nouns) -> NamedSet:
    one, many = (f"{title} {noun}" for noun in nouns.results)
    return NamedSet(cards, one, many, nouns=nouns)


def union(sets: list[NamedSet]) -> NamedSet:
    parts = _flat(sets, "or")
    cards = reduce(or_, (part.cards for part in parts))
    if len(parts) == 1:
        return parts[0]
    if all(part.title for part in parts):
        titles = listed((part.title for part in parts), "or")
        titled = _titled(cards, titles, parts[0].nouns)
        return replace(_made_of(cards, "or", parts), one=titled.one, many=titled.many)
    for opening in _SHARED_OPENINGS:
        if all(part.quality.startswith(opening) and not part.parts for part in parts):
            lead = opening.rstrip("“")
            choices = listed((part.quality.removeprefix(lead) for part in parts), "or")
            return replace(
                described(cards, lead + choices, parts[0].nouns), joiner="or", parts=parts
            )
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
        one, many = f"{other.colour} {head.one}", f"{other.colour} {head.many}"
        return NamedSet(cards, one, many, nouns=head.nouns)
    one, many = f"{head.one} {other.that_is()}", f"{head.many} {other.that_is(plural=True)}"
    return replace(whole, one=one, many=many)


def complement(cards: NamedSet, deck: CardSet) -> NamedSet:
    if cards.joiner == "not":
        return cards.parts[0]
    rest = _made_of(deck & ~cards.cards, "not", (cards,))
    if cards.parts or cards.quality or cards.colour:
        return rest
    return replace(rest, many=f"{cards.nouns.results[1]} other than {cards.being(plural=True)}")


def _flat(sets: list[NamedSet], joiner: str) -> tuple[NamedSet, ...]:
    parts = (part for s in sets for part in (s.parts if s.joiner == joiner else (s,)))
    # Nouns go first: "a king or tagged “x”" has only one reading.
    return tuple(sorted(dict.fromkeys(parts), key=lambda part: bool(part.quality)))


def _made_of(cards: CardSet, joiner: str, parts: tuple[NamedSet, ...]) -> NamedSet:
    bare = NamedSet(cards, "", "", joiner=joiner, parts=parts, nouns=parts[0].nouns)
    bare = replace(bare, has_a_label=any(part.has_a_label for part in parts))
    one, many = bare.nouns.results
    return replace(bare, one=f"{one} {bare.that_is()}", many=f"{many} {bare.that_is(plural=True)}")
