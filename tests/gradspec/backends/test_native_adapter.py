"""An adapter for a library whose functions are native, and which follows the array API."""

import subprocess
import sys

import numpy as np
import pytest

import gradspec
from backend_helpers import open_session, passes, structure, trials
from conftest import ADAPTERS
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.usage import Derivative, Usage
from reproducer_helpers import pretended, sources

pytestmark = pytest.mark.framework
# MLX compiles no C++ for these ops.
PRODUCT = structure("sum(x @ w, axis=0)", x=[2, 3], w=[3, 2])


@pytest.fixture(scope="module", autouse=True)
def among_the_adapters():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ADAPTERS)
        yield


@pytest.fixture(scope="module")
def session():
    with open_session("native:Mlx") as session:
        yield session


def test_a_native_function_gets_only_the_options_that_it_takes(session):
    assert tuple(session.target.takes("sort")) == ("x", "axis")
    assert tuple(session.target.takes("concat")) == ("arrays", "axis")
    assert passes(session, structure("sort(x)", x=[3]), "eager")


def test_arguments_that_a_binding_rejects_are_no_finding(session):
    (trial,) = trials(session, structure("logsumexp(x, axis=0)", x=[3]), "eager", 1)
    assert "incompatible function arguments" in trial.outcome.reason


def test_a_declared_refusal_is_no_finding(session):
    program = structure("inv(x)", x=[2, 2])
    (trial,) = trials(session, program, "eager", 1)
    assert trial.outcome.reason == "[Primitive::vjp] Not implemented for Inverse."
    with open_session("native:RefusesNothing") as other:
        assert isinstance(trials(other, program, "eager", 1)[0].outcome, Failure)


@pytest.mark.parametrize("mode", ["static", "static+recompute"])
@pytest.mark.parametrize("derivative", [Derivative.REVERSE, Derivative.REVERSE_TWICE])
def test_forward_and_backward_are_compiled_together(session, mode, derivative):
    _, later = trials(session, PRODUCT.used_as(Usage(derivative)), mode)
    assert isinstance(later.outcome, Agreement) and not later.unproven


def test_a_compiler_that_is_skipped_under_vjp_does_not_pass():
    with open_session("native:CompilesOnlyForward") as session:
        assert all(trial.unproven for trial in trials(session, PRODUCT, "static"))


@pytest.mark.parametrize("mode", ["eager", "static"])
def test_a_reproducer_needs_only_the_library(session, tmp_path, mode):
    program = structure("softmax(reshape(x @ x, shape=[4]), axis=0)", x=[2, 2])
    found = sources(pretended(program, mode), session.target)
    first, second, *_ = found
    assert not any(word in first for word in ("sys.path", "native", "gradspec", "ops["))
    assert "mx.matmul(" in first and "mx.matmul(" in second and "from native import" in second
    assert ("backend.static" in first) == (mode == "static")
    for source in found:  # The library is right, so each passes.
        subprocess.run([sys.executable, "-c", source], cwd=tmp_path, check=True)


def test_check_runs_the_modes_of_an_adapter():
    import mlx.core as mx

    x, w = mx.array(np.linspace(-1, 2, 6, dtype="f").reshape(2, 3)), mx.ones((3, 2))
    report = gradspec.check(mx.matmul, x, w, backend="native:Mlx", derivatives="second order")
    passed = {(x.mode, x.derivative) for x in report.results if x.verdict == "pass"}
    assert passed == {("eager", ""), ("static", ""), ("recompute", ""), ("eager", "second order")}
    with pytest.raises(gradspec.Undecided, match="evidence"):
        gradspec.check(mx.matmul, x, w, backend="native:CompilesOnlyForward", modes=["static"])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_op_of_the_array_api_agrees_with_numpy():
    """NumPy follows the standard, so this shows that gradspec calls each function rightly."""
    import refgrad
    from gradspec.backends.adapter.describe import _parameters
    from gradspec.backends.adapter.interface import convention_of
    from gradspec.backends.adapter.sample_calls import sample_call
    from gradspec.spec.catalogue import catalogued_ops

    ops = gradspec.array_api_ops(np)
    assert len(ops) > 110 and ops.keys() <= refgrad.OPS.keys()
    signs_are_open = {"eig", "eigh", "eigvals", "qr", "svd"}
    for op in sorted(ops.keys() & set(catalogued_ops()) - signs_are_open):
        convention = convention_of(op, _parameters(ops[op]))
        call = sample_call(op, convention)
        options = {k: eval(x) for k, x in (call["required"] | call["optional"]).items()}
        found = ops[op](*call["inputs"], **{k: options[k] for k in convention.options})
        tensors = [
            x if x is None else [*map(refgrad.Tensor, x)] if type(x) is list else refgrad.Tensor(x)
            for x in call["inputs"]
        ]
        right = refgrad.OPS[op](*tensors, **options)
        for own, other in zip(
            *(x if isinstance(x, tuple) else [x] for x in (found, right)), strict=True
        ):
            np.testing.assert_allclose(own, other.value, atol=1e-12, err_msg=op)
