from pathlib import Path

STYLE = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"


def test_boxes_strokes_and_colours_are_drawn(build_report, page):
    Path("notes.md").write_text(r"$\boxed{1} \cancel{2} \mathbf{34} \color{teal} 5$")
    ran = build_report('[[question]]\nname = "A"\nask = "has(ace)"\n[[page]]\nfile = "notes.md"')
    assert ran.code == 0, ran.err
    page.goto(Path("site/notes.html").resolve().as_uri())
    assert page.evaluate(STYLE, [".box", "borderTopWidth"]) == "1px"
    assert "gradient" in page.evaluate(STYLE, [".updiagonalstrike", "backgroundImage"])
    assert page.evaluate(STYLE, [".bold", "fontWeight"]) == "700"
    assert page.evaluate(STYLE, ["[mathcolor] mn", "color"]) == "rgb(0, 128, 128)"
