"""What only the whole of a phrase can show: that its words may mean more than its formula says."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import get_args

from generator.events.question import Question, TableQuestion
from generator.events.sameness import surely_same
from generator.events.tree import ALWAYS, NEVER
from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import Call, Compared, Formula, Marked, Word
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import DICE, Lexicon
from generator.language.phrases.writing import written

_THROWING = r"\b((roll|throw|scor|get|obtain)\w*|got|threw) an? |(is|was) (thrown|rolled)"
_SEVERAL_ROLLS = r"\bin (\d+|two|three|four|five|six) (rolls|throws|tosses)\b"
_OF_SEVERAL = r"\b(sum|total|product|highest|lowest|largest|smallest|all|often)\b"
_OR_ONE_MORE = r"(?=\b(\w+) (?:[a-z]+ )?[a-z]+ or (\w+)(?: [?.]| (?:and|given) |$))"
_ROW_OF_THE_LAST = r"\b(?:and|n?or(?: at \w+| exactly)?) (\w+) (?!consecutive|successive|adjacent)"
_MATCHES = {Word(by).equals(n) for by in ("ranks", "suits", "names") for n in (1, f.SIZE)}
_WITHIN_OR_BETWEEN = 'Is that within each hand, or between them? Write it with hands(…), or "a+b:".'


def _says(g: Lexicon, pattern: str) -> bool:
    return bool(re.search(pattern, g.text))


def settled(g: Lexicon, raw: Formula) -> list[Formula]:
    """Return the formulas of one reading, with no marks: one for each way to settle them.

    It has none if "they" could be the cards of a label, and not the hand.
    """
    if raw.bears("pronoun") and any(at.is_typed or not at.place for at in raw.labels):
        return []
    ways = [raw, raw.rewritten(_as_a_total)] if _may_be_totals(g, raw) else [raw]
    if raw.bears("loose"):
        ways = [way for one in ways for way in (one.rewritten(_as_the_best), one)]
    ways = [way.without(*get_args(f.Mark)) for way in ways]
    return [way.with_sign(f.BARE, sign) for way in ways for sign in ("==", ">=")]


def _may_be_totals(g: Lexicon, raw: Formula) -> bool:
    """On a few dice, "a six" may be a face or their total."""
    if not (faces := sum(isinstance(n, Marked) and n.mark == "face" for n in raw.nodes)):
        return False
    is_thrown = _says(g, _THROWING) and not _says(g, _SEVERAL_ROLLS)
    is_beside_a_total = raw.bears("thrown") or (raw.bears("fixed") and raw.joins("or"))
    return is_beside_a_total or (is_thrown and not (faces > 1 and raw.joins("and")))


def _as_a_total(node: Formula) -> Formula:
    match node:
        case Marked(Call("has", [Cards() as faces]), "face"):
            return f.joined("or", map(f.SUM.equals, faces.numerals))
    return node


def _as_the_best(node: Formula) -> Formula:
    match node:
        case Marked(Call("contains", [Word() as hand]), "loose"):
            return hand
    return node


def needs_several(g: Lexicon, formula: Formula, asked: Question | TableQuestion) -> bool:
    """Whether it speaks of more than one draw, as "two heads" and "the sum of the dice" do."""
    plurals = {name for nouns in g.all_nouns for name in (nouns.many, nouns.draws)}
    if asked.parts or plurals & {word.text for word in g.words} or _says(g, _OF_SEVERAL):
        return True
    is_of_several = formula.joins("and")
    for node in formula.nodes:
        match node:
            case Compared(_, _, Formula(first=Call("count"))):
                return True
            case Compared(_, sign) if sign != "is":
                is_of_several = True
            case Call(_, [Cards() as cards]) if cards.uses("&"):
                if any(a == b for p in cards.pieces if p.sign == "&" for a, b in pairwise(p.parts)):
                    return True
                is_of_several = True
    sure = (surely_same(asked.key[0], event, asked.game) for event in (ALWAYS, NEVER))
    return isinstance(asked, Question) and is_of_several and any(sure)


def doubts(g: Lexicon, formula: Formula) -> Iterator[str]:
    """Yield each reason not to trust the formula."""
    deck, labels = g.deck, formula.labels
    is_a_tree = any(path[1:] for path in deck.paths)
    has_an_order = 2 in {at.place for at in labels} and "first 2" not in {at.label for at in labels}
    if has_an_order and _says(g, "in (any|either|some) order"):
        yield 'This gives an order, and says "in any order" too. Say how many there are of each.'
    for node in formula.nodes:
        yield from _doubts_of_a_part(g, node)
    yield from _doubts_of_dice(g, formula)
    if is_a_tree and labels and g.game.sizing == "usual":
        yield (
            "Each draw starts again at the root of the tree. If that is what you mean, give "
            "--hand. To keep the first branch, give the tree another level."
        )
    if g.size == 1 and deck.ranks[9:] and not deck.suits and _says(g, r"contains? an? \d\b"):
        yield 'Does that mean a digit? List the numbers, as in "has(7 | 17 | 70..79)".'
    if formula.starts_with("count") and any(_is_left_over(g, node) for node in formula.nodes):
        yield 'Is that the last to be drawn, or the one left over? Say "the last" or "the other".'
    has_overlaps = any(" & " in name for name in deck.names) and not is_a_tree
    if has_overlaps and _says(g, r"\b(only|just|alone)\b") and _says(g, r" (and|or) "):
        yield 'It is not clear what "only" covers here. Write it like has(dog & cat & ~fish).'
    is_mixed = any(map(_is_a_count_then_a_streak, formula.nodes))
    if is_mixed and any(_number(word) > 1 for word in re.findall(_ROW_OF_THE_LAST, g.text)):
        yield "Are the first of those in a row too? Say so of each, or else put the row first."
    for count, other in re.findall(_OR_ONE_MORE, g.text) if " or " in g.text else ():
        low, high = (_number(word) for word in (count, other))
        if g.size != 1 and low and high == low + 1:
            yield f'Is "{other}" a rank or a count? For a count, start with "{low} or {high}".'


def _doubts_of_dice(g: Lexicon, formula: Formula) -> Iterator[str]:
    """Dice are rolled anew wherever a formula has them, and are never the game's own."""
    if not (typed := DICE.findall(g.phrase)):
        return
    if len(DICE.findall(written(formula))) > len(typed):
        yield f"That looks at one roll twice. Name it with --let 'r = {typed[0]}', and ask about r."
    is_one_of_them = g.size != 1 and _says(g, rf"\b1?d{len(g.deck)}\b")
    of_faces = g.deck.sort == "dice" and (is_one_of_them or formula.calls("has", "count"))
    if of_faces or formula.calls("highest", "lowest") or {f.RANK, Word("ranks")} & {*formula.nodes}:
        yield (
            f"Is {typed[0]} a roll of its own? If so, write a formula. If not, give the dice as "
            "--deck and leave them out of the phrase."
        )


