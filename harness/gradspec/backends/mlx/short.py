"""Write a short reproducer as an MLX maintainer would."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from gradspec.backends.mlx.custom import custom_function
from gradspec.backends.mlx.emitter import MlxEmitter, dtype_source
from gradspec.backends.mlx.ops import HELPERS
from gradspec.codegen.composition import closure
from gradspec.codegen.short.brief import Assertion, Tolerance
from gradspec.codegen.short.functional import ShortFunctionalWriter
from gradspec.codegen.short.stacks import derivatives_of, returning
from gradspec.codegen.short.steps import MAIN
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import function, listed
from gradspec.codegen.target import Target
from gradspec.program.ir import Input
from gradspec.program.script import SEED
from gradspec.program.steps import Function, Jvp, Names, Pullback, Transformed

ASSERTION = Assertion(defaults=dict.fromkeys(("float32", "float64"), Tolerance(1e-7, 0)))


def device_lines(target: Target) -> Iterator[str]:
    """Select the device. Where there is a GPU, that is MLX's default, so the CPU is named too."""
    kind, index = target.device_kind, target.device_index
    if kind == "gpu":
        yield "os.environ['MLX_ENABLE_TF32'] = '0'"
    yield f"mx.set_default_device({f'mx.Device(mx.{kind}, {index})' if index else f'mx.{kind}'})"


