"""Correct code passes, whatever its form, and the caller finds everything as it was."""

import collections
import dataclasses
import itertools
import random
import types

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch.utils.checkpoint import checkpoint

import check_false_alarms
import gradspec
from check_ops import custom, dropped, examples, gated, slopes

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
EAGER = ["eager"]


@pytest.mark.parametrize(
    ("seed", "op", "dtype", "truth"),
    [
        (4, "attention", torch.float32, "ref"),
        (52, "gelu", torch.float64, "ref"),
        (309, "max", torch.bfloat16, "ref"),
        (1, "relu", torch.float32, "ref"),
        (4077, "relu", torch.float16, "ref"),
        (5279, "softmax", torch.float32, "ref"),
        (1, "mlp", torch.bfloat16, "ref"),
        (5, "cross_entropy", torch.float16, "ref"),
        (1, "dropout", torch.float32, "ref"),
        (132, "normalize", torch.bfloat16, "no ref"),
        (3118, "softmax", torch.bfloat16, "no ref"),
        (370, "layer_norm", torch.float32, "no ref"),
        (1485, "layer_norm", torch.bfloat16, "no ref, one dtype"),
        (159, "rounded inside", torch.float64, "no ref"),
        (1, "abs", torch.float64, "no ref"),
        (1, "hardshrink", torch.float64, "no ref"),
        (208, "rms_norm", torch.bfloat16, "no ref, one dtype"),
        (220, "hardshrink", torch.bfloat16, "no ref, one dtype"),
        (226, "sort", torch.bfloat16, "no ref, one dtype"),
        (1, "small branch", torch.float32, "no ref, one dtype"),
        (1238, "small branch", torch.float16, "no ref"),
        (3316, "two layers under autocast", torch.float16, "ref"),
        (3170, "logcumsumexp", torch.bfloat16, "ref"),
        (101490, "masked softmax", torch.bfloat16, "ref"),
        (201906, "masked softmax", torch.float64, "ref"),
        (769074, "masked softmax", torch.float32, "no ref"),
        (215, "flash attention", torch.float16, "ref"),
        (476, "causal flash attention", torch.float16, "ref"),
        (699, "self-attention", torch.float64, "no ref"),
    ],
)
def test_kinks_poles_and_cancellation_are_not_blamed(seed, op, dtype, truth):
    report = check_false_alarms.run(seed, op, dtype, truth, EAGER)
    assert not report.findings
    assert report.results[0].cases > 5
    assert report.detectable or truth.endswith("one dtype")


@dataclasses.dataclass
class Batch:
    x: torch.Tensor
    labels: torch.Tensor


Loss = collections.namedtuple("Loss", ["value", "best"])


def test_nested_arguments_and_outputs_in_the_default_modes():
    def fn(batch, weights, mask, scale, *, shift):
        logits = (batch.x * weights["w"][0] * scale + shift).masked_fill(mask, -5)
        return {"loss": Loss(F.cross_entropy(logits, batch.labels), logits.argmax()), "x": [logits]}

    x, w = examples(0, shape=(4, 5))
    batch = Batch(x, torch.tensor([1, -100, 4, 0]))
    report = gradspec.check(fn, batch, {"w": [w]}, x > 1, 0.5, kwargs={"shift": w + 1})
    assert report.checked == ["batch.x", "weights['w'][0]", "shift"]
    assert [(r.variant, r.verdict) for r in report.results] == [
        ("eager", "pass"),
        ("static:aot_eager", "pass"),
        ("recompute:non_reentrant", "pass"),
    ]
    assert "would catch an error of" in repr(report)


def model():
    torch.manual_seed(0)
    norm = torch.nn.BatchNorm1d(4)
    return torch.nn.Sequential(norm, torch.nn.Dropout(0.3), torch.nn.Linear(4, 3), torch.nn.ReLU())