def _doubts_of_a_part(g: Lexicon, node: Formula) -> Iterator[str]:
    match node:
        case Call("hands", [Formula() as event]) if event in _MATCHES or ~event in _MATCHES:
            if _says(g, r"\b(same|different|match\w*|share\w*)\b"):
                yield _WITHIN_OR_BETWEEN
        case Call("hands" | "ranks" | "suits" | "names", [Formula(first=Call("has"))]):
            if "of a kind" in g.text:
                yield 'Write the name of the hand with no "a" before it.'
        case Compared(Call("until"), "<" | ">", Call("until")) if g.game.circle:
            yield 'In a circle, each comes before the other. Say "directly before" or "next to".'
        case Call("until", [Call("has", [Cards(0)])]):
            yield "That would never come. To wait for each of two, write until(has(…) and has(…))."
        case (
            Call("sum")
            | Compared(_, "==", 2 | f.Total([2, *_]))
            | Compared(Formula(last=Word("ranks")), "==", 1)
        ) if (dice := g.deck.hand) and _says(g, _SEVERAL_ROLLS):
            yield f"Is each roll one die, or all {dice} of them? Say how many dice there are."


def _is_a_count_then_a_streak(node: Formula) -> bool:
    """Whether it is like "at least two heads and two tails in a row"."""
    pairs = pairwise(node.parts if isinstance(node, f.Joined) else ())
    return any(one.starts_with("count") and other.starts_with("streak") for one, other in pairs)


def _is_left_over(g: Lexicon, node: Formula) -> bool:
    """Whether it is like "two are red and the third is blue", with three drawn."""
    for others, one in pairwise(node.parts if isinstance(node, f.Joined) else ()):
        match node, others.last, one.first:
            case f.Joined("and"), Compared(_, _, int(n)), f.At(place=place) if not others.labels:
                return place == n + 1 == g.size
    return False


def _number(word: str) -> int:
    return int(word[:9]) if word.isdecimal() else 1 if word in ("a", "an") else NUMBERS.get(word, 0)
