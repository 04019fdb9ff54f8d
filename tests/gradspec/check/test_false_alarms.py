"""Right code that is easy to blame: it rounds inside, works in place, or has a narrow domain."""

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.checkpoint import checkpoint

import gradspec
from check_ops import examples, op, tf32_linear
from check_right_ops import made
from gradspec.check.entry import examine

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
EAGER = ["eager"]
X, W = examples(0, shape=(8, 16))[0], examples(1, shape=(6, 16))[0]


def verdicts(report):
    return {result.verdict for result in report.results}


def attention(backend):
    def run(*tensors):
        with sdpa_kernel(backend):
            return F.scaled_dot_product_attention(*tensors, is_causal=True)

    return run


@pytest.mark.filterwarnings("ignore:.*kernel")
@pytest.mark.parametrize("seed", [0, 17, 22, 23])
def test_flash_attention_in_bfloat16(seed):
    torch.manual_seed(seed)
    tensors = [torch.randn(1, 4, 12, 8).bfloat16() for _ in range(3)]
    flash, plain = attention(SDPBackend.FLASH_ATTENTION), attention(SDPBackend.MATH)
    report = gradspec.check(flash, *tensors, ref=plain, modes=EAGER, seed=seed)
    assert report.detectable < 0.05


def autocast(dtype):
    def linear(x, w):
        with torch.autocast("cpu", dtype):
            return F.linear(x, w).to(x.dtype)

    return linear


def from_257_rows_on(x, w):
    return (tf32_linear if len(x) > 200 else F.linear)(x, w)


ROUNDING = {
    "bfloat16": autocast(torch.bfloat16),
    "float16": autocast(torch.float16),
    "TF32": tf32_linear,
}


@pytest.mark.parametrize("ref", [F.linear, None])
@pytest.mark.parametrize("precision", ROUNDING)
def test_the_precision_inside_is_measured_and_stated(precision, ref):
    fn = ROUNDING[precision]
    report = gradspec.check(fn, X, W, ref=ref, modes=["eager", "recompute"])
    assert report.precision == precision
    assert f"the precision of {precision}" in repr(report)
    assert 1e-4 < report.detectable < 0.1
    factor = 1 + report.detectable
    wrong = examine(lambda x, w: fn(op(torch.clone, lambda g, x: factor * g)(x), w), X, W, ref=ref)
    assert [(found.kind, found.tensor) for found in wrong.findings] == [("gradient", "x")]


def test_autocast_around_the_call():
    layer = nn.Linear(16, 6)
    with torch.autocast("cpu", torch.bfloat16):
        before = layer(X)
        report = gradspec.check(lambda x, w: F.linear(x, w).float(), X, W, ref=F.linear)
        assert (report.precision, verdicts(report)) == ("bfloat16", {"pass"})
        assert gradspec.check(layer, X, modes=EAGER).checked == ["input", "weight", "bias"]
        assert torch.equal(layer(X), before)


@pytest.mark.parametrize("gain", [0, 1e-6])
def test_autocast_behind_a_small_factor(gain):
    layer, scale = nn.Linear(16, 16), nn.Parameter(torch.full([16], float(gain)))

    def ref(x):
        return x + scale * layer(x)

    def fn(x):
        with torch.autocast("cpu", torch.bfloat16):
            return ref(x)

    assert gradspec.check(fn, X, ref=ref, modes=EAGER).precision == "bfloat16"


def test_a_ref_that_saturates_at_large_values():
    def ref(x):
        return (x.softmax(-1) + 1e-30).log()

    assert gradspec.check(lambda x: x.log_softmax(-1), X, ref=ref, modes=EAGER).checked == ["x"]


def test_a_forward_that_needs_an_input_to_require_a_gradient():
    def slope(x, w):
        return torch.autograd.grad((x * w).sin().sum(), x, create_graph=True)[0]

    report = gradspec.check(slope, X, W[0], ref=lambda x, w: (x * w).cos() * w, modes=EAGER)
    assert list(report.dropped) == ["with requires_grad only on w"]