def test_a_module_and_all_of_the_callers_state():
    net, x = model(), examples(0, shape=(6, 4))[0].requires_grad_()
    net(x).sum().backward()
    tensors = [x, *net.parameters(), *net.buffers()]

    def state():
        held = [(id(t), t._version, t.tolist()) for t in (x, *net.parameters(), *net.buffers())]
        gradients = [t.grad.tolist() for t in tensors if t.requires_grad]
        chance = (
            torch.get_rng_state().tolist(),
            random.getstate(),
            np.random.get_state()[1].tolist(),
        )
        return held, gradients, chance, torch.is_grad_enabled()

    with torch.no_grad():
        before = state()
        report = gradspec.check(net, x, modes=["static+recompute", "recompute:reentrant"])
        assert state() == before
    assert report.checked == ["input", "0.weight", "0.bias", "2.weight", "2.bias"]


def test_compiled_code_keeps_its_cache():
    graphs = []
    compiled = torch.compile(lambda x: x.sin(), backend=lambda g, _: graphs.append(g) or g.forward)
    x = examples(0)[0]
    compiled(x)
    gradspec.check(compiled, x, modes=["eager", "static"])
    assert len(graphs) == 2  # The second is for an input that requires a gradient.
    compiled(x)
    assert len(graphs) == 2
    compiled(x.double())
    assert len(graphs) == 3


def test_closed_over_tensors_follow_the_dtype_and_only_trainable_ones_are_checked():
    layer, constant = torch.nn.Linear(32, 32), torch.randn(32, 2)
    report = gradspec.check(
        lambda x: layer(x) @ constant,
        examples(0)[0],
        ref=lambda x: (x @ layer.weight.T + layer.bias) @ constant,
        modes=EAGER,
    )
    assert (report.truth, report.checked) == ("ref in float64", ["x", "layer.weight", "layer.bias"])
    assert layer.weight.grad is None


def test_a_module_that_is_reached_as_an_attribute_is_checked_and_left_alone():
    class Fixture:
        pass

    self = Fixture()
    self.net, self.unused, self.again = model(), model(), self
    report = gradspec.check(lambda x: self.again.net(x), examples(0, shape=(6, 4))[0], modes=EAGER)
    assert [name.split("net.")[-1] for name in report.checked[:2]] == ["x", "0.weight"]
    assert self.net[0].num_batches_tracked == 0


def test_a_cache_in_a_module_or_an_argument_is_taken_back():
    class Caching(torch.nn.Module):
        def forward(self, x, given):
            self.past.append(x.sin())
            given[len(given)] = x.cos()
            return torch.cat([*self.past, *given.values()])

    net, given = Caching(), {}
    net.past = []
    assert not gradspec.check(net, X, given, modes=EAGER).dropped
    assert (net.past, given) == ([], {})


def test_a_reference_module_gets_the_same_parameters():
    fn, ref = torch.nn.Linear(32, 3), torch.nn.Linear(32, 3)
    report = gradspec.check(fn, examples(0)[0], ref=ref, modes=EAGER)
    assert (report.checked, report.notes) == (["input", "weight", "bias"], [])


def test_parameters_that_ref_has_copied_are_judged_by_differences():
    fn = torch.nn.Linear(32, 3, bias=False)
    copy = fn.weight.detach().clone()
    report = gradspec.check(fn, examples(0)[0], ref=lambda x: x @ copy.T, modes=EAGER)
    assert report.checked == ["input", "weight"]
    assert "ref does not use weight" in repr(report)


def test_a_ref_that_draws_otherwise_is_set_aside_with_a_warning():
    with pytest.warns(UserWarning, match="fn is random"):
        report = gradspec.check(dropped, *examples(0), ref=lambda x, w: F.dropout(x), modes=EAGER)
    assert report.truth.startswith("finite differences")


