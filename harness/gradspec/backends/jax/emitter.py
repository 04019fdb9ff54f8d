"""Source that runs a script in JAX. It needs only NumPy and JAX."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod
from types import MappingProxyType

from gradspec.backends.jax.custom import custom_vjp, shows_custom_nodes
from gradspec.backends.jax.helpers import MESH_AXES, helpers
from gradspec.backends.jax.ops import HELPERS, TEMPLATES
from gradspec.codegen.emitter import FACT, Types
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.source import function, listed, literal
from gradspec.codegen.target import Target
from gradspec.codegen.templates import render
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script, nodes_key
from gradspec.program.steps import Action, Function, Layout, Observe, ObserveLayout

DEVICES = 4
_UNEQUAL = "outside jit, JAX splits an axis only into equal shards"
_PARTIAL = "a partial sum exists only inside JAX's compiler, on a mesh of automatic axes"


class JaxEmitter(FunctionalEmitter):
    has_asides = True
    snippets = MappingProxyType(
        {
            "pull": "pull({function}, [{inputs}], ({cotangents},))",
            "vjp": "jax.vjp({function}, {inputs})[1](({cotangents},))",
            "filled grad": "jax.vjp({function}, {inputs})[1](({cotangents},))",
            "jvp": "jvp({function}, ({inputs}), ({tangents}))",
            "needs gradient": "{x!r} in needed",
            "local shapes": "pieces.get({x!r}) or [s.data.shape for s in {x}.addressable_shards]",
            "layout": "layout({x}.sharding)",
            "redistribute": "lax.with_sharding_constraint({x}, {layout})",
        }
    )

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        super().__init__(target, script, mode)
        laid_out = script.inputs if "sharded" in mode else ()
        self.uneven = [x.name for x in laid_out if not self.divides(x, script.layout(x.name))]
        self.is_one_jit = "static" in mode and (bool(self.uneven) or not script.is_behaviour)
        """Whether forward and backward are compiled together, as in a training step."""
        self.step = ""

    def module(self) -> str:
        script = self.script
        if "sharded" in self.mode:
            layouts = {x.name: script.layout(x.name) for x in script.inputs}
            split = [x for x, layout in layouts.items() if any(isinstance(p, int) for p in layout)]
            if prod(script.mesh) > DEVICES or len(script.mesh) > len(MESH_AXES):
                raise self.lacking(f"mesh of shape {script.mesh}")
            if script.is_behaviour and any("partial" in layout for layout in layouts.values()):
                raise Unsupported(_PARTIAL)
            if self.uneven and self.uneven == split and not self.is_one_jit:
                raise Unsupported(_UNEQUAL)
            sizes = [script.types[x].shape[p] for x in split for p in layouts[x] if type(p) is int]
            if script.is_behaviour and set(sizes) == {1}:
                raise Unsupported("JAX has no empty shard: it replicates an axis of size 1")
        return super().module()

    def call(self, node: Node, types: Types) -> str:
        dtype = self.dtype_at(node, types)

        def constant(value: float) -> str:
            return f"jnp.array({literal(value)}, jnp.{dtype})"

        return render(TEMPLATES[node.op], node, types, dtype, constant)

    def divides(self, x: Input, layout: Layout) -> bool:
        counts = list(zip(layout, self.script.mesh, strict=True))
        return all(
            size % prod(count for placement, count in counts if placement == axis) == 0
            for axis, size in enumerate(x.shape)
        )

    def placements(self, layout: Layout) -> str:
        rank = max((p + 1 for p in layout if isinstance(p, int)), default=0)
        groups = (
            [n for n, p in zip(MESH_AXES, layout, strict=False) if p == a] for a in range(rank)
        )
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

    def without_tape(self, what: str) -> Unsupported:
        return self.lacking(what) if what == "autocast" else super().without_tape(what)

    def is_closure(self, own: Function) -> bool:
        """JAX remembers a trace by its function, so each seed needs functions of its own."""
        return bool(self.script.draws) or super().is_closure(own)

    def custom(self, own: Function) -> str:
        assert own.custom
        differentiated = {x.name for x in self.script.inputs if x.differentiated}
        if differentiated.intersection(self.script.closed_over(own)):
            # Its own error says that a derivative for a closed-over value is not supported.
            raise Unsupported("jax.custom_vjp cannot close over a tensor that is differentiated")
        return custom_vjp(own, self.body(own), self.body(own.custom.backward), self.gradients(own))

    def wrapped(self, own: Function, feature: str) -> str:
        if feature == "static" and not self.script.is_behaviour:
            return ""
        wrapping = super().wrapped(own, feature)
        if feature != "static" or not shows_custom_nodes(self.script, own, self.mode):
            return wrapping
        closed_over = ", ".join(f"{x!r}: {x}" for x in self.script.closed_over(own))
        arguments = f"{FACT + nodes_key(own.name)!r}, {own.parameters}, {{{closed_over}}}"
        return f"{own.name} = custom_nodes({own.name}, {arguments})\n{wrapping}"

    def main(self) -> Iterator[str]:
        lines = list(super().main())
        if self.is_one_jit:
            script, slots = self.script, [x.name for x in self.script.slots]
            splitting = (
                f"{x} = constrained({x!r}, {x}, {self.placements(script.layout(x))})"
                for x in self.uneven
            )
            body = [*splitting, "seen = {}", *lines, "return seen"]
            self.step = f"@static\n{function('step', slots, body)}"
            lines = [f"seen |= {{key: numpy(x) for key, x in step({', '.join(slots)}).items()}}"]
        yield from lines
        yield from ["seen |= traced"] * (self.script.is_behaviour or self.script.dumps)

    def show(self, step: Observe | ObserveLayout) -> Iterator[str]:
        # The layout of a gradient, or of anything inside jit, is the compiler's own choice.
        if isinstance(step, Observe) or not (self.is_one_jit or step.name in self.readings):
            yield from super().show(step)

    def read(self, show: Observe, tensor: str) -> str:
        if not self.is_one_jit:
            return super().read(show, tensor)
        if "sharded" not in self.mode or show.role != "gradient":
            return tensor
        layout = self.placements(self.script.layout(show.of))
        return self.snippet("redistribute", x=tensor, layout=layout)

    def dumping(self, name: str, inputs: Sequence[str], cotangents: Sequence[str]) -> Iterable[str]:
        return [f"traced.update(dump({name}, [{', '.join(inputs)}], ({listed(cotangents)})))"]

    def helpers(self) -> Mapping[str, str]:
        dtypes = self.script.dtypes
        reading = "on_each_device(tensor)" if "sharded" in self.mode else "[np.array(tensor)]"
        if "bfloat16" in dtypes:
            # NumPy has no bfloat16. A dtype that does not belong leaves as float64, and so shows.
            other = "x.dtype" if len(dtypes) > 1 else "'float64'"
            carried = f"x.astype('float32' if x.dtype == jnp.bfloat16 else {other})"
            reading = f"[{carried} for x in {reading}]"
        shared = helpers(
            self.script.mesh, "recompute" in self.mode, reading, self.target.device_index
        )
        return {**shared, **HELPERS, **({"step": self.step} if self.step else {})}

    def evidence(self) -> Mapping[str, str]:
        return self.proofs("bool(traces) and all(traces.values())", "any(reruns)")
