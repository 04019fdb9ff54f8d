import pytest

from gradspec.generate.structures import draw_structures
from gradspec.oracle.facts import judge_facts, structure_notes
from gradspec.program.observation import Observation
from gradspec.program.script import PROGRAM, nodes_key
from gradspec.spec.catalogue import bundled_root
from gradspec.spec.loader import load_spec

RIGHT = {"results": 1, "uses": ["c", "a", "b", "offset"]}


def script_of(name):
    spec = load_spec(bundled_root() / f"behaviours/{name}.yaml")
    return draw_structures(spec, "float32", 0, 1)[0].structure


def with_nodes(nodes):
    return Observation(facts={nodes_key(PROGRAM): [nodes]})


def test_the_right_custom_node_passes_and_is_noted():
    script = script_of("custom/order_of_outside_values")
    assert judge_facts(script, with_nodes([RIGHT])) == ()
    assert structure_notes(script, with_nodes([RIGHT]))
    assert not structure_notes(script, Observation())


def test_a_custom_function_is_found_through_plain_ones(tmp_path):
    (tmp_path / "s.yaml").write_text(
        "inputs: {x: {shape: [2]}, y: {shape: [2]}}\n"
        "functions:\n"
        "  f: {takes: [a, b], forward: a + b, backward: {a: g, b: g}}\n"
        "  same: {takes: [a], forward: a}\n"
        "  layer: {takes: [a], forward: 'f(sin(a), same(a))'}\n"
        "forward: layer(y) * x\n"
    )
    script = draw_structures(load_spec(tmp_path / "s.yaml"), "float32", 0, 1)[0].structure
    assert judge_facts(script, with_nodes([{"results": 1, "uses": [None, "y"]}])) == ()


@pytest.mark.parametrize(
    "nodes",
    [
        [],
        [RIGHT, RIGHT],
        [RIGHT | {"results": 2}],
        [RIGHT | {"uses": ["a", "b", "c", "offset"]}],
        [RIGHT | {"uses": ["c", "a", "b"]}],
    ],
)
def test_any_other_structure_fails(nodes):
    failure = judge_facts(script_of("custom/order_of_outside_values"), with_nodes(nodes))
    assert (failure.kind, *failure.facts.values()) == ("behaviour", [[RIGHT]])


@pytest.mark.parametrize(
    ("mesh", "placement", "verdict"),
    [
        (2, "replicate", "Replicate on a mesh of 2"),
        (2, "partial", "Partial on a mesh of 2"),
        (2, 0, None),
        (4, "replicate", None),
    ],
)
def test_the_gradient_of_a_partial_input_has_two_layouts(mesh, placement, verdict):
    key, fact = (
        "the layout of gradient of x in its hook",
        {"mesh": [mesh], "placements": [placement]},
    )
    outcome = judge_facts(script_of("distributed/local_partial"), Observation(facts={key: [fact]}))
    assert outcome == (f"{key}: {verdict}",) if verdict else outcome.kind == "placement"
