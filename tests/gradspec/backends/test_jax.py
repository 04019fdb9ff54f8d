"""What is particular to JAX. test_contract.py holds what every backend must do."""

import re
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    ask,
    behaviour,
    observe,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
    values,
)
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, Task
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.evidence import NOT_COMPILED, NOT_RECOMPUTED
from gradspec.program.modes import Mode
from gradspec.program.script import nodes_key
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import load_spec

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def session():
    with open_session("jax") as session:
        yield session


@pytest.mark.parametrize("dtype", ["float64", "float16", "bfloat16"])
def test_constants_keep_the_dtype_when_compiled_and_sharded(session, dtype):
    runnable = structure("sum(maximum(x * 0.1, 0.05))", dtype, x=[4])
    assert passes(session, runnable, "static+sharded")


@pytest.mark.parametrize(
    "call",
    [
        "avg_pool2d(x, kernel_size=(3, 2), stride=2, padding=1, ceil_mode=True)",
        "avg_pool2d(x, kernel_size=3, padding=1, ceil_mode=True, count_include_pad=False)",
        "max_pool2d(x, kernel_size=(3, 2), stride=2, padding=1, ceil_mode=True)",
    ],
)
def test_pools_place_their_last_window_as_the_reference_does(session, call):
    assert passes(session, structure(call, x=[1, 6, 5]), "static")


def test_an_assembled_op_is_marked_in_its_result(session):
    def notes(op):
        settings = Settings(dtypes=("float32",))
        task = Task(op_spec(op), session.target, {"float32": [Mode.parse("static")]}, settings)
        (result,) = Search(task, session).results()
        assert result.assembled == (op,)
        return [note for note in result.notes if "assembled" in note]

    assert notes("mse_loss") == ["mse_loss is assembled from other ops: jax has none of its own"]
    assert not session.target.assembles("tanh")


def test_a_compiled_checkpoint_draws_from_each_call_s_seed(session):
    runnable = structure("dropout(exp(x), p=0.5)", x=[32])
    observations = session.observe(runnable, Mode.parse("static+recompute"), values(runnable))
    first, second = (observation.tensors["out"][0] == 0 for observation in observations)
    assert (first != second).any()
    for observation, dropped in zip(observations, (first, second), strict=True):
        assert ((observation.tensors["gradient of x"][0] == 0) == dropped).all()


@pytest.mark.parametrize("mode", ["recompute", "static+recompute"])
def test_a_checkpoint_that_saved_nothing_is_no_evidence(session, mode):
    found = trials(session, structure("-x", x=[4]), mode)
    assert {trial.unproven for trial in found} == {NOT_RECOMPUTED}


def test_a_compiler_that_is_switched_off_is_no_evidence(session, monkeypatch):
    monkeypatch.setenv("JAX_DISABLE_JIT", "1")
    disabled = Session(session.target, timeout=300)
    try:
        found = trials(disabled, structure("sin(x)", x=[4]), "static+recompute")
        found += trials(disabled, behaviour("custom/tanh"), "static")
    finally:
        disabled.close()
    assert {trial.unproven for trial in found} == {NOT_COMPILED}


def test_unequal_shards_exist_only_under_jit(session):
    runnable = structure("sin(x)", x=[5, 2])
    assert "equal shards" in trials(session, runnable, "sharded")[0].outcome.reason
    assert observe(session, runnable, "static+sharded").evidence[0]["local shapes"] == {
        "x": [[3, 2]]
    }


def test_under_jit_a_gradient_is_laid_out_like_its_input(session):
    runnable, mode = structure("sum(x)", x=[4]), Mode.parse("static+sharded")
    probe = f"""{session.target.body(runnable.script(mode), mode)}

def run():
    gradient = step(np.ones(4, "float32"), np.float32(1))["gradient of x"]
    return [shard.data.shape for shard in gradient.addressable_shards]"""
    assert ask(session, probe) == [[2], [2]]


