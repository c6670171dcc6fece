import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import ROOT, contents


@pytest.fixture
def counts(sites):
    data = json.loads((sites / "poker/data/results.json").read_text(encoding="utf-8"))
    assert data["format"] == 1
    assert all(row["enumerated"] in (row["derived"], None) for row in data["results"])
    return lambda table: {r["name"]: r["derived"] for r in data["results"] if r["table"] == table}


def test_the_site_has_the_published_counts(counts):
    assert counts("phases") == {"flush": 5_148, "straight": 9_216, "full_house": 3_744}
    assert list(counts("standard").values()) == [
        4, 40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540,
    ]  # fmt: skip
    assert list(counts("conditional").values()) == [685_464, 3_744, 1_872, 1_872, 1_872]
    assert list(counts("Three-card poker").values()) == [48, 52, 720, 1_096, 3_744, 16_440]


def test_no_order_of_two_pair_and_trips_follows_their_frequency(counts, sites):
    usual, promoted = counts("Two jokers"), counts("Two jokers, two pair promoted")
    assert usual["three_of_a_kind"] > usual["two_pair"]
    assert promoted["two_pair"] > promoted["three_of_a_kind"]
    page = (sites / "poker/variants.html").read_text(encoding="utf-8")
    assert "Three of a kind ranks above a rarer hand: Two pair." in page
    assert "Two pair ranks above a rarer hand: Three of a kind." in page


def test_only_fisher_yates_is_fair(counts):
    assert set(counts("fisher_yates").values()) == {1}
    biased = counts("swap_with_any")
    assert (min(biased.values()), biased["BADC"], sum(biased.values())) == (8, 15, 256)


def test_the_promised_addresses_exist(sites):
    promised = {
        "index.html", "hands/full-house.html", "hands/royal-flush.html", "pokerReadMe.html",
        "pokerReadMe.txt", "conditional.html", "caesar.html", "data/results.csv", "404.html",
    }  # fmt: skip
    assert promised <= set(contents(sites / "poker"))


def test_poker_read_me_is_plain_text_for_a_terminal(sites):
    text = (sites / "poker/pokerReadMe.txt").read_text(encoding="ascii")
    assert max(map(len, text.splitlines())) <= 80
    assert all(count in text for count in ("5,148", "5,108", "9,216", "10,200", "2,598,960"))


@pytest.mark.quick  # a whole build, which runs most packages
def test_the_sentences_follow_from_the_run(deckproof):
    ran = deckproof("--trials 1 --seed 7")
    assert "Phase II: 1 random hand\n" in ran.out
    assert "dealt 1 random hand, from seed 7" in " ".join(
        Path("site/pokerReadMe.txt").read_text().split()
    )


def test_one_core_and_another_process_give_the_same_bytes(sites, tmp_path):
    one_core = "from generator import cli, cores; cores.core_count = lambda: 1; cli.main()"
    command = [sys.executable, "-c", one_core, "--out", tmp_path]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "1"}, check=True)
    assert contents(tmp_path) == contents(sites / "poker")
