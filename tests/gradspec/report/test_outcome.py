"""The first line of every report, the gate, and the order in which the reports list causes."""

from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from gradspec.report.outcome import outcome_of
from gradspec.report.reading import parse_run
from gradspec.report.render.issue import render_issue
from gradspec.report.render.junit import render_junit
from gradspec.report.render.markdown import render_markdown
from gradspec.report.render.terminal import print_closing, print_summary
from sample_run import cells, change, command, entry, sample, saved, with_known

MARKDOWN = MarkdownIt("commonmark").enable("table")
DOCS = "https://example.org/notes.html#extremal-values"
LOSS = {"spec": "ops/exp", "backend": "paddle", "mode": "eager", "reason": "gone"}
ERROR = {"spec": "ops/exp", "backend": "paddle", "message": "no"}
GAP = {"backend": "paddle", "mode": "sharded", "reason": "unsupported: no"}


def rated(*severities, **more):
    """The sample, whose four findings get these severities. The third is an exception."""
    document = sample()
    for finding, severity in zip(document["findings"], severities, strict=True):
        finding |= {"severity": severity, "severity_reason": f"It is rather {severity}."}
    return document | more


def grouped(**more):
    """The first finding is low and documented, and has the cause of the last, which is high."""
    document = rated("low", "low", "medium", "high", **more)
    first, *_, last = document["findings"]
    first["documented"] = DOCS
    for finding in (first, last):
        finding |= {"cause": last["id"], "shared": "one kernel"}
    return document


def clean(**more):
    return change(sample(), verdict="pass") | more


def allowed(**more):
    return rated("low", "low", "medium", "low", fail_on="high", **more)


def only_exceptions():
    document = allowed()
    raised = document["findings"][2]["id"]
    return change(document, verdict="fail", findings=[raised], detectable=None)


OUTCOMES = [
    (clean(), 0, "no finding in 30 judged cells."),
    (change(clean(), "ops/prod", verdict="known"), 0, "known failures excuse 6 cells."),
    (grouped(), 1, "4 findings (1 high, 1 medium, 2 low) from 3 causes."),
    (grouped(fail_on="high"), 1, "1 high-severity finding; --fail-on high allows 3 findings"),
    (allowed(), 0, "no high finding in 28 judged cells; --fail-on high allows 4 findings"),
    (allowed() | {"fail_on": "medium"}, 1, "1 medium-severity finding; --fail-on medium allows"),
    (change(allowed(), "ops/exp", "eager", verdict="fail"), 1, "2 cells failed without a finding"),
    (only_exceptions(), 2, "nothing was judged, since a failure that"),
    (allowed(known=[entry(state="fixed")]), 1, "1 known failure no longer holds"),
    (allowed(lost=[LOSS]), 1, "coverage was lost in 1 check"),
    (allowed(unjudged=[GAP]), 2, "nothing was judged on paddle in mode sharded"),
    (grouped(unjudged=[GAP]), 1, "3 causes; nothing was judged on paddle"),
    (grouped(errors=[ERROR], lost=[LOSS]), 2, "1 spec could not be run; coverage was lost"),
    (change(sample(), verdict="undecided"), 2, "nothing was judged."),
    (change(sample(), verdict="undecided") | {"part": "1/2"}, 0, "this is only part 1/2"),
    (clean(complete=False), 130, "the run was interrupted"),
]


@pytest.mark.parametrize(("document", "status", "why"), OUTCOMES)
def test_every_report_starts_with_the_outcome(tmp_path, capsys, document, status, why):
    run = parse_run(document)
    outcome = outcome_of(run)
    assert (outcome.status, why in outcome.line) == (status, True), outcome.line
    assert outcome.line.startswith("FAILED: " if status else "PASSED: ")
    print_summary(run, tmp_path)
    print_closing(run, tmp_path)
    first, *_, before_last, last = capsys.readouterr().out.splitlines()
    assert first == outcome.line
    assert before_last == outcome.line or last.startswith(outcome.word)
    assert MARKDOWN.parse(render_markdown(run))[1].content == f"gradspec report: {outcome.line}"
    junit = ElementTree.fromstring(render_junit(run))
    assert junit.find(".//property").get("value") == outcome.line
    assert ((junit.get("failures"), junit.get("errors")) != ("0", "0")) == bool(status)


