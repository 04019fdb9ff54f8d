"""What is particular to Paddle. test_contract.py holds what every backend must do."""

import os
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    ask,
    behaviour,
    bundled,
    listening_addresses,
    observe,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
)
from gradspec.backends.paddle import routes
from gradspec.backends.paddle.refusals import REFUSAL
from gradspec.backends.session import Session
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, Task
from gradspec.errors import CannotRun
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.full import full_reproducer
from gradspec.generate.structures import draw_structures
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.evidence import NOT_COMPILED, NOT_RECOMPUTED
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.program.script import nodes_key
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.catalogue import bundled_root
from gradspec.spec.loader import load_spec

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def session():
    with open_session("paddle") as session:
        yield session


def generated_failures(session, name, mode, dtype, profile, seed):
    """The failures of a search without the spec's examples."""
    settings = Settings(profile, seed, dtypes=(dtype,))
    search = Search(
        Task(bundled(name), session.target, {dtype: [Mode.parse(mode)]}, settings), session
    )
    search.examples = lambda dtype: iter(())
    list(search.results())
    return [trial for _, trial in search.failed]


@pytest.mark.parametrize("mode", ["static:program+recompute", "recompute:reentrant+sharded"])
def test_further_combinations_of_variants_pass_with_evidence(session, mode):
    assert passes(session, structure("sin(tanh(x @ w) * 2)", x=[4, 3], w=[3, 2]), mode)


def test_compiled_bfloat16_needs_a_cpu_that_has_it(session, monkeypatch):
    monkeypatch.setattr(session.target, "compiles_bfloat16", False)
    run_error = observe(session, structure("abs(x)", "bfloat16", x=[4]), "static").run_error
    assert (run_error.kind, "oneDNN" in run_error.message) == ("unsupported", True)


@pytest.mark.parametrize("dtype", ["float64", "bfloat16"])
def test_a_program_keeps_its_dtype(session, dtype, monkeypatch):
    # A product has a kernel of Paddle's own, on any CPU.
    monkeypatch.setattr(session.target, "compiles_bfloat16", True)
    assert passes(session, structure("x * y", dtype, x=[4], y=[4]), "static:program")


@pytest.mark.parametrize(
    ("forward", "shapes"),
    [
        ("linear(x, w)", {"x": [4, 3], "w": [2, 3]}),
        ("layer_norm(x, w, w, normalized_shape=(2, 3))", {"x": [4, 2, 3], "w": [2, 3]}),
        ("batch_norm(x, None, None, w, w, training=True)", {"x": [4, 3], "w": [3]}),
        ("avg_pool2d(x, kernel_size=2, padding=1, count_include_pad=False)", {"x": [1, 1, 3, 3]}),
        *(
            ("scaled_dot_product_attention(x, k, k)", {"x": [*batch, 3, 2], "k": [*batch, 4, 2]})
            for batch in ([], [2], [2, 5])
        ),
    ],
)
def test_templates_that_translate_their_arguments(session, forward, shapes):
    assert passes(session, structure(forward, **shapes), "eager")


def test_ignored_labels_are_spelled_as_paddle_documents(session):
    drawn = draw_structures(bundled("ops/cross_entropy"), "float32", 0, 12)
    # Smoothed labels with an ignore_index are a fault of Paddle's.
    plain = (
        x for x in drawn if not any(n.options.get("label_smoothing") for n in x.structure.nodes)
    )
    found = [trial for each in plain for trial in trials(session, each.structure, "eager")]
    agreed = [
        trial.case.values["target"] for trial in found if isinstance(trial.outcome, Agreement)
    ]
    assert any((target < 0).any() for target in agreed)
    assert not any(isinstance(trial.outcome, Failure) for trial in found)


@pytest.mark.parametrize("mode", ["static", "static:program"])
def test_a_constant_tensor_keeps_its_digits(session, mode):
    assert passes(session, structure("maximum(x, 0.1)", "float64", x=[8]), mode)


@pytest.mark.parametrize("mode", ["recompute", "recompute:reentrant", "static+recompute"])
def test_a_region_repeats_its_draw(session, mode):
    assert passes(session, behaviour("recompute/dropout_in_region"), mode)


