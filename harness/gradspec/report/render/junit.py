"""Render junit.xml: one test per cell, with a failure or an error unless the run exits with 0."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gradspec.findings.severity import SEVERITIES
from gradspec.report.gate import Gate
from gradspec.report.model import BackendRecord, Cause, FindingRecord, Key, ResultRecord, Run
from gradspec.report.outcome import outcome_of
from gradspec.report.render import summary
from gradspec.report.score import absent_state, score_of
from gradspec.text import printable

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- gradspec report -->\n'
_LINES_SHOWN = 20
_TABLE_LINES_SHOWN = 100
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(run: Run) -> str:
    root, outcome = Element("testsuites", name="gradspec"), printable(outcome_of(run).line)
    if warnings := list(summary.problems(run)):
        suite = SubElement(root, "testsuite", name="the run")
        suite.extend(_case("gradspec", summary.clipped(line), "error", line) for line in warnings)
    seconds_per_case = run.seconds / max(sum(result.cases for result in run.results), 1)
    # CI servers list failures in the order of the file.
    backends = {backend.name: backend for backend in run.backends}
    for name in dict.fromkeys([*(cause.leader.backend for cause in run.causes()), *backends]):
        suite = SubElement(root, "testsuite", name=printable(name))
        properties = SubElement(suite, "properties")
        for key, value in _properties(run, backends[name], outcome).items():
            SubElement(properties, "property", name=key, value=printable(value))
        suite.extend(_cases(run, backends[name], seconds_per_case))
    for line in summary.part_notice(run):
        suite = SubElement(root, "testsuite", name="the other parts")
        suite.append(_case("gradspec", "the other parts", "skipped", line))
    for element in (*root, root):
        cases = element.findall(".//testcase")
        element.set("tests", str(len(cases)))
        element.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    del root.attrib["skipped"]  # The schema of Jenkins's xUnit plugin allows it only on a suite.
    indent(root, " ")
    comment = re.sub(
        "-+", "-", outcome.replace("--fail-on", "fail-on")
    )  # XML allows no "--" in a comment.
    return f"{HEAD}<!-- {comment} -->\n{tostring(root, 'unicode')}\n"


def _properties(run: Run, backend: BackendRecord, outcome: str) -> dict[str, str]:
    score = score_of(run, backend)
    total = score.total
    return {
        "outcome": outcome,
        "correctness": str(total.correctness),
        **{f"correctness, {name}": str(total.derivatives[name]) for name in score.derivatives},
        "coverage": str(total.coverage),
        "version": backend.version,
        "seed": str(run.seed),
        "profile": run.profile,
        "fail on": run.fail_on,
    }


def _case(group: str, name: str, outcome: str = "", message: str = "") -> Element:
    """Build a test case. Control characters are spelled out, since XML cannot hold them."""
    case = Element("testcase", classname=printable(group), name=printable(name), time="0.000")
    if outcome:
        # Jenkins shows the attribute, and GitLab only the text.
        SubElement(case, outcome, message=printable(message)).text = printable(message)
    return case


def _cases(run: Run, backend: BackendRecord, seconds_per_case: float) -> Iterator[Element]:
    """Yield a backend's tests. Cells are not timed, so the time is divided by case count."""
    results = {result.key: result for result in run.results_of(backend)}
    gate, causes = Gate.of(run), run.causes(backend)
    failed = _failed_cells(results.values(), causes)
    details = {member.id: _details(member, cause) for cause in causes for member in cause.members}
    for key in dict.fromkeys([*failed, *results, *backend.asked]):
        spec, mode, dtype = key
        group, name = f"{backend.name}.{spec}", f"{mode} {dtype}"
        if not (result := results.get(key)):
            why = f"{absent_state(backend, key)}: the cell was not run"
            case = _case(group, name, "skipped", why)
        elif result.verdict == "pass":
            case = _case(group, name)
        elif result.verdict == "fail":
            case = _failed(group, name, gate, result, details)
        else:
            case = _case(group, name, "skipped", f"{result.verdict}: {result.reason}")
        case.set("time", f"{result.cases * seconds_per_case if result else 0:.3f}")
        yield case


def _failed_cells(results: Iterable[ResultRecord], causes: Sequence[Cause]) -> list[Key]:
    """Order the cells that have findings by severity, and then by cause.

    Each cause gets one cell before any gets a second, or one fault in many modes would fill a page.
    """
    cells: dict[str, list[Key]] = {}
    for result in results:
        for id in result.findings:
            cells.setdefault(id, []).append(result.key)
    ordered: dict[Key, None] = {}
    for severity in SEVERITIES:
        by_cause = [
            [key for x in cause.members if x.severity == severity for key in cells.get(x.id, ())]
            for cause in causes
        ]
        firsts = (key for keys in by_cause for key in keys[:1])
        ordered |= dict.fromkeys(chain(firsts, *by_cause))
    return list(ordered)


def _failed(
    group: str, name: str, gate: Gate, result: ResultRecord, details: Mapping[str, str]
) -> Element:
    """Build the test of a failed cell. It is skipped if the gate allows all its findings."""
    findings = sorted(gate.findings_of(result), key=lambda f: SEVERITIES.index(f.severity))
    message = "; ".join(
        f"[{f.severity}] {summary.clipped(f.title)}: {summary.clipped(f.message, 300)}"
        for f in findings
    )
    if gate.fails(result):
        case = _case(group, name, "failure", message or "a case failed")
        case[0].set("type", printable(findings[0].kind) if findings else "fail")
    else:
        case = _case(group, name, "skipped", f"allowed by --fail-on {gate.fail_on}: {message}")
    if findings:
        case[0].text = "\n\n".join(details[finding.id] for finding in findings)
    return case


def _details(finding: FindingRecord, cause: Cause) -> str:
    lines = [
        f"[{finding.severity}] {finding.title}: {summary.clipped(finding.message, 2000)}",
        summary.severity_reason(finding),
        *(f"    {summary.clipped(line, 200)}" for line in finding.program[:_LINES_SHOWN]),
        *(f"    {summary.clipped(line, 200)}" for line in finding.table[:_TABLE_LINES_SHOWN]),
    ]
    if cause.members[1:]:
        lines.append(summary.same_cause(cause))
        lines += [f"    {x.id} [{x.severity}] {x.title}" for x in cause.members if x is not finding]
    lines.append(f"Reproduce {finding.id} with {finding.script}")
    return "\n".join(map(printable, filter(None, lines)))
