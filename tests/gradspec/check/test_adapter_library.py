"""`gradspec.check` on a library that gradspec knows only through its adapter."""

import numpy as np
import pytest

import gradspec
from one_page import NoVjp, Tiny, Var, multiply, tanh

X = np.linspace(-1, 2, 6, dtype=np.float32).reshape(2, 3)


def doubled(x):
    return Var(x.value, (x, lambda g: 2 * g))


class Scale:
    def __init__(self, change):
        self.change, self.parts = change, [{"weight": Var(np.float32([1.5, -0.5, 2]))}]

    def __call__(self, x):
        return tanh(multiply(x, self.change(self.parts[0]["weight"])))


class Narrow(Tiny):
    dtypes = ("float32",)


@pytest.mark.parametrize("backend", [Tiny, Tiny(), "one_page:Tiny", Narrow])
def test_a_right_gradient_passes_and_a_wrong_one_is_caught(backend):
    report = gradspec.check(tanh, Var(X), backend=backend)
    assert report.checked == ["x"]
    assert [x.verdict for x in report.results] == ["pass"]
    with pytest.raises(gradspec.Mismatch, match="scaled by 2"):
        gradspec.check(lambda x: tanh(doubled(x)), Var(X), backend=backend)


def test_the_tensors_of_a_layer_are_parameters():
    layer = Scale(lambda w: w)
    weight = layer.parts[0]["weight"]
    assert gradspec.check(layer, Var(X), backend=Tiny).checked == ["x", "parts[0]['weight']"]
    assert layer.parts[0]["weight"] is weight
    with pytest.raises(gradspec.Mismatch, match="weight"):
        gradspec.check(Scale(doubled), Var(X), backend=Tiny)


def test_a_random_function_draws_the_same_numbers_for_its_gradient():
    generator = np.random.default_rng(0)

    def dropout(x):
        return multiply(x, Var((generator.random(x.value.shape) < 0.7).astype(x.value.dtype)))

    assert gradspec.check(dropout, Var(X), backend=Tiny).checked == ["x"]


def test_an_error_in_backward_is_a_finding_unless_it_is_a_refusal():
    def raising(x):
        return Var(x.value, (x, lambda g: {}["no rule"]))

    with pytest.raises(gradspec.Mismatch, match="backward raised KeyError"):
        gradspec.check(raising, Var(X), backend=Tiny)
    with pytest.raises(gradspec.Undecided, match="no rule"):
        gradspec.check(raising, Var(X), backend=type("Own", (Tiny,), {"refusals": KeyError}))


@pytest.mark.parametrize(
    ("backend", "words"),
    [
        (NoVjp, "does not define vjp"),
        (np, "must be a gradspec.Backend"),
        (type("All", (Tiny,), {"refusals": (Exception,)}), "would hide nearly every error"),
        (type("Empty", (Tiny,), {"refusals": ("",)}), "would hide nearly every error"),
        (type("Number", (Tiny,), {"refusals": (3,)}), "not an exception class"),
        (type("Flag", (Tiny,), {"static_around_vjp": True}), "does not define static"),
    ],
)
def test_a_faulty_adapter_is_named(backend, words):
    with pytest.raises(TypeError, match=words):
        gradspec.check(tanh, Var(X), backend=backend)
