"""Runs for the tests of report.html, and functions that read the page."""

import json

from gradspec.report.reading import parse_run
from sample_run import cells, change, sample
from scoreboard import combined

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
REVERSAL, NAN_IN_PROD, RAISES, WRONG_UNFOLD = "2fa60c", "434846", "2fdb0b", "d26330"
"""The ids of the sample's findings."""


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def listed(page):
    """Return the ids of the findings or known failures in view."""
    return texts(page, "section:not([hidden]) .fault > summary code")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def cell(page, spec, mode, backend=""):
    headings = [text.replace("\n", "") for text in texts(page, "#grid th.marks")]
    row = page.locator("#grid tr", has=page.locator(f"th a[href$='={spec}']", has_text=backend))
    return row.locator("td.marks").nth(headings.index(mode))


def finding(document, id):
    return next(each for each in document["findings"] if each["id"] == id)


def renamed(document, name):
    return json.loads(json.dumps(document).replace('"paddle"', json.dumps(name)))


def board():
    """Return a scoreboard: the sample, a backend with one of its findings, and one with none."""
    other = change(change(sample(), "ops/unfold", verdict="pass"), "ops/max", conventions=["first"])
    change(other, "behaviours/custom/gradient_reversal", verdict="pass")
    # As in a quick run, where a finding is tried in modes that its spec was not searched in.
    change(other, "ops/prod", "static", verdict="pass")
    for result in cells(other, "ops/exp", "static"):
        result |= {"verdict": "unsupported", "reason": "It cannot compile a double backward."}
    runs = {"paddle": sample(), "other": other, "sound": change(sample(), verdict="pass")}
    return combined({name: parse_run(renamed(each, name)) for name, each in runs.items()})
