"""Call ops on operands of different dtypes, or under autocast, and cast their results back.

Frameworks differ in the dtype that such an op gives, so that dtype is not judged. A cast follows
at once, and every other tensor has the type that it has in the program as its spec wrote it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from gradspec.program.constructs import Autocast, Construct
from gradspec.program.dtypes import WHOLE_DTYPES, is_complex_dtype, real_dtype
from gradspec.program.ir import Input, Node, fresh_name
from gradspec.program.steps import Block, Call, Function, Step
from refgrad.ops.facts import FACTS

UNDER_AUTOCAST = "autocast"
"""The mark of a function that holds the ops of an `Autocast`, until `with_casts` removes it."""


def with_dtypes(inputs: Sequence[Input], dtypes: Mapping[str, str]) -> tuple[Input, ...]:
    def changed(x: Input, dtype: str) -> Input:
        if dtype not in WHOLE_DTYPES:
            return replace(x, precision=real_dtype(dtype), is_complex=is_complex_dtype(dtype))
        if x.differentiated:
            raise ValueError(f"{x.name} is passed as {dtype}, and so has no gradient")
        return replace(x, passed_as=dtype)

    return tuple(changed(x, dtypes[x.name]) if x.name in dtypes else x for x in inputs)


def with_casts(
    functions: Sequence[Function],
    dtype: str,
    retyped: Collection[str],
    constructs: Sequence[Construct],
    has_dtype_argument: bool,
) -> list[Function]:
    """Add the autocast block, and a cast after it and after each op that reads a retyped input."""
    autocasts = [own for own in constructs if isinstance(own, Autocast)]
    if not (retyped or autocasts):
        return list(functions)
    if autocasts[1:] or (retyped and len(constructs) > len(autocasts)):
        raise ValueError("mixed dtypes go with no construct but one autocast block")
    caster = _Caster(functions, dtype, retyped, next(iter(autocasts), None), has_dtype_argument)
    changed = [caster.function(function) for function in functions]
    return [function for function in changed if function.name not in caster.inlined]


class _Caster:
    def __init__(
        self,
        functions: Sequence[Function],
        dtype: str,
        retyped: Collection[str],
        autocast: Autocast | None,
        has_dtype_argument: bool,
    ) -> None:
        self.has_dtype_argument = has_dtype_argument
        self.dtype, self.retyped, self.autocast = dtype, set(retyped), autocast
        self.inside = {f.name: f for f in functions if UNDER_AUTOCAST in f.marks}
        self.taken = {name for f in functions for name in (f.name, *f.types)}
        self.inlined: set[str] = set()

    def function(self, function: Function) -> Function:
        types = dict(function.types)
        steps = tuple(new for step in function.steps for new in self.steps(step, types))
        marks = function.marks
        if self.autocast and function.name in self.inside:
            marks = frozenset(["static"] if self.autocast.is_outside_the_compiler else [])
        return replace(function, steps=steps, types=types, marks=marks)

    def steps(self, step: Step, types: dict[str, Input]) -> Iterator[Step]:
        """Yield what replaces a step, and add the types of the new tensors."""
        names: dict[str, str] = {}
        if self.autocast and isinstance(step, Call) and step.function in self.inside:
            called, half = self.inside[step.function], self.autocast.dtype
            names = self.uncast(map(str, step.results), types, half)
            results = tuple(names.get(str(name), name) for name in step.results)
            nodes = tuple(x.renamed(names) for x in called.steps if isinstance(x, Node))
            inside: tuple[Step, ...] = (replace(step, results=results),)
            if len(nodes) == len(called.steps) and not self.autocast.is_outside_the_compiler:
                inside = nodes
                self.inlined.add(called.name)
            yield Block("autocast", inside, {"dtype": half})
        elif isinstance(step, Node) and self.promotes(step) and self.has_dtype_argument:
            if not FACTS[step.op].takes_a_dtype:
                raise ValueError(f"{step.op} takes no dtype")
            yield replace(step, dtype=types[step.results[0]].float_dtype(self.dtype))
        elif isinstance(step, Node) and self.promotes(step):
            names = self.uncast(iter(step.results), types)
            yield step.renamed(names)
        else:
            yield step
        for name, own in names.items():
            yield Node("astype", (own,), {"dtype": types[name].float_dtype(self.dtype)}, (name,))

    def promotes(self, node: Node) -> bool:
        is_in_block = self.autocast and node.results[0] in self.autocast.ops
        return not (is_in_block or node.op == "astype" or self.retyped.isdisjoint(node.reads))

    def uncast(
        self, results: Iterator[str], types: dict[str, Input], half: str | None = None
    ) -> dict[str, str]:
        """Name each float result as it is before its cast."""
        names = {}
        for x in [types[name] for name in results if types[name].kind == "float"]:
            names[x.name] = own = fresh_name(f"raw_{x.name}", self.taken)
            self.taken.add(own)
            types[own] = replace(x, name=own, precision=half or x.precision, is_autocast=bool(half))
        return names
