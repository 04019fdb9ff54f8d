"""`--part` and `merge`, and the journals that pass between them."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.backends.replies import run_error_of
from gradspec.engine.journal.codec import codec_for
from gradspec.engine.parts import Part
from gradspec.engine.search.functions import FunctionSearch
from gradspec.engine.tasks import Settings, Task, plan_tasks
from gradspec.errors import CannotRun
from gradspec.findings.finding import Finding
from gradspec.findings.known.reading import read_files
from gradspec.oracle.failure import Failure
from gradspec.program.listing import listing
from gradspec.program.modes import Mode
from gradspec.spec import catalogue
from gradspec.workers.exceptions import RemoteError
from small_run import RUN, command, project, reports, unbroken

FORMAT_1 = Path(__file__).with_name("format1")
"""The two parts of a real run, with captures, and its known failure. They are never made again."""


@pytest.fixture
def parts(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "parts")


def edit(path, old, new):
    text, count = re.subn(old, new, path.read_text(), count=1)
    assert count
    path.write_text(text)


@pytest.mark.slow
def test_parts_from_several_machines_merge_into_the_results_of_one_run(tmp_path, monkeypatch):
    statuses = []
    for index in range(1, 6):
        home = project(tmp_path / f"machine{index}")
        statuses.append(command(home, *RUN, f"--part={index}/5"))
        own = reports(home)
        document = own["results.json"]
        assert (document["part"], document["complete"]) == (f"{index}/5", True)
        assert document["specs"] == [result["spec"] for result in document["results"]]
        assert f"only part {index}/5" in own["report.md"]
        junit = ElementTree.fromstring(own["junit.xml"])
        assert (junit.get("errors"), junit.get("failures")) == ("0", str(statuses[-1]))
    assert (statuses, document["results"]) == ([0, 1, 1, 0, 0], [])

    (bare := tmp_path / "bare").mkdir()
    monkeypatch.setattr("subprocess.Popen", None)
    assert command(bare, "merge", *sorted(tmp_path.glob("machine*/reports/latest"))[::-1]) == 1
    monkeypatch.undo()
    assert reports(bare) == unbroken()
    (finding,) = unbroken()["results.json"]["findings"]
    assert finding["confirmed"]
    assert [r["spec"] for r in unbroken()["results.json"]["results"] if "findings" in r] == [
        "ops/tanh",
        "own/twice",
    ]


def test_the_shares_are_even_and_keep_the_plan_of_the_whole():
    specs = catalogue.load_selected([], ["ops/[a-c]*", "graphs/*", "programs/*"])
    targets = [open_backend("reference")]
    tasks = plan_tasks(specs, targets, Settings())
    for count in (1, 2, 7):
        shares = [Part(index + 1, count).share(tasks) for index in range(count)]
        assert Counter(id(t) for share in shares for t in share) == Counter(map(id, tasks))
        for kind in ("", "ops/"):
            sizes = [sum(task.spec.id.startswith(kind) for task in share) for share in shares]
            assert max(sizes) - min(sizes) <= 1 + bool(kind)
        assert Part(1, count).share(tasks[::-1]) == shares[0]


@pytest.mark.parametrize("text", ["0/2", "3/2", "1", "1/0", "a/b", "-1/2", ""])
def test_a_bad_part_is_refused(tmp_path, text):
    with pytest.raises(CannotRun, match="expected I/N with I from 1 to N"):
        command(tmp_path, "run", f"--part={text}")


def test_format_1_is_read(parts):
    assert command(parts, "merge", "1", "2/part.jsonl") == 1
    merged = reports(parts)
    document = merged["results.json"]
    assert {r["spec"]: r["verdict"] for r in document["results"]} == {
        "ops/exp": "known",
        "ops/sin": "pass",
        "ops/tanh": "fail",
    }
    assert [(e["ops"], e["state"], e["excused"] > 0) for e in document["known"]] == [
        (["exp"], "live", True)
    ]
    assert [(f["ops"], f["confirmed"]) for f in document["findings"]] == [(["tanh"], True)]
    assert {*document["files"]} < merged.keys()
    assert "captures/planted/ops/sin/eager.float64/gradients.json" in merged


def test_known_failures_of_format_1_are_read():
    (entry,) = read_files([FORMAT_1 / "known.yaml"])
    assert (entry.backend, entry.case.runnable.ops) == ("planted", ["exp"])


def test_a_message_tells_nothing_of_the_process_that_raised_it():
    def said(message, place):
        error = RemoteError("E", message, place, "mylib", False, ["y = f(x)"], False)
        return run_error_of(target, error).message

    target = open_backend("reference")
    long = 'File "/tmp/gradspec-a_1/case_71_5.py": <T at 0x7f3a00c0ffee> eager_tmp_139 of [139]'
    assert said(long, "") == 'it raised E: File "case.py": <T at 0x0> eager_tmp_0 of [139]'
    assert said("no", "run of case_71_5.py") == "it raised E: no (in run of case.py)"


def test_the_finding_of_a_function_is_kept_with_its_arguments(write):
    text = "function: a:f\nframework: torch\ninputs: {x: {shape: [2, 3]}, w: {shape: [3]}}"
    (spec,) = catalogue.load_selected([write("s.yaml", text)], [], BACKEND_SPELLINGS)
    _, case = next(FunctionSearch(Task(spec, None, {}, Settings())).draws(Mode(), "float32"))
    failure = Failure("gradient", "w", "wrong")
    finding = Finding("s", "torch", case, failure, (Mode(),), function="a:f", source="f()")
    again = codec_for(Finding).load(json.loads(json.dumps(codec_for(Finding).dump(finding))), ())
    assert (again.id, again.source, again.case.runnable) == (finding.id, "f()", case.runnable)
    assert listing(again.case) == listing(case)


def test_what_fails_one_part_fails_the_whole(parts):
    edit(parts / "2/part.jsonl", '"state":"live"', '"state":"fixed"')
    edit(parts / "2/part.jsonl", '{"task":{', '{"task":{"error":"it broke",')
    assert command(parts, "merge", "1", "2") == 2
    document = reports(parts)["results.json"]
    assert (document["known"][0]["state"], document["errors"][0]["message"]) == (
        "fixed",
        "it broke",
    )


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("1", "1 part missing: 2/2"),
        ("1 2 2/part.jsonl", "part 2/2 is repeated: it is in 2 and in 2/part.jsonl"),
        ("1 2 .", ".: it has no part.jsonl"),
        ("1 3", "3: no such file or folder"),
        ("1 2 --out 2", "2: the reports would replace this part"),
    ],
)
def test_merge_takes_each_part_once(parts, words, problem):
    with pytest.raises(CannotRun, match=re.escape(problem)):
        command(parts, "merge", *words.split())
    assert not (parts / "reports").exists()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"--seed": "0"', '"--seed": "1"', "different runs:\n  --seed: 0 in 1, 1 in 2"),
        ('"spec ops/sin": "', '"spec ops/sin": "0', "other content: spec ops/sin"),
        ('"count": 2', '"count": 3', "the number of parts: 2 in 1, 3 in 2"),
        ('"count": 2', '"count": 0', ":1: run.part: expected I of N"),
        ('"format": 1', '"format": 2', ":1: format 2 is newer than this gradspec, which reads 1"),
        ('"journal": "gradspec"', '"a": 1', ":1: expected a journal"),
        (r'{"task".*\n', "", "part 2/2 is incomplete"),
        (r'{"tried".*\n', "", "part 2/2 is incomplete"),
        (r'{"known".*\n', "", "part 2/2 is incomplete"),
        (r"\n\Z", "", "part 2/2 is incomplete"),
        ('{"known"', "{known", ":2: not JSON"),
        ('"verdict":"', '"verdict":"x', "task.results.0.verdict: unknown word"),
        (
            r'"verdict":"(\w+)","cases":',
            r'"verdict":"\1","cases":-',
            "merged results: cases: Input",
        ),
        ('"dtype":"<f8"', '"dtype":"|O"', "expected a little-endian dtype"),
        ('"name":"x"', '"name":"x); print(1"', "expected an identifier"),
    ],
)
def test_a_part_that_does_not_fit_is_refused_by_name(parts, old, new, problem):
    edit(parts / "2/part.jsonl", old, new)
    with pytest.raises(CannotRun, match=re.escape(problem)):
        command(parts, "merge", "1", "2")


def test_a_part_that_was_cut_short_is_refused(parts):
    header = (parts / "2/part.jsonl").read_text().partition("\n")[0]
    assert json.loads(header)["run"]["part"] == {"index": 2, "count": 2}
    (parts / "2/journal.jsonl").write_text(header + "\n")
    with pytest.raises(CannotRun, match="2: part 2/2 is incomplete; finish it with --resume"):
        command(parts, "merge", "1", "2")
