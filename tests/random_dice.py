"""Random small expressions of dice, as text and as the chance of each value."""

import operator
from collections import Counter

from tests import reference

FUNCTIONS = {
    "({} + {})": operator.add, "({} - {})": operator.sub, "({} * {})": operator.mul,
    "max({}, {})": max, "min({}, {})": min, "abs({} - {})": lambda a, b: abs(a - b),
    "pay({} if {} >= 3, else 1)": lambda a, b: a if b >= 3 else 1,
}  # fmt: skip
RISING = ["({} + {})", "({} * {})", "max({}, {})", "min({}, {})"]
DEPTH = 8  # explosions, which take any die past every number that it is compared with


def combined(how, one, other):
    found = Counter()
    for a, p in one.items():
        for b, q in other.items():
            found[how(a, b)] += p * q
    return found


def random_roll(random, explodes):
    dice, sides = random.randint(1, 2 if explodes else 4), random.randint(2, 3 if explodes else 4)
    text, faces, again = f"d{sides}", range(1, sides + 1), ()
    if not explodes and random.random() < 0.3:
        faces = [random.randint(-2, 5) for _ in faces]
        text, faces = random.choice([("dF", [-1, 0, 1]), (f"d{{{str(faces)[1:-1]}}}", faces)])
    elif not explodes and random.random() < 0.3:
        more, again = random.choice([("ro1", [1]), (f"ro<{sides}", range(sides))])
        text += more
    kept, n = slice(None), random.randint(1, dice)
    text += "!!" if explodes else ""
    if n < dice:
        ways = {f"kh{n}": slice(-n, None), f"k{n}": slice(-n, None), f"kl{n}": slice(n)}
        more, kept = random.choice(
            [*ways.items(), (f"dl{n}", slice(n, None)), (f"dh{n}", slice(-n))]
        )
        text += more
    one_die = reference.die(faces, again, DEPTH * explodes)
    return f"{dice}{text}", reference.roll(one_die, dice, kept)


def random_quantity(random, depth=2, explodes=False):
    """With exploding dice it only rises with each of them, so a chance about it is exact."""
    choice = random.random()
    if not depth or choice < 0.2:
        return random_roll(random, explodes)
    text, one = random_quantity(random, depth - 1, explodes)
    if choice < 0.4 and not explodes:
        (sign, how), n = (
            random.choice([("//", operator.floordiv), ("%", operator.mod)]),
            random.randint(1, 4),
        )
        return f"({text} {sign} {n})", combined(how, one, {n: 1})
    n = random.randint(1, 5)
    more, other = (str(n), {n: 1}) if choice < 0.6 else random_quantity(random, 0, explodes)
    form = random.choice(RISING if explodes else list(FUNCTIONS))
    return form.format(text, more), combined(FUNCTIONS[form], one, other)
