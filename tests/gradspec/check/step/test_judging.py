"""What a pass claims, what it says that it cannot see, and what it must not be fooled by."""

import functools

import numpy as np
import pytest
import torch
from torch import nn

import gradspec
from gradspec.check.step import storage
from gradspec.check.step.entry import examine
from gradspec.check.step.judging.distance import distance, norm
from small_steps import accumulate, loss_of, plain, small_batch, small_model
from variants.torch_steps import model as transformer

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check_step")]


def report_of(step, ref=plain, model=None, batch=None, **options):
    return examine(step, model or small_model(), batch or small_batch(), ref=ref, **options)


def spoiled(name, size, step=accumulate):
    """Add an error of this relative size to one gradient, in a random direction."""

    def wrong(model, batch):
        loss = step(model, batch)
        gradient = model.get_parameter(name).grad
        noise = torch.tensor(np.random.default_rng(0).normal(size=gradient.shape))
        gradient += noise * (size * gradient.norm() / noise.norm())
        return loss

    return wrong


def test_the_error_that_a_pass_would_catch_is_caught_in_every_gradient():
    report = gradspec.check_step(accumulate, small_model(), small_batch(), ref=plain)
    names = [name for name, _ in small_model().named_parameters()]
    assert report.checked == names and 1e-7 < report.detectable < 3e-5
    assert f"would catch an error of {report.detectable:.1e}" in str(report)
    for name in names:
        (found,) = report_of(spoiled(name, report.detectable)).findings
        assert (found.kind, found.tensor, found.layer) == ("gradient", name, name[0])
        assert found.allowed < found.error < 1.2 * report.detectable


def test_the_table_is_in_forward_order_and_marks_what_is_wrong():
    class Backwards(nn.Module):
        def __init__(self):
            super().__init__()
            self.last, self.first = nn.Linear(4, 5), nn.Linear(6, 4)

        def forward(self, x):
            return self.last(self.first(x).tanh())

    with pytest.raises(gradspec.Mismatch) as raised:
        gradspec.check_step(spoiled("first.bias", 0.1), Backwards(), small_batch(), ref=plain)
    lines = str(raised.value).splitlines()
    assert lines[0].startswith("first wrong in first; last is right")
    assert [(line.split()[0], line.split()[3]) for line in lines[-5:]] == [
        ("loss", "right"),
        ("first.weight", "right"),
        ("first.bias", "WRONG"),
        ("last.weight", "right"),
        ("last.bias", "right"),
    ]
    assert raised.value.report.detectable is None


def test_a_fault_between_two_layers_is_in_their_container_even_if_that_is_never_called():
    def step(model, batch, approximate="none"):
        hidden = nn.functional.gelu(model.mlp.up(batch), approximate=approximate)
        (loss := model.mlp.down(hidden).square().mean()).backward()
        return loss

    torch.manual_seed(0)
    mlp = nn.ModuleDict({"up": nn.Linear(6, 8), "down": nn.Linear(8, 5)})
    wrong = functools.partial(step, approximate="tanh")
    report = examine(wrong, nn.ModuleDict({"mlp": mlp}), 3 * torch.randn(8, 6), ref=step)
    assert report.findings[0].layer == "mlp"


def test_a_long_table_keeps_the_rows_where_the_verdict_changes():
    model = nn.Sequential(*(nn.LayerNorm(6) for _ in range(50)), nn.Linear(6, 5))
    text = str(report_of(spoiled("20.bias", 0.1), model=model))
    assert "\n20.bias " in text and "\n21.weight " in text and "\n30.bias " not in text
    assert "more" in text and len(text.splitlines()) < 40


def on_a_kink(seed):
    """Return a ReLU model in which one unit is zero, up to rounding, for the first row."""
    model, batch = small_model(seed, activation=nn.ReLU), small_batch(seed)
    with torch.no_grad():
        model[0].bias[0] = -(model[0].weight[0] @ batch[0][0])
    return {"model": model, "batch": batch, "seed": seed}


def rounds_otherwise(model, batch, sign=1):
    model[0].register_forward_hook(lambda _, __, out: out + sign * 6e-8)
    return plain(model, batch)


