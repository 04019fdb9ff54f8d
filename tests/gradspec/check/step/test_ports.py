"""A model whose `ref` has a model of its own: in another framework, or with other weights."""

import numpy as np
import paddle
import pytest
import torch
import torch.nn.functional as F
from torch import nn

import gradspec
from gradspec.check.step.layout.port import Port
from gradspec.check.step.layout.weights import Weights
from gradspec.recording.result import ModelTensor
from small_steps import plain, small_batch
from step_verdicts import checked
from variants.ports_steps import VARIANTS

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check_step")]


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_a_port_passes_or_is_wrong_in_the_right_layer(variant):
    report = checked(variant, 0)
    if variant.is_right:
        assert not (report.findings or report.reason or report.gaps) and report.detectable < 1e-4
    else:
        assert variant.says in report.findings[0].message
        assert variant.is_at_fault(report.findings[0].layer)


class Apart(nn.Module):
    def __init__(self):
        super().__init__()
        self.gate, self.up, self.down = nn.Linear(6, 4), nn.Linear(6, 4), nn.Linear(4, 5)

    def forward(self, x):
        return self.down(F.silu(self.gate(x)) * self.up(x))


class Fused(nn.Module):
    def __init__(self, interleaves=False):
        super().__init__()
        self.both, self.down, self.interleaves = nn.Linear(6, 8), nn.Linear(4, 5), interleaves

    def forward(self, x):
        both = self.both(x)
        gate, up = both.unflatten(-1, (4, 2)).unbind(-1) if self.interleaves else both.chunk(2, -1)
        return self.down(F.silu(gate) * up)


def interleaved(ref, kind):
    gate, up = ref[f"gate.{kind}"], ref[f"up.{kind}"]
    return np.stack([gate, up], 1).reshape(-1, *gate.shape[1:])


def with_sgd(model, batch):
    loss = plain(model, batch)
    torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9).step()
    return loss


def check(model, ref_model, weights, step=with_sgd):
    port = {"ref_model": ref_model, "weights": weights}
    return gradspec.check_step(step, model, small_batch(), ref=with_sgd, **port)


@pytest.mark.parametrize(
    ("model", "ref_model", "weights"),
    [
        (Fused(), Apart(), {"both.*": ["gate.*", "up.*"]}),
        (Apart(), Fused(), {("gate.*", "up.*"): "both.*"}),
        (Fused(interleaves=True), Apart(), {"both.*": interleaved}),
    ],
    ids=["fused", "split", "function"],
)
def test_mapped_weights_are_judged_with_their_updates(model, ref_model, weights):
    before = [x.clone() for x in model.parameters()]
    report = check(model, ref_model, weights)
    assert report.checked == [name for name, _ in model.named_parameters()]
    assert {row.verdict for row in report.tensors if row.quantity == "update"} == {"right"}
    assert all(map(torch.equal, before, model.parameters()))


def test_a_map_in_the_wrong_order_fails():
    with pytest.raises(gradspec.Mismatch, match="the input of down is the first that differs"):
        check(Fused(), Apart(), {"both.*": ["up.*", "gate.*"]})


@pytest.mark.parametrize(
    ("weights", "said"),
    [
        (None, r"no partner.*in model, both.weight \(8, 6\), both.bias.*in ref_model, gate.weight"),
        ({"boht.weight": "up.weight"}, "model has no weight 'boht.weight'; did you mean 'both.w"),
        ({"both.*": ["gate.*", "upp.*"]}, "ref_model has no weight 'upp.weight'; did you mean"),
        ({"both.weight": ["gate.weight.T", "up.weight.T"]}, r"cannot make up the shape \(8, 6\)"),
        ({"both.weight": "gate.*"}, "more stars than its key"),
        ({"both.weight": lambda ref: ref["up.weight"] / 2}, "may only rearrange"),
        ({"both.weight": 3}, "expected a name, a list of names or a function"),
        ({3: "up.weight"}, "a key must be a name"),
        ({(): "up.weight"}, "a key must be a name"),
    ],
)
def test_a_bad_map_is_refused_with_its_place(weights, said):
    with pytest.raises(ValueError, match=f"^weights: .*{said}"):
        check(Fused(), Apart(), weights)


