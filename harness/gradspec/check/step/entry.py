"""Set up both sides of `gradspec.check_step`, run the check, and write its report."""

import math
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check import moved
from gradspec.check.step import arguments
from gradspec.check.step import batch as batches
from gradspec.check.step.checker import Checker
from gradspec.check.step.conclusion import conclude
from gradspec.check.step.layout.observation import GRADIENT
from gradspec.check.step.progress import Progress
from gradspec.check.step.report import StepReport
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.running.local import LocalRunner, StepCall, is_main_thread
from gradspec.check.step.running.ranks import RankRunner
from gradspec.check.step.running.watchdog import IDLE_SECONDS, TimeLimits
from gradspec.check.step.sides import RefSide, StepSide
from gradspec.check.step.trial import relative_difference
from gradspec.errors import MovedApi

_LEAST_SECONDS, _TIMES_REF = 30.0, 100
"""A step may take this long, and this many times as long as `ref` on top."""
_SAME_RESULT, _SAME_RESULT_IN_HALF = 1e-3, 0.05


def _undecided(name: str, error: MovedApi, seed: int) -> StepReport:
    return StepReport(name, error.release, seed, reason=f"step cannot be checked: {error}")


@moved.reported(_undecided)
def examine(
    step: Any,
    model: Any,
    batch: Any,
    *,
    ref: Any,
    ranks: int = 1,
    seed: int = 0,
    ref_model: Any = None,
    ref_batch: Any = None,
    weights: Mapping[Any, Any] | None = None,
    timeout: float | None = None,
) -> StepReport:
    """Run the check and return its report, without warnings. Only bad arguments raise."""
    arguments.validate(step, ref, ranks, seed, timeout)
    call, own_weights = arguments.step_call(step, model, batch, "model")
    ref_call, ref_weights, port = replace(call, function=ref), own_weights, None
    if ref_model is not None:
        ref_call, ref_weights = arguments.step_call(ref, ref_model, batch, "ref_model")
        port = arguments.port_between(own_weights, ref_weights, weights)
    elif weights is not None:
        raise ValueError("weights maps the model's weights to those of ref_model, which is missing")
    ref_call = ref_call if ref_batch is None else replace(ref_call, batch=ref_batch)
    if ref_call.framework is not call.framework:
        call = arguments.with_own_batch(call, own_weights)
        ref_call = arguments.with_own_batch(ref_call, ref_weights)
    report = StepReport(_name(step), _version(call), int(seed), _name(ref), ranks=int(ranks))
    if ref_call.framework is not call.framework:
        report.truth += f" in {_version(ref_call)}"
    report.notes += (
        ["the weights of ref_model were copied to the model", *port.notes] if port else []
    )

    ref_runner = LocalRunner(
        ref_call, TimeLimits(timeout or IDLE_SECONDS, timeout), has_group=False
    )
    is_local = ranks == 1 and is_main_thread() and call.support.can_run_here()
    limits = ref_runner.limits
    runner = (
        LocalRunner(call, limits, has_group=True)
        if is_local
        else RankRunner(call, limits, int(ranks))
    )
    with closing(runner), Progress(report.name) as progress, np.errstate(all="ignore"):
        ref_side = RefSide(ref_runner, ref_weights, progress, port)
        checker = Checker(StepSide(runner, own_weights, progress, ref_side), ref_side, int(seed))
        try:
            start = time.monotonic()
            checker.look_at_ref()
            patience = _LEAST_SECONDS + _TIMES_REF * (time.monotonic() - start)
            runner.limits = replace(limits, busy=timeout or patience)
            checker.look_at_step()
            checker.run()
        except StepFailed as failed:
            report.reason, report.traceback = str(failed), failed.traceback
            report.cause = failed.__cause__ or failed
            return report
        conclude(report, checker)
        if report.findings and not is_local:
            _doubt_new_processes(report, checker, ref_call)
        if not (report.findings or report.reason):
            _say_what_the_batch_hides(report, checker, ref_runner)
    return report


def _name(function: Any) -> str:
    inner = getattr(function, "func", function)
    return str(getattr(inner, "__name__", type(inner).__name__))


def _version(call: StepCall) -> str:
    return f"{call.framework.name} {call.framework.target.version}"


def _doubt_new_processes(report: StepReport, checker: Checker, ref_call: StepCall) -> None:
    """The ranks lack what the caller has patched or set. See whether that matters to `ref`."""
    main, ref = checker.outcomes[0], checker.ref
    with (
        closing(RankRunner(ref_call, TimeLimits(IDLE_SECONDS, None), 0)) as runner,
        suppress(StepFailed),
    ):
        side = RefSide(runner, ref.weights, ref.progress, ref.port)
        there = side.run(main.conditions.ref_setup, "running ref in a new process")
        here = ref.run(main.conditions.ref_setup)
        limit = _SAME_RESULT_IN_HALF if main.conditions.roundoff else _SAME_RESULT
        if (
            relative_difference(there.tensors.get(GRADIENT, {}), here.tensors.get(GRADIENT, {}))
            > limit
        ):
            report.findings, report.tensors, report.results = [], [], []
            report.reason = (
                "ref gives another result in a new process, so the ranks lack something that was"
                " patched or set here; do that inside step and ref, or in an imported module"
            )


def _say_what_the_batch_hides(report: StepReport, checker: Checker, runner: LocalRunner) -> None:
    main = checker.outcomes[0]
    is_split = report.ranks > 1 or checker.recordings[0].backward_passes != 1
    if is_split and main.true_loss is not None and math.isfinite(main.true_loss):
        checker.ref.progress.begin("running ref on each half of the batch")
        if batches.halves_weigh_the_same(runner, main.conditions.ref_setup, main.true_loss):
            (report.gaps if batches.has_tokens(runner) else report.notes).append(
                batches.MEAN_OF_MEANS
            )
