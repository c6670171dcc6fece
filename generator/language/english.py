"""A question read back in plain English, so that its asker sees what was counted."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations
from typing import assert_never

from generator.cards.deck import Grouping
from generator.events.game import Game
from generator.language import terms
from generator.language.clauses import Amount, Clause, joined
from generator.language.labels import View, ordinal, own_seat, seat_view
from generator.language.set_words import NamedSet, complement
from generator.language.terms import Event, Quantity
from generator.language.vocabulary import GROUP_WORDS, OPPOSITE
from generator.printing import listed

THE_HAND = View(0, "the hand", "the hand")
_THAT_HAND = View(0, "that hand", "that hand")
_THOSE_CARDS = View(0, "they", "them", plural=True, is_a_hand=False)

_RELATIONS = {
    "==": "equal to", "!=": "different from", ">=": "at least", "<=": "at most",
    ">": "more than", "<": "less than",
}  # fmt: skip
_MORE = {
    "==": "exactly as many {} as", ">=": "at least as many {} as", "<=": "no more {} than",
    ">": "more {} than", "<": "fewer {} than",
}  # fmt: skip
_RANKINGS = {
    "==": "{}", "!=": "not {}", ">=": "{} or better", "<=": "{} or worse",
    ">": "better than {}", "<": "worse than {}",
}  # fmt: skip
_MAKINGS = {
    "==": "{} and nothing better", "!=": "{} as the best hand", ">=": "{} or better",
    "<=": "nothing better than {}", ">": "something better than {}", "<": "nothing as good as {}",
}  # fmt: skip
_TYPES = {
    "==": "the same type of hand as", "!=": "a different type of hand from",
    ">=": "at least as good a type of hand as", "<=": "no better a type of hand than",
    ">": "a better type of hand than", "<": "a worse type of hand than",
}  # fmt: skip


@dataclass(frozen=True)
class English:
    game: Game
    here: View = THE_HAND  # what a term with no label looks at
    alone: bool = True  # there are no other cards to mistake the hand's for
    in_a_group: bool = False

    @classmethod
    def of(cls, game: Game, about_a_deal: bool) -> "English":
        seat = own_seat(game.seats)
        return cls(game, seat_view(seat) if seat else THE_HAND, alone=not about_a_deal)

    def event(self, term: Event) -> str:
        return str(self.clause(term))

    def clause(self, term: Event, denied: bool = False) -> Clause:
        """A denial is carried inwards, to where English has a word for it."""
        match term:
            case terms.Denied(event):
                return self.clause(event, not denied)
            case terms.Joined(joiner, _):
                both = (joiner == "and") != denied
                return joined("and" if both else "or", self._flat(term, denied, both))
            case terms.Compared(left, sign, int(value)):
                return self._amounting(left, Amount(OPPOSITE[sign] if denied else sign, value))
            case terms.Compared(left, sign, right):
                return self._comparison(left, OPPOSITE[sign] if denied else sign, right)
            case terms.Between(quantity, low, high):
                amount = Amount("in", low, high) if low < high else Amount("==", low)
                return self._amounting(quantity, amount.opposite if denied else amount)
            case terms.Holds(view, sets, apart):
                holding = self._each if apart and sets[1:] else self._has
                return holding(view or self.here, [part.cards for part in sets], denied)
            case terms.Contains(view, rung):
                who = view or self.here
                aside = "" if denied else " (with or without something better)"
                return Clause(rung.words + aside, who, "contain", denied)
            case terms.Ranked(view, sign, rung):
                sign = OPPOSITE[sign] if denied else sign
                if self.alone and not self.in_a_group:
                    return Clause(f"the best hand is {_RANKINGS[sign].format(rung.words)}")
                made = _MAKINGS[sign].format(rung.words)
                return Clause(made, view or self.here, "make", denied=sign == "!=")
            case terms.Outranks(view, sign, other):
                than = (
                    f"{_TYPES[OPPOSITE[sign] if denied else sign]} {(other or self.here).subject}"
                )
                return Clause(than, view or self.here, "make")
            case terms.Shaped(view, by, sizes):
                shape = "-".join(map(str, sizes)) or "0"
                return Clause(f"{shape} by {by}", view or self.here, "split", denied)
            case terms.NamedEvent(view, name, event):
                if terms.needs_a_hand(event):
                    return Clause(f"as “{name}”", view or self.here, "count", denied)
                return Clause(f"“{name}” {'does not happen' if denied else 'happens'}")
            case _:
                assert_never(term)

    def quantity(self, term: Quantity) -> str:
        match term:
            case int():
                return f"{term:,}"
            case terms.Total(parts):
                return self._total(parts)
            case terms.Size(view):
                return f"the number of cards{self.within(view)}"
            case terms.Counted(view, cards):
                return f"the number of {_closed(cards.many, self.within(view))}"
            case terms.Scored(view, worths):
                scale = ", ".join(f"{worth:,} for each {cards.one}" for cards, worth in worths)
                return f"the point total{self.within(view, 'of')} ({scale})"
            case terms.Valued(view, how, column):
                if (view or self.here).is_one_card and not self.in_a_group:
                    return f"the {column}{self.within(view, 'of')}"
                which = {"sum": "total", "max": "highest", "min": "lowest"}[how]
                return f"the {which} {column}{self.within(view)}"
            case terms.LongestRun(view):
                return f"the length of the longest run of ranks{self.within(view)}"
            case terms.Different(view, by):
                return f"the number of different {by}s{self.within(view)}"
            case terms.Grouped(by, event):
                if missing := _missing(event):
                    return f"the number of {by}s missing{self.within(missing.view, 'from')}"
                return f"the number of {by}s {self._in_which(event)}"
            case terms.Hands(event):
                clause = self._of_a_hand(event)
                if _is_about_it(clause):
                    return f"the number of hands that {_closed(clause.predicate(plural=True))}"
                return f"the number of hands for which ({clause})"
            case terms.Wait(event):
                if arrival := self._arrival(term):
                    return f"the place of {arrival}"
                seen = replace(self, here=_THOSE_CARDS, alone=False).clause(event)
                return f"the number of cards turned up until {_closed(str(seen))}"
            case terms.NamedQuantity(view, name, quantity):
                return f"“{name}”{self.within(view) if terms.needs_a_hand(quantity) else ''}"
            case _:
                assert_never(term)

    def within(self, view: View | None, preposition: str = "in") -> str:
        """Whose cards a quantity looks at, where that needs saying."""
        return "" if self.alone else f" {preposition} {(view or self.here).noun}"

    def _flat(self, term: Event, denied: bool, both: bool) -> list[Clause]:
        """The clauses that one word, "and" if `both`, joins."""
        if isinstance(term, terms.Denied):
            return self._flat(term.event, not denied, both)
        if isinstance(term, terms.Joined) and ((term.joiner == "and") != denied) == both:
            return [clause for part in term.parts for clause in self._flat(part, denied, both)]
        return [self.clause(term, denied)]

    def _has(self, who: View, sets: list[NamedSet], denied: bool) -> Clause:
        amount = Amount("==" if denied else ">=", 0 if denied else 1)
        clauses = [self._holding(who, cards, amount) for cards in dict.fromkeys(sets)]
        whole = joined("or" if denied else "and", clauses)
        if denied or who.is_one_card or not _overlap(sets):
            return whole
        return whole._replace(rest=f"{whole.rest} (one card may serve more than once)")

    def _each(self, who: View, sets: list[NamedSet], denied: bool) -> Clause:
        wanted = [
            cards.with_article if copies == 1 else f"{copies} {cards.many}"
            for cards, copies in Counter(sets).items()
        ]
        items = listed(map(_closed, wanted)) if wanted[1:] else wanted[0]
        aside = " (all different cards)" if _overlap(list(set(sets))) else ""
        if denied and wanted[1:]:
            return Clause(f"{'all of' if wanted[2:] else 'both'} {items}{aside}", who, denied=True)
        return Clause(f"{items}{aside}" if wanted[1:] else f"at least {items}", who, denied=denied)

    def _holding(self, who: View, cards: NamedSet, amount: Amount) -> Clause:
        if who.is_one_card and not self.in_a_group and amount.admits(0) != amount.admits(1):
            being = cards if amount.admits(1) else complement(cards, self.game.deck.cards)
            return Clause(being.being(), who, "be")
        if cards.unique and amount.admits(0) != amount.admits(1):
            return Clause(cards.with_article, who, denied=amount.admits(0))
        return _so_many(who, amount, cards.one, cards.many)

    def _amounting(self, term: Quantity, amount: Amount) -> Clause:
        match term:
            case terms.Size(view):
                return _so_many(view or self.here, amount, "card", "cards")
            case terms.Counted(view, cards):
                return self._holding(view or self.here, cards, amount)
            case terms.Different(view, by) if not self.in_a_group:
                quantifier = amount.quantifier(len(self.game.deck.groups[by]))
                if quantifier == "not every":
                    return self._lacking(view, f"some {by}", plural=False)
                if quantifier == "every":
                    return Clause(f"every {by}", view or self.here)
                return _so_many(view or self.here, amount, by, f"different {by}s")
            case terms.Grouped(by, event) if said := self._of_groups(by, event, amount):
                return said
            case terms.Hands(event) if said := self._of_hands(event, amount):
                return said
            case terms.Wait() if (arrival := self._arrival(term)) and amount.low > 1:
                if amount.sign == "==":
                    return Clause(f"{arrival} is the {ordinal(amount.low)} card")
                if amount.sign in ("<=", ">"):
                    verb = "is" if amount.sign == "<=" else "is not"
                    return Clause(f"{arrival} {verb} among the first {amount.low:,} cards")
        return Clause(f"{self.quantity(term)} is {amount}")

    def _comparison(self, left: Quantity, sign: str, right: Quantity) -> Clause:
        match left, right:
            case terms.Counted(view, these), terms.Counted(other, those) if sign != "!=":
                who, more = view or self.here, _MORE[sign].format(_closed(these.many))
                if other == view:
                    return Clause(f"{more} {those.many}", who)
                if these == those:
                    return Clause(f"{more} {(other or self.here).subject}", who)
            case terms.Wait(), terms.Wait() if sign in ("<", ">"):
                one, another = self._arrival(left), self._arrival(right)
                if one and another:
                    sooner, later = (one, another) if sign == "<" else (another, one)
                    return Clause(f"{sooner} comes before {later}")
        return Clause(f"{self.quantity(left)} is {_RELATIONS[sign]} {self.quantity(right)}")

    def _total(self, parts: tuple[tuple[int, Quantity], ...]) -> str:
        words = []
        for factor, part in parts:
            text = self.quantity(part)
            text = f"({text})" if isinstance(part, terms.Total) else text
            times = {1: "", 2: "twice "}.get(abs(factor), f"{abs(factor):,} times ")
            words += ["minus" if factor < 0 else "plus", times + text]
        return " ".join(words).removeprefix("plus ")

    def _lacking(self, view: View | None, groups: str, plural: bool) -> Clause:
        if self.alone:
            return Clause(f"{groups} {'are' if plural else 'is'} missing")
        return Clause(f"missing {groups}", view or self.here, "be")

    def _in_which(self, event: Event) -> str:
        clause = replace(self, in_a_group=True).clause(event)
        return f"{'of' if _sized(event) else 'in'} which {_closed(str(clause))}"

    def _of_groups(self, by: Grouping, event: Event, amount: Amount) -> Clause | None:
        quantifier = amount.quantifier(len(self.game.deck.groups[by]))
        if quantifier == "not every":
            quantifier, event = "some", terms.Denied(event)
        if not quantifier and amount.sign == "!=":
            return None
        groups = f"{quantifier} {by}" if quantifier else amount.of(by, f"{by}s")
        plural = not quantifier and not amount.is_one
        if (missing := _missing(event)) and not self.in_a_group:
            return self._lacking(missing.view, groups, plural)
        clause = replace(self, in_a_group=True).clause(event)
        tangled = {"no", "or", "nor", "that", "some", "every", "each"} & set(clause.rest.split())
        stated = clause.who and clause.verb == "hold" and not (clause.denied or tangled)
        if stated and quantifier != "no" and not clause.rest.endswith((")", *GROUP_WORDS)):
            where = f"{'of' if _sized(event) else 'in'} {'each of ' if plural else ''}{groups}"
            return clause._replace(rest=f"{clause.rest} {where}")
        if quantifier == "every":
            return Clause(f"in every {by}, {clause.enclosed}", open_ended=True)
        groups = f"a {by}" if quantifier == "some" else groups
        there = f"there {'are' if plural else 'is'} {groups} {self._in_which(event)}"
        return Clause(there, open_ended=True)

    def _of_a_hand(self, event: Event) -> Clause:
        return replace(self, here=_THAT_HAND, alone=False).clause(event)

    def _of_hands(self, event: Event, amount: Amount) -> Clause | None:
        quantifier = amount.quantifier(len(self.game.seats))
        if quantifier == "not every":
            quantifier, event = "some", terms.Denied(event)
        if not quantifier and amount.sign == "!=":
            return None
        hands = f"{quantifier} hand" if quantifier else amount.of("hand", "hands")
        plural = not quantifier and not amount.is_one
        clause = self._of_a_hand(event)
        if not _is_about_it(clause):
            return Clause(f"for {hands}, {clause.enclosed}", open_ended=True)
        each = " each" if plural and clause.verb != "be" and not clause.denied else ""
        return Clause(f"{hands}{each} {clause.predicate(plural)}")

    def _arrival(self, wait: terms.Wait) -> str:
        """ "the second ace", where the wait is for one card."""
        match wait.event:
            case terms.Holds(_, (terms.Counted(_, cards),)):
                place = 1
            case terms.Compared(terms.Counted(_, cards), ">=" | "==", int(place)) if place > 0:
                pass
            case _:
                return ""
        if cards.unique and place == 1:
            return cards.with_article
        return f"the {ordinal(place)} {cards.one}"


def _so_many(who: View, amount: Amount, one: str, many: str) -> Clause:
    if amount.sign == "!=" and not amount.is_some:
        return Clause(amount.opposite.of(one, many), who, denied=True)
    return Clause(amount.of(one, many), who)


def _overlap(sets: list[NamedSet]) -> bool:
    return any(one.cards & other.cards for one, other in combinations(sets, 2))


def _closed(words: str, after: str = "") -> str:
    """In brackets, if an "and" or an "or" in it could be taken to reach further."""
    loose = any(joiner in words for joiner in (", and ", ", or ", " or ", " nor "))
    return f"({words}){after}" if loose else words + after


def _is_about_it(clause: Clause) -> bool:
    return clause.who == _THAT_HAND and _THAT_HAND.noun not in clause.rest


def _sized(event: Event) -> tuple[terms.Size, Amount] | None:
    """For an event that says only how many cards there are."""
    match event:
        case terms.Compared(terms.Size() as size, sign, int(value)):
            return size, Amount(sign, value)
        case terms.Between(terms.Size() as size, low, high):
            return size, Amount("in", low, high)
        case terms.Denied(inner) if sized := _sized(inner):
            return sized[0], sized[1].opposite
    return None


def _missing(event: Event) -> terms.Size | None:
    sized = _sized(event)
    return sized[0] if sized and sized[1].is_none else None