def test_the_recompute_pass_draws_again(session, monkeypatch):
    runnable, mode = behaviour("recompute/dropout_in_region"), "static:program+recompute"
    assert "draws again" in observe(session, runnable, mode).run_error.message
    monkeypatch.setattr("gradspec.backends.paddle.routes.fitted", lambda script, mode: script)
    assert trials(session, runnable, mode)[0].outcome.kind == "gradient"


@pytest.mark.parametrize("mode", ["recompute", "static:program+recompute"])
def test_a_region_that_saved_nothing_is_no_evidence(session, mode):
    assert trials(session, structure("-x", x=[4]), mode)[0].unproven == NOT_RECOMPUTED


def test_a_compiler_that_is_switched_off_is_no_evidence(session):
    switch = "def run():\n    paddle.jit.enable_to_static({})\n    return {{'done': True}}"
    ask(session, switch.format(False))
    found = trials(session, structure("sin(x)", x=[4]), "static")
    ask(session, switch.format(True))
    assert found[0].unproven == NOT_COMPILED


@pytest.mark.parametrize(
    "nesting",
    [
        "to_static(around)(x)",
        "recompute(to_static(region), x, use_reentrant=False)",
    ],
)
def test_the_nestings_that_are_unsupported_keep_what_they_saved(session, nesting):
    source = f"""\
from paddle.distributed.fleet.utils import recompute

def to_static(function):
    return paddle.jit.to_static(function, full_graph=True, backend=None)

def region(x):
    return paddle.sin(paddle.exp(x))

def around(x):
    return recompute(region, x)

def run():
    x = paddle.to_tensor([0.0], stop_gradient=False)
    out = {nesting}
    x.data.fill_(1.0)  # A recomputation would start from this.
    out.backward()
    return {{"gradient": x.grad.numpy()}}"""
    assert ask(session, source)["gradient"] == pytest.approx(np.cos(1))


@pytest.mark.parametrize(
    ("name", "mode", "ran"),
    [
        ("recompute/around_compiled", "static+recompute", "static:to_static+recompute:reentrant"),
        ("recompute/inside_compiled", "static+recompute", "static:program+recompute:pass"),
        ("recompute/by_hand", "eager", "eager"),
        ("recompute/by_hand", "static:program", "static:program"),
        ("custom/several_inputs_and_outputs", "static", "static:to_static"),
        ("custom/none_gradient", "static:program", "static:program"),
        ("custom/forward_only", "static:program", "static:program"),
        ("custom/unused_output", "eager", "eager"),
        ("capture/mixed_precision", "static", "static:to_static"),
        ("distributed/local_shard", "static+sharded", "static:to_static+sharded"),
        ("distributed/local_replicate", "sharded", "sharded"),
        ("distributed/shard_to_replicate", "sharded", "sharded"),
        ("distributed/batch_norm", "sharded", "sharded"),
        ("training/three_linears", "sharded", "sharded"),
        ("training/three_linears", "static:program", "static:program"),
        ("training/closed_over_weights", "static", "static:to_static"),
        ("tape/clearing", "static:program", "static:program"),
        ("tape/clearing", "sharded", "sharded"),
        ("tape/hook_order", "eager", "eager"),
        ("tape/in_place_on_a_free_tensor", "eager", "eager"),
        ("tape/second_backward_freed", "eager", "eager"),
        ("tape/saved_output_changed", "eager", "eager"),
    ],
)
def test_behaviours_pass_by_the_route_that_is_reported(session, name, mode, ran):
    runnable = behaviour(name)
    assert passes(session, runnable, mode, 1)
    assert str(session.target.as_run(runnable.eager, Mode.parse(mode))) == ran


def test_a_custom_function_is_one_node_of_a_program(session):
    runnable = behaviour("custom/several_inputs_and_outputs")
    facts = observe(session, runnable, "static:program").facts
    assert facts[nodes_key("program")] == [[{"results": 3, "uses": ["x", None, "z"]}]]


def test_a_node_lists_the_outside_values_that_it_uses_in_order(session, write):
    text = (bundled_root() / "behaviours/custom/order_of_outside_values.yaml").read_text()
    # Paddle cannot differentiate a node that closes over a value, so only its result is.
    text = text.replace("placement: 0}", "grad: false}").replace(
        "ordered(c, a, b)", "ordered(c, a, b) * w"
    )
    spec = load_spec(
        write("stopped.yaml", text.replace("inputs:\n", "inputs:\n  w: {shape: [N]}\n"))
    )
    runnable = draw_structures(spec, "float32", 0, 1)[0].structure
    facts = observe(session, runnable, "static:program").facts
    assert facts[nodes_key("program")] == [[{"results": 1, "uses": ["c", "a", "b", "offset"]}]]


