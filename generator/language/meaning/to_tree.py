"""What a question means: from its terms to the event tree."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from typing import Literal, assert_never

from generator.cards.deck import Grouping, members, set_of
from generator.errors import BadInput
from generator.events import forms, order, waits
from generator.events.bounds import span_of
from generator.events.game.game import Game
from generator.events.judge import judge
from generator.events.ladder import POKER, ROYAL_FLUSH, Rung
from generator.events.question import NamedHand
from generator.events.tree import (
    ALWAYS,
    NEVER,
    SIZE,
    Among,
    At,
    Best,
    Compare,
    First,
    Function,
    Groups,
    Node,
    Number,
    Places,
    Points,
    Streak,
    Sum,
    Times,
    Until,
    addends,
    all_of,
    any_of,
    at_least,
    count,
    exactly,
    groups_of,
    is_about_order,
    negation,
    places,
)
from generator.events.wild import with_wild_cards
from generator.language.meaning import terms
from generator.language.meaning.arithmetic import constant, is_prime
from generator.language.meaning.decimals import in_whole_numbers, scaled, whole
from generator.language.meaning.labels import View
from generator.language.meaning.pays import added_up, by_line, varies, which_line
from generator.language.meaning.resolve import Findings, Reader
from generator.language.meaning.terms import Event, Quantity
from generator.language.measures import MEASURES
from generator.language.parse.syntax import parse, pointing_into

_LARGEST_PRIME = 5_000


def read_rung(rung: Rung, game: Game, found: Findings | None = None) -> Event:
    """A named hand's definition. It may use the poker hands, whatever ladder it is itself on."""
    with pointing_into(rung.when):
        event, *condition = parse(rung.when)
        if condition:
            raise BadInput('A named hand cannot have a "given". Join the parts with "and".')
        names = () if rung in POKER.values() else game.names  # which may hide the words of those
        reader = Reader.of(rung.when, replace(game, own_ladder=(), names=names), found)
        return replace(reader, inside=("named hand",)).event(event)


