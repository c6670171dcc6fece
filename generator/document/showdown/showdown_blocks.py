"""What a showdown's answer shows, and in what order, for every writer."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.cards.standard import STANDARD
from generator.document import grids
from generator.document.blocks import Block, Drawing, Group, Heading, Notes, Paragraph
from generator.document.cards.faces import Drawn, draw
from generator.document.showdown import showdowns
from generator.document.showdown.heat_maps import heat_map
from generator.printing import capital
from generator.showdown.players.holdings import written
from generator.showdown.verdict import Verdict

_MACROS = "showdown/macros.html"
_NEARLY_EMPTY = 2  # starting hands, as in AK; such a heat map is folded away


class Entrant(NamedTuple):
    name: str
    cards: list[Drawn]  # none for a range
    text: str
    equity: str
    about: str


class TableTop(NamedTuple):
    seats: list[Entrant]
    board: list[Drawn]
    change: str  # the address at which the cards can be changed, if there is one


def showdown_blocks(verdict: Verdict, by_hand: bool = False) -> list[Block]:
    """Return the answer in words and tables. With `by_hand`, each range is given hand by hand."""
    hands = _hand_by_hand(verdict, drawn=False) if by_hand else ()
    return [*_outcome(verdict, ""), *hands, *_methods(verdict)]


def showdown_page_blocks(verdict: Verdict, change: str = "") -> list[Block]:
    """Return the answer as a page has it, with its heat maps and every count."""
    blocks = [*_outcome(verdict, change), *_hand_by_hand(verdict, drawn=True), *_methods(verdict)]
    if verdict.exact and verdict.trials:
        counts = [figure for share in verdict.shares for figure in (share.wins, share.ties)]
        weighted = "Weighted deals" if verdict.showdown.weighted else "Deals"
        blocks.append(
            Group([grids.three_ways(counts, weighted)], "folded", "Wins and ties, three ways")
        )
    return blocks


def table_top(verdict: Verdict, change: str = "") -> Drawing:
    showdown = verdict.showdown
    seats = [
        Entrant(
            share.name,
            _drawn(player.cards),
            player.short,
            showdowns.equity_of(share),
            made.name if made else showdowns.range_size(showdown, player),
        )
        for player, share, made in zip(showdown.players, verdict.shares, verdict.made, strict=True)
    ]
    lines = filter(None, (showdowns.holds(verdict, seat) for seat in range(len(seats))))
    top = TableTop(seats, _drawn(showdown.board), change)
    return Drawing(_MACROS, "table_top", top, list(lines))


def next_card(verdict: Verdict) -> Drawing:
    now, changes = showdowns.lead_now(verdict), showdowns.lead_changes(verdict)
    lines = [now, *(f"  {what}: {written(cards, ' ')}" for what, cards in changes.items())]
    drawn = {what: _drawn(cards) for what, cards in changes.items()}
    return Drawing(_MACROS, "changes", (now, drawn), lines)


def how_they_win(verdict: Verdict) -> list[Block]:
    grid = showdowns.wins_by_type(verdict)
    return [grid, Paragraph(showdowns.wins_in_words(verdict), "aside")] if grid.rows else []


def drawn_heat_map(verdict: Verdict, seat: int) -> Drawing:
    return Drawing(_MACROS, "heat_map", heat_map(verdict, seat), [])


def _drawn(cards: Iterable[int]) -> list[Drawn]:
    return [draw(STANDARD, card) for card in cards]


def _outcome(verdict: Verdict, change: str) -> Iterator[Block]:
    yield Paragraph(showdowns.setting(verdict.showdown), "lead")
    yield table_top(verdict, change)
    yield showdowns.results(verdict)
    yield Paragraph(showdowns.footing(verdict), "aside")
    yield Notes(verdict.notes)
    if verdict.lead:
        yield from (Heading("The next card"), next_card(verdict))
    if wins := how_they_win(verdict):
        yield from (Heading("How the wins come"), *wins)


def _hand_by_hand(verdict: Verdict, drawn: bool) -> Iterator[Block]:
    if not (verdict.by_start or drawn):
        yield Paragraph("No player has a hold'em range, so there is none to give hand by hand.")
    for seat, starts in verdict.by_start.items():
        title = f"{verdict.names[seat]}, hand by hand"
        if not drawn:
            shown = heat_map(verdict, seat)
            yield from (Heading(title), shown.numbers, Paragraph(shown.columns_in_words, "aside"))
        elif len(starts) > _NEARLY_EMPTY:
            yield from (Heading(title), drawn_heat_map(verdict, seat))
        else:
            yield Group([drawn_heat_map(verdict, seat)], "folded", title)


def _methods(verdict: Verdict) -> Iterator[Block]:
    first, *others = showdowns.methods_run(verdict)
    if others:
        yield from (Heading("The three methods"), showdowns.methods(verdict))
        yield Paragraph(showdowns.dealt(verdict), "aside")
    elif verdict.exact:
        yield Paragraph(f"{capital(first)}, with no other method to check it.", "aside")