def test_a_reentrant_checkpoint_around_a_layer_whose_input_requires_a_gradient():
    layer = nn.Linear(16, 2)
    fn, x = lambda x: checkpoint(layer, x, use_reentrant=True), X.clone().requires_grad_()
    assert gradspec.check(fn, x, modes=EAGER).checked == ["x", "layer.weight", "layer.bias"]
    assert examine(fn, X, modes=EAGER).findings[0].tensor == "layer.weight"


def test_a_hook_that_ref_has_too_and_one_that_forward_adds():
    class Hooking(nn.Linear):
        def forward(self, x):
            if self.bias.requires_grad:
                self.bias.register_hook(lambda g: g)
            return super().forward(x)

    fn, ref = Hooking(16, 6), nn.Linear(16, 6)
    for layer in (fn, ref):
        layer.weight.grad_mask = (W > 0).float()
        layer.weight.register_hook(lambda g, w=layer.weight: g * w.grad_mask)
    assert gradspec.check(fn, X, ref=ref, modes=EAGER).checked == ["x", "weight", "bias"]
    assert not fn.bias._backward_hooks


def test_a_quantised_weight_behind_a_factor_of_zero():
    first, second = nn.Parameter(W.round()), nn.Parameter(torch.zeros(6))
    rounded = op(torch.round, lambda g, w: g)

    def ref(x):
        return x @ (first.round().detach() + (first - first.detach())).T * second

    report = gradspec.check(lambda x: x @ rounded(first).T * second, X, ref=ref, modes=EAGER)
    assert (sorted(report.checked), report.notes) == (["first", "second", "x"], [])


def test_tf32_for_some_sizes_only():
    options = {"ref": F.linear, "shapes": ["N 16", None], "modes": EAGER}
    assert gradspec.check(from_257_rows_on, X, W, **options).precision == "TF32"


def test_float32_inside_float64():
    fn, ref = lambda x: x.float().softmax(-1).double(), lambda x: x.softmax(-1)
    assert gradspec.check(fn, X.double(), ref=ref, modes=EAGER).precision == "float32"


@pytest.mark.parametrize(
    ("fn", "ref", "x"),
    [
        (lambda x: x.exp() - 1, torch.expm1, 1e-4 * X),
        (lambda x: 1.001 * x.sin(), torch.sin, X),
        (lambda x: x * (x * x).mean(-1, True) - x * x.mean(-1, True) ** 2, None, X + 3000),
        (op(torch.sin, lambda g, x: (g * x.cos()).bfloat16().to(x.dtype)), torch.sin, X),
    ],
    ids=["cancellation", "a wrong constant", "a one-pass variance", "backward alone"],
)
def test_a_loss_of_digits_is_not_taken_for_a_lower_precision(fn, ref, x):
    ref = ref or (lambda x: x * x.var(-1, correction=0, keepdim=True))
    report = examine(fn, x, ref=ref, modes=EAGER)
    assert (len(report.findings), report.precision) == (1, "float32")


def test_a_sum_that_accumulates_in_bfloat16_is_not_taken_for_cancellation():
    kernel = op(torch.mul, lambda g, x, w: (g * w, sum(g * x)))
    args = examples(0, torch.bfloat16, (8192, 16))
    (found,) = examine(kernel, *args, ref=torch.mul, modes=EAGER).findings
    assert (found.kind, found.tensor) == ("gradient", "args[1]")


@pytest.mark.parametrize(
    "fn", [nn.ReLU(inplace=True), nn.Sequential(nn.SiLU(inplace=True), nn.Linear(16, 2))]
)
def test_an_update_in_place_passes_in_every_mode(fn):
    modes = ["eager", "static", "recompute", "recompute:reentrant", "static+recompute"]
    assert verdicts(gradspec.check(fn, X, modes=modes)) == {"pass"}


