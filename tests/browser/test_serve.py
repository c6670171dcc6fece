from playwright.sync_api import expect

from tests.serving import NOTES, REPORT, serving

PATIENCE = 60_000


def test_an_author_sees_each_edit_and_each_mistake(page, tmp_path):
    def sees(words, where="main"):
        expect(page.locator(where)).to_contain_text(words, timeout=PATIENCE)

    with serving(tmp_path) as (address, _):
        page.goto(f"{address}/notes.html")
        sees("An ace comes 34.12%")
        page.evaluate("scrollTo(0, 900)")

        (tmp_path / "notes.md").write_text(NOTES.replace("An ace comes", "It happens"))
        sees("It happens 34.12%")
        page.wait_for_function("Math.abs(scrollY - 900) < 5")

        (tmp_path / "report.toml").write_text(REPORT.replace(">= 1", ">= 2"))
        sees("It happens 4.168%")

        (tmp_path / "report.toml").write_text(REPORT.replace("count(A)", "<b>cuont(A)"))
        sees("<b>cuont", "[role=alert]")
        sees("It happens 4.168%")

        (tmp_path / "report.toml").write_text(REPORT)
        sees("It happens 34.12%")
        expect(page.locator("[role=alert]")).to_have_count(0)
        page.goto("about:blank")
