"""The board as it stands: what each player has, who is ahead, and which next cards change that.

The player ahead is the one who would take most of the pot if no more cards came. With known cards
that is whoever has the best hand, and with a range it is reckoned over all of its holdings.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil

from generator.cards.standard import STANDARD
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.showdown.best_five import BestFive, best_five
from generator.showdown.players.holdings import HOLDEM, HoleCards, highest_first, written
from generator.showdown.pure.lead import pots_taken
from generator.showdown.pure.strengths import TYPE_SHIFT, strength
from generator.showdown.question import HAND_TYPES, Showdown
from generator.showdown.share import Taken

Leaders = tuple[int, ...]  # the places of the players who are ahead, from 0

_CHECKED_SEATINGS = 40


@dataclass(frozen=True)
class Lead:
    ahead: Leaders
    next_cards: int  # how many can come
    changes: dict[Leaders, list[int]]  # the cards that leave others ahead


def made_hand(holding: HoleCards, board: tuple[int, ...]) -> BestFive | None:
    """Return the holding's best five cards with their name, or None until the flop is out."""
    if len(board) < 3:
        return None
    if len(holding) == HOLDEM:
        fives = list(combinations(holding + board, 5))
    else:
        fives = [
            two + three for two in combinations(holding, 2) for three in combinations(board, 3)
        ]
    five = max(fives, key=lambda cards: strength(cards[:2], cards[2:]))
    rung = HAND_TYPES[strength(holding, board) >> TYPE_SHIFT]
    # The ladder's tie-break must find a hand of that type among the five.
    if not (made := best_five(Game(STANDARD), rung, five)):
        raise Disagreement(f"The methods disagree: {written(five, ' ')} is not {rung.words}.")
    return made


def has_lead(showdown: Showdown) -> bool:
    """A flop or a turn has one."""
    return len(showdown.board) in (3, 4)


def find_lead(showdown: Showdown, count: Callable[[Showdown], Taken]) -> Lead:
    """Return the lead by `count`, once pure Python agrees with it on some hands of each range."""
    taken, sample = count(showdown), _thinned(showdown)
    if (taken if sample is showdown else count(sample)) != pots_taken(sample):
        raise Disagreement("The methods disagree on who is ahead, now or after the next card.")
    now, *later = taken
    after = dict(zip(showdown.stock, later, strict=True))
    possible = [card for card in highest_first(after) if any(after[card])]
    ahead, changes = _most(now), dict[Leaders, list[int]]()
    for card in possible:
        if (leaders := _most(after[card])) != ahead:
            changes.setdefault(leaders, []).append(card)
    return Lead(ahead, len(possible), dict(sorted(changes.items(), key=lambda c: -len(c[1]))))


def _thinned(showdown: Showdown) -> Showdown:
    """Return the showdown with few enough hands in each range for pure Python to be quick."""
    if showdown.most_seatings <= _CHECKED_SEATINGS:
        return showdown
    each = ceil(_CHECKED_SEATINGS ** (1 / sum(not player.cards for player in showdown.players)))
    players = []
    for seat, (player, kinds) in enumerate(zip(showdown.players, showdown.kinds, strict=True)):
        holdings = [holding for kind in kinds for holding in kind]
        step = ceil(len(holdings) / each)
        some = frozenset(holdings[seat % step :: step])  # so that like ranges do not clash
        players.append(player if player.cards else replace(player, range=some))
    return replace(showdown, players=tuple(players))


def _most(parts: list[int]) -> Leaders:
    return tuple(seat for seat, own in enumerate(parts) if own == max(parts))
