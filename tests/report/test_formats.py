"""Sheets, keys and single solutions in LaTeX, Markdown and Word, as other programs read them."""

import re
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from zipfile import ZipFile

import pypandoc
import pytest

from generator.document.writers.exports.trees import lay_out
from generator.working.pictures import Cell, Twig
from tests.conftest import ROOT, contents
from tests.report.conftest import MANY_PROBLEMS, words_in

HOMEWORK = (ROOT / "examples/homework/report.toml").read_text(encoding="utf-8")
HOMEWORK = HOMEWORK.replace("format = 2", "").partition("[[page]]")[0]
TYPED = r"1. 50% & a_b *c* #d ~e^ [f](g) \input{secret} <script>h</script> ]]> `i` @j |k| $5"
TRYING = rf"""title = '{TYPED}'
[[question]]
name = '{TYPED}'
text = '{TYPED} Gödel, Wałęsa, Nguyễn, A♠ ≥ α, $50\% \text{{ \input{{secret}} <b> ]]>}}$'
deck = '2 "a_b & 50%", 3 other'
hand = 2
ask = 'has("a_b & 50%")'
answer = 'chance'
"""
HARD = """
[[question]]
name = "Deep steps"
ask = "straight"
hand = 7
[[question]]
name = "Long numbers"
ask = "until(has(ace)) == 3"
answer = "orders"
[[question]]
name = "A tree"
deck = "1% ill (95% positive, rest negative), rest well (2% positive, rest negative)"
ask = "has(ill) given has(positive)"
[[question]]
name = "A grid"
deck = "2d6"
ask = "sum(rank) == 8 given has(6)"
answer = "odds"
"""
NO_BAR = '<m:type m:val="noBar"'


def compiled(file):
    """The log of pdflatex, which must succeed."""
    if not shutil.which("pdflatex"):
        pytest.skip("no pdflatex on the PATH")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", Path(file).name]
    ran = subprocess.run(command, cwd=Path(file).parent, capture_output=True, check=False)
    log = ran.stdout.decode(errors="replace")
    assert ran.returncode == 0, log[-1500:]
    return log


def word_xml(file):
    with ZipFile(file) as archive:
        return archive.read("word/document.xml").decode()


def test_the_homework_compiles_and_its_word_file_has_binomials(worksheet):
    assert worksheet(HOMEWORK, "--format", "latex").code == 0
    assert worksheet(HOMEWORK, "--format", "docx").code == 0
    for name in ("worksheet", "key"):
        assert "Overfull" not in compiled(f"worksheet/{name}.tex")
    key = Path("worksheet/key.tex").read_text(encoding="utf-8")
    assert all(command in key for command in (r"\binom{52}{5}", r"\begin{align*}"))
    assert len(re.findall(r"\\usepackage", key)) <= 4
    assert word_xml("worksheet/key.docx").count(NO_BAR) == key.count(r"\binom") > 40
    assert "\\" not in word_xml("worksheet/key.docx")  # as a formula that was not read would have


def test_trees_grids_deep_steps_and_long_numbers_fit_the_page(worksheet):
    assert worksheet(HARD, "--format", "latex").code == 0
    assert "Overfull" not in compiled("worksheet/key.tex")
    assert worksheet(HARD, "--format", "docx").code == 0
    assert "\\" not in word_xml("worksheet/key.docx")


def tree_question(*levels):
    deck = ""
    for name in reversed(levels):
        below = deck and f" ({deck})"
        deck = f'35% "{name} yes"{below}, rest "{name} no"{below}'
    return f"[[question]]\nname = 'Q'\ndeck = '{deck}'\nask = 'has(\"{levels[0]} yes\")'\n"


