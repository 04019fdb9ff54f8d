"""`gradspec.check_step` with PyTorch: the benchmark's steps, and what a pass admits it missed."""

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from gradspec.check.step.entry import examine
from variants.torch_steps import VARIANTS
from variants.torch_steps.model import adamw, backward

pytestmark = pytest.mark.framework

# The other steps of the benchmark reach no further code.
_CHOSEN = """
    accumulate_mean_of_means zero_grad_in_the_loop main_grad
    autocast_small_fault master_weights_not_copied_back scaler_with_fused_optimizer
    doubled_behind_clipping clip_of_a_used_generator
    own_checkpoint_redraws_in_micro_batches attention_dropout_checkpointed_in_micro_batches
    reentrant_without_input_gradient compiled miscompiled_under_autocast
    forward_hook_detaches forward_hook_scales activation_with_wrong_backward
    frozen_weight_unfrozen lora_factor_scaled cnn_copy_with_autocast batch_norm_updated_twice
    foreach_adamw_with_closure wrong_beta2 optimizer_in_backward adam_with_decay_by_hand
    missing_zero_grad update_by_hand_averages zero_redundancy_optimizer flat_zero
    ddp_late_micro_batch fsdp_of_a_new_model fsdp_local_norm_inactive
    fsdp_optimizer_before_sharding fsdp_through_meta_unties tp_input_gradient_not_reduced
    replicas_drop_out_differently strided_shards_as_free_tensors
    pipeline_1f1b pipeline_tied_not_summed
"""
_BY_NAME = {variant.name: variant for variant in VARIANTS}


@pytest.mark.parametrize("name", _CHOSEN.split())
def test_a_step_of_the_benchmark(name):
    variant = _BY_NAME[name]
    report = examine(variant.step, ref=variant.ref, ranks=variant.ranks, **variant.arguments(0))
    assert report.reason is None
    if not variant.is_right:
        finding = report.findings[0]
        assert variant.says in finding.message
        assert variant.is_at_fault(finding.layer), finding.layer
    elif name == "update_by_hand_averages":
        assert report.summary == "right: the loss and new weights"
    else:
        assert not report.findings, report
        assert report.detectable < 1e-4


def _checked(step, ref):
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model = nn.Sequential(nn.Linear(4, 8, bias=False), nn.Tanh(), nn.Linear(8, 3, bias=False))
        batch = torch.randn(6, 4), torch.randint(3, (6,))
    return examine(step, model, batch, ref=ref)


def _plain(model, batch):
    return backward(F.cross_entropy(model(batch[0]), batch[1]))


def _updated(rate):
    def step(model, batch):
        loss = _plain(model, batch)
        adamw(model.parameters(), lr=rate).step()
        return loss

    return step


def _gap_of_a_pass(report):
    assert not (report.findings or report.reason), report
    (gap,) = report.gaps
    return gap


def test_a_learning_rate_of_zero_leaves_the_update_unchecked():
    assert "too small to be judged" in _gap_of_a_pass(_checked(_updated(0.0), _updated(0.0)))


def test_an_update_that_half_precision_rounds_away_is_mentioned():
    def step(model, batch):
        return _updated(1e-5)(model.bfloat16(), (batch[0].bfloat16(), batch[1]))

    assert "bfloat16 rounds away the update" in _gap_of_a_pass(_checked(step, _updated(1e-5)))


def test_a_layer_that_constant_masks_cut_off_is_mentioned():
    def dropping(parts):
        def step(model, batch):
            def drop(_, __, x):
                return torch.cat([part * (torch.rand_like(part) < 0.5) for part in x.chunk(parts)])

            model[0].register_forward_hook(drop)
            model[1].register_forward_hook(lambda _, __, x: x + 1)
            return _plain(model, batch)

        return step

    assert "0.weight went unchecked" in _gap_of_a_pass(_checked(dropping(2), dropping(1)))


def _clipped(step):
    def clipped(model, batch):
        loss = step(model, batch)
        nn.utils.clip_grad_norm_(model.parameters(), 0.01)
        return loss

    return clipped


def test_a_loss_for_each_row_is_compared_before_clipping():
    def summed(model, batch):
        each = F.cross_entropy(model(batch[0]), batch[1], reduction="none")
        each.backward(torch.ones_like(each))
        return each.mean()

    report = _checked(_clipped(summed), _clipped(_plain))
    assert report.summary.startswith("before clipping, every gradient is 6 times the right one")


def test_a_gradient_that_a_loss_function_takes_in_forward_is_scaled_once():
    class Fused(torch.autograd.Function):
        @staticmethod
        def forward(ctx, logits, labels):
            with torch.enable_grad():
                loss = F.cross_entropy(logits := logits.detach().requires_grad_(), labels)
                ctx.save_for_backward(*torch.autograd.grad(loss, logits))
            return loss.detach()

        @staticmethod
        def backward(ctx, g):
            return g * ctx.saved_tensors[0], None

    step = _clipped(lambda model, batch: backward(Fused.apply(model(batch[0]), batch[1])))
    report = _checked(step, _clipped(_plain))
    assert {x.mode: x.verdict for x in report.results}["before clipping"] == "pass"


def test_compiled_code_that_stays_in_half_precision_is_mentioned():
    def step(model, batch):
        compiled = torch.compile(model.bfloat16(), backend="eager")
        return _plain(compiled, (batch[0].bfloat16(), batch[1]))

    assert "compiled code was checked only in bfloat16" in _gap_of_a_pass(_checked(step, _plain))


def test_a_fault_of_the_compiler_is_not_blamed_on_the_loss():
    def backend(graph, _):
        return lambda *inputs: [1.01 * x for x in graph(*inputs)]

    report = _checked(lambda model, x: _plain(torch.compile(model, backend=backend), x), _plain)
    assert "only in compiled code" in report.summary
    assert "look at the loss" not in report.summary


def test_a_batch_norm_that_counts_nothing_is_a_finding():
    def step(model, batch):
        model[1].num_batches_tracked = None
        return _plain(model, batch)

    with torch.random.fork_rng():
        model = nn.Sequential(nn.Linear(4, 3), nn.BatchNorm1d(3))
        batch = torch.randn(6, 4), torch.randint(3, (6,))
    report = examine(step, model, batch, ref=_plain)
    assert "counts nothing in 1.num_batches_tracked" in report.summary
