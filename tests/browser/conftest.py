import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.audit import Audit

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium would otherwise start a hidden address bar and a spare process for every window. This
# list takes the place of Playwright's, so it ends with those of its entries that matter here.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    "RenderDocument,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,Translate"
)
LEAN = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={UNUSED}"]
DESKTOP = {"width": 1280, "height": 720}
BOXES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"


@pytest.fixture(scope="package")
def browser():
    names = filter(
        None, [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    )
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("no Chromium on the PATH or in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *LEAN])


@pytest.fixture(scope="package")
def served(sites):
    """The address of the folder of sites, so that each site is under a sub-path."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            return str(sites / os.path.relpath(super().translate_path(path), self.directory))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="package")
def one_tab(browser):
    tab = browser.new_page(viewport=DESKTOP)
    tab.set_default_navigation_timeout(300_000)  # the site may have to be built first
    tab.errors = errors = []

    # Chromium fetches the icon when it likes, and fails to if the tab has moved on by then.
    def note(fault, address):
        if "favicon.svg" not in fault + address and "ABORTED" not in fault:
            errors.append((fault, address))

    tab.on("console", lambda said: said.type == "error" and note(said.text, said.location["url"]))
    tab.on("requestfailed", lambda request: note(request.failure, request.url))
    tab.on("pageerror", lambda error: errors.append(error))
    return tab


@pytest.fixture
def page(one_tab):
    """A blank tab in which any console error or failed request fails the test."""
    yield one_tab
    one_tab.evaluate("() => { try { sessionStorage.clear(); } catch {} }")  # if it has any
    one_tab.unroute_all()
    one_tab.goto("about:blank")
    one_tab.emulate_media(media="null", color_scheme="light", reduced_motion="no-preference")
    if one_tab.viewport_size != DESKTOP:
        one_tab.set_viewport_size(DESKTOP)
    errors, one_tab.errors[:] = list(one_tab.errors), []
    assert errors == []


@pytest.fixture(scope="package")
def audit():
    return Audit()


@pytest.fixture
def visit(page, sites):
    def go(address):
        page.goto((sites / address).as_uri())
        return page

    return go
