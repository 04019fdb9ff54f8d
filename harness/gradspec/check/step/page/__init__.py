"""Show the report of a step as an HTML page, or as a fragment for a notebook."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Protocol

from jinja2 import Environment
from markupsafe import Markup

from gradspec.check.report import CheckFinding, ModeResult
from gradspec.check.step.page.sections import sections_of
from gradspec.check.step.rows import TensorResult, number
from gradspec.pages import new_environment, policy_for, style_sheet
from gradspec.text import counted


class Shown(Protocol):
    """What is read of a `StepReport`, whose module imports this one."""

    name: str
    results: list[ModeResult]
    findings: list[CheckFinding]
    gaps: list[str]
    notes: list[str]
    tensors: list[TensorResult]
    reason: str | None
    traceback: str
    sharpest: dict[str, float]

    @property
    def heading(self) -> str: ...

    @property
    def summary(self) -> str: ...


def render_page(report: Shown) -> str:
    """Render a whole page, which has no script and fetches nothing."""
    style = style_sheet(__name__, "style.css")
    # The widths of labels are in style attributes.
    policy = f"{policy_for(style=style)}; style-src-attr 'unsafe-inline'"
    template = _environment().get_template("page.html.jinja")
    return template.render(_context(report), style=Markup(style), policy=policy)


def render_fragment(report: Shown) -> str:
    """Render the verdict and one plot. With no style sheet and no id, it affects nothing else."""
    return _environment().get_template("fragment.html.jinja").render(_context(report))


def _context(report: Shown) -> Mapping[str, Any]:
    losses = [row for row in report.tensors if row.quantity == "loss"]
    finding = next(iter(report.findings), None)
    return {
        "report": report,
        "verdict": "Mismatch" if finding else "Undecided" if report.reason else "Pass",
        "finding": finding,
        "losses": losses,
        "traceback": report.traceback.rstrip().splitlines(),
        "sections": sections_of(report.tensors, finding),
    }


@cache
def _environment() -> Environment:
    environment = new_environment(__name__)
    environment.filters.update(number=number, counted=counted, percent=lambda x: f"{x:.3f}%")
    return environment
