import re
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binom

from generator.counting.figure import Figure
from generator.document import misses
from generator.textbook.lessons.lab import chance_of_gap

HANDS = 2_598_960


def run(title, ways, hits, trials=HANDS):
    return Figure(title, title, HANDS, ways, ways, hits, trials)


@pytest.mark.parametrize(
    ("ways", "hits", "trials"),
    [(123_552, 122_420, HANDS), (3744, 40, 20_000), (4, 1, 20_000), (4, 0, HANDS), (4, 4, HANDS)],
)
def test_the_chance_of_a_miss_is_the_binomials(ways, hits, trials):
    counts, expected = np.arange(min(trials, 200_000) + 1), ways * trials / HANDS
    as_far = counts[abs(counts - expected) >= abs(hits - expected)]
    truth = binom.pmf(as_far, trials, ways / HANDS).sum()
    assert misses.chance_of_miss(run("", ways, hits, trials)) == pytest.approx(truth, rel=1e-5)


def test_each_miss_is_worded_by_its_size():
    far, near = (run("Two pair", 123_552, hits) for hits in (122_420, 124_240))
    assert "3.30 standard errors low" in misses.verdict(far)
    assert "1 run in 1,000. That is rare" in misses.verdict(far)
    assert misses.verdict(near).endswith(
        "high. Chance puts this count so far out in about 1 run in 22."
    )
    caption = misses.among({"Run 1": [near, run("Flush", 5108, 5108)], "Run 2": [far]})
    assert "2 of 3 are. The least likely is “Two pair” in run 2, 3.30" in caption
    assert caption.endswith("at least one of 3 counts in about 1 run in 340.")


def test_one_royal_flush_in_a_short_run_is_no_miracle():
    assert "about 1 run in 33." in misses.verdict(run("Royal flush", 4, 1, 20_000))


@pytest.mark.parametrize(("ways", "gap"), [(40, 2), (3744, 17), (123_552, 100)])
def test_the_chance_of_a_gap_between_two_runs(ways, gap):
    counts = np.arange(2000)
    chances = binom.pmf(counts, 20_000, ways / HANDS)
    truth = np.outer(chances, chances)[abs(counts[:, None] - counts) >= gap].sum()
    assert chance_of_gap(gap, 20_000, Fraction(ways, HANDS)) == pytest.approx(truth, rel=1e-6)


def test_the_read_me_says_why_its_run_differs_and_links_to_its_working(sites):
    page = (sites / "poker/pokerReadMe.html").read_text("utf-8")
    assert "Phase II is a run of its own" in page
    assert page.index('download="pokerReadMe.txt"') < page.index("<table")
    links = re.findall(r'<a href="#(pencil-\w+)"[^>]*>([\d,]+)</a>', page)
    assert [count for _, count in links] == ["5,148", "9,216", "3,744"]
    for anchor, count in links:
        assert count in page.partition(f'id="{anchor}"')[2].partition("<h3")[0]
    assert "](" not in (sites / "poker/pokerReadMe.txt").read_text("utf-8")


def test_the_shuffling_tables_say_out_of_how_many(sites):
    page = (sites / "poker/shuffling.html").read_text("utf-8")
    for heading in ("Derived, out of 24<", "Enumerated, out of 256<", "Simulated, out of 240,000<"):
        assert heading in page
