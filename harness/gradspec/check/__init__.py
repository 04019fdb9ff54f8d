"""`gradspec.check`: check the gradients of a user's own function or module."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gradspec.backends.base import Backend
from gradspec.check.report import Mismatch, Report, Undecided


def check(
    fn: Callable[..., Any],
    *args: Any,
    kwargs: Mapping[str, Any] | None = None,
    ref: Callable[..., Any] | None = None,
    shapes: Sequence[Any] | None = None,
    modes: Sequence[str] | None = None,
    shard: Sequence[Any] | None = None,
    overwrites: Sequence[str | int] | None = None,
    derivatives: str | Sequence[str] | None = None,
    seed: int = 0,
    backend: Backend | type[Backend] | str | None = None,
) -> Report:
    """Check the gradients of `fn(*args, **kwargs)` in a bundled framework, or another library.

    The float tensors among the arguments are differentiated, and so are a module's parameters.

    `ref` is a plain version of `fn`. Without one, the truth comes from finite differences.
    `shapes` names each argument's axes, as in `["N H", "H", None]`, and lets their sizes vary.
    `modes` defaults to eager, static and recompute. One that is named here has to run.
    `shard` gives each argument an axis to split, or None, and adds the sharded modes.
    `overwrites` names what `fn` overwrites on purpose: arguments, by name or position, or
    "cotangents", "outputs" or "saved tensors".
    `derivatives` adds "second order", "forward" or "vmap" to the first derivative, or "all".
    `backend` is the adapter of a library that gradspec does not bundle.

    Raises `Mismatch` if something is wrong, and `Undecided` if a gradient could not be judged.
    """
    __tracebackhide__ = True
    from gradspec.check.entry import examine

    options: Any = {"shapes": shapes, "modes": modes, "shard": shard, "overwrites": overwrites}
    options["backend"] = backend
    report = examine(
        fn, *args, kwargs=kwargs, ref=ref, derivatives=derivatives, seed=seed, **options
    )
    if report.findings:
        raise Mismatch(report) from report.cause
    if report.is_undecided:
        raise Undecided(report) from report.cause
    for gap in report.warnings:
        warnings.warn(f"gradspec.check of {report.name}: {gap}", stacklevel=2)
    return report
