"""What a call of `check` says when it cannot judge, or is given something wrong."""

import pickle
import re
import subprocess
import sys

import pytest
import torch

import gradspec
from check_ops import examples, gated
from gradspec.check.entry import examine
from gradspec.check.subject import trees

pytestmark = pytest.mark.framework

X, W = examples(0, shape=(4, 6))


def test_the_name_stays_the_function_and_importing_loads_little():
    script = """
import sys, gradspec
assert not {"scipy", "ml_dtypes", "cloudpickle", "refgrad"} & sys.modules.keys()
import gradspec.check.entry, gradspec.check.running.ranks
from gradspec import check
assert callable(check) and callable(gradspec.check)
assert not {"torch", "jax", "paddle"} & sys.modules.keys()
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_exceptions():
    assert issubclass(gradspec.Mismatch, AssertionError)
    assert not issubclass(gradspec.Undecided, AssertionError)
    report = examine(lambda x: x * x.detach(), X)
    assert [result.verdict for result in report.results] == ["fail", "not run", "not run"]
    assert str(pickle.loads(pickle.dumps(gradspec.Mismatch(report)))) == repr(report)


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("fn", [torch.round, lambda x: x.softmax(-1).sum(-1)])
def test_undecided_if_a_zero_gradient_would_pass(fn, has_ref):
    with pytest.raises(gradspec.Undecided, match="a zero gradient would have passed"):
        gradspec.check(fn, X, ref=fn if has_ref else None, modes=["eager"])


def test_an_input_with_a_gradient_of_zero_is_checked_and_named():
    report = gradspec.check(lambda x, w: x.sin(), X, W, modes=["eager"])
    assert (report.checked, report.notes) == (["x", "w"], ["shown to have a gradient of zero: w"])


def test_nan_at_a_kink_is_a_warning_without_ref():
    with pytest.warns(UserWarning, match="not finite at a kink or a pole"):
        gradspec.check(lambda x: x.square().sqrt(), X, modes=["eager"])


def test_an_output_of_a_dtype_that_cannot_be_judged_is_undecided():
    with pytest.raises(gradspec.Undecided, match=r"out\[1\] could not be checked: .* float8"):
        gradspec.check(lambda x: (x.sin(), x.to(torch.float8_e4m3fn)), X, modes=["eager"])


@pytest.mark.filterwarnings("ignore:`torch.jit")
def test_torchscript_is_refused():
    with pytest.raises(TypeError, match="TorchScript hides its parameters"):
        gradspec.check(torch.jit.trace(torch.nn.Linear(6, 2), X), X)


def test_a_mode_that_cannot_run_is_a_warning_unless_it_was_named():
    @torch.library.custom_op("gradspec_tests::without_fake", mutates_args=())
    def double(x: torch.Tensor) -> torch.Tensor:
        return 2 * x

    double.register_autograd(lambda ctx, g: 2 * g)
    with pytest.warns(UserWarning, match="static: forward raised"):
        report = gradspec.check(double, X)
    assert [result.verdict for result in report.results] == ["pass", "unsupported", "pass"]
    with pytest.raises(gradspec.Undecided, match="unsupported"):
        gradspec.check(double, X, modes=["eager", "static"])


def test_a_mode_without_evidence_does_not_pass():
    with torch.compiler.set_stance("force_eager"), pytest.raises(gradspec.Undecided) as caught:
        gradspec.check(gated, X, W, modes=["static"])
    assert "evidence" in caught.value.report.results[0].reason


@pytest.mark.parametrize("broken", ["fn", "ref"])
def test_an_error_on_the_examples_comes_with_its_cause(broken):
    functions = {"fn": gated, "ref": gated, broken: lambda x, w: x @ x}
    with pytest.raises(gradspec.Undecided, match="cannot be multiplied") as caught:
        gradspec.check(functions["fn"], X, W, ref=functions["ref"], modes=["eager"])
    assert isinstance(caught.value.__cause__, RuntimeError)


@pytest.mark.parametrize("ref", [lambda x: x.detach().sin(), lambda x: x.detach().numpy()])
def test_a_ref_without_a_gradient_does_not_blame_fn(ref):
    with pytest.raises(gradspec.Undecided, match="ref returns no tensor that has a gradient"):
        gradspec.check(torch.sin, X, ref=ref)


def test_a_size_that_cannot_vary_does_not_keep_the_others_from_it():
    with pytest.warns(UserWarning, match="every other size of H was dropped: forward raised"):
        report = gradspec.check(torch.nn.Linear(6, 2), X, shapes=["N H"], modes=["eager"])
    assert report.results[0].cases > 24
    assert repr(report).count("cannot be multiplied") == 5


def test_sizes_that_were_all_dropped_are_undecided():
    with pytest.raises(gradspec.Undecided, match="every other size was dropped: forward raised"):
        gradspec.check(torch.nn.Linear(6, 2), X, shapes=["4 H"], modes=["eager"])


def test_a_fault_of_our_own_is_not_a_mismatch(monkeypatch):
    leaves = trees.leaves
    monkeypatch.setattr(
        trees, "leaves", lambda x, n, f, *_: leaves(x, n, None if n == "out" else f)
    )
    with pytest.raises(AttributeError):
        gradspec.check(gated, X, W)


@pytest.mark.parametrize(
    ("args", "options", "words"),
    [
        ((1.0, 2.0), {}, "no argument is a tensor"),
        ((X.long(), W.long()), {}, "nothing to differentiate"),
        ((X.to_sparse(), W), {}, "x: only plain, dense tensors"),
        ((X, W), {"ref": 3}, "ref must be callable"),
        ((X, W), {"ref": torch.nn.Tanh}, "ref is a class; give an instance"),
        ((X, W), {"ref": torch.autograd.Function}, "give Function.apply"),
        ((torch.nn.LazyLinear(2), W), {}, "x (LazyLinear): its parameters are lazy"),
        ((X, W), {"overwrites": "x"}, "overwrites must be a list"),
        ((X, W), {"overwrites": ["cotangent"]}, "did you mean 'cotangents'"),
        ((X, W), {"overwrites": [2]}, "no argument at position 2"),
        ((X, W), {"seed": -1}, "seed must be"),
        ((X, W), {"modes": "static"}, "modes must be a list"),
        ((X, W), {"modes": ["statc"]}, "did you mean 'static'"),
        ((X, W), {"modes": ["static:inducter"]}, "did you mean 'inductor'"),
        ((X, W), {"modes": ["sharded"]}, "needs shard="),
        ((X, W), {"shapes": ["N H"]}, "one entry for each of the 2 arguments"),
        ((X, W), {"shapes": ["N", "H"]}, "'N' does not fit x"),
        ((X, W), {"shapes": ["N H", "N"]}, "N is 6 in w, but is 4 elsewhere"),
        ((X, W), {"shapes": ["N H*2", None]}, "neither a name nor a size"),
        ((X, 2.0), {"shapes": ["N H", "H"]}, "for w, which is no tensor"),
        ((X, W), {"shard": [2, None]}, "2 is not an axis of x"),
        ((X, W), {"shard": [None, None]}, "splits no argument"),
    ],
)
def test_bad_input(args, options, words):
    with pytest.raises((TypeError, ValueError), match=re.escape(words)):
        gradspec.check(gated, *args, **options)
