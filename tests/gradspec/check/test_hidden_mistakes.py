"""Wrong code raises, whatever its example looks like and whatever `ref` is."""

import math

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

import gradspec
from check_ops import examples, op

pytestmark = pytest.mark.framework

EAGER = ["eager"]
X, W = examples(0, shape=(5, 4))


def finding(*args, modes=EAGER, **options):
    with pytest.raises(gradspec.Mismatch) as caught:
        gradspec.check(*args, modes=modes, **options)
    return caught.value.report.findings[0]


class Layer(nn.Module):
    def __init__(self, function, weight):
        super().__init__()
        self.function, self.weight = function, nn.Parameter(weight)

    def forward(self, x):
        return self.function(x, self.weight)


no_transpose = op(torch.matmul, lambda g, x, w: (g @ w, x.T @ g))
product = op(torch.matmul, lambda g, x, w: (g @ w.T, x.T @ g))
SQUARES = {
    "identity": torch.eye(4),
    "zeros": torch.zeros(4, 4),
    "even": torch.full((4, 4), 0.25),
    "diagonal": torch.diag(torch.arange(1.0, 5)),
    "reversal": torch.eye(4).flip(0),
}


@pytest.mark.parametrize("ref", [torch.matmul, None])
@pytest.mark.parametrize("square", SQUARES)
def test_a_symmetric_start_does_not_hide_a_missing_transpose(square, ref):
    weight = SQUARES[square]
    twin = ref and Layer(ref, weight.clone())
    assert finding(Layer(no_transpose, weight.clone()), X, ref=twin).tensor == "x"
    assert finding(no_transpose, X, weight, ref=ref).tensor == "args[0]"
    assert finding(no_transpose, X, weight.clone().requires_grad_(), ref=ref).tensor == "args[0]"
    report = gradspec.check(Layer(product, weight.clone()), X, ref=twin, modes=EAGER)
    assert report.checked == ["x", "weight"]


def test_a_parameter_keeps_no_unit_norm_or_triangle():
    def pulled(g, x, w):
        return g * w, (g * x).sum(0) - w * (g * x * w).sum()

    unit = op(lambda x, w: x * F.normalize(w, dim=0), pulled)
    assert finding(Layer(unit, F.normalize(W, dim=0)), X).case != "the example"
    lower = op(torch.matmul, lambda g, x, w: (g @ w.tril().T, x.T @ g))
    assert finding(Layer(lower, X[:4].tril()), X).tensor == "x"


@pytest.mark.parametrize(
    "fn",
    [
        op(lambda x, w: (x @ w * x).sum(), lambda g, x, w: (2 * g * x @ w, g * x.T @ x)),
        lambda x, w: x * op(torch.logdet, lambda g, w: g * w.inverse())(w),
    ],
    ids=["a quadratic form", "logdet"],
)
def test_an_identity_does_not_hide_a_formula_for_symmetric_matrices(fn):
    assert finding(Layer(fn, torch.eye(4)), X).case != "the example"


@pytest.mark.parametrize("read", [torch.abs, lambda w: w.clamp(max=1)])
def test_a_weight_of_ones_takes_other_signs_and_sizes(read):
    scaling = op(torch.mul, lambda g, x, w: (g * read(w), (g * x).sum(0)))
    assert finding(Layer(scaling, torch.ones(4)), X).tensor == "x"


def test_an_identity_stays_symmetric_for_a_function_of_symmetric_matrices():
    layer = Layer(lambda x, w: x @ torch.linalg.cholesky(w), torch.eye(4))
    assert not gradspec.check(layer, X, modes=EAGER).dropped


@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("asks", [True, False])
def test_zeros_and_ones_are_varied(asks, has_ref):
    cube, x = op(lambda x: x**3, lambda g, x: 3 * x * g), torch.tensor([0.0, 1], requires_grad=asks)
    assert finding(cube, x, ref=(lambda x: x**3) if has_ref else None).kind == "gradient"
    ref = (lambda x, w: x**3 * w) if has_ref else None
    assert finding(lambda x, w: cube(x) * w, x, W[:2], ref=ref).tensor == "x"


def test_a_sorted_example_does_not_hide_a_missing_permutation():
    sort = op(lambda x: x.sort().values, lambda g, x: g)
    assert "without the example's pattern or order" in finding(sort, torch.arange(6.0)).case


@pytest.mark.parametrize("ref", [torch.matmul, None])
def test_a_tensor_that_asks_for_a_gradient_is_no_mask(ref):
    without = op(torch.matmul, lambda g, x, w: (g @ w.T, None))
    found = finding(without, X, torch.eye(4, requires_grad=True), ref=ref)
    assert (found.tensor, found.pattern[:20]) == ("args[1]", "there is no gradient")


def test_an_identity_matrix_is_no_mask_if_ref_gives_it_a_gradient():
    assert finding(lambda x, w: x @ w.detach(), X, torch.eye(4), ref=torch.matmul).tensor == "w"


@pytest.mark.parametrize("asks", [True, False])
@pytest.mark.parametrize("values", [[1e4, 1.5], [-1e9, 1.5], [2e4, 0]])
def test_a_value_far_beyond_the_others_is_judged(values, asks):
    square = op(torch.square, lambda g, p: 2 * p * g * p.new_tensor([2, 1]))
    assert finding(square, torch.tensor(values, requires_grad=asks)).index == (0,)


def test_a_small_branch_is_not_taken_for_rounding_to_float32():
    wrong = op(torch.sin, lambda g, w: 1.01 * g * w.cos())
    assert finding(lambda x, w: x + 1e-6 * wrong(w), X.double(), W.double()).tensor == "w"


def test_a_wrong_gradient_at_the_zeros_of_a_non_negative_example():
    guarded = op(torch.sin, lambda g, x: g * x.cos() * (x != 0))
    assert "where args[0] = 0" in finding(guarded, X.relu()).message


def doubling(layer, kind):
    def in_place(_):
        layer.weight.grad.mul_(2)

    if kind == "tensor":
        layer.weight.register_hook(lambda g: 2 * g)
    else:
        layer.weight.register_post_accumulate_grad_hook(in_place)
    return layer


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.bfloat16])
@pytest.mark.parametrize("has_ref", [True, False])
@pytest.mark.parametrize("kind", ["tensor", "post-accumulate"])
def test_the_hooks_of_a_parameter_run(kind, has_ref, dtype):
    layer, x = doubling(nn.Linear(4, 3, dtype=dtype), kind), X.to(dtype)
    ref = (lambda x: F.linear(x, layer.weight, layer.bias)) if has_ref else None
    assert finding(lambda x: layer(x), x, ref=ref).tensor == "layer.weight"
    assert finding(F.linear, x, layer.weight, ref=ref and F.linear).tensor == "args[1]"
    assert layer.weight.grad is None


@pytest.mark.parametrize("mode", ["static", "recompute"])
def test_hooks_run_in_the_other_modes(mode):
    assert finding(doubling(nn.Linear(4, 3), "post-accumulate"), X, modes=[mode]).tensor == "weight"


@pytest.fixture
def one_rank(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    store = torch.distributed.FileStore(str(tmp_path / "store"), 1)
    torch.distributed.init_process_group("gloo", store=store, rank=0, world_size=1)
    yield
    torch.distributed.destroy_process_group()


@pytest.mark.parametrize(
    "option", ["gradient_as_bucket_view", "static_graph", "find_unused_parameters"]
)
@pytest.mark.parametrize("factor", [1, 2])
def test_the_communication_hook_of_ddp_runs_and_ddp_goes_on_working(one_rank, factor, option):
    def hook(_, bucket):
        future = torch.futures.Future()
        future.set_result(factor * bucket.buffer())
        return future

    net = nn.parallel.DistributedDataParallel(nn.Linear(4, 3), **{option: True})
    net.register_comm_hook(None, hook)
    net.module.bias.grad = torch.full((3,), 5.0)
    if factor == 1:
        assert {result.verdict for result in gradspec.check(net, X).results} == {"pass"}
    else:
        assert "DDP" in finding(net, X, modes=["recompute"]).pattern
    assert net.module.bias.grad.tolist() == [5] * 3
    net.zero_grad()
    net(X[:2]).sum().backward()
    assert net.module.bias.grad.tolist() == [2 * factor] * 3


def test_a_communication_hook_that_compresses_is_judged_at_its_precision(one_rank):
    from torch.distributed.algorithms.ddp_comm_hooks.default_hooks import fp16_compress_hook

    net = nn.parallel.DistributedDataParallel(nn.Linear(4, 3))
    net.register_comm_hook(None, fp16_compress_hook)
    assert gradspec.check(net, X, modes=EAGER).precision == "float16"


class WrongFlag(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, w):
        ctx.save_for_backward(x, w)
        return x * w

    @staticmethod
    def backward(ctx, g):
        x, w = ctx.saved_tensors
        return g * w, (g * x).sum(0) if ctx.needs_input_grad[0] else None


@pytest.mark.parametrize(
    ("asking", "mode"), [("w", "eager"), ("w", "static"), ("x", "eager"), ("", "eager")]
)
def test_a_backward_that_reads_the_wrong_needs_input_grad(asking, mode):
    x, w = X.clone().requires_grad_(asking == "x"), W.clone().requires_grad_(asking == "w")
    found = finding(WrongFlag.apply, x, w, modes=[mode])
    assert (found.tensor, "needs_input_grad" in found.pattern) == ("w", True)
    assert found.case.endswith("with requires_grad only on w")


def test_a_backward_that_fails_when_an_output_is_unused():
    class Pair(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.set_materialize_grads(False)
            return 2 * x, 3 * x

        @staticmethod
        def backward(ctx, first, second):
            return None if first is None else 2 * first + (0 if second is None else 3 * second)

    assert finding(Pair.apply, X).case.startswith("only out[1] is used")


@pytest.mark.parametrize("factor", [1, 100])
def test_a_complex_parameter(factor):
    def mixed(x, w):
        return torch.fft.irfft(torch.fft.rfft(x) * (factor * w - (factor - 1) * w.detach()))

    layer = Layer(mixed, torch.complex(W[:3], X[0, :3]))
    if factor == 1:
        assert gradspec.check(layer, X).checked == ["x", "weight"]
    else:
        assert finding(layer, X).tensor == "weight"


@pytest.mark.parametrize(
    "wrapped",
    [torch.fft.rfft, lambda y: torch.distributions.Normal(y, 1)],
    ids=["complex", "object"],
)
def test_a_gradient_through_any_kind_of_output(wrapped):
    assert finding(lambda x: (x.sin(), wrapped(2 * x - x.detach())), X).tensor == "x"
    assert gradspec.check(lambda x: wrapped(x.sin()), X).checked == ["x"]


class Holder:
    def __init__(self, weight):
        self.weight = weight

    def scaled(self, x):
        return x * (2 * self.weight - self.weight.detach())


def test_a_parameter_inside_an_object_of_another_class():
    holder = Holder(nn.Parameter(W.clone()))
    assert finding(lambda x, h: h.scaled(x), X, holder).tensor == "h.weight"
    assert finding(lambda x: holder.scaled(x), X).tensor == "holder.weight"


def test_a_parameter_in_a_tuple_or_a_default_argument():
    pair = (nn.Parameter(W.clone()), 3)
    assert finding(lambda x: x * pair[0].detach(), X).tensor == "pair[0]"
    assert finding(lambda x, w=pair[0]: x * w.detach(), X).tensor == "defaults[0]"


def test_a_reentrant_checkpoint_hides_no_mistake():
    def under(fn):
        return lambda *args: checkpoint(fn, *args, use_reentrant=True)

    wrong = op(torch.sin, lambda g, x: 2 * g * x.cos())
    assert finding(under(wrong), X, ref=wrong).pattern == "scaled by 2"
    assert "needs_input_grad" in finding(under(WrongFlag.apply), X, W).pattern


def test_a_parameter_that_is_out_of_reach_makes_the_call_undecided():
    weight = nn.Parameter(W.clone())
    hidden = {weight}
    with pytest.raises(gradspec.Undecided, match=r"a tensor of shape \(4,\) could not be checked"):
        gradspec.check(lambda x: x * next(iter(hidden)), X, modes=EAGER)
    assert weight.grad is None


def test_a_gradient_that_is_lost_in_rounding_makes_the_call_undecided():
    def faint(x, w):
        if x.dtype != torch.bfloat16:
            raise NotImplementedError
        return x + 1e-4 * x.sin() * w

    with pytest.raises(gradspec.Undecided, match="a zero gradient would have passed for w"):
        gradspec.check(faint, X.bfloat16(), W.bfloat16(), modes=EAGER)


FAKES = {
    "shape": lambda x: x.new_empty(x.shape[::-1]),
    "dtype": lambda x: torch.empty_like(x, dtype=torch.float16),
    "strides": lambda x: x.new_empty(x.shape[::-1]).T,
    "raised": lambda x: x[7],
    "right": torch.empty_like,
    "missing": None,
}


@pytest.mark.parametrize("fake", FAKES)
def test_the_fake_implementation_of_a_custom_op(fake):
    @torch.library.custom_op(f"gradspec_tests::double_{fake}", mutates_args=())
    def double(x: torch.Tensor) -> torch.Tensor:
        return 2 * x

    double.register_autograd(lambda ctx, g: 2 * g)
    if FAKES[fake]:
        double.register_fake(FAKES[fake])
    if fake == "right":
        assert gradspec.check(double, X, modes=["static"]).checked
    elif fake == "missing":
        with pytest.raises(gradspec.Undecided, match="no fake impl"):
            gradspec.check(double, X, modes=["static"])
    else:
        found = finding(double, X, modes=None)
        assert found.mode == "static"
        assert "register_fake" in found.message and fake in found.message


def test_code_with_a_graph_break_is_compiled_and_judged():
    def branching(x, factor):
        y = x.sin() if x.sum().item() > -1e6 else x
        return factor * y - (factor - 1) * y.detach() if torch.compiler.is_compiling() else y

    assert gradspec.check(branching, X, 1, modes=["static", "static+recompute"]).checked == ["x"]
    assert finding(branching, X, 2, modes=None).mode == "static"


def test_code_that_was_compiled_beforehand_runs_as_it_was_compiled():
    def doubling_compiler(graph, _):
        return lambda *args: [2 * y - y.detach() for y in graph(*args)]

    compiled = torch.compile(lambda x: x.sin(), backend=doubling_compiler)
    assert finding(compiled, X).case == "the example, compiled as given"


def test_a_ref_with_the_same_wrong_backward():
    def make():
        return op(torch.sin, lambda g, x: 1.1 * g * x.cos())

    wrong = make()
    for ref in (wrong, lambda x: wrong(x), make()):
        assert finding(wrong, X, ref=ref).pattern == "scaled by 1.1"


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_plain_ref_still_defines_a_straight_through_estimator(dtype):
    through, x = op(torch.round, lambda g, x: g), 3 * X.to(dtype)
    assert gradspec.check(through, x, ref=lambda x: x.round().detach() + (x - x.detach())).checked


def test_a_nan_that_ref_has_too():
    def divided(x):
        return x * torch.where(x == 0, 1, x.sin() / x)

    assert finding(divided, X, ref=lambda x: divided(x)).kind == "nan"


@pytest.mark.parametrize("width", [64, 512])
def test_a_ref_does_not_hide_a_small_mistake_in_half_precision(width):
    def rms_norm(x):
        return x * torch.rsqrt(x.square().mean(-1, True) + 1e-6)

    def backward(g, x):
        wide = x.to(torch.promote_types(x.dtype, torch.float32))
        scale = torch.rsqrt(wide.square().mean(-1, True) + 1e-6)
        unit = wide * scale
        return (scale * (g - unit * (g * unit).sum(-1, True) / (width - 1))).to(x.dtype)

    x = examples(0, torch.bfloat16, (8, width))[0]
    assert finding(op(rms_norm, backward), x, ref=rms_norm).kind == "gradient"


UNSTABLE = {
    "softmax": (lambda x: x.exp() / x.exp().sum(-1, True), lambda x: x.softmax(-1)),
    "softplus": (lambda x: x.exp().log1p(), lambda x: torch.logaddexp(x, 0 * x)),
    "backward": (op(torch.sigmoid, lambda g, x: g * (-x).exp() * x.sigmoid() ** 2), torch.sigmoid),
    "with a temperature": (
        lambda x: (x / 20).exp() / (x / 20).exp().sum(-1, True),
        lambda x: (x / 20).softmax(-1),
    ),
}


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.bfloat16])
@pytest.mark.parametrize("name", UNSTABLE)
def test_an_overflow_that_ref_avoids(name, dtype):
    fn, ref = UNSTABLE[name]
    x = (X / X.abs().max() * 2).to(dtype)
    assert "x as large as" in finding(lambda x: fn(x), x, ref=ref).case


@pytest.mark.parametrize("x", [torch.tensor([-3, 0.5, 0.2]), X.sigmoid(), X / 100])
def test_an_overflow_is_found_whatever_the_size_of_the_example(x):
    fn, ref = UNSTABLE["softmax"]
    assert finding(fn, x, ref=ref).kind == "nan"


def test_the_examples_own_strides_are_run():
    def dense_rows(x):
        x = x if x.stride(1) == 1 else x.contiguous()
        return x.as_strided(x.shape, (x.shape[1], 1)).sin()

    assert finding(dense_rows, X.chunk(2, 1)[0], ref=torch.sin).case == "the example"


@pytest.mark.parametrize(("width", "multiple"), [(2048, 1), (2048, 64), (32, 1)])
def test_a_kernel_that_loses_the_tail_after_a_large_block(width, multiple):
    def backward(g, x):
        whole = x.shape[1] // 1024 * 1024 or x.shape[1]
        return F.pad(g[:, :whole], (0, x.shape[1] - whole))

    def kernel(x):
        assert x.shape[1] % multiple == 0
        return op(torch.clone, backward)(x)

    x = examples(0, shape=(2, width))[0]
    assert finding(kernel, x, ref=torch.clone, shapes=["N H"]).index[1] >= 1024


@pytest.mark.parametrize("ref", [torch.sin, None])
def test_a_failure_shows_the_allowed_error_beside_the_observed_one(ref):
    found = finding(op(torch.sin, lambda g, x: g * (x.cos() + 0.5)), X.double(), ref=ref)
    assert 0 < found.allowed < 1e-6 < found.error < math.inf
    assert f"the error is {found.error:.2g}, and rounding allows {found.allowed:.2g}" in str(found)
