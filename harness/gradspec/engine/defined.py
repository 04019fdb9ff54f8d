"""Prepare a backend for the ops that specs define."""

from collections.abc import Iterable, Mapping

from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.defined import add_kernels, add_to_adapter
from gradspec.codegen.kernels import Kernel
from gradspec.codegen.target import Target
from gradspec.engine.user_code import folders_of
from gradspec.program.defined import DefinedOp
from gradspec.spec.loader import Spec


def named_kernels(ops: Iterable[DefinedOp], backend: str) -> dict[Kernel, str]:
    """Return the kernels that the ops' specs name for a backend, each with its place."""
    found = {}
    for op in ops:
        spec: Spec = op.spec
        if source := spec.body.kernels.get(backend):
            kernel = Kernel(op, str(source), tuple(map(str, folders_of(spec))))
            found[kernel] = str(spec.place("kernels", backend))
    return found


def provide(
    target: Target, ops: Iterable[DefinedOp], kernels: Mapping[Kernel, str] | None = None
) -> None:
    """Let a backend run those of the ops that it has. `kernels` replaces the specs' own."""
    if isinstance(target, AdapterTarget):
        add_to_adapter(target, ops)
    else:
        add_kernels(target, named_kernels(ops, target.name) if kernels is None else kernels)
