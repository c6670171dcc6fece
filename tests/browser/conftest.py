import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class SilentHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def browser(sites):  # the sites come first, so that their build does not fork a browser's threads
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
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SilentHandler, directory=sites)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page(browser):
    """A tab in which any console error or failed request fails the test."""
    tab, errors = browser.new_page(), []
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
