"""Give an opened backend the ops that specs define: an adapter's own, or the named kernels."""

import contextlib
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gradspec.backends.adapter.interface import convention_of
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.opening import TRY_OPTIONS
from gradspec.codegen.kernels import Kernel
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun
from gradspec.program.defined import DefinedOp
from gradspec.workers.processes import Workers

_DESCRIBE_KERNEL = """\
{loading}


def run():
    import inspect

    if not callable({callable}):
        raise TypeError(f"it is a {{type({callable}).__name__}}, which is not callable")
    try:
        parameters = inspect.signature({callable}).parameters.values()
    except (TypeError, ValueError):
        return None
    return [(p.name, p.kind.name, p.default is p.empty) for p in parameters]"""


def add_to_adapter(target: AdapterTarget, ops: Iterable[DefinedOp]) -> None:
    """Match the adapter's functions to the ops of the same names, or raise `CannotRun`."""
    new = [op for op in ops if op not in target.conventions]
    for op in new:
        try:
            target.add_defined(op)
        except CannotRun as error:
            raise CannotRun(f"backend {target.name!r}: {error}") from None
    calls = {op: call for op, call in target.trial_calls().items() if op in new}
    if calls and not target.repeats_the_truth:
        named = {str(op): call for op, call in calls.items()}
        source, dtype = target.prelude(()), target.dtypes[0]
        with contextlib.suppress(CannotRun), Workers(source, python=target.python) as worker:
            rejected = worker.ask(TRY_OPTIONS, dtype=dtype, calls=named)
            target.drop_options({op: rejected[str(op)] for op in calls})


def add_kernels(target: Target, kernels: Mapping[Kernel, str]) -> None:
    """Import each kernel in a worker, and read its signature, or raise `CannotRun`.

    Each comes with the place that names it. A kernel that does not load is no finding.
    """
    new = {kernel: place for kernel, place in kernels.items() if kernel.op not in target.kernels}
    if not new:
        return
    with Workers(target.prelude(()), preloaded=target.preloaded, python=target.python) as worker:
        for kernel, place in new.items():
            source = _DESCRIBE_KERNEL.format(loading=kernel.loading, callable=kernel.callable)
            try:
                parameters = worker.ask(source)
            except CannotRun as error:
                raise CannotRun(f"{place}: cannot load {kernel.source}: {error}") from None
            own = convention_of(kernel.op, parameters, f"{place}: {kernel.source}")
            known = replace(kernel, inputs=own.inputs, least_inputs=own.least_inputs)
            target.kernels = {**target.kernels, kernel.op: replace(known, options=own.options)}
