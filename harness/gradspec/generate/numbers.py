"""Pass a Python number where an op takes a tensor. Frameworks have separate kernels for that."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import format_of
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Input, Program
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance

# Most are not exact in float32, which exposes a constant that was rounded to float32.
NUMBERS = (0.1, 0.3, 0.7, 1.1, 2.3, 3.7, -0.1, -1.3, 2.0)
# Kernels and compilers have shortcuts for these, above all as exponents.
ROUND_NUMBERS = (0.0, 0.0, 1.0, 1.0, -1.0, 0.5, -0.5, 2.0, -2.0, 3.0)


def with_python_number(spec: Spec, instance: Instance, dtype: str, choose: Chooser) -> Program:
    """Replace one input that may have rank 0 by a number, if another float input remains."""
    program, inputs = instance.program, instance.inputs
    floats = [x for x in inputs.values() if isinstance(x, Input) and x.differentiated]
    shapeless = [inputs[name] for name, x in spec.body.inputs.items() if x.may_be_scalar]
    spare = [x for x in floats if x in shapeless]
    if not spec.op or not spare or len(floats) < 2:
        return program
    x = choose.pick(spare)
    allowed = numbers_for(x, dtype, ROUND_NUMBERS if choose.chance(35) else NUMBERS)
    if not allowed:
        return program
    changed = with_number(program, x.name, choose.pick(allowed))
    try:
        infer_types(changed)
    except SHAPE_ERRORS:
        return program
    return changed


def numbers_for(x: Input, dtype: str, pool: Sequence[float]) -> list[float]:
    """Return those numbers of the pool that lie in the input's domain, also once rounded."""
    numbers = np.array(pool)
    holds = x.domain.holds(numbers) & x.domain.holds(format_of(dtype).round(numbers))
    return list(numbers[holds].tolist())


def with_number(program: Program, name: str, number: float) -> Program:
    nodes = (
        replace(node, arguments=tuple(number if x == name else x for x in node.arguments))
        for node in program.nodes
    )
    inputs = tuple(x for x in program.inputs if x.name != name)
    return Program(inputs, tuple(nodes), program.outputs)
