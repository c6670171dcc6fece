"""What a question means: from its syntax tree to the event tree."""

import re
from dataclasses import dataclass, field, replace

from generator.cards.deck import CardSet, Grouping
from generator.errors import BadInput, did_you_mean
from generator.events.game import Game
from generator.events.ladder import NICKNAMES, POKER, POKER_WITH_ROYAL, ROYAL_FLUSH, Rung, hand_key
from generator.events.question import NamedHand
from generator.events.tree import (
    ALWAYS,
    NEVER,
    SIZE,
    Among,
    Compare,
    Groups,
    Node,
    Number,
    Points,
    Run,
    Sum,
    all_of,
    any_of,
    at_least,
    count,
    exactly,
    groups_of,
    negation,
)
from generator.events.wild import with_wild_cards
from generator.language.sets import JOKER_WORDS, WILD_WORDS, find_set, read_set
from generator.language.syntax import (
    Misread,
    Syntax,
    called,
    number,
    parse,
    pointing_into,
    sign_of,
    typed,
    word,
)

GROUP_WORDS: dict[str, Grouping] = {"ranks": "rank", "suits": "suit", "names": "name"}
SHAPE_WORDS: dict[str, Grouping] = {"shape": "rank", "suit_shape": "suit", "suit shape": "suit"}
MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">", "==": "==", "!=": "!="}

_QUANTITIES = ("size", "run", "count", "points", *GROUP_WORDS)
_VOCABULARY = (*_QUANTITIES, *SHAPE_WORDS, "best", "has", "contains", "given", "and", "not")


def sides(comparison: Syntax) -> tuple[Syntax, str, Syntax]:
    """A comparison with its subject first: `3 <= run` is `run >= 3`."""
    left, _, right = comparison.children
    if word(right) in ("best", *SHAPE_WORDS) or (
        number(left) is not None and number(right) is None
    ):
        return right, MIRRORED[sign_of(comparison)], left
    return left, sign_of(comparison), right


def shape_sizes(tree: Syntax) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,4}([-–][0-9]{1,4})*", word(tree)):
        raise Misread(tree, "A shape belongs here, such as 3-2 or 4-4-3-2.")
    return sorted(filter(None, map(int, re.findall("[0-9]+", word(tree)))), reverse=True)


