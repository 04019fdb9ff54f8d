"""Reading the files of gradspec 0.1.0, which stated some facts only in the text of notes."""

import json
import shutil
from pathlib import Path

from gradspec.report.reading import parse_run
from gradspec.report.render.markdown import render_markdown
from gradspec.report.score import score_of
from sample_run import cells, change, command, sample

RUNS = Path(__file__).parents[1] / "runs"
NOTES = [
    "axis was drawn only at its default, None: the backend's op does not take it",
    "some cases were refused: no kernel: float16",
    "the process was killed, but a fresh worker did not repeat that",
    "zero would have passed in forward",
]
FACTS = {
    "unsupported_options": ["axis"],
    "refusals": ["no kernel: float16"],
    "unrepeated": ["the process was killed"],
}


def test_old_notes_give_the_same_score_and_report_as_the_keys():
    old = parse_run(change(sample(), "ops/max", "static", notes=NOTES))
    new = parse_run(change(sample(), "ops/max", "static", notes=NOTES, **FACTS))
    assert old == new
    assert score_of(old, old.backends[0]).modes["static"].partial == 2
    assert "in ops/max, the process was killed, but a fresh" in render_markdown(old)


def test_notes_are_not_read_in_a_file_that_has_the_keys():
    document = change(sample(), "ops/max", "static", notes=NOTES)
    run = parse_run(change(document, "ops/exp", "recompute", refusals=["no kernel"]))
    modes = score_of(run, run.backends[0]).modes
    assert (modes["static"].partial, modes["recompute"].partial) == (0, 2)


def test_old_findings_get_their_phase_and_diverging_node():
    document = sample()
    document["findings"][2]["message"] = "backward raised AssertionError: no"
    findings = parse_run(document).findings
    assert [f.phase for f in findings] == ["", "", "backward", ""]
    assert [f.diverges_at for f in findings] == [2, 1, 1, 1]


def test_old_parts_merge_into_results_that_have_the_keys(tmp_path):
    parts = shutil.copytree(RUNS / "format1", tmp_path / "parts")
    header, *lines = (parts / "1/part.jsonl").read_text().splitlines()
    events = list(map(json.loads, lines))
    (result,) = events[-1]["task"]["results"]
    result["notes"] = NOTES
    (parts / "1/part.jsonl").write_text("\n".join([header, *map(json.dumps, events), ""]))
    assert command("merge", parts / "1", parts / "2", "--out", tmp_path / "out") == 1
    merged = json.loads((tmp_path / "out/results.json").read_text())
    (written,) = cells(merged, result["cell"]["spec"])
    assert {key: written[key] for key in FACTS} == FACTS


def with_the_keys_of(stored, written):
    if isinstance(stored, dict):
        return {key: with_the_keys_of(value, written[key]) for key, value in stored.items()}
    if isinstance(stored, list):
        return [with_the_keys_of(*pair) for pair in zip(stored, written, strict=True)]
    return written


def test_writing_an_old_file_again_only_adds_keys():
    stored = json.loads(json.loads((RUNS / "folder_of_0_1_0.json").read_text())["results.json"])
    written = parse_run(stored).model_dump()
    assert written["findings"][0]["diverges_at"] == 1
    for key in ("results", "findings", "files"):
        assert with_the_keys_of(stored[key], written[key]) == stored[key]


def test_an_old_capture_shows_the_wrong_values_of_its_finding():
    document = sample()
    finding = document["findings"][1]
    finding |= {"kind": "value", "site": "forward"}
    finding["tensors"][0]["key"] = finding["graph"]["nodes"][1]["name"]
    backward, forward, *_ = (finding.graph for finding in parse_run(document).findings)
    assert (backward.direction, [x.what for x in backward.differs]) == ("backward", ["gradient"])
    assert backward.nodes[backward.differs[0].node].gradient.agrees is False
    assert (forward.direction, [x.what for x in forward.differs]) == ("forward", ["value"])
    assert {x.observed != x.right for x in forward.nodes[1].value.differences} == {True}
