"""The rule sets that decide whether two failures are the same fault, and the ids of findings."""

from dataclasses import replace
from pathlib import Path

import pytest

from gradspec.findings import signature as rules
from gradspec.findings.finding import Finding
from gradspec.findings.known.reading import read_files
from gradspec.findings.signature import ANY, Signature, Subject, Symptom
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.program.saved import load_case

RULE_SETS = {
    "attribute": rules.ATTRIBUTE_CASE,
    "guess": rules.GUESS_IN_MODE,
    "guess-hang": rules.GUESS_IN_ANY_MODE,
    "merge": rules.MERGE_FINDINGS,
    "combination": rules.MERGE_INTO_COMBINATION,
    "excuse": rules.EXCUSE_CASE,
    "shrinks": rules.SHRINKS_TO_KNOWN,
    "skip": rules.SKIP_CASE,
    "listed": rules.ALREADY_LISTED,
    "drafts": rules.MERGE_DRAFTS,
    "runs": rules.COMPARE_RUNS,
    "entry": rules.COMPARE_WITH_ENTRY,
}


def signature(ops="exp", spec=None, kind="gradient", site="backward", mode="static", **more):
    subject = Subject(frozenset(ops.split()), spec)
    return Signature(subject, Symptom.of_stored(kind, site), (Mode.parse(mode),), **more)


def only(names=""):
    return set(names.split())


def all_but(names=""):
    return RULE_SETS.keys() - only(names)


RAISED, ZERO, FP32 = {"kind": "raised"}, {"traits": {"zero"}}, {"dtypes": ("float32",)}
SECOND, FORWARD = {"traits": {"second order"}}, {"kind": "value", "site": "forward"}
DIFFERENCES = {
    "none": ({}, {}, all_but()),
    "another op": ({}, {"ops": "sin"}, only()),
    "more ops": ({}, {"ops": "exp sin"}, only("attribute guess guess-hang combination skip")),
    "any op": ({"ops": ""}, {}, all_but("merge combination listed drafts")),
    "the other is of any op": ({}, {"ops": ""}, only("entry")),
    "any op and a behaviour": ({"ops": ""}, {"ops": "", "spec": "a"}, only("runs entry")),
    "another behaviour": ({"ops": "", "spec": "a"}, {"ops": "", "spec": "b"}, only()),
    "any behaviour": (
        {"ops": "", "spec": ANY},
        {"spec": "a"},
        all_but("merge combination listed drafts"),
    ),
    "another kind of wrong number": ({}, {"kind": "placement"}, all_but()),
    "worse than a loss of precision": ({"kind": "precision"}, {}, all_but("runs entry")),
    "another symptom": ({}, {"kind": "nan"}, only("skip")),
    "a later site": (FORWARD, {}, only("skip")),
    "a later site at a zero": (FORWARD, ZERO, only("merge combination skip")),
    "another mode": ({}, {"mode": "sharded"}, only("guess-hang drafts runs entry")),
    "a larger mode": ({}, {"mode": "static+sharded"}, all_but("guess excuse listed")),
    "a variant": ({}, {"mode": "static:jit"}, only("guess-hang shrinks skip drafts runs entry")),
    "a variant that raises": (RAISED, RAISED | {"mode": "static:jit"}, all_but("guess listed")),
    "more traits": ({}, ZERO, all_but()),
    "fewer traits": (ZERO, {}, only("guess guess-hang entry")),
    "less context": (
        {"traits": {"earlier call"}},
        {},
        all_but("excuse shrinks skip listed drafts"),
    ),
    "a further derivative": ({}, SECOND, all_but("excuse listed drafts")),
    "a further derivative that raises": (RAISED, RAISED | SECOND, all_but()),
    "the same dtype": (FP32, FP32, all_but()),
    "another dtype": (FP32, {"dtypes": ("float64",)}, only("drafts")),
    "all dtypes": (FP32, {}, only("drafts")),
}


@pytest.mark.parametrize("difference", DIFFERENCES)
def test_which_rule_sets_allow_a_difference(difference):
    own, other, allowing = DIFFERENCES[difference]
    own, other = signature(**own), signature(**other)
    assert {name for name, x in RULE_SETS.items() if own.covers(other, x)} == allowing


def test_the_ids_of_findings_are_stable():
    program = {"dtype": "float32", "inputs": [{"name": "x", "grad": True}]}
    program["ops"] = [{"op": "exp", "in": ["x"], "out": ["out"]}]
    values = {"x": [0], "g_out": [1]}
    case = load_case({"format": 1, "mode": "static", "program": program, "values": values})
    wrong = Failure("gradient", "backward", "")
    finding = Finding("ops/exp", "torch", case, wrong, (case.mode,))
    findings = [
        finding,
        replace(finding, case=replace(case, earlier=(case.values,))),
        replace(finding, failure=replace(wrong, kind="nan", at_kink=True)),
        replace(finding, is_general=True),
        replace(finding, function="my:exp"),
    ]
    assert [x.id for x in findings] == ["d4e15f", "d4e15f", "b51298", "17b7eb", "d178da"]


def test_a_stored_entry_has_the_id_of_its_finding():
    (entry,) = read_files([Path(__file__).parents[1] / "runs/format1/known.yaml"])
    failure = Failure(entry.condition.kind, entry.condition.site, "")
    assert Finding("ops/exp", "planted", entry.case, failure, ()).id == entry.id == "8549d0"
