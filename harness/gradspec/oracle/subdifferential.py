"""Decide whether a gradient at a kink is a valid subgradient.

The reference's gradient depends on the weights that split each tie (see
`refgrad.primitives.choices`), and is affine in the weights of one tie. So a linear program can
search for weights that give the observed gradient.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradspec.oracle.noise import Simulation, Tie, choice_key
from gradspec.program.dtypes import FORMATS, Array
from refgrad.graph import Graph
from refgrad.primitives.choices import Choice

Arrays = Mapping[str, Array]
_MAX_JACOBIAN = 20_000_000
_RELINEARISATIONS = 4
_SOLVER_SLACK = 1e-6
"""The solver's own accuracy, relative to how far the weights can move an element."""


class TooManyTies(Exception):
    """The linear program would not fit in memory."""


@dataclass(frozen=True)
class Refutation:
    """Proof that a gradient is no subgradient: `sum(weights * gradient)` is outside [low, high].

    For a complex gradient, that holds for the real part of the sum.
    """

    weights: Arrays
    low: float
    high: float
    observed: float


@dataclass(eq=False)
class Subdifferential:
    """The set of all valid gradients of one case. Its inputs and ties have no batch axis."""

    graph: Graph
    inputs: Sequence[Array]
    ties: Sequence[Tie]
    keys: Sequence[str]
    gradient_keys: Sequence[str]

    def __post_init__(self) -> None:
        self.centre = np.concatenate([tie.weights[tie.free] for tie in self.ties])

    def _gradients(self, free_weights: Array) -> dict[str, Array]:
        """Return the gradients for each row of weights."""
        rows, forced, start = len(free_weights), {}, 0
        for tie in self.ties:
            weights, count = np.repeat(tie.weights[None], rows, 0), int(tie.free.sum())
            columns = free_weights[:, start : start + count]
            weights[:, tie.free] = columns.reshape(weights[:, tie.free].shape)
            forced[choice_key(tie.step)], start = weights, start + count
        run = Simulation(FORMATS["float64"], rows, forced=forced)
        outputs = run.run(self.graph, [x[None] for x in self.inputs])
        results = dict(zip(self.keys, outputs, strict=True))
        return {key: results[key][0] for key in self.gradient_keys}

    def _flat(self, gradients: Arrays, rows: int = 1) -> Array:
        return np.hstack([np.reshape(gradients[key], (rows, -1)) for key in self.gradient_keys])

    def _unflat(self, flat: Array, like: Arrays) -> dict[str, Array]:
        ends = np.cumsum([like[key].size for key in self.gradient_keys])
        parts = zip(self.gradient_keys, np.split(flat, ends[:-1]), strict=True)
        return {key: part.reshape(like[key].shape) for key, part in parts}

    def undefined(self) -> dict[str, Array]:
        """Return masks of the elements that depend on a cusp, where NaN is a valid convention."""
        at_cusp = [np.full(tie.free.sum(), tie.step.params.get("cusp", False)) for tie in self.ties]
        poisoned = self._gradients(np.where(np.concatenate(at_cusp), np.nan, self.centre)[None])
        return {key: np.isnan(gradient[0]) for key, gradient in poisoned.items()}

    def _linearised(self, weights: Array) -> tuple[Array, Array]:
        """Linearise the gradient around these weights, and return the offset and the Jacobian."""
        if len(weights) * sum(tie.weights.size for tie in self.ties) > _MAX_JACOBIAN:
            raise TooManyTies
        probes = np.vstack([weights, weights + np.eye(len(weights))])
        here, *moved = self._flat(self._gradients(probes), len(probes))
        with np.errstate(invalid="ignore"):
            jacobian = np.nan_to_num((np.array(moved) - here).T, posinf=0, neginf=0)
        jacobian[np.abs(jacobian) <= 1e-14 * np.abs(here)[:, None]] = 0
        return here - jacobian @ weights, jacobian

    def _conserved_sums(self) -> Array:
        """Return a row for each group of weights with a fixed sum, such as a maximum's ties."""
        rows, start = [np.zeros((0, len(self.centre)))], 0
        for tie in self.ties:
            places = np.argwhere(tie.free)
            assert isinstance(tie.step.primitive, Choice)
            for axis in tie.step.primitive.conserved:
                _, group = np.unique(np.delete(places, axis, 1), axis=0, return_inverse=True)
                block = np.zeros((group.max() + 1, len(self.centre)))
                block[group.ravel(), start + np.arange(len(places))] = 1
                rows.append(block)
            start += len(places)
        return np.vstack(rows)

    def reach(self, like: Arrays) -> dict[str, Array]:
        """Return how far other weights can move each element from the even split, at most."""
        _, jacobian = self._linearised(self.centre)
        # Two choices in a row multiply their weights, which the Jacobian understates.
        return self._unflat(np.abs(jacobian).sum(1) * len(self.ties), like)

    def refute(self, observed: Arrays, bands: Arrays) -> Refutation | None:
        """Return None if some weights give the observed gradients. NaN elements are ignored."""
        found, band = self._flat(observed)[0], self._flat(bands)[0]
        sums, weights = self._conserved_sums(), self.centre
        # The linear program is over real numbers, so each part of an element gets a row.
        parts = (np.real, np.imag) if np.iscomplexobj(found) else (np.real,)
        found = np.where(np.isnan(found), complex(np.nan, np.nan), found)
        found, band = np.concatenate([part(found) for part in parts]), np.tile(band, len(parts))
        for _ in range(_RELINEARISATIONS if len(self.ties) > 1 else 1):
            linearised = self._linearised(weights)
            offset, jacobian = (np.concatenate([part(x) for part in parts]) for x in linearised)
            scale = np.abs(jacobian).sum(1)
            rows = (scale > 0) & np.isfinite(found + offset + band)
            if not rows.any():
                return None
            matrix, target = (
                jacobian[rows] / scale[rows, None],
                (found - offset)[rows] / scale[rows],
            )
            slack = band[rows] / scale[rows] + _SOLVER_SLACK
            target = np.clip(target, -1e6, 1e6)
            weights, excess, normal = _closest(matrix, target, slack, sums, self.centre)
            if excess <= 0:
                return None
        direction = np.zeros(len(found))
        direction[rows] = normal / scale[rows]
        direction /= direction[np.argmax(np.abs(direction))]
        low, high = (s * _solve(s * direction @ jacobian, sums, self.centre).fun for s in (1, -1))
        base, margin = direction[rows] @ offset[rows], np.abs(direction[rows]) @ band[rows]
        real, *imaginary = (self._unflat(x, observed) for x in np.split(direction, len(parts)))
        weighted = {
            key: x - 1j * imaginary[0][key] if np.iscomplexobj(observed[key]) else x
            for key, x in real.items()
        }
        low, high = float(base + low - margin), float(base + high + margin)
        return Refutation(weighted, low, high, float(direction[rows] @ found[rows]))


def _solve(cost: Array, sums: Array, centre: Array, **inequalities: Array) -> Any:
    """Minimise `cost` over the valid weights and over any further variables, which are >= 0."""
    from scipy.optimize import linprog  # Slow to import, and most runs never need it.

    extra = len(cost) - len(centre)
    bounds = [(0, 1)] * len(centre) + [(0, None)] * extra
    padded = np.pad(sums, ((0, 0), (0, extra)))
    solution = linprog(cost, A_eq=padded, b_eq=sums @ centre, bounds=bounds, **inequalities)
    if not solution.success:
        raise TooManyTies
    return solution


def _closest(
    matrix: Array, target: Array, slack: Array, sums: Array, centre: Array
) -> tuple[Array, float, Array]:
    """Return the weights that come nearest, their distance, and the separating direction."""
    excess = -np.ones((len(matrix), 1))
    rows = np.block([[matrix, excess], [-matrix, excess]])
    limits = np.concatenate([target + slack, slack - target])
    solution = _solve(np.append(np.zeros(len(centre)), 1), sums, centre, A_ub=rows, b_ub=limits)
    above, below = np.split(solution.ineqlin.marginals, 2)
    return solution.x[:-1], solution.fun - _SOLVER_SLACK, above - below
