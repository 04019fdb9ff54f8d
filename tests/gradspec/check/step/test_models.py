"""Models, batches and circumstances that differ from those of a plain training run."""

import math
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest
import torch
from torch import nn

import gradspec
from gradspec.backends.torch.check.step.support import STEPS
from gradspec.check.step import arguments
from gradspec.check.step.entry import examine
from gradspec.check.step.running.local import LocalRunner
from gradspec.check.step.running.watchdog import TimeLimits
from gradspec.recording.holders import HolderTracker
from gradspec.recording.setup import Setup
from small_steps import accumulate, plain, small_batch, small_model

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check_step")]


def doubled(step, name):
    def wrong(model, batch):
        loss = step(model, batch)
        dict(model.named_parameters())[name].grad *= 2
        return loss

    return wrong


def averaging(rate):
    def step(model, batch):
        loss = plain(model.student, batch)
        torch.optim.SGD(model.student.parameters(), 0.1).step()
        for own, theirs in zip(model.teacher.parameters(), model.student.parameters(), strict=True):
            own.lerp_(theirs.detach(), rate)
        return loss

    return step


@pytest.mark.parametrize(("own", "true"), [(0.1, 0.1), (0.11, 0.1), (0, 0.1), (0.1, 0)])
def test_weights_that_change_without_a_gradient_are_judged(own, true):
    teacher = small_model(1).requires_grad_(False)
    model = nn.ModuleDict({"student": small_model(), "teacher": teacher})
    report = examine(averaging(own), model, small_batch(), ref=averaging(true))
    assert not report.reason
    found = {(x.kind, x.layer, x.tensor.partition(".")[0]) for x in report.findings}
    assert found == (set() if own == true else {("update", "teacher", "teacher")})


def test_casting_a_frozen_weight_is_no_update():
    def step(model, batch):
        model.teacher.bfloat16()
        return train(model, batch)

    def train(model, batch):
        loss = plain(model.student, batch)
        torch.optim.SGD(model.student.parameters(), 0.1).step()
        return loss

    teacher = small_model(1).requires_grad_(False)
    model = nn.ModuleDict({"student": small_model(), "teacher": teacher})
    assert gradspec.check_step(step, model, small_batch(), ref=train).detectable < 1e-4


def test_an_infinity_in_a_buffer_does_not_hide_its_other_elements():
    def step(model, batch, value=1.0):
        model.best[0] = value
        return plain(model, batch)

    model = small_model()
    model.register_buffer("best", torch.tensor([-math.inf, -math.inf, math.nan]))
    gradspec.check_step(step, model, small_batch(), ref=step)
    (found,) = examine(partial(step, value=1.01), model, small_batch(), ref=step).findings
    assert (found.kind, found.tensor) == ("buffer", "best")


def weighted(model, batch, parts=1):
    total = 0
    for x, weights in zip(*(x.chunk(parts) for x in batch), strict=True):
        loss = (model(x) * weights).mean() / parts
        loss.backward()
        total += loss.detach()
    return total


def test_a_gradient_that_no_weight_affects_may_have_the_rounding_error_of_its_terms():
    weights = torch.randn(64, 5, generator=torch.Generator().manual_seed(0))
    batch = small_batch(rows=64)[0], weights - weights.mean(0)
    report = gradspec.check_step(partial(weighted, parts=2), small_model(), batch, ref=weighted)
    assert "shown to have a gradient of zero: 4.bias" in report.notes
    wrong = examine(doubled(weighted, "4.bias"), small_model(), (batch[0], weights), ref=weighted)
    assert [x.tensor for x in wrong.findings] == ["4.bias"]


def test_a_model_of_zeros_is_not_taken_for_one_that_ref_ignores():
    model = nn.Linear(6, 5)
    nn.init.zeros_(model.weight), nn.init.zeros_(model.bias)
    report = examine(doubled(plain, "weight"), model, small_batch(), ref=plain)
    assert [x.tensor for x in report.findings] == ["weight"]


def test_a_converged_model_is_checked_with_other_weights():
    def fit(model, batch):
        loss = (model(batch[0]) - batch[1]).square().mean()
        loss.backward()
        return loss

    model, x = small_model(), small_batch()[0]
    batch = x, model(x).detach()
    assert gradspec.check_step(fit, model, batch, ref=fit).detectable < 1e-2
    (found,) = examine(doubled(fit, "2.bias"), model, batch, ref=fit).findings
    assert found.tensor == "2.bias" and "away from a minimum" in found.message


def test_weight_decay_alone_does_not_make_a_pass_of_zero_gradients():
    def step(model, batch):
        (0 * model(batch[0]).sum()).backward()
        torch.optim.SGD(model.parameters(), 0.1, weight_decay=0.1).step()

    assert "zero would have passed" in examine(step, small_model(), small_batch(), ref=step).reason


def test_a_wrong_zero_gradient_is_not_told_as_a_common_factor():
    def step(model, batch, leak=0.0):
        loss = plain(model[0], batch)
        model[1].bias.grad = torch.full((5,), leak)
        return loss

    model = nn.Sequential(nn.Linear(6, 5), nn.Linear(5, 5))
    (found,) = examine(partial(step, leak=1.0), model, small_batch(), ref=step).findings
    assert found.layer == "1" and "every gradient" not in found.message


