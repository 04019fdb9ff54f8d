"""What is over a stated limit is refused by name, without the memory that it asks for."""

import contextlib
import re
import sys
import tracemalloc
from functools import partial
from math import prod
from pathlib import Path

import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.validate.specs import validate_spec
from gradspec.findings.known.reading import FILE_KIND, read_files, read_known
from gradspec.generate.chooser import draw
from gradspec.generate.instances import draw_instance
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types, resolve
from gradspec.program.limits import sizes as limits
from gradspec.program.limits.options import check_option
from gradspec.spec import parsing, reading
from gradspec.spec.catalogue import catalogued_ops, load_specs, op_spec
from gradspec.spec.document import SPEC
from gradspec.spec.language import formula
from gradspec.spec.place import MAX_ERRORS, BadSpecs, InvalidDraw
from refgrad.compilation import Tracer

ROOT = Path(__file__).parents[3]
HEAD = "inputs: {x: {shape: [3]}}\n"
PLAIN = HEAD + "forward: sin(x)\n"
LAUGHS = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
MERGES = "a0: &a0 {k: 1}\n" + "".join(
    f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(30)
)


def forward(text, shape="[3]"):
    return f"inputs: {{x: {{shape: {shape}}}}}\nforward: |\n  {text}\n"


def peak_of(action):
    tracemalloc.start()
    try:
        return action(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


OVER = {
    "bytes": (PLAIN + "#" * SPEC.max_bytes, "limit of 1,000,000 bytes"),
    "values": (PLAIN + f"a: [{'1,' * SPEC.max_values}]", "limit of 50,000 values"),
    "aliases": (LAUGHS, "limit of 50,000 values"),
    "merges": (MERGES, "limit of"),
    "aliases of text": (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 40_000}]", "1,000,000 bytes"),
    "nesting": ("a: " + "[" * 100_000, "limit of 40 levels"),
    "nesting by aliases": (f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "40 levels"),
    "names": (PLAIN + "dims:\n" + "".join(f"  N{n}: 1\n" for n in range(101)), "100 names"),
    "length": (forward("x" + " " * 20_000), "limit of 20,000 characters"),
    "long name": (forward("a" * 101 + " = x; out = -x"), "limit of 100 characters"),
    "brackets": (forward("(" * 9000 + "x" + ")" * 9000), "limit of 100 levels"),
    "signs": (forward("-" * 19_000 + "x"), "limit of 100 levels"),
    "terms": (forward("x+" * 9000 + "x"), "limit of 100 levels"),
    "lets": (
        PLAIN
        + "let:\n  a0: g\n"
        + "".join(f"  a{n + 1}: {'+' * 90}a{n}\n" for n in range(50))
        + "backward: {x: a50}",
        "nested too deeply",
    ),
    "power": (forward("x * 9**9**9"), "out of range"),
    "list times": (forward("x * len([0] * 10**10)"), "arithmetic needs numbers"),
    "text times": (forward("x * len('a' * 10**10)"), "arithmetic needs numbers"),
    "doubling": (forward("a = (1,); " + "a = a + a; " * 60 + "out = -x"), "1,000 items"),
    "shape": (forward("-x", "[100000, 100000]"), "limit of 1,000,000 elements"),
    "empty shape": (forward("sum(x, axis=0)", "[0, 10**12]"), "limit of 1,000,000 elements"),
    "dims": ("dims: {N: 100000}\n" + forward("-x", "[N, N]"), "limit of 1,000,000 elements"),
    "rank": (forward("-x", [1] * 17), "limit of 16"),
    "rank of a result": (forward(f"x[{'None, ' * 16}]"), "limit of 16"),
    "list": (
        "inputs: {x: {shape: [1000, 1000], count: 64}}\nforward: -x[0]",
        "limit of 20,000,000",
    ),
    "program": (forward("x = -x; " * 25 + "out = -x", "[1000, 1000]"), "limit of 20,000,000"),
    "calls": (
        "inputs: {x: {shape: [1000, 1000]}}\nfunctions:\n  f0: {takes: [a], forward: -a}\n"
        + "".join(f"  f{n + 1}: {{takes: [a], forward: f{n}(f{n}(a))}}\n" for n in range(8))
        + "forward: f8(x)",
        "limit of 20,000,000",
    ),
    "distinct": (
        "inputs:\n  x: {shape: [3]}\n  i: {shape: [3], dtype: int, "
        "domain: {min: 0, max: 10**12, distinct: 0}}\nforward: take(x, i)",
        "limit of 4,000,000",
    ),
    "function": (
        "function: a:b\nframework: jax\ndims: {N: 9999}\ninputs: {x: {shape: [N, N]}}",
        "limit of 1,000,000 elements",
    ),
    "option": (forward("tile(x, repetitions=[10**10])"), "limit of 1,000,000"),
    "tile": (forward("tile(x, repetitions=[10**6])", "[100000]"), "limit of 4,000,000"),
    "wide pad": (forward("pad(x, pad=(10**5, 1, 10**5, 1))", "[2, 2]"), "limit of 4,000,000"),
    "broadcast": (forward("x[:, None] * x", "[100000]"), "limit of 4,000,000"),
    "inside": (forward("einsum(x, x, x, equation='i,j,k->')", "[900]"), "limit of 4,000,000"),
    "loop": (forward("diff(x, n=10**6)"), "limit of"),
    "constant": (forward("x * broadcast_to(1, shape=(10**6, 10**6))"), "limit of 4,000,000"),
    "in a shape": (forward("-x", "'tile(1, repetitions=(10**5, 10**5))'"), "limit of 4,000,000"),
    "in backward": (PLAIN + "backward:\n  x: sum(diag_embed(g, offset=10**6))", "limit of"),
    "in an example": (
        "params: {n: 2}\n"
        + forward("tile(x, repetitions=(n, n))")
        + "examples: [{x: [1, 2, 3], n: 1000000, out: 0}]",
        "limit of 4,000,000",
    ),
}