@dataclass(frozen=True)
class Meaning:
    game: Game
    defining: bool = False  # inside a named hand, whose wild cards are dealt with as a whole
    rewrites: list[NamedHand] = field(default_factory=list)

    def event(self, tree: Syntax) -> Node:
        match tree.data:
            case "either":
                return any_of([self.event(part) for part in tree.children])
            case "both":
                return all_of([self.event(part) for part in tree.children])
            case "negation":
                return negation(self.event(tree.children[0]))
            case "comparison":
                return self._comparison(tree, *sides(tree))
            case "between":
                return self._between(*tree.children)
            case "call" if called(tree) == "has":
                return all_of([at_least(self._count(part), 1) for part in tree.children[1:]])
            case "call" if called(tree) == "contains":
                return self.contains(self.rung(self._argument(tree)))
            case "phrase" | "quoted" if rung := self.find_rung(tree):
                return self.best("==", rung)
        raise self._misplaced(tree, "event")

    def quantity(self, tree: Syntax) -> Node:
        if (value := number(tree)) is not None:
            return Number(value)
        if tree.data == "total":
            return Sum(tuple(self.quantity(part) for part in tree.children))
        match word(tree), called(tree):
            case "size", _:
                return SIZE
            case "run", _:
                self.require(tree, "rank")
                longest = min(self.game.hand, len(self.game.deck.ranks))
                return Sum(tuple(Run(length + 1) for length in range(longest)))
            case name, _ if name in GROUP_WORDS:
                return groups_of(self.require(tree, GROUP_WORDS[name]), 1)
            case _, name if name in GROUP_WORDS:
                by = self.require(tree, GROUP_WORDS[name])
                return Groups(by, self.event(self._argument(tree)))
            case _, "count":
                return self._count(self._argument(tree))
            case _, "points":
                return Points(tuple(self._worth(part) for part in tree.children[1:]))
        raise self._misplaced(tree, "quantity")

    def contains(self, rung: Rung) -> Node:
        event = self._royal_flush() if rung == ROYAL_FLUSH else self._definition(rung)
        if self.defining or not self.game.wild or not rung.when + rung.phrase:
            return event
        rewritten = with_wild_cards(event, self.game)
        if event != ALWAYS:
            self.rewrites.append(NamedHand(rung.title, self.game, event, rewritten))
        return rewritten

    def find_rung(self, tree: Syntax) -> Rung | None:
        key = hand_key(typed(tree))
        named = self._rungs()
        for spelling in (key, key.removeprefix("a_")):
            if rung := named.get(spelling) or named.get(NICKNAMES.get(spelling, "")):
                for by in rung.needs:
                    self.require(tree, by)
                return rung
        return None

    def rung(self, tree: Syntax) -> Rung:
        if rung := self.find_rung(tree):
            return rung
        hint = did_you_mean(hand_key(typed(tree)), self._rungs())
        names = ", ".join(rung.key for rung in self.game.ladder)
        raise Misread(tree, f"The name of a hand belongs here.{hint or f' The hands are {names}.'}")

    def require(self, place: Syntax, by: Grouping) -> Grouping:
        if not self.game.deck.groups[by]:
            deck = self.game.deck.title
            raise Misread(place, f"This needs {by}s, and {deck} has none. Use names or tags.")
        return by

    def _rungs(self) -> dict[str, Rung]:
        return {rung.key: rung for rung in self.game.own_ladder} or POKER_WITH_ROYAL

    def _definition(self, rung: Rung) -> Node:
        if not rung.when:
            return ALWAYS
        with pointing_into(rung.when):
            event, *condition = parse(rung.when)
            if condition:
                raise BadInput('A named hand cannot have a "given". Join the parts with "and".')
            # A definition may use the poker hands, whatever ladder it is itself on.
            return Meaning(replace(self.game, own_ladder=()), defining=True).event(event)

    def _royal_flush(self) -> Node:
        deck, runs = self.game.deck, self.game.runs(5)
        if not runs or runs[-1][-1] != deck.ace:
            return NEVER
        top_five = all_of(at_least(count(deck.groups["rank"][rank]), 1) for rank in runs[-1])
        return at_least(Groups("suit", top_five), 1)

    def best(self, sign: str, rung: Rung) -> Node:
        ladder = self.game.ladder
        row = POKER["straight_flush"] if rung == ROYAL_FLUSH else rung
        higher = any_of(map(self.contains, ladder[: ladder.index(row)] if row in ladder else ()))
        reached = self.contains(rung)
        is_best = all_of([reached, negation(higher)])
        return {
            "==": is_best,
            "!=": negation(is_best),
            ">": higher,
            "<=": negation(higher),
            ">=": any_of([higher, reached]),
            "<": negation(any_of([higher, reached])),
        }[sign]

    def _comparison(self, tree: Syntax, left: Syntax, sign: str, right: Syntax) -> Node:
        if word(left) == "best":
            return self.best(sign, self.rung(right))
        if word(left) in SHAPE_WORDS:
            if sign not in ("==", "!="):
                raise Misread(tree, "Shapes have no order. Compare them with == or !=.")
            same = self._shape(self.require(left, SHAPE_WORDS[word(left)]), shape_sizes(right))
            return same if sign == "==" else negation(same)
        first, second = self.quantity(left), self.quantity(right)
        if isinstance(second, Number):
            return self._against_number(left, first, sign, second.value)
        return {
            "==": Compare(first, "==", second),
            "!=": negation(Compare(first, "==", second)),
            ">=": Compare(first, ">=", second),
            "<": negation(Compare(first, ">=", second)),
            "<=": Compare(second, ">=", first),
            ">": negation(Compare(second, ">=", first)),
        }[sign]

    def _against_number(self, tree: Syntax, quantity: Node, sign: str, value: int) -> Node:
        reaches, passes = (at_least(quantity, bound) for bound in (value, value + 1))
        equals = exactly(quantity, value)
        if word(tree) == "run":  # one length to look for, not every length
            reaches, passes = (Run(n) if n > 0 else ALWAYS for n in (value, value + 1))
            equals = all_of([reaches, negation(passes)])
        return {
            "==": equals,
            "!=": negation(equals),
            ">=": reaches,
            "<": negation(reaches),
            ">": passes,
            "<=": negation(passes),
        }[sign]

    def _between(self, subject: Syntax, span: Syntax) -> Node:
        quantity = self.quantity(subject)
        low, high = map(number, span.children) if span.data == "span" else (None, None)
        if low is None or high is None:
            raise Misread(span, "A range of whole numbers belongs here, such as 15..17.")
        if low > high:
            raise Misread(span, f"Put the lower number first: {high}..{low}.")
        bounds = ((">=", low), ("<=", high))
        return all_of(self._against_number(subject, quantity, *bound) for bound in bounds)

    def _shape(self, by: Grouping, sizes: list[int]) -> Node:
        steps = sorted({1, *sizes, *(size + 1 for size in sizes)})
        return all_of(exactly(groups_of(by, n), sum(size >= n for size in sizes)) for n in steps)

    def _count(self, tree: Syntax) -> Node:
        if self.defining and word(tree) in WILD_WORDS + JOKER_WORDS:
            return Among(self._set(tree), SIZE)  # a form that wild cards are not let into
        return count(self._set(tree))

    def _set(self, tree: Syntax) -> CardSet:
        return read_set(tree, self.game.deck, self.game.wild).cards

    def _worth(self, tree: Syntax) -> tuple[CardSet, int]:
        paired = tree.data == "comparison" and sign_of(tree) == "=="
        if not paired or (worth := number(tree.children[2])) is None:
            raise Misread(tree, "A set and its worth belong here, such as A=4.")
        return self._set(tree.children[0]), worth

    def _argument(self, call: Syntax) -> Syntax:
        first: Syntax = call.children[1]
        if call.children[2:]:
            joiner = '"|"' if called(call) == "count" else '"and" or "or"'
            raise Misread(call.children[2], f"{called(call)} takes one thing. Use {joiner}.")
        return first

    def _misplaced(self, tree: Syntax, wanted: str) -> Misread:
        """Why this is not the event or the quantity that its place needs."""
        name, text = word(tree) or called(tree), typed(tree) or called(tree)
        if word(tree) in ("count", "points", "has", "contains"):
            return Misread(tree, f"{name} needs brackets after it, as in count(aces).")
        if called(tree) in ("size", "run", "best", *SHAPE_WORDS):
            return Misread(tree, f"{name} takes no brackets.")
        if name in ("best", *SHAPE_WORDS):
            return Misread(tree, 'Compare it, as in "best >= flush" or "shape == 3-2".')
        if name in _QUANTITIES or tree.data == "total" or number(tree) is not None:
            return Misread(tree, 'This is a number, not an event. Compare it, as in ">= 2".')
        if tree.data in ("union", "overlap", "complement", "span"):
            return Misread(tree, 'This is a set. Use has(…) or count(…), or "and", "or", "not".')
        if not text or name in ("has", "contains") or self.find_rung(tree):
            return Misread(tree, "This is an event, and a number belongs here.")
        if not called(tree) and find_set(name or text.casefold(), self.game.deck, self.game.wild):
            mend = "has" if wanted == "event" else "count"
            return Misread(tree, f'"{text}" is a set of cards. Did you mean "{mend}({text})"?')
        known = [*_VOCABULARY, *self._rungs(), *(() if self.game.own_ladder else NICKNAMES)]
        return Misread(tree, f'Unknown word "{text}".{did_you_mean(hand_key(text), known)}')