def accumulating(style, factor=1):
    class Accumulating(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, weight):
            ctx.save_for_backward(x, weight)
            return x @ weight.T

        @staticmethod
        def backward(ctx, g):
            x, weight = ctx.saved_tensors
            weight.main_grad += factor * g.T @ x
            weight.grad_added_to_main_grad = style == "dummy"
            returned = {"none": None, "dummy": torch.ones_like(weight), "both": g.T @ x}
            return g @ weight, returned[style]

    weight = nn.Parameter(W.clone())
    weight.main_grad = torch.ones_like(W)
    return Accumulating.apply, weight


@pytest.mark.parametrize("style", ["none", "dummy", "both"])
def test_a_parameter_keeps_its_attributes_and_main_grad_is_judged(style):
    linear, weight = accumulating(style)
    with pytest.warns(UserWarning, match="recompute: .* a saved tensor loses its attributes"):
        assert gradspec.check(linear, X, weight, ref=F.linear).checked == ["x", "weight"]
    report = gradspec.check(lambda x: linear(x, weight), X, modes=["eager", "recompute:reentrant"])
    assert report.checked == ["x", "weight"]
    assert list(vars(weight)) == ["main_grad"]
    assert (weight.main_grad == 1).all()
    if style != "both":
        linear, weight = accumulating(style, 2)
        assert examine(linear, X, weight).findings[0].pattern == "scaled by 2"


def test_hooks_that_keep_the_gradient_pass_and_one_that_clears_it_is_undecided():
    layer, norms = nn.Linear(16, 2), []
    layer.weight.register_hook(lambda g: g.clone())
    layer.weight.register_post_accumulate_grad_hook(lambda p: norms.append(p.grad.norm()))
    assert verdicts(gradspec.check(layer, X)) == {"pass"}
    assert norms
    layer.bias.register_post_accumulate_grad_hook(lambda p: setattr(p, "grad", None))
    with pytest.raises(gradspec.Undecided, match="a hook clears the gradient of bias"):
        gradspec.check(layer, X)


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize(
    ("fn", "x", "words"),
    [
        (torch.sqrt, X, "NaN for the example, in .* of 128 elements of out"),
        (lambda x: (x.relu() * x.sum() ** 2).log(), X, "an output is infinite"),
    ],
)
def test_an_example_outside_the_domain_is_undecided(fn, x, words, has_ref):
    with pytest.raises(gradspec.Undecided, match=words):
        gradspec.check(fn, x, ref=(lambda x: fn(x)) if has_ref else None)


def fused_cross_entropy(factor):
    class Fused(torch.autograd.Function):
        """As Liger Kernel's: forward leaves the gradient in the logits, and backward scales it."""

        @staticmethod
        def forward(ctx, logits, labels):
            loss = F.cross_entropy(logits, labels)
            slopes = (logits.softmax(-1) - F.one_hot(labels, 16)) / len(labels)
            logits.data.copy_(factor * slopes)
            ctx.save_for_backward(logits.detach())
            return loss

        @staticmethod
        def backward(ctx, g):
            return ctx.saved_tensors[0].data.mul_(g), None

    return Fused.apply


LABELS = torch.arange(8)


@pytest.mark.parametrize("ref", [F.cross_entropy, None])
@pytest.mark.parametrize("entry", ["logits", 0])
def test_a_declared_overwrite_passes_and_its_gradient_is_judged(entry, ref):
    options = {"ref": ref, "overwrites": [entry]}
    assert verdicts(gradspec.check(fused_cross_entropy(1), X, LABELS, **options)) == {"pass"}
    (found,) = examine(fused_cross_entropy(2), X, LABELS, **options).findings
    assert (found.kind, found.pattern) == ("gradient", "scaled by 2")


def test_an_undeclared_overwrite_fails_and_still_gives_the_gradients_verdict():
    with pytest.raises(gradspec.Mismatch, match=r"overwrites=\['logits'\]") as caught:
        gradspec.check(fused_cross_entropy(1), X, LABELS, ref=F.cross_entropy, modes=EAGER)
    assert "it overwrites logits; the gradients are right" in str(caught.value)
    assert caught.value.report.checked == ["logits"]
    report = examine(fused_cross_entropy(2), X, LABELS, ref=F.cross_entropy, modes=EAGER)
    assert [found.kind for found in report.findings] == ["gradient", "mutation"]


