"""A `step` spec and its known failures are read without importing anything."""

import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.tasks import PROFILES
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.findings.known.writing import add_to_file, file_text
from gradspec.spec.catalogue import load_specs
from gradspec.spec.place import BadSpecs
from small_run import command
from spec_samples import SPECS

KNOWN = """\
format: 1
known:
  - id: "a1"
    backend: torch
    versions: any
    reason: It is doubled
    spec: s
    kind: update
    site: "0"
    modes: [eager, static]
    dtypes: [float32]
    pinned: {seed: 3, profile: deep, mode: static, errors: {"0.weight": 1e-05, loss: 1e+30}}
"""


def errors_of(path):
    return [(x.place.line, x.cause) for x in load_specs([path], BACKEND_SPELLINGS)[1]]


def test_it_is_listed_and_validated_without_an_import(write, tmp_path, capsys):
    write("train.py", "raise SystemExit('imported')")
    path = write("s.yaml", SPECS["step"])
    assert (command(tmp_path, "validate", path), command(tmp_path, "list", path)) == (0, 0)
    assert "s  (train:step on 2 ranks)" in capsys.readouterr().out
    (spec,), _ = load_specs([path], BACKEND_SPELLINGS)
    fused, split = ["a.kernel", "b.kernel"], ("down.weight", "down.bias")
    assert spec.body.weights == {"up.weight": fused, split: "c.kernel"}


def test_an_audit_judges_nothing_of_it(write, tmp_path):
    with pytest.raises(CannotRun, match="nothing was judged"):
        command(tmp_path, "audit", write("s.yaml", SPECS["step"]))


@pytest.mark.parametrize(
    ("kind", "old", "new", "line", "cause"),
    [
        ("step", "train:step", "train.step", 1, "expected module:attr"),
        ("step", "step:", "stepp:", 1, "did you mean 'step'"),
        ("step", "batch: train:make_batch", "batch:", 4, "`batch` is missing"),
        ("step", "model: train:make_model", "model: [3]", 3, "model must be text"),
        ("step", "ranks: 2", "ranks: true", 6, "a whole number from 1 to 16"),
        ("step", "ranks: 2", "dtypes: fp32, fp64", 6, "a step has one dtype"),
        ("step", "ranks: 2", "mesh: [2]", 6, "`mesh` does not go with `step`"),
        ("step", "60", ".nan", 7, "expected seconds above 0"),
        ("step", "reference_model: train:make_model", "", 9, "`weights` needs `reference_model`"),
        ("step", "c.kernel", "[]", 9, "needs the name of a weight"),
        ("function", "dtypes:", "step: a:b\ndtypes:", 3, "`step` does not go with `function`"),
        ("behaviour", "steps:", "step:", None, "a behaviour's script is `steps`"),
        ("behaviour", "steps:", "ranks: 2\nsteps:", None, "`ranks` needs `step`"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(write, kind, old, new, line, cause):
    ((found_line, found),) = errors_of(write("s.yaml", SPECS[kind].replace(old, new, 1)))
    assert cause in found and line in (None, found_line)


def test_the_key_of_a_behaviour_is_no_step(write):
    causes = [cause for _, cause in errors_of(write("s.yaml", "steps" + SPECS["step"][4:]))]
    assert "`step` is missing" in causes


@pytest.mark.parametrize("profile", sorted(PROFILES.keys() - {"quick"}))
def test_an_entry_is_written_as_it_was_read(write, profile):
    text = KNOWN.replace("deep", profile)
    assert file_text(read_files([write("known.yaml", text)])) == text


@pytest.mark.parametrize(
    ("old", "new", "is_added"),
    [
        ("1e-05", "1.1e-05", False),
        ("1e-05", "0.5", True),
        ("1e-05", "-1e-05", True),
        (
            'seed: 3, profile: deep, mode: static, errors: {"0.weight": 1e-05',
            "seed: 4, errors: {x: 1",
            False,
        ),
        ("kind: update", "kind: buffer", True),
        ('site: "0"', "site: up", True),
    ],
)
def test_only_another_fault_is_drafted_again(write, old, new, is_added):
    (draft,) = read_files([write("draft.yaml", KNOWN.replace(old, new))])
    assert bool(add_to_file(write("known.yaml", KNOWN), [(draft, "2.0")])) == is_added


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("pinned", "pined", 12, "did you mean 'pinned'"),
        ("seed: 3", "seed: x", 12, "pinned.seed: expected a whole number"),
        ("1e-05", "large", 12, "expected a finite number"),
        ("mode: static", "mode: sharded", 12, "not among the entry's `modes`"),
        ("spec: s", "spec: any", 7, "needs the id of one spec"),
        ("    dtypes: [float32]\n", "", 3, "`dtypes` is missing"),
        ("spec: s", "spec: s\n    traits: [zero]", 8, "unknown key 'traits'"),
    ],
)
def test_a_mistake_in_an_entry_is_one_error_at_its_line(write, old, new, line, cause):
    with pytest.raises(BadSpecs) as raised:
        read_files([write("known.yaml", KNOWN.replace(old, new))])
    (error,) = raised.value.errors
    assert (error.place.line, cause in error.cause) == (line, True)
