import re
from pathlib import Path

import pytest

from generator.document.cards.examples import draw_examples
from generator.document.cards.faces import draw_faces
from generator.language.make_game import make_game
from generator.language.questions import read_question

REPORT = """
practice = true
ask = false
[[question]]
name = "A six first"
ask = "roll 1: has(6)"
deck = "3d6"
[[question]]
name = "Two red"
ask = "count(red) == 2"
deck = "5 red balls and 6 blue balls"
hand = 3
[[table]]
name = "Totals"
of = "sum(rank)"
deck = "2d6"
"""


@pytest.mark.quick
@pytest.mark.parametrize(
    ("settings", "first"),
    [
        ({"deck": "2d6"}, ("1", "thing die pips-1")),
        ({"deck": "d20"}, ("1", "thing die")),
        ({"deck": "coin"}, ("H", "thing coin heads")),
        ({"deck": "1..49"}, ("1", "thing ball")),
        ({"deck": "5 red balls and 6 blue balls"}, ("red", "thing coloured red")),
        ({"deck": "8 women, 4 men"}, ("woman", "thing token emblem-1")),
        ({"deck": "5 red, 6 blue"}, ("red", "named emblem-1")),
        ({"replace": True}, ("2", "clubs")),
    ],
)
def test_each_thing_is_drawn_as_what_it_is(settings, first):
    face = draw_faces(make_game(**settings))[0]
    assert (face.top, face.style) == first


def test_each_of_several_draws_keeps_its_own_look():
    faces = draw_faces(make_game(draw=["a = 1 from coin", "b = 1 from d6"]))
    assert [face.style.split()[1] for face in faces] == ["coin"] * 2 + ["die"] * 6


def test_of_two_dice_that_show_the_same_only_the_one_that_counts_is_ticked():
    question = read_question("roll 2: has(6) and roll 3: has(1)", make_game(deck="d6", hand=3))
    shown = draw_examples(question, [[5, 5, 0]])
    ((holding,),) = shown.deals
    assert [die.announced for die in holding.cards] == [
        "roll 1: 6", "roll 2: 6 (ticked)", "roll 3: 1 (ticked)",
    ]  # fmt: skip
    assert shown.caption.startswith("The ticked dice")


def test_a_site_about_dice_and_balls_says_nothing_of_cards(build_report):
    assert build_report(REPORT).code == 0
    pages = {path for path in Path("site").rglob("*.html") if path.stem != "about-deckproof"}
    assert Path("site/deck.html") in pages
    for path in pages:
        page = re.sub(r"(?s)<script.*?</script>", "", path.read_text(encoding="utf-8"))
        said = re.findall(r'(?:aria-label|content)="([^"]*)"', page)
        words = " ".join([re.sub("<[^>]*>", " ", page), *said])
        assert re.findall(r"(?i).{0,30}\b(?:card|hand|deck|deal)(?:s|t|ing)?\b", words) == [], path