@pytest.mark.parametrize(
    "levels",
    [
        ("rain", "bus", "late", "pass"),
        [f"{word} in the WEST MIDLANDS by night" for word in ("made", "tried", "sold", "used")],
        ("a", "b", "c", "d", "e"),
        (r"$\nosuch$ 50%", r"\input{secret} #_^"),
    ],
    ids=["16 leaves", "long names", "32 leaves", "commands"],
)
def test_a_tree_is_drawn_and_fits_the_page(worksheet, levels):
    assert worksheet(tree_question(*levels), "--format", "latex").code == 0
    assert "Overfull" not in compiled("worksheet/key.tex")
    key = Path("worksheet/key.tex").read_text(encoding="utf-8")
    assert key.count(r"\qbezier") == 2 ** (len(levels) + 1) - 2
    assert worksheet(tree_question(*levels), "--format", "docx").code == 0
    (size,) = re.findall(r'<wp:extent cx="(\d+)" cy="(\d+)"', word_xml("worksheet/key.docx"))
    across, down = (int(length) / 914_400 for length in size)
    assert 2 < across < 6
    assert 1 < down < 8


def test_no_label_of_a_tree_touches_another():
    leaves = (
        Twig("a name so long that it wraps " * 3, "1/3", end=Cell("1/9")),
        Twig("b", "2/3", end=Cell("2/9")),
    )
    twigs = [Twig("c", "0.125", leaves), leaves[0], Twig("the only one " * 9, "0.5", leaves[:1])]
    plan = lay_out(twigs, len)
    assert all(0 < x < x + len(t) < plan.width and 0 < y < plan.height for t, x, y in plan.labels)
    for left, right in combinations(sorted(plan.labels, key=lambda label: label.x), 2):
        assert left.x + len(left.text) < right.x or abs(left.y - right.y) > 1


def test_a_tree_with_letters_that_its_picture_lacks_is_a_formula_in_word(worksheet):
    assert worksheet(tree_question("牌", "late"), "--format", "docx").code == 0
    assert "<w:drawing>" not in (key := word_xml("worksheet/key.docx"))
    assert re.search("<m:t>牌 yes 0.35", key)


def test_a_problem_and_its_room_are_on_one_page_in_latex(worksheet):
    assert worksheet(MANY_PROBLEMS, "--format", "latex").code == 0
    tex = (sheet := Path("worksheet/worksheet.tex")).read_text(encoding="utf-8")
    # Each part says which page its first word is on, and which the end of its room.
    sheet.write_text(re.sub(r"Why|\\vspace\*?\{3cm\}", r"\g<0>\\write16{on:\\thepage}", tex))
    pages = re.findall(r"on:(\d+)", compiled(sheet))
    assert pages[::2] == pages[1::2]
    assert len(set(pages)) > 4


def test_a_page_of_a_word_sheet_ends_only_after_room_to_answer(worksheet):
    assert worksheet(MANY_PROBLEMS, "--format", "docx").code == 0
    with ZipFile("worksheet/worksheet.docx") as archive:
        styles = re.findall(r"(?s)<w:style .*?</w:style>", archive.read("word/styles.xml").decode())
    kept = {re.search('styleId="(.*?)"', style)[1] for style in styles if "<w:keepNext" in style}
    found = re.findall(r'(?s)pStyle w:val="(.*?)"(.*?)</w:p>', word_xml("worksheet/worksheet.docx"))
    ends = [
        re.sub("^[^>]*>|<.*?>", "", rest).strip(" \n") for style, rest in found if style not in kept
    ]
    assert ends == ["\xa0"] * MANY_PROBLEMS.count("Why")


def test_an_authors_colons_open_no_division_in_word(worksheet):
    body = "[[question]]\nname = 'Q'\nsolution = 'So.'\ntext = '::: why'"
    assert worksheet(body, "--format", "docx").code == 0
    assert "::: why" in word_xml("worksheet/worksheet.docx")


