"""Streaks and patterns: "three heads in a row", "no two aces are adjacent", "HTH before HHH"."""

from collections.abc import Iterator

from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import BARE, Formula, Word, call, joined
from generator.language.phrases.grammar.amounts import NONE, SOME, Amount
from generator.language.phrases.grammar.matches import Sorting
from generator.language.phrases.lexicon import Lexicon, Unsuited
from generator.language.phrases.matching import FINDERS, clause, condition, rule

Row = tuple[Cards, ...]

STREAK = Word("streak")
_LONGEST_EXACT = 8  # streak that is offered as a sum of patterns


def streak(cards: Cards) -> Formula:
    return call("streak", cards.whole)


def times_in_a_row(row: Row) -> Formula:
    return call("in_a_row", *(cards.whole for cards in row))


def _length(_: Lexicon, amount: Amount) -> Amount | None:
    """Four in a row are three in a row too, so here a bare number is the least."""
    is_a_bound = amount.sign in (BARE, "==", "<", "<=", ">", ">=") and not amount.numbers[1:]
    if not is_a_bound or amount in (NONE, SOME) or amount.only == 1:
        return None
    return amount._replace(sign=">=") if amount.sign == BARE else amount


def _of_a_set(g: Lexicon, length: Amount, cards: Cards) -> list[Formula]:
    """ "Exactly three" may be the longest streak, all that there are, or any one streak."""
    n, longest = length.numbers[0], length.of(streak(cards))
    if cards.choices:  # "three red or blue" may be mixed, unless any three would then do
        each = [length.of(streak(choice)) for choice in cards.choices]
        apart = joined("and" if length.sign in ("<", "<=") else "or", each)
        is_everything = cards.cards == g.deck.cards
        return [] if length.only else [apart] if is_everything else [apart, longest]
    if length.only is None:
        return [longest]
    readings = [longest, cards.number.equals(n) & longest]
    if n <= _LONGEST_EXACT and not g.game.circle:
        a, b, c = (times_in_a_row((cards,) * (n + more)) for more in range(3))
        readings.append(SOME.of(a - b.times(2) + c))
    return readings


def _may_be_of_ranks(g: Lexicon, cards: Cards) -> bool:
    """Whether "consecutive" ones could be a 4, a 5 and a 6, whenever they came."""
    return sum(bool(rank & cards.cards) for rank in g.deck.groups["rank"]) > 1


def _in_order(g: Lexicon, cards: Cards) -> Cards:
    if _may_be_of_ranks(g, cards):
        raise Unsuited(
            'Is that one after another as they come, or ranks in sequence? Say "in a row" or '
            '"streak" for the first, and use "run" in a formula for the second.'
        )
    return cards


def _in_a_row(g: Lexicon, length: Amount, cards: Cards) -> list[Formula]:
    """ "Three hearts in a row" may be the 4, 5 and 6 of hearts."""
    if length.numbers == (g.size,) and length.sign in (">=", "==") and not cards.choices:
        return [cards.number.equals(length.numbers[0]).of_size(length.numbers[0])]
    readings = _of_a_set(g, length, cards)
    if cards.cards in g.deck.groups["suit"] and _may_be_of_ranks(g, cards):
        is_a_limit, in_rank = length.sign in ("<", "<="), length.of(Word("run"))
        suits = call("suits", cards.held & (~in_rank if is_a_limit else in_rank))
        readings.append((NONE if is_a_limit else SOME).of(suits))
    return readings


def _consecutive(g: Lexicon, length: Amount, cards: Cards) -> list[Formula]:
    if cards.cards in g.deck.groups["suit"] and length.numbers != (g.size,):
        return _in_a_row(g, length, cards)  # which offers both
    return _in_a_row(g, length, _in_order(g, cards))


def of_a_kind(g: Lexicon, length: Amount, by: Sorting) -> Formula | None:
    """Return the event for so many in a row that are of one suit, say."""
    if length.only:
        return None
    is_a_limit, n = length.sign in ("<", "<="), length.numbers[0] + (length.sign in (">", "<="))
    if not isinstance(by, str):
        return joined("and" if is_a_limit else "or", [length.of(streak(cards)) for cards in by])
    if sorted(g.deck.groups[by]) == sorted(g.deck.groups["name"]):
        return length.of(STREAK)
    return (NONE if is_a_limit else SOME).of(call(f"{by}s", STREAK.compared(">=", n)))


