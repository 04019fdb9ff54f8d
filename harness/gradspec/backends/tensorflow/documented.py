"""The faults that TensorFlow's own docs allow."""

import numpy as np

from gradspec.codegen.documented import Citation, Fault
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import run_on_reference

NORMAL_EQUATIONS = Citation(
    "TensorFlow's docs say that lstsq solves the normal equations, which needs a matrix of full "
    "rank and squares its condition number.",
    "https://www.tensorflow.org/api_docs/python/tf/linalg/lstsq",
)
_WELL_CONDITIONED = 10.0
"""Up to this condition number, squaring it costs at most one digit and explains no fault."""


def citation(fault: Fault) -> Citation | None:
    structure = fault.case.runnable
    if fault.kind not in ("value", "gradient", "nan") or not isinstance(structure, Structure):
        return None
    names = [next(iter(node.reads)) for node in structure.program.nodes if node.op == "lstsq"]
    if not names:
        return None
    with np.errstate(all="ignore"):
        tensors = run_on_reference(structure.program, structure.samples(fault.case.values)[0])
    matrices = (a for a in map(tensors.__getitem__, names) if a.size and np.isfinite(a).all())
    is_explained = any((np.linalg.cond(a) > _WELL_CONDITIONED).any() for a in matrices)
    return NORMAL_EQUATIONS if is_explained else None
