"""The causes and findings of report.html."""

import itertools
import shlex

import pytest
from playwright.sync_api import expect

from gradspec.report.graphs import graph_files
from gradspec.report.outcome import outcome_of
from gradspec.report.reading import parse_run
from gradspec.report.render.issue import render_issue
from page_helpers import (
    NAN_IN_PROD,
    PHONE,
    RAISES,
    REVERSAL,
    WRONG_UNFOLD,
    board,
    clipboard,
    finding,
    listed,
    texts,
)
from sample_run import SHOWN, change, hostile, sample, with_known

pytestmark = pytest.mark.slow

DOCS = "https://example.org/notes.html#extremal"


def test_the_table_of_a_step_is_shown_as_text(show):
    document, rows = sample(), ["up.weight  0      right", "<b>down</b>  1  WRONG"]
    finding(document, NAN_IN_PROD)["step"] = {"function": "a:b", "layer": "down", "table": rows}
    page = show(document, f"#finding-paddle-{NAN_IN_PROD}")
    expect(page.locator(".fault[open] > summary")).to_contain_text("in layer down of a:b")
    assert "\n".join(rows) in texts(page, ".fault[open] pre")


def grouped():
    document = sample()
    for id in (WRONG_UNFOLD, RAISES):
        finding(document, id).update(cause=WRONG_UNFOLD, shared="the op unfold")
    finding(document, REVERSAL).update(
        severity="low", severity_reason="It is rare.", documented=DOCS
    )
    return document


@pytest.mark.parametrize("document", [sample(), change(sample(), verdict="pass")])
def test_the_first_line_says_whether_the_run_passed(show, document):
    first = show(document).locator("body").inner_text().partition("\n")[0]
    assert first == outcome_of(parse_run(document)).line
    assert first.startswith("FAILED: 4 findings" if document["findings"] else "PASSED: no finding")


def test_causes_lead_with_their_members_and_the_most_severe_comes_first(show):
    page = show(grouped())
    causes = [texts(cause, "summary code") for cause in page.locator(".cause").all()]
    assert causes == [[WRONG_UNFOLD, RAISES], [NAN_IN_PROD], [REVERSAL]]
    assert texts(page, ".members > p") == ["2 findings share the op unfold."]
    expect(page.locator(".cause").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".member .severity")).to_have_text("medium", use_inner_text=True)
    page.select_option("#severity", "medium")
    assert listed(page) == [RAISES]
    assert texts(page, ".members > p") == ["2 findings share the op unfold. The filters hide 1."]
    page.click(".members > p a")
    assert listed(page) == [WRONG_UNFOLD, RAISES]


@pytest.mark.parametrize("docs", [DOCS, "javascript:alert(1)//https://a.b", "//example.org/a"])
def test_a_severity_has_its_reason_and_only_a_web_address_is_a_link(show, docs):
    document = grouped() | {"fail_on": "medium"}
    finding(document, REVERSAL)["documented"] = docs
    page = show(document, f"#finding-paddle-{REVERSAL}")
    assert texts(page, ".why") == ["Severity low. It is rare."]
    assert texts(page, ".documented")[0].endswith(docs)
    links = [link.get_attribute("href") for link in page.locator(".documented a").all()]
    assert links == ([DOCS] if docs == DOCS else [])
    assert texts(page, "summary:has-text('allowed by --fail-on') code") == [REVERSAL]


def test_the_reproducer_comes_first_and_is_copied_like_the_issue_text(show):
    run = parse_run(sample())
    page, own = show(run), run.findings[3]
    assert page.locator(".fault svg").count() == 0
    page.click(f"summary:has-text('{own.id}')")
    view = page.locator(".fault[open]")
    expect(view.locator("pre").first).to_have_class("source")
    assert texts(view, ".program") == ["\n".join(own.program)]
    assert texts(view, ".elements .wrong .number") == ["[1]", "1", "2", "\u00b12e-06"]
    squares = view.get_by_label("The error over gradient of x").locator("g").all()
    assert [square.get_attribute("class") for square in squares] == ["right", "gross", "right"]
    buttons = list(
        zip(view.locator(".copy").all(), (own.source, render_issue(run, own)), strict=True)
    )
    for button, text in buttons:
        button.click()
        expect(button).to_have_text("Copied")
        assert clipboard(page) == text
    page.evaluate("navigator.clipboard.writeText = undefined")  # As on a server without HTTPS.
    for button, text in buttons:
        button.click()
        assert clipboard(page).strip() == text.strip()


