"""Call an adapter to find faults that its signatures do not show. This runs in the worker.

The trials check only the types and lengths of derivatives. The specs check the numbers.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from gradspec.backends.adapter.refusals import is_refusal
from gradspec.backends.base import Backend, Function

_SAMPLE = np.array([[0.5, 1.5, 2.0], [3.0, 0.25, 1.0]])
_BINARY, _UNARY = ("add", "multiply", "subtract"), ("negative", "tanh", "exp", "sin")
_RETURNS = {"vjp": "(outputs, gradients)", "jvp": "(outputs, tangents)", "grad": "the gradients"}


def trial_faults(backend: Backend, dtypes: Sequence[str], methods: Sequence[str]) -> list[str]:
    """Try a round trip through each dtype, and then `methods`: some of vjp, jvp and grad."""
    faults = {dtype: _round_trip_fault(backend, dtype) for dtype in (*dtypes, "int64", "bool")}
    working = [dtype for dtype in dtypes if not faults[dtype]]
    forms = (_derivative_fault(backend, method, working[0]) for method in methods if working)
    return [fault for fault in (*faults.values(), *forms) if fault]


def compute_in(backend: Backend, dtype: str) -> None:
    """Raise if the chosen device cannot hold a dtype, or none of a few simple ops runs in it."""
    tensor, raised = backend.array(_sample(dtype), dtype), []
    if fault := _round_trip_fault(backend, dtype):
        raise TypeError(fault)
    for op in (op for op in (*_BINARY, *_UNARY) if op in backend.ops):
        try:
            np.array(backend.numpy(backend.ops[op](*[tensor] * (2 if op in _BINARY else 1))))
            return
        except Exception as error:
            raised.append(error)
    if raised:
        raise raised[0]


def _sample(dtype: str, scale: int = 1) -> Any:
    if dtype == "bool":
        return _SAMPLE > 1
    return (scale * _SAMPLE).astype("float32" if dtype == "bfloat16" else dtype)


def _raised(error: Exception) -> str:
    return f"raised {type(error).__name__}: {' '.join(str(error).split()):.200}"


def _round_trip_fault(backend: Backend, dtype: str) -> str | None:
    is_float, value = dtype not in ("int64", "bool"), _sample(dtype)
    if "complex" in dtype:
        value += 0.5j
    if dtype in ("float64", "complex128"):
        value += 2.0**-40  # A detour through float32 would lose it.
    call = f"array(value, {dtype!r})"
    try:
        tensor = backend.array(value.copy(), dtype)
    except Exception as error:
        is_allowed = is_refusal(backend, error) or not is_float
        return None if is_allowed else f"{call} {_raised(error)}"
    try:
        back = np.array(backend.numpy(tensor))
    except Exception as error:
        return f"numpy({call}) {_raised(error)}" if is_float else None
    if back.dtype.kind == "O":
        return f"numpy({call}) is not a NumPy array of numbers"
    if is_float and back.dtype.name not in (dtype, value.dtype.name):
        return f"numpy({call}) has the dtype {back.dtype}, not {value.dtype}"
    if not np.array_equal(back, value):
        return f"numpy({call}) is {back.tolist()}, but value is {value.tolist()}"
    return None


def _functions(backend: Backend) -> Iterator[tuple[str, Function, int]]:
    """Yield a name, a function and its number of inputs.

    Binary ops come first, because with two gradients and one output a mix-up shows in the lengths.
    """

    def of(op: str) -> Function:
        return lambda *inputs: (backend.ops[op](*inputs),)

    yield from ((op, of(op), 2) for op in _BINARY if op in backend.ops)
    yield "the identity", lambda x: (x,), 1
    yield from ((op, of(op), 1) for op in _UNARY if op in backend.ops)


def _derivative_fault(backend: Backend, method: str, dtype: str) -> str | None:
    """Check what a method returns. One op that raises is left for the run to report as a finding.

    If `vjp` raises for several ops and returns for none, the adapter itself is at fault.
    """
    raised = []
    for name, function, count in _functions(backend):
        try:
            inputs = [backend.array(_sample(dtype), dtype) for _ in range(count)]
            seeds = [backend.array(_sample(dtype, 4), dtype) for _ in range(count)]
            seeds = seeds if method == "jvp" else seeds[:1]
            result = getattr(backend, method)(function, inputs, seeds)
        except Exception as error:
            raised += [] if is_refusal(backend, error) else [f"for {name} it {_raised(error)}"]
            continue
        fault = _form_fault(backend, method, result, count)
        return fault and f"{method} must return {_RETURNS[method]}, but for {name} {fault}"
    return f"vjp never returned: {raised[0]}" if method == "vjp" and raised[1:] else None


def _form_fault(backend: Backend, method: str, result: Any, inputs: int) -> str | None:
    if method == "grad":
        return _sequence_fault(backend, "gradients", result, inputs)
    if not _is_sequence(result) or len(result) != 2:
        return f"it returned {_described(result)}"
    second = ("gradients", result[1], inputs) if method == "vjp" else ("tangents", result[1], 1)
    return _sequence_fault(backend, "outputs", result[0], 1) or _sequence_fault(backend, *second)


def _sequence_fault(backend: Backend, what: str, found: Any, count: int) -> str | None:
    if not _is_sequence(found) or len(found) != count:
        return f"its {what} are {_described(found)}, not a sequence of {count}"
    for tensor in found:
        if tensor is None and what != "outputs":
            continue
        try:
            is_read = np.array(backend.numpy(tensor)).dtype.kind != "O"
        except Exception:
            is_read = False
        if not is_read:
            return f"its {what} hold {_described(tensor)}, which numpy() does not take"
    return None


def _is_sequence(value: Any) -> bool:
    """Tell a sequence from a tensor, which can be indexed too but has a shape."""
    can_be_indexed = hasattr(value, "__len__") and hasattr(value, "__getitem__")
    return can_be_indexed and not (hasattr(value, "shape") or isinstance(value, Mapping))


def _described(value: Any) -> str:
    size = f" of {len(value)}" if isinstance(value, (tuple, list)) else ""
    return "None" if value is None else f"a value of type {type(value).__name__}{size}"


def rejected_options(
    backend: Backend, dtype: str, calls: Mapping[str, Any]
) -> dict[str, list[str] | str]:
    """Find out by trial calls which keywords each op rejects, where its signature does not tell.

    An op that rejects every call gets its error instead of a list.
    """
    return {op: _rejected(backend, backend.ops[op], dtype, **call) for op, call in calls.items()}


def _rejected(
    backend: Backend,
    function: Callable[..., Any],
    dtype: str,
    inputs: Sequence[Any],
    required: Mapping[str, str],
    optional: Mapping[str, str],
) -> list[str] | str:
    """Leave out as few options as possible. Only the type of the error counts, not its words."""

    def tensor(value: Any) -> Any:
        if not isinstance(value, np.ndarray):
            return value if value is None else [*map(tensor, value)]
        if value.dtype.kind not in "fc":
            return backend.array(value.copy(), value.dtype.name)
        own = next((x for x in backend.dtypes if "complex" in x and value.dtype.kind == "c"), dtype)
        return backend.array(
            (value if own != dtype else value.real).astype(_sample(own).dtype), own
        )

    # They come as source, since a request cannot hold a slice or tell a tuple from a list.
    options = {name: eval(x, {"np": np}) for name, x in {**required, **optional}.items()}
    errors = []
    for count in range(len(optional) + 1):
        for left_out in combinations(optional, count):
            try:
                tensors = [*map(tensor, inputs)]
            except Exception:  # The run reports that the adapter lacks this dtype.
                return []
            try:
                function(*tensors, **{k: x for k, x in options.items() if k not in left_out})
            except TypeError as error:
                errors.append(_raised(error))
                continue
            except Exception:  # It has taken the arguments. The run judges what it does with them.
                pass
            return list(left_out)
    named = [
        name for name in optional if f"unexpected keyword argument {name!r}" in " ".join(errors)
    ]
    return named or errors[0]
