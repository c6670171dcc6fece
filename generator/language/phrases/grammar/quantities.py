"""Quantities, and what is said of them: "the number of aces", "the sum is 7 or 11"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

from generator.cards.values import values_of
from generator.language.phrases import formulas as f
from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import RANK, SUM, Formula, call, joined
from generator.language.phrases.grammar.amounts import NUMBERS, Amount
from generator.language.phrases.grammar.holdings import compared
from generator.language.phrases.grammar.lists import grouped, list_of
from generator.language.phrases.grammar.matches import kinds
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import FINDERS, clause, condition, meanings, rule

IT = f.Word("it")  # stands for the quantity in what is said of it
RANGE = call("max", RANK) - call("min", RANK)
_SQUARE = IT.compared("is", "square")
_DIFFERENCE = RANGE.of_size(2)
_MOST_SQUARES = 40


def _column(g: Lexicon, start: int) -> Iterator[tuple[Formula, int]]:
    for typed, end in g.runs(start) if g.deck.columns else ():
        for column in {typed.casefold(), typed.casefold().removesuffix("s")} & {*g.deck.columns}:
            yield f.Word(column), end


def _decimal(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    if re.fullmatch(r"[0-9]+\.[0-9]+", word := g.words[start].text):
        yield word, start + 1


def _of_one(g: Lexicon, column: Formula, who: Who | None) -> Formula | None:
    """Only as a "rank" is an ace sure to be 14, and a king 13."""
    is_clear = g.deck.ace is None or column != RANK or "rank" in g.phrase.casefold()
    if (who or g.own).size != 1:
        return None
    if not is_clear:
        raise Unsuited(
            'What are an ace and the face cards worth? Name the cards, or say "the rank".'
        )
    return g.about(who, call("sum", column))


def _a_square(g: Lexicon, quantity: Formula) -> Formula | None:
    """No formula says it, so the squares that a sum or a product may reach are listed."""
    if not g.size or quantity not in (SUM, call("product", RANK)):
        return None
    values = [value or 0 for value in values_of(g.deck, "rank")]
    top = max(1, max(values), -min(values))
    roots = range(min(values) > 0, isqrt(int(top * g.size if quantity == SUM else top**g.size)) + 1)
    if roots[_MOST_SQUARES:]:
        return None
    return f.Marked(joined("or", [quantity.equals(n * n) for n in roots]).of_size(g.size), "fixed")


def is_so(g: Lexicon, quantity: Formula, said: Formula) -> Formula | None:
    """Return what is said, said of this quantity."""
    if _SQUARE in said.nodes:
        square = _a_square(g, quantity)
        return square and is_so(
            g, quantity, said.rewritten(lambda n: square if n == _SQUARE else n)
        )
    if isinstance(quantity, f.At) and said.calls("has"):  # the face is among the same dice
        return (event := is_so(g, quantity.inner, said)) and replace(quantity, inner=event)
    return said.rewritten(lambda node: quantity if node == IT else node)


def _as_a_total(g: Lexicon, *values: Amount | None) -> f.Marked | None:
    """Return "an even number" as said of the total of several dice. It may be one die's too."""
    if g.deck.sort != "dice" or g.size == 1:
        return None
    return f.Marked(joined("and", [value.of(SUM) for value in values if value]), "thrown")


def _or_a_face(g: Lexicon, value: Amount, joint: str, face: Cards) -> list[Formula]:
    """In "a total of 8 or a 6", the 6 may be a total or a face."""
    if g.deck.sort != "dice" or len(face.numerals) != 1:
        return []
    return [joined(joint, [value.of(IT), e]) for e in (IT.equals(face.numerals[0]), face.held)]


def _counted(_: Lexicon, cards: Cards) -> Formula | None:
    """Return the count that a set stands for beside a sign, as in "aces = 2"."""
    is_a_number = not cards.sign and (cards.numerals or cards.name in NUMBERS)
    return None if is_a_number else cards.number


def _higher(g: Lexicon, one: Who, sign: str, other: Who) -> Formula | None:
    """Two cards that are "the same" may share a rank or a suit, so only dice are read so."""
    have_numbers = g.deck.ranks and all(who.size == 1 and who.label for who in (one, other))
    is_clear = sign not in ("==", "!=") or not g.deck.suits
    return one.over(SUM).compared(sign, other.over(SUM)) if have_numbers and is_clear else None


FINDERS.update(column=_column, decimal=_decimal)
rule("number_of", "[the/a] [total] number/count of; how many")
rule("measure", "$number_of {<sets_together>; <thing>} [[$is] $drawn]", lambda _, c: c.number)
rule("measure", "$number_of [different/distinct] <by> [represented/present/held]", kinds)
condition("ranked", lambda g: g.deck.ranks)
rule("column", "rank/ranks/number/numbers/value/values/score/scores $ranked", RANK)
rule("column", "{face/faces/spots/dots/pips; face value/values} $ranked", RANK)
rule("column", "points/eyes $of_dice", RANK)
meanings("how", {"sum": "sum/total", "product": "product"})
rule("how", "<extreme>")
rule("extreme", "highest/higher/largest/larger/greatest/greater/biggest/maximum/max", "max")
rule("extreme", "lowest/lower/smallest/smaller/least/minimum/min", "min")
rule("shown", "$drawn; shown/showing; that appear/appears")
rule("valued", "<how> [of [the/their/its] [two]] <column> [$shown]", lambda _, *two: call(*two))
rule("valued", "<how> [$shown] $ranked", lambda _, how: call(how, RANK))
rule("valued", "<extreme> $thing [$shown] $ranked", lambda _, how: call(how, RANK))
rule("difference", "[absolute/positive] difference [between/of the [two] $things]", _DIFFERENCE)
rule("valued", "<difference> $ranked")
rule("valued", "[length of the] longest run [of $by] $ranked", f.Word("run"))
rule("measure", "[the/their/its] <valued>; <measure_formula>")
rule("measure", "count ( <beings> )", lambda _, cards: cards.number)
rule("worth", "<number> for each <set>", lambda _, n, cards: (f"{cards}={n}",))
rule("worths", "<worth> [, <worths>]", lambda _, worth, others: worth + (others or ()))
rule("points", "( <worths> )", lambda _, worths: call("points", *worths))