def test_the_scoreboard_holds_the_issue_text_and_the_capture_itself(show):
    run = board()
    page, own = show(run, f"#finding-other-{NAN_IN_PROD}"), run.findings[-1]
    files = {
        "issue.md": render_issue(run, own),
        **graph_files(own.graph, {}),
        "repro.py": own.source,
    }
    expect(page.locator(".files button")).to_have_text(list(files))
    for name, text in files.items():
        page.locator(".files button", has_text=name).press("Enter")
        assert texts(page, ".issue:visible, .file") == [text]
    with page.expect_download() as event:
        page.click("a[download]")
    assert (event.value.suggested_filename, event.value.path().read_text()) == (name, text)
    assert page.locator("a:not([href^='#'], [download])").count() == 0


def test_a_report_links_to_the_other_files_of_its_folder(show):
    folder = "captures/paddle/ops/exp/static+a.float32"
    document = change(sample(), "ops/exp", "eager", capture=folder)
    dump = f"findings/{RAISES}/framework/program.txt"
    document["files"] += [dump, f"findings/{RAISES}/../../x", f"{folder}/forward.dot"]
    page = show(document, f"#finding-paddle-{RAISES}")
    links = page.locator("a:not([href^='#'])")
    assert [x.get_attribute("href") for x in links.all()] == [f"findings/{RAISES}/case.json", dump]
    page = show(document, "#view=map&cell=paddle+ops/exp+eager")
    assert links.first.get_attribute("href") == f"{folder}/forward.dot".replace("+", "%2B")


def test_graphs_are_layered_and_mark_the_first_op_to_diverge(show):
    document = sample()
    nodes = document["findings"][0]["graph"]["nodes"]
    nodes.append(nodes[-1] | {"name": "y", "op": "add", "reads": [0, 3]})
    nodes.append(nodes[-1] | {"name": "z", "op": "reverse", "reads": [3]})
    page = show(document, "#finding-paddle-2fa60c")
    expect(page.locator(".graph")).to_have_count(2)
    marked = ["reverse", "gets grad t2: \u2713 right", "diverges first"]
    assert texts(page, ".diverging text") == marked
    assert texts(page, ".node.wrong .op") == ["tanh", "input"]
    for graph, direction in zip(page.locator(".graph").all(), (1, -1), strict=True):
        boxes = [box.bounding_box() for box in graph.locator("rect").all()][::direction]
        assert graph.locator(".edge").count() == sum(len(node["reads"]) for node in nodes)
        for node, box in zip(nodes, boxes, strict=True):
            assert all(
                direction * (box["y"] - boxes[n]["y"]) > box["height"] for n in node["reads"]
            )
        for a, b in itertools.combinations(sorted(boxes, key=lambda box: box["x"]), 2):
            assert abs(a["y"] - b["y"]) > a["height"] or a["x"] + a["width"] < b["x"]


def shown_values(page):
    """Return the open tables of the node's panel, by their titles."""
    tables = page.locator(".compared[open]").all()
    return {x.locator("summary").inner_text()[2:]: texts(x, "td") for x in tables}


def test_the_first_node_to_diverge_shows_the_gradients_that_differ_by_tap(show):
    document = sample()
    # The first elements are equal, and the one that is wrong differs only in its tenth digit.
    gradient = finding(document, REVERSAL)["graph"]["nodes"][1]["gradient"]
    gradient.update(observed=[1.0] * 10 + [1.000000001, 1.0], right=[1.0] * 12)
    page = show(document, f"#finding-paddle-{REVERSAL}", PHONE)
    page.locator(".node:has-text('sin')").first.tap()
    assert (texts(page, ".node-panel h3"), shown_values(page)) == (["out = sin [4, 3]"], {})
    page.locator(".diverging").tap()
    assert texts(page, ".node-panel h3") == ["t2 = reverse [4, 3]: diverges first"]
    assert shown_values(page)["gradient at t1: wrong"] == ["[3, 1]", "1.000000001", "1"]
    expect(page.locator(".compared[open]").first).to_be_in_viewport(ratio=1)


