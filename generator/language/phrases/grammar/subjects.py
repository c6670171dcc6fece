"""Whose cards are spoken of: the hand, a player's, or those at some places."""

from collections.abc import Iterator

from generator.cards.deck import members
from generator.cards.nouns import singular
from generator.events.ladder import hand_key
from generator.events.tree import Places
from generator.language.meaning.labels import seat_view
from generator.language.phrases.formulas import BARE
from generator.language.phrases.grammar.amounts import ALL, NONE, NOT_ALL, SOME, Amount
from generator.language.phrases.grammar.lists import Listed, list_of
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import FINDERS, condition, meanings, rule
from generator.language.phrases.words import words_of
from generator.printing import ORDINALS

LAST = Who("last", 1, place=-1)

_WHOLES = ("sample", "group", "committee", "team", "selection", "batch", "family", "jury", "panel")
_DOERS = ("player", "student", "gambler", "shooter", "archer", "candidate", "couple")
_PRONOUNS = {"me": "i", "mine": "i", "yours": "you"}


def _seat(g: Lexicon, start: int) -> Iterator[tuple[Who, int]]:
    for seat in g.game.several:
        view, name = seat_view(seat, g.game), seat.name.replace("_", " ")
        for way in {view.subject, view.noun, seat.name, name, _PRONOUNS.get(hand_key(name), name)}:
            words = [word.text for word in words_of(way)]
            if words == [word.text for word in g.words[start : start + len(words)]]:
                yield (
                    Who(seat.name, None if view.varies else seat.places.bit_count()),
                    start + len(words),
                )


