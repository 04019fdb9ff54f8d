"""Source for what JAX programs share. It gathers the evidence of each mode."""

from gradspec.codegen.source import function, jvp_helper
from gradspec.program.modes import Mesh

MESH_AXES = "ij"

_PULL = """\
def pull(function, inputs, cotangents):
    outputs, backward, asides = jax.vjp(function, *inputs, has_aux=True){evidence}
    return outputs, backward(cotangents), asides"""

# A checkpoint's Python body runs once, so the proof is a forward op inside the backward program.
_RERUNS = """
    if not reruns:
        text = jax.make_jaxpr(backward)(cotangents).pretty_print(name_stack=True)
        reruns.append("rematted_computation" in text)"""

_FIXED = {
    "traces": "traces = {}",
    "reruns": "reruns = []",
    "pieces": "pieces = {}",
    "traced": "traced = {}  # What was read from a trace, which later calls do not repeat.",
    "recompute": "recompute = jax.checkpoint",
    "jvp": jvp_helper("jax.jvp"),
    "static": """\
def static(function):
    compiled, name = jax.jit(function), function.__name__

    def call(*inputs):
        if name not in traces:
            equations = jax.make_jaxpr(compiled)(*inputs).eqns
            found = [(e.primitive.name, e.params.get("name")) for e in equations]
            traces[name] = found == [("jit", name)]
        return compiled(*inputs)

    return call""",
    "custom_nodes": """\
def custom_nodes(function, key, parameters, closed_over):
    def call(*inputs):
        if key not in traced:
            program = jax.make_jaxpr(function)(*inputs)
            given = {id(tensor): name for name, tensor in closed_over.items()}
            names = dict(zip(map(id, program.jaxpr.invars), parameters))
            for variable, value in zip(program.jaxpr.constvars, program.consts):
                names[id(variable)] = given.get(id(value))
            traced[key] = []
            for node in (e for e in program.eqns if e.primitive.name == "custom_vjp_call"):
                values, hoisted = list(map(id, node.invars)), node.params["num_consts"]
                uses = dict.fromkeys([*values[hoisted:], *filter(names.get, values[:hoisted])])
                traced[key].append({"results": len(node.outvars), "uses": [*map(names.get, uses)]})
        return function(*inputs)

    return call""",
    # An array with unequal shards exists only inside the compiler, which has to be asked about it.
    "constrained": """\
def constrained(name, tensor, sharding):
    def note(chosen):
        counts = [1] * tensor.ndim
        for axis, count in zip(layout(chosen)["placements"], mesh.devices.shape):
            if axis != "replicate":
                counts[axis] *= count
        pieces[name] = [[-(-size // count) for size, count in zip(tensor.shape, counts)]]

    tensor = lax.with_sharding_constraint(tensor, sharding)
    jax.debug.inspect_array_sharding(tensor, callback=note)
    return tensor""",
    "layout": """\
def layout(sharding):
    if not isinstance(sharding, jax.NamedSharding):
        return None
    groups = [(part,) if isinstance(part, str) else part or () for part in sharding.spec]
    axes = {name: axis for axis, group in enumerate(groups) for name in group}
    placements = [axes.get(name, "replicate") for name in sharding.mesh.axis_names]
    return {"mesh": list(sharding.mesh.devices.shape), "placements": placements}""",
    "on_each_device": """\
def on_each_device(tensor):
    views = [np.array(tensor) for _ in tensor.addressable_shards]
    for view, shard in zip(views, tensor.addressable_shards):
        view[shard.index] = np.asarray(shard.data)
    return views""",
    "instantiated": """\
def instantiated(cotangent):
    is_symbolic = isinstance(cotangent, jax.custom_derivatives.SymbolicZero)
    return jnp.zeros(cotangent.shape, cotangent.dtype) if is_symbolic else cotangent""",
    "dump": """\
def dump(function, inputs, cotangents):
    def both(inputs, cotangents):
        return jax.vjp(function, *inputs, has_aux=True)[1](cotangents)

    programs = {
        "forward": jax.make_jaxpr(function)(*inputs),
        "gradient": jax.make_jaxpr(both)(inputs, cotangents),
    }
    return {
        f"dump: {name}.jaxpr.txt": program.pretty_print(name_stack=True, use_color=False)
        for name, program in programs.items()
    }""",
}


def helpers(mesh: Mesh, recomputes: bool, reading: str, first_device: int) -> dict[str, str]:
    """`reading` is the expression for the NumPy values of `tensor`."""
    axes = tuple(MESH_AXES[: len(mesh)])
    devices = "jax.devices()" + f"[{first_device}:]" * bool(first_device)
    return _FIXED | {
        "mesh": f"mesh = jax.sharding.Mesh(np.resize({devices}, {mesh}), {axes})",
        "pull": _PULL.format(evidence=_RERUNS * recomputes),
        "numpy": function("numpy", ["tensor"], [f"return {reading}"]),
    }