def test_the_first_node_to_diverge_shows_the_forward_values_that_differ_by_keyboard(show):
    document = sample()
    own = finding(document, WRONG_UNFOLD)
    differences = [{"index": [1, 0], "observed": "nan", "right": 2.0}]
    own["graph"]["nodes"][1]["value"] = {"agrees": False, "wrong": 1, "differences": differences}
    differs = [{"node": 1, "what": "value"}]
    own["diverges_at"] = 1
    own["graph"] |= {"direction": "forward", "differs": differs, "reason": "Its input is right."}
    own["diverges_at"] = 1
    page = show(document, f"#finding-paddle-{WRONG_UNFOLD}")
    assert texts(page, "figure:has-text('Forward graph') .diverging .op") == ["unfold"]
    page.locator(".node").first.press("Enter")
    assert texts(page, ".node-panel h3") == ["x = input [3]"]
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    assert next(iter(shown_values(page).items())) == (
        "value at out: 1 of 4 wrong",
        ["[1, 0]", "nan", "2"],
    )
    assert "Its input is right." in texts(page, ".node-panel p")


def test_a_node_with_a_right_value_and_a_wrong_tangent_is_called_wrong(show):
    document = sample()
    own = finding(document, WRONG_UNFOLD)
    own.update(diverges_at=1)
    own["graph"]["direction"] = "forward"
    for node, agrees in zip(own["graph"]["nodes"], (True, False), strict=True):
        node.update(gradient=None, value={"agrees": True}, others={"tangent": {"agrees": agrees}})
    page = show(document, f"#finding-paddle-{WRONG_UNFOLD}")
    verdicts = [text.split()[-1] for text in texts(page, ".node text:nth-of-type(2)")]
    assert verdicts == ["right", "wrong"]


def test_a_graph_without_values_or_without_a_mark_still_shows_the_fault(show):
    document = sample()
    finding(document, WRONG_UNFOLD).update(diverges=None)
    page = show(document, f"#open=finding-paddle-{RAISES}&open=finding-paddle-{WRONG_UNFOLD}")
    raises, unmarked = (page.locator(f"#finding-paddle-{id}") for id in (RAISES, WRONG_UNFOLD))
    assert texts(raises, "figure:has-text('Forward graph') .diverging .op") == ["unfold"]
    assert finding(document, RAISES)["message"] in texts(raises, ".node-panel p")
    assert list(shown_values(unmarked).values()) == [["[1]", "1", "2"]]


def test_known_failures_have_a_view_of_their_own(show):
    page = show(with_known(), "#known-paddle-zero")
    assert (listed(page), texts(page, ".program")) == (["zero"], ["out = prod(x)"])
    page.select_option("#mode", "static")
    assert (listed(page), texts(page, "#known output")) == ([], ["0 of 1 known failure"])


def test_hostile_text_stays_text(show):
    page = show(hostile())

    def check(*places):
        for place in places:
            assert any(SHOWN in text for text in texts(page, place)), place
        assert (page.locator("img").count(), page.locator("script").count()) == (0, 3)

    page.evaluate("document.querySelectorAll('.fault').forEach((view) => (view.open = true))")
    expect(page.locator(".fault > div")).to_have_count(3)
    page.reload()
    expect(page.locator(".files button:text('issue.md')")).to_have_count(3)
    check(".warnings li", "#board th", ".score h2", "#run dd", ".message", ".program", ".source")
    check(".node-panel h3", ".issue")
    page.locator("#board a").first.click()
    assert len(listed(page)) == 3
    page.click("[data-view=map]")
    page.locator("#grid td").first.click()
    page.reload()
    check("#grid tbody th", "#cell h3", ".found a")
    assert SHOWN in shlex.split(texts(page, ".command")[0])[4]
    for view, place in (("conventions", "#conventions td"), ("known", "#known .message")):
        page.click(f"[data-view={view}]")
        check(place)
    assert SHOWN in page.title()
