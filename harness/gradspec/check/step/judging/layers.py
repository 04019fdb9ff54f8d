"""Find the layer at which a step first differs from `ref`, from traces of both."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.layers import Boundary, LayerTrace, Rows

_ROWS_TRIED = 48
_SPREADS = 16
_LEAST_NOISE = 1e-6
_STRAY_ROWS = 0.1
"""The share of rows that may have no partner, as those that crossed a kink."""


def is_inside(name: str, layer: str) -> bool:
    return name == layer or name.startswith(f"{layer}.")


@dataclass(frozen=True)
class _Match:
    agrees: bool
    factor: float = 1.0
    """For cotangents, how much larger the step's are. A rank's share or a loss scale sets that."""
    noise: float = 0.0


def _nearest(queries: Array, rows: Array) -> tuple[Array, Array, Array]:
    """Return some of the queries, the nearest row to each, and the distance to it."""
    tried = np.unique(np.linspace(0, len(queries) - 1, _ROWS_TRIED).astype(int))
    squares = np.einsum("ij,ij->i", rows, rows)
    found = np.array([np.argmin(squares - 2 * (rows @ queries[n])) for n in tried])
    return tried, found, np.linalg.norm(queries[tried] - rows[found], axis=1)


def _match(
    own: Array, true: Array, moved: Array, up_to_a_factor: bool, spreads: float
) -> _Match | None:
    sizes = [np.linalg.norm(rows, axis=1) for rows in (own, true, moved)]
    if (
        moved.shape != true.shape
        or not all(np.isfinite(x).all() for x in sizes[1:])
        or not sizes[1].any()
    ):
        return None
    # Padding has cotangents of zero, and a pipeline runs its stages once on uninitialised memory.
    kept = [np.isfinite(x) & (x > 0 if up_to_a_factor else True) for x in sizes]
    kept[1] = kept[2] = kept[1] & kept[2]
    if not kept[0].any() or not kept[1].any():
        return _Match(False)
    sizes = [x[keep] for x, keep in zip(sizes, kept, strict=True)]
    scales = [x[:, None] if up_to_a_factor else np.sqrt(np.mean(sizes[1] ** 2)) for x in sizes]
    own, true, moved = (x[k] / s for x, k, s in zip((own, true, moved), kept, scales, strict=True))
    noise = spreads * max(
        float(np.quantile(np.linalg.norm(moved - true, axis=1), 0.8)), _LEAST_NOISE
    )
    tried, found, away = _nearest(true, own)
    # A step may drop the padded rows or add rows of its own. It is wrong only if both seem so.
    lost, stray = np.mean(away > noise), np.mean(_nearest(own, true)[2] > noise)
    if min(lost, stray) > _STRAY_ROWS:
        return _Match(False)
    near = away <= noise
    factor = (
        np.median(sizes[0][found[near]] / sizes[1][tried[near]])
        if up_to_a_factor and near.any()
        else 1
    )
    return _Match(True, float(factor), noise)


class LayerComparison:
    def __init__(
        self, own: Sequence[LayerTrace], true: LayerTrace, moved: LayerTrace, is_half: bool
    ) -> None:
        """`own` has the step's trace from each rank. `moved` is `ref` after a rounding error."""
        self.order, self._spreads = list(true.order), _SPREADS / 4 if is_half else _SPREADS
        self.values = self._matches([x.values for x in own], true.values, moved.values, False)
        cotangents = [x.cotangents for x in own], true.cotangents, moved.cotangents
        self.cotangents = self._matches(*cotangents, True)
        self.custom_backwards = {layer for x in own for layer in x.custom_backwards}

    @property
    def outputs_are_right(self) -> bool:
        """Whether the last layer that could be compared is right, and no other is at fault."""
        last = next((self.values[x] for x in reversed(self.order) if x in self.values), None)
        return bool(last and last.agrees) and self._first_wrong_value() is None

    def first_wrong_forward(self) -> tuple[str | None, str] | None:
        """Return the layer whose own code first gives a wrong value, and where that shows."""
        if (boundary := self._first_wrong_value()) is None:
            return None
        if boundary.side == "output":
            return boundary.layer, f"the output of {boundary.layer} is the first that differs"
        position = self.order.index(boundary)
        last_right = max(
            (n for n, x in enumerate(self.order[:position]) if x in self.values), default=-1
        )
        unseen = [x.layer for x in self.order[last_right + 1 : position] if x.side == "input"]
        # In a port, a layer without weights may have no counterpart to compare with.
        is_between = len(unseen) == 1 and not is_inside(boundary.layer, unseen[0])
        layer = unseen[0] if is_between else self._caller(position)
        if not is_between and last_right >= 0:
            # A container such as `ModuleDict` is never called, and so is not in the trace.
            shared = _shared_parent(self.order[last_right].layer, boundary.layer)
            layer = shared if shared and (not layer or is_inside(shared, layer)) else layer
        return layer, f"the input of {boundary.layer} is the first that differs"

    def first_wrong_backward(self, owner: str) -> tuple[str, bool]:
        """Return the layer at fault, given the last one in forward order with a wrong parameter.

        Also return whether it was found by the wrong cotangent that it passes on.
        """
        end = Boundary(owner, "output")
        if end not in self.order:
            return owner, False
        last = next(
            (self.cotangents[x] for x in reversed(self.order) if x in self.cotangents), None
        )
        if _are_alike(self.cotangents.get(end), last):
            return owner, False
        for layer in (x.layer for x in self.order[self.order.index(end) :] if x.side == "output"):
            # A column-parallel layer passes on a partial sum, which the layer around it may reduce.
            around = {x.layer for x in self.order if x.layer != layer and is_inside(layer, x.layer)}
            if self._passes_on_right(layer) is False and not any(
                map(self._passes_on_right, around)
            ):
                return layer, True
        return owner, False

    def _passes_on_right(self, layer: str) -> bool | None:
        """Return whether a layer that gets a right cotangent passes on a right one."""
        before, after = (self.cotangents.get(Boundary(layer, side)) for side in ("input", "output"))
        return _are_alike(before, after) if before and after and after.agrees else None

    def _first_wrong_value(self) -> Boundary | None:
        ends = [x for x, match in self.values.items() if x.side == "output" and match.agrees]
        for boundary in (x for x in self.order if x in self.values and not self.values[x].agrees):
            # A row-parallel layer gives a partial sum, which the layer around it may reduce.
            if not any(is_inside(boundary.layer, end.layer) for end in ends):
                return boundary
        return None

    def _caller(self, position: int) -> str | None:
        running: list[str] = []
        for layer, side in self.order[:position]:
            running = [*running, layer] if side == "input" else [x for x in running if x != layer]
        return running[-1] if running else None

    def _matches(
        self, own: Sequence[Rows], true: Rows, moved: Rows, up_to_a_factor: bool
    ) -> dict[Boundary, _Match]:
        found = {}
        for key in (key for key in true if key in moved):
            if rows := [x for rank in own for x in rank.get(key, [])]:
                ours, right, near = (np.concatenate(x) for x in (rows, true[key], moved[key]))
                if match := _match(ours, right, near, up_to_a_factor, self._spreads):
                    found[key[0]] = match
        return found


def _shared_parent(one: str, other: str) -> str | None:
    """Return the parent of two layers, unless it is only a list of them."""
    parent, _, own = one.rpartition(".")
    return parent if parent == other.rpartition(".")[0] and not own.isdigit() else None


def _are_alike(one: _Match | None, other: _Match | None) -> bool:
    if not (one and other and one.agrees and other.agrees):
        return False
    return abs(one.factor / other.factor - 1) <= max(one.noise, other.noise)