@pytest.mark.filterwarnings("ignore:Sparse CSR", "ignore:`torch.jit.script`")
def test_sparse_tensors_and_torchscript_are_copied():
    def step(model, batch):
        return accumulate(model, (model.graph @ batch[0].to_dense(), batch[1]))

    model, (x, labels) = small_model(), small_batch()
    model.register_buffer("graph", torch.eye(8).to_sparse_csr())
    assert gradspec.check_step(step, model, (x.to_sparse(), labels), ref=step).checked
    scripted = torch.jit.script(small_model())
    report = examine(doubled(accumulate, "2.bias"), scripted, small_batch(), ref=plain)
    assert [x.tensor for x in report.findings] == ["2.bias"]


@pytest.mark.parametrize("wrap", [lambda x: SimpleNamespace(loss=x), lambda x: (x, {"lr": 1})])
def test_the_loss_is_found_beside_metrics(wrap):
    report = examine(lambda *own: wrap(2 * plain(*own)), small_model(), small_batch(), ref=plain)
    assert [x.kind for x in report.findings] == ["value"]


def test_what_fails_outside_the_step_is_not_charged_to_it(monkeypatch):
    report = examine(plain, small_model(), (x for x in small_batch()), ref=plain)
    assert "needs a copy of the batch" in report.reason
    monkeypatch.setattr(HolderTracker, "holders", lambda _: 1 / 0)
    report = examine(plain, small_model(), small_batch(), ref=plain)
    assert "gradspec raised ZeroDivisionError" in report.reason


def test_the_settings_that_a_step_changes_are_put_back():
    def settings():
        flags = torch.is_anomaly_enabled(), torch.are_deterministic_algorithms_enabled()
        return torch.get_num_threads(), *flags

    def step(model, batch):
        torch.set_num_threads(before[0] + 1)
        torch.autograd.set_detect_anomaly(True)
        torch.use_deterministic_algorithms(True)

    before = settings()
    STEPS.record(step, small_model(), None, Setup())
    assert settings() == before


def test_runs_in_two_threads_take_turns():
    both, backward = threading.Barrier(2), torch.autograd.backward

    def step(model, batch):
        with pytest.raises(threading.BrokenBarrierError):
            both.wait(0.2)

    call, _ = arguments.step_call(step, small_model(), None, "model")
    runner = LocalRunner(call, TimeLimits(None, None), has_group=False)
    with ThreadPoolExecutor(2) as pool:
        assert len(list(pool.map(runner.run, [Setup(), Setup()]))) == 2
    assert torch.autograd.backward is backward


def test_a_policy_loss_of_zero_may_have_the_rounding_error_of_its_terms():
    def step(model, batch, parts=1, offset=0.0):
        def ratio(x):
            chosen = model(x).log_softmax(-1)
            return (chosen - chosen.detach()).exp()

        return weighted(ratio, batch, parts) + offset

    advantages = torch.randn(64, 5, generator=torch.Generator().manual_seed(1))
    batch = small_batch(rows=64)[0], advantages - advantages.mean()
    gradspec.check_step(partial(step, parts=4), small_model(), batch, ref=step)
    wrong = examine(partial(step, offset=1e-5), small_model(), batch, ref=step)
    assert [x.kind for x in wrong.findings] == ["value"]


def reordered(model, batch):
    return plain(model, [x.flip(0) for x in batch])


def test_the_running_mean_of_a_standardised_batch_is_only_rounding_error():
    model, (x, labels) = nn.Sequential(nn.BatchNorm1d(6), small_model()), small_batch(rows=64)
    assert gradspec.check_step(reordered, model, (x - x.mean(0), labels), ref=plain).checked


def test_a_step_that_reorders_the_rows_gives_them_other_dropout_masks():
    model = small_model(activation=partial(nn.Dropout, 0.1))
    report = gradspec.check_step(reordered, model, small_batch(), ref=plain)
    assert any("to different elements" in note for note in report.notes)
    wrong = examine(doubled(reordered, "2.bias"), model, small_batch(), ref=plain)
    assert [x.tensor for x in wrong.findings] == ["2.bias"]


def test_an_update_by_hand_that_ref_lacks_is_not_blamed():
    def step(model, batch, clears=False):
        loss = plain(model, batch)
        for weight in model.parameters():
            weight.data -= 0.1 * weight.grad
            weight.grad = None if clears else weight.grad
        return loss

    (gap,) = examine(step, small_model(), small_batch(), ref=plain).gaps
    assert gap.startswith("the update was not checked")
    report = examine(partial(step, clears=True), small_model(), small_batch(), ref=plain)
    assert not report.findings and "clears its gradients" in report.reason


def test_the_seed_decides_what_the_framework_draws():
    def first_draw(seed, own_seed):
        drawn = []

        def step(model, batch):
            drawn.append(torch.rand(1).item())
            return plain(model, batch)

        model, batch = small_model(), small_batch()
        torch.manual_seed(own_seed)
        gradspec.check_step(step, model, batch, ref=step, seed=seed)
        return drawn[0]

    assert first_draw(0, own_seed=1) == first_draw(0, own_seed=2) != first_draw(1, own_seed=1)
