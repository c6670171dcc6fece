"""English for what some cards hold: so many of a set, a card of each set, or one for each."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from generator.cards.deck import CardSet
from generator.language.english.clauses import NONE, SOME, Clause, HowMany, joined
from generator.language.english.set_words import NamedSet, complement
from generator.language.meaning.labels import View


@dataclass(frozen=True)
class Holder:
    who: View
    deck: CardSet
    in_a_group: bool = False  # only its cards of one rank, suit or name are looked at
    brief: bool = False  # "an ace" could not be taken for "exactly one ace"

    def so_many(self, amount: HowMany, one: str, many: str) -> Clause:
        if amount.sign == "!=" and not amount.is_some:
            return Clause(amount.opposite.of(one, many), self.who, denied=True)
        return Clause(amount.of(one, many), self.who)

    def holding(self, amount: HowMany, cards: NamedSet) -> Clause:
        yes_or_no = amount.admits(0) != amount.admits(1)
        if yes_or_no and self._is_one_card:
            being = cards if amount.admits(1) else complement(cards, self.deck)
            if being.denies_a_label:
                return Clause(f"as {being.parts[0].being()}", self.who, "count", denied=True)
            return self._are(being)
        places = 0 if self.who.varies else self.who.places.bit_count()
        is_one_by_one = not self.who.is_a_hand or (self.who.plural and not self.who.nouns.are_cards)
        if is_one_by_one and not self.in_a_group and amount in _all_of(places):
            if cards.joiner == "or":  # "both red or blue" may be two of one colour
                return self._are(cards, "each ")
            return self._are(cards, "both " if places == 2 else "all ", plural=True)
        if (yes_or_no and cards.unique) or (self.brief and amount.is_some):
            return Clause(cards.with_article, self.who, denied=amount.admits(0))
        return self.so_many(amount, cards.one, cards.many)

    def _are(self, cards: NamedSet, every: str = "", plural: bool = False) -> Clause:
        if cards.has_a_label:
            return Clause(f"as {cards.being(plural)}", self.who, f"{every}count")
        return Clause(every + cards.being(plural), self.who, "be")

    def run(self, amount: HowMany) -> Clause | None:
        """Of the longest run, where the amount asks only whether there is one so long."""
        length = amount.low + 1 if amount.sign in (">", "<=") else amount.low
        if amount.sign not in ("<", "<=", ">", ">=") or length < 2:
            return None
        some = "a run of at least" if amount.admits(length) else "no run of"
        return Clause(f"{some} {length:,} {self.who.nouns.rank}s", self.who)

    def has(self, sets: list[NamedSet], denied: bool) -> Clause:
        clauses = [self.holding(NONE if denied else SOME, cards) for cards in dict.fromkeys(sets)]
        whole = joined("or" if denied else "and", clauses)
        if denied or self._is_one_card or not _overlap(sets):
            return whole
        one = self.who.nouns.one
        return whole._replace(rest=f"{whole.rest} (one {one} may serve more than once)")

    def each(self, sets: list[NamedSet], denied: bool) -> Clause:
        wanted = Counter(sets)
        if not _overlap(list(wanted)):
            sign, joiner = ("<", "or") if denied else (">=", "and")
            return joined(joiner, [self.holding(HowMany(sign, n), s) for s, n in wanted.items()])
        parts: list[str] = []
        for cards, copies in wanted.items():
            if copies == 1:
                parts.append(f"{'another' if parts else 'one'} is {cards.being()}")
            else:
                parts.append(f"{copies}{' more' if parts else ''} are {cards.being(plural=True)}")
        many = self.who.nouns.results[1]
        which = f"{len(sets)} separate {many}, of which {', '.join(parts[:-1])}, and {parts[-1]}"
        return Clause(which, self.who, "include", denied, open_ended=True)

    @property
    def _is_one_card(self) -> bool:
        return self.who.is_one_card and not self.in_a_group


def _all_of(cards: int) -> tuple[HowMany, ...]:
    return (HowMany("==", cards), HowMany(">=", cards)) if cards > 1 else ()


def _overlap(sets: list[NamedSet]) -> bool:
    return any(one.cards & other.cards for one, other in combinations(sets, 2))