def _either_streak(g: Lexicon, one: Amount, a: Cards, other: Amount, b: Cards) -> Formula | None:
    is_of_ranks = g.deck.suits and (_may_be_of_ranks(g, a) or _may_be_of_ranks(g, b))
    are_plain = one == other and one.sign == ">=" and not is_of_ranks
    return one.of(streak(a)) | other.of(streak(b)) if are_plain else None


def _awaited(_: Lexicon, event: Formula) -> Formula | None:
    is_reached = all(getattr(node, "sign", ">") in (">", ">=") for node in event.nodes)
    return call("until", event) if is_reached and not event.bears("size") else None


def _longest(g: Lexicon, cards: Cards) -> Formula | None:
    if not cards.choices:
        return streak(cards)
    is_of_any = sorted(one.cards for one in cards.choices) == sorted(g.deck.groups["name"])
    return STREAK if is_of_any else None


def _spelled(g: Lexicon, start: int) -> Iterator[tuple[Row, int]]:
    """Yield the row for “heads, tails”, or for CAT where the things are letters."""
    typed = g.typed(start, start + 1).strip("\"'“”")
    is_a_word = g.game.nouns.name == "letter" and typed.isalpha()
    names = typed if is_a_word else typed.split(",") if g.words[start].is_quoted else ""
    row = [g.own_set(name.strip()) or g.cards(name.strip()) for name in names[:60]]
    if row[1:] and all(row) and len(row) == len(names):
        yield tuple(filter(None, row)), start + 1


def _followed(g: Lexicon, row: Row) -> Formula | None:
    """A row as long as the hand has a rule of its own."""
    return SOME.of(times_in_a_row(row)) if len(row) < (g.size or 0) else None


FINDERS.update(spelled=_spelled)
condition("unranked", lambda g: not g.deck.ranks)
condition("one_row", lambda g: not g.game.several)
condition("of_letters", lambda g: g.game.nouns.name == "letter")
rule("sit", "[will/must] {$be [seated/placed/sitting/standing/kept/arranged]; $appears}")
rule("sit", "[will/must] sit/sits/stand/stands/lie/lies/come/comes/stay/stays/sitting/standing")
rule("each_other", "each other; one another")
rule("next_to", "[right/directly/immediately] {next/adjacent to; beside}")
rule("side_by_side", "$next_to $each_other; side by side; adjacent/neighbours/neighbors")
rule("together", "$side_by_side; together $one_row; in a/one [single] block")
rule("running", "in a row; running/consecutively/successively; in succession; back to back")
rule("running", "one after {another; the other}")
rule("consecutive", "consecutive/successive/adjacent/neighbouring/neighboring")

