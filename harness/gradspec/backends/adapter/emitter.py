"""Source that runs a script through the methods of a `gradspec.Backend`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from gradspec.codegen.emitter import Emitter, Types
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.source import function, jvp_helper, listed, literal
from gradspec.errors import Unsupported
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Argument, Input, Node
from gradspec.program.modes import RANKS, Mode
from gradspec.program.script import SEED, Script
from gradspec.program.steps import Backward, Function, Grad, Step, makes
from gradspec.program.usage import Strides, memory_order

if TYPE_CHECKING:
    from gradspec.backends.adapter.target import AdapterTarget

_STATIC = """\
def static(function):
    def program(*inputs):
        if not backend.is_compiling():
            calls.append(1)
        return function(*inputs)

    native_bodies.add(program.__code__)
    return backend.static(program)"""

# `is_compiling` is only the adapter's word, and could hide every call. A profiler sees whether
# Python itself ran the function: a compiler that replays side effects runs other code in its place.
_PROFILED = """\
def native_profiled(run):
    import cProfile

    earlier = []

    def call(**arrays):
        if not earlier:  # This call compiles, so it proves nothing.
            earlier.append(1)
            seen, is_entered = run(**arrays), True
        else:
            with cProfile.Profile() as profile:
                seen = run(**arrays)
            is_entered = any(entry.code in native_bodies for entry in profile.getstats())
        seen["evidence"]["compiled"] &= not is_entered
        return seen

    return call


