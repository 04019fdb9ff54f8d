"""Run the passes of a sharded check on ranks, which start on first use and are then reused."""

import atexit
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any

from gradspec.backends.framework import Framework
from gradspec.check.running.calls import PassError, PassInputs, PassResult
from gradspec.check.running.device import DeviceFailed
from gradspec.check.running.pickling import CannotSend, send
from gradspec.check.running.rank import pack, unpack
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.errors import CannotRun
from gradspec.program.modes import RANKS, Mode
from gradspec.workers.exceptions import WorkerLost, WorkerRaised
from gradspec.workers.launch import START_TIMEOUT
from gradspec.workers.processes import Workers

_BODY = """\
from gradspec.check.running.pickling import CannotSend, send
from gradspec.check.running.rank import serve


def run(request):
    return serve(request, globals())
"""
_numbers = count()
_running: dict[tuple[str, str], Workers] = {}
_lock = threading.Lock()
# A rank dies with the thread that started it, so one long-lived thread starts them all.
starter = ThreadPoolExecutor(1)


@atexit.register
def end_ranks() -> None:
    while _running:
        _running.popitem()[1].end()


def _refusal(reason: str) -> PassError:
    return PassError("the ranks", reason, is_refusal=True)


def _workers(framework: Framework) -> Workers:
    name = framework.name, framework.target.device
    if not (name in _running and _running[name].are_running):
        processes = RANKS if framework.target.ranks_are_processes else 1
        workers = Workers(framework.prelude(), processes)
        try:
            starter.submit(workers.start).result()
        except CannotRun as error:
            raise _refusal(f"did not start: {' '.join(str(error).split())}") from error
        _running[name] = workers
    return _running[name]


def _ask(framework: Framework, request: tuple[Any, ...]) -> list[Any]:
    """Send a request to `rank.serve` on every rank, and return each rank's answer."""
    arguments = {"request": pack(request)}
    with _lock:
        workers = _workers(framework)
        try:
            (answers,) = workers.call(_BODY, [arguments], START_TIMEOUT, fresh=False)
        except WorkerLost as lost:
            raise PassError("a rank", f"was lost: {lost}") from lost
        except WorkerRaised as raised:
            if raised.error.data is None:
                raise RuntimeError(f"gradspec failed in a rank: {raised}") from None
            if isinstance(error := unpack(raised.error.data), DeviceFailed):
                workers.end()  # New ranks have working devices, so the check can go on.
                # As for a lost rank, only an error of the phase "forward" may refuse a case.
                phase = f"the {error.phase} of a rank" if error.is_fault else error.phase
                error = PassError(phase, f"stopped its device: {error.summary}")
            raise error from None
    return [unpack(answer) for answer in answers]


def _on_the_devices_of(subject: FunctionUnderTest) -> Framework:
    """Put the ranks on the example's kind of device, or refuse. The CPU would run other kernels."""
    framework, tensors = subject.framework, [slot.original for slot in subject.slots.values()]
    elsewhere = [x for x in tensors if not framework.is_on_cpu(x)]
    if not elsewhere:
        return framework
    if not (device := framework.device(elsewhere[0])):
        raise _refusal(f"of {framework.name} run only on the CPU, and the example is not there")
    if len(elsewhere) < len(tensors):
        raise _refusal(f"need all tensors on {device.kind}, and some are on the CPU")
    if device.total < RANKS:
        found = f"this process has {device.total}"
        raise _refusal(f"need a {device.kind} device each, so {RANKS} in all, and {found}")
    return framework.with_ranks_on(f"{device.kind}:{min(device.number, device.total - RANKS)}")


class RankRunner:
    def __init__(self, subject: FunctionUnderTest, mode: Mode, axes: dict[str, int]) -> None:
        self.subject, self.mode, self.axes = subject, mode, axes
        self.framework, self.number = _on_the_devices_of(subject), next(_numbers)

    def run(self, call: PassInputs) -> list[PassResult]:
        framework = self.framework
        for name, axis in self.axes.items():
            if reason := framework.cannot_split(call.values[name].shape[axis], RANKS):
                raise _refusal(f"cannot split {name}: {reason}")
        if None in (answers := _ask(framework, ("run", self.number, call))):
            self._load()
            answers = _ask(framework, ("run", self.number, call))
        return [result for results in answers for result in results]

    def _load(self) -> None:
        subject, framework = self.subject, self.framework
        roles = subject.constants, subject.updated_in_place, subject.searches_output_objects

        def load(code: bytes) -> str | None:
            content = (framework.name, framework.settings(), sys.path, code, self.mode, self.axes)
            missing: str | None = _ask(framework, ("load", self.number, content))[0]
            return missing

        try:
            send((subject.fn, subject.args, subject.kwargs, *roles), framework, load)
        except CannotSend as error:
            raise _refusal(error.describe("fn")) from error.__cause__
