"""A script's tensors and functions may have the names that generated code uses for itself."""

import ast
import builtins
import contextlib
import copy
import itertools
import symtable
from dataclasses import replace
from typing import get_args

import pytest

from gradspec.backends.adapter.describe import METHODS, describe
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.opening import open_backend
from gradspec.backends.reference import Reference
from gradspec.backends.registry import BUNDLED, target_module
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.errors import Unsupported
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers import full
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure, FailureKind
from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input, Node, Program, fresh_name
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.saved.calls import is_free_name
from gradspec.spec.catalogue import load_specs, op_spec
from gradspec.spec.loader import load_spec

FRAMEWORKS = [pytest.param(name, marks=pytest.mark.framework) for name in BUNDLED]


def scopes(source):
    found = [symtable.symtable(source, "<generated>", "exec")]
    for scope in found:
        found += scope.get_children()
    return found


def defined_globals(source):
    return {symbol.get_name() for symbol in scopes(source)[0].get_symbols() if symbol.is_local()}


def used_globals(source):
    symbols = (symbol for scope in scopes(source) for symbol in scope.get_symbols())
    return {symbol.get_name() for symbol in symbols if symbol.is_global()}


def sum_of(names):
    """Return a structure that adds up one input of each name. The first input is split."""
    totals = [names[0], *(f"total{number}" for number in range(1, len(names)))]
    nodes = [
        Node("add", (total, name), {}, (result,))
        for total, name, result in zip(totals, names[1:], totals[1:], strict=False)
    ]
    nodes.append(Node("tanh", (totals[-1],), {}, ("squashed",)))
    inputs = tuple(Input(name, (2,), differentiated=True) for name in names)
    program, plan = Program(inputs, tuple(nodes), ("squashed",)), Plan(((0, len(nodes)),))
    return Structure(program, "float32", ("squashed",), replace(plan, placements={names[0]: 0}))


def assert_passes(target, runnable, mode):
    batch = CaseBatch(runnable)
    batch.add([fill(runnable, "ordinary", (seed,)) for seed in range(2)])
    with contextlib.closing(Session(target, timeout=300)) as session:
        trials = list(batch.run(session, mode))
    assert [type(trial.outcome) for trial in trials] == [Agreement] * 2, trials[-1].outcome
    assert not trials[-1].unproven


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "mode"),
    [
        ("reference", "static+recompute+sharded"),
        pytest.param("torch", "static+recompute", marks=pytest.mark.framework),
        pytest.param("jax", "static+recompute+sharded", marks=pytest.mark.framework),
        pytest.param("paddle", "static+recompute", marks=pytest.mark.framework),
        pytest.param("paddle", "static:program", marks=pytest.mark.framework),
        pytest.param("mlx", "recompute", marks=pytest.mark.framework),
        pytest.param("tinygrad", "static", marks=pytest.mark.framework),
    ],
)
def test_inputs_may_have_every_name_that_the_module_uses(backend, mode):
    target, mode = open_backend(backend), Mode.parse(mode)
    if backend == "torch":
        target.device = "cpu:0"  # Only then does the module name its device.
    script = sum_of(["first", "second"]).script(mode)
    source = f"{target.prelude(())}\n{target.body(script, mode)}"
    in_run = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    names = (used_globals(source) | in_run) - {*script.types, *script.functions}
    assert {"observed", "np", "run"} < names
    names |= {"device", "arrays", "observed_", "_jst"}
    assert_passes(target, sum_of(sorted(names)), mode)


CLASHING = """
inputs:
  device: {shape: [2]}
  to_static: {shape: [2], closed: true}
functions:
  observed: {takes: [on_each_rank], forward: tanh(on_each_rank) * to_static}
  widened: {takes: [cloned], forward: observed(cloned) * 2}
forward: widened(device)
"""


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["reference", *FRAMEWORKS])
def test_a_spec_keeps_its_names_in_the_keys_of_its_tensors(write, backend):
    spec = load_spec(write("s.yaml", CLASHING))
    runnable = draw_structures(spec, "float32", 0, 1)[0].structure
    assert "gradient of device" in [step.key for step in runnable.observe_steps]
    assert {"observed", "widened"} < runnable.eager.functions.keys()
    assert_passes(open_backend(backend), runnable, Mode())


