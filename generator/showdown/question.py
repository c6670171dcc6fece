"""A showdown as plain data: who may hold what, the board so far, and the dead cards."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import comb, lcm, prod

from generator.cards.deck import CardSet, members, set_of
from generator.cards.notation import read_cards
from generator.cards.standard import STANDARD
from generator.errors import BadInput, about
from generator.events.game.settings import DEFAULTS
from generator.events.ladder import poker_ladder
from generator.printing import counted, listed
from generator.showdown.players.holdings import (
    BOARD,
    CARD,
    HOLDEM,
    OMAHA,
    HoleCards,
    highest_first,
    kind_of,
    short_cards,
    written,
)
from generator.showdown.players.ranges import read_range, without_words
from generator.showdown.players.sentence import is_sentence, split_sentence

MOST_PLAYERS = 10
_LONGEST = 50_000  # characters in a player: enough to give each of the 1,326 holdings a weight
_LONGEST_SHOWN = 160
HAND_TYPES = poker_ladder(STANDARD, wild=0)[::-1]  # rising

Kinds = list[list[HoleCards]]  # a player's holdings, those of one kind together

OTHER_GAMES = {
    **dict.fromkeys(("deck", "decks"), "Showdowns are counted only for one standard deck"),
    **dict.fromkeys(("jokers", "wild"), "Showdowns are not counted with wild cards"),
    "ladder": "Showdowns are counted only for the usual poker hands",
    "aces": "In a showdown an ace is both high and low",
}
_STRAY_WORDS = {
    **dict.fromkeys(("vs", "vs.", "v", "versus", "against"), "Leave it out."),
    **dict.fromkeys(("any", "any2", "xx", "xxxx", "*", "**", "?", "??", "100%"), 'Write "random".'),
}
_CARDS = re.compile(rf"[\s,]*(?:{CARD}[\s,]*)+", re.I)
_JOINED_PAIRS = re.compile(rf"(?:{CARD}){{2}}\s*,\s*(?:{CARD}){{2}}", re.I)


@dataclass(frozen=True)
class Player:
    """Exactly one of `cards` and `range` is set, unless the player holds a random hand."""

    text: str
    cards: HoleCards = ()
    range: frozenset[HoleCards] = frozenset()
    # Whole numbers, in which `full` stands for a weight of 1. Holdings of that weight are left out.
    weights: Mapping[HoleCards, int] = field(default_factory=dict, compare=False)
    full: int = 1

    def weight(self, holding: HoleCards) -> int:
        return self.weights.get(holding, self.full)

    @property
    def short(self) -> str:
        """The text, cut short if it is as long as a solver's export."""
        if len(self.text) <= _LONGEST_SHOWN:
            return self.text
        return re.sub(r"(?<=[,;])[^,;]*$", "", self.text[: _LONGEST_SHOWN // 2]) + "…"

    @property
    def random(self) -> bool:
        return not (self.cards or self.range)


@dataclass(frozen=True)
class Showdown:
    players: tuple[Player, ...]
    size: int  # cards in a holding
    board: tuple[int, ...]
    dead: CardSet
    notices: tuple[str, ...] = ()

    @property
    def draws(self) -> int:
        return BOARD - len(self.board)

    @cached_property
    def stock(self) -> list[int]:
        """The cards whose place is not known."""
        placed = {*self.board, *members(self.dead)}.union(*(p.cards for p in self.players))
        return [card for card in range(len(STANDARD)) if card not in placed]

    @property
    def boards(self) -> int:
        """How many ways the board can be finished once every player has cards."""
        hidden = sum(self.size for player in self.players if not player.cards)
        return comb(len(self.stock) - hidden, self.draws)

    @property
    def weighted(self) -> bool:
        return any(player.weights for player in self.players)

    @cached_property
    def most_seatings(self) -> int:
        """How many ways there are to give every player a holding, if two may share a card."""
        stock = set(self.stock)
        return prod(
            comb(len(stock), self.size) if p.random else sum(map(stock.issuperset, p.range)) or 1
            for p in self.players
        )

    @property
    def full_weight(self) -> int:
        """The whole number that stands for a deal of weight 1."""
        return prod(player.full for player in self.players)

    @property
    def most_weight(self) -> int:
        """A bound on the weight of all the seatings together."""
        return self.most_seatings * self.full_weight

    @cached_property
    def kinds(self) -> list[Kinds]:
        """What each player can hold, given the cards whose place is known."""
        found = {player: _by_kind(self._possible(player)) for player in set(self.players)}
        return [found[player] for player in self.players]

    def _possible(self, player: Player) -> list[HoleCards]:
        if player.cards:
            return [player.cards]
        if player.random:
            return list(combinations(highest_first(self.stock), self.size))
        return sorted(filter(set(self.stock).issuperset, player.range))


def _by_kind(holdings: list[HoleCards]) -> Kinds:
    kinds: dict[tuple[int, ...], list[HoleCards]] = {}
    for holding in holdings:
        kinds.setdefault(kind_of(holding), []).append(holding)
    return list(kinds.values())


def check_standard_game(settings: Mapping[str, object], prefix: str = "") -> None:
    """Takes settings of a game, such as the deck, and refuses any that would change ours."""
    for name, value in settings.items():
        usual = DEFAULTS.get(name) or None
        given = (value.lower() if isinstance(value, str) else value) or None
        if name != "dead" and given != usual:
            why = OTHER_GAMES.get(name, "A showdown takes only players, a board and dead cards")
            raise BadInput(f"{why}. Leave out {prefix}{name}.")


def read_showdown(
    players: Sequence[object], board: str = "", dead: str = "", notices: Sequence[str] = ()
) -> Showdown:
    """Return the showdown of some players, or of one line such as `AK vs QQ on Ah7d2c`."""
    if len(players) == 1 and is_sentence(players[0]):
        players, on, gone_too = split_sentence(str(players[0]))
        if on and board:
            raise BadInput(f'The board is given twice, as "{on}" and "{board}". Keep one.')
        board, dead = on or board, f"{gone_too} {dead}".strip() if gone_too else dead
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise BadInput(
            f"A showdown takes 2 to {MOST_PLAYERS} players, and this has {len(players)}. "
            'Write them like AsKs QdQc, or in quotes like "AK vs QQ on Ah7d2c".'
        )
    notices = list(notices)
    seated = []
    for number, text in enumerate(players, start=1):
        with about(f"player {number}"):
            seated.append(_read_player(text, notices))
    with about("board"):
        shown = _read_cards(board)
    if len(shown) > BOARD:
        raise BadInput(f"The board has {len(shown)} cards, and {BOARD} is the most. Remove some.")
    with about("dead"):
        gone = _read_cards(dead)
    places = {f"in player {n}'s hand": player.cards for n, player in enumerate(seated, start=1)}
    _check_each_card_once(places | {"on the board": shown, "dead": gone})
    showdown = Showdown(tuple(seated), _size(seated), shown, set_of(gone), tuple(notices))
    _check_cards_suffice(showdown)
    return showdown


def _read_player(text: object, notices: list[str]) -> Player:
    if not isinstance(text, str):
        raise BadInput(f'{text!r} is not text. Write a player like "AsKs" or "QQ+,AKs".')
    if len(text) > _LONGEST:
        raise BadInput(f"It has {len(text):,} characters. The limit is {_LONGEST:,}.")
    text = " ".join(text.split())
    if text != (bare := text.strip(", ")) and bare:
        notices.append(
            f'"{text}" was read as one whole player. If its range goes on past the comma, '
            "write it with no spaces."
        )
        text = bare
    text = without_words(text)
    if text.lower() == "random":
        return Player(text)
    if mend := _STRAY_WORDS.get(text.lower()):
        raise BadInput(f'"{text}" is not a player. {mend}')
    # A comma between two pairs of cards makes a range of two hands, and not an Omaha hand.
    if _CARDS.fullmatch(text) and not _JOINED_PAIRS.search(text):
        cards = _read_cards(text)
        if len(cards) not in (HOLDEM, OMAHA):
            raise BadInput(
                f'"{text}" is {counted(len(cards), "card")}. A player holds two in hold\'em, '
                "like AsKs, or four in Omaha, like AsKsQdJd, with no space between them."
            )
        return Player(text, cards=highest_first(cards))
    holdings, remarks = read_range(text)
    notices += [remark for remark in remarks if remark not in notices]
    full = lcm(*{weight.denominator for weight in holdings.values()})
    weights = {
        holding: weight.numerator * full // weight.denominator
        for holding, weight in holdings.items()
        if weight.denominator > 1
    }
    return Player(text, range=frozenset(holdings), weights=weights, full=full)


def _read_cards(text: object) -> tuple[int, ...]:
    """In the order written, where they are written short."""
    if not isinstance(text, str):
        raise BadInput(f'{text!r} is not text. Write cards like "Qh8h3d".')
    if text and not _CARDS.fullmatch(text):
        return tuple(members(read_cards(STANDARD, text)))
    cards = short_cards(text)
    if twice := [card for card in set(cards) if cards.count(card) > 1]:
        raise BadInput(f"{written(twice[:1])} is used twice, but the deck has one. Change one.")
    return cards


def _check_each_card_once(places: dict[str, tuple[int, ...]]) -> None:
    seen: dict[int, str] = {}
    for place, cards in places.items():
        for card in cards:
            if seen.setdefault(card, place) != place:
                raise BadInput(
                    f"{written([card])} is used twice: it is {seen[card]} and {place}. Change one."
                )


def _size(players: list[Player]) -> int:
    omaha = [player.text for player in players if len(player.cards) == OMAHA]
    holdem = [player.short for player in players if len(player.cards) == HOLDEM or player.range]
    if omaha and holdem:
        raise BadInput(
            f"Hold'em is mixed with Omaha: {omaha[0]} is four cards, and {holdem[0]} means two. "
            "Give every player two cards, or every player four. Ranges are for hold'em."
        )
    return OMAHA if omaha else HOLDEM


def _check_cards_suffice(showdown: Showdown) -> None:
    needed = len(showdown.players) * showdown.size + BOARD
    if needed > (live := len(STANDARD) - showdown.dead.bit_count()):
        raise BadInput(
            f"No deal is possible: the players and the board need {needed} cards, "
            f"and only {live} are not dead."
        )
    for number, player in enumerate(showdown.players, start=1):
        if player.range and not any(map(set(showdown.stock).issuperset, player.range)):
            raise BadInput(
                f"No deal is possible: every hand of player {number}'s range {player.short} needs "
                "a card that is in another hand, on the board or dead."
            )


def ranges_clash(showdown: Showdown, proved: bool = True) -> BadInput:
    verdict = "No deal is possible" if proved else "No possible deal was found"
    ranges = listed(player.short for player in showdown.players if player.range)
    return BadInput(
        f"{verdict}: the ranges {ranges} need the same cards. Widen one, or remove a player."
    )