def test_a_tied_weight_that_the_port_holds_twice_is_named():
    def model():
        return nn.Sequential(nn.Linear(6, 6), nn.Tanh(), nn.Linear(6, 6), nn.Linear(6, 5))

    tied = model()
    tied[2].weight = tied[0].weight
    with pytest.raises(
        gradspec.Mismatch, match="one tied weight in ref_model, but untied in model"
    ):
        check(model(), tied, None)


def test_the_buffers_of_a_port_are_judged():
    def check(momentum):
        ours = paddle.nn.Sequential(paddle.nn.Linear(6, 5), paddle.nn.BatchNorm1D(5, momentum))
        theirs = nn.Sequential(nn.Linear(6, 5), nn.BatchNorm1d(5, momentum=0.1))
        return gradspec.check_step(paddle_step, ours, small_batch(), ref=plain, ref_model=theirs)

    with pytest.warns(match=r"1\._variance went unchecked: PyTorch's batch norm averages the unb"):
        assert [x.name for x in check(0.9).tensors if x.quantity == "buffer"] == ["1._mean"]
    with pytest.raises(gradspec.Mismatch, match=r"the buffer 1\._mean is wrong"):
        check(0.1)  # Paddle's momentum weighs the old value, and PyTorch's the new one.


def paddle_step(model, batch):
    loss = paddle.nn.functional.cross_entropy(model(batch[0]), batch[1])
    loss.backward()
    return loss


def renamed_port(weights, dtype=torch.float32, **more):
    ours = paddle.nn.Sequential(("up", paddle.nn.Linear(6, 6)), ("down", paddle.nn.Linear(6, 5)))
    theirs = nn.Sequential(nn.Linear(6, 6), nn.Linear(6, 5)).to(dtype)
    x, y = small_batch()
    port = {"ref_model": theirs, "weights": weights, **more}
    return gradspec.check_step(paddle_step, ours, (x.to(dtype), y), ref=plain, **port)


def test_a_renamed_layer_is_paired_as_if_it_had_the_same_name():
    assert len(renamed_port({"up": "0", "down": "1"}).checked) == 4
    with pytest.raises(ValueError, match="down is a layer, and ref_model has no layer '2'"):
        renamed_port({"up": "0", "down": "2"})
    with pytest.raises(ValueError, match="the keys are names in model"):
        renamed_port({"0.*": "up.*"})


def test_a_square_matrix_that_is_mapped_without_its_transposition_is_pointed_out():
    with pytest.raises(gradspec.Mismatch, match=r"weights maps up\.weight without \.T"):
        renamed_port({"up.*": "0.*", "down": "1"})


def test_both_batches_are_converted_to_what_their_models_take():
    theirs = tuple(paddle.to_tensor(x.numpy()) for x in small_batch())
    assert renamed_port({"up": "0", "down": "1"}, torch.float64, ref_batch=theirs).checked


def test_the_kernel_of_a_convolution_is_rearranged_even_if_its_shape_fits():
    def tensors(name):
        values = np.arange(16.0).reshape(2, 2, 2, 2)
        return Weights([ModelTensor((name,), values, is_trainable=True)])

    flax, others = tensors("params.conv.kernel"), tensors("conv.weight")
    (kernel,) = Port(flax, others, {}).translated(others.values).values()
    assert np.array_equal(kernel, others.values["conv.weight"].transpose(2, 3, 1, 0))
    back = Port(others, flax, {}).translated({"params.conv.kernel": kernel})
    assert np.array_equal(back["conv.weight"], others.values["conv.weight"])
