"""Headless Chromium, for the tests and pictures of report.html. As a script, it prints its path."""

import contextlib
import os
import shutil

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def executable():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else NAMES
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise FileNotFoundError(f"install Chromium, or set CHROMIUM; not found: {', '.join(names)}")


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright  # `make browser` runs before it is installed.

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable(), args=["--disable-gpu"])
        with contextlib.closing(browser):
            yield browser


if __name__ == "__main__":
    try:
        print(executable())
    except FileNotFoundError as error:
        raise SystemExit(error) from None
