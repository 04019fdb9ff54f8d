"""The faults that PyTorch's own docs allow."""

import numpy as np

from gradspec.codegen.documented import Citation, Fault, powered_norms

EXTREMAL_VALUES = Citation(
    "PyTorch's docs allow a result to overflow if large inputs overflow an intermediate, "
    "here the sum of powers in a norm.",
    "https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html#extremal-values",
)


def citation(fault: Fault) -> Citation | None:
    # The square of 300 overflows float16, but 300 is no extremal value.
    if fault.kind == "nan" and fault.is_extreme and np.isinf(powered_norms(fault.case)).any():
        return EXTREMAL_VALUES
    return None
