"""What a story may say of the standard deck. Each count is a fact beside the true one."""

from collections.abc import Iterator

from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher
from generator.language.stories.grammar.words import STORIES, Facts, rule, told


def _cards(g: Lexicon, start: int) -> Iterator[tuple[int, int]]:
    for found, end in Matcher(g).ends("set", start):
        yield found.cards, end


def _stated(_: Lexicon, number: int, cards: int) -> Facts:
    return (("stated", (number, cards.bit_count())),)


def _within(g: Lexicon, number: int, cards: int, some: tuple[tuple[int, int], ...]) -> Facts:
    return sum((_stated(g, n, cards & part) for n, part in some), _stated(g, number, cards))


STORIES.finders.update(cards=_cards)
rule("any_cards", "<cards>")
rule("any_cards", "<cards> {, [and/or]; and/or} <any_cards>", lambda _, one, others: one | others)
rule(
    "spelt_out",
    "<cards> {:/- <any_cards> [only] [-]; ( <any_cards> )}",
    lambda _, cards, listed: cards if cards == listed else None,
)
rule("spelt_out", "<cards>")
rule("count_of", "<just> [of them/which/these] [is/are] [a/an] <cards>", lambda _, *two: (two,))
rule("counts_of", "<count_of>")
rule("counts_of", "<count_of> and <count_of>", lambda _, a, b: a + b)
rule("of_the_deck", "<just> [is/are] <spelt_out> [in total/all]", _stated)
rule("of_the_deck", "<just> <spelt_out> {$of_which; :} <counts_of>", _within, cost=-1)
rule(
    "of_the_deck",
    "<just> [cards] of/in each [of [the] four/4] suit/suits [$suits] [$ranks]",
    lambda _, n: (("stated", (n, 13)), ("standard", True)),
)
rule(
    "of_the_deck", "half [of] [the cards; them] are <cards>", lambda g, cards: _stated(g, 26, cards)
)
rule(
    "of_the_deck",
    "<just> [cards] of each [rank/value/kind/denomination]",
    lambda _, n: (("stated", (n, 4)),),
)
rule(
    "of_the_deck",
    "<just> <spelt_out> in each {suit; of the four/4 suits}",
    lambda g, n, cards: _stated(g, 4 * n, cards),
)
told("of_the_deck", "[<size> cards in] four/4 suits [$suits]; <size> [playing] cards")
told("deck_facts", "<of_the_deck> [{, [and/with/including]; and/with} <deck_facts>]")
rule("suits", "[:/,] $suit , $suit , $suit [,] and $suit")
rule("suit", "hearts/clubs/spades/diamonds/heart/club/spade/diamond")
rule("ranks", ": a [,] 2 [,] 3 [,] 4 [,] 5 [,] 6 [,] 7 [,] 8 [,] 9 [,] 10 [,] j [,] q [,] k")

told(
    "usual",
    "standard/ordinary/regular/normal/full/complete/conventional [,] [<usual>]",
    ("standard", True),
)
told("usual", "{[well] shuffled; fair/single/given} [,] [<usual>]")
told(
    "pack",
    "deck/pack [of [<size>] [<usual>] [playing] cards]; deck/pack of <size>",
    ("sort", "cards"),
)
told("a_pack", "[$the; each] [<usual>] [<size> [-] card] [<usual>] <pack>")
told("source", "<a_pack> [[,] {$that_contains; $of_which; :} <deck_facts>]; the top of <source>")
told("source", "[<usual>] <size> playing cards", ("sort", "cards"))
told(
    "clause",
    "<a_pack> $contains <deck_facts>; in <a_pack> [,] there $be <deck_facts>; there $be "
    "<deck_facts> in <a_pack>",
)
told("clause", "there are <size> cards in <a_pack> [{,/:; $of_which} <deck_facts>]")
told("clause", "there $be <deck_facts>; <deck_facts>", ("of the pack", True))
rule("unique", "the <cards> is unique", lambda g, cards: _stated(g, 1, cards))
told("clause", "<unique>", ("sort", "cards"))
