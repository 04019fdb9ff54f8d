"""Every op gets every kind of structure, and random graphs have what real programs have."""

from collections import Counter

import pytest

from gradspec.generate.structures import draw_lazily, draw_structures
from gradspec.program.modes import Mode
from gradspec.program.usage import BASIC_DERIVATIVES
from gradspec.spec.catalogue import bundled_root, op_spec
from gradspec.spec.loader import load_spec

OPS = sorted(path.stem for path in (bundled_root() / "ops").iterdir())


def structures(spec, count, dtype="float32"):
    return [drawn.structure for drawn in draw_structures(spec, dtype, 0, count)]


def graph_spec(name):
    return load_spec(bundled_root() / f"graphs/{name}.yaml")


def sizes(structure):
    return {size for x in structure.program.inputs for size in x.shape}


@pytest.mark.parametrize("op", OPS)
def test_the_sixteen_structures_of_a_compiled_mode_hold_every_kind(op):
    drawn = structures(op_spec(op), 16)
    assert {structure.derivative for structure in drawn} == set(BASIC_DERIVATIVES)
    assert any(node.in_place for structure in drawn for node in structure.program.nodes)
    assert any(structure.idle_nodes for structure in drawn)
    assert any(structure.usage.first_without_gradients or structure.draws for structure in drawn)


@pytest.mark.parametrize("op", ["exp", "matmul", "conv1d", "cross_entropy", "avg_pool2d", "sort"])
def test_sizes_reach_past_a_vector_and_layouts_vary(op):
    drawn = structures(op_spec(op), 52)
    assert max(size for structure in drawn for size in sizes(structure)) >= 15
    strided = {name for structure in drawn for name in structure.usage.strides}
    assert {"x", "g_out"} <= strided or {"a", "g_out"} <= strided


def test_the_sizes_of_a_users_spec_stay_within_its_limits(write):
    spec = load_spec(
        write("s.yaml", "dims: {N: {max: 3}}\ninputs: {x: {shape: [N]}}\nforward: x*x")
    )
    assert {size for structure in structures(spec, 52) for size in sizes(structure)} == {1, 2, 3}


@pytest.mark.parametrize("op", ["multiply", "matmul", "concat", "mse_loss"])
def test_one_tensor_is_passed_twice(op):
    nodes = [node for structure in structures(op_spec(op), 100) for node in structure.nodes]
    assert any(max(Counter(node.reads).values()) > 1 for node in nodes)


@pytest.mark.slow
def test_graphs_have_fan_out_several_outputs_and_plans():
    drawn = structures(graph_spec("large"), 24)
    assert {len(structure.nodes) for structure in drawn} <= set(range(2, 13))
    assert max(len(structure.nodes) for structure in drawn) >= 11
    assert len({op for structure in drawn for op in structure.ops}) > 80
    for structure in drawn:
        assert not structure.idle_nodes or len(structure.used) < len(structure.program.outputs)
    readers = [(s, Counter(x for node in s.nodes for x in set(node.reads))) for s in drawn]
    shared = [x in {y.name for y in s.program.inputs} for s, c in readers for x in c if c[x] > 1]
    assert set(shared) == {True, False}
    assert any(len(structure.used) > 1 for structure in drawn)
    assert any(len(structure.plan.regions) > 1 for structure in drawn)
    assert all(len(s.nodes) <= 4 for s in structures(graph_spec("large"), 8, "bfloat16"))


def test_graphs_take_only_the_selected_ops_and_respect_their_domains():
    pool = {op: {} for op in ("log", "exp", "subtract")}
    drawn = [d.structure for d in draw_lazily(graph_spec("small"), "float64", 0, 40, {}, pool)]
    assert {op for structure in drawn for op in structure.ops} == set(pool)
    feeding = set()
    for structure in drawn:
        makers = {node.results[0]: node.op for node in structure.nodes}
        positive = {x.name for x in structure.program.inputs if x.domain.low >= 0}
        logs = (node.arguments[0] for node in structure.nodes if node.op == "log")
        feeding |= {"input" if x in positive else makers.get(x) for x in logs}
    assert feeding == {"input", "exp"}


@pytest.mark.slow
def test_graphs_update_intermediates_and_inputs_in_place():
    scripts = [structure.script(Mode()) for structure in structures(graph_spec("updates"), 40)]
    assert any(script.overwritten for script in scripts)
    assert any(script.changes_in_place and not script.overwritten for script in scripts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("graph: {size: 0}", "1:8: graph: `size` must be a range of whole numbers from 1 to 64"),
        ("graph: {size: 3, favour: [tnah]}", "1:27: unknown op 'tnah'; did you mean 'tanh'?"),
        ("graph: {size: 3}\nforward: x", "2:1: a random graph has no `forward` of its own"),
    ],
)
def test_a_bad_graph_spec_is_told_where(gradspec, write, text, cause):
    run = gradspec("validate", write("g.yaml", text))
    assert run.status == 2
    assert cause in run.stderr


def test_long_sizes_leave_out_what_has_a_dear_backward():
    assert max(s.program.inputs[0].shape[-1] for s in structures(op_spec("det"), 100)) < 20
