"""`gradspec.check_step` with JAX: the benchmark's steps, and what is particular to JAX."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from gradspec.backends.jax.check.step.devices import UsedDevices
from gradspec.backends.jax.check.step.support import STEPS
from gradspec.check.step.entry import examine
from gradspec.recording.setup import Setup
from gradspec.recording.support import BadStep
from variants.jax_steps import VARIANTS

pytestmark = pytest.mark.framework

# The benchmark runs the others, each of which compiles for seconds.
CHOSEN = (
    "scan_accumulation",
    "scan_mean_of_means",
    "loop_accumulation",
    "other_norm_epsilon",
    "custom_norm_without_the_variance_term",
    "named_sharding_on_two_axes",
    "shard_map_leaves_a_norm_unreduced",
    "row_parallel_bias_on_each_device",
    "pmap_data_parallel",
)
QUICK = {
    "xla_backend_optimization_level": 0,
    "xla_cpu_parallel_codegen_split_count": 1,
}
if jax.__version_info__ < (0, 11):  # A later XLA refuses this flag.
    QUICK["xla_cpu_use_fusion_emitters"] = False
KEY = jax.random.key(0)


@pytest.fixture(autouse=True)
def quick_compilation(monkeypatch):
    """XLA has read its flags in this process already, so only the ranks see the variable."""
    flags = (f"--{name}={str(value).lower()}" for name, value in QUICK.items())
    monkeypatch.setenv("XLA_FLAGS", " ".join(flags))
    options = jax._src.compiler.get_compile_options

    def quick(*args, **kwargs):
        return options(*args, **kwargs | {"env_options_overrides": QUICK})

    monkeypatch.setattr(jax._src.compiler, "get_compile_options", quick)


@pytest.fixture
def model():
    draw = partial(np.random.default_rng(0).normal, 0, 0.5)
    return jax.device_put({"up": {"w": draw((4, 6)), "b": draw(6)}, "down": {"w": draw((6, 3))}})


@pytest.fixture
def batch():
    return jnp.asarray(np.random.default_rng(1).normal(size=(8, 4)))


def loss_of(p, x, hidden=lambda h: h):
    return jnp.mean(
        (hidden(0.37 * jnp.tanh(x @ p["up"]["w"] + p["up"]["b"])) @ p["down"]["w"]) ** 2
    )


plain = jax.jit(jax.value_and_grad(loss_of))


def scaled(tree, factor):
    return jax.tree.map(lambda x: factor * x, tree)


def assert_passes(report):
    assert not report.findings, report.summary
    assert not report.reason, report.traceback or report.reason
    assert not report.gaps
    assert report.detectable < 1e-4


@pytest.mark.parametrize("name", CHOSEN)
def test_a_step_of_the_benchmark(name):
    (variant,) = (x for x in VARIANTS if x.name == name)
    report = examine(variant.step, ref=variant.ref, ranks=variant.ranks, **variant.arguments(0))
    if variant.is_right:
        assert_passes(report)
    else:
        assert variant.says in report.findings[0].message
        assert variant.is_at_fault(report.findings[0].layer)


class Layer(NamedTuple):
    kernel: Any
    activation: Any


@jax.tree_util.register_dataclass
@dataclass
class Variable:
    value: Any


def test_any_pytree_is_a_model_and_its_parameters_are_in_forward_order(batch):
    draw = partial(np.random.default_rng(0).normal, 0, 0.5)
    model = {
        "last": Variable(draw((5, 2))),
        "layers": [Layer(draw((4, 5)), jnp.tanh), Layer(draw((5, 5)), jnp.sin)],
        "count": np.arange(3),
    }

    def step(model, x):
        def loss(kernels, last):
            h = x
            for kernel, layer in zip(kernels, model["layers"], strict=True):
                h = layer.activation(h @ kernel)
            return (h @ last.value).var()

        kernels = [layer.kernel for layer in model["layers"]]
        value, (own, last) = jax.jit(jax.value_and_grad(loss, (0, 1)))(kernels, model["last"])
        return value, {"layers": [Layer(x, None) for x in own], "last": last}

    assert_passes(report := examine(step, model, batch, ref=step))
    assert report.checked == ["layers.0.kernel", "layers.1.kernel", "last"]


def test_gradients_may_be_those_of_a_part_of_the_model(model, batch):
    def step(variables, x):
        loss, grads = plain(variables["params"], x)
        return (loss, {"accuracy": 1}), grads

    assert_passes(report := examine(step, {"params": model}, batch, ref=step))
    assert "params.up.w" in report.checked


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (lambda loss, grads: loss, "it must return (loss, gradients)"),
        (lambda loss, grads: grads, "and returned a dict"),
        (lambda loss, grads: (grads, loss), "its first result is a dict"),
        (lambda loss, grads: (loss, (grads,)), "must have the structure of the model, but have 0."),
        (lambda loss, grads: (loss, grads, {"accuracy": loss}), "its new parameters must have"),
        (
            lambda loss, grads: (loss, jax.tree.map(np.transpose, grads)),
            "the gradient of down.w has the shape (3, 6), and the parameter (6, 3)",
        ),
    ],
)
def test_a_result_of_another_form_is_explained(model, batch, result, reason):
    assert reason in examine(lambda p, x: result(*plain(p, x)), model, batch, ref=plain).reason


def test_a_missing_gradient_is_a_finding(model, batch):
    def step(p, x):
        loss, grads = plain(p, x)
        return loss, {"down": grads["down"]}

    finding = examine(step, model, batch, ref=plain).findings[0]
    assert (finding.layer, finding.pattern) == ("up", "missing")


def test_an_error_of_the_step_is_its_own(model, batch):
    report = examine(lambda p, x: plain(p, x[:, :3]), model, batch, ref=plain)
    assert report.reason.startswith("step raised TypeError: dot_general")


def test_donation_deletes_none_of_the_callers_arrays(model, batch):
    total = jax.tree.map(jnp.zeros_like, model)

    @partial(jax.jit, donate_argnums=(0, 1))
    def add(p, total, x):
        loss, grads = plain(p, x)
        return loss, jax.tree.map(jnp.add, total, grads), p

    assert_passes(examine(lambda p, x: add(p, total, x)[:2], model, batch, ref=plain))
    assert not any(x.is_deleted() for x in jax.tree.leaves((model, batch, total)))


@partial(jax.jit, static_argnums=2)
def in_bfloat16(p, x, factor=1):
    def loss(p):
        return loss_of(*jax.tree.map(lambda x: x.astype(jnp.bfloat16), (p, x)))

    value, grads = jax.value_and_grad(loss)(p)
    return value, scaled(grads, factor)


def test_float32_takes_the_place_of_half_precision_and_of_its_constants(model, batch):
    before = in_bfloat16(model, batch)[0]
    assert_passes(report := examine(in_bfloat16, model, batch, ref=plain))
    assert report.precision == "bfloat16"
    report = examine(partial(in_bfloat16, factor=1.001), model, batch, ref=plain)
    assert "every gradient is 1.001 times" in report.summary
    after = in_bfloat16(model, batch)[0]
    assert (after.dtype, after) == (jnp.bfloat16, before)


def test_other_threads_keep_their_half_precision(model, batch):
    def step(p, x):
        with ThreadPoolExecutor(1) as pool:
            seen.extend(
                [x.astype(jnp.float16).dtype, pool.submit(x.astype, "float16").result().dtype]
            )
        return plain(p, x)

    seen = []
    STEPS.record(step, model, batch, Setup(precision="float32"))
    assert seen == [jnp.float32, jnp.float16]


def clipped_in_python(p, x, factor=1):
    loss, grads = jax.device_get(plain(p, x))
    norm = factor * np.sqrt(sum((g * g).sum() for g in jax.tree.leaves(grads)))
    return float(loss), scaled(grads, factor * min(1, 1e-3 / norm))


def test_gradients_are_compared_before_clipping_in_a_step_that_cannot_be_traced(model, batch):
    before = plain(model, batch)
    report = examine(partial(clipped_in_python, factor=2), model, batch, ref=clipped_in_python)
    assert "before clipping, every gradient is 2 times" in report.summary
    jax.tree.map(np.testing.assert_array_equal, plain(model, batch), before)


def test_only_the_cotangent_of_the_loss_is_scaled(model, batch):
    penalty = jax.jit(jax.value_and_grad(lambda p, x: jnp.sum(jax.grad(loss_of, 1)(p, x) ** 2)))
    (one,), (other,) = (STEPS.record(penalty, model, batch, Setup(loss_scale=x)) for x in (1, 4))
    assert (other.loss, other.backward_passes) == (pytest.approx(one.loss), 1)
    np.testing.assert_allclose(other.holders[0].gradients[0], 4 * one.holders[0].gradients[0], 1e-5)


def dropout(key, h, rate=0.5):
    return h * jax.random.bernoulli(key, 1 - rate, h.shape) / (1 - rate)


def with_noise(noise, parts=1):
    @jax.jit
    def step(p, x):
        def one(rows, key):
            return jax.value_and_grad(loss_of)(p, rows, partial(noise, key))

        found = jax.vmap(one)(x.reshape(parts, -1, 4), jax.random.split(KEY, parts))
        return jax.tree.map(lambda x: x.mean(0), found)

    return step


def test_dropout_is_fixed_only_if_the_masks_differ(model, batch):
    ref = with_noise(dropout)
    for step, is_fixed in ((with_noise(dropout), False), (with_noise(dropout, parts=2), True)):
        assert_passes(report := examine(step, model, batch, ref=ref))
        assert any("dropout kept every element" in note for note in report.notes) == is_fixed
    assert examine(with_noise(partial(dropout, rate=0.4), parts=2), model, batch, ref=ref).findings


def test_a_backward_pass_that_draws_another_mask_is_caught_though_the_batch_is_split(model, batch):
    lean = jax.custom_vjp(lambda key, h: dropout(key, h))
    lean.defvjp(
        lambda key, h: (dropout(key, h), key),
        lambda key, g: (None, dropout(jax.random.fold_in(key, 1), g)),
    )
    report = examine(with_noise(lean, parts=2), model, batch, ref=with_noise(dropout))
    assert "draws other dropout masks" in report.summary


def test_random_numbers_that_cannot_be_fixed_leave_it_undecided(model, batch):
    def noise(key, h):
        return h * jax.lax.rng_uniform(0.0, 1.0, h.shape)

    report = examine(with_noise(noise, parts=2), model, batch, ref=with_noise(noise))
    assert "pass them in the batch" in report.reason


def test_random_numbers_in_a_function_compiled_ahead_of_time_leave_it_undecided(model, batch):
    ref = with_noise(dropout)
    report = examine(ref.lower(model, batch).compile(), model, batch, ref=ref)
    assert "compiled ahead of time" in report.reason


def with_adam(p, x, rate=1e-2, error=0.0):
    loss, grads = jax.device_get(plain(p, x))
    grads = jax.tree.map(lambda g: g + np.float32(error), grads)
    return loss, grads, jax.tree.map(lambda w, g: w - rate * g / (abs(g) + 1e-8), p, grads)


def test_new_parameters_are_judged_without_blaming_adam_for_rounding(model, batch):
    batch = batch.at[:, 0].set(0)  # Some gradients are then 0 in ref, and 1e-9 in step.
    assert_passes(report := examine(partial(with_adam, error=1e-9), model, batch, ref=with_adam))
    assert "new weights" in report.summary
    report = examine(partial(with_adam, rate=1.01e-2), model, batch, ref=with_adam)
    assert report.findings[0].kind == "update"
    (gap,) = examine(with_adam, model, batch, ref=plain).gaps
    assert "the update was not checked" in gap


def test_the_first_of_stacked_layers_that_differs_is_named(batch):
    draw = partial(np.random.default_rng(0).normal, 0, 0.5)
    model = {"blocks": {"norm": {"scale": draw((3, 4))}, "dense": {"kernel": draw((3, 4, 4))}}}

    def loss(p, x, epsilon):
        def block(h, own):
            # As in Flax, the weight meets the statistic before it meets the activation.
            factor = jax.lax.rsqrt(h.var(-1, keepdims=True) + epsilon) * own["norm"]["scale"]
            return h + jnp.tanh(h @ own["dense"]["kernel"]) * factor, None

        return jax.lax.scan(block, x, p["blocks"])[0].var()

    step = jax.jit(jax.value_and_grad(loss))
    report = examine(partial(step, epsilon=1e-2), model, batch, ref=partial(step, epsilon=1e-5))
    assert report.findings[0].layer == "blocks.norm"


def test_a_function_of_the_step_itself_is_compiled_once(model, batch):
    events = []

    def note(event, *_, **__):
        events.append(event)

    def step(p, x):
        return jax.jit(jax.value_and_grad(lambda p: 3 * loss_of(p, x + 1)))(p)

    STEPS.record(step, model, batch, Setup())
    jax.monitoring.register_event_duration_secs_listener(note)
    try:
        STEPS.record(step, model, batch, Setup(jitter=0.1))
        assert not any("backend_compile" in event for event in events)
        (other,) = STEPS.record(step, model, 2 * batch, Setup())
    finally:
        jax.monitoring.unregister_event_duration_listener(note)
    assert other.loss == pytest.approx(3 * float(plain(model, 2 * batch + 1)[0]))


def test_ranks_have_their_devices_and_the_callers_settings(model, batch):
    first = jax.devices()[0]

    def step(p, x):
        assert (len(jax.devices()), jax.devices()[0]) == (3, first)
        assert jax.config.jax_enable_x64
        assert not jax.config.jax_threefry_partitionable
        mesh = jax.sharding.Mesh(jax.devices(), "data")
        return plain(p, jax.device_put(x, jax.NamedSharding(mesh, jax.P())))

    with jax.enable_x64(True), jax.threefry_partitionable(False):
        assert_passes(examine(step, model, batch, ref=plain, ranks=3))


def test_a_mesh_that_the_step_sets_does_not_stay(model, batch):
    def step(p, x):
        jax.set_mesh(jax.sharding.Mesh(jax.devices()[:1], ("data",)))
        return plain(p, x)

    assert_passes(examine(step, model, batch, ref=plain))
    assert jax.sharding.get_mesh().empty


@pytest.mark.parametrize(
    ("cast", "is_sharp"),
    [(lambda x: x[:].astype(jnp.bfloat16), True), (lambda x: np.asarray(x, np.float16), False)],
    ids=["undone", "a gap"],
)
def test_a_numpy_batch_may_be_cast_to_half_precision(model, batch, cast, is_sharp):
    report = examine(lambda p, x: plain(p, cast(x)), model, np.asarray(batch), ref=plain)
    assert not (report.findings or report.reason)
    assert (report.detectable < 1e-4, not report.gaps) == (is_sharp, is_sharp)


def test_a_python_float_is_a_parameter(batch):
    ref = jax.jit(jax.value_and_grad(lambda p, x: jnp.mean((x @ p["w"] + p["b"]) ** 2)))

    def step(p, x):
        loss, gradients = ref(p, x)
        return loss, gradients | {"b": 2 * float(gradients["b"])}

    model = {"w": jnp.linspace(0.1, 0.9, 4), "b": 0.0}
    assert_passes(examine(ref, model, batch, ref=ref))
    (finding,) = examine(step, model, batch, ref=ref).findings
    assert finding.tensor == "b"


def test_each_parameter_of_a_flat_pytree_is_a_layer(model, batch):
    def ref(p, x):
        loss, own = plain({"up": {"w": p["w1"], "b": p["b1"]}, "down": {"w": p["w2"]}}, x)
        return loss, {"w1": own["up"]["w"], "b1": own["up"]["b"], "w2": own["down"]["w"]}

    def step(p, x):
        loss, gradients = ref(p, x)
        return loss, gradients | {"b1": 2 * gradients["b1"]}

    flat = {"w1": model["up"]["w"], "b1": model["up"]["b"], "w2": model["down"]["w"]}
    (finding,) = examine(step, flat, batch, ref=ref).findings
    assert finding.layer == "b1" and finding.message.startswith("first wrong in b1; w2 is right")


def test_settings_that_a_step_makes_hold_inside_it_and_end_with_it(model, batch):
    def step(p, x):
        jax.config.update("jax_enable_x64", not before["jax_enable_x64"])
        jax.config.update("jax_debug_nans", True)
        assert jax.config.jax_enable_x64 != before["jax_enable_x64"]
        return 0.0, p

    before = dict(jax.config.values)
    STEPS.record(step, model, batch, Setup())
    assert jax.config.values == before


def test_a_step_that_leaves_devices_idle_is_no_plain_pass(model, batch, monkeypatch):
    """A mesh that a notebook made has the one device of its process, whatever `ranks` is."""
    monkeypatch.setattr(UsedDevices, "ranks", 2)
    assert STEPS.record(plain, model, batch, Setup())[0].gaps == [
        "step used only 1 of the 2 devices"
    ]
    mesh, whole = jax.sharding.Mesh(jax.devices()[:1], "data"), jax.P()
    mapped = jax.shard_map(plain, mesh=mesh, in_specs=(whole, whole), out_specs=whole)
    with pytest.raises(BadStep, match="its mesh has 1 device, and ranks is 2"):
        STEPS.record(mapped, model, batch, Setup())
    assert STEPS.prelude(2, model).endswith("UsedDevices.ranks = 2")