@pytest.mark.parametrize("seed", range(2))
def test_a_kink_is_no_false_alarm_and_hides_no_fault(seed):
    for sign in (1, -1):
        report = report_of(functools.partial(rounds_otherwise, sign=sign), **on_a_kink(seed))
        assert not report.findings and not report.reason and report.detectable < 1e-4
        assert any("away from a kink" in result.mode for result in report.results)
    assert report_of(spoiled("0.bias", 1e-3), **on_a_kink(seed)).findings[0].tensor == "0.bias"


def test_a_step_that_is_more_exact_than_ref_passes():
    model, rows = nn.Embedding(2, 2), torch.zeros(100_000, dtype=torch.long)

    def step(model, batch, parts=1):
        losses = [(0.1 * model(part)).sum() for part in batch.chunk(parts)]
        for loss in losses:
            loss.backward()

    report = examine(functools.partial(step, parts=100), model, rows, ref=step)
    assert not report.findings and not report.reason
    assert report.tensors[0].error > 1e-5


def test_a_batch_without_padding_is_said_to_hide_the_mean_of_means():
    def mean_of_means(model, batch):
        return sum(
            transformer.backward(transformer.loss_of(model, part, 2 * transformer.count(part)))
            for part in transformer.split(batch, 2)
        )

    model, batch = transformer.make_model(depth=1), transformer.make_batch()
    with pytest.raises(gradspec.Mismatch, match="mean of the means"):
        gradspec.check_step(mean_of_means, model, batch, ref=transformer.plain)
    batch["labels"] = batch["labels"].clamp(min=0)
    with pytest.warns(UserWarning, match="this batch cannot show a mean of means"):
        gradspec.check_step(mean_of_means, model, batch, ref=transformer.plain)


def no_backward(model, batch):
    return loss_of(model, batch)


def zero_loss(model, batch):
    (loss := 0 * loss_of(model, batch)).backward()
    return loss


def not_finite(model, batch):
    (loss := loss_of(model, batch) / 0).backward()
    return loss


def own_model(model, batch):
    return plain(small_model(1), batch)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (no_backward, "all zero or missing"),
        (zero_loss, "all zero or missing"),
        (own_model, "all zero or missing"),
        (not_finite, "of ref is not finite"),
        (lambda model, batch: str(plain(model, batch)), "must return the loss, and returned a str"),
    ],
)
def test_a_check_that_could_not_fail_is_undecided(step, reason):
    with pytest.raises(gradspec.Undecided, match=reason):
        gradspec.check_step(step, small_model(), small_batch(), ref=step)


def test_a_ref_without_gradients_is_not_blamed_on_the_step():
    report = report_of(plain, ref=no_backward)
    assert not report.findings and "gradients of ref are all zero or missing" in report.reason


def test_a_step_without_backward_or_with_nan_is_wrong():
    assert "no parameter has a gradient" in report_of(no_backward).findings[0].message
    assert report_of(not_finite).findings[0].kind == "nan"


def test_clipping_that_ref_lacks_is_named():
    def step(model, batch):
        loss = plain(model, batch)
        nn.utils.clip_grad_norm_(model.parameters(), 0.01)
        return loss

    assert "step clips its gradients and ref does not" in report_of(step).summary
    halved = report_of(lambda model, batch: (loss_of(model, batch) / 2).backward())
    assert "0.5 times" in halved.summary and "clip" not in str(halved)


def test_a_wrong_loss_alone_is_found():
    (found,) = report_of(lambda model, batch: 2 * plain(model, batch)).findings
    assert (found.kind, found.tensor, found.layer) == ("value", None, None)
    assert found.message.endswith("though the gradients are right")


def test_what_was_not_checked_is_warned_of():
    def step(model, batch):
        plain(model, batch)
        torch.optim.SGD(model.parameters()).step()

    with pytest.warns(UserWarning) as warned:
        gradspec.check_step(step, small_model(), small_batch(), ref=plain)
    assert [str(x.message).partition(": ")[2].partition(":")[0] for x in warned] == [
        "the update was not checked",
        "the loss was not checked",
    ]