def test_a_partial_gradient_is_added_up_unless_each_rank_holds_all_of_it(session):
    runnable = behaviour("distributed/local_partial")
    (trial,) = trials(session, runnable, "sharded", 1)
    assert "whole on each rank" not in str(trial.outcome.other_conventions)
    helpers = session.target.body(runnable.eager, Mode.parse("sharded")).partition("def run(")[0]
    source = """\
def run():
    x = leaf(dist.auto_parallel.api.dtensor_from_local(paddle.ones([2]), mesh, [dist.Partial()]))
    (3 * dist.auto_parallel.api.dtensor_to_local(x, mesh, x.placements)).sum().backward()
    return {"gradient": numpy(gathered(relabelled(x.grad))), "conventions": conventions}"""
    seen = ask(session, helpers + source, (2,))
    assert seen["gradient"].tolist() == [3, 3]
    assert "whole on each rank" in seen["conventions"][0]


@pytest.mark.parametrize(
    ("mode", "wanted"),
    [
        ("static", {"backward_graph.dot", "grad_tensors.log", "program_0.txt"}),
        ("static:program", {"program.txt"}),
    ],
)
def test_dumps_leave_later_runs_alone(session, mode, wanted):
    script = behaviour("capture/compiled_matmul").eager
    assert observe(session, replace(script, dumps=True), mode).dumps.keys() >= wanted
    assert passes(session, script, "eager")


def test_auto_cast_is_idle_and_the_result_says_so(session):
    source = """\
def run():
    with paddle.amp.auto_cast(level="O1", dtype="bfloat16"):
        return {"dtype": str((paddle.ones([2, 2]) @ paddle.ones([2, 2])).dtype)}"""
    assert ask(session, source) == {"dtype": "paddle.float32"}
    assert (
        "auto_cast" in observe(session, behaviour("capture/autocast_in_region"), "eager").notes[0]
    )


def test_an_error_in_backward_does_not_affect_the_next_case(session):
    (trial, *_) = trials(session, behaviour("tape/gradient_of_a_gradient"), "recompute:reentrant")
    assert trial.outcome.kind == "raised"
    assert passes(session, structure("sin(x)", x=[4]), "eager")


@pytest.mark.parametrize(
    ("forward", "dtype", "shape", "mode", "words"),
    [
        ("sin(x)", "bfloat16", [4], "eager", "not registered"),
        ("sin(x)", "float16", [4], "static", "Check data type"),
        ("mse_loss(x, x)", "float16", [4], "static:program", "The data type of"),
        ("rms_norm(x)", "float64", [2, 3], "static", "Check data type"),
        ("matrix_exp(x)", "float16", [2, 2], "eager", "must be float32 or float64"),
        ('median(x, interpolation="midpoint")', "float16", [4], "eager", "documents a result"),
        ("ldexp(x, 2.0)", "float16", [4], "eager", "documents a result"),
        ("broadcast_to(x, shape=(2, 5))", "float32", [5], "sharded", "divisible"),
        ("sin(x)", "float32", [1], "sharded", "on every rank"),
        ("sin(x)", "float32", [2, 0], "sharded", "on every rank"),
        ("sin(x)", "float32", [4], "static+sharded", "only on one rank"),
        ("sin(x)", "float32", [4], "static+recompute:non_reentrant", "never runs"),
    ],
)
def test_refusals(session, forward, dtype, shape, mode, words):
    run_error = observe(session, structure(forward, dtype, x=shape), mode).run_error
    assert (run_error.kind, words in run_error.message) == ("unsupported", True)


def test_rejecting_a_wide_dtype_while_taking_others_is_no_refusal():
    words = "Check data type error for op: sin, input: x, x.dtype: {}, and expected_dtype: int64,"
    assert REFUSAL.search(words.format("float16"))
    assert not REFUSAL.search(words.format("float64"))


def test_one_error_reads_alike_in_every_mode(session):
    runnable = structure("x @ y", x=[1, 1, 1], y=[1, 2, 1, 1])
    modes = ("eager", "static", "static:program", "recompute:reentrant")
    assert len({trials(session, runnable, mode, 1)[0].outcome.site for mode in modes}) == 1


