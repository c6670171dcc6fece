"""Quantities made of others: "the sum of the highest 3", "half the total, rounded down"."""

from generator.language.phrases.formulas import SUM, Formula, Part, Total, call
from generator.language.phrases.grammar.quantities import IT, RANGE, is_so
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import clause, condition, meanings, rule

_ENDS = {"max": "highest", "min": "lowest"}


def _dropping(g: Lexicon, end: str, number: int) -> Formula:
    if not g.size or number >= g.size:
        return SUM - call(_ENDS[end], number)
    return call("lowest" if end == "max" else "highest", g.size - number).of_size(g.size)


def _nth(_: Lexicon, place: int, end: str) -> Formula:
    kept = call(_ENDS[end], place)
    return kept - call(_ENDS[end], place - 1) if place > 1 else kept


def _median(g: Lexicon, who: Who | None) -> Formula:
    if not (size := (who or g.own).size) or size % 2 == 0:
        raise Unsuited('That needs a fixed, odd number of draws. Say "the second highest" or so.')
    return g.about(who, _nth(g, size // 2 + 1, "max").of_size(size))


def _shown(g: Lexicon, who: Who) -> Formula | None:
    return who.over(SUM) if who.size == 1 and g.deck.ranks and not g.deck.suits else None


def _difference(_: Lexicon, unsigned: str | None, one: Formula, other: Part) -> list[Formula]:
    """Some books take the second from the first, and some the smaller from the larger."""
    return [call("abs", one - other), *([one - other] if unsigned is None else [])]


def _one_a_multiple(g: Lexicon, factor: int) -> Formula:
    one, other = call("highest", 1), call("lowest", 1)
    either = one.equals(other.times(factor)) | other.equals(one.times(factor))
    return g.of_the_hand(either.of_size(2))


def _capped_wait(_: Lexicon, wait: Formula, most: int) -> Formula | None:
    return call("min", wait, most) if wait.starts_with("until") else None


# The ranks in order of size.
condition("numbers_only", lambda g: g.deck.ranks and not g.deck.suits)
rule("top", "<extreme>")
meanings("top", {"max": "best/top $numbers_only", "min": "worst $numbers_only; bottom $of_dice"})
rule("tops", "[the] <top> [<number>] [$things]", lambda _, end, n: (end, 1 if n is None else n))
rule("tops", "[the] <number> <top> [$things]", lambda _, n, end: (end, n))
rule("kept", "<tops> [$column] $ranked", lambda _, e: call(_ENDS[e[0]], e[1]) if e[1] > 1 else None)
rule("drop", "[,] [after] {drop/dropping/discard/discarding/ignoring/excluding; without} <tops>")
rule("valued", "sum/total of <kept>; sum/total [,] keeping <kept>")
rule("valued", "sum/total [of the $things] <drop> $ranked", lambda g, e: _dropping(g, *e))
clause("<kept> {sum/add [up] to; total} <saids>", is_so)
rule("valued", "<ordinal> <extreme> [$thing; $column] [$shown] $ranked", _nth)
rule("median", "median [$thing; $column] $ranked; middle {$column; $thing $of_dice}")
rule("term", "the $median [of/among <within>]", _median)
rule("valued", "<extreme> of the two $ranked", lambda g, end: call(_ENDS[end], 1).of_size(2))
rule("valued", "range [of the $column] $ranked", RANGE)
rule("top_and_bottom", "<top> [$thing; $column] and [the] <top>", lambda _, a, b: a != b or None)
rule("valued", "difference between the $top_and_bottom [$thing; $column] $ranked", RANGE, cost=-1)

# Any quantities. What is said of one draw is first read as said of its face.
rule("term", "<place>", _shown, cost=2)
rule("unsigned", "absolute/positive")
rule("term", "the [<unsigned>] difference between <term> and <term>", _difference, cost=1)
rule("term", "the <extreme> of <quantity> and <addend>", lambda _, *parts: call(*parts), cost=1)
rule("term", "the product of <term> and <term>", lambda _, a, b: Total((a, "*", b)), cost=1)
rule("term", "<number> <higher> than <term>", lambda _, n, s, q: q + n if s == ">" else q - n)
meanings("rounded", {0: "[,] rounded/rounding down", 1: "[,] rounded/rounding up"})
rule("term", "half [of] <term> <rounded>", lambda _, q, up: Total((q + up if up else q, "//", 2)))
rule("divided", "{[when] divided; on division} by <number>; mod/modulo <number>")
rule("term", "the remainder when/of <quantity> [is] <divided>", lambda _, q, n: q % n)
rule("remainder", "leaves/leave/has/gives [a] remainder [of] <number>")
rule("is_said", "<remainder> <divided>", lambda _, left, n: (IT % n).equals(left))
clause("<quantity> $be <term>", lambda _, a, b: a.equals(b) if isinstance(b, Total) else None)
clause("<quantity> $be [exactly] half [of] <term>", lambda _, a, b: a.times(2).equals(b))
clause("<quantity> beats <side>", lambda _, a, b: a.compared(">", b))
rule("factor_of", "twice", 2)
rule("factor_of", "<number> times")
clause("$one $is <factor_of> the other [$thing] $numbers_only", _one_a_multiple)

# "At most" is a cap only on a wait. Of anything else, it is more likely an event with no verb.
meanings("bound", {"min": "capped at; [[up to; with] a] maximum [of]"})
meanings("bound", {"max": "[with a] minimum [of]"})
rule("tabled", "<term> {, [but]; but} at most <number>", _capped_wait)
rule("tabled", "<quantity> [,] [but] <bound> <number>", lambda _, q, end, n: call(end, q, n))
