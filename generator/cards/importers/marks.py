"""What follows the count on a list's line: a name, and marks for its printing, board and tags.

>>> card = read_marks("Forest (unh) 140 *F* [Land,Maybeboard{noDeck}]")
>>> card.name, card.board, sorted(card.free_tags)
('Forest', 'maybeboard', ['land'])
"""

import re
from dataclasses import replace

from generator.cards.importers.boards import board_marked
from generator.cards.importers.entries import Entry
from generator.cards.notation import fold

_BRACKETED = re.compile(r" \([A-Za-z0-9]{2,6}\)(?: .*)?$| ?\[[^\[\]]*\](?: [0-9]\S*$)?| \*\w+\*$")
_ASIDE = re.compile(r" (?:\*[^*]+\*|\^[^^]*\^?|<[^<>]*>|`[^`]*`)")
_FINISH = re.compile(
    r"(?: [★☆✨]| \{foil\}| (?-i:FOIL)"
    r"| \((?:[FE]|(?:non-?)?foil|(?:foil )?etched(?: foil)?|showcase|borderless"
    r"|(?:extended|full|alt|alternate) art|retro(?: frame)?|reverse holo)\)"
    r"|(?: -|(?<=[0-9])) foil)+$",
    re.I,
)
# Three letters or digits, as most sets have. A level, a mark or a numeral is part of the name.
_NO_CODE = r"(?!(?:[IVX]+|[HXMAGV]P|LVL?[0-9]*|MK[0-9]*|NO|MAX|[0-9]+)\b)"
_CODE = rf"{_NO_CODE}(?:[A-Z0-9]{{2,5}}(?:-[A-Z]{{1,4}})?|[a-z]{{1,4}}[0-9][a-z0-9]{{0,4}})"
_PRINTING = re.compile(
    rf" (?:{_CODE}|(?<=Energy )Energy) [A-Z]{{0,4}}[0-9]{{1,4}}[a-z★]?(?:/[0-9]+)?(?: PH)?$"
    r"| [A-Z][A-Z0-9]{2,3}-[A-Z]{0,2}[0-9]{3}$"  # LOB-EN005
    r"| \([A-Za-z0-9]{2,6}[:# -][A-Z]{0,2}[0-9]{1,4}[a-z]?\)$"  # (M10:146)
)
_BARRED = re.compile(r"\+?\|[A-Z0-9_]{2,8}(?:\|[^|]*)*$")  # Sky Eel+|ABC|[12]
# These come with a number and no set.
_BASIC_ENERGY = re.compile(
    r"((?:Grass|Fire|Water|Lightning|Psychic|Fighting|Darkness|Metal|Fairy|\}) Energy) [0-9]+$"
)
_LONE_CODE = re.compile(rf"(?P<name>.*[a-z].*) {_NO_CODE}(?P<code>[A-Z0-9]{{3}})")
_SET_IN_BRACKETS = re.compile(r"[A-Z0-9]{2,3}|[A-Za-z]{0,4}[0-9]\w{0,3}|\w+[:#]\S+|(?i:foil)")


def read_marks(text: str, copies: int = 1, line: int = 0, *, comments: bool = True) -> Entry:
    body, _, comment = text.partition(" #") if comments else (text, "", "")
    unbracketed = _BRACKETED.sub("", _BARRED.sub("", body)).strip() or text
    name = _FINISH.sub("", _ASIDE.sub("", unbracketed))
    rounded = re.findall(r" \(([^()]+)\)", body)
    for mark in rounded:
        if board_marked(fold(mark)):
            name = name.replace(f" ({mark})", "")
    printing = name
    # In a name of capitals, nothing tells a set's code from a word.
    if not name.isupper():
        name = _BASIC_ENERGY.sub(r"\1", _PRINTING.sub("", name))
    categories = _categories(body, comment)
    starred = re.findall(r"\*([^*]+)\*", body)
    marks = [*categories, *rounded, *starred, comment.strip("! ")]
    boards = [board for mark in marks if (board := board_marked(fold(mark)))]
    tags = {fold(mark.partition("{")[0]) for mark in categories if not board_marked(fold(mark))}
    tags |= {fold(mark) for mark in rounded if fold(mark) in ("red", "yellow", "blue")}
    written = _ASIDE.sub("", re.sub(r" \[[^\[\]]*[a-z][^\[\]]*\]", "", body))
    return Entry(
        name,
        copies,
        line,
        written=written,
        board=boards[0] if boards else "",
        free_tags=frozenset(tags - {""}),
        aliases=frozenset(map(fold, (unbracketed, printing.removesuffix(" PH"), written))),
    )


def _categories(body: str, comment: str) -> list[str]:
    """From `[Ramp,Draw]` and from `#Ramp #!Draw`. After `# ` comes a remark, or `!Commander`."""
    lists = re.findall(r"[\[`]([^\[\]`]*)[\]`]", body)
    found = [part.strip() for parts in lists for part in parts.split(",")]
    for remark in comment.split(" #"):
        if remark.startswith(" !"):
            found += remark.split("!")
        elif not remark.startswith(" "):
            found.append(remark.lstrip("!"))
    return [mark for mark in found if not _SET_IN_BRACKETS.fullmatch(mark.strip())]


def without_lone_codes(entries: list[Entry]) -> list[Entry]:
    """`Shock M19` loses its code where most lines have one, or where `Shock` stands too."""
    matches = [_LONE_CODE.fullmatch(entry.name) for entry in entries]
    stems = [match["name"] if match else e.name for e, match in zip(entries, matches, strict=True)]
    usual = 2 * sum(map(bool, matches)) > len(entries) and len(set(stems)) > 1
    names = {entry.name for entry in entries}
    return [
        replace(entry, name=match["name"])
        if match
        and not (entry.rank or entry.suit)
        and (usual or (match["name"] in names and not match["code"].isalpha()))
        else entry
        for entry, match in zip(entries, matches, strict=True)
    ]