@pytest.mark.parametrize(
    ("name", "mode", "dtype", "profile", "kind"),
    [
        ("ops/prod", "eager", "float64", "quick", "nan"),
        ("ops/silu", "eager", "float32", "quick", "nan"),
        ("ops/max", "eager", "float64", "standard", "gradient"),
        ("behaviours/tape/python_numbers", "static", "float64", "quick", "precision"),
        ("behaviours/tape/no_grad_first", "static", "float32", "quick", "gradient"),
        ("behaviours/tape/gradient_of_a_gradient", "static", "float32", "quick", "gradient"),
        ("behaviours/recompute/custom_function_asks", "recompute", "float32", "quick", "gradient"),
        (
            "behaviours/recompute/saved_tensor_changed_in_region",
            *("recompute", "float32", "quick", "gradient"),
        ),
        ("ops/logsumexp", "sharded", "float32", "quick", "value"),
        ("ops/mean", "sharded", "float32", "quick", "value"),
    ],
)
def test_real_bugs_are_generated(session, name, mode, dtype, profile, kind):
    runs = (generated_failures(session, name, mode, dtype, profile, seed) for seed in range(4))
    assert any(trial.outcome.kind == kind for failed in runs for trial in failed)


def test_a_sharded_reproducer_needs_only_numpy_and_paddle(session):
    (trial,) = trials(session, structure("mean(x)", x=[3]), "sharded", 1)
    assert isinstance(trial.outcome, Failure)
    modes = (trial.case.mode,)
    finding = Finding("ops/mean", "paddle", trial.case, trial.outcome, modes, frozenset())
    reproducer = full_reproducer(finding, session.target, 60)
    assert third_party_imports(reproducer.source) == {"numpy", "paddle"}
    assert first_confirmed([reproducer], 60) == (reproducer.source, True)


@pytest.mark.parametrize(
    ("name", "mode", "mesh"),
    [
        ("custom/tanh", "sharded", (2,)),
        ("distributed/matmul_on_a_2x2_mesh", "sharded", (2, 2)),
        ("training/linear_and_custom_tanh", "static+sharded", (1,)),
    ],
)
def test_every_process_listens_on_loopback_only(session, name, mode, mesh):
    assert passes(session, behaviour(name), mode, 1)
    ranks = {process.popen.pid for process in session.workers[mesh].processes}
    assert len(ranks - {os.getpid()}) == np.prod(mesh)
    found = listening_addresses(session.workers[mesh])
    assert len(found.keys() - ranks) == 1, "the store is one further process"
    assert all(address.is_loopback for addresses in found.values() for address in addresses)


def test_training_on_one_rank_is_labelled(session):
    runnable, mode = behaviour("training/three_linears"), "static+sharded"
    assert "one rank" in observe(session, runnable, mode).notes[0]
    ran = routes.chosen_variants(runnable.eager, Mode.parse(mode))
    assert str(ran) == "static:dist_to_static+sharded:one_rank"


def test_ranks_that_do_not_start_are_an_error_and_are_tried_once(session, monkeypatch):
    # A store that hangs up on every request, for one rank to save time.
    prelude = session.target.prelude((1,)).replace("while command := ", "while not ")
    monkeypatch.setattr(session.target, "prelude", lambda mesh: prelude)
    other = Session(session.target, timeout=60)
    for _ in range(2):
        with pytest.raises(CannotRun, match="the ranks of paddle did not start"):
            observe(other, behaviour("training/three_linears"), "static+sharded")
        monkeypatch.undo()


def test_a_worker_is_replaced_before_its_compiled_functions_pile_up(session):
    life, usage = session.target.worker_life, session.target.usage
    assert life / usage(Mode.parse("static")) <= 200 < life / usage(Mode())


def test_a_jacobian_whose_shape_depends_on_data_is_declined_only_when_compiled(session):
    plain = draw_structures(bundled("ops/masked_select"), "float32", 0, 1)[0].structure
    jacobian = plain.used_as(Usage(Derivative("jacrev")))
    assert session.declines(jacobian, Mode()) is None
    assert "depend on data" in session.declines(jacobian, Mode.parse("static"))
    assert session.declines(plain, Mode.parse("static")) is None
