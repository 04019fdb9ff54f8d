"""Which op a capture marks, and the values that it gives for that."""

from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import behaviour, open_session, structure, trials
from gradspec.findings.capture import capture
from gradspec.oracle.failure import Failure
from gradspec.program.usage import Derivative, Usage
from gradspec.report.graphs import graph_files, graph_record

CHAIN = "tanh(exp(sin(x)))"
SECOND = "second-order gradient"
FAN_OUT = "exp(x) * sin(x) + cos(x)"


@pytest.fixture(autouse=True)
def adapters_in_workers(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests/adapters"))


def captured(backend, runnable, mode="eager"):
    """Return the graph, the marked op, and the number of runs that the capture took."""
    with open_session(backend) as session:
        (trial,) = trials(session, runnable, mode, 1)
        assert isinstance(trial.outcome, Failure)
        runs, observe = [], session.observe
        session.observe = lambda *arguments: runs.append(1) or observe(*arguments)
        found = capture(session, trial.case, trial.outcome)
    graph, index = graph_record(found), found.divergence.vertex
    return graph, index and graph.nodes[index].op, len(runs)


def planted(fault, forward=CHAIN, mode="eager", derivative=Derivative.REVERSE, size=3):
    runnable = structure(forward, "float64", x=[size]).used_as(Usage(derivative))
    return captured(f"planted_at_one_op:{fault}", runnable, mode)


def differing(graph):
    """Check that each tensor in `differs` has elements that differ, and return where they are."""
    for place in graph.differs:
        differences = graph.nodes[place.node].tensors[place.what].differences
        assert differences
        assert all(x.observed != x.right for x in differences)
    return [(graph.nodes[place.node].op, place.what) for place in graph.differs]


@pytest.mark.parametrize("mode", ["eager", "static+recompute"])
def test_a_wrong_value_is_marked_before_the_gradients_that_it_spoils(mode):
    graph, op, runs = planted("WrongValue", mode=mode)
    assert (op, graph.direction, differing(graph)) == ("exp", "forward", [("exp", "value")])
    assert [node.value.agrees for node in graph.nodes] == [True, True, False, False]
    value = graph.nodes[2].value
    np.testing.assert_allclose(value.right, np.exp(np.sin(graph.nodes[0].value.right)))
    np.testing.assert_allclose(value.observed, np.multiply(value.right, 1.01))
    assert graph_files(graph, {})["forward.dot"].count("WRONG") == 2
    assert runs == 2


def test_a_large_tensor_keeps_only_its_worst_elements():
    graph, _, _ = planted("WrongValue", size=300)
    value = graph.nodes[2].value
    assert (value.observed, value.wrong, len(value.differences)) == (None, 300, 8)
    errors = [x.observed - x.right for x in value.differences]
    assert errors == sorted(errors, reverse=True)


@pytest.mark.parametrize(
    ("fault", "derivative", "direction", "place"),
    [
        ("WrongDerivative", "reverse", "backward", ("sin", "gradient")),
        ("WrongDerivative", "forward", "forward", ("exp", "tangent")),
        ("WrongSecondDerivative", "reverse over reverse", "backward", ("sin", SECOND)),
    ],
)
def test_a_wrong_derivative_is_shown_where_the_op_passes_it_on(fault, derivative, direction, place):
    graph, op, _ = planted(fault, derivative=Derivative(derivative))
    assert (op, graph.direction) == ("exp", direction)
    assert differing(graph) == [place]
    assert all(node.value.agrees for node in graph.nodes)


def test_of_several_ops_that_read_a_tensor_the_faulty_one_is_marked():
    graph, op, runs = planted("WrongDerivative", FAN_OUT)
    assert (op, runs) == ("exp", 3)
    share, total = differing(graph)
    assert share[1].startswith("gradient from exp")
    assert total == ("input", "gradient")


@pytest.mark.parametrize(
    ("fault", "mode", "derivative", "direction"),
    [
        ("Raises", "eager", "reverse", "forward"),
        ("Raises", "static+recompute", "reverse", "forward"),
        ("Raises", "eager", "forward", "forward"),
        ("WrongDtype", "eager", "reverse", "forward"),
        ("RaisesInBackward", "recompute", "reverse", "backward"),
        ("CrashesInBackward", "eager", "reverse", "backward"),
    ],
)
def test_a_fault_without_numbers_is_marked_and_says_so(fault, mode, derivative, direction):
    graph, op, _ = planted(fault, mode=mode, derivative=Derivative(derivative))
    assert (op, graph.direction, graph.differs) == ("exp", direction, [])
    assert graph.reason.endswith("There are no values to compare.")


def test_the_only_op_needs_no_run_to_be_marked_for_an_exception():
    assert planted("Raises", "exp(x)")[1:] == ("exp", 0)


@pytest.mark.parametrize("fault", ["WrongValue", "WrongDerivative", "Raises"])
def test_a_behaviour_is_marked_too(fault):
    runnable = behaviour("recompute/saved_tensor_changed_in_region")
    assert captured(f"planted_at_one_op:{fault}", runnable)[1] == "exp"


def test_no_op_is_blamed_for_a_fault_of_the_compiled_call():
    runnable = structure(FAN_OUT, "float64", x=[3]).used_as(Usage(first_without_gradients=True))
    graph, op, _ = captured("planted_usages:RemembersFirstCall", runnable, "static")
    assert (op, graph.direction) == (None, "")
    assert graph.reason.startswith("No op is marked")
    assert set(differing(graph)) == {("input", "gradient")}


def test_a_fault_that_probes_hide_keeps_its_wrong_values_and_marks_no_op():
    runnable = structure("sin(exp(x))", "float64", x=[3])
    graph, op, _ = captured("planted_usages:FusesExpAndSin", runnable)
    assert (op, differing(graph)) == (None, [("input", "gradient")])
    assert graph.notes == ["the intermediates are left out, since reading them changed the result"]


def test_a_value_is_kept_from_before_an_update_in_place():
    plain = structure("exp(sin(x) * 2) + 1", "float64", x=[3])
    nodes = [replace(node, in_place=node.op == "multiply") for node in plain.nodes]
    runnable = replace(plain, program=replace(plain.program, nodes=tuple(nodes)))
    assert runnable.eager.changes_in_place
    graph, op, _ = captured("planted_at_one_op:WrongValue", runnable)
    assert (op, graph.nodes[1].value.agrees) == ("exp", True)
