"""Words about a few traits, as an event in their letters. A trait is known by its own words.

>>> Traits(["study French", "study Spanish"], set()).event("studies Spanish but not French")
'B and not A'
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from generator.cards.nouns import word_set
from generator.language.stories.grammar.words import Loose
from generator.language.stories.wording import (
    HELPING,
    OPPOSITES,
    differ_in_mood,
    shorter_ways,
    stem,
    stems,
)
from generator.printing import listed

_WORDS = (
    "and or but not no non both neither nor either only alone none all exactly just least most "
    "one two three ,"
)
_LOGIC = {stem(word): word for word in _WORDS.split()} | {"1": "one", "2": "two", "3": "three"}
_IDLE = {
    *stems(
        "have in at on of that this he she it they them these randomly random selected chosen "
        "picked"
    )
}
# What the traits may be called together, as in "both subjects".
_ANY_SORT = {
    *stems("subject test exam activity course feature defect fault policy item event happen occur")
}
_SORTS = {*stems("language sport game pet")}
_COUNTS = word_set("no none all both neither one two three")
_ONE, _VERB = "([A-D])", "~"
_EVENTS = {
    f"(?:not|no|non) {_ONE}|{_ONE} not": r"not \1\2",
    f"{_ONE}": r"\1",
    f"(?:both )?{_ONE}((?: (?:, |, and |and )[A-D])+)(?: both| all)?": r"\1\2",
    f"(?:either )?{_ONE}((?: (?:, |, or |or )[A-D])+)(?: (?:, )?or both)?": r"\1\2",
    f"{_ONE} (?:, )?(?:but|and) (?:not? {_ONE}|{_ONE} not)": r"\1 and not \2\3",
    f"{_ONE} not (?:but|and) {_ONE}": r"\2 and not \1",
    f"neither {_ONE} nor {_ONE}|not {_ONE} and not {_ONE}": r"not \1\3 and not \2\4",
    f"(?:either )?{_ONE} or {_ONE} (?:, )?but not both": r"exactly one of \1 and \2",
}
_AMOUNTS = {
    "exactly": "exactly",
    "only": "exactly",
    "just": "exactly",
    "least": "at least",
    "most": "at most",
}


def is_plain(words: str) -> bool:
    """Return whether they speak of one thing, and neither join, count nor deny."""
    return not _LOGIC.keys() & {*stems(words)}


class Traits:
    def __init__(self, mentions: Sequence[str], whole: set[str], are_people: bool = False) -> None:
        """`whole` are the stems for the things that have them. People's start with their names."""
        other_sex = (
            {"she"} if whole & {"mal", "boy"} else {"he"} if whole & {"femal", "girl"} else set()
        )
        self._idle, self._whole, self.are_people = _IDLE - other_sex | whole, whole, are_people
        found = [*mentions] if are_people else self._distinct(mentions)
        if not 1 < len(found) <= 4:
            raise Loose("Of several chances, only those of two to four things are read.")
        labels = [words[0] for words in found if re.match("[A-D] ", words)]
        self.names = dict(
            zip(labels if len({*labels}) == len(found) else "ABCD", found, strict=False)
        )
        self._own = {letter: self.own(name) for letter, name in self.names.items()}

    def own(self, words: str) -> list[str]:
        return [word for word in stems(words) if word not in self._idle]

    def is_a_name(self, words: str) -> bool:
        """Return whether they name those with a trait, as "the men" and "non-smokers" do."""
        own = [word.removeprefix("non") for word in self.own(words) if word != "non"]
        return any(own in (one, [OPPOSITES.get(one[0])]) for one in self._own.values())

    def _distinct(self, mentions: Sequence[str]) -> list[str]:
        """Return those that have a new word. A trait may be named only beside another."""
        plain = [*filter(is_plain, mentions)]
        for words in mentions:
            first, joint, second = re.sub(r"\bboth ", "", words).partition(" and ")
            verb = f"{first.split()[0]} " * (len(self.own(first)) > len(self.own(second)))
            plain += filter(is_plain, (first, verb + second) if joint else ())
        found: list[str] = []
        for words in plain:
            known = {word for one in found for word in self.own(one)}
            opposites = {OPPOSITES.get(word) for word in known if words not in mentions[:2]}
            if {*self.own(words)} - known - opposites - {f"non{word}" for word in known}:
                found.append(words)
        return found

    def event(self, words: str, around: str = "") -> str:
        """`around` is the rest of the sentence, where a shared verb may stand."""
        text = self._in_letters(words, {*stems(f"{words} {around}")})
        if (
            not self.are_people
            and around
            and any(
                differ_in_mood(name, around)
                for letter, name in self.names.items()
                if letter in text
            )
        ):
            text = "?"
        for pattern, event in _EVENTS.items():
            if found := re.fullmatch(pattern, text):
                return re.sub(
                    " , (?:and |or )?", " or " if " or " in text else " and ", found.expand(event)
                )
        if found := re.fullmatch(f"only {_ONE}|{_ONE} (?:only|alone)", text):
            one = found[1] or found[2]
            return " and not ".join([one, *(other for other in self.names if other != one)])
        if (
            self.are_people
            and text in ("", "not")
            and re.search(r"\b(is|be) (not )?(solved|hit)$", words)
        ):
            text = "none" if text else "least one"
        if counted := self._counted(text):
            return counted
        raise Loose(
            f'It is not clear what "{words.removeprefix("that ").strip()}" means. Use the same '
            "words for a trait each time."
        )

    def _counted(self, text: str) -> str:
        letters, number = [*self.names], len(self.names)
        text = re.sub(
            "(?<!exactly)(?<!least)(?<!most)(?<!only)(?<!just) "
            f"{['two', 'three', '4'][number - 2]}$",
            "",
            text,
        )
        text = (
            {"both": "all", "neither": "none", "not both": "not all"}.get(text, text)
            if number == 2
            else text
        )
        amount, _, count = text.partition(" ")
        if amount in _AMOUNTS and count in ("one", "two", "three") and text != "least one":
            return f"{_AMOUNTS[amount]} {count} of {listed(letters)}"
        return {
            "all": " and ".join(letters),
            "not all": f"not ({' and '.join(letters)})",
            "least one": " or ".join(letters),
            "none": " and ".join(f"not {letter}" for letter in letters),
        }.get(text, "")

    def _in_letters(self, words: str, sentence: set[str]) -> str:
        """Return its words of logic and its letters, or "?" if some word is left over."""
        own = self._own
        tokens: list[str] = []
        for before, word in pairwise(["", *self.own(words)]):
            letters = [letter for letter in own if word in own[letter]]
            denied = [
                one for one in own if own[one][0] in (OPPOSITES.get(word), word.removeprefix("non"))
            ]
            if word in _LOGIC:
                tokens.append(_LOGIC[word])
            elif letters:
                order = own[letters[0]]
                is_turned = (
                    not letters[1:] and before in order[order.index(word) + 1 :]
                )  # Italy beats Spain
                is_counted = (
                    self.are_people and before in _COUNTS and word in order[2:]
                )  # both problems
                tokens.append(
                    "?" if is_turned or is_counted else _VERB if letters[1:] else letters[0]
                )
            elif len(denied) == 1:
                tokens.append(f"not {denied[0]}")
                sentence = sentence | {own[denied[0]][0]}
            elif not (word in _ANY_SORT and before in _LOGIC) and not (
                word in _SORTS and before in ("both", "neither")
            ):
                return "?"
        text = " ".join(token for token in tokens if token != _VERB)
        # "Ann and Bob do not pass" may deny one or both.
        is_denied_late = (
            re.search("[A-D] (and|or) [A-D] not", " ".join(tokens))
            if self.are_people
            else re.search("[A-D] not", text)
        )
        text = re.sub(
            r"([A-D])(?: \1)*( not \1)?(?: \1)*", lambda run: run[1] + " not" * bool(run[2]), text
        )
        used = [letter for letter in own if letter in text] or ([*own] if _VERB in tokens else [])
        is_clear = not is_denied_late and (self.are_people or self._is_about_one(words))
        return text if is_clear and all(self._is_said(letter, sentence) for letter in used) else "?"

    def _is_about_one(self, words: str) -> bool:
        """Return whether the word for them all is only its subject: not "no pupil"."""
        plain = [word for word in words.lower().split() if word not in ("a", "an", "the", "of")]
        pairs = pairwise(plain)
        telling = {word for own in self._own.values() for word in own}
        last = re.search(r"(\w+) the (\w+)$", words)
        is_an_object = last and stem(last[1]) in telling and stem(last[2]) in self._whole
        return not is_an_object and not any(
            stem(word) in self._whole and before in _COUNTS | HELPING for before, word in pairs
        )

    def _is_said(self, letter: str, sentence: set[str]) -> bool:
        """Return whether enough of a trait's words are there: "fails to win" is not "wins"."""
        others = [own for other, own in self._own.items() if other != letter]
        shared = {word for other in others for word in other}
        telling = sentence & {*self._own[letter]} - shared
        for stems_of_way in shorter_ways(self.names[letter]):
            way = [word for word in stems_of_way if word not in self._idle]
            wanted = {*way} if telling else {*way} & shared
            if not self.are_people and way[1:] and all(other[-1:] == way[-1:] for other in others):
                wanted -= {way[-1]}  # "reads the morning paper"
            if wanted and telling <= {*way} and wanted <= sentence:
                return True
        return False
