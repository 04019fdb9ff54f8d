"""Write control flow with `lax` itself, for functions that return a single result bare."""

from gradspec.codegen.composition import closure
from gradspec.program.steps import Cond, ControlFlow, Names, Scan, While


def is_direct(step: ControlFlow) -> bool:
    """Whether `lax` takes the function's results as they are. `lax.scan` wants a pair."""
    if isinstance(step, Scan):
        return len(step.results) == len(step.carries) or len(step.results) == 2
    return not step.in_python


def control_flow(step: ControlFlow, is_reversed: bool) -> str:
    """Write a step that `is_direct`. In reverse mode, a loop must have a fixed length."""
    results = ", ".join(step.results)
    if isinstance(step, Cond):
        branches = (
            closure(name, step.operands, (*step.operands, *step.closed))
            for name in (step.function, step.otherwise)
        )
        return f"{results} = lax.cond({', '.join([step.control, *branches, *step.operands])})"
    if isinstance(step, Scan):
        return f"{results} = {_scan(step)}"
    return f"{results} = {_fori_loop(step) if is_reversed else _while_loop(step)}"


def _packed(names: Names, group: str) -> tuple[str, str, list[str]]:
    """Return the value that `lax` gets, a parameter for it, and the arguments made of that."""
    if not names:
        return "None", "_", []
    if not names[1:]:
        return names[0], names[0], [names[0]]
    return f"({', '.join(names)})", group, [f"*{group}"]


def _scan(step: Scan) -> str:
    start, carry, carries = _packed(step.carries, "carry")
    scanned, each, slices = _packed(step.scanned, "slices")
    body = closure(step.function, (carry, each), (*carries, *slices, *step.closed))
    is_stacking = len(step.results) > len(step.carries)
    if not is_stacking:
        call = f"{step.function}({', '.join([*carries, *slices, *step.closed])})"
        body = f"lambda {carry}, {each}: ({call}, None)"
    arguments = [body, start, scanned if step.scanned else f"length={step.length}"]
    arguments += ["reverse=True"] if step.reverse else []
    return f"lax.scan({', '.join(arguments)}){'' if is_stacking else '[0]'}"


def _fori_loop(step: While) -> str:
    start, carry, carries = _packed(step.carries, "carry")
    body = closure(step.function, (carry,), (*carries, *step.closed))
    chosen = f"lax.cond(i < {step.control}, {body}, lambda same: same, {carry})"
    return f"lax.fori_loop(0, {step.limit}, lambda i, {carry}: {chosen}, {start})"


def _while_loop(step: While) -> str:
    star, rest = ("*", "[1:]") if step.carries[1:] else ("", "[1]")
    call = f"{step.function}({', '.join([f'{star}state{rest}', *step.closed])})"
    functions = f"lambda state: state[0] > 0, lambda state: (state[0] - 1, {star}{call})"
    return f"lax.while_loop({functions}, ({', '.join([step.control, *step.carries])})){rest}"
