"""What to say of a phrase that cannot be read: how far it was understood, and what would work."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from generator.cards.importers.boards import is_type
from generator.cards.nouns import singular
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.language.meaning.resolve import Reader
from generator.language.parse.syntax import Misread, Syntax, pointing_into
from generator.language.parse.vocabulary import PARITIES, VOCABULARY
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import DICE, Kind, Lexicon, OtherSize, Unsuited
from generator.language.phrases.matching import Matcher, TooTangled, own_words
from generator.language.phrases.suggestions import examples_for
from generator.language.sizes import how_many
from generator.printing import listed

_MOST_MENDED = 25  # words in a phrase for which mends are tried
_SENTENCES = r"[a-z][.!?] +\S"
_LIKE_DICE = r"(?i)(?<!\w)(\d+d \d+\b|(\d+ ?)?d\d+)( ?([!khl]|d ?[hl]|ro)+( ?\d+)?(?![a-z=]))*\w*"


def is_in_words(g: Lexicon) -> bool:
    """Whether it was meant as a phrase. If not, it is a formula with a fault."""
    english = (own_words() | NUMBERS.keys()) - {*VOCABULARY, *PARITIES, "is", "rank", "if", "else"}
    bare = re.sub(r"\b(?!pay\()\w+\([^()]*\)|[\w +.]+:|\"[^\"]*\"", " ", g.phrase.casefold())
    pairs = re.findall(r"(?<![\w-])(?=(\w+) +(\w+))", bare)
    joints = {"and", "or", "not", "given", "if", "else"}
    is_of_dice = any(DICE.fullmatch(word) and after == "is" for word, after in pairs)
    return is_of_dice or any(english & {*pair} and not joints & {*pair} for pair in pairs)


def mistyped_dice(phrase: str) -> BadInput | None:
    """Return how to mend what is nearly dice, if the phrase has any such thing."""
    if found := re.search(rf"({DICE.pattern}) */ *([0-9]+)", phrase):
        return BadInput(f"To divide and round down, write {found[1]} // {found[2]}.")
    for typed in (found[0] for found in re.finditer(_LIKE_DICE, phrase)):
        if not DICE.fullmatch(closed := typed.replace(" ", "")):
            return BadInput(
                f'"{typed}" cannot be read as dice. Write them like 3d6, 4d6kh3 (keep the highest '
                "3), 4d6dl1 (drop the lowest), d6! (a 6 explodes) or d6ro1 (a 1 is rolled again)."
            )
        if closed != typed:
            return BadInput(f'Dice have no spaces in them. For "{typed}", write {closed}.')
    return None


def refusal(g: Lexicon, matcher: Matcher, kind: Kind) -> BadInput:
    _check_types(g)
    stuck = min(matcher.furthest, len(g.words))
    objections = [why for end, why in matcher.objections.items() if end >= stuck - 1]
    if objections and not (isinstance(objections[-1], OtherSize) and g.game.sizing == "unknown"):
        return BadInput(f"{objections[-1]}{_mend(g, objections[-1], kind)}")
    if objections:
        return how_many(g.deck)
    if re.search(_SENTENCES, g.phrase.casefold()):
        return BadInput(
            "This is a whole story, and only its question goes here. Set up the game first "
            "(see --deck and --hand), and then ask only what is to happen."
        )
    if stuck == len(g.words) and g.game.sizing == "unknown":
        return how_many(g.deck)  # with a size, it may well be read
    understood = f'The phrase is understood as far as "{g.typed(0, stuck)}"' if stuck else ""
    if stuck == len(g.words):
        fault, column = "These words are known, but make no question that can be read.", 0
    else:
        word, column = g.typed(stuck, stuck + 1), g.words[stuck].start
        fault = f'{understood}, but not "{word}".' if stuck else f'No phrase starts with "{word}".'
    near = list(_mended(g, stuck, kind)) or examples_for(g.game, kind)[:2]
    quoted = listed([f'"{phrase}"' for phrase in near], "and") if near else ""
    try:
        with pointing_into(g.phrase):
            raise Misread(column, f"{fault} Phrases that work include {quoted}." if near else fault)
    except BadInput as pointed:
        return pointed


def _mend(g: Lexicon, objection: Unsuited, kind: Kind) -> str:
    """Return advice on a wrong size. Another size is offered only where that is this question."""
    if not isinstance(objection, OtherSize):
        return ""
    size = objection.size
    is_open = g.game.sizing == "usual"
    # In "two kings, both black", the two need not be all that is drawn.
    is_of_all = not {",", "and", "or", "but"} & {word.text for word in g.words}
    may_change = objection.is_stated or (is_open and is_of_all)
    if (
        may_change
        and 0 < size <= g.game.depth
        and _is_read(g.phrase, replace(g.game, hand=size), kind)
    ):
        flag = f"--deck {size}d{len(g.deck)}" if g.deck.hand else f"--hand {size}"
        return f" Give {flag}, or change the phrase."
    return (
        f" {'Give the size with --hand, or say' if is_open else 'Say'} which of them it is about."
    )


def _is_read(phrase: str, game: Game, kind: Kind) -> bool:
    with suppress(TooTangled):
        return bool(Matcher(Lexicon(phrase, game)).whole(f"{kind}_question"))
    return False


def _check_types(g: Lexicon) -> None:
    """Raise the formula's own advice for a word such as "lands", where a list marks none."""
    for word in g.words if g.deck.summary else ():
        if is_type(name := singular(word.text)) and not g.usual(name):
            with pointing_into(g.phrase):
                Reader.of(name, g.game).cards(Syntax("phrase", word.start, name, name))


def _mended(g: Lexicon, stuck: int, kind: Kind) -> Iterator[str]:
    """Yield the phrase with its first strange word respelled, where that is read."""
    if stuck == len(g.words) or len(g.words) > _MOST_MENDED:
        return
    word, known = g.words[stuck], {*own_words(), *NUMBERS, *g.vocabulary}
    near = [] if word.text in known else get_close_matches(word.text, known, n=6, cutoff=0.75)
    for other in sorted(
        near, key=lambda spelling: spelling.endswith("s") != ("s" in word.text[-2:])
    ):
        phrase = " ".join(f"{g.phrase[: word.start]}{other}{g.phrase[word.end :]}".split())
        if _is_read(phrase, g.game, kind):
            yield phrase
            return
