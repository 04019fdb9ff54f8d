"""Write control flow with Paddle's own functions, for bodies that return a single result bare."""

from collections.abc import Iterator

from gradspec.program.steps import Cond, While


def cond(step: Cond) -> str:
    arguments = ", ".join((*step.operands, *step.closed))
    branches = ", ".join(f"lambda: {name}({arguments})" for name in (step.function, step.otherwise))
    return f"{', '.join(step.results)} = paddle.static.nn.cond({step.control}, {branches})"


def loop(step: While, is_static: bool) -> Iterator[str]:
    """`while_loop` is documented for static graphs. In eager mode it overwrites its arguments."""
    results, carries = ", ".join(step.results), ", ".join(step.carries)
    if not is_static:
        yield f"{results} = {carries}"
        yield f"for _ in range(int({step.control})):"
        yield f"    {results} = {step.function}({', '.join((*step.results, *step.closed))})"
        return
    call = f"{'*' if step.carries[1:] else ''}{step.function}"
    call += f"({', '.join((*step.carries, *step.closed))})"
    functions = f"lambda n, {carries}: n > 0, lambda n, {carries}: [n - 1, {call}]"
    yield f"_, {results} = paddle.static.nn.while_loop({functions}, [{step.control}, {carries}])"
