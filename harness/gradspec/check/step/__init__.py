"""`gradspec.check_step`: check that a training step computes what the plain step computes."""

import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from gradspec.check.report import Mismatch, Undecided

if TYPE_CHECKING:
    from gradspec.check.step.report import StepReport


def check_step(
    step: Callable[[Any, Any], Any],
    model: Any,
    batch: Any,
    *,
    ref: Callable[[Any, Any], Any],
    ranks: int = 1,
    seed: int = 0,
    ref_model: Any = None,
    ref_batch: Any = None,
    weights: Mapping[Any, Any] | None = None,
    timeout: float | None = None,
) -> "StepReport":
    """Check the loss, the gradients, the buffers and the update of `step` against those of `ref`.

    `step(model, batch)` and `ref(model, batch)` each get a fresh copy of the model and the whole
    batch, run forward and backward, and return the loss. In JAX the model is a pytree of
    parameters, and they return `(loss, gradients)`. `step` runs on each of `ranks` ranks with the
    process group ready, and may wrap or shard the model.

    `ref_model` gives `ref` a model of its own, which may be in another framework. Its weights are
    copied to `model` by name and shape, and `weights` maps the names that differ. `ref_batch` is
    needed only if `ref` takes other values than `batch`.
    `timeout` is the number of seconds that one run of `step` may take.

    Raises `Mismatch` if something is wrong, and `Undecided` if the step could not be judged.
    """
    __tracebackhide__ = True
    from gradspec.check.step.entry import examine

    port: Any = {"ref_model": ref_model, "ref_batch": ref_batch, "weights": weights}
    report = examine(step, model, batch, ref=ref, ranks=ranks, seed=seed, timeout=timeout, **port)
    if report.findings:
        raise Mismatch(report)
    if report.reason:
        raise Undecided(report) from report.cause
    for gap in report.gaps:
        warnings.warn(f"gradspec.check_step of {report.name}: {gap}", stacklevel=2)
    return report
