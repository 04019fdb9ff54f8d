"""Fill in the keys of results.json that gradspec 0.1.0 did not write.

That release stated some facts only in the text of notes and messages. No other module may depend
on its wording.
"""

import re
from collections.abc import Iterator

import numpy as np

from gradspec.compare.divergence import first_divergence
from gradspec.compare.magnitude import gross_errors
from gradspec.findings.severity import (
    LARGEST_USUAL,
    LAST_DIGITS,
    LOUD_KINDS,
    SILENT,
    SMALLEST_USUAL,
    Rating,
    extreme,
    loud,
)
from gradspec.findings.traits import derivative_with
from gradspec.program.dtypes import FORMATS
from gradspec.program.usage import Derivative, derivative_names
from gradspec.report.graph_records import Compared, Difference, Graph, TensorPlace
from gradspec.report.model import FindingRecord, Run

_REFUSAL = re.compile(r"some cases were refused: (.*)", re.DOTALL)
_UNSUPPORTED_OPTION = re.compile(r"(.*?) was drawn only at its default.*", re.DOTALL)
_UNREPEATED = re.compile(r"(.*), but a fresh worker did not repeat that", re.DOTALL)
_PHASE = re.compile(r"(forward|backward) raised")
_INPUT = re.compile(r"\w+ = [-\[\d]")
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]\d+)?")


def migrate(run: Run) -> None:
    """Update a run in place. A run that already has the keys is left as it is."""
    if not any(r.refusals or r.unsupported_options or r.unrepeated for r in run.results):
        for result in (result for result in run.results if result.notes):
            result.refusals = _matches(_REFUSAL, result.notes)
            result.unsupported_options = _matches(_UNSUPPORTED_OPTION, result.notes)
            result.unrepeated = _matches(_UNREPEATED, result.notes)
    _add_wrong_derivatives(run)
    for finding in run.findings:
        # Grouping needs facts that 0.1.0 did not record, such as where an error was raised.
        finding.cause = finding.cause or finding.id
        if "severity" not in finding.model_fields_set:
            rating = _rating(finding)
            finding.severity, finding.severity_reason = rating.severity, rating.reason
        if finding.graph and not finding.phase and (match := _PHASE.match(finding.message)):
            finding.phase = match[1]
        if finding.graph and not (finding.graph.reason or finding.graph.direction):
            mark_old_graph(finding)


def mark_old_graph(finding: FindingRecord) -> None:
    """Mark a node in a graph that has only gradients, and add the finding's wrong elements."""
    if not (graph := finding.graph):
        return
    graph.differs = list(_add_wrong_tensors(graph, finding))
    is_backward = "backward" in (finding.site, finding.phase)
    # 0.1.0 named an op by the gradients alone, which say nothing about a fault in the forward pass.
    is_named = finding.diverges and (is_backward or [finding.diverges] == finding.ops)
    if is_named and finding.diverges_at is None:
        finding.diverges_at = first_divergence(graph.trace, finding.diverges)
    if finding.diverges_at is None:
        graph.reason = "No op is marked: an earlier release made this capture. Run the spec again."
        return
    is_backward &= not derivative_with(finding.traits).is_forward
    graph.direction = "backward" if is_backward else "forward"
    reads = graph.nodes[finding.diverges_at].reads if is_backward else []
    wrong = (n for n in reads if graph.trace[n].agrees is False)
    graph.differs = [TensorPlace(node=n, what="gradient") for n in wrong] or graph.differs
    if not graph.differs:
        graph.reason = "There are no values to compare."


def _add_wrong_tensors(graph: Graph, finding: FindingRecord) -> Iterator[TensorPlace]:
    """Put each wrong tensor at the node that its key names, as in "tangent of out"."""
    named = {node.name: index for index, node in enumerate(graph.nodes)}
    for tensor in finding.tensors:
        what, _, name = tensor.key.rpartition(" of ")
        index = named.get(name, len(graph.nodes) - 1 if len(finding.ops) == 1 else -1)
        if index < 0:
            continue
        what, node = (what or "value") if name in named else tensor.key, graph.nodes[index]
        wrong = (x for x in tensor.elements if x.wrong)
        differences = [Difference(index=x.index, observed=x.observed, right=x.right) for x in wrong]
        found = {"agrees": False, "wrong": tensor.wrong, "differences": differences}
        compared = node.tensors.get(what, Compared()).model_copy(update=found)
        if what in ("value", "gradient"):
            setattr(node, what, compared)
        else:
            node.others[what] = compared
        yield TensorPlace(node=index, what=what)


def _add_wrong_derivatives(run: Run) -> None:
    faults = {(x.backend, x.id): derivative_with(x.traits) for x in (*run.findings, *run.known)}
    for result in (r for r in run.results if r.verdict in ("fail", "known")):
        keys = ((result.backend, id) for id in (*result.findings, *result.known))
        kinds = {faults[key] for key in keys if key in faults} or {Derivative.REVERSE}
        listed = list(derivative_names(kinds))
        result.wrong_derivatives = result.wrong_derivatives or listed


def _rating(finding: FindingRecord) -> Rating:
    """Rate a finding by the elements and inputs in the file, which may not be the mildest."""
    if finding.kind in LOUD_KINDS:
        return loud(finding.kind)
    roundoff = FORMATS.get(finding.dtype, FORMATS["float32"]).roundoff
    tables = [
        np.array([(x.observed, x.right) for x in tensor.elements if x.wrong], float).reshape(-1, 2)
        for tensor in finding.tensors
    ]
    is_gross = any(gross_errors(x[:, 0], x[:, 1], roundoff).any() for x in tables)
    if finding.kind == "precision" or (any(map(len, tables)) and not is_gross):
        return LAST_DIGITS
    numbers = (x for line in finding.program if _INPUT.match(line) for x in _NUMBER.findall(line))
    for text in numbers:
        if abs(float(text)) > LARGEST_USUAL or 0 < abs(float(text)) < SMALLEST_USUAL:
            return extreme(f"an input of {text}")
    return SILENT


def _matches(pattern: re.Pattern[str], notes: list[str]) -> list[str]:
    return [match[1] for match in map(pattern.fullmatch, notes) if match]