rule("term", "<measure> [in/of/on/among/from <within>]", lambda g, q, who: g.about(who, q))
rule("term", "<seat> 's <valued>; the point total [of <within>] <points>", Lexicon.about)
rule("term", "the <column> [$shown] [of/on <within>]", _of_one)
rule("term", "( <quantity> )", lambda _, quantity: f.Bracketed(quantity))
rule("term", "{<number> times/*; <factor_word>} <term>", lambda _, n, quantity: quantity.times(n))
meanings("factor_word", {2: "twice", -1: "minus"})
meanings("plus", {"+": "[,] plus/+", "-": "[,] minus/-"})
rule("addend", "<term>; <number>")
rule("addends", "<plus> <addend>", lambda _, *two: two)
rule("addends", "<plus> <addend> <addends>", lambda _, sign, one, rest: (sign, one, *rest))
rule("quantity", "<term>")
rule("quantity", "<addend> <addends>", lambda _, first, rest: f.Total((first, *rest)))

# The "or" of "less than 5 or more than 9" is grouped with any other joints.
rule("said", "<value>", lambda _, value: None if value.sign == "out" else value.of(IT))
rule("said", "a [perfect] square [number]", _SQUARE)
rule("said", "<sign> <decimal>", lambda _, sign, number: IT.compared(sign, number))
rule("said", "not <said>", lambda _, said: ~said)
rule("said", "not <said> or <said>", lambda _, a, b: ~(a | b), cost=1)
rule("said", "either/both <saids>")
rule("said", "neither <said> nor <said>", lambda _, a, b: ~(a | b))
list_of("said", cost=1)
rule("saids", "<said_list>", lambda _, items: grouped(items, lambda w, parts: [joined(w, parts)]))
meanings("and_or", {"and": "and", "or": "or"})
rule("saids", "{<range>; <property>; <exact>} <and_or> a/an <named>", _or_a_face, cost=-1)
rule("is_said", "{$be; equals/equal; comes to} <saids>")
rule("is_said", "exceeds/exceed <number>", lambda _, n: IT.compared(">", n))
rule("is_said", "does/do not <is_said>", lambda _, said: ~said)
meanings("relation", {"==": "equals; $be the same as", ">": "exceeds"})
rule("relation", "$be <sign>")
clause("<quantity> [,] <is_said>", is_so)
clause("<quantity> [,] <relation> <quantity>", compared)

# "A total of 7" and "an even sum" may be held by anybody.
rule("holding", "[a/an/the] <valued> {of; that/which is} <saids>", is_so)
rule(
    "holding",
    "[a/an/the] <valued> <saids>",
    lambda g, q, s: None if q.calls("max", "min") else is_so(g, q, s),
)
rule("holding", "a/an <property> <valued>", lambda _, value, quantity: value.of(quantity))
rule("holding", "a/an <property> [number] [[that/which is] <comparing>]", _as_a_total)
rule("holding", "a/an number {[that/which is] <comparing>; that/which is <property>}", _as_a_total)
rule(
    "holding",
    "a number that/which is not [a/an] <property> [number]",
    lambda g, value: (total := _as_a_total(g, value)) and f.Marked(~total.inner, "thrown"),
)
rule("holding", "a multiple of <factors>", lambda g, ns: _as_a_total(g, Amount("multiple", ns)))
rule("above_a_face", "<exact>", lambda g, n: n if n.numbers[0] > len(g.deck) else None)
rule("holding", "a/an <above_a_face>", _as_a_total)
rule("holding", "$so_many whose <valued> <is_said>", is_so)
rule("come_to", "sum/sums/add/adds [up] to; total/totals", SUM)
rule("come_to", "differ by", _DIFFERENCE)
rule("does", "<come_to> <saids>", is_so)
rule("holding", "sum/sums up to <saids>", lambda g, said: is_so(g, SUM, said), cost=-1)

# Signs, as in a formula, with sets and phrases beside them.
meanings("symbol", {sign: sign for sign in ("<", "<=", "==", "!=", ">=", ">")})
rule("side", "<quantity>; <number>")
rule("side", "<set>", _counted)
clause("<side> <symbol> <side>", compared)
clause("<side> in <number> .. <number>", lambda _, q, a, b: f.Compared(q, "in", f"{a}..{b}"))
clause(
    "<side> <symbol> <side> <symbol> <side>",
    lambda _, a, one, b, other, c: f.Compared(a, one, b) & f.Compared(b, other, c),
)

clause("<who> <relation> <who>", _higher)
meanings("higher", {">": "$more", "<": "$less"})
clause("<who> {$is; $holds} a <higher> $column than <who>", _higher)
