"""The pictures that a game has of its own: a tree of given chances, or a two-way table."""

from collections.abc import Callable, Sequence
from itertools import groupby

from generator.cards.deck import CardSet, Deck, members
from generator.cards.kinds import words_in
from generator.cards.notation import fold
from generator.events.draws import labelled
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.parts import unlabelled
from generator.events.tree import And
from generator.language.english.kinds import kinds_by_word
from generator.printing import capital
from generator.working.notation import form_of, value_form, written
from generator.working.pictures import Cell, Mark, Marking, Picture, Table, Tree, Twig
from generator.working.recipe import product
from generator.working.rules.looks import has_a_wait, places_in
from generator.working.shares import Path, as_typed, paths_of, share

_MOST_LEAVES = 40
_MOST_COLUMNS = 8

Marks = Callable[[CardSet], Mark]
Side = dict[str, CardSet]  # the rows of a table, or its columns


def diagrams(game: Game, marking: Marking) -> list[Picture]:
    """Return a picture of each deck that has one. A question about one draw marks it."""
    marks = _marks(game, marking)
    found: list[Picture | None] = []
    for source in game.sources:
        if any(path[1:] for path in source.deck.paths):
            found.append(_tree(source, marks, marking.key("paths")))
        elif not source.deck.facts:
            found.append(_two_ways(source, game, marks, marking.key("cells")))
    return [picture for picture in found if picture]


def _marks(game: Game, marking: Marking) -> Marks:
    both = And(labelled([marking.event, marking.given], game))
    where = places_in(both)
    if where.bit_count() != 1 or game.known or has_a_wait(both):
        return lambda cards: ""
    drawn = game.source_at(where.bit_length() - 1).cards
    event, given = map(unlabelled, both.parts)
    mark = Marking(event, given).marks(game)
    return lambda cards: mark(tuple(members(cards)[:1])) if cards & drawn else ""


def _tree(source: Source, marks: Marks, key: str) -> Tree | None:
    paths = paths_of(source)
    if len(paths) > _MOST_LEAVES:
        return None

    def twigs(kinds: Sequence[int], depth: int) -> tuple[Twig, ...]:
        found = []
        for branch, group in groupby(kinds, lambda kind: paths[kind][depth]):
            below, chance = list(group), written(form_of(as_typed(branch)))
            if paths[below[0]][depth + 1 :]:
                found.append(Twig(branch.name, chance, twigs(below, depth + 1)))
            else:
                end = Cell(_along(paths[below[0]]), marks(1 << below[0]))
                found.append(Twig(branch.name, chance, end=end))
        return tuple(found)

    caption = "Each path of the tree ends in its chance, the product of those along it."
    key = key if any(marks(1 << kind) for kind in paths) else ""
    return Tree(f"{caption} {key}".strip(), twigs(list(paths), 0))


def _along(path: Path) -> str:
    (chance,) = value_form(product(*map(as_typed, path)))
    return ("≈" if getattr(chance, "rounded", False) else "") + written([chance])


def _two_ways(source: Source, game: Game, marks: Marks, key: str) -> Table | None:
    if not (sides := _sides(source.cards, game.deck)) or len(sides[0]) > _MOST_LEAVES:
        return None
    rows, columns = sides

    def amount(cards: CardSet) -> str:
        if source.deck.paths:
            return written(value_form(share(cards, source, game)))
        return f"{game.deck.weight_of(cards):,}"

    def line(name: str, row: CardSet, marks: Marks) -> tuple[Cell, ...]:
        cells = (Cell(amount(row & column), marks(row & column)) for column in columns.values())
        return (Cell(name), *cells, Cell(amount(row)))

    body = [line(name, row, marks) for name, row in rows.items()]
    what = (
        "The chances"
        if source.deck.paths
        else f"The {amount(source.cards)} {source.deck.nouns.many}"
    )
    key = key if any(c.mark for row in body for c in row) else ""
    total = line("Total", source.cards, lambda cards: "")
    return Table(
        f"{capital(what)}, sorted two ways. {key}".strip(), ("", *columns, "Total"), (*body, total)
    )


def _sides(cards: CardSet, deck: Deck) -> tuple[Side, Side] | None:
    """Return the rows and columns for kinds that were typed with "&", if they make a table."""
    kinds: dict[tuple[str, ...], CardSet] = {}
    for card in members(cards):
        words = words_in(deck.faces[card].name)
        if words[1:] and set(map(fold, words)) != deck.faces[card].tags:
            return None
        kinds[words] = kinds.get(words, 0) | 1 << card
    tags = list(dict.fromkeys(word for words in kinds if words[1:] for word in words))
    if not tags:
        return None
    if len(tags) == 2 and sum(not set(words) & set(tags) for words in kinds) < 2:
        having = [cards & kinds_by_word(deck)[fold(tag)] for tag in tags]
        first, second = ({t: c, f"not {t}": cards & ~c} for t, c in zip(tags, having, strict=True))
        return first, second
    rows: Side = {}
    columns: Side = {}
    for (*start, last), some in kinds.items():
        for side, name in ((rows, " & ".join(start)), (columns, last)):
            side[name] = side.get(name, 0) | some
    starts = {word for words in kinds for word in words[:-1]}
    is_table = "" not in rows and not starts & set(columns) and len(columns) <= _MOST_COLUMNS
    return (rows, columns) if is_table else None
