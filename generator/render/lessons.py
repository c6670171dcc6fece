"""The default site's lessons: what each one's Markdown template is given."""

import re
from fractions import Fraction
from itertools import combinations, permutations
from math import ceil, sqrt
from textwrap import fill

from markupsafe import Markup

from generator.cards.standard import STANDARD
from generator.counting.figure import Z_95, Figure
from generator.printing import decimal, fraction
from generator.render import charts, grids
from generator.render.faces import draw_hand
from generator.render.grids import Grid
from generator.render.layout import render, render_lesson
from generator.render.prose import markdown_table, typeset
from generator.report.textbook import LAB_HANDS, LAB_TYPES, Textbook
from generator.textbook.cipher import SHIFTS, gaps, shifted
from generator.working.mistakes import mistakes_about

_TERMINAL_WIDTH = 76
_Z = round(Fraction(Z_95), 2)  # as printed, so that a reader gets the same numbers
_PRECISION = Fraction(1, 100)


def read_me(textbook: Textbook, seed: int) -> str:
    """The Markdown of pokerReadMe, wrapped so that it is also the text file."""
    phases = textbook.phases
    columns = ["Hand", "By pencil", "Phase I", "Phase II", "Expected", "Std errors"]
    rows = [
        [*row, grids.expected(figure), grids.deviation(figure).replace("−", "-")]
        for row, figure in zip(grids.three_ways(phases, "").rows, phases, strict=True)
    ]
    source = render(
        "lessons/pokerReadMe.md",
        phases=phases,
        seed=seed,
        table=markdown_table(columns, rows),
        furthest=max(phases, key=lambda figure: abs(figure.deviation or 0)),
        outside=[figure.title.lower() for figure in phases if not figure.inside_interval],
        standard=textbook.standard.by_key,
    )
    blocks = re.split(r"\n{2,}", str(source).strip())
    wrapped = (b if b.startswith(("|", "#")) else fill(b, _TERMINAL_WIDTH) for b in blocks)
    return "\n\n".join(wrapped) + "\n"


def read_me_page(textbook: Textbook, seed: int) -> Markup:
    return render(
        "pages/read-me.html",
        text=typeset(read_me(textbook, seed))[1],
        chart=charts.deviations({"Phase II": textbook.phases}, "Hand"),
    )


def _spread_between_runs(figure: Figure) -> float:
    return sqrt(2 * LAB_HANDS * figure.likeliest * (1 - figure.likeliest))


def _hands_needed(figure: Figure) -> int:
    return ceil(_Z**2 * (1 - figure.likeliest) / (figure.likeliest * _PRECISION**2))


def lab(textbook: Textbook) -> Markup:
    first, second = ([run[key] for key in LAB_TYPES] for run in textbook.lab)
    pairs = list(zip(first, second, strict=True))
    gaps_seen = [abs((a.hits or 0) - (b.hits or 0)) for a, b in pairs]
    allowed = [float(_Z) * _spread_between_runs(figure) for figure in first]
    flushes = [
        [run[key] for run in textbook.lab] for key in ("flush", "straight_flush", "any_flush")
    ]
    return render_lesson(
        "lab.md",
        hands=LAB_HANDS,
        figures=textbook.lab[0],
        runs=_two_runs(pairs),
        chart=charts.deviations({"Run 1": first, "Run 2": second}, "Hand"),
        differences=Grid(
            ["Hand", "The runs differ by", "95% of pairs differ by up to"],
            [
                [f.title, f"{gap:,}", decimal(most, 2)]
                for f, gap, most in zip(first, gaps_seen, allowed, strict=True)
            ],
        ),
        within=sum(gap <= most for gap, most in zip(gaps_seen, allowed, strict=True)),
        flushes=_two_runs([(a, b) for a, b in flushes]),
        added=textbook.lab[0]["straight_flush"].likeliest / textbook.lab[0]["flush"].likeliest,
        needed=Grid(["Hand", "Hands to deal"], [[f.title, f"{_hands_needed(f):,}"] for f in first]),
        z=_Z,
    )


def _two_runs(pairs: list[tuple[Figure, Figure]]) -> Grid:
    rows = [
        [a.title, grids.chance_of(a), grids.expected(a), grids.whole(a.hits), grids.whole(b.hits)]
        for a, b in pairs
    ]
    return Grid(["Hand", "Exact", "Expected", "Run 1", "Run 2"], rows)


def conditional(textbook: Textbook) -> Markup:
    figures, examples = textbook.conditional.figures, textbook.conditional.examples
    rows = [
        [
            figure.title,
            fraction(figure.likeliest),
            *map(grids.whole, (figure.derived, figure.enumerated, figure.total)),
            f"{figure.hits:,} of {figure.trials:,}",
        ]
        for figure in figures.values()
    ]
    return render_lesson(
        "conditional.md",
        p=figures,
        product=figures["E"].likeliest * figures["F"].likeliest,
        lift=figures["E|F"].likeliest / figures["E"].likeliest,
        results=Grid(["Figure", "Exact", "Derived", "Enumerated", "Out of", "Simulated"], rows),
        examples={
            name: [draw_hand(STANDARD, hand) for hand in hands] for name, hands in examples.items()
        },
        mistakes=mistakes_about("every_suit"),
        chart=charts.deviations({"Observed": list(figures.values())}, "Figure"),
    )


def shuffling(textbook: Textbook) -> Markup:
    fair, biased = textbook.shuffles["fisher_yates"], textbook.shuffles["swap_with_any"]
    return render_lesson(
        "shuffling.md",
        combinations=["".join(cards) for cards in combinations("ABCDE", 3)],
        permutations=["".join(cards) for cards in permutations("ABC")],
        fair=fair,
        biased=biased,
        likeliest=max(biased, key=lambda figure: figure.likeliest),
        rarest=min(biased, key=lambda figure: figure.likeliest),
        chart=charts.shuffle_bias(
            biased, "How often “swap each card with any card” leaves each order."
        ),
    )


def caesar(textbook: Textbook) -> Markup:
    words = textbook.words
    longest = [[pair.word, str(pair.shift), pair.encrypted] for pair in words.longest[:12]]
    return render_lesson(
        "caesar.md",
        words=words,
        shifts=len(SHIFTS),
        shifted=shifted,
        gaps=gaps,
        longest=Grid(["Word", "Shift", "Becomes"], longest),
        by_shift=charts.counts(words.by_shift, "Shift", "Pairs", "Pairs at each shift."),
        by_length=charts.counts(
            words.by_length, "Letters in the word", "Pairs", "Pairs by word length."
        ),
    )
