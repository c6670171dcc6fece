"""What the interactive parts of a page are given."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.cards.nouns import plural
from generator.counting.figure import Figure
from generator.document import grids
from generator.document.cards.examples import unit_of
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.events.tree import ALWAYS, Node, is_about_a_deal
from generator.language.questions import ladder_key
from generator.printing import capital, one_in
from generator.site.script_data import game_data, trial_data


def dealer(question: Question, figure: Figure) -> dict[str, Any]:
    nouns, unit = question.game.nouns, unit_of(question)
    return {
        "game": trial_data(question),
        "words": {
            "verb": capital(nouns.verb),
            "verbed": nouns.verbed,
            "one": unit,
            "many": plural(unit),
        },
        "chance": float(figure.likeliest),
        "label": "The build's estimate" if figure.probability is None else "Exact",
        "percent": grids.chance_of(figure),
    }


def can_build(table: TableQuestion) -> bool:
    """Its rows are the chances of one hand, freshly dealt, with cards left to pick."""
    plain = table.given == ALWAYS and not table.mulligan and not is_about_a_deal(table.key)
    return table.kind == "best" and plain and table.game.draws > 0


def builder(
    game: Game,
    figures: Sequence[Figure],
    links: Mapping[str, str],
    special: tuple[Node, Figure] | None = None,
) -> dict[str, Any]:
    """`special` is a hand with no rung of its own, which is named in place of its row."""

    def row(figure: Figure) -> dict[str, str | None]:
        odds = f"{grids.chance_of(figure)} of hands, or {one_in(figure.likeliest)}"
        return {"title": figure.title, "odds": odds, "link": links.get(figure.title)}

    ladder, rows = ladder_key(game), list(map(row, figures))
    if not special:
        return {"game": game_data(game, *ladder), "rows": rows}
    event, figure = special
    return {"game": game_data(game, *ladder, event), "rows": rows, "special": row(figure)}