@pytest.fixture
def usual_recursion_limit():
    """Compiling with PyTorch raises the limit for the rest of the process."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(1000)
    yield
    sys.setrecursionlimit(limit)


@pytest.mark.slow
@pytest.mark.usefixtures("usual_recursion_limit")
@pytest.mark.parametrize("name", OVER)
def test_a_spec_over_a_limit(write, name):
    text, cause = OVER[name]
    path = write("big.yaml", text)

    def errors():
        specs, errors = load_specs([path], BACKEND_SPELLINGS)
        return errors or validate_spec(specs[0], 1)

    (error,), peak = peak_of(errors)
    assert cause in error.cause
    assert peak < 30e6


def test_a_spec_with_as_many_names_as_are_allowed_is_drawn(write):
    params = "".join(f"  p{n}: {{min: 1, max: 10**17, per_axis: 5}}\n" for n in range(100))
    specs, errors = load_specs([write("s.yaml", f"{PLAIN}params:\n{params}")])
    assert errors + validate_spec(specs[0], 4) == []


def test_a_file_of_errors_lists_only_so_many(write):
    _, errors = load_specs([write("s.yaml", forward("(" + "zork(x), " * 2000 + ")"))])
    assert len(errors) == MAX_ERRORS + 1
    assert "more errors" in str(BadSpecs(errors)).splitlines()[-1]


@pytest.mark.parametrize(
    "text", [LAUGHS, "#" * (FILE_KIND.max_bytes + 1)], ids=["aliases", "bytes"]
)
def test_known_failures_over_a_limit(write, text):
    with pytest.raises(BadSpecs, match="over the limit"):
        read_files([write("k.yaml", text)])


def test_a_pinned_case_over_a_limit(write):
    sample = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/known-failures.md").read_text(), re.S)[1]
    huge = "op: pad, in: [x, null], options: {pad: [999999, 0, 999999, 0]}"
    text = re.sub(r"op: gelu.*tanh}", huge, sample).replace("name: x,", "name: x, shape: [1, 1],")
    with pytest.raises(BadSpecs, match="limit of 4,000,000"):
        read_files([write("k.yaml", text)])


def test_the_largest_real_file_is_far_below_the_limits():
    path = ROOT / "reports/known/paddle.yaml"
    assert 10 * path.stat().st_size < FILE_KIND.max_bytes
    assert 10 * len(read_known(path).values) < FILE_KIND.max_values


def test_the_limits_are_as_documented():
    stated = (ROOT / "docs/specs.md").read_text().partition("## Limits")[2]
    numbers = (SPEC.max_values, FILE_KIND.max_values, parsing.MAX_DEPTH, reading.MAX_NAMES)
    numbers += (formula.MAX_LENGTH, formula.MAX_DEPTH, limits.MAX_RANK, limits.MAX_ELEMENTS)
    for number in (*numbers, limits.MAX_TOTAL, limits.MAX_INSIDE):
        assert re.search(rf" {number:,}\b(?!,)", stated)
    assert f"| {SPEC.max_bytes // 10**6} MB" in stated
    assert f" {FILE_KIND.max_bytes // 10**6} MB" in stated


def calls_of(op, count):
    for seed in range(count):
        with contextlib.suppress(InvalidDraw):
            program = draw(lambda choose: draw_instance(op_spec(op), choose, {}), seed).program
            types = infer_types(program)
            yield from ((node, types) for node in program.nodes)


def check(node, types, shapes, options):
    tracer = Tracer()
    tensors = {name: tracer.input(shapes[name], types[name].wide_dtype) for name in shapes}
    for name, value in options.items():
        check_option(node.op, name, value)
    limits.check_call(node.op, [resolve(x, tensors) for x in node.arguments], options)


def test_no_draw_of_the_catalogue_is_refused():
    for op in catalogued_ops():
        for node, types in calls_of(op, 1):
            check(node, types, {name: types[name].shape for name in node.reads}, node.options)


def enlarged(value, size):
    if isinstance(value, tuple):
        return tuple(enlarged(item, size) for item in value)
    return type(value)(size) if type(value) in (int, float) else value


def large_calls(node, types, size):
    """Each option in turn is large; then each size, wherever it occurs."""
    shapes = {name: types[name].shape for name in node.reads}
    for name, value in node.options.items():
        if enlarged(value, size) != value:
            yield shapes, node.options | {name: enlarged(value, size)}
    for own in {n for shape in shapes.values() for n in shape}:
        repeats = max(shape.count(own) for shape in shapes.values())
        room = limits.MAX_ELEMENTS / max(
            prod(n or 1 for n in shape if n != own) for shape in shapes.values()
        )
        large = min(size, int(room ** (1 / repeats)))
        yield (
            {k: tuple(large if n == own else n for n in v) for k, v in shapes.items()},
            node.options,
        )


def attempt(*call):
    with contextlib.suppress(*SHAPE_ERRORS):
        check(*call)


@pytest.mark.slow
def test_no_op_makes_a_huge_array_to_be_refused():
    """If this fails for a new op, its `@op` needs a `table_size`."""
    peaks = {}
    for op in catalogued_ops():
        for node, types in calls_of(op, 1):
            for shapes, options in large_calls(node, types, limits.MAX_ELEMENTS):
                _, peak = peak_of(partial(attempt, node, types, shapes, options))
                peaks[node.op] = max(peaks.get(node.op, 0), peak)
    assert len(peaks) > 150
    assert {op: peak for op, peak in peaks.items() if peak > 200e6} == {}
