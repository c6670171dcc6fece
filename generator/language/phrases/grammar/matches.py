"""Cards that match or differ: "all the same suit", "one of each colour", "doubles"."""

from generator.cards.deck import Grouping
from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import BARE, SIZE, Formula, Word, call, joined
from generator.language.phrases.grammar.amounts import NONE, SOME, Amount
from generator.language.phrases.grammar.holdings import all_are
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import rule

Sorting = Grouping | tuple[Cards, ...]  # a way to sort the cards that has a word, or its sets


def _by(g: Lexicon, word: str) -> Sorting | None:
    groups, nouns = g.deck.groups, g.game.nouns
    if word == "colour":
        is_a_name = sorted(cards.cards for cards in g.colours) == sorted(groups["name"])
        return "name" if is_a_name else g.colours or None
    if word == "sex":
        return "name" if nouns.one in ("person", "child") and len(groups["name"]) == 2 else None
    if word == "kind":  # a kind of card could be its name or any of its tags
        has_tags = nouns.are_cards and any(face.tags or face.free_tags for face in g.deck.faces)
        is_a_mixture = "other" in g.deck.names  # two of those need not be alike
        return "rank" if groups["rank"] else None if has_tags or is_a_mixture else "name"
    return next((by for by in ("rank", "suit", "name") if by == word and groups[by]), None)


def kinds(_: Lexicon, by: Sorting) -> Formula | None:
    """Return how many different suits, say, are held."""
    return Word(f"{by}s") if isinstance(by, str) else None


def same(_: Lexicon, by: Sorting) -> Formula:
    return Word(f"{by}s").equals(1) if isinstance(by, str) else joined("or", map(all_are, by))


def matching(g: Lexicon, by: Sorting) -> list[Formula]:
    """Several that "match" or "share a birthday" may all do so, or just two of them."""
    return [same(g, by), ~different(g, by)]


def different(_: Lexicon, by: Sorting) -> Formula:
    if isinstance(by, str):
        return Word(f"{by}s").equals(SIZE)
    return joined("and", [cards.number.compared("<=", 1) for cards in by])


def of_each(g: Lexicon, amount: Amount, by: Sorting) -> Formula:
    if not isinstance(by, str):
        return joined("and", map(amount.held, by))
    held = Word(f"{by}s") if amount == SOME else call(f"{by}s", amount.of(SIZE))
    return held.equals(len(g.deck.groups[by]))


def every(g: Lexicon, by: Sorting) -> Formula:
    return of_each(g, SOME, by)


def alike(_: Lexicon, amount: Amount, by: Sorting) -> list[Formula]:
    """Return the event that so many cards are of one rank, say."""
    if amount.numbers == (1,) and amount.sign != ">":
        return []  # one thing matches nothing
    if not isinstance(by, str):
        return [joined("or", map(amount.held, by))]
    some = SOME.of(call(f"{by}s", amount.of(SIZE)))
    if amount.sign == "==" and not amount.numbers[1:]:  # the others may have to differ
        return [some, some & Word(f"{by}s").equals(SIZE - (amount.numbers[0] - 1))]
    return [some] if amount.sign in (BARE, ">=", ">") else []


def _all_so_many(g: Lexicon, number: int, by: Sorting) -> Formula | None:
    return every(g, by) if number == len(g.deck.groups[by] if isinstance(by, str) else by) else None


rule("sorting", "rank/ranks/number/numbers/value/values/denomination/denominations", "rank")
rule("sorting", "face value/values; birthday/birthdays", "rank")
rule("sorting", "suit/suits", "suit")
rule("sorting", "name/names", "name")
rule("sorting", "colour/colours/coloured", "colour")
rule("sorting", "sex/sexes/gender/genders", "sex")
rule(
    "sorting", "kind/kinds/type/types/face/faces/side/sides/result/results/outcome/outcomes", "kind"
)
rule(
    "sorting",
    "brand/brands/flavour/flavours/flavor/flavors",
    lambda g: None if g.colours or g.deck.ranks else "kind",
)
rule("by", "<sorting>", _by)
rule("kinds", "<by>", kinds)
rule("unsaid", "", lambda g: None if g.deck.suits else _by(g, "kind"))
rule("same", "[of/in/from/with] {[the] same; one; a single; matching/identical} <by>")
rule("holding", "matching <by>", matching)
rule("same", "{the same; alike/equal/identical/matching} <unsaid>; the same in <by>")
rule("same", "the same way [up] <unsaid>")
rule("same", "of a <by>", cost=1)  # but "three of a kind" is a named hand
rule("different", "[of/in/from/with] [a] different/distinct <by>; different/distinct <unsaid>")
rule("holding", "[all [$things]] <same>", same)
rule("holding", "all [$things] <different>", different)
rule("holding", "both [$things] <same>", lambda g, by: same(g, by).of_size(2))
rule("holding", "both [$things] <different>", lambda g, by: different(g, by).of_size(2))
rule("holding", "<different>", lambda g, by: [different(g, by), ~same(g, by)])
rule("holding", "{doubles; a double/doublet} $of_dice", Word("ranks").equals(1).of_size(2))
rule("holding", "no doubles $of_dice", Word("ranks").equals(2).of_size(2))
rule("holding", "<amount> [different/distinct] <kinds>", lambda _, n, held: n.of(held), cost=-1)
rule(
    "holding",
    "<number> [$thing] of different/distinct <by>",
    lambda g, n, by: different(g, by).of_size(n),
)
rule("holding", "every/each <by>; all [the] <by>", every)
rule("holding", "all <number> <by>", _all_so_many)
rule("holding", "<amount> [$thing] of/in/from each/every {<by>; <unsaid>}", of_each)
rule("holding", "a/an $thing of/in/from each/every <by>", every)
rule("holding", "<amount> [$things] <same>", alike)
rule("holding", "no two [$things] <same>; no shared/repeated <by>", different)
rule("holding", "a shared/repeated <by>", lambda g, by: ~different(g, by))
rule("holding", "a void [in a/some suit]", lambda g: ~every(g, "suit") if g.deck.suits else None)
rule("holding", "a void in <set>", lambda _, cards: NONE.held(cards))
rule("holding", "a run of <amount> $by $ranked", lambda _, amount: amount.of(Word("run")))
rule("holding", "no run of <number> $by", lambda _, n: Word("run").compared("<", n))
rule("holding", "$thing of/in/from <amount> [different] <kinds>", lambda _, n, held: n.of(held))
