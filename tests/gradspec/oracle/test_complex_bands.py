"""What a complex result leaves open must pass, and what it fixes must still be judged."""

import numpy as np
import pytest

from backend_helpers import structure
from gradspec.backends.opening import open_backend
from gradspec.findings.finding import Finding
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.expectation import Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.judge import judge
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from reproducer_helpers import sources

A = np.array([[2, -1j, 0.5], [1, 3 + 1j, -2], [0.25j, 1, -4]])


def bounds(forward, x, dtype="complex64"):
    runnable = structure(forward, dtype, x=list(np.shape(x)))
    ramps = {
        g.name: g.holding(np.arange(1.0, 1 + np.prod(g.shape)).reshape(g.shape))
        for g in runnable.cotangents
    }
    return Oracle(runnable).bounds({"x": np.asarray(x), **ramps})


def is_tight(bound):
    return bool((bound.band < 1e-3 * np.abs(bound.truth).max()).all())


@pytest.mark.parametrize(
    "forward",
    ["eigvals(x)", "abs(eigvals(x))", "abs(eig(x)[1])", "sum(eig(x)[1], axis=1)", "qr(x)[0] ** 2"],
)
def test_what_depends_on_an_order_or_a_phase_is_open(forward):
    assert np.isinf(bounds(forward, A)["out"].band).all()


@pytest.mark.parametrize(
    "forward", ["sum(eigvals(x) ** 3)", "sum(abs(eig(x)[1]), axis=1)", "abs(svd(x)[0])"]
)
def test_what_depends_on_neither_is_judged_tightly(forward):
    assert all(map(is_tight, bounds(forward, A).values()))


def test_a_repeated_eigenvalue_asks_nothing_of_its_own_matrix():
    defective = np.array([[1, 1, 0], [0, 1, 0], [0, 0, 2j]])
    band = bounds("sum(eigvals(x) ** 3, axis=-1)", [defective, A])["gradient of x"].band
    assert np.isinf(band[0]).all()
    assert np.isfinite(band[1]).all()


def test_the_only_further_vector_has_a_value_but_no_fixed_gradient():
    found = bounds("abs(svd(x)[2][1])", [[1, 2j]])
    assert is_tight(found["out"])
    assert np.isinf(found["gradient of x"].band).all()


def test_the_diagonal_of_a_hermitian_matrix_may_have_any_imaginary_gradient():
    assert np.isinf(bounds("cholesky(x)", [[4 + 0j]])["gradient of x"].band).all()
    assert is_tight(bounds("cholesky(x * conj(x))", [[4 + 1j]])["gradient of x"])


def test_a_frequency_that_cancels_may_keep_the_rounding_of_the_others():
    signal = np.exp(2j * np.pi * np.arange(7) / 7).astype(np.complex64).astype(complex)
    out = bounds("fft(x)", signal)["out"]
    assert not out.misses(np.fft.fft(signal.astype(np.complex64))).any()
    assert out.misses(out.truth + 1e-4).all()


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_singular_values_of_a_product_are_not_held_in_its_partial_sums(dtype):
    x = A if dtype == "complex64" else A.real
    assert is_tight(bounds("svdvals(x @ x) * 3", x, dtype)["out"])


@pytest.mark.parametrize(("share", "fails"), [(-1, False), (0, False), (0.5, False), (1.5, True)])
def test_a_gradient_on_a_branch_cut_may_lie_between_its_sides(share, fails):
    """The real part of sqrt is continuous across the cut, and has a kink."""
    oracle, values = (
        Oracle(structure("sqrt(x)", "complex128", x=[])),
        {"x": np.array(-2 + 0j), "g_out": np.array(1 + 0j)},
    )
    (expectation,) = oracle.expect([values])
    observed = {
        key: [np.asarray(bound.truth * (1 if key == "out" else share))]
        for key, bound in expectation.bounds.items()
    }
    assert isinstance(judge(oracle, values, expectation, Observation(observed)), Failure) == fails


def test_a_number_with_one_part_of_nan_has_no_fixed_gradient():
    truth = bounds("nan_to_num(x)", [complex(np.nan, 1), 2j])["gradient of x"].truth
    np.testing.assert_array_equal(np.isnan(truth), [True, False])


def judged_at_a_tie(gradient):
    """The two elements tie for the largest modulus, and have the slopes 1 and 1j."""
    runnable = structure("vector_norm(x, ord=inf)", "complex64", x=[2])
    oracle, values = Oracle(runnable), {"x": np.array([2, 2j]), "g_out": np.array(1.0)}
    (expectation,) = oracle.expect([values])
    tensors = {"out": [np.float32(2)], "gradient of x": [np.array(gradient, np.complex64)]}
    return runnable, values, judge(oracle, values, expectation, Observation(tensors))


@pytest.mark.parametrize("gradient", [[1, 0], [0, 1j], [0.25, 0.75j]])
def test_a_complex_subgradient_passes(gradient):
    assert isinstance(judged_at_a_tie(gradient)[2], Agreement)


@pytest.mark.parametrize("gradient", [[1, 1j], [0, 0], [0.25, 0.5j]])
def test_a_complex_gradient_at_a_kink_is_judged_as_a_whole(gradient):
    runnable, values, failure = judged_at_a_tie(gradient)
    assert "no subgradient" in failure.message
    (weights,), proof = failure.refutation.weights.values(), failure.refutation
    assert not proof.low <= (weights @ gradient).real <= proof.high
    # The reference is right, so it passes the reproducers of this fault.
    finding = Finding("subject", "backend", Case(runnable, Mode(), values), failure, (Mode(),))
    scripts = sources(finding, open_backend("reference"))
    assert scripts
    for script in scripts:
        exec(script, {})