@dataclass(frozen=True)
class Meaning:
    """In a deal it puts an `At` round each term, for `placing.gathered` to tidy."""

    game: Game
    here: Places | None = None  # what a term with no label looks at; None for one hand alone
    each_hand: Places = 0  # the hand that `hands(…)` is looking at
    defining: bool = False  # inside a named hand, whose wild cards are dealt with as a whole
    in_a_group: bool = False
    waiting: bool = False  # inside `until(…)`
    rewrites: dict[tuple[Game, Rung], NamedHand] = field(default_factory=dict)
    endless: dict[Until, str] = field(default_factory=dict)  # waits that may never end, as typed

    def event(self, term: Event) -> Node:
        match term:
            case terms.Joined(joiner, parts):
                return (all_of if joiner == "and" else any_of)(map(self.event, parts))
            case terms.Denied(event):
                return negation(self.event(event))
            case terms.Compared() if plain := in_whole_numbers(term):
                return self.event(plain)
            case terms.Compared() | terms.Parity() if lines := self._line_by_line(term):
                return lines
            case terms.Compared(left, sign, int(value)):
                return self._against_number(left, sign, value)
            case terms.Compared(left, sign, terms.Size(view)) if self._sees_whole_hands:
                size = (view.places if view else self.here or 0).bit_count() or self.game.hand
                return self._against_number(left, sign, size)
            case terms.Compared(left, sign, right):
                return self._comparison(self.quantity(left), sign, self.quantity(right))
            case terms.Between(quantity, low, high):
                bounds = ((">=", low), ("<=", high))
                return all_of(self.event(terms.Compared(quantity, *bound)) for bound in bounds)
            case terms.Parity(terms.Measured(view, "product") as product, odd):
                is_odd = self.at(view, lambda _: forms.product_is_odd(_whole(product)))
                return is_odd if odd else negation(is_odd)
            case terms.Parity(quantity, odd):
                node = self.quantity(quantity)
                return waits.of_parity(node, odd, set(self.endless), self.game.never)
            case terms.Prime(quantity):
                return self._is_prime(self.quantity(quantity))
            case terms.Holds(view, sets, apart):
                return self.at(view, lambda hand: hand._holds(sets, apart))
            case terms.Contains(view, rung):
                return self.at(view, lambda hand: hand.contains(rung))
            case terms.Ranked(view, sign, rung):
                return self.at(view, lambda hand: hand.best(sign, rung))
            case terms.Outranks(view, sign, other):  # the higher hand has the lower place
                mine, theirs = (self.at(seen, Meaning.place_on_ladder) for seen in (view, other))
                return self._comparison(theirs, sign, mine)
            case terms.Shaped(view, by, sizes):
                return self.at(view, lambda _: forms.shaped(by, sizes))
            case terms.NamedEvent(view, _, event):
                return self._looking_at(view).event(event)
            case _:
                assert_never(term)

    def quantity(self, term: Quantity) -> Node:
        """Any decimals in it have been scaled to whole numbers."""
        match term:
            case int() | Fraction():
                return Number(whole(term))
            case terms.Indicator(event):
                return self.event(event)
            case terms.Pay():
                return self._fixed_pay(term)
            case terms.Total() | terms.Applied() if (
                plain := scaled(term, 1)
            ) != term:  # as in 2 * (1.5 * size)
                return self.quantity(plain)
            case terms.Total(parts):
                return self._total([(whole(factor), self.quantity(part)) for factor, part in parts])
            case terms.Size(view):
                return self.at(view, lambda _: SIZE)
            case terms.CardsIn(view, cards, as_printed):
                # A form that wild cards are not let into.
                printed = Among(cards.cards, SIZE)
                return self.at(
                    view, lambda _: printed if as_printed and self.defining else count(cards.cards)
                )
            case terms.Scored(view, worths):
                return self.at(
                    view, lambda _: Points(tuple((s.cards, whole(n)) for s, n in worths))
                )
            case terms.Rolled():
                return self.quantity(self._as_measured(term))
            case terms.Applied(name, parts):
                return self._applied(name, list(map(self.quantity, parts)))
            case terms.Kept(view):
                return self.at(view, lambda hand: hand._kept(term))
            case terms.Measured(view, word):
                return self.at(view, lambda hand: MEASURES[word].lowered(_whole(term), hand.game))
            case terms.Different(view, by):
                return self.at(view, lambda _: groups_of(by, 1))
            case terms.Grouped(by, event):
                inner = replace(self, in_a_group=True).event(event)
                if is_about_order([inner]):
                    return Sum(tuple(order.within(g, inner) for g in self.game.deck.groups[by]))
                return Groups(by, inner)
            case terms.InOrder():
                return self._in_order(term)
            case terms.Hands(event):
                hands = (seat.places for seat in self.game.seats)
                return Sum(tuple(replace(self, here=h, each_hand=h).event(event) for h in hands))
            case terms.Wait(event, source):
                wait = Until(
                    replace(self._alone(places(1, self.game.depth)), waiting=True).event(event)
                )
                if self.in_a_group or not waits.surely_ends(wait, self.game):
                    self.endless[wait] = source
                return wait
            case terms.NamedQuantity(view, _, quantity):
                return self._looking_at(view).quantity(quantity)
            case _:
                assert_never(term)

    def at(self, view: View | None, build: Callable[["Meaning"], Node]) -> Node:
        """What `build` makes of the cards in view, as a hand by themselves."""
        if self.here is None:
            return build(self)
        where = view.places_in(self.each_hand) if view else self.here
        return At(where, build(self._alone(where)))

    def contains(self, rung: Rung) -> Node:
        event = self._royal_flush() if rung == ROYAL_FLUSH else self._definition(rung)
        if self.defining or not self.game.wild or event == ALWAYS:
            return event
        if (key := (self.game, rung)) not in self.rewrites:
            rewritten = with_wild_cards(event, self.game)
            self.rewrites[key] = NamedHand(rung.title, self.game, event, rewritten)
        return self.rewrites[key].rewritten

    def best(self, sign: str, rung: Rung) -> Node:
        ladder = self.game.ladder
        row = POKER["straight_flush"] if rung == ROYAL_FLUSH else rung
        higher = any_of(map(self.contains, ladder[: ladder.index(row)] if row in ladder else ()))
        reached = self.contains(rung)
        equals = all_of([reached, negation(higher)])
        return _by_sign(sign, any_of([higher, reached]), equals, higher)

    def place_on_ladder(self) -> Node:
        return First(tuple(map(self.contains, self.game.ladder[:-1])))

    @property
    def _sees_whole_hands(self) -> bool:
        """Whether `size` is a fixed number."""
        return not (self.in_a_group or self.waiting or self.defining or self.game.varying)

    def _alone(self, where: Places) -> "Meaning":
        return replace(self, game=self.game.at(where), here=None)

    def _looking_at(self, view: View | None) -> "Meaning":
        return replace(self, here=view.places_in(self.each_hand)) if view else self

    def _definition(self, rung: Rung) -> Node:
        if not rung.when:
            return ALWAYS
        poker = Meaning(replace(self.game, own_ladder=()), defining=True)
        return poker.event(read_rung(rung, self.game))

    def _royal_flush(self) -> Node:
        deck, runs = self.game.deck, self.game.runs(5)
        if not runs or runs[-1][-1] != deck.ace:
            return NEVER
        top_five = all_of(at_least(count(deck.groups["rank"][rank]), 1) for rank in runs[-1])
        return at_least(Groups("suit", top_five), 1)

    def _holds(self, sets: tuple[terms.CardsIn, ...], apart: bool) -> Node:
        if not apart:
            return all_of(at_least(self.quantity(cards), 1) for cards in sets)
        if self.defining and any(cards.as_printed for cards in sets):
            raise BadInput("In a named hand, each(…) takes no wild cards. Use count(wild).")
        return forms.a_card_for_each([cards.cards.cards for cards in sets])

    def _in_order(self, term: terms.InOrder, by: Grouping = "name") -> Node:
        game, sets = self.game, [named.cards & self.game.deck.cards for named in term.sets]
        where = term.view.places_in(self.each_hand) if term.view else self.here  # None in a wait
        circle = game.circle and any(seat.places == where for seat in game.seats)
        if term.word == "matches":
            node = order.matches(game, where or places(1, game.depth))
        elif term.word == "streak":
            alike = [game.deck.cards] if self.in_a_group else game.deck.groups[by]
            node = Streak(tuple(sets or alike), circle)
        elif term.word == "neighbours":  # two in a circle are one pair
            node = order.neighbours(sets[0], sets[1], circle and (where or 0).bit_count() > 2)
        else:
            node = order.in_a_row(sets, circle)
        return self.at(term.view, lambda _: node)

    def _as_measured(self, term: terms.Rolled) -> terms.Measured:
        source, keeps = self.game.rolls[term.place], term.roll.keeps
        values = (*[None] * members(source.cards)[0], *map(int, source.deck.ranks))
        view, how = View(source.places, "", ""), "max" if keeps > 0 else "min"
        if keeps == term.roll.number or abs(keeps) == 1:
            return terms.Measured(view, "sum" if keeps == term.roll.number else how, "rank", values)
        return terms.Kept(view, how, "rank", values, abs(keeps))

    def _kept(self, term: terms.Kept) -> Node:
        way, game = 1 if term.word == "max" else -1, self.game
        values = [None if value is None else way * value for value in _whole(term)]
        valued = set_of(card for card, value in enumerate(values) if value is not None)
        is_plain = self._sees_whole_hands and not any(s.cards & ~valued for s in game.sources)
        if is_plain and game.weighted and isinstance(points := forms.summed(values), Points):
            return forms.weighted([(way, Best(term.number, points))])
        return forms.weighted([(way, forms.best(values, term.number))])

    def _applied(self, name: str, parts: list[Node]) -> Node:
        first, *others = parts
        is_capped = name == "min" and any(isinstance(part, Number) for part in parts)
        for wait in (wait for part in parts for _, wait in addends(part)):
            if (
                isinstance(wait, Until)
                and wait in self.endless
                and not (is_capped and wait in parts)
            ):
                raise BadInput(
                    f"{self.endless[wait]} may never end. Give it a cap first, as in min(…, 20)."
                )
        if self.defining and self.game.wild:
            raise BadInput("With wild cards, a named hand can only add and compare its numbers.")
        match name:
            case "abs":
                return Function("max", first, Times(-1, first))
            case "remainder":
                by, quotient = judge(others[0], self.game, ()), Function("quotient", *parts)
                return Sum((first, Times(-by, quotient)))
            case "min" | "max":  # numbers go last, where the counters look for a cap
                in_turn = sorted(parts, key=lambda part: not isinstance(part, Number))
                return reduce(lambda so_far, part: Function(name, part, so_far), in_turn)
        return Function("times" if name == "times" else "quotient", *parts)

    def _is_prime(self, quantity: Node) -> Node:
        most = span_of(quantity, self.game, self.here or places(1, self.game.hand))[1]
        if most > _LARGEST_PRIME:
            raise BadInput(f'"is prime" takes a number that cannot pass {_LARGEST_PRIME:,}.')
        return any_of(exactly(quantity, n) for n in range(2, most + 1) if is_prime(n))

    def _line_by_line(self, term: terms.Compared | terms.Parity) -> Node | None:
        """The event, if it is about a pay that varies within a line."""
        for side in ("left", "right") if isinstance(term, terms.Compared) else ("quantity",):
            if pay := next(filter(varies, added_up(getattr(term, side), terms.Pay)), None):
                table = by_line(getattr(term, side), pay)
                line = which_line(map(self.event, table.events))
                return any_of(
                    all_of([exactly(line, place), self.event(replace(term, **{side: amount}))])  # type: ignore[arg-type]
                    for place, amount in enumerate(table.amounts)
                )
        return None

    def _fixed_pay(self, pay: terms.Pay) -> Node:
        """What the rest pay, and so much more for each line that is the first to hold."""
        line, rest = which_line(map(self.event, pay.events)), pay.otherwise
        parts = [(1, self.quantity(rest))]
        for n, amount in enumerate(pay.amounts[:-1]):
            extra, pays = terms.Total(((1, amount), (-1, rest))), exactly(line, n)
            if (fixed := constant(extra)) is None:
                parts.append((1, self._applied("times", [pays, self.quantity(extra)])))
            else:
                parts.append((whole(fixed), pays))
        return forms.weighted(parts)

    def _total(self, parts: list[tuple[int, Node]]) -> Node:
        for factor, part in parts:
            for _, addend in addends(part) if factor <= 0 else ():
                if isinstance(addend, Until) and addend in self.endless:
                    raise BadInput(
                        f"{self.endless[addend]} may never end, so it cannot be taken away or "
                        "multiplied by 0. Add it to the other side of the comparison."
                    )
        return forms.weighted(parts)

    def _compare(self, left: Node, sign: Literal[">=", "=="], right: Node) -> Node:
        if not self.endless:
            return Compare(left, sign, right)
        return waits.compared(left, sign, right, set(self.endless), self.game.never)

    def _comparison(self, left: Node, sign: str, right: Node) -> Node:
        if isinstance(right, Number):
            passes = self._compare(left, ">=", Number(right.value + 1))
        else:
            passes = negation(self._compare(right, ">=", left))
        reaches, equals = self._compare(left, ">=", right), self._compare(left, "==", right)
        return _by_sign(sign, reaches, equals, passes)

    def _against_number(self, term: Quantity, sign: str, value: int) -> Node:
        """A run, a highest or a lowest is asked about one value, and not worked out in full."""
        match term:
            case terms.NamedQuantity(view, _, quantity):
                return self._looking_at(view)._against_number(quantity, sign, value)
            case terms.Rolled():
                return self._against_number(self._as_measured(term), sign, value)
            case terms.Total(((1, terms.Rolled() as roll), (1 | -1 as way, int(more)))):
                return self._against_number(roll, sign, value - int(way) * more)
            case terms.Applied("min" | "max" as name, parts) if sign not in ("==", "!="):
                each = (self._against_number(part, sign, value) for part in parts)
                return (any_of if (name == "max") == (sign[0] == ">") else all_of)(each)
            case terms.Kept():
                pass
            case terms.Measured(view, word) if reaching := MEASURES[word].reaches:
                reaches, passes = (reaching(_whole(term), n) for n in (value, value + 1))
                equals = all_of([reaches, negation(passes)])
                return self.at(view, lambda _: _by_sign(sign, reaches, equals, passes))
            case terms.Grouped(by, terms.Compared(terms.InOrder(_, "streak", ()) as row, ">=", k)):
                is_some_or_none = (sign, value) in (("==", 0), (">=", 1)) and not self.in_a_group
                if is_some_or_none and isinstance(k, int):  # so one streak serves for every group
                    some = at_least(self._in_order(row, by), k)
                    return some if value else negation(some)
            case terms.Measured(view, "product"):
                values = _whole(term)
                product = self.at(view, lambda hand: forms.product(values, hand.game.hand, value))
                return self._comparison(product, sign, Number(value))
        return self._comparison(self.quantity(term), sign, Number(value))


def _whole(term: terms.Measured) -> forms.Values:
    return [None if value is None else whole(value) for value in term.values]


def _by_sign(sign: str, reaches: Node, equals: Node, passes: Node) -> Node:
    return {
        "==": equals,
        "!=": negation(equals),
        ">=": reaches,
        "<": negation(reaches),
        ">": passes,
        "<=": negation(passes),
    }[sign]
