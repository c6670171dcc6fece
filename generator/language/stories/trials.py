"""Like trials, each with one given chance. The question is reworded to speak of successes.

What counts as a success may be any words, so long as the question uses the same ones.
"""

import re
from collections.abc import Iterator, Sequence, Set
from functools import partial

from generator.cards.nouns import plural, singular, word_set
from generator.errors import BadInput
from generator.language.phrases.words import words_of
from generator.language.stories.grammar.shares import NOBODY, TRIES, Share
from generator.language.stories.grammar.words import SPANS, Clash, Loose, Name
from generator.language.stories.setups import Said, Setup, as_a_share, fullest, only, singular_names
from generator.language.stories.urns import ANYONE, SOME_ONLY
from generator.language.stories.wording import (
    HELPING,
    OPPOSITES,
    differ_in_mood,
    placed_stems,
    shorter_ways,
    stem,
)

OF_OTHER_THINGS = "The story’s chances are not all about the same things."
_LARGE = word_set(
    "school college university town city state country region area community population factory "
    "plant company hospital county district nation world suburb machine firm manufacturer process "
    "line survey poll study race election"
)
EVERYONE = word_set("population person resident adult american citizen")
_FROM_AN_URN = word_set("card ball marble ticket tile counter")
_SAME_THINGS = ({"pupil", "student"}, {"item", "article"})
_ANY_TRY = word_set("time try attempt trial")
_UNITS = (TRIES - SPANS - _ANY_TRY) | word_set("point set tournament season series")
_SUCCESS, _FAILURE, _DENIED = "✓", "✗", "¬"
_MARK = f"([{_SUCCESS}{_FAILURE}{_DENIED}])"


def _one_or_many(nouns: Set[str]) -> str:
    return "|".join(f"{word}|{plural(word)}" for word in sorted(nouns))


_A_TRY = _one_or_many(TRIES)
# These make it the chance of several tries, or of some tries only.
_OF_SOME_TRIES = re.compile(
    r"\b(once|twice|thrice|times|row|both|first|last)\b"
    rf"|\b(?!(an?|the|any|each|every|one|given|single|free) )\w+ ({_A_TRY})\b"
)


def fill_trials(said: Said, setup: Setup) -> None:
    (share,), total = said["share"], only(said, "total", "the total")
    share = share._replace(of=_things(share, said))
    if re.search(
        r"(?i)\b(but|only|them|same|rest|others|win\w* (the(?! game| match)|first))\b",
        share.success,
    ):
        raise Clash(f'"{share.success}" is not read as one thing that may happen.')
    setup.conventions.append(f'"Success" stands for "{share.success}".')
    setup.reworded = partial(_as_successes, share, said)
    if share.is_counted:
        if not total or share.chance >= total or share.of == NOBODY:
            raise Loose("A count needs a larger total, with a name for what is counted.")
        setup.settings.update(
            deck=f"{share.chance} success, {total - share.chance} failure", noun="trial"
        )
        return
    if total and not (share.is_a_part or said.keys() & {"size", "times", "drawn"}):
        setup.settings["hand"] = total  # each of them has that chance
    elif total or False in said.get("replace", ()) or _is_among_few(said, share):
        raise Clash("A share of a few things is not read. Give their counts.")
    setup.settings["deck"] = f"{as_a_share(share.chance)} success, rest failure"
    if "independent" not in said:
        setup.conventions.append("The trials are taken to be independent.")


def _things(share: Share, said: Said) -> Name:
    """Return what the chance is given for, if that is all that the story speaks of."""
    named = singular_names(said, "noun")
    things = fullest((named | {share.of}) - {NOBODY}, NOBODY, OF_OTHER_THINGS)
    others = {*said.get("person", ()), *said.get("doer", ())} - {"", " ", things[-1]}
    if (
        share.given
        or not share.chance
        or (named and things not in named)
        or ("times" in said and ("size" in said or (others and things != NOBODY)))
    ):
        raise Clash(OF_OTHER_THINGS)
    check_drawn(said.get("drawn", ()), things)
    return things


