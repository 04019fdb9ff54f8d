"""Pass a Python number where an op takes a tensor. Frameworks have separate kernels for that."""

from dataclasses import replace

import numpy as np

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import FORMATS
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Input, Program
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance

# Most are not exact in float32, which exposes a constant that was rounded to float32.
_NUMBERS = (0.1, 0.3, 0.7, 1.1, 2.3, 3.7, -0.1, -1.3, 2.0)
# Kernels and compilers have shortcuts for these, above all as exponents.
_ROUND_NUMBERS = (0.0, 0.0, 1.0, 1.0, -1.0, 0.5, -0.5, 2.0, -2.0, 3.0)


def with_python_number(spec: Spec, instance: Instance, dtype: str, choose: Chooser) -> Program:
    """Replace one input that may have rank 0 by a number, if another float input remains."""
    program, inputs = instance.program, instance.inputs
    floats = [x for x in inputs.values() if isinstance(x, Input) and x.differentiated]
    shapeless = [inputs[name] for name, x in spec.body.inputs.items() if x.may_be_scalar]
    spare = [x for x in floats if x in shapeless]
    if not spec.op or not spare or len(floats) < 2:
        return program
    x = choose.pick(spare)
    numbers = np.array(_ROUND_NUMBERS if choose.chance(35) else _NUMBERS)
    allowed = numbers[x.domain.holds(numbers) & x.domain.holds(FORMATS[dtype].round(numbers))]
    if not allowed.size:
        return program
    number = choose.pick(allowed.tolist())
    nodes = (
        replace(node, arguments=tuple(number if y == x.name else y for y in node.arguments))
        for node in program.nodes
    )
    changed = Program(tuple(y for y in program.inputs if y != x), tuple(nodes), program.outputs)
    try:
        infer_types(changed)
    except SHAPE_ERRORS:
        return program
    return changed
