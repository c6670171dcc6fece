"""One question, asked again for each size of hand and each number of copies of some cards."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from generator.cards.deck import CardSet, Face, members, set_of
from generator.errors import BadInput, about
from generator.events.game.game import Game
from generator.events.question import Question, roots_of
from generator.events.tree import (
    Among,
    Node,
    Points,
    Run,
    groupings_in,
    nodes_in,
    sets_in,
    split,
    with_children,
)
from generator.language.english.set_words import NamedSet
from generator.language.parse.syntax import check_text
from generator.language.questions import read_cards_named, read_question
from generator.printing import counted

MOST_VALUES = 60  # of the size, and of the copies
MOST_POINTS = 1_000

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:\.\.\s*([0-9]{1,9})\s*)?")
_BLANK = Face("(another card)")


class Point(NamedTuple):
    hand: int
    copies: int | None
    question: Question


@dataclass(frozen=True)
class Sweep:
    """Its points go through every number of copies for one size, and then the next size."""

    words: str
    varied: str  # the cards whose number changes, as typed; empty if only the size does
    points: tuple[Point, ...]

    @cached_property
    def sizes(self) -> list[int]:
        return list(dict.fromkeys(point.hand for point in self.points))

    @cached_property
    def copies(self) -> list[int]:
        return sorted({point.copies for point in self.points if point.copies is not None})

    def title(self, point: Point) -> str:
        parts = [f"hand of {point.hand}"] if len(self.sizes) > 1 or not self.varied else []
        if self.varied:
            parts.append(f"{self.varied} = {point.copies}")
        return ", ".join(parts)


def is_sweep(hand: object, vary: str | None) -> bool:
    return bool(vary) or isinstance(hand, range) or (isinstance(hand, str) and ".." in hand)


def read_sizes(hand: int | str | range, setting: str = "hand") -> range:
    """`7`, `"7..12"` or `range(7, 13)`."""
    if not isinstance(hand, range):
        return _read_range(str(hand), setting, "7..12")
    if not 0 < len(hand) <= MOST_VALUES:
        raise BadInput(f"{setting} has {len(hand):,} sizes. Give from 1 to {MOST_VALUES}.")
    return hand if hand.step > 0 else hand[::-1]


def _read_range(text: str, setting: str, example: str) -> range:
    ends = _RANGE.fullmatch(text)
    if not ends or not (values := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise BadInput(f'{setting} is "{text}". Give whole numbers from low to high: {example}.')
    if len(values) > MOST_VALUES:
        raise BadInput(f"{setting} covers {len(values):,} numbers. The limit is {MOST_VALUES}.")
    return values


def read_sweep(
    text: str, game_with: Callable[[int], Game], hand: int | str | range | None, vary: str = ""
) -> Sweep:
    """`game_with` gives the game for a size of hand."""
    sizes = read_sizes(hand or 5)
    check_text("vary", vary)
    varied, sign, numbers = (part.strip() for part in vary.rpartition("="))
    if vary and not (sign and varied):
        raise BadInput(f'vary is "{vary}". Name the cards and their numbers: "land=20..28".')
    copies = _read_range(numbers, "vary", "land=20..28") if vary else range(0)
    if len(sizes) * len(copies) > MOST_POINTS:
        raise BadInput(
            f"The sweep has {len(sizes) * len(copies):,} points. The limit is {MOST_POINTS:,}."
        )
    # A remark on each hand's name would be counted again at every point.
    questions = [replace(read_question(text, game_with(size)), named_hands=()) for size in sizes]
    if not vary:
        points = [Point(size, None, asked) for size, asked in zip(sizes, questions, strict=True)]
        return Sweep(_words(questions[0], sizes), "", tuple(points))
    swaps = [_Swap.of(question, varied, copies) for question in questions]
    points = [
        Point(size, number, swap.with_copies(number))
        for size, swap in zip(sizes, swaps, strict=True)
        for number in copies
    ]
    span = f"{copies[0]} to {copies[-1]}" if len(copies) > 1 else str(copies[0])
    words = _words(questions[0], sizes, f"decks with {span} {swaps[0].cards.many}")
    rest = " Cards that the question does not mention keep the deck at its size."
    if swaps[0].changes_nothing:
        rest += f" It does not mention {swaps[0].cards.many} either, so nothing changes."
    return Sweep(words + rest, varied, tuple(points))


def _words(question: Question, sizes: range, copies: str = "") -> str:
    """The first point's words, and what changes from there."""
    words, changes = question.words, [copies] if copies else []
    if len(sizes) > 1:
        span = f"{sizes[0]} to {sizes[-1]}"
        words = re.sub(rf"\bof {sizes[0]} cards?\b", f"of {span} cards", words, count=1)
        changes.insert(0, f"each size of hand from {span}")
    return f"{words} It is answered for {', and for '.join(changes)}." if changes else words


