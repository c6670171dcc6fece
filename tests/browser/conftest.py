import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="package")
def browser():
    names = filter(
        None, [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    )
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("no Chromium on the PATH or in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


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


@pytest.fixture
def page(browser):
    """A tab in which any console error or failed request fails the test."""
    tab, errors = browser.new_page(), []
    tab.set_default_navigation_timeout(300_000)  # the site may have to be built first
    tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
    tab.on("pageerror", errors.append)
    # Moving on to the next page may cut the favicon's request short.
    tab.on("requestfailed", lambda request: "ABORTED" in request.failure or errors.append(request))
    yield tab
    tab.close()
    assert errors == []


@pytest.fixture
def visit(page, sites):
    def go(address):
        page.goto((sites / address).as_uri())
        return page

    return go
