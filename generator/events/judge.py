"""The event tree read for one handful of cards."""

from collections.abc import Sequence

from generator.events.game import Game
from generator.events.tree import (
    Among,
    And,
    Compare,
    First,
    Groups,
    Node,
    Not,
    Number,
    Or,
    Points,
    Run,
    Sum,
)


def judge(node: Node, game: Game, hand: Sequence[int]) -> int:
    match node:
        case Compare(left, sign, right):
            difference = judge(left, game, hand) - judge(right, game, hand)
            return int(difference == 0 if sign == "==" else difference >= 0)
        case Number(value):
            return value
        case Points(worths):
            return sum([worth for cards, worth in worths for card in hand if cards >> card & 1])
        case Run(length, cards, gaps):
            held = {game.deck.faces[card].rank for card in hand if cards >> card & 1}
            return int(
                any(len(held.intersection(run)) + gaps >= length for run in game.runs(length))
            )
        case Groups(by, event):
            piles: dict[int, list[int]] = {}
            for card in hand:
                if (group := game.deck.group_of[by][card]) is not None:
                    piles.setdefault(group, []).append(card)
            empty = len(game.deck.groups[by]) - len(piles)
            return empty * judge(event, game, ()) + sum(
                judge(event, game, p) for p in piles.values()
            )
        case Among(cards, event):
            return judge(event, game, [card for card in hand if cards >> card & 1])
        case Sum(parts):
            return sum(judge(part, game, hand) for part in parts)
        case And(parts):
            return int(all(judge(part, game, hand) for part in parts))
        case Or(parts):
            return int(any(judge(part, game, hand) for part in parts))
        case Not(event):
            return 1 - judge(event, game, hand)
        case First(parts):
            return next((n for n, part in enumerate(parts) if judge(part, game, hand)), len(parts))
