"""The kinds of count, side by side, with their working and their check."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.counts.counting import Count, Counting
from generator.document import grids
from generator.document.blocks import Block, Heading, Notes, Paragraph
from generator.document.solutions import solution_blocks
from generator.events.piles import ALIKE, WAYS, Way
from generator.events.question import Question
from generator.printing import capital, is_printable, whole_number

Found = Mapping[Way, Count | str]  # a string says why there is no such count


def counts_in(found: Found) -> list[Count]:
    return [count for count in found.values() if isinstance(count, Count)]


def asking(question: Question, kind: Way | None = None) -> str:
    unit = "ways" if kind in (None, "count") else kind
    event = question.in_words if question.text else ""
    if question.given_words and kind in (None, *ALIKE):
        event = f"{question.event_words}, and {question.given_words}"
    if kind in ALIKE:
        asks = f"How many different {unit} are there{event and f' in which {event}'}?"
        copies = len({*question.game.deck.labels}) < question.game.deck.size
        return f"{asks} Copies are alike." if copies else asks
    return f"In how many {unit} can {f'it happen that {event}' if event else 'this be done'}?"


def words_of(counting: Counting, found: Found) -> str:
    asked = counting.asked
    return f"{asked.setting} {asking(asked, None if len(found) > 1 else next(iter(found)))}"


def notes_on(counting: Counting, found: Found) -> Iterator[str]:
    game = counting.asked.game
    if game.circle:
        yield "Rotations count as one, and mirror images as two."
    if game.known and any(count.in_order for count in counts_in(found)):
        yield f"Where order matters, the known {game.nouns.many} keep their places."
    if (size := counting.counted("orders").drawn.bit_count()) != game.hand:
        yield f"The event looks past the {game.nouns.hand}, so each way has {size:,} draws."
    for kind, why in found.items():
        if isinstance(why, str):
            yield f"The {'ways' if kind == 'count' else kind} are not counted: {why}"
    yield from filter(None, (game.deck.summary, *counting.asked.remarks))


def findings(counting: Counting, found: Found) -> list[Block]:
    rows = [
        [
            count.kind,
            "matters" if count.in_order else "does not matter",
            "alike" if count.kind in ALIKE else "told apart",
            whole_number(count.number),
        ]
        for count in counts_in(found)
    ]
    formula = counting.asked.formula
    return [
        Paragraph(words_of(counting, found), "lead"),
        *([Paragraph(formula, "aside", "As a formula:")] if formula else []),
        grids.Grid(["Kind", "Order", "Copies", "Ways"], rows),
        Notes(list(notes_on(counting, found))),
    ]


def workings(counting: Counting, found: Found) -> Iterator[Block]:
    """Two kinds that have one working share it."""
    shown: dict[object, Count] = {}
    for count in counts_in(found):
        solution = counting.solution(count)
        same = shown.setdefault(solution.counts[0].recipe, count)
        yield Heading(capital(count.kind) if len(found) > 1 else "The working")
        if same is count:
            yield from solution_blocks(solution, with_notation=len(shown) == 1)
        else:
            yield Paragraph(f"The working is that for {same.kind}, which gives {count.words}.")


def check(found: Found) -> list[Block]:
    counts = counts_in(found)
    rows = [
        [
            c.kind,
            whole_number(c.number),
            grids.NOT_RUN if c.listed is None else whole_number(c.listed),
        ]
        for c in counts
    ]
    blocks: list[Block] = [
        Heading("The check"),
        grids.Grid(["Kind", "Derived", "Enumerated"], rows),
    ]
    notes = ["A count is not simulated, since it is no chance."]
    if any(count.listed is None for count in counts):
        notes.append("Enumeration writes out every outcome, so it runs only where they are few.")
    blocks.append(Notes(notes))
    for share in {id(c.share): c.share for c in counts if c.share}.values():
        kinds = ", ".join(count.kind for count in counts if count.share is share)
        blocks.append(
            Paragraph(
                f"For {kinds}, each method found the share of the outcomes that count.", "idea"
            )
        )
        blocks.append(grids.methods(share.figure, "outcome", every=False))
    return blocks


def ways_json(counting: Counting, found: Found, explain: bool) -> dict[str, Any]:
    counts = {count.kind: count for count in counts_in(found)}
    keys: dict[str, Any] = {"words": words_of(counting, found), "read_as": counting.asked.read_as}
    keys |= dict.fromkeys(WAYS)
    keys |= {kind: count.number for kind, count in counts.items() if is_printable(count.number)}
    keys["enumerated"] = {kind: count.listed for kind, count in counts.items()}
    keys["notes"] = list(notes_on(counting, found))
    if explain:
        from generator.document.writers.working import solution_json  # only when wanted

        each = {kind: solution_json(counting.solution(count)) for kind, count in counts.items()}
        keys["working"] = each if len(found) > 1 else each[next(iter(found))]
    return keys
