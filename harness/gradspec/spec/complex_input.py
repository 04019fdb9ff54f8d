"""Decide in which dtypes a spec has a meaning, and which of its inputs are then complex."""

import ast
from dataclasses import replace

from gradspec.program.dtypes import format_of, is_complex_dtype
from gradspec.spec.loader import Spec
from gradspec.spec.model import DomainSpec, InputSpec, SpecFile
from refgrad.ops.facts import FACTS

_ORDERS = ast.Gt | ast.GtE | ast.Lt | ast.LtE


def for_dtype(spec: Spec, dtype: str) -> Spec:
    """Under a complex dtype, declare as complex each input that can be."""
    if not is_complex_dtype(dtype):
        return spec
    chosen = {name for name, x in spec.body.inputs.items() if x.may_be_complex}

    def changed(inputs: dict[str, InputSpec]) -> dict[str, dict[str, InputSpec]]:
        return {"inputs": {k: _as_complex(x) if k in chosen else x for k, x in inputs.items()}}

    rarely = tuple(entry.model_copy(update=changed(entry.inputs)) for entry in spec.body.rarely)
    body = spec.body.model_copy(update={**changed(spec.body.inputs), "rarely": rarely})
    return replace(spec, body=body)


def _as_complex(x: InputSpec) -> InputSpec:
    unbounded = DomainSpec().model_copy(update={"also": x.domain.also})
    return x.model_copy(update={"dtype": "complex", "domain": unbounded})


def undefined_in(spec: Spec, dtype: str) -> str | None:
    """Say why a spec has no meaning in a dtype, or return None if it has one."""
    body = spec.body
    if body.graph:
        return None
    if is_complex_dtype(dtype):
        return _not_on_complex(spec)
    if any(x.dtype == "complex" for x in body.inputs.values()):
        return "it takes complex input"
    if format_of(dtype).is_half and gives_complex(body):
        return "its result is complex, and there is no complex dtype of half precision"
    return None


def gives_complex(body: SpecFile) -> bool:
    return any(op in FACTS and FACTS[op].gives_complex for op, _ in body.forward.calls())


def _not_on_complex(spec: Spec) -> str | None:
    body = spec.body
    if body.is_behaviour or body.step:
        return "behaviours and training steps run in real dtypes"
    if any(x.dtype == "complex" for x in body.inputs.values()):
        return None
    # The spec of an op may apply others to the op's real results.
    ops = [spec.op] if spec.op else [op for op, _ in body.forward.calls() if op in FACTS]
    for op in (op for op in ops if not FACTS[op].takes_complex):
        return f"{op} is not defined on complex numbers"
    expressions = () if spec.op else (*(x for _, x in body.forward.steps), body.forward.result)
    if any(isinstance(node, _ORDERS) for x in expressions for node in ast.walk(x)):
        return "complex numbers have no order"
    if not any(x.may_be_complex and x.grad for x in body.inputs.values()):
        return "every input is real"
    return None
