"""`gradspec.check_step` with Paddle: the benchmark's steps, and what is particular to Paddle."""

import copy
import os
import pickle

import numpy as np
import paddle
import paddle.distributed as dist
import psutil
import pytest
from paddle import nn
from paddle.distributed import fleet

from gradspec.backends.paddle.check.step.support import STEPS
from gradspec.check.step.entry import examine
from gradspec.recording.setup import Setup
from variants.paddle_steps import VARIANTS
from variants.paddle_steps.model import adamw, count, plain, split
from variants.paddle_steps.model import arguments as model_and_batch


class Small(nn.Layer):
    def __init__(self):
        super().__init__()
        self.first, self.norm, self.last = nn.Linear(3, 4), nn.BatchNorm1D(4), nn.Linear(4, 1)
        self.first.bias.stop_gradient = True

    def forward(self, x):
        return self.last(self.norm(self.first(x)).tanh())


@pytest.fixture
def model():
    paddle.seed(0)
    return Small()


@pytest.fixture
def batch():
    return paddle.to_tensor(np.random.default_rng(0).normal(size=(6, 3)), "float32")


def squares(model, batch):
    loss = model(batch).square().mean()
    loss.backward()
    return loss


def assert_passes(report):
    assert not report.findings, report.summary
    assert not report.reason, report.traceback
    assert report.detectable < 1e-3


def gradients(step, model, batch, **setup):
    (recording,) = STEPS.record(step, model, batch, Setup(**setup))
    return {x.names[0]: x.gradients[0] for x in recording.holders if x.names}


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_variant(variant):
    report = examine(variant.step, ref=variant.ref, ranks=variant.ranks, **variant.arguments(0))
    if variant.is_right:
        assert_passes(report)
    else:
        first = report.findings[0]
        assert variant.says in first.message
        assert variant.is_at_fault(first.layer), first.message


def test_the_caller_is_untouched(model, batch):
    def meddles(own, batch):
        dist.init_parallel_env()
        fleet.init(is_collective=True)
        model(batch)
        nn.Linear(2, 2)
        paddle.set_flags({"FLAGS_use_stride_kernel": False})
        loss = squares(paddle.DataParallel(own), batch)
        paddle.set_default_dtype("float64")
        paddle.jit.enable_to_static(False)
        return loss

    def state():
        return (
            {name: x.tolist() for name, x in model.state_dict().items()},
            [(x.name, x.stop_gradient, x.grad) for x in model.parameters()],
            pickle.dumps(paddle.get_rng_state()),
            dict(paddle.base.unique_name.generator.ids),
            paddle.get_flags("FLAGS_use_stride_kernel"),
            paddle.get_default_dtype(),
            paddle.jit.dy2static.program_translator.ProgramTranslator().enable_to_static,
            dist.is_initialized(),
            dict(vars(fleet.fleet)),
            dict(os.environ),
        )

    before = state()
    assert_passes(examine(meddles, model, batch, ref=squares))
    assert state() == before


def test_one_rank_has_collectives(model, batch):
    def step(model, batch):
        assert (dist.get_rank(), dist.get_world_size()) == (0, 1)
        loss, gathered = squares(model, batch).detach(), []
        dist.all_reduce(model.last.weight.grad)
        dist.broadcast(loss, 0)
        dist.all_gather(gathered, loss, group=dist.new_group([0]))
        dist.barrier()
        return gathered[0]

    assert_passes(examine(step, model, batch, ref=squares))


def test_ranks_get_the_same_model_and_listen_on_loopback(model, batch):
    model.last.weight.role = "output"
    model.handle = model.last.register_forward_post_hook(lambda layer, inputs, output: 2 * output)
    model.rnn = nn.LSTM(2, 2)
    model.compiled = paddle.jit.to_static(paddle.nn.functional.relu, full_graph=True)
    expected = [(type(x), x.name, x.stop_gradient) for x in model.parameters()]

    def step(model, batch):
        dist.init_parallel_env()
        fleet.init(is_collective=True)
        assert [(type(x), x.name, x.stop_gradient) for x in model.parameters()] == expected
        assert model.last.weight.role == "output"
        assert hasattr(model.compiled, "get_traced_count")
        assert nn.Linear(2, 2).weight.name not in [name for _, name, _ in expected]
        model.last.register_forward_post_hook(lambda *_: None)
        processes = [psutil.Process(), *psutil.Process().children()]
        sockets = [x for own in processes for x in own.net_connections()]
        addresses = {x.laddr.ip for x in sockets if x.status == "LISTEN"}
        assert addresses <= {"127.0.0.1"}
        assert addresses or dist.get_rank(), "rank 0 serves the store"
        loss = squares(model, batch)
        dist.barrier()
        dist.destroy_process_group()
        return loss

    assert_passes(examine(step, model, batch, ref=squares, ranks=2))


def test_a_hook_is_removed_from_the_copy_only(model, batch):
    model.handle = model.last.register_forward_post_hook(lambda layer, inputs, output: 2 * output)
    hooked, output = gradients(squares, model, batch), model(batch).tolist()
    bare = gradients(lambda own, x: own.handle.remove() or squares(own, x), model, batch)
    np.testing.assert_allclose(hooked["last.weight"], 4 * bare["last.weight"], 1e-5)
    assert model(batch).tolist() == output


def test_gradient_hooks_of_the_caller_are_a_gap(model, batch):
    assert examine(squares, model, batch, ref=squares).gaps == []
    model.last.weight.register_hook(lambda gradient: gradient)
    (gap,) = examine(squares, model, batch, ref=squares).gaps
    assert "hooks of last.weight" in gap


