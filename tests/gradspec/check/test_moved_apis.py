"""`check` and `check_step` with a private API of the framework removed or changed."""

import pkgutil

import jax
import jax.numpy as jnp
import pytest
import torch
import torch._dynamo

import gradspec
from gradspec.check.entry import examine
from small_steps import plain, small_batch, small_model

pytestmark = [pytest.mark.framework, pytest.mark.slow]
X = torch.tensor([0.5, -1.25])


def names(api, framework=torch):
    return rf"private API \S*{api}, which has moved or changed in \w+ {framework.__version__[:4]}"


def wrong(x):
    return x * x.detach()


def test_without_an_api_of_every_check_only_that_framework_is_undecided(monkeypatch):
    monkeypatch.delattr(torch.autograd, "_unsafe_preserve_version_counter")
    with pytest.raises(gradspec.Undecided, match=names("_unsafe_preserve_version_counter")):
        gradspec.check(wrong, X)
    with pytest.raises(gradspec.Undecided, match=names("_unsafe_preserve_version_counter")):
        gradspec.check_step(plain, small_model(), small_batch(), ref=plain)
    assert gradspec.check(jnp.sin, jnp.array(X.numpy()), modes=["eager"]).checked


def test_without_an_api_of_one_mode_the_others_are_judged(monkeypatch):
    monkeypatch.delattr(torch._dynamo.exc, "TorchDynamoException")
    with pytest.warns(UserWarning, match=names("TorchDynamoException")):
        report = gradspec.check(torch.sin, X)
    verdicts = {result.mode: result.verdict for result in report.results}
    assert verdicts == {"eager": "pass", "static": "undecided", "recompute": "pass"}
    with pytest.raises(gradspec.Undecided, match=names("TorchDynamoException")):
        gradspec.check(torch.sin, X, modes=["static"])
    with pytest.raises(gradspec.Mismatch):
        gradspec.check(wrong, X)


def test_without_an_api_of_one_derivative_the_first_is_judged(monkeypatch):
    monkeypatch.delattr(torch._C._functorch, "_set_vmap_fallback_warning_enabled")
    report = examine(torch.sin, X, modes=["eager"], derivatives="vmap")
    assert [result.verdict for result in report.results] == ["pass", "undecided"]
    assert "_set_vmap_fallback_warning_enabled" in report.results[1].reason


def test_a_change_that_no_trial_foresaw_is_not_blamed_on_backward(monkeypatch):
    class Changed(type):
        def __instancecheck__(cls, node):
            raise TypeError("it is no longer a class of nodes")

    monkeypatch.setattr(torch._C._functions, "AccumulateGrad", Changed("AccumulateGrad", (), {}))
    with pytest.raises(gradspec.Undecided, match=names("AccumulateGrad")):
        gradspec.check(torch.sin, X, modes=["eager"])


def test_without_an_api_of_steps_functions_are_still_checked(monkeypatch):
    monkeypatch.delattr(torch._C, "_current_graph_task_id")
    with pytest.raises(gradspec.Undecided, match=names("_current_graph_task_id")):
        gradspec.check_step(plain, small_model(), small_batch(), ref=plain)
    assert gradspec.check(torch.sin, X, modes=["eager"]).checked


def test_a_step_in_half_precision_says_why_float32_was_not_tried(monkeypatch):
    def step(weights, batch):
        return jax.value_and_grad(lambda w: (w * batch).astype("bfloat16").sum())(weights)

    # JAX itself calls this function by its module, so only gradspec's view of it can change.
    monkeypatch.setattr("gradspec.backends.private.resolve_name", without_the_check_of_dtypes)
    with pytest.warns(UserWarning, match=names("check_and_canonicalize_user_dtype", jax)):
        gradspec.check_step(step, jnp.array([0.5, 2]), jnp.array([3.0, 1]), ref=step)


def without_the_check_of_dtypes(name):
    return pkgutil.resolve_name(name.replace("user_dtype", "user_dtype_of_old"))
