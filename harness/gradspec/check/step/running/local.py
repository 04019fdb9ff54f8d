"""Run a step in this process."""

import os
import random
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any
from unittest import mock

import numpy as np

from gradspec.backends.framework import Framework
from gradspec.check.step.running.failures import failure_from
from gradspec.check.step.running.watchdog import Hang, TimeLimits, watched
from gradspec.check.subject.random_state import RandomGenerators
from gradspec.recording.result import Recording
from gradspec.recording.setup import Setup
from gradspec.recording.support import StepFunction, StepSupport

_one_run_at_a_time = threading.RLock()
"""A run changes the hooks, the generators and the process group that all threads share."""


@dataclass(frozen=True)
class StepCall:
    """A step or a plain step, with all that it is called on."""

    framework: Framework
    support: StepSupport
    function: StepFunction
    model: Any
    batch: Any


def is_main_thread() -> bool:
    """Only there can a signal interrupt a step that hangs."""
    return threading.current_thread() is threading.main_thread()


def _python_random_state() -> int:
    state: Any = np.random.get_state()
    return zlib.crc32(state[1].tobytes() + repr((state[2], random.getstate())).encode())


def record(
    call: StepCall,
    setup: Setup,
    limits: TimeLimits,
    rank: int | None = None,
    give_up: Callable[[str], None] | None = None,
) -> list[Recording]:
    """Run the step once. Raise `StepFailed` if it raises or hangs."""

    is_in_step = False

    def _call_step(model: Any, batch: Any) -> Any:
        nonlocal is_in_step
        is_in_step = True
        with watched(limits, call.support.compiler_files, sys._getframe(), give_up):
            returned = call.function(model, batch)
        is_in_step = False
        return returned

    generators = RandomGenerators(call.framework, [])
    with generators.preserved():
        generators.seed(setup.seed % 2**31)
        before = _python_random_state()
        try:
            recordings = call.support.record(_call_step, call.model, call.batch, setup)
        except (Exception, Hang, SystemExit) as error:
            raise failure_from(error, rank, is_ours=not is_in_step) from error
        if (after := _python_random_state()) != before:
            for recording in recordings:
                recording.draws += (after,)
    return recordings


class LocalRunner:
    def __init__(self, call: StepCall, limits: TimeLimits, has_group: bool) -> None:
        self.call, self.limits, self.has_group = call, limits, has_group

    def run(self, setup: Setup) -> list[Recording]:
        group = self.call.support.single_rank(self.call.model) if self.has_group else nullcontext()
        # Trainers keep their settings in environment variables.
        with _one_run_at_a_time, mock.patch.dict(os.environ), group:
            return record(self.call, setup, self.limits)

    def close(self) -> None:
        return
