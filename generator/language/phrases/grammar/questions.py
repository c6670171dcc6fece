"""Whole questions: their openings, their conditions, and asides that must agree with the game."""

from functools import partial

from generator.language.phrases.formulas import BEST, SUM, Formula, Given, Marked, Word
from generator.language.phrases.grammar.amounts import Amount
from generator.language.phrases.grammar.holdings import MOST_THROWN, held_as_a_face
from generator.language.phrases.grammar.sets import numbered
from generator.language.phrases.lexicon import Lexicon, Unsuited, Who
from generator.language.phrases.matching import condition, meanings, rule


def _given(_: Lexicon, subject: Formula, known: Formula | None) -> Formula:
    return Given(subject, known) if known else subject


def _sized(g: Lexicon, size: int) -> str:
    g.check_size(size, g.own if g.own_label else Who("", g.game.seats[0].places.bit_count()), True)
    return ""


def _replaced(g: Lexicon, put_back: bool) -> str:
    if {source.put_back for source in g.game.sources} - {put_back}:
        now, mend = ("off", "Add") if put_back else ("on", "Leave out")
        mend = "" if g.deck.is_endless else f"{mend} --replace, or change the phrase."
        raise Unsuited(
            f'The phrase says "{"with" if put_back else "without"} replacement", but replacement '
            f"is {now}. {mend or 'Leave those words out.'}"
        )
    return ""


def _standard(g: Lexicon, size: int | None) -> str:
    if g.deck.title != "the standard deck" or {g.deck.size, size or 52} != {52}:
        raise Unsuited(f"The phrase speaks of another deck than {g.game.deck_words}. Set --deck.")
    return ""


def _thrown(g: Lexicon, value: Amount, is_thrown: bool = True) -> list[Formula]:
    """Return the readings of "rolling a five" with several dice: a face, and a total."""
    if g.deck.sort != "dice" or (g.size or 1) == 1 or value.sign in ("prime", "multiple"):
        return []
    faces = [held_as_a_face(g, cards) for cards in numbered(g, value) if cards.cards]
    is_all_faces = max(value.numbers, default=0) <= len(g.deck)
    is_a_face = value.sign == "==" or (value.sign == "in" and len(value.numbers) == 2)
    if (
        is_all_faces
        and is_a_face
        and ((g.size or 0) > MOST_THROWN or (value.sign == "==" and not is_thrown))
    ):
        return faces
    return [*(faces if is_all_faces else []), Marked(value.of(SUM), "thrown")]


# Words that restate the game. They say nothing new, and must say nothing false.
condition("evenly", lambda g: g.deck.sort != "shares")
rule("fair", "fair/ordinary/standard/unbiased/balanced $evenly")
rule("fair", "[fair] <number> sided", lambda g, sides: "" if sides == len(g.deck) else None)
rule("so_many", "<number> [$fair] $thing", _sized)
rule("so_many", "a pair of [$fair] $thing", lambda g: _sized(g, 2))
rule("so_many", "{a/an [single]; one} [$fair] $thing", lambda g: _sized(g, 1))
rule("so_many", "a/an [random] $whole of <number> [$thing]", _sized)
rule("so_many", "a/an <number> $thing [poker] $whole", _sized)
rule("so_many", "a <game_of> $whole; a $whole of <game_of>", _sized)
rule("so_many", "<number> $thing of a/the [$fair] $thing", _sized)
rule("so_many", "{a [single]; one} roll/throw/toss of $so_many")
rule("just_so_often", "<times>", lambda _, n: n.only)
rule("repeats", "a/the [$fair] $thing [$be $drawn] <just_so_often>", _sized)
rule("aside", "in/with/on/from/among $so_many; out of $so_many")
rule("aside", "[when/if] {$so_many [$be] $drawn; $repeats}")
rule("aside", "{when/in/by; [when/if] i/you/we} $gets {$so_many; $repeats}")
rule("aside", "at random; randomly; in any/either/some order")
meanings("replacing", {True: "with", False: "without"})
rule("aside", "[when] [drawing; $drawn] <replacing> replacement", _replaced)
rule("shuffled", "[well] shuffled; standard/ordinary/regular")
rule("aside", "{from/in; out of} $a_deck")
rule(
    "a_deck",
    "a/an/the [$shuffled] [$shuffled]"
    " {deck/pack [of <number> [playing] cards]; <number> card deck/pack}",
    _standard,
)
rule("aside", "from the deck/pack/urn/bag/box/jar/group")
rule("aside", "in/on the $whole")
rule("asides", "[,] $aside [$asides]; ( $aside ) [$asides]")

rule("throwing", "the dice show/give; the roll/throw is")
rule("throwing", "[i/you/we] roll/rolls/rolling/throw/throws/throwing/score/scoring")
rule("whole_event", "<event> [$asides]")
rule("whole_event", "$throwing <thrown> [$asides]", _thrown)
rule("whole_event", "[$gets] <thrown> [$asides]", partial(_thrown, is_thrown=False))
rule("thrown", "[a number] <value>")

rule(
    "given",
    "[,] {given/knowing/assuming/provided/supposing; conditional on; if}"
    " [i/you/we know; it is known] [that]",
)
rule("ask", "{what is/are/'s; find/calculate/compute/determine; give} [the]; the")
rule("opening", "[$ask] probability/chance/chances/odds/likelihood [of the event] [of/that/to/for]")
rule("opening", "how likely is it [that/to]")
rule("asked", "[$opening] <whole_event> [$given <whole_event>]", _given)
rule(
    "asked",
    "$given <whole_event> , {$opening; then} <whole_event>",
    lambda _, known, event: Given(event, known),
)
rule("asked", "[$ask] p/pr/prob ( <whole_event> [{|; $given} <whole_event>] ) [$asides]", _given)
rule("event_question", "[$asides ,/.] <asked> [?/.]")

rule("tabled", "<quantity>")
rule("tabled", "[the] {best $whole; $type} [made from <within>]", lambda g, who: g.about(who, BEST))
rule("tabled", "the split of <within> <split>", lambda _, who, shape: who.over(shape))
rule(
    "quantity_question",
    "[$asides ,/.] [[$ask] [probability] distribution of] <tabled> [$asides]"
    " [$given <whole_event>] [?/.]",
    _given,
)
rule(
    "cards_question", "<sets_together>", lambda _, cards: None if cards.is_any else Word(str(cards))
)
