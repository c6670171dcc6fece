"""English for streaks, rows, neighbours and matches."""

from typing import NamedTuple

from generator.cards.nouns import PEOPLE, Nouns
from generator.events.game.game import Game
from generator.language.english.clauses import HowMany
from generator.language.english.set_words import NamedSet
from generator.language.meaning.terms import InOrder


class OfOrder(NamedTuple):
    term: InOrder
    game: Game
    nouns: Nouns
    in_a_group: bool
    within: str  # whose cards, where that needs saying

    @property
    def number(self) -> str:
        word, sets, within = self.term.word, self.term.sets, self.within
        if word == "streak":
            return f"the length of the longest streak of {self._many}{within}"
        if word == "matches":
            return f"the number of matches{within}"
        if word == "neighbours":
            return f"the number of places{within} where {_beside(*sets)}"
        return f"the number of times that {self.pattern} appears{within}{self._overlaps}"

    def so_many(self, amount: HowMany) -> str:
        """Return a whole clause, or nothing if there is no shorter way to say it."""
        said = {"streak": self._streak, "matches": self._matches, "neighbours": self._neighbours}
        clause = said.get(self.term.word, self._rows)(amount)
        return clause and clause + self.within

    @property
    def _many(self) -> str:
        results = self.nouns.results[1]
        alike = f"{results} of the same kind" if self.nouns == PEOPLE else f"identical {results}"
        alike = f"its {results}" if self.in_a_group else alike
        return self.term.sets[0].many if self.term.sets else alike

    @property
    def pattern(self) -> str:
        row = (f"[{one.being()}]" if one.parts else one.being() for one in self.term.sets)
        return f"the pattern “{', '.join(row)}”"

    @property
    def _overlaps(self) -> str:
        """Words for a pattern whose end may be the start of its next appearance."""
        sets = [one.cards for one in self.term.sets]
        overlaps = any(all(map(int.__and__, sets[n:], sets)) for n in range(1, len(sets)))
        return " (overlaps count)" if overlaps else ""

    def first(self, amount: HowMany) -> str:
        """Return a noun for what ends a wait for so many, if there is one."""
        if self.term.word == "streak" and amount.sign in ("==", ">=") and amount.low > 1:
            return f"a streak of {amount.low:,} {self._many}"
        is_one = amount.is_some or amount == HowMany("==", 1)
        return self.pattern if self.term.word == "in_a_row" and is_one else ""

    def _streak(self, amount: HowMany) -> str:
        sets, length = self.term.sets, amount.low + (amount.sign in (">", "<="))
        many = f"of {self._many}" if self.in_a_group and not sets else self._many
        game = self.game
        if amount == HowMany("==", 1) and (not sets or game.hand + 1 == game.never):
            return f"no two {many} are next to each other" if not self.within else ""
        if length < 2:
            return ""
        if sets and length == self.game.supply(sets[0].cards) and amount.sign in ("==", ">=", ">"):
            every = "the two" if length == 2 else f"all {length:,}"
            return f"{every} {many} come together"
        if amount.sign in (">=", ">"):
            return f"at least {length:,} {many} come in a row"
        if amount.sign in ("<", "<=") and length == 2:
            return f"no two {many} are next to each other"
        return f"there are never {length:,} {many} in a row" if amount.sign in ("<", "<=") else ""

    def _rows(self, amount: HowMany) -> str:
        if amount.is_some or amount.is_none:
            return f"{self.pattern} {'appears' if amount.is_some else 'does not appear'}"
        often = (
            amount.of("time", "times").replace("one time", "once") if amount.sign != "!=" else ""
        )
        return often and f"{self.pattern} appears {often}{self._overlaps}"

    def _neighbours(self, amount: HowMany) -> str:
        one, other = self.term.sets
        are_two = one != other and all(self.game.supply(s.cards) == 1 for s in (one, other))
        if are_two and amount.admits(0) != amount.admits(1):
            no = "" if amount.admits(1) else "not "
            return f"{one.with_article} is {no}next to {other.with_article}"
        if amount.is_none and one == other:
            return f"no two {one.many} are next to each other"
        if amount.is_none:
            return f"no {one.one} is next to {other.with_article}"
        where = "" if one.unique else "somewhere "
        return where + _beside(one, other) if amount.is_some else ""

    def _matches(self, amount: HowMany) -> str:
        (one, many), its = self.nouns.results, _its(self.nouns)
        if amount.is_none:
            return f"no {one} is in {its} own place"
        where = f"is in {its} own place" if amount.is_one else "are in their own places"
        return f"{amount.of(one, many)} {where}" if amount.sign != "!=" else ""


def _its(nouns: Nouns) -> str:
    return "their" if nouns == PEOPLE else "its"


def _beside(one: NamedSet, other: NamedSet) -> str:
    if one == other:
        return f"two {one.many} are next to each other"
    return f"{one.with_article} is next to {other.with_article}"


def about_order(game: Game, words: set[str]) -> list[str]:
    """Return the sentences that say how the things lie, and which place is whose."""
    nouns, sentences = game.nouns, []
    if game.circle:
        each = f" of each {nouns.hand}" if game.several else ""
        sentences.append(f"The {nouns.draws}{each} form a circle: the last is next to the first.")
    elif words and nouns.are_cards:
        sentences.append("The cards lie in a row as they are dealt.")
    if "matches" in words:
        first = ", ".join(game.deck.labels[:3]) + (" and so on" if len(game.deck) > 3 else "")
        order = "of its deck" if game.sources[1:] else first
        sentences.append(
            f"Each {nouns.results[0]} has {_its(nouns)} own place, in the order {order}; "
            "a match is one that lands there."
        )
    return sentences
