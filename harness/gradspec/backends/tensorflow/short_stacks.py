"""Write transformations and control flow in TensorFlow's idiom, for a short reproducer.

The functions that they call return a single result bare.
"""

from collections.abc import Iterable, Iterator, Sequence

from gradspec.codegen.short.stacks import call_of, derivatives_of
from gradspec.codegen.short.tape import one
from gradspec.codegen.source import indented
from gradspec.program.steps import (
    Cond,
    ControlFlow,
    Jacobians,
    Jvp,
    Names,
    Pullback,
    Scan,
    Transformed,
    Vmap,
)

ZEROS = "unconnected_gradients='zero'"


def recorded(tape: str, watched: Sequence[str], lines: Iterable[str], flag: str = "") -> list[str]:
    body = [f"{tape}.watch({one(watched)})", *lines]
    return [f"with tf.GradientTape({flag}) as {tape}:", *indented(body)]


def accumulated(moved: Names, tangents: Iterable[str], line: str) -> list[str]:
    header = f"with tf.autodiff.ForwardAccumulator({one(moved)}, {one(tangents)}) as acc:"
    return [header, *indented([line])]


def level(step: Transformed, wanted: Names, inner: Names, dense: str) -> Iterator[str]:
    """Yield the body of a function that returns `wanted`. Its callee returns `inner`.

    `dense` is a format string that goes around each gradient.
    """
    call = f"{', '.join(inner)} = {call_of(step)}"
    if isinstance(step, Vmap):
        yield f"return {_mapped(step)}"
    elif isinstance(step, Jvp):
        yield from accumulated(step.moved, step.tangents, call)
        pairs = zip(wanted, inner, strict=True)
        yield f"return {', '.join(y if y == own else f'acc.jvp({y}, {ZEROS})' for own, y in pairs)}"
    elif wanted[0] not in derivatives_of(step):
        yield f"return {call_of(step)}"
    elif isinstance(step, Pullback):
        yield from recorded("tape", step.moved, [call])
        sources = [step.moved[derivatives_of(step).index(name)] for name in wanted]
        found = f"tape.gradient({one(inner)}, {one(sources)}, {one(step.cotangents)}, {ZEROS})"
        yield f"return {dense.format(found)}"
    else:
        yield from _jacobians(step, [derivatives_of(step).index(x) for x in wanted], inner, call)


def _jacobians(step: Jacobians, places: Sequence[int], inner: Names, call: str) -> Iterator[str]:
    if step.is_forward:  # TensorFlow has no function for this, so the run's helper is copied.
        moved, results = ", ".join(step.moved), f"tf.nest.flatten({call_of(step)})"
        yield f"_, blocks = jacfwd(lambda {moved}: {results}, [{moved}], {step.count})"
        yield f"return {', '.join(f'blocks[{place}]' for place in places)}"
        return
    yield from recorded("tape", step.moved, [call], "persistent=True" if places[1:] else "")
    pairs = (divmod(place, len(step.moved)) for place in places)
    blocks = (f"tape.jacobian({inner[y]}, {step.moved[x]}, {ZEROS})" for y, x in pairs)
    yield f"return {', '.join(blocks)}"


def _mapped(step: Vmap) -> str:
    if step.result_axis or not {0, None}.issuperset(step.axes):
        return (
            f"vmap({step.function}, {step.axes}, {step.result_axis})({', '.join(step.arguments)})"
        )
    if step.axes == (0,):
        return f"tf.vectorized_map({step.function}, {step.arguments[0]})"
    mapped = [x for x, axis in zip(step.arguments, step.axes, strict=True) if axis == 0]
    if not mapped[1:]:
        return f"tf.vectorized_map(lambda {mapped[0]}: {call_of(step)}, {mapped[0]})"
    arguments = (f"each[{mapped.index(x)}]" if x in mapped else x for x in step.arguments)
    return f"tf.vectorized_map(lambda each: {step.function}({', '.join(arguments)}), {one(mapped)})"


def is_direct(step: ControlFlow) -> bool:
    """Whether TensorFlow takes the function as it is. `tf.scan` stacks only its state."""
    if isinstance(step, Scan):
        return len(step.results) == len(step.carries) == 1 and len(step.scanned) < 2
    return not step.in_python and (isinstance(step, Cond) or len(step.carries) == 1)


def control_flow(step: ControlFlow) -> str:
    """Write a step that `is_direct`."""
    results = ", ".join(step.results)
    if isinstance(step, Cond):
        arguments = ", ".join((*step.operands, *step.closed))
        branches = (f"lambda: {name}({arguments})" for name in (step.function, step.otherwise))
        return f"{results} = tf.cond({step.control}, {', '.join(branches)})"
    (carry,) = step.carries
    if isinstance(step, Scan):
        call = (
            f"{step.function}({', '.join(('carry', *['each'] * len(step.scanned), *step.closed))})"
        )
        elements = step.scanned[0] if step.scanned else f"tf.range({step.length})"
        ending = ", reverse=True)[0]" if step.reverse else ")[-1]"
        return f"{results} = tf.scan(lambda carry, each: {call}, {elements}, {carry}{ending}"
    call = f"{step.function}({', '.join(('carry', *step.closed))})"
    functions = f"lambda left, carry: left > 0, lambda left, carry: (left - 1, {call})"
    start = f"({step.control}, {carry}), maximum_iterations={step.limit}"
    return f"_, {results} = tf.while_loop({functions}, {start})"
