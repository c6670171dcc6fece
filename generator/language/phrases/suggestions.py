"""Phrases and words that work with a deck, for a refusal and for a box that completes them."""

from generator.cards.nouns import NOUNS, plural
from generator.cards.standard import RANK_WORDS
from generator.events.game.game import Game
from generator.language.parse.vocabulary import is_name

_OPENINGS = (
    "at least", "at most", "exactly", "no", "more than", "fewer than", "between", "all", "both",
    "neither", "and", "or", "given that", "the number of", "the first", "the second", "the last",
)  # fmt: skip
_MOST_NAMES = 200


def examples_for(game: Game, kind: str = "event") -> list[str]:
    """Return a few whole phrases that can be asked of this game."""
    some = _sets(game)[0]
    if kind == "quantity":
        return [f"the number of {some}"]
    if game.hand == 1 and game.sizing != "unknown":
        return [some, f"not {some}"]
    if is_all_in_order(game):  # so that every count is certain
        other = _sets(game)[-1]
        if len(game.deck.names) == game.hand and not game.deck.suits:
            return [f"{some} is next to {other}", f"{some} is directly before {other}"]
        some, other = (plural(name) if name in NOUNS else name for name in (some, other))
        return [f"no two {some} are next to each other", f"at least 2 {other} in a row"]
    who = f"{game.seats[0].name} has " if game.several else ""
    return [
        f"{who}at least 2 {some}",
        f"{who}no {some}",
        f"the first {game.nouns.draw} is not {some}",
    ]


def is_all_in_order(game: Game) -> bool:
    """Whether one hand takes the whole deck."""
    is_limited = not (game.several or any(source.put_back for source in game.sources))
    return is_limited and game.hand == game.supply(game.deck.cards)


def words_for(game: Game) -> list[str]:
    """Return words and short phrases to offer as somebody types, the deck's own first."""
    deck, nouns = game.deck, game.nouns
    words = [*(name for name, _ in game.names), *_sets(game), *(s.name for s in game.several)]
    words += [rung.words for rung in game.ladder[:-1]] if deck.suits or game.own_ladder else []
    for by in ("rank", "suit") if deck.ranks else ("name",):
        group = nouns.group(by)
        words += [f"all the same {group}", f"all different {group}s"] if deck.groups[by] else []
    if deck.ranks and not deck.suits:
        words += ["the sum is", "the product is", "the highest number is", "odd", "even"]
    words += ["in a row", "next to each other", "the longest streak of"]
    words += ["all together", "at an end", "in its own place"] if is_all_in_order(game) else []
    return list(dict.fromkeys([*words, nouns.one, nouns.many, *_OPENINGS]))


def _sets(game: Game) -> list[str]:
    """Return the deck's own sets, in the plural where they have one."""
    deck = game.deck
    if deck.ace is not None and deck.suits and all(rank in RANK_WORDS for rank in deck.ranks):
        ranks = [plural(RANK_WORDS[rank]) for rank in reversed(deck.ranks)]
        usual = ["red cards", "black cards"] if "hearts" in deck.suits else []
        return [*ranks, *deck.suits, *usual, *(["face cards"] if "K" in deck.ranks else [])]
    if all(name.isdecimal() for name in deck.names):
        return [game.nouns.numbered(name)[1] for name in deck.names[5::-1]]
    tags = sorted({tag for face in deck.faces for tag in face.tags | face.free_tags})
    names = [*tags, *(name for name in deck.names if " & " not in name)][:_MOST_NAMES]
    return [name if is_name(name) else f'"{name}"' for name in names]
