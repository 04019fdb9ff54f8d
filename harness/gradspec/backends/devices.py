"""Find out what the device of `--device` has: how many there are, and which dtypes."""

import textwrap

from gradspec.codegen.target import CPU, Target
from gradspec.errors import CannotRun
from gradspec.workers.exceptions import PreludeError
from gradspec.workers.processes import Workers

_ERROR_LENGTH = 400


def check_device(target: Target) -> None:
    """Count the devices and keep only the dtypes that they have, or raise `CannotRun`."""
    if target.device == CPU:
        return
    if reason := target.lacks_devices:
        raise CannotRun(f"it cannot take --device {target.device}: {reason}")
    target.preloaded = None  # An import may open the driver, which does not survive a fork.
    try:
        prelude = target.prelude(())
    except CannotRun as error:
        raise device_error(target.device, error) from None
    with Workers(prelude, python=target.python) as worker:
        try:
            count = worker.ask(f"def run(): return {target.counting()}")
        except CannotRun as error:
            raise device_error(target.device, error) from None
        if count is not None:
            if count <= target.device_index:
                raise device_error(target.device, f"it has {count} of that kind, numbered from 0")
            target.device_count = count - target.device_index
        _narrow_dtypes(target, worker)
        if not target.dtypes:
            raise device_error(target.device, next(iter(target.device_lacks.values())))


def _narrow_dtypes(target: Target, worker: Workers) -> None:
    """Try each dtype in a worker that has chosen the device, and drop those that fail."""
    dtypes = [dtype for dtype in target.possible_dtypes if dtype not in target.device_lacks]
    for dtype in dtypes:
        try:
            if probe := target.dtype_probe(dtype):
                worker.ask(f"def run():\n{textwrap.indent(probe, '    ')}")
        except CannotRun as error:
            worker.end()  # The error may have stopped the device.
            target.device_lacks = {**target.device_lacks, dtype: _first_line(error)}
            remark = f"{target.lacks_dtype(dtype)}, so those cases are unsupported"
            target.remarks = [*target.remarks, remark]
    target.dtypes = tuple(dtype for dtype in dtypes if dtype not in target.device_lacks)


def device_error(device: str, cause: object) -> CannotRun:
    return CannotRun(f"the device {device!r} is not available: {_first_line(cause)}")


def _first_line(cause: object) -> str:
    text = str(cause.cause if isinstance(cause, PreludeError) else cause)
    return text.strip().split("\n")[0][:_ERROR_LENGTH]
