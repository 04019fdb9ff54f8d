"""Change how JAX traces while a step runs, for what a finished jaxpr cannot show or undo.

JAX caches traces. Those that are made here are kept apart from the caller's by a context that is
part of every cache key.
"""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any
from unittest import mock

import jax
import jax.numpy as jnp
import numpy as np
from jax.ad_checkpoint import checkpoint_name

from gradspec.backends.jax.check.step.flow import CUSTOM_RULE
from gradspec.backends.jax.check.step.survey import LOSS_COTANGENT
from gradspec.backends.jax.check.step.trees import without_half
from gradspec.backends.private import require
from gradspec.recording.support import BadStep

_CONTEXT = jax.make_user_context()
_ONE_AT_A_TIME = threading.RLock()
_COMPILED_FORMATS = {"bfloat16": r"\bbf16\[", "float16": r"\bf16\[", "float8": r"\bf8e\w+\["}
_COMPILED_DRAW = r"rng-bit-generator|threefry|constant\(466688986\)|jit\(_uniform\)"
"""Signs of random numbers in XLA's text. The constant is that of the Threefry hash."""

Method = Callable[..., Any]


@cache
def _backward_function_type() -> type:
    found = []
    jax.eval_shape(lambda x: found.append(type(jax.vjp(lambda y: y, x)[1])), 0.0)
    return found[0]


def _marking_the_loss(call: Method) -> Method:
    def marked(backward: Any, cotangent: Any, *others: Any) -> Any:
        leaves = jax.tree.leaves(cotangent)
        if all(not np.shape(x) and jnp.issubdtype(jax.typeof(x), jnp.floating) for x in leaves):
            cotangent = checkpoint_name(cotangent, LOSS_COTANGENT)
        return call(backward, cotangent, *others)

    return marked


def _marking_custom_rules(call: Method) -> Method:
    def marked(rule: Any, /, *args: Any, **kwargs: Any) -> Any:
        if str(getattr(rule.fun, "__module__", "")).startswith(("jax.", "flax.")):
            return call(rule, *args, **kwargs)
        with jax.named_scope(CUSTOM_RULE):
            return call(rule, *args, **kwargs)

    return marked


def _without_half_precision(check: Method) -> Method:
    def widened(dtype: Any, *args: Any, **kwargs: Any) -> Any:
        return without_half(check(dtype, *args, **kwargs))

    return widened


def _in_this_thread(call: Method, change: Callable[[Method], Method]) -> Method:
    changed, thread = change(call), threading.get_ident()
    return lambda *args, **kwargs: (changed if threading.get_ident() == thread else call)(
        *args, **kwargs
    )


@contextmanager
def patched(trace: Any, widens: bool) -> Iterator[None]:
    """`trace` is the `StepTrace`. `widens` puts float32 in place of every coarser format."""

    def outside_the_trace(call: Method) -> Method:
        """JAX takes any trace for that of jit, under which it refuses these functions."""

        def allowed(*args: Any, **kwargs: Any) -> Any:
            if jax.extend.core.find_top_trace(()) is not trace:
                return call(*args, **kwargs)
            with jax.core.eval_context():
                return call(*args, **kwargs)

        return allowed

    def reading_the_text(call: Method) -> Method:
        def read(compiled: Any, /, *args: Any, **kwargs: Any) -> Any:
            text = compiled.as_text() or ""
            if re.search(_COMPILED_DRAW, text):
                raise BadStep(
                    "it draws random numbers in a function that was compiled ahead of time;"
                    " call the jitted function instead"
                )
            trace.formats.update(
                x for x, sign in _COMPILED_FORMATS.items() if re.search(sign, text)
            )
            return outside_the_trace(call)(compiled, *args, **kwargs)

        return read

    changes: list[tuple[Any, str, Callable[[Method], Method]]] = [
        (_backward_function_type(), "__call__", _marking_the_loss),
        (jax.custom_vjp, "__call__", _marking_custom_rules),
        (jax.custom_jvp, "__call__", _marking_custom_rules),
        (jax.stages.Compiled, "__call__", reading_the_text),
        (jax.set_mesh, "__init__", outside_the_trace),
        (jax.sharding, "get_mesh", outside_the_trace),
    ]
    with _ONE_AT_A_TIME, ExitStack() as stack:
        if widens:
            # Every dtype that a user asks for passes here. Widening a finished jaxpr would not do,
            # since its constants are rounded already. JAX has no public way.
            require("jax", "float32 in place of half")
            choice = jax._src.dtypes, "check_and_canonicalize_user_dtype"
            changes.append((*choice, _without_half_precision))
            stack.enter_context(jax.default_matmul_precision("highest"))
        stack.enter_context(_CONTEXT("float32" if widens else "as written"))
        for owner, name, change in changes:
            changed = _in_this_thread(getattr(owner, name), change)
            stack.enter_context(mock.patch.object(owner, name, changed))
        yield
