"""A question read back in plain English, so that its asker sees what was counted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import assert_never

from generator.cards.deck import Grouping
from generator.cards.nouns import Nouns
from generator.events.game.game import Game
from generator.events.game.seats import Seat
from generator.language.english.clauses import Clause, HowMany, closed, joined
from generator.language.english.holdings import Holder
from generator.language.english.order import OfOrder
from generator.language.english.quantifiers import OfGroups, OfHands, arrival, arriving
from generator.language.english.set_words import NamedSet
from generator.language.meaning import terms
from generator.language.meaning.labels import View, nouns_at, own_seat, seat_view
from generator.language.meaning.terms import Event, Quantity
from generator.language.measures import MEASURES
from generator.language.parse.vocabulary import OPPOSITE, PARITIES
from generator.printing import Exact, in_full, listed, unsigned

_TIMES: dict[Exact, str] = {1: "", 2: "twice "}
_APPLIED = {
    "abs": "the size of {} without its sign", "times": "the product of {} and {}",
    "quotient": "{} divided by {} (rounded down)", "remainder": "the remainder of {} divided by {}",
}  # fmt: skip
_SAME = ("==", "!=")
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
    "==": "{} and nothing better", "!=": "{} as the best {hand}", ">=": "{} or better",
    "<=": "nothing better than {}", ">": "something better than {}", "<": "nothing as good as {}",
}  # fmt: skip
_TYPES = {
    "==": "the same type of {} as", "!=": "a different type of {} from",
    ">=": "at least as good a type of {} as", "<=": "no better a type of {} than",
    ">": "a better type of {} than", "<": "a worse type of {} than",
}  # fmt: skip


@dataclass(frozen=True)
class English:
    game: Game
    here: View  # what a term with no label looks at
    alone: bool = True  # there are no other cards to mistake the hand's for
    in_a_group: bool = False
    brief: bool = False  # inside a longer clause, which has no room for asides

    @classmethod
    def of(cls, game: Game, about_a_deal: bool) -> "English":
        seat = own_seat(game.seats) or Seat("hand", 0)
        return cls(game, seat_view(seat, game), alone=not about_a_deal)

    @classmethod
    def of_any_hand(cls, game: Game, alone: bool = True) -> "English":
        """For a definition, which may be used of any hand."""
        return cls(game, seat_view(Seat("hand", 0), game), alone)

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
                return self._amounting(left, HowMany(OPPOSITE[sign] if denied else sign, value))
            case terms.Compared(left, sign, right):
                return self._comparison(left, OPPOSITE[sign] if denied else sign, right)
            case terms.Between(quantity, low, high):
                amount = HowMany.between(low, high)
                return self._amounting(quantity, amount.opposite if denied else amount)
            case terms.Parity(quantity, odd):
                return Clause(f"{self._subject(quantity)} is {PARITIES[odd != denied]}")
            case terms.Prime(quantity):
                return Clause(f"{self._subject(quantity)} is {'not ' * denied}prime")
            case terms.Holds(view, sets, apart):
                holder, wanted = self._holder(view), [part.cards for part in sets]
                return holder.each(wanted, denied) if apart else holder.has(wanted, denied)
            case terms.Contains(view, rung):
                who = view or self.here
                aside = "" if denied or self.brief else " (perhaps with something better)"
                return Clause(rung.words + aside, who, "contain", denied)
            case terms.Ranked(view, sign, rung):
                sign = OPPOSITE[sign] if denied else sign
                if self.alone and not self.in_a_group and self.game.nouns.are_cards:
                    return Clause(f"the best hand is {_RANKINGS[sign].format(rung.words)}")
                made = _MAKINGS[sign].format(rung.words, hand=self._nouns(view).hand)
                return Clause(made, view or self.here, "make", denied=sign == "!=")
            case terms.Outranks(view, sign, other):
                than = _TYPES[OPPOSITE[sign] if denied else sign].format(self._nouns(view).hand)
                return Clause(f"{than} {(other or self.here).subject}", view or self.here, "make")
            case terms.Shaped(view, by, sizes):
                shape = "-".join(map(str, sizes)) or "0"
                return Clause(
                    f"{shape} by {self._nouns(view).group(by)}", view or self.here, "split", denied
                )
            case terms.NamedEvent(view, name, event):
                if terms.needs_a_hand(event):
                    return Clause(f"as “{name}”", view or self.here, "count", denied)
                return Clause(f"“{name}” {'does not happen' if denied else 'happens'}")
            case _:
                assert_never(term)

    def quantity(self, term: Quantity) -> str:
        match term:
            case int() | Fraction():
                return in_full(term)
            case terms.Indicator(event):
                return f"the number that is {self._worth_if(1, event)}, and 0 if not"
            case terms.Pay(lines, otherwise):
                paid = [f"{self.quantity(amount)} if {self.event(e)}" for amount, e, _ in lines]
                return f"the pay ({'; otherwise '.join([*paid, self.quantity(otherwise)])})"
            case terms.Total(parts):
                return self._total(parts)
            case terms.Size(view):
                return f"the number of {self._nouns(view).many}{self.within(view)}"
            case terms.CardsIn(view, cards):
                return f"the number of {cards.many}{self.within(view)}"
            case terms.Scored(view, worths):
                return f"the point total{self.within(view, 'of')} ({_scale(worths)})"
            case terms.Rolled(roll):
                return roll.text
            case terms.Applied():
                return self._applied(term)
            case terms.Kept(view, word, _, _, number):
                end, ranks = "highest" if word == "max" else "lowest", f"{self._nouns(view).rank}s"
                return f"the sum of the {end} {number:,} {ranks}{self.within(view)}"
            case terms.Measured(view, word, column):
                nouns = self._nouns(view)
                column = nouns.group(column) if column == "rank" else column
                if column and (view or self.here).is_one_card and not self.in_a_group:
                    return f"the {column}{self.within(view, 'of' if nouns.are_cards else 'on')}"
                if (word, column) == ("sum", "number"):
                    return f"the total{self.within(view, 'of')}"
                within = self.within(view)
                return MEASURES[word].said.format(column=column, rank=nouns.rank, within=within)
            case terms.InOrder():
                return self._of_order(term).number
            case terms.Different(view, by):
                return f"the number of different {self._nouns(view).group(by)}s{self.within(view)}"
            case terms.Grouped(by, event):
                return self._of_groups(by).number(event)
            case terms.Hands(event):
                return self._of_hands().number(event)
            case terms.Wait(event):
                if card := self._arrival(term):
                    if self.game.nouns.result:
                        return f"the number of {self.game.nouns.draws} up to {card}"
                    return f"the place of {card}"
                nouns = nouns_at(self.game, -1)
                those = View(0, "they", "them", plural=True, is_a_hand=False, nouns=nouns)
                seen = replace(self, here=those, alone=False, brief=True).clause(event)
                draws = "cards turned up" if nouns.are_cards else nouns.draws
                return f"the number of {draws} until {closed(seen)}"
            case terms.NamedQuantity(view, name, quantity):
                return f"“{name}”{self.within(view) if terms.needs_a_hand(quantity) else ''}"
            case _:
                assert_never(term)

    def within(self, view: View | None, preposition: str = "in") -> str:
        """Whose cards a quantity looks at, where that needs saying."""
        return "" if self.alone else f" {preposition} {(view or self.here).noun}"

    @property
    def _is_of_each_hand(self) -> bool:
        return self.here == self._each_hand and not self.in_a_group

    @property
    def _each_hand(self) -> View:
        nouns = nouns_at(self.game, -1)
        return View(0, f"that {nouns.hand}", f"that {nouns.hand}", nouns=nouns)

    def _nouns(self, view: View | None) -> Nouns:
        return (view or self.here).nouns

    def _flat(self, term: Event, denied: bool, both: bool) -> list[Clause]:
        """The clauses that one word, "and" if `both`, joins."""
        if isinstance(term, terms.Denied):
            return self._flat(term.event, not denied, both)
        if isinstance(term, terms.Joined) and ((term.joiner == "and") != denied) == both:
            return [clause for part in term.parts for clause in self._flat(part, denied, both)]
        return [self.clause(term, denied)]

    def _amounting(self, term: Quantity, amount: HowMany) -> Clause:
        said = None
        match term:
            case terms.Size(view):
                nouns = self._nouns(view)
                said = self._holder(view).so_many(amount, nouns.one, nouns.many)
            case terms.CardsIn(view, cards):
                said = self._holder(view).holding(amount, cards)
            case terms.Measured(view, "run"):
                said = self._holder(view).run(amount)
            case terms.InOrder() if clause := self._of_order(term).so_many(amount):
                said = Clause(clause)
            case terms.Different(view, by):
                said = self._different(view, by, amount)
            case terms.Grouped(by, event) if not self.in_a_group:
                said = self._of_groups(by).so_many(amount, event)
            case terms.Hands(event):
                said = self._of_hands(brief=amount.is_none).so_many(amount, event)
            case terms.Wait() if not self.in_a_group:
                said = arriving(term, amount, nouns_at(self.game, -1))
            case terms.NamedQuantity(None, name) if self._is_of_each_hand:
                said = Clause(f"{amount} for “{name}”", self.here, "score")
            case terms.Scored(None, worths) if self._is_of_each_hand:
                said = Clause(f"{amount} in points ({_scale(worths)})", self.here, "score")
        return said or Clause(f"{self._subject(term)} is {amount}")

    def _different(self, view: View | None, by: Grouping, amount: HowMany) -> Clause:
        quantifier = amount.quantifier(len(self.game.deck.groups[by]))
        group = self._nouns(view).group(by)
        if quantifier == "not every" and not self.in_a_group:
            return self._of_groups(by).lacking(view, f"some {group}")
        if quantifier == "every":
            return Clause(f"every {group}", view or self.here)
        if amount == HowMany("==", 1) and group == "number":  # "exactly one number" misleads
            return Clause("all the same number", view or self.here)
        return self._holder(view).so_many(amount, group, f"different {group}s")

    def _comparison(self, left: Quantity, sign: str, right: Quantity) -> Clause:
        match left, right:
            case terms.CardsIn(view, cards), terms.Size(other) if view == other and sign in _SAME:
                who = view or self.here
                if who.is_one_card and not self.in_a_group:
                    return self._holder(view).holding(HowMany(sign, 1), cards)
                if sign == "==":
                    return Clause(f"nothing but {cards.many}", who)
                return Clause(f"something other than {cards.many}", who)
            case terms.Different(view, by), terms.Size(other) if (view, sign) == (other, "=="):
                return Clause(f"all different {self._nouns(view).group(by)}s", view or self.here)
            case terms.CardsIn(view, these), terms.CardsIn(other, those) if sign != "!=":
                who, whom = view or self.here, other or self.here
                more = _MORE[sign].format(these.many)
                if who == whom and not these.parts:
                    return Clause(f"{more} {those.many}", who)
                if these == those and not these.parts:
                    return Clause(f"{more} {whom.subject} {'do' if whom.plural else 'does'}", who)
            case terms.Wait(), terms.Wait() if sign in ("<", ">"):
                sooner, later = map(self._awaited, (left, right) if sign == "<" else (right, left))
                if sooner and later:
                    return Clause(f"{sooner} comes before {later}")
        return Clause(f"{self._subject(left)} is {_RELATIONS[sign]} {self._operand(right)}")

    def _total(self, parts: tuple[tuple[Exact, Quantity], ...]) -> str:
        words = []
        for factor, part in parts:
            text = self.quantity(part)
            if isinstance(part, terms.Total | terms.Applied) or _ends_in_a_clause(part, text):
                text = f"({text})"
            times = _TIMES.get(unsigned(factor), f"{in_full(unsigned(factor))} times ")
            if isinstance(part, terms.Indicator):
                times, text = "", f"({self._worth_if(unsigned(factor), part.event)})"
            words.append(f"{'minus' if factor < 0 else 'plus'} {times}{text}")
        return (", " if _needs_commas(parts) else " ").join(words).removeprefix("plus ")

    def _applied(self, term: terms.Applied) -> str:
        def enclosed(part: Quantity) -> str:
            is_plain = not isinstance(
                part, terms.Total | terms.Applied | terms.Wait | terms.Indicator
            )
            return self.quantity(part) if is_plain else f"({self.quantity(part)})"

        match term:
            case terms.Applied("abs", (terms.Total(((1, one), (-1, other))),)):
                return f"the difference between {enclosed(one)} and {enclosed(other)}"
            case terms.Applied("min" | "max", parts):
                words = ("smaller", "smallest") if term.name == "min" else ("larger", "largest")
                return f"the {words[len(parts) > 2]} of {listed(map(enclosed, parts))}"
        return _APPLIED[term.name].format(*map(enclosed, term.parts))

    def _worth_if(self, worth: Exact, event: Event) -> str:
        return f"{in_full(worth)} if {closed(self.clause(event))}"

    def _subject(self, term: Quantity) -> str:
        pause = "," if isinstance(term, terms.Total) and _needs_commas(term.parts) else ""
        return self._operand(term) + pause

    def _operand(self, term: Quantity) -> str:
        """A quantity in a comparison, whose "is" must not be taken for its own."""
        text = self.quantity(term)
        tangled = _ends_in_a_clause(term, text) and " is " in text and not text.endswith(")")
        return f"({text})" if tangled else text

    def _arrival(self, wait: terms.Wait) -> str:
        return "" if self.in_a_group else arrival(wait)

    def _awaited(self, wait: terms.Wait) -> str:
        match wait.event:
            case terms.Compared(terms.InOrder() as row, sign, int(value)) if not self.in_a_group:
                return self._of_order(row).first(HowMany(sign, value))
        return self._arrival(wait)

    def _holder(self, view: View | None) -> Holder:
        return Holder(view or self.here, self.game.deck.cards, self.in_a_group, self.brief)

    def _of_groups(self, by: Grouping) -> OfGroups:
        say = replace(self, in_a_group=True, brief=True).clause
        groups = len(self.game.deck.groups[by])
        nouns = self.here.nouns
        return OfGroups(
            nouns.group(by),
            groups,
            nouns,
            say,
            lambda view: None if self.alone else view or self.here,
        )

    def _of_order(self, term: terms.InOrder) -> OfOrder:
        seen = term.view or self.here
        is_in_doubt = self.game.several if seen.is_a_hand else seen.places  # a wait has no places
        within = self.within(seen) if is_in_doubt else ""
        return OfOrder(term, self.game, seen.nouns, self.in_a_group, within)

    def _of_hands(self, brief: bool = False) -> OfHands:
        english = replace(self, here=self._each_hand, alone=False, brief=brief or self.brief)
        return OfHands(len(self.game.seats), english.here, english.clause)


def _scale(worths: Iterable[tuple[NamedSet, Exact]]) -> str:
    return ", ".join(f"{in_full(worth)} for each {cards.one}" for cards, worth in worths)


def _needs_commas(parts: tuple[tuple[Exact, Quantity], ...]) -> bool:
    """To show where a multiple ends, or to break up a long sum."""
    return len(parts) > 2 or any(abs(factor) != 1 for factor, _ in parts[:-1])


def _ends_in_a_clause(term: Quantity, text: str) -> bool:
    has_an_event = isinstance(term, terms.Grouped | terms.Hands | terms.Wait)
    return has_an_event and any(word in text for word in (" which ", " that ", " until "))
