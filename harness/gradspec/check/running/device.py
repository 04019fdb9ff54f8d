"""Keep a check from stopping an accelerator, and notice at once if it has stopped.

After a device-side assert or an illegal memory access, CUDA fails every later call of the process.
Kernels run asynchronously, so the error may otherwise surface in any later pass.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from gradspec.check.report import CheckFinding, ModeResult, Report
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.modes import Mode

_BAD_ACCESS = re.compile(r"illegal.(memory access|address)|misaligned.address", re.IGNORECASE)
_STOPPED = (
    "The check stopped there. The device cannot be used again in this process, so start a new one"
)


class DeviceFailed(Exception):
    """A pass left the device unusable. It is no `PassError`, after which a check would go on."""

    def __init__(self, which: str, phase: str, summary: str) -> None:
        super().__init__(which, phase, summary)
        self.which, self.phase, self.summary = which, phase, summary
        self.mode, self.case, self.precision = "", "", ""

    @property
    def is_fault(self) -> bool:
        """Forward may assert its domain, and need not take a dtype that is only being tried."""
        is_trial = self.precision and not self.case
        is_wrong = self.phase == "backward" or bool(_BAD_ACCESS.search(self.summary))
        return self.which == "fn" and is_wrong and not is_trial

    def __str__(self) -> str:
        return f"the device stopped working in the {self.phase} of {self.which}: {self.summary}"


def failure_behind(error: BaseException | None) -> DeviceFailed | None:
    """Look behind the errors that cleaning up has raised on a device that no longer works."""
    if error is None or isinstance(error, DeviceFailed):
        return error
    return failure_behind(error.__context__)


class DeviceWatch:
    def __init__(self, subject: FunctionUnderTest, which: str, mode: Mode) -> None:
        self.framework, self.which, self.mode = subject.framework, which, mode
        floats = [slot.original for slot in subject.slots.values() if slot.is_float]
        self.like = next((x for x in floats if not self.framework.is_on_cpu(x)), floats[0])
        self.is_accelerator = not self.framework.is_on_cpu(self.like)
        self.phase = "forward"
        """The pass that ran last."""

    def fault(self) -> str | None:
        """Wait for the device, and describe its error if it no longer works."""
        try:
            self.framework.wait_for_device(self.like)
        except Exception as error:
            return f"{type(error).__name__}: {str(error).strip()}".partition("\n")[0]
        return None

    def after(self, phase: str) -> None:
        """Raise `DeviceFailed` if a kernel of this pass has failed in the background."""
        if self.is_accelerator and (fault := self.fault()):
            raise DeviceFailed(self.which, phase, fault)

    @contextmanager
    def watching(self, call: PassInputs) -> Iterator[None]:
        """Turn any exception into `DeviceFailed` if the device has stopped working."""
        self.phase = "forward"
        try:
            self._require(call.precision)
            yield
            self.after(self.phase)
        except Exception as error:
            if not (failure := failure_behind(error)):
                if not (fault := self.fault()):
                    raise
                failure = DeviceFailed(self.which, self.phase, fault)
                failure.__cause__ = error.__cause__ if isinstance(error, PassError) else error
            failure.mode, failure.precision = str(self.mode), call.precision or ""
            raise failure from failure.__cause__

    def _require(self, precision: str | None) -> None:
        """Refuse a dtype that the device cannot hold, such as float64 on MPS."""
        try:
            if precision and self.is_accelerator:
                self.framework.tensor(np.ones(1), precision, self.like)
        except Exception as error:
            reason = f"the device has no {precision}"
            raise PassError("it cannot run:", reason, is_refusal=True) from error


@contextmanager
def stopping_with_the_device(report: Report, modes: Sequence[Mode]) -> Iterator[None]:
    """End the check when the device fails, and say so in the report."""
    try:
        yield
    except Exception as error:
        if not (failure := failure_behind(error)):
            raise
        case = failure.case or "the example, or values near it"
        case += f", in {failure.precision}" if failure.precision else ""
        if failure.is_fault:
            report.findings.append(
                CheckFinding("raised", str(failure), mode=failure.mode, case=case)
            )
            report.stopped = _STOPPED
        else:
            report.stopped = f"{failure} (mode: {failure.mode}; case: {case}). {_STOPPED}"
        report.cause = failure.__cause__
        judged = {result.mode for result in report.results}
        for n, mode in enumerate(str(mode) for mode in modes if str(mode) not in judged):
            result = ModeResult(mode, "not run", reason="the device stopped working")
            if not n:
                result = replace(result, verdict="fail" if failure.is_fault else "undecided")
            report.results.append(result)
