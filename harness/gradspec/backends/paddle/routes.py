"""Choose which of Paddle's mechanisms runs a script in a mode, or say why none can."""

from dataclasses import replace

from gradspec.backends.paddle.in_place import check_updates
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mesh, Mode
from gradspec.program.script import Script
from gradspec.program.steps import Action, Call, Function, Jacobians, Pullback

_MOST_AXES = 9
_NO_COMPILER_FOR_RANKS = (
    "on the CPU, Paddle compiles distributed tensors only for training, and only on one rank"
)


def trains_on_one_rank(script: Script, mode: Mode) -> bool:
    if not ("static" in mode and "sharded" in mode and script.trained):
        return False
    return mode.variant("static") in ("", "dist_to_static") and len(script.mesh) == 1


def chosen_variants(script: Script, mode: Mode) -> Mode:
    """Fill in each variant that the mode leaves open, if the default cannot run the script."""
    parts = dict(mode.parts)
    if trains_on_one_rank(script, mode):
        parts |= {"static": "dist_to_static", "sharded": "one_rank"}
    if "static" not in parts or "recompute" not in parts:
        return Mode(tuple(parts.items()))
    if not parts["static"] and script.is_behaviour and _compiles_a_region(script):
        parts["static"] = "program"
    if parts["static"] in ("program", "dist_to_static"):
        parts["recompute"] = "pass"
    elif not parts["recompute"] and (not script.is_behaviour or _has_compiled_region(script)):
        parts["recompute"] = "reentrant"
    return Mode(tuple(parts.items()))


def fitted(script: Script, mode: Mode) -> Script:
    """Adapt a script to a mode whose variants are all named, or raise `Unsupported`."""
    parts = dict(mode.parts)
    check_updates(script, mode)
    if "sharded" in parts and parts["sharded"] != "one_rank":
        _check_ranks(script, mode)
    if any(len(x.shape) > _MOST_AXES for x in _tensors(script)):
        raise Unsupported(f"a tensor of Paddle has at most {_MOST_AXES} axes")
    if "recompute" in parts and _recomputes_a_derivative(script):
        # Paddle raises "An unexpected backward called on a tensor", or has gradients off there.
        raise Unsupported("Paddle's recompute allows no backward pass inside its region")
    if "static" in parts and _has_a_jacobian_of_unknown_size(script):
        raise Unsupported("a compiled Jacobian needs a shape that does not depend on data")
    if parts.get("static") == "program" and "recompute" in parts and script.draws:
        # The private pass replays randomness only after a seed op, which such a Program lacks.
        raise Unsupported("in a plain Program, the recompute pass draws again for a random op")
    if parts.get("static") == "program" and script.calls:
        raise Unsupported("a Program is built for one call")
    if mode.is_dynamic and script.is_behaviour:
        raise Unsupported("gradspec gives an InputSpec only to programs of ops")
    if parts.get("static") not in ("to_static", "dynamic") or "recompute" not in parts:
        return script
    if not script.is_behaviour:
        script = _with_regions_compiled(script)
    if _compiles_a_region(script):
        # Paddle gives the right numbers here, but does not claim to recompute anything.
        raise Unsupported("to_static keeps what a region inside it saves, and never recomputes")
    if parts["recompute"] == "non_reentrant" and _has_compiled_region(script):
        # Likewise, a compiled function bypasses the hooks that drop saved tensors.
        raise Unsupported("non-reentrant recompute never runs a compiled function again")
    return script


def holds_bfloat16(script: Script) -> bool:
    return any(script.dtype_of(x) == "bfloat16" and not x.is_autocast for x in _tensors(script))


def _tensors(script: Script) -> list[Input]:
    tables = (script.types, *(function.types for function in script.every_function()))
    return [x for types in tables for x in types.values()]


def _check_ranks(script: Script, mode: Mode) -> None:
    if "static" in mode:
        taken = (f.types[x] for f in _marked(script, "static") for x in f.parameters)
        if mode.variant("static") != "to_static" or not all(x.is_local for x in taken):
            # Paddle's docs compile distributed tensors only with dist.to_static, which trains.
            raise Unsupported(_NO_COMPILER_FOR_RANKS)
    is_empty = any(0 in x.shape for x in _tensors(script))
    is_too_short = any(
        isinstance(axis, int) and x.shape[axis] < ranks
        for x in script.inputs
        for axis, ranks in zip(script.layout(x.name), script.mesh, strict=True)
    )
    if (is_empty or is_too_short) and not script.is_behaviour:
        # Two specs report this fault of Paddle's. Nearly every other spec would hit it too, and
        # each hit costs a crash or a deadlock of the ranks.
        raise Unsupported(
            "Paddle fails on a distributed tensor without elements on every rank: "
            "see behaviours/distributed/empty_shard and empty_tensor"
        )
    for step in script.every_step():
        if isinstance(step, Action) and step.verb == "from_local" and _is_uneven(step, script.mesh):
            # dtensor_from_local has no argument for the global shape.
            raise Unsupported("dtensor_from_local takes every rank's part to be equally large")


def _is_uneven(step: Action, mesh: Mesh) -> bool:
    splits = zip(step.options["layout"], mesh, strict=True)
    return any(isinstance(x, int) and step.options["shape"][x] % ranks for x, ranks in splits)


def _marked(script: Script, feature: str) -> list[Function]:
    return [function for function in script.called(script.steps) if feature in function.marks]


def _recomputes_a_derivative(script: Script) -> bool:
    regions = _marked(script, "recompute")
    inside = (*regions, *(called for f in regions for called in script.called(f.steps)))
    return any(isinstance(step, Pullback | Jacobians) for f in inside for step in f.steps)


def _compiles_a_region(script: Script) -> bool:
    inner = (called for f in _marked(script, "static") for called in script.called(f.steps))
    return any("recompute" in function.marks for function in inner)


def _has_compiled_region(script: Script) -> bool:
    """Tell whether some recomputed region consists only of compiled functions."""

    def is_compiled(function: Function) -> bool:
        return "static" in function.marks or all(
            isinstance(step, Call) and is_compiled(script.functions[step.function])
            for step in function.steps
        )

    return any(map(is_compiled, _marked(script, "recompute")))


def _with_regions_compiled(script: Script) -> Script:
    """Compile each region instead of the whole program, since only that nesting recomputes."""
    functions = {
        name: replace(f, marks=f.marks | {"static"} if "recompute" in f.marks else frozenset())
        for name, f in script.functions.items()
    }
    return replace(script, functions=functions)


def _has_a_jacobian_of_unknown_size(script: Script) -> bool:
    steps = list(script.every_step())
    selects = any(isinstance(x, Node) and x.op == "masked_select" for x in steps)
    return selects and any(isinstance(x, Jacobians) for x in steps)
