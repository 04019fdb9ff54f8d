"""Render report.html, a single file that works offline."""

import base64
import hashlib
import json
from functools import cache, partial
from importlib import resources

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from gradspec.report.model import Run
from gradspec.report.page.data import conventions, page_data
from gradspec.report.render import summary
from gradspec.report.score import STATES, mode_order, score_of
from gradspec.text import printable

HEAD = "<!DOCTYPE html>\n<!-- gradspec report -->\n"
GLYPHS = dict(zip(STATES, "\u2713\u2715K\u2013?!", strict=True))
_SCRIPTS = ("common.js", "graph.js", "tensor.js", "findings.js", "map.js")


def render_page(run: Run, title: str = "gradspec report") -> str:
    scores = [score_of(run, backend) for backend in run.backends]
    style, script = _asset("style.css"), "\n".join(map(_asset, _SCRIPTS))
    return HEAD + _template().render(
        run=run,
        title=title,
        scores=scores,
        warnings=list(summary.warnings(run)),
        entries=[entry for backend in run.backends for entry in run.entries_of(backend)],
        modes=sorted({mode for score in scores for mode in score.modes}, key=mode_order),
        conventions=conventions(run),
        data=page_data(run) | {"glyphs": GLYPHS},
        summary=summary,
        glyphs=GLYPHS,
        style=Markup(style),
        script=Markup(script),
        # Even if some text were not escaped, this policy keeps it from running or fetching.
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
    )


def _asset(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text("utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_function"] = partial(json.dumps, separators=(",", ":"))
    environment.policies["json.dumps_kwargs"] = {"allow_nan": False}
    return environment.from_string(_asset("page.html.jinja"))
