"""What the arrays in the modules of Flax and Equinox are for. Neither library is imported here."""

import sys
from collections.abc import Mapping
from types import FunctionType
from typing import Any

import jax

from gradspec.backends.framework import Branch, Role

_JITTED = type(jax.jit(abs))
_STATE = ("['batch_stats']", "['cache']")
"""The collections in which Linen's own layers keep what is not trained."""


def _is(node: Any, module: str, name: str) -> bool:
    return isinstance(node, getattr(sys.modules.get(module), name, ()))


def is_nnx_module(node: Any) -> bool:
    return _is(node, "flax.nnx", "Module")


def _is_linen(node: Any) -> bool:
    """Whether it is a Linen module, or a method of one such as `apply`."""
    return any(_is(x, "flax.linen", "Module") for x in (node, getattr(node, "__self__", None)))


def _role(item: Any, outer: Role | None) -> Role | None:
    if _is(item, "flax.nnx", "Param"):
        return "parameter"
    is_state = _is(item, "equinox.nn", "State") or _is(item, "equinox.nn", "StateIndex")
    if is_state or _is(item, "flax.nnx", "Variable") or is_nnx_module(item):
        return "constant"  # `nnx.grad` differentiates only with respect to each `nnx.Param`.
    if _is(item, "equinox", "Module"):  # One that cannot be called may hold a batch of inputs.
        is_data = outer == "constant" or (outer == "argument" and not callable(item))
        return outer if is_data else "unmarked"
    is_callable = callable(item) and not isinstance(item, jax.tree_util.Partial)
    is_own_module = is_callable and jax.tree_util.is_tree_node(type(item))
    return outer or ("unmarked" if is_own_module else None)


def roles(node: Any, branch: Branch, outer: Role | None) -> list[Role | None]:
    """Give the role of each item of a container, whose own role is `outer`."""
    found = [_role(item, outer) for item in branch.items]
    if "flax.linen" not in sys.modules:
        return found
    # A Linen module holds no arrays. Its variables are a dict that is kept beside it.
    methods = (x for x in branch.items if callable(x))
    has_module = outer is None and any(map(_is_linen, (*methods, getattr(node, "apply_fn", None))))
    for n, (step, item) in enumerate(zip(branch.steps, branch.items, strict=True)):
        if isinstance(item, Mapping) and step in _STATE:
            found[n] = "constant"
        elif isinstance(item, Mapping) and (step == "['params']" or has_module):
            found[n] = "parameter"
    return found


def _without_steps(node: Any) -> Branch:
    values, shape = jax.tree.flatten(node, lambda item: item is not node)
    return Branch([""] * len(values), values, shape.unflatten)


def branch(node: Any) -> Branch | None:
    """Open what Flax or Equinox wraps around arrays, without adding to their paths."""
    if _is(node, "flax.linen", "Module") and (scope := node.scope) is not None:
        module, variables = node.unbind()
        options = {"rngs": scope.rngs, "mutable": scope.mutable}
        return Branch([""], [variables], lambda items: module.bind(*items, **options))
    if _is(node, "flax.nnx", "Variable") and jax.tree_util.is_tree_node(type(node)):
        return _without_steps(node)._replace(is_mutable=True)
    if _is(node, "equinox", "Module") and type(node).__name__ == "_JitWrapper":
        inner = node.__wrapped__
        # The copy of a function would be compiled anew for each call, unlike that of a module.
        rewrap = sys.modules["equinox"].filter_jit
        is_function = isinstance(inner, FunctionType)
        return Branch([""], [inner], lambda items: items[0] if is_function else rewrap(*items))
    if type(node).__module__.startswith("equinox._") and type(node).__name__.endswith("Wrapper"):
        return _without_steps(node)
    return None


def unjitted(node: Any) -> Any:
    """Return the function behind `jax.jit` or `nnx.jit`, or None for anything else."""
    is_nnx = type(node).__module__.startswith("flax.") and "JitWrapped" in type(node).__name__
    return getattr(node, "__wrapped__", None) if is_nnx or isinstance(node, _JITTED) else None
