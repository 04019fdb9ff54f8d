"""Make a valid call of an op, with which a worker can try which options a function takes."""

from typing import Any

import numpy as np

from gradspec.backends.adapter.interface import Convention
from gradspec.codegen.source import literal
from gradspec.program.defined import DefinedOp
from gradspec.program.ir import Argument
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.catalogue import op_spec
from gradspec.spec.examples import read_example
from gradspec.spec.lowering import Instance


def sample_call(op: str, convention: Convention) -> dict[str, Any]:
    """Return "inputs" as NumPy arrays, and the source of the "required" and "optional" options.

    Native bindings match the types of all arguments at once, so these must be the real ones.
    """
    defaults = signature(op).options
    inputs, options = _stand_ins(op, convention) if isinstance(op, DefinedOp) else _example(op)
    inputs = inputs[: len(convention.inputs)]
    while len(inputs) > convention.least_inputs and inputs[-1] is None:
        inputs.pop()
    required = {name: literal(x) for name, x in options.items() if defaults[name] is REQUIRED}
    optional = {name: literal(x) for name, x in options.items() if name not in required}
    return {"inputs": inputs, "required": required, "optional": optional}


def _example(op: str) -> tuple[list[Any], dict[str, Any]]:
    spec = op_spec(op)
    assert spec, "only ops without options lack a spec"
    example = read_example(spec, 0)
    assert isinstance(example.instance, Instance)
    node = next(node for node in example.instance.program.nodes if node.op == op)
    types = example.instance.structure("float64").eager.types

    def value(argument: Argument) -> Any:
        if isinstance(argument, tuple):
            return [value(name) for name in argument]
        if not isinstance(argument, str):
            return argument if argument is None else np.array(argument)
        x = types[argument]
        dtype: Any = {"float": x.wide_dtype, "bool": "bool"}.get(x.kind, "int64")
        return np.array(example.inputs.get(argument, np.ones(x.shape)), dtype)

    return [*map(value, node.arguments)], dict(node.options)


def _stand_ins(op: str, convention: Convention) -> tuple[list[Any], dict[str, Any]]:
    """A user's spec need have no example."""
    options = {name: x for name, x in signature(op).options.items() if x is not REQUIRED}
    return [np.ones((2, 2))] * convention.least_inputs, options