@dataclass(frozen=True)
class _Swap:
    """Turns spare cards into copies of the varied ones, or the other way round."""

    question: Question
    cards: NamedSet
    spare: CardSet
    blank_is_in: dict[CardSet, bool]  # whether each set would hold a card that nothing names
    changes_nothing: bool  # the question treats the varied cards as it does the spare ones

    @classmethod
    def of(cls, question: Question, varied: str, copies: range) -> "_Swap":
        game = question.game
        cards = _read_cards(varied, game)
        nodes = list(nodes_in(roots_of(question)))
        groups = [group for by in groupings_in(nodes) for group in game.deck.groups[by]]
        if len(kinds := split(cards.cards, sets_in(nodes) + groups)) > 1:
            first, second = (game.deck.labels[members(kind)[0]] for kind in kinds[:2])
            raise BadInput(
                f"vary: the question tells {first} from {second}, so it matters which "
                f"{cards.many} are added. Vary cards that it treats alike."
            )
        if question.rewrites:
            raise BadInput("vary: a named hand with wild cards needs the deck as it is.")
        # A card is not mentioned if the question treats it as it would a blank one.
        deck = replace(game.deck, faces=(*game.deck.faces, _BLANK))
        probed = read_question(question.text, replace(game, deck=deck))
        sets, blank = sets_in(nodes_in(roots_of(probed))), 1 << len(game.deck)
        alike = next(kind for kind in split(deck.cards, sets) if kind & blank)
        spare = alike & game.stock & ~cards.cards
        if len(split(spare, groups)) > 1 or (groups and not spare):
            raise BadInput(
                "vary: the question looks at every card's rank, suit or name, so no cards can "
                "make up the difference. Ask about sets of cards, or write a deck for each number."
            )
        blank_is_in = {s & game.deck.cards: bool(s & blank) for s in sets}
        swap = cls(question, cards, spare, blank_is_in, bool(alike & cards.cards) and not groups)
        swap._check_room(copies)
        return swap

    def _check_room(self, copies: range) -> None:
        held, spare = self.cards.cards.bit_count(), self.spare.bit_count()
        if copies[-1] > held + spare:
            raise BadInput(
                f"vary: the deck has no room for {copies[-1]:,} {self.cards.many}. It has {held}, "
                f"and {counted(spare, 'card')} that the question does not mention, so the most is "
                f"{held + spare}."
            )
        if copies[0] < (seen := (self.cards.cards & ~self.question.game.stock).bit_count()):
            raise BadInput(
                f"vary: the known and dead cards hold {seen} of them. Start from {seen} or more."
            )

    def with_copies(self, number: int) -> Question:
        question, game = self.question, self.question.game
        more = number - self.cards.cards.bit_count()
        source = self.spare if more > 0 else self.cards.cards & game.stock
        changed = set_of(members(source)[: abs(more)])
        model = self.cards.cards if more > 0 else self.spare
        face = game.deck.faces[members(model)[0]] if model else _BLANK

        def moved(cards: CardSet) -> CardSet:
            joins = cards & model if model else self.blank_is_in.get(cards & game.deck.cards)
            return cards | changed if joins else cards & ~changed

        def rewritten(node: Node) -> Node:
            if isinstance(node, Points):
                return Points(tuple((moved(cards), worth) for cards, worth in node.worths))
            if isinstance(node, Run | Among):
                node = replace(node, cards=moved(node.cards))
            return with_children(node, rewritten)

        faces = tuple(face if changed >> n & 1 else old for n, old in enumerate(game.deck.faces))
        mulligan = question.mulligan
        holds = f"{number} {self.cards.one if number == 1 else self.cards.many}"
        return replace(
            question,
            game=replace(game, deck=replace(game.deck, faces=faces)),
            setting=f"{question.setting} The deck is changed to hold {holds}.",
            event=rewritten(question.event),
            given=rewritten(question.given),
            mulligan=mulligan and mulligan._replace(keep=rewritten(mulligan.keep)),
        )


def _read_cards(text: str, game: Game) -> NamedSet:
    with about("vary"):
        cards = read_cards_named(text, game)
        if not cards.cards:
            raise BadInput(f"the deck has no {cards.many}. Put one in, to show what they are.")
    return cards
