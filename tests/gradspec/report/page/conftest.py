"""Open reports in headless Chromium."""

import pytest
from playwright.sync_api import expect

from browser import chromium
from gradspec.report.page import render_page
from gradspec.report.reading import parse_run
from page_helpers import LAPTOP

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(permissions=["clipboard-read", "clipboard-write"], has_touch=True)


@pytest.fixture
def show(tab, tmp_path):
    """Opens a run's page, which must raise no error and fetch nothing."""
    path, problems = tmp_path / "report.html", []

    def is_own(url):
        return url == path.as_uri() or url.startswith("blob:")

    listeners = {
        "pageerror": lambda error: problems.append(error),
        "console": lambda message: problems.append(message.text),
        "request": lambda request: is_own(request.url) or problems.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def show(run, fragment="", size=LAPTOP):
        path.write_text(render_page(parse_run(run) if isinstance(run, dict) else run), "utf-8")
        tab.goto("about:blank")
        tab.set_viewport_size(size)
        tab.goto(path.as_uri() + fragment)
        return tab

    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []
