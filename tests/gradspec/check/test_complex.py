"""Complex tensors: right code passes under either convention, and mistakes are named."""

import jax
import jax.numpy as jnp
import numpy as np
import paddle
import pytest
import torch
from torch import nn

import gradspec
from check_ops import op
from gradspec.check.entry import examine
from gradspec.check.step.entry import examine as examine_step
from gradspec.recording.support import loss_values

pytestmark = [
    pytest.mark.framework,
    pytest.mark.filterwarnings("error::numpy.exceptions.ComplexWarning"),
    pytest.mark.filterwarnings("ignore:gradspec.check"),
]
EAGER = ["eager"]
MISSING = "the gradient is what a missing conjugate would give"
_PARTS = np.random.default_rng(0).normal(size=(2, 3, 3, 4))
VALUES = (_PARTS[0] + 1j * _PARTS[1]).astype(np.complex64)
Z, W, V = map(torch.tensor, VALUES)
X = V.real.clone()
CUT = torch.tensor([-1, complex(-2, -0.0), -3 + 1e-9j, -0.5 - 1e-7j, -1.5 + 1e-4j, 1 + 1j])

product = op(torch.mul, lambda g, z, w: (g * w.conj(), g * z.conj()))
without_conjugate = op(torch.mul, lambda g, z, w: (g * w, g * z.conj()))


def passed(*args, modes=EAGER, **options):
    report = gradspec.check(*args, modes=modes, **options)
    assert report.detectable < 1e-3
    return report


def finding(*args, modes=EAGER, **options):
    with pytest.raises(gradspec.Mismatch) as caught:
        gradspec.check(*args, modes=modes, **options)
    return caught.value.report.findings[0]


def test_mixed_arguments_and_outputs_of_a_function_that_is_not_holomorphic():
    def fn(z, x):
        return torch.fft.fft(z * x).conj(), z.angle()

    report = passed(fn, Z.conj(), X, derivatives="all")
    assert report.checked == ["z", "x"]
    assert len(report.derivatives) == 4


def test_a_right_custom_backward_with_other_sizes_in_complex128():
    passed(product, Z.cdouble(), W.cdouble(), ref=torch.mul, shapes=["N 4", "N 4"])
    passed(torch.fft.rfft, X, modes=["recompute"])


def test_a_closed_over_conjugate_view_is_checked_and_restored():
    w = W.clone().conj().requires_grad_()
    assert passed(lambda x: x * w, X).checked == ["x", "w"]
    assert w.is_conj()
    assert torch.equal(w, W.conj())


@pytest.mark.parametrize("ref", [None, torch.mul])
def test_a_missing_conjugate_is_named_at_the_callers_index(ref):
    found = finding(without_conjugate, Z, W, ref=ref)
    assert found.pattern.startswith(f"{MISSING}. In PyTorch")
    assert f"at {list(found.index)}" in found.message
    assert "part of the gradient of args[0]" in found.message
    assert len(found.index) == 2
    assert ref is None or "(12 of 12 elements wrong)" in found.message


@pytest.mark.parametrize(
    ("fn", "args"),
    [
        (without_conjugate, (X.cfloat(), X.cfloat())),
        (without_conjugate, (Z[0, 0], W[0, 0])),
        (op(torch.abs, lambda g, z: g * z.sgn().conj()), (Z,)),
        (op(lambda x: (1j * x).exp(), lambda g, x: (g * 1j * (1j * x).exp()).real), (X,)),
        (lambda x: torch.view_as_real(without_conjugate(x * (1 + 2j), W)), (X,)),
    ],
    ids=["real example", "scalar", "to real", "from real", "inside"],
)
def test_a_missing_conjugate_in_any_kind_of_function(fn, args):
    assert finding(fn, *args).pattern.startswith(MISSING)


def test_other_mistakes_are_not_blamed_on_a_conjugate():
    for factor, words in ((2, "scaled by 2"), (-1, "of the wrong sign")):
        wrong = op(torch.exp, lambda g, z, factor=factor: factor * g * z.exp().conj())
        assert finding(wrong, Z, ref=torch.exp).pattern == words
    real_only = op(torch.exp, lambda g, z: (g * z.exp().conj()).real)
    assert "a lost imaginary part" in finding(real_only, Z).pattern


def test_wrong_outputs_are_described_as_complex_tensors():
    found = finding(torch.conj, Z, ref=torch.clone)
    assert found.message.startswith("the imaginary part of out is")
    assert found.pattern == "of the wrong sign, only in the imaginary parts"
    found = finding(torch.view_as_real, Z, ref=torch.clone)
    assert found.message == "out is real, but should be complex"
    found = finding(lambda z: z[:2], Z, ref=torch.clone)
    assert found.message == "out has shape (2, 4), but should be (3, 4)"
    with pytest.raises(gradspec.Undecided, match="12 of 12 elements"):
        gradspec.check(lambda z: z * torch.nan, Z, modes=EAGER)


def test_the_layer_with_a_missing_conjugate():
    class Scale(nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = nn.Parameter(W.clone())

        def forward(self, z):
            return without_conjugate(z, self.weight)

    linear = nn.Linear(4, 4, dtype=torch.cfloat)
    assert passed(linear, Z).checked == ["input", "weight", "bias"]
    found = finding(nn.Sequential(linear, Scale(), nn.Tanh()), Z)
    assert found.layer == "1 (Scale)"
    assert found.pattern.startswith(MISSING)


def in_memory(z):
    """What a kernel reads through the data pointer."""
    return z.conj() if z.is_conj() else z


@pytest.mark.parametrize(
    ("backward", "what"),
    [
        (lambda g, z: in_memory(g) * z.exp().conj(), "cotangent"),
        (lambda g, z: g * in_memory(z).exp().conj(), "input"),
    ],
)
def test_a_kernel_that_ignores_the_conjugate_bit(backward, what):
    found = finding(op(torch.exp, backward), Z)
    assert found.pattern.startswith(f"the {what} is read as if it were not a conjugate view")


def test_a_branch_cut_gives_no_false_alarm_and_hides_no_mistake():
    passed(torch.sqrt, CUT, derivatives="forward")
    # PyTorch takes the value from one side of this cut, and the gradient from the other.
    passed(torch.acos, torch.tensor([2.75 + 0j, -3, 0.5]))
    # Rounding puts the product on either side of the cut.
    passed(lambda z: (z * (0.6 + 0.8j) * (0.6 - 0.8j)).sqrt(), CUT, ref=torch.sqrt)
    assert finding(op(torch.log, lambda g, z: g / z), -X.abs().cfloat()).kind == "gradient"


def test_a_small_part_has_the_band_of_the_modulus():
    z = torch.complex(X, 1e-12 * X)
    passed(lambda z: z.exp() * (0.6 + 0.8j) * (0.6 - 0.8j), z, ref=torch.exp)


def test_a_hermitian_matrix_and_a_modulus_of_one_are_kept():
    assert not passed(torch.linalg.cholesky, Z @ Z.mH + torch.eye(3)).dropped

    def rotated(z, turn):
        assert torch.allclose(turn.abs(), torch.ones_like(turn.abs()), atol=1e-3)
        return z * turn

    assert not passed(rotated, Z, W.sgn(), ref=torch.mul).dropped


def test_a_conjugate_in_a_further_derivative():
    class Exp(torch.autograd.Function):
        @staticmethod
        def forward(ctx, z):
            ctx.save_for_backward(z)
            ctx.save_for_forward(z)
            return z.exp()

        @staticmethod
        def backward(ctx, g):
            return without_conjugate(g, ctx.saved_tensors[0].exp().conj())

        @staticmethod
        def jvp(ctx, tangent):
            return tangent * ctx.saved_tensors[0].exp().conj()

    report = examine(Exp.apply, Z, modes=EAGER, derivatives=["second order", "forward"])
    second, forward = report.findings
    assert MISSING in second.pattern
    assert "part of the tangent of out" in forward.message
    assert len(forward.index) == 2


def jax_product(change):
    fn = jax.custom_vjp(lambda z, w: z * w)
    fn.defvjp(lambda z, w: (z * w, (z, w)), lambda saved, g: (g * change(saved[1]), g * saved[0]))
    return fn


def test_the_convention_of_jax():
    z, w = jnp.array(VALUES[0]), VALUES[1]
    assert passed(jax_product(lambda w: w), z, w, ref=jnp.multiply).checked == ["z", "w"]
    found = finding(jax_product(jnp.conj), z, w, ref=jnp.multiply)
    assert found.pattern.startswith(f"{MISSING}, or one too many. In JAX")


def test_a_finding_in_jax_has_the_sign_that_jax_gives():
    fn = jax.custom_vjp(jnp.imag)
    fn.defvjp(lambda z: (z.imag, None), lambda _, g: (1j * abs(g),))
    found = finding(fn, jnp.array(VALUES[0]), ref=jnp.imag)
    observed = found.message.removeprefix("the imaginary part of the gradient of val is ")
    assert float(observed.split()[0]) == pytest.approx(-found.right, 1e-5)
    assert found.right < 0


def test_forward_mode_and_vmap_in_jax():
    passed(jnp.conj, jnp.array(VALUES[0, 0, 0]), derivatives=["forward", "vmap"])


def paddle_product(change):
    class Product(paddle.autograd.PyLayer):
        @staticmethod
        def forward(ctx, z, w):
            ctx.save_for_backward(z, w)
            return z * w

        @staticmethod
        def backward(ctx, g):
            z, w = ctx.saved_tensor()
            return g * change(w), g * z.conj()

    return Product.apply


def test_the_convention_of_paddle():
    z, w = map(paddle.to_tensor, VALUES[:2])
    passed(paddle_product(paddle.conj), z, w, derivatives="second order")
    report = examine(paddle.fft.rfft, z.real(), shard=[0], modes=["recompute"])
    assert [result.verdict for result in report.results] == ["pass", "unsupported"]
    assert finding(paddle_product(paddle.clone), z, w).pattern.startswith(f"{MISSING}. In Paddle")


def _step(change):
    def step(model, batch):
        loss = model(batch).abs().square().mean()
        loss.backward()
        model.weight.grad = change(model.weight.grad)
        return loss

    return step


def test_check_step_judges_imaginary_parts():
    model, plain = nn.Linear(4, 4, dtype=torch.cfloat), _step(torch.clone)
    assert gradspec.check_step(plain, model, Z, ref=plain).detectable < 1e-3
    assert examine_step(_step(torch.conj), model, Z, ref=plain).findings[0].tensor == "weight"
    assert loss_values(np.complex64(1 + 2j), lambda _: None).tolist() == [1, 2]


def test_check_step_ports_a_complex_matrix_and_batch_to_paddle():
    def step(model, batch):
        loss = model(batch).abs().square().mean()
        loss.backward()
        return loss

    ported = paddle.nn.Linear(4, 4, bias_attr=False)
    ported.weight = paddle.base.framework.EagerParamBase.from_tensor(
        paddle.zeros([4, 4], "complex64")
    )
    model = nn.Linear(4, 4, bias=False, dtype=torch.cfloat)
    gradspec.check_step(step, ported, Z, ref=step, ref_model=model)


def test_check_step_in_jax_refuses_complex_parameters_and_judges_complex_activations():
    def step(change):
        def loss(model, batch):
            return change(batch @ model["layer"]["kernel"]).imag.sum()

        return jax.value_and_grad(loss)

    plain, batch = step(lambda y: y), jnp.array(VALUES[0])
    for leaf in (batch.T, np.complex64(1j), 1j):
        with pytest.raises(TypeError, match="kernel is complex"):
            gradspec.check_step(plain, {"bias": batch.real, "kernel": leaf}, batch, ref=plain)
    model = {"layer": {"kernel": batch.real.T}}
    assert examine_step(step(jnp.conj), model, batch, ref=plain).findings
