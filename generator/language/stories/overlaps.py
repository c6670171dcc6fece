"""Two traits that overlap: "22 study French, 15 study Spanish and 6 study both".

They become given chances. As with trials, a trait is known by its very words.
"""

import re
from collections.abc import Sequence

from generator.language.stories.grammar import Clash
from generator.language.stories.trials import Share, stems

_ONE = "(A|B)"
_THEM = f"(?: (?:{'|'.join(stems('subject language sport test exam activity game pet'))}))?"
# What is left of some words when the traits are named, and the event that this is.
_EVENTS = {
    f"(not )?(?:also )?{_ONE}": r"\1\2",
    f"(?:both )?{_ONE} and (?:also )?{_ONE}": r"\1 and \2",
    f"(?:either )?{_ONE} or {_ONE}(?: or both)?": r"\1 or \2",
    f"{_ONE} (?:but|and) not {_ONE}": r"\1 and not \2",
    f"(?:either )?(?:A or B|B or A)(?: ,)? but not both|exactly one{_THEM}": "(A or B) and not (A "
    "and B)",
    f"at most one{_THEM}|not both{_THEM}": "not (A and B)",
    f"neither {_ONE} nor {_ONE}": r"not \1 and not \2",
    "only A|A only": "A and not B",
    "only B|B only": "B and not A",
    f"at least one{_THEM}": "A or B",
    f"both{_THEM}": "A and B",
    f"neither{_THEM}": "not A and not B",
}
_LOGIC = {*stems("and or but not both neither nor either only just alone no them these those who")}


class Overlap:
    def __init__(self, shares: Sequence[Share]) -> None:
        self.shares = shares
        self.traits = [share.success for share in shares if not _LOGIC & {*stems(share.success)}]
        joints = [share.success for share in shares if share.success not in self.traits]
        if len(shares) == 2 and len(joints) == 1:  # one trait is named only beside the other
            self.traits = joints[0].split(" and ")
        if len(self.traits) != 2 or len(joints) != 1:
            raise Clash("Of several shares, only two traits and their overlap are read.")

    @property
    def deck(self) -> str:
        return ", ".join(f"P({self.event(one.success)}) = {one.chance}" for one in self.shares)

    def event(self, words: str) -> str:
        first, second = map(stems, self.traits)
        # Their verb may be said once or twice: "studies French or Spanish".
        is_shared = first[1:] and (first[:1] == second[:1] or not self.shares[2:])
        verb = first[0] if is_shared else ""
        text, *keys = (
            " ".join(stem for stem in some if stem != verb)
            for some in (stems(words), first, second)
        )
        if any(f" {one} " in f" {other} " for one, other in (keys, keys[::-1])) or not all(keys):
            raise Clash("The story’s two traits cannot be told apart.")
        for name, key in zip("AB", keys, strict=True):
            text = re.sub(rf"\b{re.escape(key)}\b", name, text)
        for pattern, event in _EVENTS.items():
            if found := re.fullmatch(pattern, text):
                return found.expand(event)
        raise Clash(
            f'"{words}" is not read as a way to join "{self.traits[0]}" and "{self.traits[1]}".'
        )
