"""Each kind of mistake is caught and named, with `ref` and without."""

import pytest
import torch

import check_false_alarms
import gradspec
from check_ops import MISTAKES, custom, examples, gated, op, scaled, slopes
from gradspec.check.entry import examine

pytestmark = pytest.mark.framework

PLAIN = ["eager", "recompute"]
# The tensor, the mode, and words of the finding.
NAMED = {
    "a missing term": ("x", "eager", "gradient of x is"),
    "0.1% too large, float32": ("x", "eager", "scaled by 1.001"),
    "2% too large, bfloat16": ("x", "eager", "scaled by 1.02"),
    "one wrong element": ("x", "eager", "at [6, 5]"),
    "a wrong last partial block": ("x", "eager", "past the last multiple of 32 along axis 1"),
    "a cotangent assumed contiguous": ("x", "eager", "cotangent is assumed to be contiguous"),
    "an ignored cotangent": ("x", "eager", "the cotangent is ignored"),
    "NaN at zero": ("x", "eager", "NaN where x is 0"),
    "an overwritten input": ("x", "eager", "forward overwrote x without a version bump"),
    "an overwritten saved tensor": ("x", "eager", "changes a saved tensor"),
    "an overwritten cotangent": ("the cotangent of out", "eager", "backward overwrote"),
    "a redraw in backward": ("x", "eager", "backward draws its random numbers again"),
    "a redraw in recompute": ("x", "recompute", "the recomputation draws"),
}


def finding(*args, **options):
    with pytest.raises(gradspec.Mismatch) as caught:
        gradspec.check(*args, **options)
    (found,) = caught.value.report.findings
    assert str(found) in str(caught.value)
    return found


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("name", [name for name in MISTAKES if "all-reduce" not in name])
def test_a_mistake_is_named(name, has_ref):
    mistake, (tensor, mode, words) = MISTAKES[name], NAMED[name]
    ref = mistake.ref if has_ref else None
    args = examples(0, mistake.dtype)
    found = finding(mistake.fn, *args, ref=ref, modes=PLAIN, **mistake.options)
    assert (found.tensor, found.mode) == (tensor, mode)
    assert words in str(found).replace("1 + 0.", "1.")


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.bfloat16])
@pytest.mark.parametrize("truth", ["ref", "differences", "differences in the dtype"])
def test_the_error_that_a_pass_would_have_caught_is_caught(dtype, truth):
    options = {"ref": gated if truth == "ref" else None, "modes": ["eager"]}
    only = dtype if truth.endswith("dtype") else None
    args = examples(1, dtype)
    report = gradspec.check(custom(slopes, only=only), *args, **options)
    assert report.checked == ["x", "w"]
    assert report.detectable < {torch.float64: 1e-8, torch.float32: 1e-4}.get(dtype, 0.5)
    assert finding(custom(scaled(1 + report.detectable), only=only), *args, **options).tensor == "x"


@pytest.mark.parametrize(
    ("seed", "name", "dtype", "truth"),
    [
        (1, "TransformerEncoderLayer", torch.bfloat16, "ref"),
        (2, "gated MLP", torch.bfloat16, "no ref"),
        (3, "convolutional block", torch.float16, "ref"),
        (4, "two layers under autocast", torch.float32, "ref"),
        (1043, "sort", torch.float32, "no ref"),
        (1174, "small branch", torch.float64, "no ref"),
        (1284, "attention", torch.float32, "no ref, one dtype"),
        (1487, "rsqrt", torch.float16, "no ref, one dtype"),
    ],
)
def test_what_a_pass_claims_holds_for_kernels_and_whole_modules(seed, name, dtype, truth):
    report = check_false_alarms.run(seed, name, dtype, truth, ["eager"])
    assert report.detectable < 0.2
    assert check_false_alarms.run(seed, name, dtype, truth, ["eager"], report).findings


def test_a_mistake_in_the_callers_dtype_alone_does_not_pass_for_rounding():
    def backward(x, w, g):
        return scaled(1.01 if x.dtype == torch.float32 else 1)(x, w, g)

    found = finding(custom(backward), *examples(0), modes=["eager"])
    assert (found.pattern, found.case) == ("scaled by 1.01", "the example")


def test_one_element_among_many_takes_few_calls():
    calls = 0

    def forward(x, w):
        nonlocal calls
        calls += 1
        return gated(x, w)

    def backward(x, w, g):
        dx, dw = slopes(x, w, g)
        dx[123, 45] *= 1.001
        return dx, dw

    found = finding(custom(backward, forward), *examples(0, torch.float64, (200, 100)))
    assert (found.index, found.pattern) == ((123, 45), "only this element")
    assert calls < 400


