"""The `StepSupport` for JAX."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any

import jax

from gradspec.backends.jax.check.step import results, trees
from gradspec.backends.jax.check.step.devices import UsedDevices
from gradspec.backends.jax.check.step.patches import patched
from gradspec.backends.jax.check.step.watching import StepTrace
from gradspec.program.dtypes import Array
from gradspec.recording.result import ModelTensor, Recording
from gradspec.recording.setup import Setup
from gradspec.recording.support import BadStep, StepFunction, StepSupport

_ON_THE_CPU = """\
import jax
jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_num_cpu_devices", {count})"""

_ON_GPUS = """\
import os
os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # The caller uses the same GPUs.
import jax
jax.config.update("jax_cuda_visible_devices", {visible!r})
jax.config.update("jax_rocm_visible_devices", {visible!r})
found = jax.device_count("gpu")
assert found == {count}, f"{count} ranks need as many GPUs, and there are {{found}}"
"""


@contextmanager
def _settings(setup: Setup) -> Iterator[None]:
    """Apply the global settings that a run needs, and undo those that the step makes."""
    mesh, saved = jax.sharding.get_mesh(), dict(jax.config.values)
    wide = jax.enable_x64(True) if setup.precision == "float64" else nullcontext()
    try:
        with jax.set_mesh(None if mesh.empty else mesh), wide:
            yield
    finally:
        for name, value in jax.config.values.items():
            if saved.get(name, value) != value:
                jax.config.update(name, saved[name])


def _watched(function: StepFunction, model: Any, batch: Any, setup: Setup) -> list[Recording]:
    callers = jax.live_arrays()
    own, given = trees.copied_model(model, setup)
    own_batch = trees.copied_batch(batch, setup)
    trace = StepTrace(setup, own, given, callers)
    with patched(trace, setup.precision is not None), trace.installed():
        # Flax NNX lets only the trace that made a variable change it.
        returned = function(*jax.tree.map(lambda leaf: leaf, (own, own_batch)))
    found, passes = results.recordings(returned, given), trace.backward_passes
    for recording in found:
        recording.formats, recording.draws = frozenset(trace.formats), tuple(trace.random.draws)
        recording.redrew = trace.random.redrew
        recording.backward_passes = None if None in passes else sum(filter(None, passes)) or None
    trace.devices.note(jax.tree.leaves(returned))  # A compiled function runs out of sight.
    found[0].gaps += trace.devices.gaps()
    found[0].layers = trace.layers.trace() if trace.layers else None
    return found


class JaxSteps(StepSupport):
    preloaded = __name__
    ranks_are_processes = False
    compiler_files = ("jax/_src/compiler.py", "jax/_src/interpreters/mlir.py")

    def owns(self, model: Any) -> bool:
        leaves = jax.tree.leaves(model)
        return any(isinstance(leaf, jax.Array) or trees.is_float(leaf) for leaf in leaves)

    def tensors(self, model: Any) -> list[ModelTensor]:
        return trees.model_tensors(model)

    def record(
        self, function: StepFunction, model: Any, batch: Any, setup: Setup
    ) -> list[Recording]:
        if setup.traces_layers:
            # Not every op can hand its values to a callback, and the check can do without them.
            with suppress(Exception), _settings(setup):
                return _watched(function, model, batch, setup)
        try:
            with _settings(setup):
                return _watched(function, model, batch, replace(setup, traces_layers=False))
        except BadStep:
            raise
        except Exception as error:
            if setup.precision or not _runs_unwatched(function, model, batch, setup):
                raise
            reason = f"{type(error).__name__}: {error}".partition("\n")[0]
            raise BadStep(f"it runs, but not while gradspec watches its ops: {reason}") from error

    def prelude(self, ranks: int, model: Any) -> str:
        arrays = (leaf for leaf in jax.tree.leaves(model) if isinstance(leaf, jax.Array))
        platforms = {device.platform for leaf in arrays for device in leaf.devices()}
        told = f"\nfrom {UsedDevices.__module__} import UsedDevices\nUsedDevices.ranks = {ranks}"
        if "gpu" not in (platforms or {jax.default_backend()}):
            return _ON_THE_CPU.format(count=ranks or jax.device_count("cpu")) + told
        count = ranks or jax.device_count("gpu")
        return _ON_GPUS.format(count=count, visible=",".join(map(str, range(count)))) + told

    def reduction(self, node: Any) -> Any:
        """A mesh that a script made refers to the rank's devices of the same numbers."""
        if isinstance(node, jax.Device):
            return _device, (node.platform, node.id)
        return NotImplemented

    def from_numpy(self, values: Array, model: Any) -> Any:
        return jax.device_put(values.copy())


def _device(platform: str, number: int) -> Any:
    devices = jax.devices(platform)
    if number >= len(devices):
        raise ValueError(f"it refers to device {number}, and ranks gives it only {len(devices)}")
    return devices[number]


def _runs_unwatched(function: StepFunction, model: Any, batch: Any, setup: Setup) -> bool:
    with suppress(Exception), _settings(setup):
        own = trees.copied_model(model, setup)[0]
        jax.block_until_ready(function(own, trees.copied_batch(batch, setup)))
        return True
    return False


STEPS = JaxSteps()
