"""Copy and pickle a model and a batch, with what Paddle's own methods would drop or refuse.

Paddle's `deepcopy` renames parameters, unfreezes them and uncompiles functions. Its pickle turns a
parameter into a plain tensor.
"""

import copy
import weakref
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any
from unittest import mock

import paddle
from paddle.base.framework import EagerParamBase
from paddle.distributed import ProcessMesh
from paddle.distributed.fleet import DistributedStrategy
from paddle.jit.api import copy_decorator_attrs
from paddle.jit.dy2static.program_translator import StaticFunction
from paddle.nn.layer.layers import HookRemoveHelper

from gradspec.backends.paddle.check.reading import dense_values, dtype_name
from gradspec.program.dtypes import Array

_Strategy = paddle.static.BuildStrategy
_PLACES = (paddle.base.core.Place, paddle.CPUPlace, paddle.CUDAPlace)
_COMPLEX = {"float32": "complex64", "float64": "complex128"}
_probes: dict[int, int] = {}
"""How many hooks `hooked` has registered and removed, by the id of the parameter."""


def _made(data: Any, kind: type, name: str, stop_gradient: bool) -> Any:
    if issubclass(kind, EagerParamBase):
        data = EagerParamBase.from_tensor(data)
        data.__class__ = kind
    # Optimizers choose by name what to decay, and keep their state under it.
    data.name, data.stop_gradient = name, stop_gradient
    return data


def _loaded_tensor(values: Array, dtype: str, is_on_cpu: bool, *identity: Any) -> Any:
    """A tensor of an accelerator goes to this rank's own."""
    place = paddle.CPUPlace() if is_on_cpu else None
    return _made(paddle.to_tensor(values, dtype, place), *identity)


def _compiled(kind: type, function: Any, layer: Any, input_spec: Any, options: Any) -> Any:
    made = kind(function, input_spec, **options)
    made._class_instance = None if layer is None else weakref.ref(layer)
    return copy_decorator_attrs(made.dygraph_function, made)


def _strategy(settings: Mapping[str, Any]) -> Any:
    made = _Strategy()
    for name, value in settings.items():
        setattr(made, name, value)
    return made


def _fleet_strategy(message: bytes, attributes: Mapping[str, Any]) -> Any:
    made = DistributedStrategy()
    made.strategy.ParseFromString(message)
    vars(made).update(attributes)
    return made


def _place(is_cpu: bool) -> Any:
    return paddle.CPUPlace() if is_cpu else paddle.framework._current_expected_place()


def _handle(number: int, hooks: Any, *flags: Any) -> Any:
    made = HookRemoveHelper(hooks, extra_hook_dict=list(flags))
    made._hook_id = number
    return made


def reduction(node: Any) -> Any:
    """Return what `__reduce__` should, or `NotImplemented` if the object's own will do."""
    if isinstance(node, paddle.Tensor) and not node._is_initialized():
        return paddle.Tensor, ()  # A recurrent layer has one for the state of its dropout.
    if isinstance(node, paddle.Tensor) and node.is_dense():
        values, dtype = dense_values(node), dtype_name(node)
        identity = type(node), node.name, node.stop_gradient
        state = dict(getattr(node, "__dict__", {})) or None
        return _loaded_tensor, (values, dtype, node.place.is_cpu_place(), *identity), state
    if isinstance(node, StaticFunction):
        function, layer = node._dygraph_function, node.class_instance
        state = {"_training": node._training, "_patched_name": node._patched_name}
        return _compiled, (type(node), function, layer, node._input_spec, node._kwargs), state
    if isinstance(node, _Strategy):
        settings = (
            name for name, x in vars(_Strategy).items() if isinstance(x, property) and x.fset
        )
        return _strategy, ({name: getattr(node, name) for name in settings},)
    if isinstance(node, HookRemoveHelper) and (hooks := node._hooks_ref()) is not None:
        return _handle, (node._hook_id, hooks, *(flags() for flags in node._extra_hooks_ref))
    if isinstance(node, ProcessMesh):
        return ProcessMesh, (node.mesh, node.dim_names)
    if isinstance(node, DistributedStrategy):
        attributes = dict(vars(node))
        return _fleet_strategy, (attributes.pop("strategy").SerializeToString(), attributes)
    if isinstance(node, _PLACES):
        return _place, (isinstance(node, paddle.CPUPlace) or node.is_cpu_place(),)
    return NotImplemented


def _copied_by_reduction(node: Any, memo: dict[int, Any]) -> Any:
    if (reduced := reduction(node)) is NotImplemented:
        return node
    make, arguments, *state = reduced
    made = make(*copy.deepcopy(arguments, memo))
    if state:
        vars(made).update(*state)
    return made


def _widened(tensor: Any, precision: str | None) -> Any:
    if not precision or tensor.dtype in (paddle.float64, paddle.complex128):
        return tensor
    if tensor.is_complex():
        return tensor.astype(_COMPLEX[precision])
    return tensor.astype(precision) if tensor.is_floating_point() else tensor


def copied(model: Any, batch: Any, precision: str | None) -> tuple[Any, Any]:
    """Copy both, with floats of at least `precision`. Each tensor stays on its device."""

    def copied_tensor(tensor: Any, memo: dict[int, Any]) -> Any:
        data = paddle.Tensor()
        if tensor._is_initialized():
            data = _widened(tensor.detach().clone(), precision)
        made = memo[id(tensor)] = _made(data, type(tensor), tensor.name, tensor.stop_gradient)
        for name, value in getattr(tensor, "__dict__", {}).items():
            setattr(made, name, copy.deepcopy(value, memo))
        return made

    with ExitStack() as stack:
        for kind in (paddle.Tensor, EagerParamBase):
            stack.enter_context(mock.patch.object(kind, "__deepcopy__", copied_tensor))
        for kind in (StaticFunction, _Strategy, HookRemoveHelper):
            stack.enter_context(
                mock.patch.object(kind, "__deepcopy__", _copied_by_reduction, create=True)
            )
        for kind in _PLACES:
            stack.enter_context(
                mock.patch.object(kind, "__deepcopy__", lambda x, _: x, create=True)
            )
        return copy.deepcopy((model, batch))


def hooked(model: Any) -> Iterator[str]:
    """Name the parameters that were given a gradient hook. Paddle cannot list or copy those.

    It numbers a tensor's hooks, so the number of a new one tells whether there were others.
    """
    for name, parameter in model.named_parameters():
        if parameter.stop_gradient:
            continue
        if (key := id(parameter)) not in _probes:
            weakref.finalize(parameter, _probes.pop, key)
        handle, probes = parameter.register_hook(lambda _: None), _probes.get(key, 0)
        handle.remove()
        _probes[key] = probes + 1
        if handle._hook_id > probes:
            yield name