def _is_among_few(said: Said, share: Share) -> bool:
    """Return whether taking one may change the share of the others."""
    places = {*said.get("holder", ()), *said.get("scene", ()), share.place} - {""}
    is_of_some = (share.is_a_part or "holder" in said) and places - _LARGE
    is_of_several = said.get("size") != [1] and "replace" not in said
    return is_of_several and bool(is_of_some or share.of[-1] in _FROM_AN_URN)


def check_drawn(drawn: Sequence[Name], whole: Name) -> None:
    """What is drawn must be any of the things that a chance is given for."""
    is_narrow = any(word in SOME_ONLY or word.endswith("ed") for word in whole[:-1])
    for *qualities, noun in drawn:
        is_anyone = singular(noun) in ANYONE and whole[-1] in EVERYONE and not qualities
        is_one = {*qualities} <= {*whole} and singular(noun) in _words_for(whole[-1])
        if not (is_one or is_anyone) or (is_narrow and len(qualities) + 1 < len(whole)):
            raise Clash(f'The chance is not given for "{" ".join([*qualities, noun])}".')


def _words_for(noun: str) -> set[str]:
    usual = {noun, "person"} if noun in EVERYONE else {noun}
    return next((same for same in _SAME_THINGS if noun in same), usual)


def _as_successes(share: Share, said: Said, event: str) -> Iterator[str]:
    """Yield the ways to say the event of trials: with a verb, and with a noun."""
    text = _marked(event, share.success, is_repeated="times" in said)
    if re.search(rf"\b(all|both|every)\b.*{_DENIED}|{_DENIED} ", text):
        raise Clash('It is not clear how much "not" covers. Say how many there are.')
    *qualities, noun = (word.removeprefix("#") for word in share.of)
    nouns = _one_or_many(_words_for(noun or "trial"))
    adjectives = "".join(f"(?:{word} )?" for word in qualities)
    things = f"(?:(?:randomly )?(?:selected|chosen) |such )?{adjectives}(?:{nouns})"
    subject = f"he|she|it|i|you|they|his|her|(?:the |this |an? )?{things}"
    text = re.sub(f"^that (?:he|she|it) never {_MARK}$", r"that none \1", text)
    alone = re.fullmatch(f"(?:that|of)(?: (?:{subject}))? {_MARK}(?: (.+))?", text)
    if alone and alone[2] and "drawn" not in said:
        text = f"that {_how_often(alone[2], _words_for_a_try(share.success, said))} {alone[1]}"
    elif alone and not alone[2] and not re.match(rf"that (they|the {plural(noun)}) ", text):
        is_sized = said.keys() & ({"size"} if share.is_counted else {"size", "times", "total"})
        text = f"that {'it' if is_sized else 'the first trial'} {alone[1]}"
    elif not (said.keys() & {"drawn", "times"} or not qualities or re.search(things, text)):
        raise Clash(f'The question is not just about how many of them "{share.success}".')
    elif "times" in said:
        _words_for_a_try(share.success, said)
    text = re.sub(rf"\b{things}\b", "trials", re.sub(r"\b(the|his|her) next\b", "the", text))
    names = str.maketrans({_SUCCESS: "success", _FAILURE: "failure", _DENIED: "failure"})
    yield re.sub(_MARK, r"is a \1", text).translate(names)
    yield re.sub(f"{_MARK} (trials|ones?)", r"\1", text).translate(names)


def _words_for_a_try(success: str, said: Said) -> Set[str]:
    """Return what the question may call the trials, if the chance is for each of them."""
    words, tries = {*map(singular, success.split())}, {*said.get("tries", ())}
    spans, units, own_units = SPANS & words, _UNITS & words, tries - _ANY_TRY - SPANS
    is_within = own_units & {"game", "match"} and not (
        units or re.match(r"(will )?(win|los|beat)", success)
    )
    if (
        _OF_SOME_TRIES.search(success)
        or (tries and spans != SPANS & tries)
        or (units and own_units - units)
        or is_within
    ):
        raise Clash("The chance is not given for each of those trials.")
    return _ANY_TRY | spans | (units or tries - _ANY_TRY or TRIES - SPANS)


