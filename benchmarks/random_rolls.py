"""Random questions about dice, each written both in our notation and for Icepool."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import icepool
from icepool import Die

import generator
from benchmarks.measure import Work
from generator.errors import OutOfReach

_SIGNS = {">=": "ge", ">": "gt", "<=": "le", "<": "lt", "==": "eq", "!=": "ne"}
_FORMS: dict[str, Callable[[Any, Any], Any]] = {
    "({} + {})": operator.add,
    "({} - {})": operator.sub,
    "({} * {})": operator.mul,
    "min({}, {})": icepool.lowest,
    "max({}, {})": icepool.highest,
    "abs({} - {})": lambda one, other: abs(one - other),
}
_DEPTHS = (6, 12, 24, 48, 96)
_LEFT_OUT = 10**30  # the outcome where the condition fails


class Written(NamedTuple):
    text: str
    die: Callable[[int, int], Any]  # given the depth of explosions, and what `x` came to


class Asked(NamedTuple):
    is_table: bool
    about: Written
    given: Written | None
    x: Written | None


def _roll(random: Random) -> Written:
    number, sides = random.choice([1, 1, 2, 3, 4, 5]), random.choice([2, 3, 4, 6, 6, 8, 10, 12, 20])
    name, faces = str(sides), list(range(1, sides + 1))
    if (kind := random.random()) < 0.2:
        faces = [random.randint(-2, 3), *random.choices(range(7), k=random.randint(1, 4)), 7]
        name = "{" + ",".join(map(str, faces)) + "}"
    elif kind < 0.27:
        name, faces = "F", [-1, 0, 1]
    elif kind < 0.29:
        name, faces, number = "%", list(range(1, 101)), 1
    keep = random.choice(["", "", "", "k", "kh", "kl", "dh", "dl"]) if number > 1 else ""
    some, change, again = random.randint(1, max(number - 1, 1)), "", []
    if (kind := random.random()) < 0.2 and min(faces) >= 0:
        change = "!!" if keep else random.choice(["!", "!!"])
    elif kind < 0.4 and 0 <= (face := random.choice(faces)) < max(faces):
        sign = random.choice(["", "<="])
        change, again = f"ro{sign}{face}", [f for f in faces if f == face or (sign and f < face)]

    @cache
    def die(depth: int) -> Any:
        one = Die(faces).explode(depth=depth) if "!" in change else Die(faces)
        one = one.reroll(again, depth=1) if again else one
        if not keep:
            return number @ one
        kept = some if keep[0] == "k" else number - some
        return one.lowest(number, kept) if keep in ("kl", "dh") else one.highest(number, kept)

    text = f"{number if number > 1 else ''}d{name}{change}{keep}{some if keep else ''}"
    return Written(text, lambda depth, _: die(depth))


def _number(value: int) -> Written:
    return Written(str(value), lambda *_: Die([value]))


def _joined(form: str, join: Callable[..., Any], *parts: Written) -> Written:
    text = form.format(*(part.text for part in parts))
    return Written(text, lambda *at: join(*(part.die(*at) for part in parts)))


def _quantity(random: Random, size: int, has_x: bool) -> Written:
    if not size:
        is_x = has_x and random.random() < 0.6
        return Written("x", lambda _, x: Die([x])) if is_x else _roll(random)
    first, kind = _quantity(random, size - 1, has_x), random.random()
    if kind < 0.2:
        form, join = random.choice([("({} // {})", operator.floordiv), ("({} % {})", operator.mod)])
        return _joined(form, join, first, _number(random.randint(2, 5)))
    second = _quantity(random, 0, has_x) if random.random() < 0.7 else _number(random.randint(1, 9))
    if kind < 0.32:
        event = _event(random, 0, has_x)
        return _joined("pay({1} if {0}, else {2})", Die.if_else, event, first, second)
    return _joined(*random.choice(list(_FORMS.items())), *random.sample([first, second], 2))


def _event(random: Random, size: int, has_x: bool) -> Written:
    left, sign = _quantity(random, size, has_x), random.choice(list(_SIGNS))
    right = _number(left.die(1, 3).quantile_low(random.randint(5, 95)))
    if random.random() < 0.25:
        right = _quantity(random, 0, has_x)
    event = _joined(f"{{}} {sign} {{}}", getattr(operator, _SIGNS[sign]), left, right)
    if random.random() < 0.15:
        word, join = random.choice([("and", operator.and_), ("or", operator.or_)])
        return _joined(f"({{}} {word} {{}})", join, event, _event(random, 0, has_x))
    return event


def questions(seed: int) -> Iterator[Asked]:
    """Yields questions without end. Each condition can be met."""
    random = Random(seed)
    while True:
        is_table, x = random.random() < 0.5, _roll(random) if random.random() < 0.2 else None
        about = (_quantity if is_table else _event)(random, random.randint(0, 2), bool(x))
        given = _event(random, 0, bool(x)) if random.random() < (0.5 if x else 0.08) else None
        if _icepool(asked := Asked(is_table, about, given, x), depth=1):
            yield asked


def _icepool(asked: Asked, depth: int) -> dict[Any, Fraction]:
    found: dict[int, Fraction] = {}
    named = asked.x.die(depth, 0) if asked.x else Die([0])
    for x, weight in named.items():
        die = asked.about.die(depth, x)
        die = asked.given.die(depth, x).if_else(die, _LEFT_OUT) if asked.given else die
        for value, n in die.items():
            if n and value != _LEFT_OUT:
                found[value] = found.get(value, 0) + Fraction(weight * n, die.denominator())
    whole = sum(found.values())
    return {value: share / whole for value, share in found.items()}


def _ours(asked: Asked, **settings: Any) -> dict[Any, Fraction]:
    if asked.x:
        settings["let"] = {"x": asked.x.text}
    given = asked.given.text if asked.given else None
    if asked.is_table:
        return dict(generator.table(asked.about.text, given=given, **settings))
    question = asked.about.text + (f" given {given}" if given else "")
    chance = generator.count(question, **settings).probability
    assert chance is not None
    return {True: chance, False: 1 - chance}


def _agrees(ours: dict[Any, Fraction], theirs: dict[Any, Fraction]) -> bool:
    """Our row "more" is for all that is higher than the other rows."""
    if "more" in ours:
        last = max(value for value in ours if value != "more")
        more = sum((share for value, share in theirs.items() if value > last), Fraction())
        theirs = {value: share for value, share in theirs.items() if value <= last} | {"more": more}
    return {value: share for value, share in ours.items() if share} == theirs


def verdict(asked: Asked, **settings: Any) -> str:
    """Icepool is cut off ever deeper, until it agrees at two depths in a row."""
    try:
        ours = _ours(asked, **settings)
    except OutOfReach:
        return "out of reach"
    if not ours:  # a table that has only its mean
        return "out of reach"
    for depth in _DEPTHS:
        if all(_agrees(ours, _icepool(asked, depth + more)) for more in (0, 1)):
            return "agrees"
    return "differs"


def verdicts(number: int) -> Work:
    def work() -> Counter[str]:
        found = Counter[str]()
        for asked in islice(questions(seed=1), number):
            if (said := verdict(asked, method="derive")) == "differs":
                said += f" on {asked.about.text}"
            found[said] += 1
        return found

    return work
