"""Render junit.xml: one test per cell, with a failure or an error unless the run exits with 0."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gradspec.report.model import BackendRecord, FindingRecord, Run
from gradspec.report.render import summary
from gradspec.report.score import absent_state
from gradspec.text import printable

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- gradspec report -->\n'
_LINES_SHOWN = 20
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(run: Run) -> str:
    root = Element("testsuites", name="gradspec")
    seconds_per_case = run.seconds / max(sum(result.cases for result in run.results), 1)
    for backend in run.backends:
        suite = SubElement(root, "testsuite", name=printable(backend.name))
        properties = SubElement(suite, "properties")
        settings = {"version": backend.version, "seed": str(run.seed), "profile": run.profile}
        for name, value in settings.items():
            SubElement(properties, "property", name=name, value=printable(value))
        suite.extend(_cases(run, backend, seconds_per_case))
    if warnings := list(summary.problems(run)):
        suite = SubElement(root, "testsuite", name="the run")
        suite.extend(_case("gradspec", summary.clipped(line), "error", line) for line in warnings)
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
    return f"{HEAD}{tostring(root, 'unicode')}\n"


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
    findings = {finding.id: finding for finding in run.findings_of(backend)}
    for key in dict.fromkeys([*results, *backend.asked]):
        spec, mode, dtype = key
        group, name = f"{backend.name}.{spec}", f"{mode} {dtype}"
        if not (result := results.get(key)):
            why = f"{absent_state(backend, key)}: the cell was not run"
            case = _case(group, name, "skipped", why)
        elif result.verdict == "pass":
            case = _case(group, name)
        elif result.verdict == "fail":
            case = _failed(group, name, [findings[id] for id in result.findings])
        else:
            case = _case(group, name, "skipped", f"{result.verdict}: {result.reason}")
        case.set("time", f"{result.cases * seconds_per_case if result else 0:.3f}")
        yield case


def _failed(group: str, name: str, findings: Sequence[FindingRecord]) -> Element:
    message = "; ".join(summary.clipped(finding.message, 300) for finding in findings)
    case = _case(group, name, "failure", message or "a case failed")
    case[0].set("type", printable(findings[0].kind) if findings else "fail")
    if findings:
        case[0].text = "\n\n".join(map(_details, findings))
    return case


def _details(finding: FindingRecord) -> str:
    lines = [
        f"{finding.id}: {finding.title}",
        summary.clipped(finding.message, 2000),
        *(f"    {summary.clipped(line, 200)}" for line in finding.program[:_LINES_SHOWN]),
        f"Reproduce it with {finding.script}",
    ]
    return "\n".join(map(printable, lines))
