import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    "missing",
    ["nothing", "hands/", "hands/flush/", "hands/x.html", "a/b/c/d", "a/data/b/", "hands/404.html"],
)
def test_the_404_page_leads_home_from_any_depth(browser, served, sites, missing):
    page, address = browser.new_page(), f"{served}/poker/{missing}"
    file = sites / "poker/404.html"
    page.route(address, lambda route: route.fulfill(status=404, path=file))
    page.goto(address)
    expect(page.get_by_role("link")).to_have_attribute("href", f"{served}/poker/index.html")
    page.close()