def test_each_device_gives_its_own_view(session):
    sharded = Mode.parse("sharded")
    probe = f"""{session.target.body(structure("sum(x)", x=[4]).script(sharded), sharded)}

def run():
    copies = [jax.device_put(np.full(2, i), d) for i, d in enumerate(mesh.devices)]
    replicated = jax.NamedSharding(mesh, jax.P())
    return on_each_device(jax.make_array_from_single_device_arrays((2,), replicated, copies))"""
    assert np.array(ask(session, probe)).tolist() == [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    ("forward", "dtype", "shape", "words"),
    [
        ("inv(x)", "float16", [2, 2], "Unsupported dtype"),
        ("matrix_exp(x)", "bfloat16", [2, 2], "is not supported"),
        ("max_pool2d(x, kernel_size=2, dilation=2)", "float32", [1, 4, 4], "window dilation"),
    ],
)
def test_refusals(session, forward, dtype, shape, words):
    run_error = observe(session, structure(forward, dtype, x=shape), "static").run_error
    assert run_error.kind == "unsupported"
    assert words in run_error.message


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("custom/surrogate", "static"),
        ("custom/second_order", "static"),
        ("custom/none_gradient_of_a_live_input", "static"),
        ("recompute/custom_function_asks", "static+recompute"),
        ("recompute/nested_regions", "static+recompute"),
        ("recompute/closed_over_parameters", "static+recompute"),
        ("distributed/matmul_on_a_2x2_mesh", "static+sharded"),
        ("distributed/uneven_batch", "static+sharded"),
        ("training/linear_and_custom_tanh", "static+sharded"),
    ],
)
def test_behaviours(session, name, mode):
    assert passes(session, behaviour(name), mode, count=1)


def test_a_custom_function_cannot_close_over_what_is_differentiated(session, write):
    spec = write(
        "closed.yaml",
        """
        inputs:
          x: {shape: [4]}
          w: {shape: [4], closed: true}
        functions:
          scaled: {takes: [x], forward: x * w, backward: {x: g * w}, surrogate: true}
        forward: scaled(x) + w
        """,
    )
    runnable = draw_structures(load_spec(spec), "float32", 0, 1)[0].structure
    run_error = observe(session, runnable, "eager").run_error
    assert run_error.kind == "unsupported"
    assert "cannot close over" in run_error.message


def test_a_custom_function_is_one_equation_of_the_jaxpr(session):
    facts = observe(session, behaviour("custom/order_of_outside_values"), "static").facts
    assert facts[nodes_key("program")] == [[{"results": 1, "uses": ["c", "a", "b", "offset"]}]]


def test_resharding_shows_in_the_layout(session):
    facts = observe(session, behaviour("distributed/shard_to_other_axis"), "sharded").facts
    assert list(facts.values()) == [[{"mesh": [2], "placements": [1]}]]


@pytest.mark.parametrize("name", ["accumulation", "hook_order", "saved_input_changed"])
def test_what_needs_a_tape_is_unsupported(session, name):
    run_error = observe(session, behaviour(f"tape/{name}"), "eager").run_error
    assert run_error.kind == "unsupported"
    assert "without a tape" in run_error.message


def test_the_jaxpr_is_the_framework_s_own_dump(session):
    script = replace(structure("sin(x)", x=[4]).script(Mode()), dumps=True)
    for mode in ("eager", "static"):
        dumps = observe(session, script, mode).dumps
        assert " sin " in dumps["forward.jaxpr.txt"]
        assert " cos " in dumps["gradient.jaxpr.txt"]


@pytest.mark.no_covering
def test_a_real_bug_gets_a_reproducer_that_needs_only_numpy_and_jax(gradspec, write):
    spec = write(
        "power.yaml",
        """
        inputs:
          x: {shape: [3], domain: nonnegative}
        forward: x ** 0.0
        backward: {x: 0}
        """,
    )
    run = gradspec("run --backend jax --mode static --dtype fp32 --jobs 1", spec)
    (finding,) = run.findings
    assert (finding["kind"], finding["confirmed"]) == ("nan", True)
    source = (run.folder / finding["reproducer"]).read_text()
    assert third_party_imports(source) == {"numpy", "jax"}


def test_a_type_error_inside_jax_is_its_own_and_no_fault_of_the_adapter(session):
    drawn = draw_structures(op_spec("pad"), "float32", 0, 60)
    structure = next(d.structure for d in drawn if d.structure.differentiated == ["padding_value"])
    batch = CaseBatch(structure)
    batch.add([fill(structure, "ordinary", (0,))])
    (trial,) = batch.run(session, Mode.parse("eager"))
    assert trial.outcome.message.startswith("backward raised TypeError")


def stacked(derivative, **usage):
    return structure("sin(sin(x))", x=[2]).used_as(Usage(Derivative(derivative), **usage))


@pytest.mark.parametrize(("level", "name"), [(0, "program"), (1, "vjp1")])
def test_jit_goes_where_the_stack_puts_it(session, level, name):
    runnable, mode = stacked("forward over reverse", compiled_at=level), Mode.parse("static")
    source = session.target.body(runnable.script(mode), mode)
    assert re.findall(r"= static\((\w+)\)", source) == [name]
    assert passes(session, runnable, "static", 1)


def test_a_checkpoint_around_a_transformation_has_evidence(session):
    runnable = stacked("reverse over forward", recomputed_at=1)
    assert passes(session, runnable, "static+recompute", 1)
