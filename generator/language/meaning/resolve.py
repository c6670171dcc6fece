"""From a syntax tree to terms. Whatever is wrong with a question's words is found here."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import TypeVar

from generator.cards.deck import CardSet, set_of
from generator.cards.nouns import Nouns
from generator.cards.values import values_of
from generator.errors import BadInput, Unsaid
from generator.events.game.game import Game
from generator.language.english.set_words import NamedSet, called_by
from generator.language.meaning import terms
from generator.language.meaning.arithmetic import constant, has_minus, read_total
from generator.language.meaning.decimals import exact_number, scale_of
from generator.language.meaning.kinds import is_dice, is_one_word, kind_of, misplaced, wrong_kind
from generator.language.meaning.labels import View, own_seat, read_label
from generator.language.meaning.named_hands import find_rung, read_rung_name, require
from generator.language.meaning.names import Expansion, Name
from generator.language.meaning.sets import (
    beyond_its_kind,
    find_set,
    is_the_decks_own,
    neither_odd_nor_even,
    one_card_not_a_plural,
    read_set,
)
from generator.language.meaning.terms import Event, Quantity
from generator.language.measures import MEASURES
from generator.language.parse.syntax import (
    Label,
    Misread,
    Syntax,
    called,
    descendants,
    labels_in,
    parse,
    typed,
    word,
)
from generator.language.parse.vocabulary import (
    GROUP_WORDS,
    JOKER_WORDS,
    MIRRORED,
    ORDER_CALLS,
    PARITIES,
    SHAPE_WORDS,
    TABLE_WORDS,
    VALUE_WORDS,
    WILD_WORDS,
)
from generator.printing import Exact, in_full

Definition = terms.NamedEvent | terms.NamedQuantity | NamedSet
_Term = TypeVar("_Term")

_ONE_COLUMN = 'Give "rank" or a column of numbers. Compare two quantities one at a time.'
_NOT_WHO_WINS = (
    "This is not who wins. Only the types of the hands are compared, not their ranks, so a pair "
    "of aces ties with a pair of kings. For who wins, ask for a showdown: deckproof equity."
)
_ONLY_TYPES = "This is not who wins. Only the types are compared, so any two pairs tie."
LARGEST_PAY = 10**10
_SHAPE = re.compile(r"[0-9]{1,4}([-–][0-9]{1,4})*")


@dataclass
class Findings:
    """What reading noticed, over all the texts of one question."""

    names: dict[str, Definition] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    about_a_deal: bool = False  # it has a label, `hands(…)` or `until(…)`
    about_places: bool = False  # the order of the cards matters
    about_places_in_hands: bool = False  # and that, only within each hand of `hands(…)`
    about_order: set[str] = field(default_factory=set)  # its words of order
    rolls: dict[object, terms.Rolled] = field(default_factory=dict)  # by where each is written
    about_the_draws: bool = False  # of the game itself, as against dice that are written
    about_each_hand: bool = False
    about_the_hand: bool = False
    beyond_the_hands: bool = False  # it may look at places that no hand has
    ranks_are_numbers: bool = False
    is_a_count: bool = False  # so nothing is said to be random


@dataclass(frozen=True)
class Reader:
    game: Game
    expansion: Expansion
    found: Findings
    inside: tuple[str, ...] = ()  # of "hands", "until", "name" and "named hand"
    nouns: Nouns | None = None  # of the draw in view, where draws of several sorts are made

    @classmethod
    def of(cls, text: str, game: Game, found: Findings | None = None) -> "Reader":
        return cls(game, Expansion.of(game.names, text), found or Findings())

    def parts(self, text: str) -> list[Syntax]:
        """Its event and any condition. Each label must name some cards, used or not."""
        parts = parse(text)
        for label in labels_in(text):
            self._begin_deal(label.column, "label")
            read_label(label, self.game)
        return parts

    def event(self, tree: Syntax) -> Event:
        if name := self.expansion.find(tree):
            event = self._written_out(tree, name, "event", Reader.event)
            self.found.names[name.spelling] = terms.NamedEvent(None, name.spelling, event)
            return terms.NamedEvent(self._view_for(tree, event), name.spelling, event)
        match tree.kind, called(tree):
            case "either" | "both" as kind, _:
                events = tuple(map(self.event, tree.children))
                _check_is_no_phrase(tree, self.game)
                return terms.Joined("or" if kind == "either" else "and", events)
            case "negation", _:
                return terms.Denied(self.event(tree.children[0]))
            case "comparison", _:
                return self._comparison(tree)
            case "between", _:
                return self._between(*tree.children)
            case "parity", _:
                if scale_of(quantity := self.quantity(tree.children[0])) > 1:
                    raise Misread(tree, "A number with decimals is not odd, even or prime.")
                if tree.text == "prime":
                    return terms.Prime(quantity)
                return terms.Parity(quantity, tree.text == "odd")
            case _, "has" | "each":
                return self._holds(tree)
            case _, "contains":
                return terms.Contains(self.view(tree), read_rung_name(_argument(tree), self.game))
        if find_rung(tree, self.game):
            return terms.Ranked(self.view(tree), "==", read_rung_name(tree, self.game))
        raise misplaced(tree, "event", self.game)

    def quantity(self, tree: Syntax) -> Quantity:
        if name := self.expansion.find(tree):
            quantity = self._written_out(tree, name, "quantity", Reader.quantity)
            self.found.names[name.spelling] = terms.NamedQuantity(None, name.spelling, quantity)
            return terms.NamedQuantity(self._view_for(tree, quantity), name.spelling, quantity)
        if (value := exact_number(tree)) is not None:
            return value
        if tree.kind == "total" or (has_minus(tree) and not is_one_word(tree, self.game)):
            return read_total(tree, self.game, self.number)
        if is_dice(tree):
            return self._rolled(tree)
        match word(tree), called(tree):
            case _, "abs":
                return terms.Applied("abs", (self.number(_argument(tree)),))
            case _, "min" | "max" as end if tree.children[1:]:
                return terms.Applied(end, tuple(map(self.number, tree.children)))
            case _, "highest" | "lowest":
                return self._kept(tree)
            case "size", _:
                return terms.Size(self.view(tree))
            case bare, _ if bare in MEASURES and not MEASURES[bare].takes:
                require(tree, "rank", self.game)
                return terms.Measured(self.view(tree), bare)
            case groups, _ if groups in GROUP_WORDS:
                return terms.Different(
                    self.view(tree), require(tree, GROUP_WORDS[groups], self.game)
                )
            case _, groups if groups in GROUP_WORDS:
                by = require(tree, GROUP_WORDS[groups], self.game)
                rolls = len(self.found.rolls)
                event = self.event(_argument(tree))
                if len(self.found.rolls) > rolls or (by == "name" and rolls):
                    raise Misread(tree, f"{groups}(…) cannot be mixed with these dice.")
                return terms.Grouped(by, event)
            case bare, call if bare in ("streak", "matches") or call in ORDER_CALLS:
                return self._in_order(tree, bare or call.replace("bors", "bours"))
            case _, "count":
                self.found.remarks += one_card_not_a_plural(_argument(tree), self.game.deck)
                return replace(self._under(tree)._counted(_argument(tree)), view=self.view(tree))
            case _, "pay":
                return self._pay(tree)
            case _, "points":
                return terms.Scored(self.view(tree), tuple(map(self._worth, tree.children)))
            case _, how if how in VALUE_WORDS:
                return self._valued(tree, how)
            case _, "hands":
                return terms.Hands(self._over_the_deal(tree))
            case _, "until":
                _check_one_die(self.game)
                if self.game.stages:
                    raise Misread(tree, "until(…) is not for draws that depend on earlier ones.")
                self.found.about_places = self.found.beyond_the_hands = True
                return terms.Wait(self._over_the_deal(tree), tree.source)
        raise misplaced(tree, "quantity", self.game)

    def number(self, tree: Syntax) -> Quantity:
        """A quantity, in a place where an event may stand for 1 or 0."""
        meant = tree
        for _ in self.game.names:  # a name may stand for another, but not for ever
            meant = name.body if (name := self.expansion.find(meant)) else meant
        if kind_of(meant, self.game) == "event" or find_rung(meant, self.game):
            return terms.Indicator(self.event(tree))
        return self.quantity(tree)

    def cards(self, tree: Syntax) -> NamedSet:
        for part in descendants(tree):
            is_wild = self.game.wild and self.keyword(part) in WILD_WORDS
            if is_wild and is_the_decks_own(word(part), self.game.deck):
                self.found.remarks.append(
                    f"{part.text} means the cards that the game makes wild. For the deck’s own "
                    f'cards of that name or tag, write "{part.text}" in quotes.'
                )
            if typed(part) and not self.expansion.find(part):
                self.found.remarks += beyond_its_kind(typed(part), self.game.deck)
                if word(part) in PARITIES:
                    self.found.remarks += neither_odd_nor_even(word(part), self.game.deck)
        names = tuple(name for name, _ in self.game.names)
        deck = replace(self.game.deck, nouns=self.nouns) if self.nouns else self.game.deck
        read = partial(
            read_set, deck=deck, wild=self.game.wild, by_name=self._set_by_name, names=names
        )
        whole = read(tree)
        if deck.summary and "named hand" not in self.inside:  # a file may have been misread
            # A name for a long list of cards is reported as one set.
            for part in [tree] if "name" in self.inside else _operands(tree):
                if typed(part):
                    self.found.remarks += _sizes_in_files(typed(part), read(part).cards, self.game)
        return whole

    def view(self, tree: Syntax) -> View | None:
        """What a term's label looks at. With no label, there must be cards in question."""
        self.found.about_the_draws = True
        if tree.label:
            return self._labelled(tree.label)
        if not self.inside:
            self.found.about_the_hand = True
            if not own_seat(self.game.seats):
                names = [seat.name for seat in self.game.seats]
                example = f'"{names[0]}: {tree.source}"'
                if self.game.sources[1:]:
                    example += f', or "{"+".join(names)}: {tree.source}" for all of them'
                raise Misread(tree, f"Say which hand this looks at with a label: {example}.")
        return None

    def keyword(self, tree: Syntax) -> str:
        """Return its words, unless they are a name of the asker's own, which always wins."""
        return "" if self.expansion.find(tree) else word(tree)

    def best(self, tree: Syntax) -> View | None:
        """The view of the word `best`, where it stands for the whole ladder."""
        if len(self.game.ladder) < 2:
            require(tree, "rank", self.game)
        return self.view(tree)

    def _under(self, call: Syntax) -> "Reader":
        view = self.view(call) if self.game.deck.sort == "mixed" else None
        return replace(self, nouns=view.nouns) if view else self

    def _labelled(self, label: Label) -> View:
        self._begin_deal(label.column, "label")
        view = read_label(label, self.game, in_hands="hands" in self.inside)
        self.found.about_places_in_hands |= view.within_a_hand
        self.found.about_places |= not (view.is_a_hand or view.within_a_hand)
        self.found.about_the_hand |= view.is_a_hand or view.from_the_end
        self.found.beyond_the_hands |= view.places.bit_length() > self.game.hand
        return view

    def _comparison(self, tree: Syntax) -> Event:
        """Its subject goes first: `3 <= run` is `run >= 3`."""
        (left, right), sign = tree.children, tree.text
        if self.keyword(left) == self.keyword(right) == "best":
            self.found.remarks.append(_NOT_WHO_WINS if self.game.nouns.are_cards else _ONLY_TYPES)
            return terms.Outranks(self.best(left), sign, self.best(right))
        if self.keyword(right) in TABLE_WORDS or (
            exact_number(left) is not None and exact_number(right) is None
        ):
            left, sign, right = right, MIRRORED[sign], left
        if self.keyword(left) == "best":
            return terms.Ranked(self.view(left), sign, read_rung_name(right, self.game))
        if by := SHAPE_WORDS.get(self.keyword(left)):
            if sign not in ("==", "!="):
                raise Misread(tree, "Shapes have no order. Compare them with == or !=.")
            shaped = terms.Shaped(
                self.view(left), require(left, by, self.game), _shape_sizes(right)
            )
            return shaped if sign == "==" else terms.Denied(shaped)
        for side in (left, right):
            if has_minus(side) and _SHAPE.fullmatch(word(side)):
                raise Misread(side, 'Write a range like "in 2..3", or put spaces round a minus.')
        compared = terms.Compared(self.quantity(left), sign, self.quantity(right))
        match compared:
            case terms.Compared(terms.Rolled(roll), _, int(bound)) if is_dice(left):
                if re.match(rf"{re.escape(left.source)}\S", tree.source):
                    roll.check_is_a_total(sign, bound)
        return compared

    def _between(self, subject: Syntax, span: Syntax) -> Event:
        quantity = self.quantity(subject)
        low, high = map(exact_number, span.children) if span.kind == "span" else (None, None)
        if low is None or high is None:
            raise Misread(span, "A range of numbers belongs here, such as 15..17.")
        if low > high:
            turned = "..".join(in_full(end, grouping="") for end in (high, low))
            raise Misread(span, f"Put the lower number first: {turned}.")
        if isinstance(low, int) and isinstance(high, int) and scale_of(quantity) == 1:
            return terms.Between(quantity, low, high)
        ends = terms.Compared(quantity, ">=", low), terms.Compared(quantity, "<=", high)
        return terms.Joined("and", ends)

    def _holds(self, call: Syntax) -> Event:
        sets = tuple(map(self._under(call)._counted, call.children))
        view, apart, one = self.view(call), called(call) == "each", self.game.nouns.one
        if len(sets) == 1:
            self.found.remarks += one_card_not_a_plural(call.children[0], self.game.deck)
        if not apart and any(a.cards.cards & b.cards.cards for a, b in combinations(sets, 2)):
            self.found.remarks.append(
                f"In {call.source}, one {one} may serve for several sets. To ask for a different "
                f"{one} for each, write each{call.source[call.source.index('(') :]}."
            )
        return terms.Holds(view, sets, apart)

    def _rolled(self, tree: Syntax) -> Quantity:
        """A roll in a name is made once, however often the name is used."""
        from generator.cards.rolls import read_roll  # cards start sooner without it

        if is_the_decks_own(word(tree), self.game.deck) and not self.game.deck.suits:
            raise wrong_kind(tree, "set", "quantity", self.game)
        if around := {"until", "hands", "named hand"}.intersection(self.inside):
            mend = f" For a wait, use --deck 'totals of {tree.text}'." * ("until" in around)
            raise Misread(tree, f"These dice are rolled once, so they cannot go in here.{mend}")
        rolls, text = self.found.rolls, (*self.expansion.open[-1:], self.expansion)[0]
        rolled = terms.Rolled(read_roll(tree.text), len(rolls))
        return rolls.setdefault((text, tree.column), rolled)

    def _kept(self, call: Syntax) -> Quantity:
        number = constant(self.quantity(_argument(call)))
        if not isinstance(number, int) or number < 1:
            raise Misread(call, f"Say how many are added up, as in {called(call)}(3).")
        how, rank = "max" if called(call) == "highest" else "min", parse("rank")[0]
        one = self._valued(replace(call, children=(rank,)), how)
        size = one.view.places.bit_count() if one.view else self.game.hand
        if number > size and not self.inside and self.game.sizing != "unknown":
            nouns = one.view.nouns if one.view else self.game.nouns
            raise Misread(call, f"This keeps {number:,} of {nouns.counted(size)}. Keep fewer.")
        return one if number == 1 else terms.Kept(one.view, how, one.column, one.values, number)

    def _in_order(self, tree: Syntax, name: str) -> Quantity:
        game = self.game
        if "named hand" in self.inside:
            raise Misread(tree, f"The cards of a named hand have no order, so it takes no {name}.")
        if name == "streak" and tree.children[1:]:
            raise Misread(tree, 'streak takes one set. Join several with "|", or use in_a_row(…).')
        if name == "neighbours" and len(tree.children) > 2:
            raise Misread(tree, 'neighbours takes two sets. Join several with "|".')
        is_merged = any(max(s.deck.weights or [1]) > 1 > s.deck.is_endless for s in game.sources)
        if name == "matches" and (game.known or game.dead or is_merged):
            raise Misread(
                tree,
                "matches needs a place in the deck for each thing, so it takes no known or dead "
                "cards, and no copies in a large urn or with --replace or --draw.",
            )
        self.found.about_order.add(name)
        sets = tuple(map(self._under(tree).cards, tree.children))
        return terms.InOrder(
            self.view(tree), name, (sets * 2)[:2] if name == "neighbours" else sets
        )

    def _counted(self, tree: Syntax) -> terms.CardsIn:
        cards = self.cards(tree)
        while name := self.expansion.find(tree):
            tree = name.body
        return terms.CardsIn(None, cards, as_printed=word(tree) in WILD_WORDS + JOKER_WORDS)

    def _pay(self, call: Syntax) -> terms.Pay:
        lines = []
        otherwise: Quantity = 0
        for line in call.children:
            paid, *condition = line.children
            number = exact_number(paid, LARGEST_PAY)
            amount = self.number(paid) if number is None else number
            if condition:
                lines.append(terms.PayLine(amount, self.event(condition[0]), condition[0].source))
            else:
                otherwise = amount
        return terms.Pay(tuple(lines), otherwise)

    def _worth(self, tree: Syntax) -> tuple[NamedSet, Exact]:
        paired = tree.kind == "comparison" and tree.text == "=="
        if not paired or (worth := exact_number(tree.children[1])) is None:
            raise Misread(tree, "A set and its worth belong here, such as A=4.")
        return self.cards(tree.children[0]), worth

    def _valued(self, call: Syntax, how: str) -> terms.Measured:
        column = _argument(call)
        if not typed(column):
            raise Misread(column, f'{how} takes "rank" or a column of numbers, as in {how}(rank).')
        try:
            values = values_of(self.game.deck, typed(column))
        except BadInput as problem:
            raise Misread(column, str(problem)) from None
        name = "rank" if word(column) == "ranks" else typed(column).casefold()
        self.found.ranks_are_numbers |= name == "rank"
        view, deck = self.view(call), self.game.deck
        if MEASURES[how].takes == "whole numbers" and any(
            isinstance(value, Fraction) for value in values
        ):
            raise Misread(call, f"{how}(…) takes whole numbers, and this deck has decimals.")
        if name == "rank" and deck.unknown_worth:
            raise BadInput(
                f'What is "{deck.unknown_worth}" worth? Only a name such as "10", "-1" or "2.5" '
                "is a number. Rename it, or give each kind its worth with points(…)."
            )
        seen = [s.cards for s in self.game.own_sources if view and s.places & view.places]
        without = set_of(card for card, value in enumerate(values) if value is None)
        if blank := deck.weight_of(without & (sum(seen) or deck.cards)):
            nothing, (one, many) = 1 if how == "product" else 0, deck.nouns.results
            alone = "" if how == "sum" else f", and is {nothing} where no {one} has a {name}"
            cards = f"the one {one}" if blank == 1 else f"the {blank:,} {many}"
            cards = f"the {many}" if deck.sort in ("shares", "mixed") else cards
            self.found.remarks.append(f"{how}({name}) leaves out {cards} with no {name}{alone}.")
        return terms.Measured(view, how, name, values)

    def _over_the_deal(self, call: Syntax) -> Event:
        """The event of `hands(…)` or `until(…)`."""
        name = called(call)
        self._begin_deal(call.column, f"{name}(…)")
        if name in self.inside:
            raise Misread(call, "hands(…) cannot go inside another hands(…).")
        if "hands" in self.inside:
            raise Misread(
                call,
                f"until(…) looks at {self._from_the_top}, so it cannot go inside hands(…). "
                'Ask about places there instead, as in "hands(first 2: has(…))".',
            )
        self.found.about_the_hand |= name == "hands"
        self.found.about_each_hand |= name == "hands"
        if call.label:
            looks_at = (
                f"every {self.game.nouns.hand} in turn" if name == "hands" else self._from_the_top
            )
            self.found.remarks.append(f"{name}(…) looks at {looks_at}, whatever the label.")
        return replace(self, inside=(*self.inside, name)).event(_argument(call))

    @property
    def _from_the_top(self) -> str:
        nouns = self.game.nouns
        return (
            "the whole deck from the top" if nouns.are_cards else f"all the {nouns.draws} in turn"
        )

    def _begin_deal(self, column: int, what: str) -> None:
        self.found.about_a_deal = True
        if "until" in self.inside:
            seen = self.game.nouns.draws
            raise Misread(column, f"until(…) looks at the {seen} seen so far, and takes no {what}.")
        if "named hand" in self.inside:
            raise Misread(column, f"A named hand looks at one hand, and takes no {what}.")

    def _view_for(self, tree: Syntax, term: Event | Quantity) -> View | None:
        return self.view(tree) if terms.needs_a_hand(term) else None

    def _written_out(
        self, tree: Syntax, name: Name, wanted: str, read: Callable[["Reader", Syntax], _Term]
    ) -> _Term:
        if (kind := kind_of(name.body, self.game)) not in ("", wanted):
            raise wrong_kind(tree, kind, wanted, self.game)
        with self.expansion.written_out(name, tree.depth):
            return read(
                replace(self, inside=(*self.inside, "name")), self.parts(name.definition)[0]
            )

    def _set_by_name(self, tree: Syntax) -> NamedSet | None:
        name = self.expansion.find(tree)
        if not name and self.game.names and word(tree).endswith("s"):
            singular = self.expansion.find(replace(tree, text=tree.text[:-1]))
            name = singular if singular and not find_set(word(tree), self.game.deck, 0) else None
        if not name:
            return None
        cards = self.found.names[name.spelling] = self._written_out(tree, name, "set", Reader.cards)
        return called_by(cards.cards, name.spelling, cards.nouns)


