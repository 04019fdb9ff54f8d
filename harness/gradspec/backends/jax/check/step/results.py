"""Read what a step returned, as each device holds it."""

from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np

from gradspec.backends.jax.check.step import trees
from gradspec.program.dtypes import Array, Shape
from gradspec.recording.result import Holder, Recording
from gradspec.recording.support import BadStep, loss_values
from gradspec.text import first_few

_FORMS = (
    "it must return (loss, gradients), ((loss, aux), gradients)"
    " or (loss, gradients, new_parameters)"
)


def _parts(returned: Any) -> tuple[Any, Any, Any]:
    if not isinstance(returned, tuple | list):
        kind = "one array" if isinstance(returned, jax.Array) else f"a {type(returned).__name__}"
        raise BadStep(f"{_FORMS}, and returned {'None' if returned is None else kind}")
    if len(returned) not in (2, 3):
        raise BadStep(f"{_FORMS}, and returned a {type(returned).__name__} of {len(returned)}")
    loss, gradients, new = (*returned, None)[:3]
    loss = loss[0] if isinstance(loss, tuple) and len(loss) == 2 else loss
    loss = loss.get("loss", loss) if isinstance(loss, Mapping) else loss
    if not all(trees.is_float(x) or isinstance(x, float | None) for x in _listed(loss)):
        raise BadStep(f"{_FORMS}, and its first result is a {type(loss).__name__}")
    return loss, gradients, new


def _listed(loss: Any) -> Sequence[Any]:
    return loss if isinstance(loss, list | tuple) else [loss]


def _by_parameter(tree: Any, given: Mapping[str, Array], noun: str) -> dict[str, Any]:
    """Name the leaves as the model does. The tree may be a part of it, such as its `params`."""
    leaves = trees.float_leaves(jax.tree.map(trees.as_array, tree))
    if leaves.keys() <= given.keys():
        return leaves
    first = next(iter(leaves))
    prefixes = [name.removesuffix(first) for name in given if name.endswith(f".{first}")]
    fitting = [x for x in prefixes if all(x + name in given for name in leaves)]
    if len(fitting) != 1:
        strangers = first_few([name for name in leaves if name not in given])
        raise BadStep(
            f"its {noun} must have the structure of the model, but have {strangers}"
            f" where the model has {first_few([x for x in given if x not in leaves] or [*given])}"
        )
    return {fitting[0] + name: leaf for name, leaf in leaves.items()}


def _devices(leaves: Sequence[Any]) -> list[Any]:
    held = {device for x in leaves if isinstance(x, jax.Array) for device in x.devices()}
    return sorted(held, key=lambda device: device.id) or [None]


def _replicas(leaf: Any, devices: Sequence[Any]) -> list[Array]:
    """Return the whole array for each device. Replicas differ if `shard_map` was not checked."""
    if not isinstance(leaf, jax.Array) or len(leaf.devices()) == 1:
        return [trees.values_of(np.asarray(leaf))] * len(devices)
    wholes: dict[int, Array] = {}
    for shard in leaf.addressable_shards:
        values = trees.values_of(shard.data)
        if shard.replica_id not in wholes:
            wholes[shard.replica_id] = np.empty(leaf.shape, values.dtype)
        wholes[shard.replica_id][shard.index] = values
    numbers = {shard.device: shard.replica_id for shard in leaf.addressable_shards}
    return [wholes[numbers.get(device, 0)] for device in devices]


def _on_devices(leaf: Any, shape: Shape, devices: Sequence[Any]) -> list[Array] | None:
    """Return None if the leaf has another shape. `pmap` adds an axis for the devices."""
    if np.shape(leaf) == shape:
        return _replicas(leaf, devices)
    if np.shape(leaf) == (len(devices), *shape) and len(getattr(leaf, "devices", list)()) == len(
        devices
    ):
        stacked = trees.values_of(leaf)
        return [stacked[n, ...] for n in range(len(devices))]
    return None


def _read(
    leaves: Mapping[str, Any], given: Mapping[str, Array], devices: Sequence[Any], noun: str
) -> dict[str, list[Array]]:
    found = {}
    for name, leaf in leaves.items():
        if (values := _on_devices(leaf, given[name].shape, devices)) is None:
            raise BadStep(
                f"the {noun} of {name} has the shape {leaf.shape},"
                f" and the parameter {given[name].shape}"
            )
        found[name] = values
    return found


def _losses(loss: Any, devices: Sequence[Any]) -> list[Array | None]:
    parts = [
        _on_devices(x, (), devices) or _replicas(x, devices) for x in _listed(loss) if x is not None
    ]
    return [loss_values([x[n] for x in parts], lambda _: None) for n in range(len(devices))]


def recordings(returned: Any, given: Mapping[str, Array]) -> list[Recording]:
    """Return one recording for each device that holds a result."""
    loss, gradient_tree, new_tree = _parts(returned)
    gradient_leaves = _by_parameter(gradient_tree, given, "gradients")
    new_leaves = _by_parameter(new_tree, given, "new parameters")
    if new_tree is not None and not new_leaves:
        raise BadStep(f"{_FORMS}, and its third result has no float arrays")
    devices = _devices([*_listed(loss), *gradient_leaves.values(), *new_leaves.values()])
    gradients = _read(gradient_leaves, given, devices, "gradient")
    new = _read(new_leaves, given, devices, "new value")

    def holder(name: str, rank: int) -> Holder:
        end = new[name][rank] if name in new else given[name]
        own: list[Array | None] = [gradients[name][rank] if name in gradients else None]
        return Holder(name, end, (name,), is_original=True, is_used=True, gradients=own)

    return [
        Recording(
            own_loss,
            [holder(name, rank) for name in given if not trees.is_buffer(name)],
            {name: values[rank] for name, values in new.items() if trees.is_buffer(name)},
            returns_weights=bool(new),
        )
        for rank, own_loss in enumerate(_losses(loss, devices))
    ]
