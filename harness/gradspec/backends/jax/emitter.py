"""Write a script as a module that needs only NumPy and JAX."""

from collections.abc import Iterator, Mapping
from math import prod

from gradspec.backends.jax.custom import can_judge_custom_nodes, composable, custom_vjp
from gradspec.backends.jax.in_place import IN_PLACE, LACKS_VIEWS
from gradspec.backends.jax.ops import HELPERS, TEMPLATES
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.source import listed
from gradspec.codegen.target import Target
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import (
    Action,
    Backward,
    Function,
    Grad,
    Jacobians,
    Layout,
    Observe,
    ObserveLayout,
    Pullback,
    Step,
    Vjp,
    callees,
    flattened,
)

DEVICES = 4
AXIS_NAMES = "ij"
_UNEQUAL = "outside jit, JAX splits an axis only into equal shards"
_PARTIAL = "a partial sum exists only inside JAX's compiler, on a mesh of automatic axes"


class JaxEmitter(FunctionalEmitter):
    has_aux = True
    templates = TEMPLATES
    in_place_forms = IN_PLACE
    lacks_views = LACKS_VIEWS
    snippets: Mapping[str, str] = {
        "scalar": "jnp.array({value}, jnp.{dtype})",
        "dtype": "jnp.{dtype}",
        "pull": "{pull}({function}, [{inputs}], ({cotangents},))",
        "vjp": "jax.vjp({function}, {inputs})[1](({cotangents},))",
        "filled grad": "jax.vjp({function}, {inputs})[1](({cotangents},))",
        "jvp": "jax.jvp({function}, ({inputs}), ({tangents}))",
        # JAX has no tape. Its second route to a derivative is `jax.linearize`.
        "jvp on tape": "linearized({function}, [{inputs}], [{tangents}])",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}])",
        "pullback of a loss": "loss_gradients({function}, [{inputs}], [{cotangents}])",
        "pullback on tape": "transposed({function}, [{inputs}], [{cotangents}])",
        "jacrev": "jacobians(jax.jacrev, {function}, [{inputs}], {count})",
        "jacfwd": "jacobians(jax.jacfwd, {function}, [{inputs}], {count})",
        "vmap": "jax.vmap({function}, {axes}, {result_axis})({inputs})",
        "cond": "lax.cond({predicate}, {if_true}, {if_false}, {operands})",
        "scan": "scan({function}, [{carries}], [{scanned}], {length}, {reverse})",
        "while": "repeat({function}, {count}, [{carries}])",
        "bounded while": "repeat_at_most({limit}, {function}, {count}, [{carries}])",
        "needs gradient": "{x!r} in needed",
        "local shapes": (
            "shard_shapes.get({x!r}) or [_.data.shape for _ in {x}.addressable_shards]"
        ),
        "layout": "layout({x}.sharding)",
        "redistribute": "lax.with_sharding_constraint({x}, {layout})",
    }

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        super().__init__(target, script, mode)
        script = self.script
        laid_out = script.inputs if "sharded" in mode else ()
        self.uneven = [x.name for x in laid_out if not self.divides(x, script.layout(x.name))]
        self.outermost = {name for step in flattened(script.steps) for name in callees(step)}
        """The functions that lie inside no other."""
        compiled = {fn.name for fn in script.functions.values() if "static" in fn.marks}
        is_outside = bool(self.uneven) if script.is_behaviour else compiled <= self.outermost
        # Calls that differ share one compiled function, and each is differentiated by itself.
        self.is_one_jit = "static" in mode and is_outside and not (script.calls or mode.is_dynamic)
        """Whether forward and backward are compiled together, as in a training step."""

    def snippet(self, name: str, **fields: object) -> str:
        if name == "while" and self.is_reversed:
            name = "bounded while"  # JAX's docs rule out reverse mode through `lax.while_loop`.
        pull = "pull_recomputing" if "recompute" in self.mode else "pull"
        return super().snippet(name, pull=pull, **fields)

    @property
    def is_reversed(self) -> bool:
        """Whether any derivative is in reverse mode."""
        return any(map(_is_reverse, self.script.every_step()))

    def module(self) -> str:
        script = self.script
        if self.mode.is_dynamic:
            self.check_for_export()
        if "sharded" in self.mode:
            layouts = {x.name: script.layout(x.name) for x in script.inputs}
            split = [x for x, layout in layouts.items() if any(isinstance(p, int) for p in layout)]
            if prod(script.mesh) > DEVICES or len(script.mesh) > len(AXIS_NAMES):
                raise self.lacking(f"mesh of shape {script.mesh}")
            if script.is_behaviour and any("partial" in layout for layout in layouts.values()):
                raise Unsupported(_PARTIAL)
            if self.uneven and self.uneven == split and not self.is_one_jit:
                raise Unsupported(_UNEQUAL)
            sizes = [script.types[x].shape[p] for x in split for p in layouts[x] if type(p) is int]
            if script.is_behaviour and set(sizes) == {1}:
                raise Unsupported("JAX has no empty shard: it replicates an axis of size 1")
        return super().module()

    def check_for_export(self) -> None:
        script = self.script
        if script.is_behaviour or "sharded" in self.mode:
            raise Unsupported("gradspec exports only programs of ops, on one device")
        if any(
            "static" in f.marks and f.name not in self.outermost for f in script.functions.values()
        ):
            raise Unsupported("JAX takes only reverse-mode derivatives of an exported function")

    def wrapper(self, feature: str) -> str:
        if self.mode.is_dynamic:
            return "exported"
        return "static_with_numbers" if self.script.numbers else feature

    def divides(self, x: Input, layout: Layout) -> bool:
        counts = list(zip(layout, self.script.mesh, strict=True))
        return all(
            size % prod(count for placement, count in counts if placement == axis) == 0
            for axis, size in enumerate(x.shape)
        )

    def placements(self, layout: Layout) -> str:
        rank = max((p + 1 for p in layout if isinstance(p, int)), default=0)
        named = list(zip(AXIS_NAMES, layout, strict=False))
        groups = ([name for name, p in named if p == axis] for axis in range(rank))
        parts = (tuple(group) if len(group) > 1 else next(iter(group), None) for group in groups)
        return f"jax.NamedSharding(mesh, jax.P({', '.join(map(repr, parts))}))"

    def tensor(self, x: Input, array: str) -> str:
        if self.script.dtype_of(x) == "bfloat16":
            array += ".astype(jnp.bfloat16)"
        if "sharded" not in self.mode:
            return f"jax.device_put({array})"
        is_placed = x in self.script.inputs and x.name not in self.uneven
        layout = self.script.layout(x.name) if is_placed else ()
        return f"jax.device_put({array}, {self.placements(layout)})"

    def action(self, step: Action) -> str:
        if step.verb == "redistribute":
            if "partial" in step.options["layout"]:
                raise Unsupported(_PARTIAL)
            x = Input(step.arguments[0], step.options["shape"])
            if not (self.is_one_jit or self.divides(x, step.options["layout"])):
                raise Unsupported(_UNEQUAL)
        return super().action(step)

    def needs_tape(self, what: str) -> Unsupported:
        return self.lacking(what) if what == "autocast" else super().needs_tape(what)

    def is_closure(self, fn: Function) -> bool:
        """JAX caches a trace by function, so each seed needs functions of its own."""
        return bool(self.script.draws) or super().is_closure(fn)

    def custom(self, fn: Function) -> str:
        assert fn.custom
        differentiated = {x.name for x in self.script.inputs if x.differentiated}
        if differentiated.intersection(self.script.closed_over(fn)):
            # JAX's own error says that it does not support this.
            raise Unsupported("jax.custom_vjp cannot close over a tensor that is differentiated")
        return custom_vjp(fn, self.body(fn), self.body(fn.custom.backward), self.gradients(fn))

    def composable_custom(self, fn: Function) -> str:
        return composable(self, fn)

    def definition(self, fn: Function, gap: str = "\n\n\n") -> str:
        source = super().definition(fn, gap)
        if "recompute" in self.mode and fn.name in self.outermost and self.is_a_stack:
            return f"{source}\n{fn.name} = noting_recomputation({fn.name})"
        return source

    @property
    def is_a_stack(self) -> bool:
        """Whether the backward passes lie inside the script's functions, where "pull" is not."""
        return any(isinstance(step, Pullback | Jacobians) for step in self.script.every_step())

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature == "static" and self.is_one_jit and not self.script.is_behaviour:
            return ""
        if feature == "recompute":
            numbers = (x in fn.types and fn.types[x].number is not None for x in fn.parameters)
            fixed = tuple(place for place, is_number in enumerate(numbers) if is_number)
            return (
                f"{fn.name} = jax.checkpoint({fn.name}{f', static_argnums={fixed}' * bool(fixed)})"
            )
        wrapping = super().wrapped(fn, feature)
        if not (self.script.is_behaviour and can_judge_custom_nodes(self.script, fn, self.mode)):
            return wrapping
        return f"{self.recording_custom_nodes(fn)}\n{wrapping}"

    def main(self) -> Iterator[str]:
        lines = list(super().main())
        if self.is_one_jit:
            splitting = [
                f"{x} = constrained({x!r}, {x}, {self.placements(self.script.layout(x))})"
                for x in self.uneven
            ]
            lines = [self.as_one_step([x.name for x in self.script.slots], splitting + lines)]
        yield from lines
        if self.script.is_behaviour or self.script.dumps:
            yield "observed |= traced"

    def observe(self, step: Observe | ObserveLayout) -> Iterator[str]:
        # The layout of a gradient, or of anything inside jit, is the compiler's own choice.
        if isinstance(step, Observe) or not (self.is_one_jit or step.name in self.inlined):
            yield from super().observe(step)

    def observed_value(self, step: Observe, tensor: str) -> str:
        if not self.is_one_jit:
            return super().observed_value(step, tensor)
        if "sharded" not in self.mode or step.role != "gradient":
            return tensor
        layout = self.placements(self.script.layout(step.of))
        return self.snippet("redistribute", x=tensor, layout=layout)

    def dump_lines(self, name: str, inputs: list[str], cotangents: list[str]) -> list[str]:
        return [f"traced.update(dump({name}, [{', '.join(inputs)}], ({listed(cotangents)})))"]

    def to_numpy(self, tensor: str) -> str:
        return self.widened(f"{'on_each_device' if 'sharded' in self.mode else 'numpy'}({tensor})")

    def helpers(self) -> Mapping[str, str]:
        shape, first = self.script.mesh, self.target.device_index
        devices = f"jax.devices()[{first}:]" if first else "jax.devices()"
        axes = tuple(AXIS_NAMES[: len(shape)])
        mesh = f"mesh = jax.sharding.Mesh(np.resize({devices}, {shape}), {axes})"
        return {**read_runtime(__file__), "mesh": mesh, **HELPERS}

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("bool(traces) and all(traces.values())", "any(reruns)")


def _is_reverse(step: Step) -> bool:
    if isinstance(step, Jacobians):
        return not step.is_forward
    return isinstance(step, Backward | Grad | Pullback | Vjp)
