"""Reading results.json, and the files that are rendered from it."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt

from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.errors import CannotRun
from gradspec.oracle.failure import Failure
from gradspec.report.folder import writing as folder
from gradspec.report.outcome import outcome_of
from gradspec.report.reading import parse_run, read_run
from gradspec.report.render.junit import render_junit
from gradspec.report.render.markdown import render_markdown
from gradspec.report.render.markup import table, text
from gradspec.report.render.terminal import print_summary
from gradspec.report.tensors import wrong_tensors
from report_size import large_run
from sample_run import SHOWN, change, command, drop, entry, hostile, sample, saved, with_known

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


@pytest.mark.parametrize(
    ("place", "value", "problem"),
    [
        ("format", 2, "format 2 is newer"),
        ("format", "1", "format: Input should be 1"),
        ("seed", None, "seed: Input should be a valid integer"),
        ("results.3.verdict", "ok", "results[3].verdict: Input should be 'pass', 'fail'"),
        ("results.3.cases", -1, "results[3].cases: Input should be greater"),
        ("results.3.detectable", float("nan"), "results[3].detectable: Input should be a finite"),
        ("results.1.dtype", "float32", "results[1]: it has the same cell as results[0]"),
        ("results.0.backend", "jax", "results[0].backend: the run does not list 'jax'"),
        ("results.0.spec", "a", "results[0].spec: the run does not list 'a'"),
        ("results.0.mode", "a", "results[0].mode: the run does not list 'a'"),
        ("results.0.findings", ["a"], "results[0].findings: the run does not list 'a'"),
        ("findings.0", [], "findings[0]: Input should be"),
        ("findings.0.tensors.0.elements.0.right", "a", "findings[0].tensors[0].elements[0].right:"),
        ("findings.0.tensors.0.picture", ["<"], "findings[0].tensors[0].picture[0]: String"),
        ("findings.0.graph.nodes.1.reads", [1], "findings[0].graph.nodes[1].reads: a node reads"),
        ("findings.0.diverges_at", 4, "findings[0].diverges_at: the graph has no node 4"),
        ("backends.0.modes", ["a"] * 600_000, "backends: more than 5,000,000 cells"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_place(tmp_path, place, value, problem):
    part = document = sample()
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    for step in steps:
        part = part[step]
    part[last] = value
    with pytest.raises(CannotRun, match=re.escape(f"results.json: {problem}")):
        command("report", saved(tmp_path, document))
    assert [path.name for path in tmp_path.iterdir()] == ["results.json"]


def test_what_is_no_results_file_is_refused(tmp_path):
    with pytest.raises(CannotRun, match="no report folder"):
        read_run(tmp_path)
    problems = {
        b'{\n"a" 1': r"results.json:2:5: not JSON",
        b"\x80": "not JSON",
        b"[" * 100_000: "not JSON",
        b"[]": "there is no format",
        b'{"format": 1}': "seed: Field required",
    }
    for content, problem in problems.items():
        (tmp_path / "results.json").write_bytes(content)
        with pytest.raises(CannotRun, match=problem):
            read_run(tmp_path)


def test_a_file_that_does_not_list_its_selection_is_refused():
    document = sample()
    del document["specs"], document["backends"][0]["selection"]
    with pytest.raises(CannotRun, match=r"selection: Field required\n.*specs: Field required"):
        parse_run(document)


def test_keys_of_a_later_release_are_ignored():
    assert parse_run(sample() | {"later": 1}) == parse_run(sample())


def test_hostile_text_stays_text_and_inside_the_folder(tmp_path, capsys):
    document = hostile()
    document["findings"][0]["reproducer"] = "../repro.py"
    inside = saved(tmp_path / "a/b/c", document)
    assert command("report", inside) == 0
    written = [path.relative_to(inside) for path in tmp_path.rglob("*") if path.is_file()]
    assert len(written) == 5 + 2 * len(document["findings"])
    for path in inside.rglob("*.md"):
        blocks = MARKDOWN.parse(path.read_text())
        spans = [span for block in blocks for span in block.children or ()]
        assert {span.type.partition("_")[0] for span in spans} <= {"text", "link", "strong", "code"}
        assert any(SHOWN in span.content for span in spans)
        links = [span.attrs["href"] for span in spans if span.type == "link_open"]
        assert all((inside / link).is_file() for link in links)
        assert sum(block.tag == "h1" for block in blocks) == 2  # It opens and closes once.
    failure = ElementTree.parse(inside / "junit.xml").find(".//failure")
    assert SHOWN in failure.get("message")
    print_summary(parse_run(document), inside)
    with pytest.raises(CannotRun, match="incomplete"):
        command("diff", saved(tmp_path / "old", change(hostile(), verdict="pass")), inside)
    with pytest.raises(CannotRun, match="incomplete"):
        command("diff", inside, tmp_path / "old")
    assert all(line.isprintable() for line in capsys.readouterr().out.split("\n"))


@pytest.mark.parametrize(
    "words", ["- a", "+ a", "1. a", "2) a", "    a", "---", "> a", "a\\", "_a_"]
)
def test_text_at_the_start_of_a_block_is_no_markup(words):
    opening, inline, _ = MARKDOWN.parse(text(words))
    assert (opening.tag, [span.content for span in inline.children]) == ("p", [words.strip()])


@pytest.mark.parametrize("padded", [False, True])
def test_a_table_keeps_the_text_of_its_cells(padded):
    rows = [["012e34", "1.50"], ["000123", "1e-06"], ["a|b", "1,000"], ["", "nan"]]
    written = table(["id", "band"], [list(map(text, row)) for row in rows], 1, padded)
    blocks = MARKDOWN.parse(written)
    cells = ["".join(span.content for span in b.children) for b in blocks if b.type == "inline"]
    assert cells == ["id", "band", *(cell for row in rows for cell in row)]
    assert [b.attrs for b in blocks if b.type == "th_open"][1] == {"style": "text-align:right"}
    assert (len(set(map(len, written.split("\n")))) == 1) == padded


def test_a_table_without_rows_keeps_its_headers():
    assert table(["id", "band"], [], 1) == "| id | band |\n| --- | --: |"


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    inside, outside = saved(tmp_path / "inside", sample()), tmp_path / "outside"
    (outside / "434846").mkdir(parents=True)
    (mine := outside / "434846/case.json").write_text("mine")
    (inside / "findings").symlink_to(outside)
    for attempt in (lambda: command("report", inside), lambda: folder.prepare(inside)):
        with pytest.raises(CannotRun, match="leads out of the report folder"):
            attempt()
    (inside / ".report.md.draft").symlink_to(mine)
    folder.write_reports(inside, parse_run(change(sample(), verdict="pass")), {})
    assert ([*outside.rglob("*.*")], mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize("name", ["report.md", "report.html", "junit.xml"])
def test_rendering_again_leaves_the_files_of_others(tmp_path, write, name):
    repro = write("findings/434846/repro.py", "edited")
    assert command("report", saved(tmp_path, sample())) == command("report", tmp_path) == 0
    path = write(name, "mine")
    with pytest.raises(CannotRun, match="did not write this file"):
        command("report", tmp_path)
    assert (path.read_text(), repro.read_text()) == ("mine", "edited")


def test_junit_counts_each_cell_and_skips_what_is_no_pass():
    root = ElementTree.fromstring(render_junit(parse_run(drop(with_known(), "ops/exp"))))
    counts = {"tests": "30", "failures": "9", "errors": "0", "time": root.get("time")}
    assert root.attrib == {"name": "gradspec"} | counts  # Jenkins's schema has no `skipped` here.
    assert root[0].attrib == {"name": "paddle", "skipped": "12"} | counts
    assert all(x.text == x.get("message") for x in root.iter("skipped"))
    failure = root.find(".//*[@classname='paddle.ops/unfold'][@name='static float32']/failure")
    assert failure.get("type") == "raised"
    assert failure.text.endswith("findings/2fdb0b/repro.py")
    assert failure.get("message") in failure.text


@pytest.mark.parametrize(("seconds", "total"), [("5.50", 6), ("nan", 0.5)])
def test_junit_shares_the_time_among_the_cells(seconds, total):
    document = sample()
    document["environment"] |= {"seconds in frameworks": seconds, "seconds in gradspec": "0.50"}
    root = ElementTree.fromstring(render_junit(parse_run(document)))
    times = [case.get("time") for case in root.iter("testcase")]
    assert all(re.fullmatch(r"\d+\.\d{3}", time) for time in times)
    assert float(root.get("time")) == pytest.approx(total, abs=0.02)


@pytest.mark.parametrize(
    ("verdict", "more", "warning"),
    [
        ("pass", {"complete": False}, "interrupted"),
        ("unsupported", {}, "Nothing was judged"),
        ("pass", {"known": [entry(state="fixed", message="delete it")]}, "is fixed: delete it"),
        ("pass", {"errors": [{"spec": "a", "backend": "b", "message": "c"}]}, "not run a on b: c"),
    ],
)
def test_no_report_looks_clean_when_the_run_was_not(tmp_path, verdict, more, warning):
    document = change(sample(), verdict=verdict) | more
    assert not outcome_of(parse_run(document)).has_passed
    command("report", saved(tmp_path, document))
    assert warning in ElementTree.parse(tmp_path / "junit.xml").find(".//error").get("message")
    for name in ("report.md", "report.html"):
        assert warning in (tmp_path / name).read_text().partition("<h2>")[0].partition("## ")[0]


def test_a_large_run_is_short_in_markdown_and_on_the_terminal(tmp_path, capsys):
    run = parse_run(large_run(spec_count=100, finding_count=60))
    report = render_markdown(run)
    assert len(report) < 10_000
    assert "And 40 more." in report
    print_summary(run, tmp_path)
    grid = capsys.readouterr().out.partition("n/a: unsupported")[0].split("\n\n")[-1].splitlines()
    assert len(grid) < 40
    assert sum("FAIL" in line for line in grid) == 31
    assert grid[-3].startswith("ops/* (70 other specs)")


def pictured(observed, truth):
    observed, bound = np.array(observed, float), Bound(np.array(truth, float), np.array(1e-9))
    miss = Miss.worst("y", observed, bound, bound.misses(observed))
    failure = Failure("value", "forward", "", {"y": bound}, miss=miss, observed={"y": observed})
    return wrong_tensors(failure)[0].model_dump()


def test_the_picture_grades_each_error():
    tensor = pictured([[1, 1.00001, 1.01], [2, np.inf, 5]], [[1, 1, 1], [0, 1, np.nan]])
    assert (tensor["picture"], tensor["wrong"]) == ([".12", "3!-"], 4)
    assert tensor["elements"][4] == {"index": [1, 1], "observed": "inf", "right": 1} | {
        "band": 1e-9,
        "wrong": True,
    }
    assert pictured(2, 1)["picture"] == ["3"]


def test_one_wrong_element_shows_in_the_small_picture_of_a_large_tensor():
    observed = np.ones((3, 80, 320))
    observed[2, 79, 15] = 1.01
    tensor = pictured(observed, np.ones(observed.shape))
    assert (tensor["block"], tensor["picture"]) == ([10, 10], ["." * 32] * 23 + [".2" + "." * 30])
    assert [e["index"] for e in tensor["elements"] if e["wrong"]] == [[2, 79, 15]]
    assert len(tensor["elements"]) == 8
