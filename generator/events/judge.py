"""The plain judge: the event tree read for one hand, or for one shuffled deck from the top."""

from collections.abc import Sequence
from typing import assert_never

from generator.events.game import Game
from generator.events.tree import (
    Among,
    And,
    At,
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
    Times,
    Until,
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
        case Times(factor, quantity):
            return factor * judge(quantity, game, hand)
        case At(places, inner):
            return judge(inner, game, [card for n, card in enumerate(hand) if places >> n & 1])
        case Until(event):
            sizes = range(1, len(hand) + 1)
            return next((n for n in sizes if judge(event, game, hand[:n])), game.never)
        case _:
            assert_never(node)
