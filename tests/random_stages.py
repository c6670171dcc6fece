"""Seeded games in stages, each played directly, with none of the generator's code."""

from collections import Counter
from fractions import Fraction
from random import Random

COLOURS = ("red", "blue", "green")


def urn(random):
    counts = {colour: random.randint(1, 3) for colour in COLOURS[: random.randint(2, 3)]}
    return ", ".join(f"{n} {colour}" for colour, n in counts.items()), Counter(counts)


def quantity(random, names):
    """Text, and a function of the draws so far."""
    seen, colour = (
        random.sample(names, random.randint(1, min(2, len(names)))),
        random.choice(COLOURS[:2]),
    )

    def held(drawn):
        return [thing for name in seen for thing in drawn[name]]

    label = "+".join(seen)
    return random.choice(
        [
            (f"({label}: count({colour}))", lambda drawn: held(drawn).count(colour)),
            (
                f"({label}: count(~{colour}))",
                lambda drawn: len(held(drawn)) - held(drawn).count(colour),
            ),
            (f"({label}: names)", lambda drawn: len(set(held(drawn)))),
            (f"({label}: size)", lambda drawn: len(held(drawn))),
        ]
    )


def event(random, names):
    (text, value), bound = quantity(random, names), random.randint(1, 2)
    if random.random() < 0.25:
        other_text, other = quantity(random, names)
        return f"{text} > {other_text}", lambda drawn: value(drawn) > other(drawn)
    if random.random() < 0.15:
        return "(card 1: has(red))", lambda drawn: drawn["a"][0] == "red"
    if random.random() < 0.5:
        return f"{text} == {bound}", lambda drawn: value(drawn) == bound
    return f"{text} >= {bound}", lambda drawn: value(drawn) >= bound


def stage(random, earlier):
    """What follows "=", and a function from the draws so far to a size and an urn."""
    fixed = random.randint(1, 2)
    size_text, size = str(fixed), lambda drawn: fixed
    if earlier and random.random() < 0.4:
        size_text, size = "(a: count(red))", lambda drawn: drawn["a"].count("red")
    lines, texts = [], []
    for left in reversed(range(random.randint(1, 3) if earlier else 1)):
        text, things = urn(random)
        added = random.choices(earlier, k=random.randint(0, 2)) if earlier else []
        when_text, when = event(random, earlier) if left else ("", lambda drawn: True)
        deck = "(" + " plus ".join([text, *added]) + ")"
        texts.append(f"{deck} if {when_text}" if left else f"else {deck}" if lines else deck)
        lines.append((when, things, added))

    def settled(drawn):
        things, added = next((things, added) for when, things, added in lines if when(drawn))
        return size(drawn), things + Counter(thing for name in added for thing in drawn[name])

    return f"{size_text} from {', '.join(texts)}", settled


def sequences(size, things, put_back):
    if not size:
        yield (), Fraction(1)
        return
    for thing, copies in things.items():
        left = things if put_back else things - Counter([thing])
        for rest, chance in sequences(size - 1, left, put_back):
            yield (thing, *rest), chance * Fraction(copies, things.total())


def random_game(seed):
    """Its settings, its names, each way that it can go with its chance, and its `Random`."""
    random = Random(seed)
    names, put_back = list("abc"[: random.randint(2, 3)]), random.random() < 0.2
    draws, plays = [], [({}, Fraction(1))]
    for number, name in enumerate(names):
        text, settled = stage(random, names[:number])
        draws.append(f"{name} = {text}")
        plays = [
            (drawn | {name: things}, chance * share)
            for drawn, chance in plays
            for things, share in sequences(*settled(drawn), put_back)
        ]
    return {"draw": draws, "replace": put_back}, names, plays, random
