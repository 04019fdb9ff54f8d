"""The `StepSupport` for Paddle."""

import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

import paddle
from paddle.base import unique_name
from paddle.nn.layer.layers import HookRemoveHelper

from gradspec.backends.paddle.check.step import copying, groups
from gradspec.backends.paddle.check.step.access import PaddleAccess, has_memory
from gradspec.backends.paddle.check.step.backward import BackwardPasses
from gradspec.backends.paddle.check.step.layers import traced
from gradspec.backends.paddle.check.step.optimizers import OptimizerSteps
from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.backends.paddle.check.step.precision import Precision, coarse_format
from gradspec.backends.paddle.check.step.randomness import RandomOps
from gradspec.backends.paddle.check.step.state import buffers_kept, isolated
from gradspec.program.dtypes import Array
from gradspec.recording.holders import HolderTracker
from gradspec.recording.result import ModelTensor, Recording
from gradspec.recording.setup import Setup
from gradspec.recording.support import BadStep, StepFunction, StepSupport, loss_values
from gradspec.recording.tracing import LayerTracer
from gradspec.text import first_few

_HOOKED = "_gradspec_hooked"
"""The attribute in which a rank's model lists the parameters whose hooks were left behind."""


def _place_of(model: Any) -> Any:
    places = [x.place for x in model.parameters()]
    return next((x for x in places if not x.is_cpu_place()), places[0])


def _lost_hooks(model: Any) -> list[str]:
    """Return a gap if the caller's parameters have hooks, which no copy gets."""
    if not (names := vars(model).get(_HOOKED) or list(copying.hooked(model))):
        return []
    loss = f"Paddle cannot copy the gradient hooks of {first_few(names)}"
    if _HOOKED in vars(model) and paddle.distributed.get_world_size() > 1:
        raise BadStep(f"{loss}, which may sum over the ranks; register them inside step")
    return [f"{loss}, so they did not run; register them inside step and ref"]


def _watch_batch_norm(recording: Recording, in_backward: Callable[[], bool]) -> Any:
    def batch_norm(op: Callable[..., Any], *args: Any) -> Any:
        is_test, uses_global_statistics = args[5], args[9]
        if not (is_test or uses_global_statistics):
            recording.uses_batch_statistics = True
            recording.recomputes_statistics |= in_backward()
        return op(*args)

    return wrapped(paddle._C_ops, "batch_norm", batch_norm)


class PaddleSteps(StepSupport):
    preloaded = __name__
    compiler_files = (
        "paddle/jit/sot/opcode_translator/executor/",
        "paddle/jit/dy2static/transformers/",
        "paddle/utils/cpp_extension/",
    )

    def owns(self, model: Any) -> bool:
        return isinstance(model, paddle.nn.Layer)

    def tensors(self, model: Any) -> list[ModelTensor]:
        is_wrapped = any(hasattr(x, "_reducer") for x in model.sublayers(include_self=True))
        if is_wrapped or any(x.is_dist() for x in model.parameters()):
            raise TypeError("it is already wrapped or sharded; do that inside step")
        if not all(map(has_memory, model.parameters())):
            raise TypeError("its parameters are lazy, so initialize them first")
        return PaddleAccess().model_tensors(model)

    def record(
        self, function: StepFunction, model: Any, batch: Any, setup: Setup
    ) -> list[Recording]:
        access, recording = PaddleAccess(), Recording(None, [], gaps=_lost_hooks(model))

        def read(node: Any) -> Array | None:
            return access.values(node) if paddle.is_tensor(node) and has_memory(node) else None

        with isolated(), groups.groups_kept(), buffers_kept(access, model):
            own, own_batch = copying.copied(model, batch, setup.precision)
            access.prepare(own, setup)
            tracker = HolderTracker(access, own, model, setup)
            passes, steps = BackwardPasses(tracker, model), OptimizerSteps(access, tracker)
            random = RandomOps(setup.fixes_randomness, passes.is_running)
            precision = Precision(setup.precision is not None)
            given = filter(paddle.is_tensor, [*own.parameters(), *paddle.utils.flatten(own_batch)])
            precision.formats.update(filter(None, (coarse_format(x.dtype) for x in given)))
            with ExitStack() as stack:
                if setup.traces_layers:
                    tracer = LayerTracer(access, passes.is_running, lambda: tracker.has_updated)
                    recording.layers = tracer.trace
                    stack.enter_context(traced(tracer, own))
                stack.enter_context(passes.installed(inspect.currentframe()))
                for part in (steps, precision, random):
                    stack.enter_context(part.installed())
                stack.enter_context(_watch_batch_norm(recording, passes.is_running))
                returned = function(own, own_batch)
            # A rank outside the mesh of the loss has none.
            is_elsewhere = paddle.is_tensor(returned) and not has_memory(returned)
            recording.loss = None if is_elsewhere else loss_values(returned, read)
            recording.buffers, recording.holders = tracker.changed_buffers(), tracker.holders()
        recording.formats = frozenset(precision.formats)
        recording.draws, recording.redrew = tuple(random.draws.keys), random.draws.redrew
        recording.overflowed, recording.clips_in_optimizer = steps.overflowed, steps.clips
        recording.backward_passes = passes.count
        recording.gaps += [
            f"{format} was not checked: on the CPU, Paddle's auto_cast leaves float32 as it is"
            for format in sorted(precision.ignored)
        ]
        return [recording]

    def prelude(self, ranks: int, model: Any) -> str:
        return groups.prelude(ranks, _place_of(model))

    def from_numpy(self, values: Array, model: Any) -> Any:
        tensor = paddle.to_tensor(values, place=_place_of(model))
        # Several of Paddle's losses refuse int32 labels.
        return tensor.astype("int64") if tensor.dtype == paddle.int32 else tensor

    def can_run_here(self) -> bool:
        return not groups.is_launched()

    def single_rank(self, model: Any) -> AbstractContextManager[Any]:
        return groups.single_rank()

    def reduction(self, node: Any) -> Any:
        return copying.reduction(node)

    def packed(self, model: Any) -> Any:
        counts = dict(unique_name.generator.ids)
        return list(copying.hooked(model)), counts, HookRemoveHelper.next_hook_id

    def unpacked(self, model: Any, batch: Any, packed: Any) -> tuple[Any, Any]:
        # Otherwise a new parameter or hook would get the name or number of one of the model's.
        vars(model)[_HOOKED], counts, HookRemoveHelper.next_hook_id = packed
        unique_name.generator.ids.update(counts)
        return model, batch


STEPS = PaddleSteps()
