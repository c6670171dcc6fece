"""One question, asked again for each size of hand and each number of copies of some cards."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from generator.cards.nouns import COINS, Nouns, plural
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.game.seats import Seat
from generator.events.game.settings import DEFAULTS, is_all
from generator.events.question import Question, roots_of
from generator.events.tree import is_about_a_deal
from generator.language.parse.syntax import check_text
from generator.language.questions import read_question

MOST_SIZES, MOST_COPIES = 400, 60
MOST_POINTS = 1_000

_RANGE = re.compile(r"\s*([0-9]{1,99})\s*(?:\.\.\s*([0-9]{1,99})\s*)?")
_RANGE_DRAWN = re.compile(r"(?<==)\s*[0-9]+\s*\.\.\s*[0-9]+(?=\s+from\b)")
_VARY = re.compile(r"(?P<cards>.*?\S)\s*=(?P<copies>[^=]*?)(?:\bfor\b(?P<spare>.*))?", re.I | re.S)
Chosen = Mapping[str, Any]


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
    nouns: Nouns  # of what its sizes count
    giving_way: str = ""  # the sentences of `words` that say which cards make room

    @property
    def sizes_title(self) -> str:
        """The heading of an axis of sizes."""
        return "Cards in the hand" if self.nouns.are_cards else f"Number of {self.nouns.many}"

    @property
    def each_size(self) -> str:
        return _each_size(self.nouns)

    @cached_property
    def sizes(self) -> list[int]:
        return list(dict.fromkeys(point.hand for point in self.points))

    @cached_property
    def copies(self) -> list[int]:
        return sorted({point.copies for point in self.points if point.copies is not None})

    @property
    def along_copies(self) -> bool:
        """Whether a curve runs along the copies, and not along the sizes."""
        return len(self.copies) > 1 or (bool(self.varied) and len(self.sizes) == 1)

    def title(self, point: Point) -> str:
        size = f"{self.nouns.hand} of {point.hand}"
        parts = [size] if len(self.sizes) > 1 or not self.varied else []
        if self.varied:
            parts.append(f"{self.varied} = {point.copies}")
        return ", ".join(parts)


def is_range(hand: object) -> bool:
    return isinstance(hand, range) or (isinstance(hand, str) and ".." in hand)


def sizes_in(settings: Chosen) -> range:
    """Return the range that `hand`, or one `draw`, gives for its size. It is empty if none does."""
    ranges = [found[0] for text in _draws(settings) if (found := _RANGE_DRAWN.search(text))]
    if ranges[1:]:
        raise BadInput("draw: two hands have a range of sizes. Give one of them a number.")
    if ranges:
        return read_sizes(ranges[0].strip(), "draw")
    return read_sizes(settings["hand"]) if is_range(settings.get("hand")) else range(0)


def with_size(settings: Chosen, size: int) -> dict[str, Any]:
    """Return the settings with this size, in the place of a range if they have one."""
    draws = [_RANGE_DRAWN.sub(f" {size}", text, count=1) for text in _draws(settings)]
    return {**settings, **({"hand": size} if draws == _draws(settings) else {"draw": draws})}


def at_first_size(settings: Chosen) -> dict[str, Any]:
    return with_size(settings, sizes[0]) if (sizes := sizes_in(settings)) else dict(settings)


def _draws(settings: Chosen) -> list[str]:
    draws = settings.get("draw") or []
    return list(map(str, draws)) if isinstance(draws, list | tuple) else [str(draws)]


def read_sizes(hand: int | str | range, setting: str = "hand") -> range:
    """`7`, `"7..12"` or `range(7, 13)`."""
    if not isinstance(hand, range):
        return _read_range(str(hand), setting, "7..12")
    if not hand:
        raise BadInput(f"{setting} is an empty range. Give one size or more.")
    return hand if hand.step > 0 else hand[::-1]


def _read_range(text: str, setting: str, example: str) -> range:
    ends = _RANGE.fullmatch(text)
    if not ends or not (values := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise BadInput(f'{setting} is "{text}". Give whole numbers from low to high: {example}.')
    return values


def _check_length(values: range, setting: str, most: int) -> None:
    if values[most:]:
        length = (values[-1] - values[0]) // values.step + 1  # `len` overflows
        raise BadInput(f"{setting} covers {length:,} numbers. The limit is {most}.")


def read_sweep(text: str, settings: Chosen, vary: str, make: Callable[[Chosen], Game]) -> Sweep:
    """Return the question at each size that the settings give, and each number that `vary` does."""
    varied, copies, giving_way = _read_vary(vary)
    sizes = sizes_in(settings)
    _check_length(sizes, "hand", MOST_SIZES)
    if len(sizes) * len(copies) > MOST_POINTS:
        raise BadInput(
            f"The sweep has {len(sizes) * len(copies):,} points. The limit is {MOST_POINTS:,}."
        )
    games = {size: make(with_size(settings, size)) for size in sizes}
    # A remark on each hand's name would be counted again at every point.
    asked = {n: replace(read_question(text, game), named_hands=()) for n, game in games.items()}
    if not asked:
        only = replace(read_question(text, make(settings)), named_hands=())
        size = DEFAULTS["hand"] if only.game.several else only.game.hand
        asked = {size if is_all(hand := settings.get("hand")) else int(hand or size): only}
    nouns = _nouns_of_sizes(asked)
    if not vary:
        return Sweep(_words(asked), "", tuple(Point(n, None, q) for n, q in asked.items()), nouns)
    from generator.language.vary import Swap  # every count imports this module

    swaps = {size: Swap.of(one, varied, giving_way, copies) for size, one in asked.items()}
    points = [Point(size, n, swap.with_copies(n)) for size, swap in swaps.items() for n in copies]
    swap = next(iter(swaps.values()))
    span = f"{copies[0]:,} to {copies[-1]:,}" if len(copies) > 1 else f"{copies[0]:,}"
    words = _words(asked, f"{plural(nouns.deck)} with {span} {swap.cards.many}")
    return Sweep(f"{words} {swap.words}", varied, tuple(points), nouns, swap.words)


def _read_vary(vary: str) -> tuple[str, range, str]:
    """Return the three parts of `src=16..20 for offland`. The last may be empty."""
    check_text("vary", vary)
    if not vary:
        return "", range(0), ""
    if not (found := _VARY.fullmatch(vary.strip())):
        raise BadInput(f'vary is "{vary}". Name the cards and their numbers: "land=20..28".')
    if found["spare"] is not None and not found["spare"].strip():
        raise BadInput('vary: after "for", name the cards that give way: "land=20..28 for spell".')
    copies = _read_range(found["copies"].strip(), "vary", "land=20..28")
    _check_length(copies, "vary", MOST_COPIES)
    return found["cards"], copies, (found["spare"] or "").strip()


def _growing(asked: dict[int, Question]) -> list[Seat]:
    """Return the hands whose size changes, as they are at the last size."""
    first, last = (asked[end(asked)].game.seats for end in (min, max))
    return [
        b for a, b in zip(first, last, strict=True) if a.places.bit_count() < b.places.bit_count()
    ]


def _nouns_of_sizes(asked: dict[int, Question]) -> Nouns:
    """One coin is tossed many times, so its sizes count tosses."""
    game, growing = asked[max(asked)].game, sum(seat.places for seat in _growing(asked))
    nouns = next((s.deck.nouns for s in game.own_sources if s.places & growing), game.nouns)
    return replace(nouns, one=nouns.draw, many=nouns.draws) if nouns == COINS else nouns


def _each_size(nouns: Nouns) -> str:
    return "each size of hand" if nouns.are_cards else f"each number of {nouns.many}"


def _words(asked: dict[int, Question], copies: str = "") -> str:
    """Return the question's words for all its sizes, and what changes from point to point."""
    *earlier, last = asked.values()
    words, changes, aside = last.words, [copies] if copies else [], ""
    if earlier:
        span = f"{min(asked):,} to {max(asked):,}"
        spans = tuple((seat.name, span) for seat in _growing(asked))
        words = read_question(last.text, replace(last.game, spans=spans)).words
        changes.insert(0, f"{_each_size(_nouns_of_sizes(asked))} from {span}")
        roots = roots_of(last)
        if is_about_a_deal(roots) and all(roots_of(other) == roots for other in earlier):
            aside = " The question looks at the same places each time, so that changes nothing."
    return f"{words} It is answered for {', and for '.join(changes)}.{aside}" if changes else words