X, W = examples(0, torch.float64, (4, 4))
CAUSAL = torch.full((4, 4), -torch.inf).triu(1).double()
FORMS = {
    "an update in place": (lambda x: x.mul_(2).sin(), X),
    "one tensor twice": (lambda a, b: a * b.exp(), X, X),
    "one output twice": (lambda x: (y := x.sin(), y, x), X),
    "a scalar": (torch.exp, X[0, 0]),
    "a function in C": (torch.mul, X, W),
    "a mask of -inf": (lambda x, mask: (x + mask).softmax(-1), X, CAUSAL),
    "a mask of -1e9": (lambda x, mask: (x + mask).softmax(-1), X, CAUSAL.clamp(min=-1e9)),
    "infinite outputs": (lambda x: (x + CAUSAL).log_softmax(-1), X),
    "a positive definite matrix": (torch.linalg.cholesky, X @ X.T + torch.eye(4)),
    "probabilities": (lambda p: F.binary_cross_entropy(p, CAUSAL.exp()), X.sigmoid()),
    "a sparse gradient": (lambda w, i: F.embedding(i, w, sparse=True), X, torch.tensor([3, 0, 3])),
    "a shape that depends on values": (lambda x: x[x > 0].exp(), X),
    "a reentrant checkpoint": (lambda x: checkpoint(torch.sin, x, use_reentrant=True), X),
    "NumPy's random numbers": (lambda x: x * torch.tensor(np.random.rand(4)), X),
    "noise that differs by dtype": (lambda x: x + torch.randn_like(x) / 20, X.float().repeat(2, 2)),
    "a namespace": (lambda b: types.SimpleNamespace(y=b.x.sin()), types.SimpleNamespace(x=X)),
    "a large offset": (lambda x: F.layer_norm(x, [4]), X + 1000),
    "tiny values": (lambda x: F.normalize(x, eps=0), X * 1e-30),
}


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("form", FORMS)
def test_a_form_of_function(form, has_ref):
    fn, *args = FORMS[form]
    report = gradspec.check(fn, *args, ref=fn if has_ref else None, modes=EAGER)
    assert report.detectable < 1e-4
    assert report.results[0].cases >= 8


def test_a_region_that_saves_nothing_is_still_recomputed():
    assert gradspec.check(lambda x: x + 1, X, modes=["recompute"]).results[0].cases == 11


def test_values_stay_in_the_domain_and_sizes_vary():
    seen = collections.defaultdict(set)

    def fn(p, labels, scale):
        assert scale.min() > 0 and p.min() >= 0 and labels.max() < p.shape[1]
        assert torch.allclose(p.sum(1), p.new_ones(()))
        seen["N"].add(p.shape[0]), seen["C"].add(p.shape[1]), seen["p"].add(p[0, 0].item())
        return p.gather(1, labels[:, None]) * scale.log()

    def ref(p, labels, scale):
        return p.gather(1, labels[:, None]) * scale.log()

    args = X.softmax(1), torch.tensor([3, 0, 1, 3]), W.exp()[:1]
    report = gradspec.check(fn, *args, ref=ref, shapes=["N C", "N", None], modes=EAGER)
    assert not report.dropped
    assert seen["N"] & seen["C"] >= {1, 7, 31, 32, 33, 63, 64, 65, 127, 128, 129}
    assert len(seen["p"]) > 12


def test_offsets_follow_the_axis_that_they_divide():
    def fn(x, offsets):
        return torch.stack([part.sum(0) for part in x.split(offsets.diff().tolist())])

    def ref(x, offsets):
        return (
            x.new_tensor(
                [
                    [a <= n < b for n in range(len(x))]
                    for a, b in itertools.pairwise(offsets.tolist())
                ]
            )
            @ x
        )

    offsets = torch.tensor([0, 1, 4])
    report = gradspec.check(fn, X, offsets, ref=ref, shapes=["N 4", "3"], modes=EAGER)
    assert (report.results[0].cases, report.dropped) == (26, {})


def test_a_kernel_for_channels_last_gets_its_layout():
    def kernel(x):
        assert x.is_contiguous(memory_format=torch.channels_last)
        return x.sin()

    x = X.reshape(2, 2, 2, 2).contiguous(memory_format=torch.channels_last)
    assert gradspec.check(kernel, x, modes=EAGER).results[0].cases == 9


def test_a_variation_outside_the_domain_is_dropped_and_counted():
    report = gradspec.check(torch.reciprocal, X, ref=lambda x: 1 / x, modes=EAGER)
    assert report.dropped == dict.fromkeys(["some zeros", "a row of zeros"], "ref is not finite")


def test_a_kernel_may_refuse_strided_inputs():
    def kernel(x, w):
        assert x.is_contiguous(), "x must be contiguous"
        return custom(slopes)(x, w)

    report = gradspec.check(kernel, X, W, ref=gated, modes=EAGER)
    assert "x must be contiguous" in report.dropped["transposed inputs"]