def _how_often(words: str, tries: Set[str]) -> str:
    """Return "at least two" for the "at least twice" of "she hits at least twice"."""
    words = re.sub(r"^(on|in(?! \w+ \w+$)|in(?= (all|both|each|every))) ", "", words)
    words = re.sub(
        r" (his|her|its|their) ", " the ", words.replace("once", "one").replace("twice", "two")
    )
    return re.sub(rf"\b(free )?({_one_or_many(tries)})\b", "trials", words)


def _marked(event: str, success: str, is_repeated: bool) -> str:
    """Return the event with a mark for each mention of a success, its opposite or its denial."""
    words, found = [word.text for word in words_of(event)], placed_stems(event)
    keys, mentions, at = [key for _, key in found], [], 0
    ways = sorted(_ways(success, is_repeated), key=lambda way: -len(way[0]))
    while at < len(found):
        way, mark = next((one for one in ways if keys[at : at + len(one[0])] == one[0]), ([], ""))
        if way:
            start = found[at][0]
            start -= start > 1 and words[start - 1] in ("a", "an") and words[start - 2] in HELPING
            while start and words[start - 1] in HELPING:
                start -= 1
            mentions.append((start, found[at + len(way) - 1][0] + 1, mark))
        at += len(way) or 1
    if not mentions or (not is_repeated and differ_in_mood(success, event)):
        raise BadInput(f'The question must use the words of the given chance, "{success}".')
    for start, end, mark in reversed(mentions):
        words[start:end] = [mark]
    return " ".join(words)


def _ways(success: str, is_repeated: bool) -> Iterator[tuple[list[str], str]]:
    """Yield the stems of each way to speak of it, with what that way means."""
    is_whole = " and " in success or _OF_SOME_TRIES.search(re.sub(r"\bin \d+ years\b", "", success))
    for way in shorter_ways(success)[: 1 if is_whole else None]:
        verb, *rest = way
        yield way, _SUCCESS
        yield (rest, _FAILURE) if verb == "not" else (["not", *way], _DENIED)
        if verb in OPPOSITES.keys() - {"boy", "girl"} and not re.search(r"\bto\b", success):
            yield [OPPOSITES[verb], *rest], _FAILURE
        if verb == "have":
            yield from (([verb, no, *rest], _DENIED) for no in ("not", "no"))
        if not rest:
            yield [verb, "it"], _SUCCESS
            yield from ((no, _FAILURE) for no in (["non", verb], [f"non{verb}"], [f"un{verb}"]))
    if found := re.fullmatch(r"(?:get|scor|mak)\w* an? (\w+)", success):  # "gets a hit"
        yield [stem(found[1])], _SUCCESS
    if is_repeated and (found := re.fullmatch(rf"(mak\w*) an? (free )?({_A_TRY})", success)):
        yield [stem(found[1])], _SUCCESS


def fill_guesses(said: Said, setup: Setup) -> None:
    options = only(said, "options", "the choices") or 0
    if options < 2 or not {"guessed", "size"} <= said.keys():
        raise Clash("A test needs its number of questions and of choices, and all must be guessed.")
    setup.settings.update(deck=f"1/{options} correct, rest wrong", noun="answer")
    setup.conventions.append("Each question is taken to have one correct choice.")
    setup.reworded = _of_answers


def _of_answers(event: str) -> Iterator[str]:
    for words, plain in (
        ("question(s?)", r"answer\1"),
        ("right|correctly", "correct"),
        ("incorrect(ly)?", "wrong"),
    ):
        event = re.sub(rf"\b(?:{words})\b", plain, event)
    doing = r"(?:that|of) (?:(?:he|she|you|an? student) )?(?:will )?(?:get|answer|guess)\w*"
    yield re.sub(f"^{doing} (.+) (correct|wrong)$", r"that \1 is \2", event)
