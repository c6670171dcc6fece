"""How many cards a phrase speaks of drawing: one in "drawing a king", two in "drawing two aces"."""

from contextlib import suppress

from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher, TooTangled, rule

_DRAWING = (
    "draw/draws/drawing/drew/pick/picks/picking/choose/chooses/choosing/select/selects/selecting"
)
_DRAWN = "drawn/picked/chosen/selected/taken"
# What may stand before and after all that is drawn. The last word, which is empty, is the end.
_BEFORE = "of/that/given/if/(/not"
_AFTER = "?/./,/|/)/from/out/at/in/given/if/when/with/without/"

rule("lot", "$being; $choice", 1)
rule("lot", "<number> $sets")
rule("lot", "a pair of $sets", 2)
rule("lots", "<lot>")
rule("lots", "<lot> [,] and <lots>", lambda _, *sizes: sum(sizes))
rule("lots", "<lot> [first] $then [$gets] <lots>", lambda _, *sizes: sum(sizes))
rule("lot", "<number> $thing $same")
rule("lots", "<lot> {[,] or; ,} <lots>", lambda _, *sizes: max(sizes))
rule("lots", "<lot> and/but not $being", cost=-1)
rule("lots_first", f"a/an/the randomly {_DRAWN} $thing", 1)
rule("lots_drawn", f"{_DRAWING} [out] <lots> {_AFTER}; {_BEFORE} <lots_first>")
rule("lots_first", f"[$gets] <lots> {{[$be [not]] {_DRAWN}; {{from; out of}} $a_deck}}")
rule("lots_first", f"{{a/the; a single; one}} $thing [$be] {_DRAWN}", 1)


def cards_drawn(g: Lexicon) -> int | None:
    """Return how many playing cards the phrase speaks of drawing, if no size was given."""
    game, words = g.game, {word.text for word in g.words}
    if game.sizing != "usual" or not g.deck.suits or game.several or game.known or game.keep:
        return None
    if {"hand", "hands"} & words or not {*f"{_DRAWING}/{_DRAWN}/deck/pack".split("/")} & words:
        return None
    return number_drawn(g)


def number_drawn(g: Lexicon) -> int | None:
    matcher = Matcher(g)
    with suppress(TooTangled):
        later = [size for start in range(len(g.words)) for size in matcher.at("lots_drawn", start)]
        return max([*matcher.at("lots_first", 0), *later], default=None)
    return None
