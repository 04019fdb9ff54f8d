"""Render report.html, a single file that works offline."""

import json
import operator
from functools import cache, partial
from urllib.parse import urlencode

from jinja2 import Template
from markupsafe import Markup

from gradspec.findings.severity import SEVERITIES
from gradspec.pages import assets, new_environment, policy_for, style_sheet
from gradspec.report.model import Run
from gradspec.report.outcome import outcome_of
from gradspec.report.page.data import PageData
from gradspec.report.page.files import Files
from gradspec.report.render import summary
from gradspec.report.score import DERIVATIVE_NAMES, STATES, score_of
from gradspec.text import printable

HEAD = "<!DOCTYPE html>\n<!-- gradspec report -->\n"
_MARKS = {
    "pass": ("\u2713", "pass"),
    "fail": ("\u2715", "fail"),
    "second": ("2", "fail at second order only"),
    "forward": ("F", "fail in forward mode, with first order right"),
    "known": ("K", "known"),
    "unsupported": ("\u2013", "unsupported"),
    "undecided": ("?", "undecided"),
    "missing": ("!", "missing"),
    "absent": ("\u00b7", "not run"),
}
"""The glyph and the meaning of each mark on the map."""
_STYLES = ("style.css", "map.css", "finding.css")
_SCRIPTS = (
    *("common.js", "model.js", "state.js", "filters.js"),
    *("graph.js", "tensor.js", "node.js", "files.js", "finding.js", "causes.js"),
    *("map.js", "cell.js", "main.js"),
)


def render_page(run: Run, title: str = "gradspec report") -> str:
    """Render the page. It links only to the files in `run.files`, which must lie beside it."""
    files = Files(run)
    data = PageData(run, files)
    style, script = style_sheet(__name__, *_STYLES), assets(__name__, *_SCRIPTS)
    return HEAD + _template().render(
        run=run,
        title=title,
        outcome=outcome_of(run),
        warnings=list(summary.warnings(run)),
        scores=[score_of(run, backend) for backend in run.backends],
        data=data.as_json() | {"marks": _MARKS},
        has_known=bool(data.entries),
        files=Markup(files.packed()),
        summary=summary,
        marks=_MARKS,
        states=STATES,
        severities=SEVERITIES,
        derivatives=list(DERIVATIVE_NAMES.values()),
        address=_address,
        style=Markup(style),
        script=Markup(script),
        policy=policy_for(style=style, script=script),
    )


def _address(**parts: str) -> str:
    """Return the address of a view of the page, as state.js reads it."""
    return "#" + urlencode({name: printable(value) for name, value in parts.items() if value})


@cache
def _template() -> Template:
    environment = new_environment(__name__)
    environment.tests["has"] = operator.contains
    environment.policies["json.dumps_function"] = partial(json.dumps, separators=(",", ":"))
    environment.policies["json.dumps_kwargs"] = {"allow_nan": False}
    return environment.get_template("page.html.jinja")
