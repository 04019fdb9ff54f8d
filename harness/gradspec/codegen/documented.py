"""How a backend says that its framework's own docs allow a fault."""

import math
from dataclasses import dataclass

import numpy as np

from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import Array
from gradspec.program.interpreter.programs import run_on_reference
from gradspec.program.ir import Node


@dataclass(frozen=True)
class Citation:
    """A place in a framework's docs. The journal stores it by the names of its fields."""

    says: str
    """One sentence, in our own words, on what the docs allow."""
    url: str


@dataclass(frozen=True)
class Fault:
    """What a backend may look at to decide whether its docs cover a failed case."""

    case: Case
    kind: str
    """A `FailureKind`."""
    site: str
    """"forward" or "backward" for a wrong number, or the type and main words of an exception."""
    is_extreme: bool
    """Whether the case has magnitudes that real models do not meet."""


def powered_norms(case: Case) -> Array:
    """Return the numbers of which the case's norms take a root, rounded to the case's dtype.

    For the length of a vector that is its sum of squares, which may lie outside the dtype's range
    although the length does not. A norm that is itself not finite is left out.
    """
    structure = case.runnable
    if not isinstance(structure, Structure):
        return np.empty(0)
    nodes = structure.program.nodes
    powers = {node.results[0]: power for node in nodes if (power := _power(node))}
    if not powers:
        return np.empty(0)
    with np.errstate(all="ignore"):
        tensors = run_on_reference(structure.program, structure.samples(case.values)[0])
        norms = {name: structure.format.round(tensors[name]) for name in powers}
        powered = [norm[np.isfinite(norm)] ** powers[name] for name, norm in norms.items()]
        return structure.format.round(np.concatenate([[], *powered]))


def _power(node: Node) -> float | None:
    """Return p if the op computes a p-th root of summed p-th powers."""
    match node.op, node.options:
        case ("std", _) | ("matrix_norm", {"ord": "fro"}):
            return 2
        case ("vector_norm", {"ord": power}) | ("cdist", {"p": power}) if 1 < power < math.inf:
            return float(power)
        case ("lp_pool2d", {"norm_type": power}) if 1 < power < math.inf:
            return float(power)
        case ("pairwise_distance" | "pdist", {"p": power}) if 1 < power < math.inf:
            return float(power)
    return None