def test_causes_come_most_severe_first_with_their_members(tmp_path, capsys):
    run = parse_run(grouped())
    member, low, medium, high = (finding.id for finding in run.findings)
    print_summary(run, tmp_path)
    for report in (capsys.readouterr().out, render_markdown(run)):
        words = (high, "one kernel", member, "It is rather low.", DOCS, medium, low, "correctness")
        places = [report.index(word) for word in words]
        assert places == sorted(places)


def test_junit_judges_each_finding_alone_and_keeps_its_tests():
    def tests(document):
        return list(ElementTree.fromstring(render_junit(parse_run(document))).iter("testcase"))

    def names(cases):
        return sorted((case.get("classname"), case.get("name")) for case in cases)

    strict, gated = tests(grouped()), tests(grouped(fail_on="high"))
    assert names(strict) == names(gated) == names(tests(clean()))
    order = [case[0].get("message").split()[0] for case in strict if len(case)]
    assert order == sorted(order, key=["[high]", "[medium]", "[low]"].index)
    assert "one kernel" in strict[0][0].text
    documented = [case[0].tag for case in gated if len(case) and DOCS in case[0].text]
    assert set(documented) == {"skipped"}
    assert gated[0][0].tag == "failure"


def test_only_a_web_address_becomes_a_link():
    document = grouped()
    document["findings"][0]["documented"] = "javascript:alert(1)//https://a)[b](c)"
    run = parse_run(document)
    for report in (render_markdown(run), render_issue(run, run.findings[0])):
        page = MARKDOWN.render(report)
        assert "javascript:alert(1)" in page
        assert page.count("<a ") == page.count('<a href="findings/') + page.count('"report.html"')


def test_an_issue_is_in_the_maintainers_words():
    run = parse_run(grouped())
    finding = run.findings[3]
    finding.source += '"""\n```\n"""\n'
    finding.message += " in /home/me/env/lib/site-packages/paddle/nn.py and /home/me/work/op.py"
    finding.modes, finding.traits = ["static+sharded"], ["slight", "strided", "unfold.step"]
    finding.confirmed = False
    issue = render_issue(run, finding)
    source, message = (block.content for block in MARKDOWN.parse(issue) if block.type == "fence")
    assert source == finding.source
    assert message.endswith(" in paddle/nn.py and op.py\n")
    needs = (
        "paddle.jit.to_static, distributed tensors, a non-contiguous input and the argument step"
    )
    for part in (
        f"# Wrong gradient in unfold, with {needs}\n",
        "It did not happen in plain eager mode.",
        "the script alone did not repeat it",
        "| 1 | 2 | wrong |",
        "one kernel.\n\n- Wrong gradient in a custom gradient (gradient reversal): ",
        "- paddle 3.3.1\n",
    ):
        assert part in issue
    prose = issue.replace(finding.source, "").lower()
    assert not [word for word in ("band", "trait", "cell", "profile", "slight") if word in prose]


@pytest.fixture
def diff(tmp_path, capsys):
    def diff(old, new, *options):
        status = command("diff", saved(tmp_path / "a", old), saved(tmp_path / "b", new), *options)
        printed = capsys.readouterr().out
        assert printed.startswith("FAILED: " if status else "PASSED: ")
        return status, printed

    return diff


def test_diff_lists_regressions_by_cause_and_has_a_gate(diff):
    status, printed = diff(clean(), grouped(), "--fail-on=high")
    member, low, medium, high = (finding["id"] for finding in sample()["findings"])
    places = [printed.index(f"  {id}  ") for id in (high, member, medium, low)]
    assert (status, places) == (1, sorted(places))
    assert f"same cause as {member} (one kernel)" in printed
    mild = allowed()
    for result in cells(mild):
        result["detectable"] = 1e-6
    assert [diff(clean(), mild, *x)[0] for x in ([], ["--fail-on=high"])] == [1, 0]
    assert diff(clean(), with_known(), "--fail-on=high")[0] == 1


def test_diff_fails_on_a_fault_that_got_worse_or_hides_all_gradients(diff):
    assert (diff(allowed(), grouped())[0], diff(grouped(), allowed())[0]) == (1, 0)
    assert diff(clean(), only_exceptions(), "--fail-on=high")[0] == 1
