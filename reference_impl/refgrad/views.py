"""Views: tensors that see each other's updates.

A view is a base, and for each of its elements a position in that base. An update scatters into the
base, and every view then gathers from it again. Both steps are ordinary ops on the tape, so they
have derivatives of any order. No array is ever overwritten, so backward needs no version check.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from refgrad.autodiff import Tensors, as_tuple
from refgrad.core import Array
from refgrad.ops.facts import FACTS
from refgrad.tensors import OPS, Tensor

Function: TypeAlias = Callable[..., tuple[Tensor, ...]]


class _Place(NamedTuple):
    base: Tensor
    positions: Array
    """They count the elements of the base in row-major order."""

    def read(self) -> Tensor:
        flat = OPS["reshape"](self.base, shape=(self.base.size,))
        gathered: Tensor = OPS["getitem"](flat, key=self.positions)
        return gathered

    def view(self, holding: Tensor) -> Tensor:
        result = Tensor(holding.value, holding.edge)
        _places[result] = self
        return result


_places: WeakKeyDictionary[Tensor, _Place] = WeakKeyDictionary()


def _place(x: Tensor) -> _Place:
    return _places.get(x) or _Place(x, np.arange(x.size).reshape(x.shape))


def _parts(x: Tensor, op: str, options: Mapping[str, Any]) -> list[_Place]:
    """Run a view op on the positions of `x`, which tells where each of its results lies."""
    base, positions = _place(x)
    moved = as_tuple(OPS[op](Tensor(positions.astype(np.float64)), **options))
    return [_Place(base, np.asarray(part.numpy(), np.int64)) for part in moved]


def as_view(result: Tensors, x: Tensor, op: str, options: Mapping[str, Any]) -> Any:
    """Return `result`, which is `op(x, **options)`, as a view of `x` or a tuple of views."""
    pairs = zip(_parts(x, op, options), as_tuple(result), strict=True)
    views = tuple(place.view(part) for place, part in pairs)
    return views[0] if isinstance(result, Tensor) else views


def update(target: Tensor, new: Tensor) -> None:
    """Give `target` new elements, which its base and all views of that base then see."""
    base, positions = _place(target)
    if base is not target:
        flat = OPS["setitem"](OPS["reshape"](base, shape=(base.size,)), new, key=positions)
        new = OPS["reshape"](flat, shape=base.shape)
    base.assign(new)
    for view, place in list(_places.items()):
        if place.base is base:
            view.assign(place.read())


def overwrite(x: Tensor, result: Tensor, op: str, options: Mapping[str, Any]) -> None:
    """Do `op` in place, given its `result`. A view op changes where `x` lies, and no element."""
    if not FACTS[op].view:
        update(x, result)
        return
    (place,) = _parts(x, op, options)
    if place.base is x:
        place = place._replace(base=Tensor(x.value, x.edge))
        for view, own in list(_places.items()):
            if own.base is x:
                _places[view] = own._replace(base=place.base)
    x.value, x.edge, _places[x] = result.value, result.edge, place


def keeping_aliases(wrap: Callable[[Function], Function], function: Function) -> Function:
    """Apply a wrapper such as `static` to a function that may update arguments which share memory.

    The wrapper gets a pure function of the arguments' bases, which also returns those it changed.
    """
    wrapped: dict[Hashable, tuple[Function, list[int]]] = {}

    def pure(layout: Sequence[tuple[int, Array | None]]) -> tuple[Function, list[int]]:
        changed: list[int] = []

        def call(*given: Tensor) -> tuple[Tensor, ...]:
            # A wrapper may pass leaves, which cannot be updated.
            bases = [x * 1 if x.requires_grad else Tensor(x.value) for x in given]
            before = [x.value for x in bases]
            arguments = [
                bases[n] if at is None else (own := _Place(bases[n], at)).view(own.read())
                for n, at in layout
            ]
            results = function(*arguments)
            changed[:] = [n for n, x in enumerate(bases) if x.value is not before[n]]
            return (*as_tuple(results), *(bases[n] for n in changed))

        return wrap(call), changed

    def call(*arguments: Tensor) -> tuple[Tensor, ...]:
        places = [_place(x) for x in arguments]
        bases = list(dict.fromkeys(place.base for place in places))
        layout = [
            (bases.index(base), None if base is x else positions)
            for x, (base, positions) in zip(arguments, places, strict=True)
        ]
        key = tuple((n, None if at is None else (at.shape, at.tobytes())) for n, at in layout)
        if key not in wrapped:
            wrapped[key] = pure(layout)
        compiled, changed = wrapped[key]
        results = list(compiled(*bases))
        for n in reversed(changed):
            update(bases[n], results.pop())
        return tuple(results)

    return call
