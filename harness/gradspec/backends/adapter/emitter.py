"""Write a script as a module that calls the methods of a `gradspec.Backend`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gradspec.backends.adapter.interface import AdapterInterface
from gradspec.backends.adapter.threads import THREADS
from gradspec.codegen.emitter import Emitter
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.labels import making_array
from gradspec.codegen.source import Variable, dictionary, function, listed, literal
from gradspec.codegen.target import Target
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.defined import DefinedOp, definitions_of
from gradspec.program.dtypes import format_of
from gradspec.program.ir import Argument, Input, Node
from gradspec.program.modes import RANKS, Mode
from gradspec.program.script import SEED, Script
from gradspec.program.steps import (
    Action,
    Backward,
    Function,
    Grad,
    Jacobians,
    Jvp,
    Names,
    Observe,
    Pullback,
    Step,
    callees,
    flattened,
    makes,
)
from gradspec.program.usage import Strides, memory_order

_METHODS = {
    **{name: name for name in ("jvp", "pullback", "vmap", "cond", "scan", "autocast")},
    "jacrev": "jacobians",
    "jacfwd": "jacobians",
    "while": "while_loop",
    "filled grad": "grad",
}
"""The optional method of the adapter that each snippet calls."""
COMPOSITION = {
    "jvp": "backend.jvp({function}, [{inputs}], [{tangents}])",
    "pullback": "pullback({function}, [{inputs}], [{cotangents}], [{zeros}])",
    "jacrev": "jacobians({function}, [{inputs}], {count}, forward=False)",
    "jacfwd": "jacobians({function}, [{inputs}], {count}, forward=True)",
    "vmap": "backend.vmap({function}, {axes}, {result_axis})({inputs})",
    "cond": "backend.cond({predicate}, {if_true}, {if_false}, [{operands}])",
    "scan": "backend.scan({function}, [{carries}], [{scanned}], {length}, {reverse})",
    "while": "backend.while_loop({function}, {count}, [{carries}], {limit})",
    "autocast": "backend.autocast({dtype!r})",
    "autocast acts": "rounds_products()",
}


def _strided(array: str, x: Input, strides: Strides) -> str:
    if strides == "stepped":
        return f"np.stack([{array}] * 2, -1)[..., 1]"
    order = memory_order(strides, len(x.shape))
    back = tuple(map(order.index, range(len(order))))
    return f"{array}.transpose({order}).copy().transpose({back})" if order else array


class BackendEmitter(Emitter):
    """Writes ops, tensors, modes and custom functions. A subclass adds differentiation."""

    def __init__(
        self, target: Target, script: Script, mode: Mode, adapter: AdapterInterface
    ) -> None:
        super().__init__(target, script, mode)
        self.adapter = adapter
        self.threads = THREADS if "set_threads" in adapter.methods else None
        if "in_place" not in adapter.methods:
            self.lacks_views = "has no in-place updates"
        self.constants: dict[str, str] = {}
        """The variable of each constant tensor, by the expression that makes the tensor."""

    def snippet(self, name: str, **fields: object) -> str:
        if name in _METHODS and _METHODS[name] not in self.adapter.methods:
            raise self.lacking(name)
        # Only `jvp` and `grad` say that the ops have forward mode, and a differentiable backward.
        if name == "jacfwd" and "jvp" not in self.adapter.methods:
            raise self.lacking("jvp")
        if name == "jvp" and "pullback" not in self.adapter.methods and self.compiles_inside:
            # Only `pullback` says that a compiled function can be transformed.
            raise Unsupported(f"{self.target.name} has no pullback, which jvp of static needs")
        if name in ("pullback", "jacrev") and "grad" not in self.adapter.methods:
            steps = self.script.every_step()
            if sum(isinstance(step, Jvp | Pullback | Jacobians) for step in steps) > 1:
                raise self.lacking("grad")
        if name == "autocast acts" and self.target.takes("matmul") is None:
            raise Unsupported(f"{self.target.name} has no op matmul, which would show autocast")
        return super().snippet(name, **fields)

    @property
    def compiles_inside(self) -> bool:
        """Whether the compiler lies inside a transformation, and not around the whole stack."""
        script = self.script
        if "static" not in self.mode or script.is_behaviour:
            return False
        outermost = (name for step in flattened(script.steps) for name in callees(step))
        return not any("static" in script.functions[name].marks for name in outermost)

    @property
    def is_one_step(self) -> bool:
        """Whether the script's backward passes are compiled together with its forward passes."""
        has_backward = any(isinstance(x, Backward | Grad) for x in flattened(self.script.steps))
        return self.adapter.static_around_vjp and "static" in self.mode and has_backward

    def zeros(self, names: Names, types: Types) -> Mapping[str, str]:
        if self.script.draws:
            raise Unsupported("an adapter's pullback does not hand back what a random op drew")
        if self.script.calls and self.target.fills_gradients:
            return {"zeros": ", ".join(["None"] * len(names))}  # A constant would have one shape.
        like = (types[x].like("") for x in names)
        zeros = ((x, f"np.zeros({x.shape}, {self.script.carrier_of(x)!r})") for x in like)
        return {"zeros": ", ".join(self.hoisted(self.tensor(x, array)) for x, array in zeros)}

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        """Return the argument `symbolic` if the function is for the adapter's method `dynamic`."""
        if feature != "static" or not (self.script.calls or self.mode.is_dynamic):
            return ()
        if "dynamic" not in self.adapter.methods:
            raise Unsupported(f"{self.target.name} has no compiler for calls that differ")
        return [str(self.mode.is_dynamic)]

    def hoisted(self, tensor: str) -> str:
        """Return the variable of a constant tensor, which is made outside any transformation."""
        return self.constants.setdefault(tensor, f"const{len(self.constants) + 1}")

    def call(self, node: Node, types: Types) -> str:
        operands, options = self.arguments(node, types)
        keywords = (f"{name}={value}" for name, value in options.items())
        key = repr(node.op)
        if isinstance(node.op, DefinedOp) and self.target.repeats_the_truth:
            key = self.hoisted(f"backend.define({key}, {json.dumps(definitions_of([node.op]))!r})")
        return f"backend.ops[{key}]({', '.join([*operands, *keywords])})"

    def in_place(self, node: Node, types: Types) -> str:
        if "in_place" not in self.adapter.methods:
            raise self.lacking("add_in_place")
        operands, options = self.arguments(node, types)
        return f"backend.in_place({node.op!r}, [{', '.join(operands)}], {dictionary(options)})"

    def arguments(self, node: Node, types: Types) -> tuple[list[str], dict[str, str]]:
        """Return the source of the inputs and of the options that the adapter's op takes."""
        convention = self.adapter.conventions[node.op]
        arguments = list(node.arguments[: len(convention.inputs)])
        while len(arguments) > convention.least_inputs and arguments[-1] is None:
            arguments.pop()
        operands = [self.operand(x, self.compute_dtype(node, types)) for x in arguments]
        return operands, {name: literal(node.options[name]) for name in convention.options}

    def operand(self, argument: Argument, dtype: str) -> str:
        if isinstance(argument, tuple):
            return f"[{', '.join(argument)}]"
        if not isinstance(argument, float):
            return str(argument)
        # An adapter's ops get tensors only, so a Python number becomes one.
        scalar = Input.scalar(dtype)
        carrier = self.script.carrier_of(scalar)
        if isinstance(argument, Variable):
            return self.tensor(scalar, f"np.array({argument}, {carrier!r})")
        value = f"np.array({literal(float(format_of(dtype).round(argument)))}, {carrier!r})"
        return self.hoisted(self.tensor(scalar, value))

    def is_strided(self, x: Input) -> bool:
        return x.name in self.script.strides and "strided" in self.adapter.methods

    def bind_slot(self, x: Input) -> str:
        line = super().bind_slot(x)
        return line if self.is_strided(x) else making_array(line, self.script.dtype_of(x))

    def tensor(self, x: Input, array: str) -> str:
        dtype = self.script.dtype_of(x)
        whole = f"backend.array({array}, {dtype!r})"
        if self.is_strided(x):
            return f"backend.strided({_strided(array, x, self.script.strides[x.name])}, {dtype!r})"
        if "sharded" not in self.mode:
            return whole
        if self.script.mesh != (RANKS,):
            raise self.lacking(f"mesh of shape {self.script.mesh}")
        (placement,) = self.script.layout(x.name)
        if placement == "partial" and "from_terms" in self.adapter.methods:
            terms = (f"backend.array(np.array({array} * {k}), {dtype!r})" for k in (2, -1))
            return f"backend.from_terms([{', '.join(terms)}])"
        return f"backend.distribute({whole}, {placement if isinstance(placement, int) else None})"

    def custom(self, fn: Function) -> str:
        assert fn.custom
        saved, backward, jvp = fn.custom.saved, fn.custom.backward, fn.custom.jvp
        if (method := "custom_jvp" if jvp else "custom") not in self.adapter.methods:
            raise self.lacking("custom jvp" if jvp else "custom")

        def rule(own: Function, results: Iterable[str]) -> list[str]:
            unpacking = f"({listed(saved)}), ({listed(own.parameters[len(saved) :])}) = pairs"
            return [unpacking, *self.body(own), f"return {listed(results)}"]

        returned = f"return ({listed(map(str, fn.results))}), ({listed(saved)})"
        parts = {
            "Forward": (fn.parameters, [*self.body(fn), returned]),
            "Backward": (("*pairs",), rule(backward, self.gradients(fn))),
            **({"Tangents": (("*pairs",), rule(jvp, map(str, jvp.results)))} if jvp else {}),
        }
        sources = [function(f"{part}_{fn.name}", *rest) for part, rest in parts.items()]
        names = ", ".join(f"{part}_{fn.name}" for part in parts)
        return "\n\n".join([*sources, f"{fn.name} = backend.{method}({names})"])

    def composable_custom(self, fn: Function) -> str:
        return self.custom(fn)

    def to_numpy(self, tensor: str) -> str:
        return f"on_each_rank({tensor})" if "sharded" in self.mode else f"numpy({tensor})"

    def helpers(self) -> Mapping[str, str]:
        constants = {name: f"{name} = {tensor}" for tensor, name in self.constants.items()}
        return {**read_runtime(__file__), **constants}

    def setup(self) -> Iterable[str]:
        if self.script.draws:
            yield f"backend.seed(int({SEED}))"
        # A compiled region runs its Python code only when it is traced, so `entries` is kept then.
        if "static" in self.mode:
            yield "traced = len(calls)"
        elif "recompute" in self.mode:
            yield "entries.clear()"

    def evidence(self) -> Mapping[str, str]:
        compiled = "bool(compiled_code) and len(calls) == traced"
        return self.mode_evidence(compiled, "bool(entries)") | self.replica_evidence()

    def replica_evidence(self) -> dict[str, str]:
        """Check that `local_shapes` can tell a split input from a replicated copy of it."""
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
    snippets: Mapping[str, str] = {
        "local shapes": "[np.array(_, int) for _ in backend.local_shapes({x})]",
        "pull": "backend.vjp({function}, [{inputs}], [{cotangents}])",
        **COMPOSITION,
        "filled grad": "gradients({function}, [{inputs}], [{cotangents}], [{zeros}])",
    }

    def module(self) -> str:
        if self.adapter.static_around_vjp and "static" in self.mode:
            name, script = self.target.name, self.script
            if self.compiles_inside or (self.is_one_step and script.calls):
                raise Unsupported(f"{name} does not differentiate a compiled function")
            if any(isinstance(x, Action) and x.verb == "descend" for x in flattened(script.steps)):
                raise Unsupported(f"{name} compiles one backward pass, and not an optimizer")
        return super().module()

    def run(self) -> str:
        parts = [super().run()]
        if "static" in self.mode and "is_compiling" in self.adapter.methods:
            parts.append("run = profiled(run)")
        if self.adapter.has_refusals:
            parts.append("run = refusing(backend, run)")
        return "\n\n\n".join(parts)

    def main(self) -> Iterator[str]:
        lines = super().main()
        names = [x.name for x in (*self.script.inputs, *self.script.cotangents)]
        return iter([self.as_one_step(names, lines, "static_step")]) if self.is_one_step else lines

    def observed_value(self, step: Observe, tensor: str) -> str:
        return tensor if self.is_one_step else super().observed_value(step, tensor)

    def constant(self, x: Input, value: float) -> str:
        tensor = super().constant(x, value)
        return self.hoisted(tensor) if self.is_one_step else tensor

    def differentiable_gradients(self, step: Grad, **fields: object) -> str:
        if self.script.draws:
            raise Unsupported("an adapter's grad does not hand back what a random op drew")
        zeros = ", ".join(self.constant(self.script.types[x], 0) for x in step.inputs)
        return super().differentiable_gradients(step, zeros=zeros, **fields)

    def unused_outputs(self, step: Backward, steps: Sequence[Step]) -> list[str]:
        script, draws = self.script, self.script.draws
        made = {name for one in steps for name in makes(one)} - set(step.outputs)
        outputs = (s.name for s in script.observe_steps if s.name in made and s.key not in draws)
        floats = [name for name in outputs if script.types[name].kind == "float"]
        return floats if self.adapter.takes_none_cotangents and not script.is_behaviour else []

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature == "static" and self.is_one_step:
            return ""
        if self.script.closed_over(fn):
            raise Unsupported(
                f"an adapter's {feature} is not given functions that close over tensors"
            )
        return super().wrapped(fn, feature)

    def sgd_step(self, x: Input, gradient: str, rate: float) -> str:
        """Update in NumPy, so that the next `vjp` gets a tensor with no autograd history."""
        change = f"0 if {gradient} is None else {rate!r} * backend.numpy({gradient})"
        carrier = self.script.carrier_of(x)
        return self.tensor(x, f"np.array(backend.numpy({x.name}) - ({change}), {carrier!r})")
