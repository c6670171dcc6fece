"""A formula as text, with no bracket missing and no label that reaches too far.

>>> pair, flush = Word("pair"), Word("flush")
>>> written(At(pair, "first 2") & (pair | ~flush))
'(first 2: pair) and (pair or not flush)'
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from generator.language.phrases import formulas as f
from generator.language.phrases.formulas import At, Part, Word


class _Text(NamedTuple):
    text: str
    start: Literal["label", "term", ""] = "term"  # nothing for a sign or a number
    joint: str = ""  # the "and", "or", "+" or "//" that is outside all its brackets
    leaves_a_label: bool = False  # in force, which is not meant for what follows


def written(part: Part) -> str:
    return _text(part).text


def _text(part: Part) -> _Text:
    match part:
        case Word(text) | f.Typed(_, text):
            return _Text(text)
        case f.Call("min" | "max" as name, [f.Formula() as one, other]) if _text(
            one
        ).leaves_a_label:
            return _text(f.call(name, f.Bracketed(one), other))
        case f.Call(name, parts):
            return _Text(f"{name}({', '.join(map(written, parts))})")
        case f.Total(parts):
            joint = "+" if {"+", "-"} & {*parts} else "//" if {"//", "%"} & {*parts} else ""
            first = _text(parts[0]) if joint == "+" else _apart(parts[0], "+")
            return _row([first, *(_apart(later, "+", "//") for later in parts[1:])], joint)
        case f.Compared(left, sign, right):
            return _row(map(_text, (left, sign, right)))
        case f.Not(inner):
            return _row([_Text("not"), _apart(inner, "and", "or")])
        case f.Joined(word, events):
            texts = [_apart(event, "or" if word == "and" else "and") for event in events]
            return _row([each for text in texts for each in (_text(word), text)][1:], word)
        case f.Given(subject, condition):
            return _Text(f"{written(subject)} given {written(condition)}")
        case f.PayLine(prize, event):
            return _row(map(_text, (prize, "if", event) if event else ("else", prize)))
        case At(inner, label, _, is_typed):
            text, _, joint, leaves_a_label = _text(inner)
            return _Text(f"{label}: {text}", "label", joint, leaves_a_label or not is_typed)
        case f.Bracketed(inner):
            return _Text(f"({written(inner)})")
        case f.Marked(inner):
            return _text(inner)
    return _Text(str(part), "")


def _apart(part: Part, *joints: str) -> _Text:
    """Return its text, in brackets if it has one of these joints."""
    return _Text(f"({text.text})") if (text := _text(part)).joint in joints else text


def _row(texts: Iterable[_Text], joint: str = "") -> _Text:
    """Return the texts as one, with brackets round each whose label would reach into the next."""
    row = _Text("", "")
    for text in reversed([*texts]):
        if text.leaves_a_label and row.start == "term":
            text = _Text(f"({text.text})")
        leaves_a_label = text.leaves_a_label or row.leaves_a_label
        row = _Text(
            f"{text.text} {row.text}".rstrip(), text.start or row.start, joint, leaves_a_label
        )
    return row
