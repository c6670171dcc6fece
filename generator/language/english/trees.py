"""The notice for a tree of shares that is drawn several times, which is easily misread."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.cards.deck import Branch
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.tree import Node

_MOST_LEAVES = 12  # of a tree that is typed out again

Paths = Sequence[Sequence[Branch]]


def drawn_again(game: Game, roots: Sequence[Node]) -> Iterator[str]:
    """Yield that each draw starts at the root, with the lines that keep the first branch."""
    draws = Draws.of(game, roots)
    for source in game.sources:
        paths, times = source.deck.paths, (source.places & draws.looked_at).bit_count()
        if any(path[1:] for path in paths) and (times > 1 or not draws.length):
            notice = (
                "Each draw starts again at the root of the tree, so it takes its own first branch. "
                "To take one first branch and keep it for every draw, "
            )
            if draws.waits or len(paths) > _MOST_LEAVES:
                yield f'{notice}make it a "draw" of its own, and choose the next deck with "if".'
            else:
                yield f"{notice}use {_as_stages(paths, times)}."


def _as_stages(paths: Paths, times: int) -> str:
    lines = []
    for branch, below in groupby(paths, lambda path: path[0]):
        deeper = _typed([path[1:] for path in below if path[1:]]) or f"100% {_name(branch)}"
        lines.append(f"({deeper}) if branch: has({_name(branch)})")
    first = _typed([path[:1] for path in paths])
    return f"--draw 'branch = 1 from {first}' --draw 'then = {times} from {', '.join(lines)}'"


def _typed(paths: Paths) -> str:
    parts = []
    for branch, below in groupby(paths, lambda path: path[0]):
        deeper = _typed([path[1:] for path in below if path[1:]])
        share = "rest" if branch.is_rest else branch.typed
        parts.append(f"{share} {_name(branch)}" + (f" ({deeper})" if deeper else ""))
    return ", ".join(parts)


def _name(branch: Branch) -> str:
    words = branch.name.split(" & ")
    return " & ".join(word if re.fullmatch(r"[^\W\d]+", word) else f'"{word}"' for word in words)
