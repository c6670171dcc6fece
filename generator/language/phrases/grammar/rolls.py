"""Dice that are written among the words: "2d6 beats 1d12", "a d20 with advantage"."""

import re
from collections.abc import Iterator

from generator.language.phrases.formulas import Formula, Part, Total, Word
from generator.language.phrases.grammar.amounts import Amount
from generator.language.phrases.lexicon import DICE, Lexicon, Unsuited
from generator.language.phrases.matching import FINDERS, clause, condition, meanings, rule

_PLAIN = re.compile(r"(?i)([0-9]{0,9})d([0-9]{1,9})")


def _dice(g: Lexicon, start: int) -> Iterator[tuple[Word, int]]:
    if found := DICE.match(g.phrase, g.words[start].start):
        yield Word(found[0]), sum(word.start < found.end() for word in g.words)


def _keeping(dice: Word, how: str, end: str, number: int) -> Word | None:
    kept = f"{dice.text}{how}{'h' if end == 'max' else 'l'}{number}"
    return Word(kept) if _PLAIN.fullmatch(dice.text) else None


def _twice(_: Lexicon, die: Word, more: tuple[Part, ...] | None, keep: str) -> Formula | None:
    if not (plain := _PLAIN.fullmatch(die.text)) or plain[1] not in ("", "1"):
        return None
    better = Word(f"2d{plain[2]}{keep}1")
    return Total((better, *more)) if more else better


def _rolled(_: Lexicon, value: Amount, quantity: Formula) -> Formula:
    plain = _PLAIN.fullmatch(quantity.text.rstrip("!")) if isinstance(quantity, Word) else None
    if plain and int(plain[1] or 1) > 1 and 0 < max(value.numbers, default=0) <= int(plain[2]):
        raise Unsuited(
            f'Is that the total, or one die? For the total, say "{plain[0]} is …". For one die, '
            f'give --deck {plain[0]} and say "at least one die is …".'
        )
    return value.of(quantity)


FINDERS.update(dice=_dice)
condition("with_dice", lambda g: DICE.search(g.phrase))
meanings("top", {"max": "best/top $with_dice", "min": "worst/bottom $with_dice"})
rule("roll", "[a/an] [roll of [a]] <dice> [roll]; the sum/total of/on <dice>")
rule("roll", "<dice> <drop>", lambda _, dice, ends: _keeping(dice, "d", *ends))
rule("roll", "<dice> [,] keep/keeping <tops>", lambda _, dice, ends: _keeping(dice, "k", *ends))
rule("kept_dice", "<tops> of <dice>", lambda _, ends, dice: _keeping(dice, "k", *ends))
rule("roll", "the sum/total of <kept_dice>")
rule("roll", "[the] <top> of <dice>", lambda _, end, dice: _keeping(dice, "k", end, 1))
rule("tabled", "<kept_dice>")
meanings("advantage", {"kh": "with advantage", "kl": "with disadvantage"})
rule("roll", "[a] <dice> [<addends>] <advantage>", _twice)
rule("term", "<roll>")
rule("rolls", "<roll> [<addends>]", lambda _, roll, more: Total((roll, *more)) if more else roll)
clause("[[i/you/we] $gets] <value> on/with <rolls>", _rolled)
rule("is_said", "rolls <saids>")