class MlxWriter(ShortFunctionalWriter):
    emitter: MlxEmitter
    module = "mx."
    imports = {  # noqa: RUF012
        "os": "import os",
        "mx": "import mlx.core as mx",
        "nn": "import mlx.nn as nn",
        "np": "import numpy as np",
    }
    snippets = {  # noqa: RUF012
        "finite": "mx.isfinite({x}).all()",
        "short vmap": "mx.vmap({function}{axes})",
        "short grad": "mx.grad({function}{argnums})",
    }
    keywords = (
        *("keepdims=False", "ddof=0", "norm='backward'", "n=None", "s=None", "mask=None"),
        *("stride=1", "stride=None", "padding=0", "dilation=1", "output_padding=0", "groups=1"),
        *("alpha=1", "beta=1", "upper=False", "align_corners=False", "antialias=False"),
        *("sparse=False", "posinf=None", "neginf=None", "onesided=None", "length=None"),
    )

    def op_helpers(self) -> Mapping[str, str]:
        return HELPERS

    @property
    def is_basic(self) -> bool:
        """A checkpoint differentiates every argument and result, so even idle ones matter."""
        has_constants = not all(x.differentiated for x in self.script.inputs)
        is_whole = has_constants or self.brief.follows_the_run
        return super().is_basic and not (is_whole and "recompute" in self.mode)

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        self.require(method != "reverse", "a function for whole Jacobians")
        self.require(not self.emitter.shares_a_step, "a single compiled call")
        lines, results = self.computation()
        if self.script.draws:
            lines.insert(0, f"mx.random.seed({self.brief.case.values[SEED]})")
        if "static" in self.mode or method == "eager":
            lines, results = self.in_mode(lines, results)
        lines += self.ending(results)
        tensors = [f"{x.name} = {self.tensor(x)}" for x in self.mentioned(lines)]
        return [*self.deadline(), *device_lines(self.emitter.target), *tensors, *lines]

    def mentioned(self, lines: Sequence[str]) -> list[Input]:
        slots = (*self.script.inputs, *self.script.cotangents)
        return [x for x in slots if any(x.name in line for line in lines)]

    def ending(self, results: Sequence[str]) -> list[str]:
        if self.brief.method == "subgradient":
            return self.bounded_sum(lambda step: step.name)
        if not self.observed:
            return [f"mx.eval({', '.join(results)})"]
        # NumPy has no bfloat16, and would compare float16 in half precision.
        dtype = self.script.dtype_of(self.script.types[self.observed.name])
        cast = ".astype(mx.float32)" if dtype.endswith("float16") else ""
        other = f"expected{cast}" if self.brief.method == "eager" else None
        return [self.assertion_line(results[0] + cast, other)]

    def in_mode(self, body: list[str], results: list[str]) -> tuple[list[str], list[str]]:
        """Make one function of forward and backward, which is what MLX compiles."""
        arguments = [x.name for x in self.mentioned([*body, *results])]
        is_switched = self.brief.method == "eager" and "recompute" in self.mode
        parameters = [*arguments, *["checkpoint=mx.checkpoint"] * is_switched]
        lines = [function("step", parameters, [*body, f"return {', '.join(results)}"])]
        if self.brief.method == "eager":
            plain = [*arguments, *["checkpoint=lambda f: f"] * is_switched]
            lines.append(f"expected = step({', '.join(plain)})")
        compiled = f"mx.compile({', '.join(['step', *self.emitter.wrapper_arguments('static')])})"
        call = f"{compiled if 'static' in self.mode else 'step'}({', '.join(arguments)})"
        names = results if self.brief.bounded else ["actual"]
        return [*lines, f"{', '.join(names)} = {call}"], names

    def wrappers(self, fn: Function) -> Sequence[str]:
        module = "" if self.brief.method == "eager" else self.module
        return [f"{module}checkpoint({fn.name})"] if "recompute" in self.features(fn) else []

    def definition(self, fn: Function) -> str:
        if fn.custom:
            return custom_function(fn, self.statement, fn.name in self.keeping_tuples)
        return super().definition(fn)

    def forward(self, names: Sequence[str]) -> list[str]:
        if self.is_scripted or not self.brief.follows_the_run:
            return super().forward(names)
        # Inside `vjp` the compiled functions of `mlx.nn` run uncompiled, and may round otherwise.
        main = self.functions[MAIN]
        results = tuple(map(str, main.results))
        pulled = self.vjp(MAIN, main.parameters, results).removesuffix("[1]")
        return [*self.statements(self.emitter.steps_for(names)), f"{listed(results)} = {pulled}[0]"]

    def vjp(self, name: str, inputs: Sequence[str], cotangents: Names) -> str:
        fields = {"inputs": ", ".join(inputs), "cotangents": ", ".join(cotangents)}
        return self.snippet("vjp", function=name, **fields)

    def tangent_functions(self, fn: Function, module: str = "") -> tuple[str, list[str]]:
        """`mx.jvp` gives lists, even if the function has one result."""
        name, lines = super().tangent_functions(fn, module)
        return name, [line if fn.results[1:] else f"{line}[0]" for line in lines]

    def level(self, fn: Function, step: Transformed) -> Iterable[str]:
        wanted = tuple(map(str, fn.results))
        if not isinstance(step, Jvp | Pullback):
            return super().level(fn, step)
        inner = closure(step.function, step.moved, step.arguments)
        if isinstance(step, Pullback):
            if step.is_of_a_loss or wanted[0] not in derivatives_of(step):
                return super().level(fn, step)
            pulled = self.vjp(inner, step.moved, step.cotangents)
            return returning(pulled, derivatives_of(step), wanted)
        side, *others = {2 * step.results.index(name) // len(step.results) for name in wanted}
        self.require(not others, "either outputs or tangents")
        fields = {"inputs": ", ".join(step.moved), "tangents": ", ".join(step.tangents)}
        pushed = f"{self.snippet('jvp', function=inner, **fields)}[{side}]"
        return [f"return {pushed}" if wanted[1:] else f"return {pushed}[0]"]

    def tensor(self, x: Input) -> str:
        array, dtype = self.values[x.name], self.script.dtype_of(x)
        is_int32 = x.kind == "int" and not self.brief.follows_the_run and np.all(abs(array) < 2**31)
        suffix = f", {dtype_source(dtype)}"
        if not array.size or (x.kind == "float" and array.size > 2 and np.all(array == 1)):
            made = f"mx.ones({x.shape}{suffix * (dtype != 'float32')})"
        else:
            is_implied = is_int32 or dtype in ("float32", "bool")
            values = elements(array.astype(self.script.carrier_of(x)))
            made = f"mx.array({values}{suffix * (not is_implied)})"
        return self.emitter.strided(x, made)