run = native_profiled(run)"""

_RECOMPUTE = """\
def recompute(function):
    forwards = []

    def region(*inputs):
        if not backend.is_compiling() and not forwards:
            entries.append(1)  # Its call has returned, so this is a recomputation.
        return function(*inputs)

    def call(*inputs):
        if backend.is_compiling():
            return backend.recompute(region)(*inputs)
        forwards.append(1)
        try:
            return backend.recompute(region)(*inputs)
        finally:
            forwards.pop()

    return call"""

_GRADIENTS = """\
def gradients(function, inputs, cotangents, zeros):
    found = backend.grad(function, inputs, cotangents)
    return [zero if gradient is None else gradient for gradient, zero in zip(found, zeros)]"""

_METHODS = {"jvp": "jvp", "filled grad": "grad"}
"""The optional methods that phrases need."""


def _strided(array: str, x: Input, strides: Strides) -> str:
    if strides == "stepped":
        return f"np.stack([{array}] * 2, -1)[..., 1]"
    order = memory_order(strides, len(x.shape))
    return f"{array}.transpose({order}).copy().transpose(np.argsort({order}))" if order else array


class BackendEmitter(Emitter):
    """Ops, tensors, modes and custom functions. How to differentiate is left to a subclass."""

    target: AdapterTarget

    def __init__(self, target: AdapterTarget, script: Script, mode: Mode) -> None:
        super().__init__(target, script, mode)
        self.constants: dict[str, str] = {}
        """The name of each, by its source."""

    def call(self, node: Node, types: Types) -> str:
        convention = self.target.conventions[node.op]
        arguments = list(node.arguments[: len(convention.inputs)])
        while len(arguments) > convention.least_inputs and arguments[-1] is None:
            arguments.pop()
        operands = [self.operand(x, self.dtype_at(node, types)) for x in arguments]
        options = [f"{name}={literal(node.options[name])}" for name in convention.options]
        return f"backend.ops[{node.op!r}]({', '.join([*operands, *options])})"

    def operand(self, argument: Argument, dtype: str) -> str:
        if isinstance(argument, tuple):
            return f"[{', '.join(argument)}]"
        if not isinstance(argument, float):
            return str(argument)
        # An adapter's ops get tensors only, so a Python number becomes one.
        format, name = FORMATS[dtype], f"const{len(self.constants) + 1}"
        value = f"np.array({literal(float(format.round(argument)))}, {format.carrier!r})"
        return self.constants.setdefault(self.tensor(Input("", (), precision=dtype), value), name)

    def tensor(self, x: Input, array: str) -> str:
        dtype = self.script.dtype_of(x)
        whole = f"backend.array({array}, {dtype!r})"
        if x.name in self.script.strides and "strided" in self.target.methods:
            return f"backend.strided({_strided(array, x, self.script.strides[x.name])}, {dtype!r})"
        if "sharded" not in self.mode:
            return whole
        if self.script.mesh != (RANKS,):
            raise self.lacking(f"mesh of shape {self.script.mesh}")
        (placement,) = self.script.layout(x.name)
        if placement == "partial" and "from_terms" in self.target.methods:
            terms = (f"backend.array(np.array({array} * {k}), {dtype!r})" for k in (2, -1))
            return f"backend.from_terms([{', '.join(terms)}])"
        return f"backend.distribute({whole}, {placement if isinstance(placement, int) else None})"

    def custom(self, own: Function) -> str:
        if "custom" not in self.target.methods:
            raise self.lacking("custom")
        assert own.custom
        saved, backward = own.custom.saved, own.custom.backward
        returned = f"return ({listed(map(str, own.results))}), ({listed(saved)})"
        unpacking = f"({listed(saved)}), ({listed(backward.parameters[len(saved) :])}) = pairs"
        pulling = [unpacking, *self.body(backward), f"return {listed(self.gradients(own))}"]
        return "\n\n".join(
            [
                function(f"Forward_{own.name}", own.parameters, [*self.body(own), returned]),
                function(f"Backward_{own.name}", ["*pairs"], pulling),
                f"{own.name} = backend.custom(Forward_{own.name}, Backward_{own.name})",
            ]
        )

    def helpers(self) -> Mapping[str, str]:
        reading = "np.array(backend.numpy(tensor))"
        if "sharded" in self.mode:
            reading = "[np.array(x) for x in backend.on_each_rank(tensor)]"
        return {
            "calls": "calls = []",
            "entries": "entries = []",
            **{name: f"{name} = {tensor}" for tensor, name in self.constants.items()},
            "jvp": jvp_helper("backend.jvp"),
            "gradients": _GRADIENTS,
            "native_bodies": "native_bodies = set()",
            "static": _STATIC,
            "recompute": _RECOMPUTE,
            "numpy": function(
                "numpy", ["tensor"], [f"return None if tensor is None else {reading}"]
            ),
        }

    def opening(self) -> Iterable[str]:
        yield from [f"backend.seed(int({SEED}))"] * bool(self.script.draws)
        # A compiled region is entered only while it is traced, so that evidence must last.
        if "static" in self.mode:
            yield "traced = len(calls)"
        elif "recompute" in self.mode:
            yield "entries.clear()"

    def evidence(self) -> Mapping[str, str]:
        compiled = "bool(native_bodies) and len(calls) == traced"
        return self.proofs(compiled, "bool(entries)") | self.replica()

    def replica(self) -> dict[str, str]:
        """A control for `local_shapes`, which must tell a split input from its replica."""
        script = self.script
        split = [x for x in script.inputs if isinstance(script.layout(x.name)[0], int)]
        if "sharded" not in self.mode or not split:
            return {}
        x = split[0]
        zeros = f"np.zeros({x.shape}, {script.carrier_of(x)!r})"
        replica = f"backend.distribute(backend.array({zeros}, {script.dtype_of(x)!r}), None)"
        shapes = f"backend.local_shapes({replica})"
        return {"replicas are whole": f"all(tuple(_) == {x.shape} for _ in {shapes})"}


class AdapterEmitter(BackendEmitter, FunctionalEmitter):
    snippets = MappingProxyType(
        {
            "local shapes": "[np.array(shape, int) for shape in backend.local_shapes({x})]",
            "pull": "backend.vjp({function}, [{inputs}], [{cotangents}])",
            "jvp": "jvp({function}, [{inputs}], [{tangents}])",
            "filled grad": "gradients({function}, [{inputs}], [{cotangents}], [{zeros}])",
        }
    )

    def module(self) -> str:
        is_profiled = "static" in self.mode and "is_compiling" in self.target.methods
        return "\n\n\n".join([super().module(), *[_PROFILED] * is_profiled])

    def snippet(self, name: str, **fields: object) -> str:
        if name in _METHODS and _METHODS[name] not in self.target.methods:
            raise self.lacking(name)
        return super().snippet(name, **fields)

    def nested(self, step: Grad, **fields: object) -> str:
        if self.script.draws:
            raise Unsupported("an adapter's grad does not hand back what a random op drew")
        zeros = ", ".join(self.constant(self.script.types[x], 0) for x in step.inputs)
        return super().nested(step, zeros=zeros, **fields)

    def unused_outputs(self, step: Backward, steps: Sequence[Step]) -> list[str]:
        made = {name for one in steps for name in makes(one)} - {*step.outputs, *self.script.draws}
        outputs = (show.name for show in self.script.shows if show.name in made)
        floats = [name for name in outputs if self.script.types[name].kind == "float"]
        return floats if self.target.takes_none and not self.script.is_behaviour else []

    def wrapped(self, function: Function, feature: str) -> str:
        if self.script.closed_over(function):
            raise Unsupported(
                f"an adapter's {feature} is not given functions that close over tensors"
            )
        return super().wrapped(function, feature)

    def descended(self, x: Input, gradient: str, rate: float) -> str:
        """By way of NumPy, so that `vjp` never gets a tensor with a history."""
        change = f"0 if {gradient} is None else {rate!r} * backend.numpy({gradient})"
        carrier = self.script.carrier_of(x)
        return self.tensor(x, f"np.array(backend.numpy({x.name}) - ({change}), {carrier!r})")
