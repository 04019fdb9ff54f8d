"""What is particular to tinygrad. test_contract.py holds what every backend must do."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    behaviour,
    observe,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
)
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, Task
from gradspec.errors import CannotRun
from gradspec.oracle.evidence import NOT_COMPILED
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Derivative
from gradspec.spec.catalogue import op_spec
from real_bugs import BUGS

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def session():
    with open_session("tinygrad") as session:
        assert session.target.dev == "CPU", "these tests need clang"
        yield session


def search(session, op, mode="eager"):
    modes = {"float32": [Mode.parse(mode)]}
    return Search(Task(op_spec(op), session.target, modes, Settings(examples=False)), session)


def test_a_tensor_of_rank_0_has_a_gradient(session):
    assert passes(session, structure("x * x", x=[]), "static")


def test_a_view_of_an_input_is_replayed(session):
    assert passes(session, structure("reshape(x, shape=(2, 2))", x=[4]), "static")


def test_several_outputs_are_differentiated_at_once(session):
    assert passes(session, structure("split(x, sizes=(1, 3))", x=[4]))


def test_second_order(session):
    plain = structure("x * x * x", x=[4])
    twice = replace(plain, usage=replace(plain.usage, derivative=Derivative.REVERSE_TWICE))
    assert any("second-order" in key for key in observe(session, twice, "eager").tensors)
    assert passes(session, twice)


def test_a_jit_that_is_switched_off_is_no_evidence(session, monkeypatch):
    monkeypatch.setenv("JIT", "0")
    with closing(Session(session.target, timeout=300)) as disabled:
        found = trials(disabled, structure("-x", x=[4]), "static")
    assert {trial.unproven for trial in found} == {NOT_COMPILED}


def test_shards_are_equal_and_each_replica_is_read(session):
    observation = observe(session, structure("x * y", x=[4, 3], y=[3]), "sharded")
    assert observation.evidence[0]["local shapes"] == {"x": [[2, 3], [2, 3]], "y": [[3], [3]]}
    assert len(observation.tensors["gradient of y"]) == 2
    assert "equal shards" in observe(session, structure("-x", x=[5]), "sharded").run_error.message


def test_what_would_need_resharding_is_a_refusal(session):
    run_error = observe(session, structure("flip(x, axis=0)", x=[4]), "sharded").run_error
    assert (run_error.kind, "sharded axis" in run_error.message) == ("unsupported", True)


def test_an_empty_result_is_read_without_asking_for_its_layout(session):
    runnable = replace(structure("diag_embed(x)", x=[0, 2, 1, 4]), plan=Plan((), {"x": 1}))
    assert observe(session, runnable, "sharded").run_error is None
    run_error = observe(session, runnable, "static+sharded").run_error
    assert run_error is None or run_error.kind == "unsupported"


@pytest.mark.parametrize(
    ("forward", "shapes"),
    [
        ("conv2d(x, w, padding='same', dilation=(1, 3))", {"x": [1, 1, 2, 3], "w": [1, 1, 3, 2]}),
        ("avg_pool1d(x, kernel_size=2, stride=3, padding=1)", {"x": [1, 5]}),
        ("layer_norm(x, None, b)", {"x": [3], "b": [3]}),
        ("diag_embed(x, offset=-1, axis1=2, axis2=0)", {"x": [2, 2]}),
        ("pixel_shuffle(x, upscale_factor=2)", {"x": [4, 1, 2]}),
        ("tensordot(x, y, axes=((-2,), (1,)))", {"x": [2, 3], "y": [1, 2]}),
        ("tile(x, repetitions=(2,))", {"x": [2, 2]}),
        ("selu(x)", {"x": [4]}),
        ("dropout(x, p=0.5)", {"x": [16]}),
    ],
)
def test_templates_that_translate_their_arguments(session, forward, shapes):
    assert passes(session, structure(forward, **shapes))


def test_dropout_is_in_training(session):
    (out,) = observe(session, structure("dropout(x, p=0.5)", x=[16]), "eager").tensors["out"]
    assert 0 < np.count_nonzero(out) < 16


@pytest.mark.parametrize(
    ("name", "mode"),
    [("tape/second_backward_retained", "eager"), ("training/closed_over_weights", "static")],
)
def test_reading_a_tensor_leaves_the_graph_for_later_steps(session, name, mode):
    assert passes(session, behaviour(name), mode)


def test_the_interpreter_can_be_chosen_and_results_say_so(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    monkeypatch.setenv("DEV", "PYTHON")
    with open_session("tinygrad") as session:
        (result,) = search(session, "negative", "static+sharded").results()
    assert result.verdict == "pass"
    assert any("DEV=PYTHON" in note for note in result.notes)


@pytest.mark.parametrize("target", ["", "CPU"])
def test_a_missing_compiler_is_an_error(gradspec, tmp_path, target):
    line = "run --backend tinygrad --select ops/negative"
    run = gradspec(line, CC=str(tmp_path / "no-compiler"), DEV=target)
    assert run.status == 2
    assert "no-compiler" in run.stderr and "DEV=CPU needs clang" in run.stderr


@pytest.mark.parametrize(("device", "words"), [("abacus", "abacus"), ("cuda:1", "has no index")])
def test_a_missing_device_is_a_clear_error(monkeypatch, device, words):
    monkeypatch.setenv("DEV", "PYTHON")  # It starts sooner.
    with pytest.raises(CannotRun, match=f"the device '{device}' is not available: .*{words}"):
        open_backend("tinygrad", device)


def test_kernels_are_cached_where_the_environment_says(session, monkeypatch, tmp_path):
    monkeypatch.setenv("CACHEDB", str(tmp_path / "kernels.db"))
    with closing(Session(session.target, timeout=300)) as caching:
        assert passes(caching, structure("-x", x=[4]))
    assert (tmp_path / "kernels.db").exists()


@pytest.mark.no_covering
def test_the_nan_of_elu_is_generated_and_nothing_is_cached(gradspec, tmp_path):
    cache = tmp_path / "cache"
    line = (
        "run --backend tinygrad --select ops/elu --mode eager --dtype fp32 --no-examples --jobs 1"
    )
    run = gradspec(line, XDG_CACHE_HOME=str(cache))
    finding = next(filter(BUGS[26].is_shown_by, run.findings))
    source = (run.folder / finding["reproducer"]).read_text()
    assert third_party_imports(source) == {"numpy", "tinygrad"}
    assert not cache.exists()