def test_a_weight_of_ones_does_not_hide_a_backward_that_forgets_it():
    forgetful = custom(lambda x, w, g: slopes(x, 1, g))
    assert finding(forgetful, examples(0)[0], torch.ones(32), ref=gated).case == "other values"


def test_a_missing_gradient_is_said_to_be_missing():
    found = finding(custom(lambda x, w, g: (slopes(x, w, g)[0], None)), *examples(0))
    assert (found.tensor, found.pattern[:20]) == ("w", "there is no gradient")


def test_a_wrong_output_and_a_wrong_shape():
    x, w = examples(0)
    assert finding(lambda x, w: gated(x, w) + 1e-3, x, w, ref=gated).kind == "value"
    assert finding(lambda x, w: gated(x, w).T, x, w, ref=gated).kind == "shape"
    assert finding(lambda x, w: (gated(x, w), x), x, w, ref=gated).kind == "shape"


def test_an_input_that_is_assumed_contiguous():
    def raw(x, w):
        return gated(x.as_strided(x.shape, (x.shape[1], 1)), w)

    found = finding(raw, *examples(0), ref=gated, modes=["eager"])
    assert (found.kind, found.case) == ("value", "transposed inputs")


def test_backward_must_accept_what_forward_did():
    viewing = custom(lambda x, w, g: slopes(x, w, g.view(-1).view(g.shape)))
    with pytest.raises(
        gradspec.Mismatch, match="backward raised RuntimeError: view size"
    ) as caught:
        gradspec.check(viewing, *examples(0), modes=["eager"])
    assert isinstance(caught.value.__cause__, RuntimeError)


def test_the_smallest_set_of_modes_is_named():
    def wrong_if_compiled(x, w):
        out = gated(x, w)
        return 2 * out - out.detach() if torch.compiler.is_compiling() else out

    found = finding(wrong_if_compiled, *examples(0), ref=gated, modes=["static+recompute"])
    assert (found.mode, found.pattern) == ("static", "scaled by 2")
    (result,) = examine(wrong_if_compiled, *examples(0), modes=["static+recompute"]).results
    assert (result.verdict, result.reason) == ("fail", "static fails")


class Gate(torch.nn.Module):
    def __init__(self, backward):
        super().__init__()
        self.weight, self.op = torch.nn.Parameter(torch.ones(4)), custom(backward)

    def forward(self, x):
        return self.op(x, self.weight)


def test_the_first_wrong_layer_in_backward_order_is_named():
    forgetful = lambda x, w, g: slopes(x, 1, g)  # noqa: E731
    inner = torch.nn.Sequential(Gate(forgetful), Gate(slopes))
    model = torch.nn.Sequential(Gate(forgetful), torch.nn.Linear(4, 4), inner, torch.nn.Tanh())
    assert finding(model, examples(0, shape=(3, 4))[0]).layer == "2.0 (Gate)"


class Apply(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def sequence(*functions):
    return torch.nn.Sequential(torch.nn.Linear(4, 4), *map(Apply, functions), torch.nn.Tanh())


def transpose(x):
    return x.T.contiguous()


def rounded(x):
    return x + (x.round() - x).detach()


# Its backward is right unless the cotangent is transposed, which only the next layer causes.
naive_sin = op(torch.sin, lambda g, x: g.as_strided(g.shape, (g.shape[1], 1)) * x.cos())


@pytest.mark.parametrize("ref", [None, "a module", "a function"])
def test_a_layer_that_fails_only_beside_another_is_named(ref):
    model, x = sequence(naive_sin, transpose), examples(0, shape=(3, 4))[0]
    refs = {
        "a module": sequence(torch.sin, transpose),
        "a function": lambda x: model[0](x).sin().T.tanh(),
    }
    assert finding(model, x, ref=refs.get(ref)).layer == "1 (Apply)"
    assert not any("forward" in vars(layer) for layer in model)


def test_a_fault_between_the_layers_blames_none_of_them():
    class Net(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.first, self.second = torch.nn.Linear(4, 4), torch.nn.Linear(4, 4)

        def forward(self, x):
            hidden = self.first(x)
            return self.second(2 * hidden - hidden.detach())

    assert finding(Net(), examples(0, shape=(3, 4))[0]).layer is None


def test_a_straight_through_layer_that_ref_has_too_is_not_blamed():
    model, ref = (sequence(sin, transpose, rounded) for sin in (naive_sin, torch.sin))
    assert finding(model, examples(0, shape=(3, 4))[0], ref=ref).layer != "3 (Apply)"
