"""`derivatives=`: second order, forward mode and vmap. The benchmark of these ops runs them all."""

import importlib

import pytest
import torch

import derivative_ops_torch as ops
import gradspec
from derivative_ops import checked
from gradspec.program.further import Further, parse_derivatives

pytestmark = [pytest.mark.framework, pytest.mark.slow]
X, W = torch.linspace(-2, 3, 6).flip(0).view(2, 3), torch.tensor([0.7, -1.6, 1.2])


@pytest.mark.parametrize(
    ("framework", "name", "with_ref"),
    [
        ("torch", "another side of a kink in jvp", True),
        ("torch", "in place", False),
        ("torch", "a saved intermediate", True),
        ("torch", "a saved intermediate in ref too", True),
        ("torch", "backward in NumPy", False),
        ("torch", "a detached cotangent", True),
        ("torch", "a jvp that ignores a tangent", False),
        ("torch", "a jvp with one wrong element", True),
        ("torch", "a library op in forward mode", True),
        ("torch", "a rule that ignores the axis", True),
        ("torch", "a rule that detaches", True),
        ("torch", "a rule that needs x batched", True),
        ("torch", "once_differentiable", True),
        ("torch", "no jvp", True),
        ("torch", "no setup_context", True),
        ("jax", "a bare custom_vmap that mixes", True),
        ("paddle", "a saved intermediate", True),
    ],
)
def test_the_outcome_and_its_cause(framework, name, with_ref):
    module = importlib.import_module(f"derivative_ops_{framework}")
    op = module.OPS[name]
    outcome, report = checked(op, module.tensor, with_ref=with_ref)
    assert (outcome, op.says in str(report)) == (op.outcome, True), report


def test_only_what_is_asked_for_is_checked_and_the_report_says_what_was():
    options = {"ref": ops.gated, "modes": ["eager"]}
    assert gradspec.check(ops.Once.apply, X, W, **options).derivatives == ["first order"]
    with pytest.raises(gradspec.Undecided, match="remove @once_differentiable"):
        gradspec.check(ops.Once.apply, X, W, derivatives="gradgrad", **options)
    report = gradspec.check(ops.function(), X, W, derivatives="jvp", **options)
    assert report.derivatives == ["first order", "forward"]
    size = report.results[-1].detectable
    assert size < 1e-4
    scaled = ops.function(jvp=lambda *given: (1 + size) * ops.tangent(*given))
    with pytest.raises(gradspec.Mismatch) as caught:
        gradspec.check(scaled, X, W, derivatives="jvp", **options)
    assert caught.value.report.findings[0].derivative == "forward"


def test_all_means_all_that_the_framework_has():
    import paddle

    x, options = paddle.to_tensor(W.tolist()), {"ref": lambda x: x * x, "modes": ["eager"]}
    with pytest.warns(UserWarning, match="Paddle has no") as caught:
        report = gradspec.check(paddle.square, x, derivatives="all", **options)
    assert (report.derivatives, len(caught)) == (["first order", "second order"], 2)
    with pytest.raises(gradspec.Undecided, match="Paddle has no vmap"):
        gradspec.check(paddle.square, x, derivatives="vmap", **options)


def test_names_may_be_spelled_in_the_usual_ways():
    named = parse_derivatives(["Double_Backward", "forward-mode", "reverse"])
    assert named == {Further.SECOND_ORDER: True, Further.FORWARD: True}
    with pytest.raises(ValueError, match=r"derivatives: .* did you mean 'second order'"):
        gradspec.check(torch.sin, X, derivatives="secnd order")
    with pytest.raises(ValueError, match="derivatives: expected a list"):
        gradspec.check(torch.sin, X, derivatives=2)