def test_random_numbers_that_cannot_be_replaced_are_no_false_alarm():
    def noisy(model, batch, parts=1):
        np.random.rand(parts)
        return plain(model, (batch[0] + np.random.rand(), batch[1]))

    report = report_of(functools.partial(noisy, parts=2), ref=noisy)
    assert not report.findings and "draw different random numbers" in report.reason
    assert report_of(spoiled("0.bias", 1e-3, noisy), ref=noisy).findings[0].tensor == "0.bias"


def test_a_step_that_loads_the_callers_weights_is_no_false_alarm():
    model = nn.Sequential(nn.LayerNorm(6), small_model())
    saved = model.state_dict()

    def step(own, batch):
        own.load_state_dict(saved)
        return plain(own, batch)

    report = report_of(step, model=model)
    assert not report.findings and "does not use the weights that it is given" in report.gaps[0]


@pytest.mark.parametrize("dtype", [torch.float64, torch.bfloat16])
def test_a_model_of_another_dtype_is_judged_sharply(dtype):
    inputs, labels = small_batch()
    arguments = {"model": small_model().to(dtype), "batch": (inputs.to(dtype), labels)}
    assert report_of(accumulate, **arguments).detectable < 1e-4
    assert report_of(spoiled("2.weight", 1e-3), **arguments).findings[0].tensor == "2.weight"


@pytest.mark.parametrize("size", [1e-25, 1e-9, 1, 1e18])
@pytest.mark.parametrize("error", [0, 1e-6, 0.5])
def test_the_distance_of_a_large_tensor_is_right_at_any_size(size, error):
    random = np.random.default_rng(0)
    truth = (size * random.normal(size=70_000)).astype(np.float32)
    observed = truth * np.float32(1 + error)
    with np.errstate(all="ignore"):
        found, length = distance(observed, truth), norm(truth)
    exact = np.linalg.norm(observed.astype(float) - truth)
    assert found.norm == pytest.approx(exact, rel=1e-5, abs=0)
    assert length == pytest.approx(np.linalg.norm(truth.astype(float)), rel=1e-5, abs=0)
    assert found.norm_against(found.factor) < 1e-7 * length


def test_results_that_are_kept_in_files_give_the_same_report(monkeypatch):
    def with_adam(step):
        def updating(model, batch):
            loss = step(model, batch)
            torch.optim.Adam(model.parameters()).step()
            return loss

        return updating

    def reports():
        steps = accumulate, spoiled("2.bias", 0.01)
        return [str(report_of(with_adam(step), ref=with_adam(plain))) for step in steps]

    in_memory = reports()
    monkeypatch.setattr(storage, "MANY_WEIGHTS", 0)
    monkeypatch.setattr(storage, "_LEAST_BYTES", 1)
    monkeypatch.setattr(storage.gc, "collect", lambda: None)
    assert reports() == in_memory and in_memory[0].startswith("right")


@pytest.mark.parametrize(
    ("changed", "error", "said"),
    [
        ({"step": None}, TypeError, "step must be callable"),
        ({"ref": lambda model: 0}, TypeError, r"ref must take the arguments \(model, batch\)"),
        ({"ranks": 0}, ValueError, "ranks must be a whole number from 1 to 16"),
        ({"ranks": 1000}, ValueError, "ranks must be"),
        ({"ranks": True}, ValueError, "ranks must be"),
        ({"seed": -1}, ValueError, "seed must be"),
        ({"timeout": float("nan")}, ValueError, "timeout must be"),
        ({"model": "gpt2"}, TypeError, "model must be a PyTorch module"),
        ({"model": nn.Tanh()}, ValueError, "no float parameters"),
        ({"model": nn.LazyLinear(3)}, TypeError, "model: its parameters are lazy"),
        ({"model": nn.Linear(6, 5, device="meta")}, TypeError, "meta device"),
        ({"weights": {"a": "b"}}, ValueError, "ref_model, which is missing"),
    ],
)
def test_bad_arguments_are_refused(changed, error, said):
    arguments = {"step": plain, "model": small_model(), "batch": small_batch(), "ref": plain}
    with pytest.raises(error, match=said):
        gradspec.check_step(**arguments | changed)