def test_an_authors_text_stays_text_in_latex(worksheet):
    assert worksheet(TRYING, "--format", "latex").err == ""
    Path("worksheet/secret.tex").write_text(r"\errmessage{It was read}")
    compiled("worksheet/key.tex")
    assert r"\input" not in Path("worksheet/key.tex").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "suffix", "dialect"),
    [("markdown", "md", "gfm"), ("markdown", "md", "markdown-smart"), ("docx", "docx", "docx")],
)
def test_an_authors_text_stays_text_in_markdown_and_word(worksheet, name, suffix, dialect):
    assert worksheet(TRYING, "--format", name).code == 0
    plain = pypandoc.convert_file(f"worksheet/key.{suffix}", "plain", dialect, ["--wrap=none"])
    assert plain.count(TYPED) == 3  # the title, the heading and the wording
    assert "Gödel, Wałęsa, Nguyễn, A♠ ≥ α" in plain


def test_an_authors_text_stays_text_in_html(worksheet):
    assert worksheet(TRYING).code == 0
    assert words_in("worksheet/key.html").count(TYPED) == 3


def test_letters_that_pdflatex_lacks_get_a_notice(worksheet):
    body = "[[question]]\nname = 'Q'\ntext = 'A 牌, $\\text{牌}$.'\nsolution = 'None.'"
    assert "cannot set 牌" in worksheet(body, "--format", "latex").err
    compiled("worksheet/worksheet.tex")


@pytest.mark.parametrize(
    "formula", [r"\newcommand{\a}{\input{x}} b", r"\href{x}{y}", r"\begin{filecontents}x\end{a}"]
)
def test_a_failed_export_leaves_the_last_one_whole(worksheet, formula):
    own = "[[question]]\nname = 'Q'\nsolution = 'So.'\ntext = "
    assert worksheet(f"{own}'Why?'", "--format", "latex").code == 0
    before = contents("worksheet")
    assert worksheet(f"{own}'${formula}$'", "--format", "latex").refused('question "Q"', "formula")
    assert contents("worksheet") == before


@pytest.mark.parametrize("has_library", [True, False])
def test_word_without_pandoc_says_what_to_install(deckproof, monkeypatch, tmp_path, has_library):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYPANDOC_PANDOC", str(tmp_path / "pandoc"))
    monkeypatch.setattr(pypandoc, "__pandoc_path", None)
    monkeypatch.setitem(sys.modules, "pypandoc", pypandoc if has_library else None)
    assert deckproof("worksheet --format docx").refused("pandoc.org/installing")


def test_a_pandoc_on_the_path_is_enough_for_word(worksheet, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(shutil.which(pypandoc.get_pandoc_path())).parent))
    monkeypatch.setitem(sys.modules, "pypandoc", None)
    assert worksheet(MANY_PROBLEMS, "--format", "docx").code == 0
    assert "Why" in word_xml("worksheet/worksheet.docx")


def test_a_pandoc_that_fails_gives_a_short_error(worksheet, monkeypatch):
    monkeypatch.setattr(pypandoc, "get_pandoc_path", lambda: sys.executable)  # it has no --from
    assert worksheet(MANY_PROBLEMS, "--format", "docx").refused("failed", "pandoc.org/installing")


def test_our_mathml_survives_pandoc(worksheet):
    body = "[[question]]\nname = 'Q'\nask = 'flush'\nhand = 5\n"
    body += "text = 'What chance is $\\binom{7}{3}$?'"
    assert worksheet(body).code == 0
    tex = pypandoc.convert_file("worksheet/key.html", "latex")
    assert all(rf"\binom{{{n}}}{{{k}}}" in tex for n, k in ((13, 5), (7, 3), ("n", "k")))


@pytest.mark.quick
def test_one_solution_is_printed_by_itself(deckproof):
    latex = deckproof("count full_house --method derive --explain --format latex").out
    assert r"13 \times \binom{4}{3} \times 12 \times \binom{4}{2} = " in latex
    assert latex.startswith("% Needs \\usepackage{amsmath, amssymb}\nA hand of 5 cards")
    markdown = deckproof("table 'count(aces)' --method derive --explain --format markdown").out
    assert "$$" in markdown
    assert "**Answer:**" in markdown
    assert deckproof("count pair --format latex").refused("--explain")
    assert deckproof("count pair --explain --json --format latex").refused("--json")
