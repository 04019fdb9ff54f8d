"""Kernels round to a dtype of their own inside, and take float arguments without a gradient."""

import pytest
import torch
import torch.nn.functional as F

import gradspec
from check_ops import custom, examples, gated, missing_term, scaled, slopes
from gradspec.check.entry import examine

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
EAGER = ["eager"]
X, W = examples(0, shape=(4, 8))
without_dw = custom(lambda x, w, g: (slopes(x, w, g)[0], None))


def in_float32(x, w):
    return gated(x.float(), w.float()).to(x.dtype)


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.bfloat16])
def test_a_cast_to_float32_inside_does_not_hide_a_mistake(dtype):
    args = X.to(dtype), W.to(dtype)
    assert gradspec.check(custom(slopes, in_float32), *args, modes=EAGER).checked == ["x", "w"]
    (found,) = examine(custom(scaled(1.002), in_float32), *args, modes=EAGER).findings
    assert (found.tensor, found.case.startswith("the example")) == ("x", True)


def test_a_missing_term_is_found_in_bfloat16_alone():
    kernel, args = custom(missing_term, only=torch.bfloat16), examples(0, torch.bfloat16)
    assert [found.tensor for found in examine(kernel, *args, modes=EAGER).findings] == ["x"]


def test_a_ref_that_overflows_in_half_precision_is_still_taken_in_float64():
    def ref(x):
        return (x - x.mean(-1, True)) / (x.var(-1, False, True) + 1e-5).sqrt()

    report = gradspec.check(lambda x: F.layer_norm(x, [8]), (300 * X).half(), ref=ref, modes=EAGER)
    assert report.truth == "ref in float64"


def test_autocast_inside_is_not_blamed_and_hides_no_large_mistake():
    def fn(x, w):
        with torch.autocast("cpu", torch.bfloat16):
            return F.gelu(x @ w).float()

    x, w = X, examples(9, shape=(8, 8))[0]
    assert gradspec.check(fn, x, w, modes=EAGER).checked == ["x", "w"]
    wrong = examine(lambda x, w: fn(2 * x - x.detach(), w), x, w, modes=EAGER)
    assert [found.tensor for found in wrong.findings] == ["x"]


def test_casts_to_bfloat16_pass_without_ref_and_hide_no_missing_gradient():
    def product(x, w):
        return (x.bfloat16() @ w.bfloat16()).float()

    w = examples(9, shape=(8, 3))[0]
    assert gradspec.check(product, X, w, modes=EAGER).precision == "bfloat16"
    missing = examine(lambda x, w: product(x, w.detach()), X, w, modes=EAGER)
    assert [found.tensor for found in missing.findings] == ["w"]


@pytest.mark.parametrize("ref", [gated, None])
def test_a_mask_needs_no_gradient_and_follows_the_sizes(ref):
    mask = (W > 0).float()
    report = gradspec.check(without_dw, X, mask, ref=ref, shapes=["4 H", "H"], modes=EAGER)
    assert (report.checked, report.results[0].cases) == (["x"], 26 if ref else 24)
    assert "w is a mask" in report.notes[0]


def test_a_mask_that_gets_a_gradient_is_judged():
    doubled = custom(lambda x, w, g: (slopes(x, w, g)[0], 2 * slopes(x, w, g)[1]))
    assert examine(doubled, X, (W > 0).float(), modes=EAGER).findings[0].tensor == "w"


def test_requires_grad_on_some_arguments_lets_the_others_go_without():
    x = X.clone().requires_grad_()
    with pytest.warns(UserWarning, match="w asks for no gradient and gets none"):
        assert gradspec.check(without_dw, x, W, modes=EAGER).checked == ["x"]
    assert examine(without_dw, x, W.clone().requires_grad_()).findings[0].tensor == "w"
    with pytest.warns(UserWarning, match="running_(mean|var) asks for no gradient"):
        gradspec.check(F.batch_norm, x, W, W.exp(), kwargs={"training": True}, modes=EAGER)


def test_an_argument_whose_gradient_is_refused_is_named():
    with pytest.raises(gradspec.Undecided, match="only for a gradient of weight; if it is meant"):
        gradspec.check(F.cross_entropy, X, torch.tensor([1, 5, 2, 7]), W.exp(), modes=EAGER)
