"""Source that runs a program in JAX. It needs only NumPy and JAX."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.dialect import Dialect
from gradspec.backends.jax.helpers import by_name, with_helpers
from gradspec.backends.jax.ops import HELPERS, TEMPLATES
from gradspec.backends.jax.refusals import REFUSAL
from gradspec.backends.source import Syntax, function, listed, literal
from gradspec.backends.templates import Assembled, parameters, render
from gradspec.program.case import SEED, Structure
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input, Node
from gradspec.program.modes import FEATURES, RANKS, Mode

IMPORTS = f"""\
import os

os.environ.setdefault("PJRT_NPROC", "1")  # Small arrays gain nothing from threads.

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)
jax.config.update("jax_num_cpu_devices", {RANKS * RANKS})
jax.config.update("jax_cpu_enable_async_dispatch", False)"""

DESCRIBE = """\
def run():
    return {"version": str(jax.__version__)}"""

_MESH = f"""\
mesh = jax.sharding.Mesh(jax.devices()[:{RANKS}], ("ranks",))
pieces = {{}}"""

_RUNTIME = (
    """\
def layout(axis):
    return jax.NamedSharding(mesh, jax.P() if axis is None else jax.P(*[None] * axis, "ranks"))""",
    """\
def constrained(name, tensor, axis):
    def note(sharding):
        parts = (mesh.shape.get(part, 1) for part in (*sharding.spec, *[None] * tensor.ndim))
        pieces[name] = [[-(-size // count) for size, count in zip(tensor.shape, parts)]]

    tensor = lax.with_sharding_constraint(tensor, layout(axis))
    jax.debug.inspect_array_sharding(tensor, callback=note)
    return tensor""",
    """\
def recomputes(backward, cotangents):
    jaxpr = jax.make_jaxpr(backward)(cotangents)
    return "rematted_computation" in jaxpr.pretty_print(name_stack=True, use_color=False)""",
    """\
def on_each_device(tensor):
    views = [np.array(tensor) for _ in tensor.addressable_shards]
    for view, shard in zip(views, tensor.addressable_shards):
        view[shard.index] = shard.data
    return views""",
)


class JaxDialect(Dialect):
    name = "jax"
    dtypes = tuple(FORMATS)
    ranks_are_processes = False

    def __init__(self, description: Mapping[str, Any]) -> None:
        self.version = description["version"]
        self.variants = dict.fromkeys(FEATURES, ())

    def takes(self, op: str) -> Collection[str] | None:
        return parameters(TEMPLATES[op]) if op in TEMPLATES else None

    def assembles(self, op: str) -> bool:
        return isinstance(TEMPLATES.get(op), Assembled)

    def prelude(self, with_ranks: bool) -> str:
        return IMPORTS

    def body(self, structure: Structure, mode: Mode) -> str:
        return with_helpers(_JaxSyntax(self, structure, mode).module(), HELPERS | by_name(_RUNTIME))

    def is_refusal(self, message: str) -> bool:
        return bool(REFUSAL.search(message))

    def cost(self, mode: Mode) -> int:
        """Eager JAX compiles too, one primitive at a time."""
        return 6


DIALECT = JaxDialect


class _JaxSyntax(Syntax):
    def __init__(self, dialect: JaxDialect, structure: Structure, mode: Mode) -> None:
        super().__init__(structure, mode)
        self.dialect = dialect
        self.slots = [x.name for x in structure.slots]
        placements = structure.plan.placements if "sharded" in mode else {}
        self.split = {name: axis for name, axis in placements.items() if isinstance(axis, int)}
        self.even = {
            name: axis
            for name, axis in self.split.items()
            if structure.types[name].shape[axis] % RANKS == 0
        }

    def call(self, node: Node) -> str:
        self.dialect.check_call(node)
        return render(TEMPLATES[node.op], node, self.structure, self.constant)

    def constant(self, value: float) -> str:
        return f"jnp.array({literal(value)}, jnp.{self.structure.dtype})"

    def recomputed(self, region: str, arguments: Sequence[str]) -> str:
        return f"jax.checkpoint({region})({', '.join(arguments)})"

    def on_entry(self, counter: str) -> list[str]:
        return []

    def module(self) -> str:
        if self.split and not self.even and "static" not in self.mode:
            raise Unsupported("outside jit, JAX splits an axis only into equal shards")
        functions = self.program_functions()
        if self.structure.draws:
            # JAX remembers a trace by its function, so each seed gets functions of its own.
            lines = "\n\n".join([*functions, "return program"]).split("\n")
            functions = [function("seeded", [SEED], lines)]
        blocks = [
            *[_MESH] * ("sharded" in self.mode),
            *["evidence = {}"] * bool(self.regions),
            *functions,
            "@jax.jit\n" * ("static" in self.mode) + self.step(),
            self.reader(),
            self.run(),
        ]
        return "\n\n\n".join(blocks)

    def step(self) -> str:
        structure, is_static = self.structure, "static" in self.mode
        shown, differentiated = listed(structure.shown), structure.differentiated
        cotangents = f"({listed(x.name for x in structure.cotangents)})"
        gradients = {name: f"grad_{name}" for name in differentiated}
        outputs = [
            f"{shown} = program({', '.join(self.inputs)})",
            f"return ({listed(structure.used)}), ({shown})",
        ]
        lines = [
            *(
                f"{name} = constrained({name!r}, {name}, {axis})"
                for name, axis in self.split.items()
                if is_static and name not in self.even
            ),
            *[f"program = seeded({SEED})"] * bool(structure.draws),
            *function("outputs", differentiated, outputs).split("\n"),
            "",
            f"_, backward, ({shown}) = jax.vjp(outputs, {', '.join(differentiated)}, has_aux=True)",
            f"{listed(gradients.values())} = backward({cotangents})",
        ]
        if self.regions:
            lines += [
                "if not evidence:",
                f"    evidence['recomputed'] = recomputes(backward, {cotangents})",
            ]
        if is_static and "sharded" in self.mode:
            lines += [
                f"{grad} = lax.with_sharding_constraint({grad}, layout({self.split.get(name)}))"
                for name, grad in gradients.items()
            ]
        traced = f", isinstance({self.slots[0]}, jax.core.Tracer)" * is_static
        lines.append(f"return ({shown}), ({listed(gradients.values())}){traced}")
        return function("step", self.slots, lines)

    def tensor(self, x: Input) -> str:
        is_carried = x.kind == "float" and self.structure.dtype == "bfloat16"
        place = f", layout({self.even.get(x.name)})" * ("sharded" in self.mode)
        return f"jax.device_put({x.name}{'.astype(jnp.bfloat16)' * is_carried}{place})"

    def reader(self) -> str:
        views = "on_each_device(tensor)" if "sharded" in self.mode else "[np.array(tensor)]"
        if self.structure.dtype == "bfloat16":
            # It crosses as float32. Any other dtype leaves as float64, and so shows as wrong.
            carrier = "'float32' if tensor.dtype == jnp.bfloat16 else 'float64'"
            views = f"[view.astype({carrier}) for view in {views}]"
        return function("numpy", ["tensor"], [f"return {views}"])

    def run(self) -> str:
        structure, is_static = self.structure, "static" in self.mode
        tensors = (*structure.program.inputs, *structure.cotangents)
        gradients = [f"grad_{name}" for name in structure.differentiated]
        results = f"({listed(structure.shown)}), ({listed(gradients)}){', traced' * is_static}"
        lines = [f"{x.name} = {self.tensor(x)}" for x in tensors]
        lines += [
            f"pieces[{name!r}] = [shard.data.shape for shard in {name}.addressable_shards]"
            for name in self.even
        ]
        lines.append(f"{results} = step({', '.join(self.slots)})")
        evidence = {
            **({"compiled": "bool(traced)"} if is_static else {}),
            **({"recomputed": "evidence['recomputed']"} if self.regions else {}),
            **({"local shapes": "pieces"} if "sharded" in self.mode else {}),
        }
        return self.run_function(lines, structure.shown, gradients, evidence)
