"""Validate the arguments of `gradspec.check`, and run the check."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.backends.base import Backend
from gradspec.backends.framework import Framework
from gradspec.backends.registry import BACKEND_SPELLINGS, BUNDLED
from gradspec.check import frameworks, moved
from gradspec.check.cases.sizes import Dimensions, split_axes
from gradspec.check.cases.variations import CheckCases
from gradspec.check.checker import Checker
from gradspec.check.constants import detect_constants
from gradspec.check.derivatives.request import judge_further
from gradspec.check.inspection import differs_between_ranks, inspect_function
from gradspec.check.layers import with_failing_layer
from gradspec.check.overwrites import Overwrites
from gradspec.check.report import ModeResult, Report
from gradspec.check.running.device import stopping_with_the_device
from gradspec.check.subject import keras_layers, trees
from gradspec.check.subject.captures import Captures
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.check.subject.keras_setup import keras_prepared
from gradspec.errors import CannotRun, MovedApi, unknown
from gradspec.program.further import FIRST_ORDER, Further, parse_derivatives
from gradspec.program.modes import Mode


def _undecided(name: str, error: MovedApi, seed: int) -> Report:
    result = ModeResult("eager", "undecided", reason=str(error))
    return Report(name, error.release, seed, results=[result])


@moved.reported(_undecided)
def examine(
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
    """Run `gradspec.check` and return the report, without warnings. Only bad arguments raise."""
    for name, function in (("fn", fn), ("ref", fn if ref is None else ref)):
        if not callable(function):
            raise TypeError(f"{name} must be callable, and is a {type(function).__name__}")
        if isinstance(function, type):
            how = f"{function.__name__}.apply" if hasattr(function, "backward") else "an instance"
            raise TypeError(f"{name} is a class; give {how}")
    if not isinstance(kwargs, Mapping | None):
        raise TypeError(f"kwargs must be a mapping, and is a {type(kwargs).__name__}")
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"seed must be a whole number from 0, and is {seed!r}")
    try:
        further = parse_derivatives(derivatives)
    except ValueError as error:
        raise ValueError(f"derivatives: {error}") from None
    framework = _framework(fn, (args, kwargs)) if backend is None else _named(backend)
    named = _parsed(framework.default_modes if modes is None else modes, framework)
    functions = [fn] if ref is None else [fn, ref]
    with keras_prepared(framework, functions, (args, kwargs or {}), seed) as arguments:
        subject = FunctionUnderTest(framework, fn, *arguments, ref)
        report = _checked(subject, named, shapes, shard, overwrites, further, seed)
    required = set() if modes is None else set(map(str, named))
    for n, result in enumerate(report.results):
        is_required = result.mode in required
        if result.is_absent:  # "all" means all that the framework has.
            is_required = further[Further(result.derivative)]
        report.results[n] = replace(result, required=is_required)
    return report


def _checked(
    subject: FunctionUnderTest,
    named: list[Mode],
    shapes: Sequence[Any] | None,
    shard: Sequence[Any] | None,
    overwrites: Sequence[str | int] | None,
    further: Iterable[Further],
    seed: int,
) -> Report:
    framework = subject.framework
    axes = {} if shard is None else split_axes(shard, subject)
    report = Report(
        subject.name, f"{framework.name} {framework.target.version}".rstrip(), int(seed)
    )
    if subject.captures.has_compiled and framework.compiler_keeps_tensors:
        report.gaps.append("code that was compiled already ran uncompiled, except in static modes")
    dimensions, wanted = Dimensions(shapes, subject), _with_sharded(named, bool(axes))
    declared = Overwrites(overwrites, subject)
    if subject.ddp_wrappers and Mode() not in wanted:
        wanted = [Mode(), *wanted]  # DDP reduces gradients only in eager mode.
    if differs_between_ranks(subject):
        reason = "DDP averages the gradients of its ranks, so give every rank the same example"
        report.results = [ModeResult(str(mode), "undecided", reason=reason) for mode in wanted]
        return report
    stopping = stopping_with_the_device(report, wanted)
    with stopping, subject.generators.preserved(), np.errstate(all="ignore"):
        inspect_function(subject)
        subject = detect_constants(subject, report)
        checker = Checker(CheckCases(subject, dimensions, seed), axes, declared, report)
        checker.run(wanted)
        if report.findings and subject.captures.modules:
            report.findings[0] = with_failing_layer(checker)
        if any(result.verdict == "pass" for result in report.results):
            report.derivatives.append(FIRST_ORDER)
        for derivative in further:
            judge_further(checker, derivative, wanted)
    return report


def _named(backend: Backend | type[Backend] | str) -> Framework:
    if isinstance(backend, str) and (name := BACKEND_SPELLINGS.get(backend.lower())):
        return frameworks.load(name)
    from gradspec.backends.adapter.check.loading import library_of  # It is slow to import.

    return library_of(backend)


def _framework(fn: Any, arguments: Any) -> Framework:
    """Find the framework from the arguments' tensors, or else from those that `fn` holds."""

    def holds(framework: Framework, node: Any) -> bool:
        leaves = trees.deep_leaves(node, "", framework).values()
        found = (x for x in leaves if not isinstance(x, np.ndarray))
        has_keras = keras_layers.backend() == framework.name
        kinds = [framework.is_tensor, framework.is_module, *[keras_layers.is_keras] * has_keras]
        return any(is_kind(x) for x in found for is_kind in kinds)

    def closes_over(framework: Framework) -> bool:
        captures = Captures(framework)
        captures.add(fn, "")
        return bool(captures.tensors or captures.keras_layers) or holds(framework, fn)

    found = [f for f in frameworks.loaded() if holds(f, arguments)]
    found = found or list(filter(closes_over, frameworks.loaded()))
    if not found:
        frameworks.require_all()
        *others, last = (backend.title for backend in BUNDLED.values())
        titles = f"{', '.join(others)} or {last}"
        remedy = "convert numbers and NumPy arrays, or give your library's adapter as backend="
        raise TypeError(f"no argument is a tensor of {titles}; {remedy}")
    if len(found) > 1:
        raise TypeError(f"the arguments mix tensors of {' and '.join(f.name for f in found)}")
    if keras_layers.is_layer(fn) and keras_layers.backend() != found[0].name:
        problem = (
            f"Keras runs on {keras_layers.backend()}, but the arguments are of {found[0].name}"
        )
        raise TypeError(f"{problem}; pass NumPy arrays, or set KERAS_BACKEND before importing it")
    return found[0]


def _parsed(names: Sequence[str], framework: Framework) -> list[Mode]:
    if isinstance(names, str) or not names or not all(isinstance(name, str) for name in names):
        raise ValueError(f"modes must be a list such as ['eager', 'static'], and is {names!r}")
    try:
        modes = list(dict.fromkeys(map(Mode.parse, names)))
    except CannotRun as error:
        raise ValueError(f"modes: {error}") from None
    for feature, variant in (part for mode in modes for part in mode.parts):
        if variant and variant not in (valid := framework.variants[feature]):
            raise ValueError(f"modes: {unknown(f'variant of {feature}', variant, valid)}")
    return modes


def _with_sharded(modes: list[Mode], has_axes: bool) -> list[Mode]:
    """Add the sharded modes, and sort simplest first so that a failure can skip larger modes."""
    if any("sharded" in mode for mode in modes):
        if not has_axes:
            raise ValueError("a sharded mode needs shard=, with an axis or None for each argument")
    elif has_axes:
        modes = modes + [Mode((*mode.parts, ("sharded", ""))) for mode in modes]
    return sorted(modes, key=lambda mode: mode.complexity)