@pytest.mark.framework
def test_inputs_may_be_named_like_the_attributes_of_a_paddle_layer(write):
    text = """
    inputs:
      training: {shape: [2]}
      parameters: {shape: [2]}
      _jst: {shape: [2], grad: false, placement: 0}
    forward: sum(tanh(training) * parameters * _jst)
    steps: train(training, parameters, rate=0.125, steps=2)
    """
    runnable = draw_structures(load_spec(write("s.yaml", text)), "float32", 0, 1)[0].structure
    assert_passes(open_backend("paddle"), runnable, Mode.parse("static+sharded"))


def test_the_names_in_stored_files_do_not_change():
    names = ["np", "seen", "native_x", "_jst", "device", "observed"]
    stored = ["v_np", "v_seen", "v_native_x", "v__jst", "device", "observed"]
    assert [fresh_name(name, ()) for name in names] == stored
    assert all(map(is_free_name, [*stored, "_jst"]))


def every_target():
    """Return each kind of target, on the CPU and on a GPU, without loading any framework."""
    described = {"version": "1", "bfloat16": True, "dtypes": FORMATS, "target": "CPU", "cause": ""}
    reference = open_backend("reference")
    adapter = AdapterTarget(reference.loading, describe(Reference()) | {"methods": METHODS})
    on_the_cpu = [adapter, *(target_module(name).TARGET(described) for name in BUNDLED)]
    on_a_gpu = list(map(copy.copy, on_the_cpu))
    for target in on_a_gpu:
        target.device = "cuda"
    return [reference, *on_the_cpu, *on_a_gpu]


@pytest.mark.slow
def test_every_generated_module_defines_the_globals_that_it_uses():
    specs = [spec for spec in load_specs([])[0] if spec.op or spec.body.is_behaviour]
    runnables = [
        drawn.structure for drawn in draw_structures(op_spec("multiply"), "float32", 0, 16)
    ]
    for spec, dtype in zip(specs, itertools.cycle(["float32", "bfloat16"])):
        runnables.append(draw_structures(spec, dtype, 0, 1)[0].structure)
    for target in every_target():
        modes, checked = itertools.cycle(target.modes(with_variants=True)), 0
        for runnable, dumps in itertools.product(runnables, [False, True]):
            mode = next(modes)
            script = replace(runnable.script(mode), dumps=dumps)
            with contextlib.suppress(Unsupported):
                body = target.body(script, mode)
                source = f"{target.prelude(target.processes(script, mode))}\n{body}"
                assert used_globals(source) - defined_globals(source) <= set(dir(builtins)), body
                checked += 1
        assert checked > 100


def test_a_reproducer_overwrites_no_function_of_a_spec():
    target, structure = open_backend("reference"), sum_of(["first", "second"])
    script, values = structure.eager, fill(structure, "ordinary", (0,))
    module = defined_globals(f"{target.prelude(())}\n{target.body(script, Mode())}")

    def added_globals(script):
        sources = [text for key, text in vars(full).items() if key.startswith("_CHECK")]
        for kind in get_args(FailureKind):
            failure = Failure(kind, "", "", cause="memory")
            finding = Finding("", "", Case(script, Mode(), values), failure, (Mode(),))
            sources.append(full.full_reproducer(finding, target, 1).source)
        return set().union(*map(defined_globals, sources)) - module

    added = added_globals(script)
    assert {"results", "check", "limit_memory"} < added
    names = {fresh_name(name, ()) for name in added}
    functions = {name: replace(script.functions["program"], name=name) for name in names}
    assert not names & added_globals(replace(script, functions=script.functions | functions))
