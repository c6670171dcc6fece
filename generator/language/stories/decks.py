"""The games that need no list of kinds: dice, coins, spinners, families and playing cards."""

from fractions import Fraction

from generator.cards.nouns import singular
from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher
from generator.language.stories.grammar.words import Clash
from generator.language.stories.setups import Said, Setup, as_a_share, only
from generator.language.stories.urns import marked_deck


def fill_dice(said: Said, setup: Setup) -> None:
    sides, faces = only(said, "sides", "the die’s sides"), only(said, "faces", "its numbers")
    if marks := only(said, "marks", "its numbers"):
        if (
            sides not in (None, len(marks))
            or faces
            or said.get("standard")
            or not (sides or len(marks) == 6)
        ):
            raise Clash("The story’s numbers do not fit the die.")
        setup.settings.update(deck=marked_deck(marks), noun="face", replace=True)
        return
    if faces and faces != (1, sides or faces[1]):
        raise Clash(f"The numbers {faces[0]} to {faces[1]} do not fit the die.")
    if said.get("standard") and sides not in (None, 6):
        raise Clash(f"A standard die has six sides, and not {sides}.")
    setup.settings["deck"] = f"d{(sides if sides is not None else faces[1] if faces else 6)}"
    setup.conventions.extend([] if sides or faces else ["A die is taken to have six sides."])


def fill_coin(said: Said, setup: Setup) -> None:
    heads = {p if side == "heads" else 1 - p for side, p in said.get("bias", ())}
    is_unfair = said.get("biased") or heads - {Fraction(1, 2)}
    if (
        len(heads) > 1
        or (is_unfair and said.get("fair"))
        or only(said, "sides", "the coin") not in (None, 2)
    ):
        raise Clash("The story says two different things about the coin.")
    if said.get("biased") and not heads:
        raise Clash("The coin is not fair, and its chance of heads is not given.")
    setup.settings["deck"] = f"{as_a_share(heads.pop())} heads, rest tails" if heads else "coin"


def fill_spinner(said: Said, setup: Setup) -> None:
    listed = [
        " ".join(word for word in name if singular(word) not in ("sector", "section"))
        for n, name in only(said, "listing", "the spinner") or ()
        for _ in range(min(n or 0, 400))
    ]
    marks = only(said, "marks", "the spinner") or listed
    if not marks or only(said, "total", "the spinner") not in (None, len(marks)):
        raise Clash("The spinner does not have one mark for each of its parts.")
    setup.settings.update(deck=marked_deck(marks), noun="spin", replace=True, hand=1)


def fill_family(_: Said, setup: Setup) -> None:
    setup.settings.update(deck="1/2 boys, 1/2 girls", noun="child, children")
    setup.conventions.append("Each child is taken to be a boy or a girl with the same chance.")


def fill_cards(said: Said, setup: Setup) -> None:
    nouns = {singular(" ".join(n)) for n in (*said.get("noun", ()), *said.get("drawn", ()))}
    stated = [*((n, 52) for n in said.get("total", ())), *said.get("stated", ())]
    for number, name in (entry for listing in said.get("listing", ()) for entry in listing):
        words = " ".join(word for word in name if word not in ("card", "cards", "playing"))
        stated.append((number or -1, _so_many_cards(words) if words else 52))
    is_other = nouns - {"card", "playing card"} or {*said.get("holder", ())} - {"deck", "pack"}
    # "A pack of 4 kings and 4 queens" may be all that there is.
    is_whole = said.get("standard") or 52 in (*dict(stated), sum(n for n, _ in stated))
    if not is_whole and (stated[1:] or said.get("scene")):
        raise Clash('Is it the standard deck? If so, say "a standard deck".')
    if is_other or any(number != true for number, true in stated):
        raise Clash("What the story says of the deck does not fit the standard one.")
    setup.settings["deck"] = "standard"
    setup.conventions.extend([] if is_whole else ["The deck is taken to be the standard one."])


def _so_many_cards(words: str) -> int:
    sets = Matcher(Lexicon(words, Game(STANDARD))).ends("set", 0)
    return next((found.cards.bit_count() for found, end in sets if end == len(words.split())), 0)
