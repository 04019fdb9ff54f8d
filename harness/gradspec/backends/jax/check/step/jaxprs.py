"""Find the jaxprs inside an op, and recognise one that was traced before."""

import hashlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.core import ClosedJaxpr, Jaxpr, Literal

Params: TypeAlias = Mapping[str, Any]
Path: TypeAlias = tuple[int, ...]
"""Leads from an op to one inside it: the number of a jaxpr, that of an equation, and so on."""

_SMALL_CONSTANT = 1 << 16
_WORTH_KEEPING = 8
"""A jaxpr with fewer equations compiles quickly."""
_CUSTOM_CALLS = ("custom_jvp_call", "custom_vjp_call")


def _is_jaxpr(value: Any) -> bool:
    return isinstance(value, Jaxpr | ClosedJaxpr)


def opened(jaxpr: Any) -> Any:
    return jaxpr.jaxpr if isinstance(jaxpr, ClosedJaxpr) else jaxpr


def inner(params: Params) -> Iterator[Any]:
    for value in params.values():
        yield from filter(_is_jaxpr, value if isinstance(value, tuple) else (value,))


def with_inner(params: Params, change: Callable[[int, Any], Any]) -> dict[str, Any]:
    """Put `change(number, jaxpr)` in place of each jaxpr, numbered as `inner` yields them."""
    numbers = count()

    def changed(value: Any) -> Any:
        if isinstance(value, tuple) and any(map(_is_jaxpr, value)):
            return getattr(value, "_make", tuple)(map(changed, value))
        return change(next(numbers), value) if _is_jaxpr(value) else value

    return {key: changed(value) for key, value in params.items()}


def is_backward(scope: str) -> bool:
    """Whether an op with this name stack is part of a backward pass."""
    return "transpose(" in scope


def _constant(value: Any) -> Hashable:
    if isinstance(value, jax.Array) and (
        value.size > _SMALL_CONSTANT
        or value.committed
        or jnp.issubdtype(value.dtype, jax.dtypes.extended)
    ):
        return id(value)  # It cannot change, and it lives as long as its jaxpr is remembered.
    return hashlib.blake2b(np.asarray(value).tobytes()).digest()


def _content(jaxpr: Any) -> tuple[Hashable, ...]:
    numbers: dict[Any, int] = {}

    def atom(x: Any) -> Hashable:
        is_literal = isinstance(x, Literal)
        return x.aval, _constant(x.val) if is_literal else numbers.setdefault(x, len(numbers))

    own = opened(jaxpr)
    found: list[Hashable] = [
        own is jaxpr,
        tuple(map(_constant, getattr(jaxpr, "consts", ()))),
        tuple(map(atom, (*own.constvars, *own.invars))),
    ]
    for equation in own.eqns:
        params = equation.params
        if equation.primitive.name in _CUSTOM_CALLS:  # Nothing will differentiate it any more.
            params = {"call_jaxpr": params["call_jaxpr"]}
        settings = tuple(with_inner(params, lambda _, x: _content(x)).items())
        atoms = tuple(map(atom, (*equation.invars, *equation.outvars)))
        scope = equation.source_info.name_stack
        found.append((equation.primitive, settings, atoms, equation.ctx, scope))
    return (*found, tuple(map(atom, own.outvars)))


def _size(jaxpr: Any) -> int:
    return sum(1 + sum(map(_size, inner(x.params))) for x in opened(jaxpr).eqns)


@dataclass(frozen=True)
class _ByContent:
    content: Hashable
    jaxpr: Any = field(compare=False)


@lru_cache(maxsize=128)
def _first(one: _ByContent) -> Any:
    return one.jaxpr


_earlier: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


def first_equal(jaxpr: Any) -> Any:
    """Return the first jaxpr that had this content, for which JAX may have compiled code.

    A step that calls `jax.jit` or `scan` on a function of its own would compile in every run.
    """
    if jaxpr not in _earlier:
        try:
            is_large = _size(jaxpr) >= _WORTH_KEEPING
            first = _first(_ByContent(_content(jaxpr), jaxpr)) if is_large else jaxpr
        except TypeError:
            first = jaxpr  # It has a setting that cannot be hashed.
        _earlier[jaxpr] = None if first is jaxpr else first
    first = _earlier[jaxpr] or jaxpr
    constants = (x for x in getattr(first, "consts", ()) if isinstance(x, jax.Array))
    return jaxpr if any(x.is_deleted() for x in constants) else first