def _check_is_no_phrase(joined: Syntax, game: Game) -> None:
    """ "A flush and a pair", "no pair or flush" and "not a flush or a pair" are English."""
    parts = [part.children[0] if part.kind == "negation" else part for part in joined.children]
    first, *others = [word(part) for part in parts if find_rung(part, game)] or [""]
    is_denied = joined.children[0].kind == "negation" and first.startswith("a ")
    has_article = joined.kind == "both" and any(n.startswith("a ") for n in (first, *others))
    if others and (is_denied or has_article or first.startswith("no ")):
        raise Misread(joined, 'Write the hands with no "a" or "no", and group them with brackets.')


def _check_one_die(game: Game) -> None:
    if (dice := game.deck.hand or 1) > 1:
        die = f"d{len(game.deck)}"
        raise Unsaid(
            f"A wait rolls one die at a time, so it cannot wait for a whole roll of {dice}{die}. "
            f"For whole rolls write 'totals of {dice}{die}', and for single dice write {die}.",
            "deck",
        )


def _argument(call: Syntax) -> Syntax:
    first, *others = call.children
    name = called(call)
    if others:
        mends = {"count": 'Use "|".'} | dict.fromkeys(VALUE_WORDS, _ONE_COLUMN)
        mend = mends.get(name, 'Use "and" or "or".')
        raise Misread(others[0], f"{name} takes one thing. {mend}")
    if first.label not in (None, call.label) and name in ("contains", *VALUE_WORDS):
        raise Misread(first.label.column, f'The label goes first: "{first.label.text}: {name}(…)".')
    return first


def _shape_sizes(tree: Syntax) -> tuple[int, ...]:
    if not _SHAPE.fullmatch(word(tree)):
        raise Misread(tree, "A shape belongs here, such as 3-2 or 4-4-3-2.")
    return tuple(sorted(filter(None, map(int, re.findall("[0-9]+", word(tree)))), reverse=True))


def _sizes_in_files(name: str, cards: CardSet, game: Game) -> Iterator[str]:
    """Yield how many of the cards each deck file holds."""
    decks = [(s.cards, s.deck) for s in game.own_sources] or [(game.deck.cards, game.deck)]
    for own, deck in decks:
        if deck.summary:
            held, where = game.deck.weight_of(cards & own), f" of {deck.title}" if decks[1:] else ""
            yield f"{name}: {held:,} of the {deck.size:,} {deck.nouns.many}{where}."


def _operands(tree: Syntax) -> list[Syntax]:
    """The sets that `|`, `&` and `~` make this one from."""
    if tree.kind not in ("union", "overlap", "complement"):
        return [tree]
    return [operand for child in tree.children for operand in _operands(child)]
