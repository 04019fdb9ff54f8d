"""Describe backends for `gradspec list`."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import refgrad
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.opening import available, open_backend
from gradspec.backends.registry import BUNDLED
from gradspec.codegen.target import Target
from gradspec.engine.defined import named_kernels, provide
from gradspec.program.dtypes import DTYPES
from gradspec.program.modes import FEATURES, combinations
from gradspec.program.signature import signature
from gradspec.spec.catalogue import defined_ops
from gradspec.spec.loader import Spec

_WIDTH = 100


def overview(python: str | None) -> str:
    names = available(python)
    missing = [name for name in BUNDLED if name not in names]
    line = f"Backends: {', '.join(names)}."
    return f"{line} Not installed: {', '.join(missing)}." if missing else line


def coverage(backend: str, specs: Sequence[Spec], device: str, python: str | None) -> Iterator[str]:
    """List what a backend supports. Only the ops of `specs` count, or all ops if it is empty."""
    defined = defined_ops(specs)
    target = open_backend(backend, device, python, set(map(str, defined)))
    # Listing imports no kernel, so it takes each one to have every input and option.
    provide(target, defined, {})
    for kernel in () if isinstance(target, AdapterTarget) else named_kernels(defined, target.name):
        own = signature(kernel.op)
        whole = replace(kernel, inputs=tuple(own.inputs), options=tuple(own.options))
        target.kernels = {**target.kernels, kernel.op: whole}
    title = f"{target.name} {target.version}".rstrip()
    yield f"{title} on {target.device}, Python {target.python_version}"
    ops = sorted({spec.op for spec in specs if spec.op} if specs else refgrad.OPS)
    modes, has = combinations(FEATURES), [op for op in ops if target.takes(op) is not None]
    variants = (f"{f}:{name}" for f, names in target.variants.items() for name in names if name)
    rows: dict[str, Iterable[str]] = {
        "modes": (str(mode) for mode in modes if not target.lacks(mode)),
        "variants": variants,
        "lacks modes": (str(mode) for mode in modes if target.lacks(mode)),
        "dtypes": (dtype for dtype in DTYPES if dtype in target.dtypes),
        "lacks dtypes": (dtype for dtype in DTYPES if dtype not in target.dtypes),
        "ops": (op for op in has if not target.assembles(op)),
        "assembled from other ops": filter(target.assembles, has),
        "lacks ops": (op for op in ops if op not in has),
        "does not take": (f"{op}.{name}" for op in has for name in _not_taken(target, op)),
    }
    for label, words in ((label, list(words)) for label, words in rows.items()):
        line = f"{label} ({len(words)}): {', '.join(words)}"
        if words:
            yield from textwrap.wrap(line, _WIDTH, initial_indent="  ", subsequent_indent="    ")
    yield from (f"  {remark}" for remark in target.remarks)


def _not_taken(target: Target, op: str) -> list[str]:
    expected = signature(op)
    taken = {*(target.takes(op) or ()), *expected.implied}
    return [name for name in (*expected.inputs, *expected.options) if name not in taken]
