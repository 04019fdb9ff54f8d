"""junit.xml: a test for each cell. It has a failure or an error unless the run exits with 0."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gradspec.report import summary
from gradspec.report.model import Backend, Finding, Result, Run
from gradspec.report.names import reproducer_path
from gradspec.report.score import absent_state
from gradspec.text import printable

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- gradspec report -->\n'
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(run: Run) -> str:
    root = Element("testsuites", name="gradspec")
    for backend in run.backends:
        suite = SubElement(root, "testsuite", name=printable(backend.name))
        properties = SubElement(suite, "properties")
        settings = {"version": backend.version, "seed": str(run.seed), "profile": run.profile}
        for name, value in settings.items():
            SubElement(properties, "property", name=name, value=printable(value))
        suite.extend(_cases(run, backend))
    if warnings := list(summary.troubles(run)):
        suite = SubElement(root, "testsuite", name="the run")
        suite.extend(_case("gradspec", summary.clipped(line), "error", line) for line in warnings)
    for line in summary.scope(run):
        suite = SubElement(root, "testsuite", name="the other parts")
        suite.append(_case("gradspec", "the other parts", "skipped", line))
    for element in (*root, root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root, " ")
    return f"{HEAD}{tostring(root, 'unicode')}\n"


def _case(group: str, name: str, outcome: str = "", message: str = "") -> Element:
    """XML cannot hold control characters, escaped or not."""
    case = Element("testcase", classname=printable(group), name=printable(name))
    if outcome:
        SubElement(case, outcome, message=printable(message))
    return case


def _cases(run: Run, backend: Backend) -> Iterator[Element]:
    results = {result.key: result for result in run.results_of(backend)}
    findings = {finding.id: finding for finding in run.findings_of(backend)}
    for key in dict.fromkeys([*results, *backend.asked]):
        spec, mode, dtype = key
        group, name = f"{backend.name}.{spec}", f"{mode} {dtype}"
        result = results.get(key)
        if not result:
            yield _case(group, name, "skipped", f"{absent_state(backend, key)}: it was not run")
        elif result.verdict == "pass":
            yield _case(group, name)
        elif result.verdict == "fail":
            yield _failed(group, name, result, findings)
        else:
            yield _case(group, name, "skipped", f"{result.verdict}: {result.reason}")


def _failed(group: str, name: str, result: Result, findings: Mapping[str, Finding]) -> Element:
    own = [findings[id] for id in result.findings]
    message = "; ".join(summary.clipped(finding.message, 300) for finding in own)
    case = _case(group, name, "failure", message or "a case failed")
    case[0].set("type", printable(own[0].kind) if own else "fail")
    lines = (f"{f.id}: {f.title}; reproduce it with {reproducer_path(f.id)}" for f in own)
    case[0].text = "\n".join(map(printable, lines))
    return case
