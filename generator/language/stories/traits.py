"""Several given chances: traits that overlap, a chance in two steps, or people who each try.

They become a deck of facts about A, B and C, which checks that they settle what is asked.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from generator.cards.nouns import COLOURS, CROWDS, singular
from generator.language.stories.grammar.shares import NOBODY, OTHERWISE, THESE, Share
from generator.language.stories.grammar.words import Clash, Loose, one_of_them
from generator.language.stories.mentions import Traits, is_plain
from generator.language.stories.setups import Said, Setup, as_a_share, fullest, only, singular_names
from generator.language.stories.trials import EVERYONE, OF_OTHER_THINGS, check_drawn
from generator.language.stories.urns import WIDE_WORDS, YEARS, covers
from generator.language.stories.wording import OPPOSITES, shorter_ways, stems
from generator.printing import listed

Chances = dict[tuple[str, str], Fraction]  # by an event and its condition

# One person's doing these does not keep another from it, unless it is to be first or best.
_UNRIVALLED = {*stems("solve hit pass alive die survive fail work speak tell")}
_RIVALRY = re.compile(r"\b(first|last|before|after|\w{1,6}(?<!\bt)est|top|winning)\b")
_FAMILIES = ({*stems(" ".join(YEARS))}, {*stems("democrat republican")})
_GIVEN = r",? (?:given|if|when|knowing)(?: that)?(?: it is known| (?:you|we) know)?(?: that)? "


def fill_traits(said: Said, setup: Setup) -> None:
    shares, total = _with_kinds(said)
    if (
        len({share.place for share in shares} - {""}) > 1
        or "times" in said
        or said.get("size", [1]) != [1]
    ):
        raise Loose("Of several traits, only one thing that is drawn from one place is read.")
    subjects = {share.of for share in shares} - {NOBODY}
    if len(subjects) == len(shares) and not any(one.is_a_part or one.given for one in shares):
        traits = _of_people(shares, said)
        shares = [
            one._replace(success=words, of=NOBODY)
            for one, words in zip(shares, traits.names.values(), strict=True)
        ]
    else:
        mentions = [
            words
            for one in shares
            for words in (one.success, one.given)
            if words not in ("", THESE, OTHERWISE)
        ]
        traits = Traits(mentions, _whole(shares, said))
    chances = _chances(shares, total, traits)
    kinds = [" ".join(name) for name in said.get("drawn", ()) if traits.own(" ".join(name))]
    narrowed = [*said.get("narrowed", ()), *kinds]
    # A second step that is not asked about may have been a change: "four of the red are eaten".
    later = [
        one.success
        for one in shares
        if one.given not in ("", OTHERWISE) or traits.own(" ".join(one.of))
    ]
    setup.conventions.append(
        listed(f'{letter} stands for "{words}"' for letter, words in traits.names.items()) + "."
    )
    are_fractions = total or any("/" in as_a_share(p) for p in chances.values())
    facts = [
        f"P({' | '.join(filter(None, key))}) = {p if are_fractions else as_a_share(p)}"
        for key, p in chances.items()
    ]
    setup.settings["deck"] = ", ".join([*facts, *_ties(chances, traits, said, setup.conventions)])
    setup.formula = partial(_formula, traits, narrowed, later)


def _with_kinds(said: Said) -> tuple[list[Share], int]:
    """Return the shares, after one for each kind that is listed, and how many things there are."""
    kinds, total = only(said, "listing", "what there is") or (), only(said, "total", "the total")
    counts = [number or 0 for number, _ in kinds]
    if kinds and (not all(counts) or total not in (None, sum(counts))):
        raise Loose("The story’s counts do not say how many there are of each kind.")
    shares = [
        Share(Fraction(n), NOBODY, " ".join(name), is_a_part=True, is_counted=True)
        for n, name in kinds
    ]
    return [*shares, *said["share"]], total or sum(counts)


def _of_people(shares: Sequence[Share], said: Said) -> Traits:
    """They must all try the same thing, so that "both" has one meaning."""
    longest = max((share.success for share in shares), key=lambda words: len(stems(words)))
    is_the_same = all(stems(share.success) in shorter_ways(longest) for share in shares)
    if not (is_the_same and is_plain(longest)) or said.keys() & {"noun", "drawn"}:
        raise Clash("The story’s chances are not all about the same thing.")
    nouns = {
        word for one in shares if one.of[-1][0] == "#" for word in stems(" ".join(one.of[:-1]))
    }
    names = (
        one.of[-1][1:].upper() if one.of[-1][0] == "#" else " ".join(one.of).capitalize()
        for one in shares
    )
    return Traits([f"{name} {longest}" for name in names], nouns, are_people=True)


def _whole(shares: Sequence[Share], said: Said) -> set[str]:
    """Return the stems for all the things. Another subject, such as "the men", is a trait."""
    kinds = [one_of_them(name) for listing in said.get("listing", ()) for _, name in listing]
    nouns, ends = singular_names(said, "noun"), {name[1:] for name in kinds}
    nouns |= ends - {()} if len(ends) == 1 else set()
    traits = {word for share in shares for word in stems(share.success)} - {
        stems(noun[-1])[0] for noun in nouns
    }
    traits |= {other for word in traits for other in (OPPOSITES.get(word, word), f"non{word}")}
    nouns |= {
        one.of for one in shares if one.of != NOBODY and not traits & {*stems(" ".join(one.of))}
    }
    whole = fullest(nouns, ("person",), OF_OTHER_THINGS)
    wide = {
        word
        for word in WIDE_WORDS
        if kinds and covers(word, {singular(kind[-1]) for kind in kinds})
    }
    wide |= {"person", "individual"} if whole[-1] in EVERYONE | CROWDS else set()
    drawn = (name for name in map(one_of_them, said.get("drawn", ())) if " ".join(name) not in wide)
    check_drawn([name for name in drawn if not traits & {*stems(" ".join(name))}], whole)
    return {*stems(" ".join([*whole, *wide]))}


def _chances(shares: Sequence[Share], total: int, traits: Traits) -> Chances:
    chances: Chances = {}
    event = given = ""
    for share in shares:
        chance, among = share.chance, " ".join(share.of)
        if share.given == OTHERWISE:
            if sum(one == event for one, _ in chances) != 1 or not given:
                raise Clash('It is not clear what "otherwise" leaves out.')
            given = f"not ({given})"
        else:
            event = traits.event(share.success)
            given = (
                traits.event(f"{share.given} {among}") if share.given or traits.own(among) else ""
            )
        if not chance and not given:  # "the rest"
            chance = Fraction(1) - sum(p for (_, other), p in chances.items() if not other)
        elif share.is_counted:
            event, given, chance = f"{given} and ({event})" if given else event, "", chance / total
        among_them = chances.get((given, ""), Fraction()) * total * chance
        if (
            chances.setdefault((event, given), chance) != chance
            or not 0 < chance < 1
            or among_them % 1
        ):
            raise Loose("The story’s shares do not fit together.")
    return {
        (re.sub(r"\((\w)\)", r"\1", event), re.sub(r"\((\w)\)", r"\1", given)): p
        for (event, given), p in chances.items()
    }


def _ties(chances: Chances, traits: Traits, said: Said, conventions: list[str]) -> list[str]:
    """Return what is said, or taken for granted, of how the traits go together."""
    letters, words = [*traits.names], " ".join(traits.names.values())
    if traits.are_people and "independent" not in said:
        is_unrivalled = _UNRIVALLED & {*stems(words)} and not _RIVALRY.search(words)
        if sum(chances.values()) <= 1 and not is_unrivalled:
            raise Clash("The story does not say whether these are independent.")
        conventions.append("These are taken to be independent.")
    if traits.are_people or "independent" in said:
        return [f"{listed(letters)} are independent"]
    kinds = letters[: sum(map(len, said.get("listing", ())))]
    tied = " ".join(f"{event} {given}" for event, given in chances if given or event not in letters)
    if {*letters} - {*tied, *kinds} or sum(
        name.split()[-1] in COLOURS for name in traits.names.values()
    ) > 1:
        raise Loose("The story does not say how its shares overlap.")
    branches = kinds or [
        letter for letter in letters if any(given == letter for _, given in chances)
    ]
    if not branches[1:] or sum(chances.get((letter, ""), 2) for letter in branches) != 1:
        return []
    # Two shares may make a whole by chance, as 40% women and 60% freshmen do.
    own = {word for letter in branches for word in traits.own(traits.names[letter])}
    is_told = kinds or any(not share.chance for share in said["share"])
    are_apart = own == {OPPOSITES.get(word) for word in own} or any(
        own <= family for family in _FAMILIES
    )
    if not is_told and (are_apart or branches[2:]):
        conventions.append(f"Each is taken to be just one of {listed(branches)}.")
    return [f"{listed(branches)} form a partition"] if is_told or are_apart or branches[2:] else []


def _formula(
    traits: Traits,
    narrowed: Sequence[str],
    later: Sequence[str],
    event: str,
    conditions: Sequence[str],
) -> str:
    event, *given = re.split(_GIVEN, event)
    given += [*conditions, *narrowed]
    event = re.sub(r"^of (choos|select|pick|draw|gett)ing ", "that it is ", event)
    event = re.sub(r"\b((?:is|be) an? \w+) who\b", r"\1 and", event)
    around = " ".join([event, *given])
    for words in later:
        if not {*traits.own(around)} & {*traits.own(words)[:1], *traits.own(words)[-1:]}:
            raise Loose(f'The question makes no use of "{words}".')
    if given[1:]:
        raise Clash("The story has several conditions. Join them into one.")
    if not given and len(readings := _with_a_subject(traits, event)) == 1:
        return readings.pop()
    if (
        re.search(r"\b(who|which|with)\b", event)
        and "with" not in " ".join(traits.names.values()).split()
    ):
        raise Loose("It is not clear which of the things the question is about.")
    events = (traits.event(part.removeprefix("share "), around) for part in (event, *given))
    return f"P({' | '.join(events)})"


def _with_a_subject(traits: Traits, event: str) -> set[str]:
    """Return the readings where its subject is a condition: "a man who smokes also drinks"."""
    found = re.fullmatch(r"(?:share of|that an?) (.*)(?<!chosen)(?<!selected)(?<!picked)", event)
    words, readings = found[1].split() if found and not traits.are_people else [], set()
    for cut in range(1, len(words)):
        subject, relative, clause = re.sub(
            r"\b(that|which|with)\b", "who", " ".join(words[:cut])
        ).partition("who")
        if not re.search(r"\b(is|are|was|has|have|will|does|do)\b", subject) and (
            relative or traits.is_a_name(subject)
        ):
            with suppress(Loose):
                given = traits.event(f"{subject.replace('those', '')} {clause}", event)
                readings.add(f"P({traits.event(' '.join(words[cut:]), event)} | {given})")
    return {one for one in readings if len({*re.findall("[A-D]", one)}) > 1}
