"""A game and its event trees as JSON, for the scripts on a page."""

from typing import Any

from generator.cards.deck import MOST_DRAWS, members
from generator.document.cards.faces import draw_faces
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.game.seats import Source, Stage
from generator.events.layout import layout_of
from generator.events.question import Question, TableQuestion
from generator.events.tree import ALWAYS, Among, At, Node, Ordered, Points, Run, Until

_PLAIN_FIELDS = ("value", "by", "sign", "factor", "bases", "cap", "name", "number")


def trial_data(asked: Question | TableQuestion) -> dict[str, Any]:
    """All that `static/trial.js` needs to deal, judge and show one trial."""
    game, mulligan = asked.game, asked.mulligan
    roots = [*asked.key, asked.given, mulligan.keep if mulligan else ALWAYS]
    lines, looks_at, waits = layout_of(asked)
    reach = longest = max(game.hand, looks_at)
    if waits:
        settled = Draws.of(game, roots).length if game.depth == MOST_DRAWS else None
        longest = max(reach, settled or game.never - 1)
    choices = [node for stage in game.stages for node in (stage.which, stage.size)]
    return game_data(game, *roots, *waits, *choices) | {
        "keyLength": len(asked.key),
        "tries": mulligan.tries if mulligan else 1,
        "knownAt": list(game.known_at.items()),
        "reach": reach,
        "longest": longest,
        "never": game.never,
        "sources": [_source_data(game, source) for source in game.sources],
        "stages": [_stage_data(stage) for stage in game.stages],
        "looksAt": looks_at,
        "lines": [
            {"label": line.label, "from": line.start, "to": line.stop, "inOrder": line.in_order}
            for line in lines
        ],
    }


def _stage_data(stage: Stage) -> dict[str, Any]:
    options = [
        {
            "first": option.first,
            "weights": [w / deck.size for w in deck.weights] if deck.is_endless else deck.weights,
            "putBack": option.put_back,
            "added": [(n, shift) for where, shift in option.added for n in members(where)],
        }
        for option in stage.options
        for deck in [option.deck]
    ]
    return {"places": members(stage.places), "options": options}


def _source_data(game: Game, source: Source) -> dict[str, Any]:
    """Return a source for the script. Shares go as decimals, since their weights may be huge."""
    kinds = members(source.cards)
    weights = [game.deck.weight(kind) for kind in kinds]
    return {
        "kinds": kinds,
        "weights": [weight / source.size for weight in weights] if source.put_back else weights,
        "putBack": source.put_back,
        "stop": source.places.bit_length() if game.sources[1:] else game.never,
    }


def game_data(game: Game, *roots: Node) -> dict[str, Any]:
    """Each node is listed once, after its parts. `static/judge.js` reads this."""
    deck = game.deck
    places: dict[Node, int] = {}
    sets: dict[int, int] = {}
    nodes: list[dict[str, Any]] = []

    def set_number(cards: int) -> int:
        return sets.setdefault(cards & deck.cards, len(sets))

    def details(node: Node) -> dict[str, Any]:
        match node:
            case Points(worths):
                return {"worths": [(set_number(cards), worth) for cards, worth in worths]}
            case Run(length, cards, gaps):
                return {"length": length, "set": set_number(cards), "gaps": gaps}
            case Ordered(row, circle):
                return {"sets": list(map(set_number, row)), "circle": circle}
            case Among(cards):
                return {"set": set_number(cards)}
            case At(where):
                return {"places": members(where)}
            case Until():
                return {"never": game.never}
        return {name: getattr(node, name) for name in _PLAIN_FIELDS if hasattr(node, name)}

    def place_of(node: Node) -> int:
        if node not in places:
            parts = [place_of(part) for part in node.children]
            places[node] = len(nodes)
            nodes.append({"kind": type(node).__name__, "parts": parts, **details(node)})
        return places[node]

    return {
        "roots": [place_of(root) for root in roots],
        "nodes": nodes,
        "sets": [members(cards) for cards in sets],
        "faces": [(face.spoken, face.top, face.bottom, face.style) for face in draw_faces(game)],
        "groupOf": {by: [-1 if g is None else g for g in of] for by, of in deck.group_of.items()},
        "groups": {by: len(groups) for by, groups in deck.groups.items()},
        "rankLine": game.rank_line,
        "known": members(game.known),
        "stock": members(game.stock),
        "draws": game.draws,
    }