def test_the_callers_model_is_refused(model, batch):
    report = examine(lambda _, batch: squares(model, batch), model, batch, ref=squares)
    assert "of your own model" in report.reason
    assert model.last.weight.grad is None


def test_a_copy_that_the_step_makes_is_found():
    def step(model, batch):
        return plain(copy.deepcopy(model), batch)

    assert_passes(examine(step, ref=plain, **model_and_batch(0)))


@pytest.mark.parametrize("full_graph", [True, False])
def test_a_compiled_model_runs_compiled_on_its_copy(model, batch, full_graph, monkeypatch):
    monkeypatch.setenv("MIN_GRAPH_SIZE", "0")
    eager, nodes = gradients(squares, model, batch), []
    paddle.jit.to_static(model, full_graph=full_graph)

    def step(model, batch):
        nodes.append((output := model(batch)).grad_fn.name())
        output.square().mean().backward()

    compiled = gradients(step, model, batch)
    assert nodes == ["Dy2StGradNode"]
    np.testing.assert_allclose(compiled["first.weight"], eager["first.weight"], 1e-3, 1e-6)
    assert model.first.weight.grad is None


def test_constant_dropout_does_not_stay_in_the_callers_compiled_function(model, batch):
    def dropped(x):
        return nn.functional.dropout(x, 0.5)

    compiled, outputs = paddle.jit.to_static(dropped, full_graph=True), []
    gradients(lambda _, x: outputs.append(compiled(x)), model, batch, fixes_randomness=True)
    assert outputs[0].tolist() == (2 * batch).tolist()
    assert (compiled(batch) == 0).any()


def test_half_precision_is_replaced_by_float32(model, batch):
    def step(model, batch, factor=1.0):
        loss = model(batch).astype("bfloat16").astype("float32").square().mean()
        (factor * loss).backward()
        return loss

    report = examine(step, model, batch, ref=squares)
    assert_passes(report)
    assert report.precision == "bfloat16"
    report = examine(lambda *given: step(*given, 1.001), model, batch, ref=squares)
    assert "1.001 times" in report.findings[0].message


def test_auto_cast_on_the_cpu_is_a_gap(model, batch):
    def step(model, batch):
        with paddle.amp.auto_cast(dtype="bfloat16"):
            return squares(model, batch)

    (gap,) = examine(step, model, batch, ref=squares).gaps
    assert gap.startswith("bfloat16 was not checked")


@pytest.mark.parametrize("clips", [False, True])
def test_grad_clip_against_a_ref_without_an_optimizer(model, batch, clips):
    def step(model, batch):
        loss = squares(model, batch)
        adamw(model, grad_clip=nn.ClipGradByGlobalNorm(0.1)).step()
        return loss

    def ref(model, batch):
        loss = squares(model, batch)
        if clips:
            assert nn.utils.clip_grad_norm_(model.parameters(), 0.1) > 0
        return loss

    assert_passes(examine(step, model, batch, ref=ref))


def test_a_lazy_optimizer_is_replayed_with_sparse_gradients():
    def two_steps(model, batch):
        model.embed._sparse = True
        optimizer = paddle.optimizer.Adam(parameters=model.parameters(), lazy_mode=True)
        for part in split(batch, 4)[:2]:
            loss = plain(model, part, count(part))
            optimizer.step()
            optimizer.clear_grad(set_to_zero=False)
        return loss

    assert_passes(examine(two_steps, ref=two_steps, **model_and_batch(0, untied=True)))


def test_noise_that_cannot_be_replaced_is_undecided(model, batch):
    def step(model, batch):
        paddle.rand([1])
        return ref(model, batch)

    def ref(model, batch):
        return squares(model, nn.functional.rrelu(batch))

    assert "could not replace" in examine(step, model, batch, ref=ref).reason


def test_what_a_port_needs(model):
    tensors = {x.names[0]: x for x in STEPS.tensors(model)}
    assert [name for name, x in tensors.items() if x.is_buffer] == ["norm._mean", "norm._variance"]
    assert [name for name, x in tensors.items() if x.input_axis == 0] == [
        "first.weight",
        "last.weight",
    ]
    assert not tensors["first.bias"].is_trainable
    assert STEPS.from_numpy(np.arange(2, dtype=np.int32), model).dtype == paddle.int64


def test_a_lazy_or_sharded_model_is_refused(model, batch):
    with paddle.LazyGuard():
        lazy = nn.Linear(3, 1)
    with pytest.raises(TypeError, match="lazy"):
        examine(squares, lazy, batch, ref=squares)
    with pytest.raises(TypeError, match="already wrapped or sharded"):
        examine(squares, dist.shard_layer(model, dist.ProcessMesh([0])), batch, ref=squares)


def test_ranks_get_the_mesh_the_strategy_and_the_place_that_a_notebook_made(model, batch):
    mesh, strategy = dist.ProcessMesh([0, 1], dim_names=["data"]), fleet.DistributedStrategy()
    strategy.hybrid_configs, model.place, cpu = {"dp_degree": 2}, batch.place, paddle.CPUPlace()

    def step(model, batch):
        assert (mesh.process_ids, mesh.dim_names) == ([0, 1], ["data"])
        assert strategy.hybrid_configs["dp_degree"] == 2
        return squares(model, batch.to(model.place).to(cpu))

    assert_passes(examine(step, model, batch, ref=squares, ranks=2))
