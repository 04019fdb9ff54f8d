"""Keep Paddle's global state, and what it has compiled, from passing into or out of a run."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

import paddle
from paddle.base import unique_name
from paddle.distributed.auto_parallel import interface
from paddle.distributed.fleet.meta_parallel import get_rng_state_tracker
from paddle.jit.dy2static.program_translator import ProgramCache, ProgramTranslator
from paddle.jit.sot.infer_meta import InferMetaCache, LayerInferMetaCache
from paddle.jit.sot.opcode_translator.executor.executor_cache import OpcodeExecutorCache
from paddle.jit.sot.symbolic.compile_cache import CompileSIRCache

import gradspec.recording
from gradspec.backends.paddle.check.step.access import PaddleAccess
from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.backends.paddle.check.step.precision import AMP

# `to_static` would translate our wrappers where it calls back into Python.
paddle.base.core.eval_frame_skip_file_prefix(
    tuple(str(Path(file).parent) for file in (__file__, gradspec.recording.__file__))
)


@cache
def _flag_names() -> list[str]:
    flags = paddle.base.framework._global_flags()
    return list(filter(flags.is_public, flags.keys()))


def _flags() -> dict[str, Any]:
    flags = paddle.base.framework._global_flags()
    return {name: flags[name] for name in _flag_names()}


def _restore_flags(saved: Mapping[str, Any]) -> None:
    paddle.set_flags({name: saved[name] for name, now in _flags().items() if now != saved[name]})


def _restore_device(device: str) -> None:
    if paddle.get_device() != device:
        paddle.set_device(device)


def _restore_dynamic_mode() -> None:
    if not paddle.in_dynamic_mode():
        paddle.disable_static()


@contextmanager
def _as_new(instance: Any) -> Iterator[None]:
    with mock.patch.dict(vars(instance)):
        type(instance).__init__(instance)
        yield


@contextmanager
def _compiling_anew() -> Iterator[None]:
    """A program has its dtypes and our constants built in.

    The default translator would also stop compiling a function after 20 copies of the model.
    """
    emptied: dict[int, Any] = {}
    with ExitStack() as stack:

        def program(look_up: Callable[..., Any], programs: Any, key: Any) -> Any:
            if id(programs) not in emptied:
                emptied[id(programs)] = programs
                stack.enter_context(_as_new(programs))
            return look_up(programs, key)

        stack.enter_context(wrapped(ProgramCache, "__getitem__", program))
        for kind in (OpcodeExecutorCache, CompileSIRCache, InferMetaCache, LayerInferMetaCache):
            stack.enter_context(_as_new(kind()))
        yield


@contextmanager
def buffers_kept(access: PaddleAccess, model: Any) -> Iterator[None]:
    """A step may call the caller's own model, as a teacher, and so update its batch norms."""
    with ExitStack() as stack:
        for _, buffer, _ in access.named(model, buffers=True):
            stack.callback(_restore_values, buffer, buffer.detach().clone())
        yield


def _restore_values(tensor: Any, saved: Any) -> None:
    if tensor.shape == saved.shape and tensor.numpy().tobytes() != saved.numpy().tobytes():
        tensor.set_value(saved)


@contextmanager
def isolated() -> Iterator[None]:
    with ExitStack() as stack:
        # Layers that the caller makes later get the names that they would have had.
        stack.enter_context(unique_name.guard(unique_name.generator.clone()))
        stack.callback(_restore_flags, _flags())
        stack.callback(_restore_device, paddle.get_device())
        stack.callback(_restore_dynamic_mode)
        stack.callback(paddle.set_default_dtype, paddle.get_default_dtype())
        stack.callback(paddle.jit.enable_to_static, ProgramTranslator().enable_to_static)
        stack.enter_context(mock.patch.object(interface, "_g_mesh", interface._g_mesh))
        stack.enter_context(_as_new(AMP.amp_global_state()))
        generators = get_rng_state_tracker()
        own = {"states_": dict(generators.states_), "seeds_": set(generators.seeds_)}
        stack.enter_context(mock.patch.dict(vars(generators), own))
        stack.enter_context(_compiling_anew())
        yield