def test_a_declaration_covers_only_what_it_names():
    def fn(x, w):
        return op(torch.mul, lambda g, x, w: (g * w, g.contiguous().data.mul_(x)))(x, w)

    options = {"modes": EAGER, "ref": torch.mul}
    assert examine(fn, X, X + 1, overwrites=["x"], **options).findings[0].kind == "mutation"
    assert gradspec.check(fn, X, X + 1, overwrites=["cotangents"], **options).checked == ["x", "w"]


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("targets", ["mixed", "zeros", "ones", "soft", "asking"])
def test_no_call_leaves_the_range_of_the_example(targets, dtype, has_ref):
    outside = []

    def loss(p, target):
        outside.extend(x for x in (p, target) if x.min() < 0 or x.max() > 1)
        return F.binary_cross_entropy(p, target)

    made = {"zeros": 0 * X.abs(), "ones": 0 * X + 1, "soft": X.flip(0).sigmoid()}
    target = (
        made.get(targets, (X.flip(0) > 0).float()).to(dtype).requires_grad_(targets == "asking")
    )
    ref = (lambda p, target: loss(p, target)) if has_ref else None
    report = gradspec.check(loss, X.sigmoid().to(dtype), target, ref=ref, modes=EAGER)
    assert (report.checked, len(outside)) == (["p", "target"], 0)


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.bfloat16])
@pytest.mark.parametrize("has_ref", [True, False])
def test_a_gradient_that_is_truly_zero_is_checked(has_ref, dtype):
    """A softmax does not change if all its inputs move alike, as with the bias of a key."""

    def fn(x, bias, unused):
        return (x + bias).softmax(-1)

    args, ref = [x.to(dtype) for x in (X, X[:, :1], W)], (lambda *t: fn(*t)) if has_ref else None
    report = gradspec.check(fn, *args, ref=ref, modes=EAGER)
    assert report.checked == ["x", "bias", "unused"]
    leaking = examine(lambda x, b, u: fn(x, b, u) + (b - b.detach()), *args, ref=ref, modes=EAGER)
    assert leaking.findings[0].tensor == "b"


def test_large_values_stay_in_the_range_of_a_float16_autocast():
    torch.manual_seed(500085)
    fn, ref, args, _ = made("attention under float16 autocast", torch.bfloat16)
    assert gradspec.check(fn, *args, ref=ref, modes=EAGER, seed=500085).checked


def test_many_ties_in_a_sort_are_no_error_of_scale():
    torch.manual_seed(600915)
    fn, _, args, shapes = made("sort", torch.bfloat16)
    assert gradspec.check(fn, *args, shapes=shapes, modes=EAGER, seed=600915).checked


def test_without_a_ref_a_square_may_overflow_float16_but_an_exponential_may_not():
    torch.manual_seed(601803)
    fn, _, args, _ = made("mlp", torch.float16)
    assert (
        "overflows" in gradspec.check(fn, *args, modes=EAGER, seed=601803).dropped["larger values"]
    )
    with pytest.raises(gradspec.Mismatch, match="larger values"):
        gradspec.check(lambda x: x.exp().log1p(), torch.linspace(-4, 4, 50).half(), modes=EAGER)


def test_a_mask_that_only_fn_gives_a_gradient():
    def ref(x, mask):
        return x.masked_fill(mask == 0, 0)

    assert gradspec.check(torch.mul, X, (X > 0).float(), ref=ref, modes=EAGER).checked == [
        "args[0]"
    ]


def test_a_kink_at_the_zeros_of_a_non_negative_example():
    assert gradspec.check(F.relu, X.relu(), ref=lambda x: x.clamp(min=0), modes=EAGER).checked
    assert gradspec.check(F.relu, X.relu(), modes=EAGER).checked


def test_inductor_with_a_warm_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))
    for _ in range(2):
        report = gradspec.check(torch.sin, X[0, 0], modes=["static:inductor+recompute"])
        assert verdicts(report) == {"pass"}