def _whole(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield at a word for all that one player has."""
    nouns, word = g.game.nouns, g.words[start].text
    if word in (nouns.hand, nouns.hands, "hand", "hands") or (word in _WHOLES and not g.deck.suits):
        yield "", start + 1


def _doer(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield at a word for whoever draws, unless such people are what is drawn."""
    if (word := g.words[start].text) in _DOERS and not {word, f"{word}s"} & g.vocabulary:
        yield "", start + 1


def _is_plural(g: Lexicon, start: int) -> Iterator[tuple[bool, int]]:
    for noun, end in g.things_at(start):
        yield singular(noun) != noun or noun == g.game.nouns.many, end


def _word(g: Lexicon) -> str:
    return g.game.nouns.draw if g.game.nouns.draw in ("card", "roll", "toss") else "draw"


def at_places(g: Lexicon, *numbers: int) -> Who | None:
    low, high = min(numbers), max(numbers)
    if low < 1 or len(set(numbers)) < len(numbers):
        return None
    _check_one_row(g, high)
    if len(numbers) <= high - low or low == high:
        label = "+".join(f"{_word(g)} {n}" for n in numbers)
        return Who(label, len(numbers), low if low == high else 0, is_plural=True)
    return _stretch(g, low, high)


def _check_one_row(g: Lexicon, place: int) -> None:
    """Among draws from several decks, "the second" may be a draw, or a thing in one of them."""
    first, *others = sources = g.game.sources
    are_single = all(source.places.bit_count() == 1 for source in sources)
    is_in_first = place <= first.places.bit_count() and not {*ORDINALS} & {
        seat.name for seat in g.game.seats
    }
    are_alike = len({source.deck.nouns.one for source in sources}) == 1
    if others and not (are_alike and (are_single or is_in_first)):
        raise Unsuited(
            f'Which draw is meant? Use its name, as in "{g.game.seats[-1].name}: has(…)", or a '
            f'place counted through all the draws, as in "draw {place}: has(…)".'
        )


def _own_draw(g: Lexicon, start: int) -> Iterator[tuple[Places, int]]:
    """Yield at a word for what only one of several draws gives, with that draw's places."""
    word, sources = g.words[start].text, g.game.own_sources
    own = [s.places for s in sources if word in {s.deck.nouns.one, s.deck.nouns.draw} - {"draw"}]
    if sources[1:] and len(own) == 1:
        yield own[0], start + 1


def _in_its_draw(g: Lexicon, number: int, draw: Places) -> Who | None:
    place = members(draw)[0] + number
    return Who(f"draw {place}", 1, place, is_plural=True) if draw >> place - 1 & 1 else None


def _stretch(g: Lexicon, low: int, high: int) -> Who | None:
    _check_one_row(g, high)
    draws = "tosses" if _word(g) == "toss" else f"{_word(g)}s"
    label = f"first {high}" if low == 1 else f"{draws} {low}..{high}"
    return Who(label, high - low + 1, is_plural=True) if 0 < low <= high else None


def _so_many(g: Lexicon, size: int) -> Who:
    g.check_size(size, g.own, is_stated=True)
    return g.own._replace(is_plural=True)


def together(_: Lexicon, listed: Listed[Who]) -> Who | None:
    parts, joints = listed
    if not joints or not all(part.label for part in parts) or {"or", ", or"} & {*joints}:
        return None
    size = sum(part.size or 0 for part in parts) if all(part.size for part in parts) else None
    return Who("+".join(part.label for part in parts), size, is_plural=True)


def _share(g: Lexicon, amount: Amount, who: Who | None) -> tuple[Amount, Who]:
    return amount, who or g.own._replace(is_a_pronoun=True)


def _one_by_one(g: Lexicon, amount: Amount, who: Who | None) -> tuple[Amount, Who]:
    return amount, _share(g, amount, who)[1]._replace(one_by_one=True)


def _of_two(g: Lexicon, amount: Amount, who: Who | None) -> tuple[Amount, Who]:
    g.check_size(2, who or g.own)
    return _share(g, amount, who)


def _half(g: Lexicon, sign: str) -> Amount | None:
    if g.size is None or (g.size % 2 and sign[0] not in "<>"):
        return None
    return Amount(sign, ((g.size + (sign in (">=", "<"))) // 2,))


FINDERS.update(own_draw=_own_draw, seat=_seat, whole=_whole, doer=_doer, one_or_more=_is_plural)
rule("drawn", "drawn/dealt/chosen/selected/picked/rolled/thrown/tossed/flipped/cast/obtained/taken")
rule("drawn", "sampled/tested; taken/drawn/pulled/picked out")
# The value of these is whether the noun is in the plural.
rule("things", "<one_or_more> [[that is/are] $drawn [at random]; shown/showing]")
rule("things", "{upturned/uppermost/upper/resulting; [randomly] $drawn} <one_or_more>")
rule("things", "top faces $of_dice", True)
rule("things", "numbers/faces/values [$drawn; $on_top] on the <one_or_more>")
rule("things", "numbers/faces/values $on_top [on [the] top [faces]] $of_dice", True)
rule("things", "number {on it; that/which turns/comes up} $ranked", False)
rule("things", "coin <one_or_more>", lambda g, many: many if g.deck.sort == "coins" else None)
rule("on_top", "shown/showing/appearing; that {appear; turn/come up}")

rule("ordinals", "<ordinal> [,] and [the] <ordinal>", lambda _, *numbers: numbers)
rule("ordinals", "<ordinal> , [the] <ordinals>", lambda _, n, others: (n, *others))
rule("where", "<ordinal>", at_places)
rule("where", "<ordinals>", lambda g, numbers: at_places(g, *numbers))
# "The top three" of some dice are the highest, and of some cards the first.
condition("piled", lambda g: g.deck.sort != "dice" or g.size == 1)
rule("where", "top $piled", lambda g: at_places(g, 1))
rule("where", "last/final", LAST)
rule("where", "{first; top $piled} <number>", lambda g, n: _stretch(g, 1, n))
rule("where", "last/final <number>", lambda _, n: Who(f"last {n}", n, is_plural=True))
rule("place", "[the] <where> [$things; one/ones [$drawn]; $drawn] [of that $whole]")
rule("place", "[the] <ordinal> <own_draw> [$drawn]", _in_its_draw)
rule("place", "$thing [number] <number>", at_places)
rule("place", "[the] $thing [at places] <number> to/through/.. <number> [of that $whole]", _stretch)

rule("one_subject", "<seat> ['s $whole; 's $thing]; the <seat>", cost=-1)
rule("one_subject", "<place>")
rule("one_subject", "{the/a/an/this; $mine} [opening/starting] $whole [$drawn]", lambda g: g.own)
rule("mine", "my/your/our", lambda g: None if g.game.several else "")
rule("one_subject", "{the/a; $mine} {<game_of>; <number> $thing [poker]} $whole", _so_many)
meanings("game_of", {5: "poker", 13: "bridge"})
rule("one_subject", "that $whole", Who("", None))
rule(
    "one_subject",
    "{the/this/these/those; $mine} <things>",
    lambda g, many: g.own._replace(is_plural=many),
)
rule("one_subject", "{the; $mine} <number> $things", _so_many)
rule("one_subject", "[the/a] pair of $thing", lambda g: _so_many(g, 2))
rule("one_subject", "i/you/we/he/she; the/a $doer", lambda g: None if g.game.several else g.own)
rule("one_subject", "its number/value $ranked", lambda g: None if g.deck.suits else g.own)
rule("one_subject", "it", lambda g: g.own._replace(is_a_pronoun=True))
rule("one_subject", "they/them", lambda g: g.own._replace(is_a_pronoun=True, is_plural=True))
list_of("one_subject")
rule("who", "<one_subject>")
rule("who", "<one_subject_list> {together/combined; between them}", together)
rule("several", "<one_subject_list>", together)
rule("within", "<who>; <several>")
rule("within", "<number> $things", _so_many)

# How many of some cards: "at least one die", "both", "none of the first three".
rule("of", "[out] of/among <within>; [out] of [the/these/those] <just>")
rule("just", "<number> [$drawn]", _so_many)
rule("of", "$things", lambda g: g.own)
rule("share", "<amount> [<of>]", _share)
meanings("all", {ALL: "all", NOT_ALL: "not all", NONE: "none; not one"})
meanings("every", {ALL: "each/every", NOT_ALL: "not every"})
rule("share", "<every> {[one] [<of>]; <who>; [of the] <just> [$things]}", _one_by_one)
rule("share", "<all> [one] [<of>]; <all> <who>", _share)
rule("share", "<all> [the] <just> [$things]", lambda _, amount, who: (amount, who))
meanings("both", {ALL: "both", NOT_ALL: "not both", NONE: "neither", SOME: "either"})
rule("share", "<both> [one] [<of>]; <both> <who>", _of_two)
rule("share", "a/an $things", lambda g: (SOME if g.size == 1 else Amount(BARE, (1,)), g.own))
rule("half", "<sign> half [[of] the $things; of them]", _half)
rule("half", "half [of] the $things; half of them", lambda g: _half(g, "=="))
rule("half", "{most; a/the majority} [of the $things; of them]", lambda g: _half(g, ">"))
rule("share", "<half>", lambda g, amount: (amount, g.own))
rule("either_place", "[either] [the] <ordinal> or [the] <ordinal> $things", at_places)
rule("share", "<either_place>", lambda _, who: (SOME, who))
