"""Take a picture of a report's first screen: its outcome, its scores and its worst causes."""

import argparse
from pathlib import Path

from browser import chromium

WIDTH = 1280
CAUSES = 7


def take(browser, source, picture):
    with browser.new_page(viewport={"width": WIDTH, "height": 1000}) as page:
        page.goto(source.resolve().as_uri())
        parts = page.locator("#causes h2, .cause").all()
        last = parts[: CAUSES + 1][-1].bounding_box()
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": last["y"] + last["height"] + 4}
        page.screenshot(path=picture, clip=clip, full_page=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("picture", type=Path)
    options = parser.parse_args()
    if not options.page.is_file():
        parser.error(f"{options.page}: there is no such file")
    with chromium() as browser:
        take(browser, options.page, options.picture)
    print(options.picture)
