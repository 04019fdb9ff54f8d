"""Record the inputs, outputs and cotangents of a model's layers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import paddle

from gradspec.backends.paddle.check.modes import uncompiled
from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.recording.modules import GIVEN_NAME
from gradspec.recording.tracing import LayerTracer


@contextmanager
def traced(tracer: LayerTracer, model: Any) -> Iterator[None]:
    """Trace the model's layers, and any that the step puts in their place."""

    def name_of(layer: Any) -> str | None:
        if GIVEN_NAME in vars(layer):
            return str(vars(layer)[GIVEN_NAME])
        for _, parent in tracer.access.modules(model):
            for name, child in parent._sub_layers.items():
                if child is layer and GIVEN_NAME in vars(parent):
                    return ".".join(filter(None, [vars(parent)[GIVEN_NAME], name]))
        return None

    def call(run: Callable[..., Any], layer: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not (paddle.in_dynamic_mode() and (name := name_of(layer))):
            return run(layer, *args, **kwargs)
        args, kwargs = tracer.enter(name, args, kwargs)
        output = run(layer, *args, **kwargs)
        tracer.leave(name, paddle.utils.flatten(output))
        return output

    # Compiled code has no tensors to read between its layers.
    with uncompiled(), wrapped(paddle.nn.Layer, "__call__", call):
        yield
