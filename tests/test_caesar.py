from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.textbook.caesar import cipher
from generator.textbook.caesar.cipher import checked_pairs, families, gaps, shifted
from generator.textbook.caesar.classroom import barred

WORDS = "ad\nbe\nadd\nbee\ntear\npawn\nzebra\n"
PAIRS = "1 ad be\n1 add bee\n4 pawn tear\n22 tear pawn\n25 be ad\n25 bee add\n6 pairs\n"
# Innocent words, each with a shift that spells something that no page may show.
UNFIT_PAIRS = [("seed", 10), ("touch", 12), ("dye", 2), ("clap", 15), ("ask", 2)]
UNFIT = [*UNFIT_PAIRS, ("etbj", 1), ("yrghsy", 1), ("aaa", 10)]  # these are in no dictionary
UNFIT += [("tog", 16), ("zqza", 1), ("ghmct", 1)]  # names of peoples and faiths


def test_the_command_keeps_the_pairs_that_the_pages_leave_out(deckproof):
    lines = deckproof("caesar").out.splitlines()
    for word, shift in UNFIT_PAIRS:
        assert f"{shift} {word} {shifted(word, shift)}" in lines
        assert not barred().allows(shifted(word, shift))
    assert all(map(barred().allows, ["tear", "pawn", "layout", "fusion", "seed", "touch"]))


def test_the_bundled_list_has_the_labs_examples(deckproof):
    *lines, total = deckproof("caesar").out.splitlines()
    assert {"22 tear pawn", "20 layout fusion", "1 ad be", "1 add bee", "15 dazed spots"} <= set(
        lines
    )
    assert lines == sorted(lines, key=lambda line: (int(line.split()[0]), line.split()[1]))
    assert total == "2054 pairs"


@given(st.text(ascii_lowercase), st.integers(1, 25))
def test_shifting_by_k_and_then_26_less_k_gives_the_word_back(word, shift):
    assert shifted(shifted(word, shift), 26 - shift) == word


@given(st.frozensets(st.text("abcmnyz", min_size=1, max_size=3), min_size=1, max_size=40))
def test_both_methods_match_the_obvious_loop(words):
    def moved(word, shift):
        return "".join(chr((ord(letter) - 97 + shift) % 26 + 97) for letter in word)

    obvious = [
        (k, w, moved(w, k)) for k in range(1, 26) for w in sorted(words) if moved(w, k) in words
    ]
    assert checked_pairs(words) == obvious
    assert all(len(set(map(gaps, family))) == 1 for family in families(words))


@pytest.mark.parametrize(
    "saved",
    [
        WORDS,
        "\ufeff" + WORDS,
        WORDS.replace("\n", "\r\n"),
        WORDS.upper(),
        WORDS.replace("\n", "\n\n"),
        WORDS * 2,
        WORDS.replace("\n", " "),
        WORDS.replace("\n", ", "),
    ],
)
def test_a_word_file_as_people_save_it_gives_the_same_pairs(deckproof, saved):
    Path("words.txt").write_bytes(saved.encode())
    assert deckproof("caesar words.txt") == (0, PAIRS, "")


def test_words_with_other_characters_are_left_out_and_counted(deckproof):
    Path("words.txt").write_text(WORDS + "don't café cafe\u0301\n", encoding="utf-8")
    ran = deckproof("caesar words.txt --json")
    assert ran.json["total"] == 6
    assert ran.json["pairs"][0] == {"shift": 1, "word": "ad", "encrypted": "be"}
    assert "2 words" in ran.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot read"), (b"\n", "no words"), (WORDS.encode("utf-16"), "UTF-8")],
)
def test_a_bad_word_file_is_refused(deckproof, content, cause):
    if content:
        Path("words.txt").write_bytes(content)
    assert deckproof("caesar words.txt").refused("words.txt", cause)


def test_the_methods_must_agree(deckproof, monkeypatch):
    monkeypatch.setattr(cipher, "families", lambda words: families(words)[1:])
    assert deckproof("caesar").code == 1