# So many of one set, or so many that are alike.
rule("length", "<amount>", _length)
rule("length", "no <number> [or more]", lambda _, n: Amount("<=", (n - 1,)) if n > 1 else None)
rule("length", "a pair of; some two", Amount(">=", (2,)))
rule("so_long", "<times>", _length)
rule("long", "[length] <amount>", lambda g, n: None if n.sign[0] == "<" else _length(g, n))
rule("long", "length <long>")
rule("a_streak", "a/an streak/string/stretch of <long>")
rule("a_run", "a/an run of <long>")
rule("shorter", "<long>", lambda _, n: {">=": n._replace(sign="<")}.get(n.sign))
rule("shorter", "more than <number>", lambda _, n: Amount("<=", (n,)))
rule("a_streak", "no streak/streaks of <shorter>")
rule("a_run", "no run/runs of <shorter>")
rule("streak", "<length> <sets> [$appears; come/comes] $running", _in_a_row)
rule("streak", "<length> successive/straight <sets>; <a_streak> [consecutive] <sets>", _of_a_set)
rule("streak", "<a_streak> <sets> $running", _of_a_set)
rule("streak", "<length> consecutive/adjacent <sets>", _consecutive)
rule("streak", "<a_run> [consecutive] <sets> [$running]", _consecutive)
rule(
    "streak",
    "<choice> [$appears] <so_long> $running",
    lambda g, cards, length: _of_a_set(g, length, cards),
)
rule("streak", "<length> <set> or <length> <set> $running", _either_streak, cost=-1)
rule("identical", "identical/equal/like/matching/same <unsaid> $things")
rule("identical", "[$things] [that $be] <same>; of the same <unsaid>")
rule("identical", "[$things] {of the; the} same letter $of_letters", "name")
rule("streak", "<length> <identical> [$appears; come/comes] $running", of_a_kind)
rule("streak", "<length> $consecutive <identical>; <a_streak> <identical>", of_a_kind)
rule("streak", "<a_run> $unranked {<identical>; <unsaid>}; <a_streak> <unsaid>", of_a_kind)
rule("streak", "<identical> [$appears] <so_long> $running", lambda g, by, n: of_a_kind(g, n, by))
rule("streak", "no $consecutive <set>", lambda g, c: streak(_in_order(g, c)).compared("<=", 1))
rule(
    "streak",
    "<choice> [$appears] on/in <length> $consecutive $things",
    lambda g, cards, length: _of_a_set(g, length, cards),
)
rule("holding", "<streak>")
rule("one_subject", "the sequence", lambda g: None if g.game.several else g.own)
rule("awaited", "[$gets] <streak>", _awaited)
rule("neighbouring", "<length> {$consecutive $things; $things $running}")
clause("<neighbouring> {$is; $holds} <identical>", of_a_kind)
clause("<neighbouring> [both/all] $is [both/all] <choice>", _of_a_set)
clause("[there $be] <length> [of the] <sets> [$sit] $together", _of_a_set)
clause("[there $be] <length> <identical> [$sit] $together", of_a_kind)
clause("<length> [of the] <sets> $be $running", _in_a_row)
clause("<length> [of the] <sets> $be consecutive", _consecutive)
rule("clause", "never <streak>; $gets never <streak>", lambda g, e: g.of_the_hand(~e), cost=10)
rule(
    "holding",
    "[a/an] <set> {never; does/do not} $appears <so_long> $running",
    lambda _, cards, length: ~length.of(streak(cards)) if length.sign == ">=" else None,
)
rule("does", "never $holds <streak>", lambda _, event: ~event)

rule("longest", "[length of the] longest/maximum")
rule("valued", "$longest streak [of [consecutive] {identical $things; the same $things}]", STREAK)
rule("valued", "$longest run $unranked [of {identical $things; the same $things}]", STREAK)
rule("valued", "$longest {streak/string/stretch of [consecutive] <sets>; <set> streak}", _longest)
rule("valued", "{$longest; largest/greatest} number of <sets> $running", _longest)
rule("run_of", "$longest run/sequence of [consecutive] <sets>", _in_order)
rule("valued", "<run_of>", _longest)
rule("is_said", "has [a] length [of] <saids>")

# Patterns, which may lie anywhere.
rule("pattern_word", "[the/a] pattern/string/word/block")
rule("followed_by", "[,] [immediately/directly] followed [immediately/directly] by")
rule("followed", "<choice> $followed_by <choice>", lambda _, *two: two)
rule("followed", "<choice> $followed_by <followed>", lambda _, first, rest: (first, *rest))
rule("named_pattern", "$pattern_word {<letters>; <spelled>; <listed>}")
rule("pattern", "<named_pattern>; [the sequence] <letters>; the sequence <listed>; <followed>")
rule("pattern", "<commas>")
rule("pattern_times", "<pattern>", lambda _, row: times_in_a_row(row))
rule("anywhere", "somewhere/anywhere; at some point")
rule("overlaps", "( overlaps count ); [,] counting overlaps")
rule("holding", "<named_pattern> [$anywhere]", lambda _, row: SOME.of(times_in_a_row(row)))
rule("holding", "<followed>", _followed)
rule("holding", "<pattern_times> {$anywhere; $appears [$anywhere]}", lambda _, n: SOME.of(n))
rule("holding", "<pattern_times> [$appears] <times> [$overlaps]", lambda _, n, times: times.of(n))
rule("holding", "no <pattern_times>", lambda _, n: NONE.of(n))
rule("holding", "<pattern_times> {does not; never} $appears [anywhere]", lambda _, n: NONE.of(n))
rule("does", "contain/contains <pattern_times>", lambda _, n: SOME.of(n))
rule("measure", "$number_of times [that] <pattern_times> $appears [$overlaps]")
rule("measure", "$number_of occurrences/appearances of <pattern_times> [$overlaps]")
rule("awaited", "<pattern_times>", lambda _, n: call("until", SOME.of(n)))
