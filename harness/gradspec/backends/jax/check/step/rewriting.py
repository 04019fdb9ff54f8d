"""Run an op with some of the ops inside it changed or watched.

JAX has differentiated the op already, so a change reaches only the place that it names. Changed
jaxprs are new objects, and so share no compiled code with the user's.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend import core

from gradspec.backends.jax.check.step.jaxprs import Params, Path, opened, with_inner
from gradspec.program.dtypes import Array


class Edit(NamedTuple):
    path: Path
    action: Literal["scale", "fix", "watch"]
    argument: Any
    """The factor, the quantile that replaces random numbers, or the positions of the values to
    watch among the operands and results."""


Edits: TypeAlias = frozenset[Edit]
Watched: TypeAlias = dict[Path, list[Sequence[Array]]]
"""The watched values of an op, for each time that it ran."""

_watched: Watched = {}
"""Compiled code is kept between runs, so it must write to a place that does not change."""


def _note(path: Path, *values: Any) -> None:
    _watched.setdefault(path, []).append([np.array(x) for x in values])


def _readable(value: Any) -> Any:
    if jnp.issubdtype(value.dtype, jax.dtypes.prng_key):
        value = jax.random.key_data(value)
    # A callback runs on one device. XLA warns if it has to gather a value for that by itself.
    mesh = jax.typeof(value).sharding.mesh
    if mesh.empty or mesh.manual_axes:
        return value
    gather = jax.sharding.reshard if mesh.explicit_axes else jax.lax.with_sharding_constraint
    return gather(value, jax.NamedSharding(mesh, jax.P()))


def _constant(name: str, quantile: float, args: Sequence[Any], params: Params, like: Any) -> Any:
    if name == "random_gamma":  # Its mean.
        return jnp.log(args[1]) if params["log_space"] else args[1]
    return jax.lax.full_like(like, np.array(int(quantile * 2 ** params["bit_width"]), like.dtype))


def _bind(primitive: Any, params: Params, args: Sequence[Any]) -> list[Any]:
    results = primitive.bind(*args, **primitive.get_bind_params(params))
    return list(results) if primitive.multiple_results else [results]


def _run_op(primitive: Any, params: Params, edits: Edits, path: Path, *args: Any) -> list[Any]:
    edits = frozenset(x for x in edits if x.path[: len(path)] == path)
    if all(x.path == path for x in edits):
        results = _bind(primitive, params, args)
    elif primitive.name == "shard_map":  # Only inside it do the names of its axes exist.
        results = jax.shard_map(
            partial(_run_jaxpr, params["jaxpr"], edits, (*path, 0)),
            mesh=params["mesh"],
            in_specs=params["in_specs"],
            out_specs=list(params["out_specs"]),
            axis_names=params["newly_manual_axes"],
            check_vma=params["check_vma"],
        )(*args)
    else:
        edited = with_inner(params, lambda number, x: _retraced(x, edits, (*path, number)))
        results = _bind(primitive, edited, args)
    for _, action, argument in (x for x in edits if x.path == path):
        if action == "scale":
            results = [results[0] * argument]
        elif action == "fix":
            results = [_constant(primitive.name, argument, args, params, results[0])]
        else:
            values = [_readable(jnp.asarray([*args, *results][n])) for n in argument]
            jax.debug.callback(partial(_note, path), *values)
    return results


def _run_jaxpr(jaxpr: Any, edits: Edits, path: Path, *args: Any) -> list[Any]:
    own = opened(jaxpr)
    variables, given = (*own.constvars, *own.invars), (*getattr(jaxpr, "consts", ()), *args)
    values = dict(zip(variables, given, strict=True))

    def read(atom: Any) -> Any:
        return atom.val if isinstance(atom, core.Literal) else values[atom]

    for number, equation in enumerate(own.eqns):
        operands = map(read, equation.invars)
        with equation.ctx.manager:
            found = _run_op(equation.primitive, equation.params, edits, (*path, number), *operands)
        values.update(zip(equation.outvars, found, strict=True))
    return list(map(read, own.outvars))


def _retraced(jaxpr: Any, edits: Edits, path: Path) -> Any:
    if not any(x.path[: len(path)] == path for x in edits):
        return jaxpr
    types = [x.aval for x in opened(jaxpr).invars]
    new = jax.make_jaxpr(partial(_run_jaxpr, jaxpr, edits, path))(*types)
    return new if isinstance(jaxpr, core.ClosedJaxpr) else new.jaxpr


@lru_cache(maxsize=256)
def _compiled(
    primitive: Any, params: tuple[tuple[str, Any], ...], edits: Edits, has_results: bool
) -> Callable[..., list[Any]]:
    def edited(*args: Any) -> list[Any]:
        results = _run_op(primitive, dict(params), edits, (), *args)
        return results if has_results else []

    function: Callable[..., list[Any]] = jax.jit(edited)
    return function


def run_edited(
    primitive: Any,
    params: Params,
    args: Sequence[Any],
    edits: Iterable[Edit],
    has_results: bool = True,
) -> tuple[list[Any], Watched]:
    """Without `has_results`, only what the watched values need is compiled and run."""
    try:
        function = _compiled(primitive, tuple(params.items()), frozenset(edits), has_results)
        results = jax.block_until_ready(function(*args))
        jax.effects_barrier()
        return results, dict(_watched)
    finally:
        _watched.clear()
