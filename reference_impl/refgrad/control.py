"""Control flow on tensors. It also works while tracing, when a predicate has no value yet."""

from collections.abc import Callable, Sequence

from refgrad.autodiff import Tensors, as_tuple
from refgrad.core import Boxed
from refgrad.tensors import OPS, Tensor, as_tensor

Several = tuple[Tensor, ...]
Function = Callable[..., Tensors]


def cond(
    predicate: Tensor, if_true: Function, if_false: Function, operands: Sequence[Tensor] = ()
) -> Several:
    """Call one of two functions on the operands. A trace records both, and selects."""
    if not (isinstance(predicate.value, Boxed) and predicate.value.is_symbolic):
        return as_tuple((if_true if predicate else if_false)(*operands))
    # Selecting the operands too keeps a NaN in the other branch's gradient from reaching them.
    given = [(x, Tensor(x.value)) for x in map(as_tensor, operands)]
    first = as_tuple(if_true(*(_select(predicate, x, stopped) for x, stopped in given)))
    second = as_tuple(if_false(*(_select(predicate, stopped, x) for x, stopped in given)))
    return tuple(_select(predicate, x, y) for x, y in zip(first, second, strict=True))


def scan(
    function: Function,
    carries: Sequence[Tensor],
    scanned: Sequence[Tensor],
    length: int,
    reverse: bool = False,
) -> Several:
    """Call `function(*carries, *slices)` along the leading axis of `scanned`.

    It returns the next carries and then further results. `scan` returns the last carries, and the
    further results stacked in the order of the slices.
    """
    if length < 1 or any(x.shape[:1] != (length,) for x in scanned):
        raise ValueError(f"scan: each scanned tensor must have {length} slices, and at least 1")
    slices, rows = [OPS["unstack"](x, axis=0) for x in scanned], {}
    for index in reversed(range(length)) if reverse else range(length):
        results = as_tuple(function(*carries, *(x[index] for x in slices)))
        carries, rows[index] = results[: len(carries)], results[len(carries) :]
    columns = zip(*(rows[index] for index in range(length)), strict=True)
    return (*carries, *(OPS["stack"](list(column), axis=0) for column in columns))


def while_loop(function: Function, count: Tensor, carries: Sequence[Tensor], limit: int) -> Several:
    """Replace the carries by `function(*carries)`, `count` times but at most `limit` times."""
    for index in range(limit):
        carries = cond(count > index, function, lambda *same: same, carries)
    return tuple(carries)


def _select(predicate: Tensor, x: Tensor, y: Tensor) -> Tensor:
    selected: Tensor = (
        x if x.value is y.value and x.edge == y.edge else OPS["where"](predicate, x, y)
    )
    return selected
