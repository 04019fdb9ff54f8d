"""Draw a spec's structures. Each is an instance of the spec, called in one of several ways."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gradspec.generate.chooser import Chooser, derive_seed, draw
from gradspec.generate.graphs import Pool, draw_graph
from gradspec.generate.instances import AnyInstance, DrawOptions, draw_instance
from gradspec.generate.kinds import Kind, as_kind, has_partial_sums, kind_at
from gradspec.program.interpreter.programs import is_affordable
from gradspec.program.script import Runnable
from gradspec.spec.catalogue import catalogued_ops
from gradspec.spec.complex_input import for_dtype
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance
from gradspec.spec.place import Oversize, SpecError

_PER_RUN = 4
_ATTEMPTS = 12
_EMPTY_RUNS = 4
_TRIES_FOR_LONG_SIZES = 8
_TRIES_FOR_ELEMENTS = 3


@dataclass(frozen=True)
class Drawn:
    instance: AnyInstance
    structure: Runnable
    value_seed: int
    kind: Kind = Kind.PLAIN
    is_covering: bool = False
    extra: str = ""
    """The name of the extra that it was drawn for, if any."""


def draw_structures(
    spec: Spec, dtype: str, seed: int, count: int, pinned: Mapping[str, Any] | None = None
) -> list[Drawn]:
    return list(draw_lazily(spec, dtype, seed, count, pinned or {}))


def draw_instances(spec: Spec, count: int) -> list[Drawn]:
    """Draw structures of the plain kind only, in float64."""
    return list(draw_lazily(spec, "float64", 0, count, {}, are_plain=True))


def draw_lazily(
    spec: Spec,
    dtype: str,
    seed: int,
    count: int,
    pinned: Mapping[str, Any],
    pool: Pool | None = None,
    are_plain: bool = False,
) -> Iterator[Drawn]:
    """Yield structures that depend only on the arguments. A larger `count` keeps the first ones.

    A random graph takes its ops from `pool`, or else from all ops. Raises `SpecError` if no draw is
    valid.
    """
    drawer = _Drawer(
        for_dtype(spec, dtype), dtype, seed, pinned, pool or {op: {} for op in catalogued_ops()}
    )
    done = 0
    for run in range(count + _EMPTY_RUNS):
        if done >= count or (run >= _EMPTY_RUNS and not done):
            break
        positions = [0 if are_plain else n for n in range(done, min(count, done + _PER_RUN))]
        drawn = draw(partial(drawer.some, positions), derive_seed(seed, spec.seed_name, dtype, run))
        done += len(drawn)
        yield from drawn
        # Reaching a size limit can be slow, so give up early on a spec that always exceeds one.
        if not done and all(isinstance(invalid, Oversize) for invalid in drawer.invalid_draws):
            break
    if not done:
        # The draw that got furthest in the file says most about what is wrong.
        raise max(drawer.invalid_draws, key=lambda invalid: invalid.place)


class _Drawer:
    def __init__(
        self, spec: Spec, dtype: str, seed: int, pinned: Mapping[str, Any], pool: Pool
    ) -> None:
        self.spec = spec
        self.dtype = dtype
        self.turn = derive_seed(spec.seed_name, dtype) + seed
        self.pinned = pinned
        self.pool = pool
        self.invalid_draws: list[SpecError] = []

    def some(self, positions: Sequence[int], choose: Chooser) -> list[Drawn]:
        drawn: list[Drawn] = []
        for _ in range(_ATTEMPTS):
            try:
                drawn.append(choose.separately(partial(self.one, positions[len(drawn)])))
            except SpecError as error:
                self.invalid_draws.append(error)
            if len(drawn) == len(positions):
                break
        return drawn

    def one(self, position: int, choose: Chooser) -> Drawn:
        spec = self.spec
        kind = kind_at(spec, position, self.turn)
        instance = self.instance(kind, choose)
        # A short run has only one structure with partial sums, and an empty sum would test nothing.
        for _ in range(_TRIES_FOR_ELEMENTS if has_partial_sums(position) else 0):
            if isinstance(instance, Instance) and instance.program.has_empty_input:
                instance = self.instance(kind, choose)
        structure: Runnable = instance.structure(self.dtype)
        if isinstance(instance, Instance):
            structure = as_kind(kind, position, spec, instance, self.dtype, choose)
        return Drawn(instance, structure, choose.integer(0, 2**32), kind)

    def instance(self, kind: Kind, choose: Chooser) -> AnyInstance:
        if self.spec.body.graph:
            return draw_graph(self.spec, self.pool, self.dtype, choose)
        for _ in range(_TRIES_FOR_LONG_SIZES if kind is Kind.LONG else 0):
            try:
                instance = draw_instance(self.spec, choose, self.pinned, DrawOptions(is_long=True))
            except SpecError:
                continue
            if isinstance(instance, Instance) and is_affordable(instance.program):
                return instance
        options = DrawOptions(alike=kind is Kind.TENSOR_TWICE)
        return draw_instance(self.spec, choose, self.pinned, options)
