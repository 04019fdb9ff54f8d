"""Find the float arguments that are meant as constants: masks, tables and running statistics."""

from collections.abc import Collection, Sequence
from contextlib import suppress

import numpy as np

from gradspec.check.cases.domains import looks_like_mask
from gradspec.check.cases.variations import Point
from gradspec.check.diagnosis import CONSTANT_HINT
from gradspec.check.report import Report
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.check.truth.truths import cotangents
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode

_NAMED = 4


def detect_constants(subject: FunctionUnderTest, report: Report) -> FunctionUnderTest:
    """Hold constant each argument that looks like a constant and gets no gradient from `fn`."""
    subject = _without_frozen(subject, report)
    framework, arguments, examples = subject.framework, _arguments(subject), subject.examples
    slots = [subject.slots[name] for name in arguments]
    may_mask = (slot.name for slot in slots if not (slot.requires_grad or slot.is_complex))
    masks = [name for name in may_mask if looks_like_mask(examples[name])]
    if subject.has_ref:  # An identity matrix is a weight, unless `ref` too treats it as a constant.
        masks = [n for n in masks if not _is_identity(examples[n]) or _ref_gives_none(subject, n)]
    unasked = [slot.name for slot in slots if not framework.is_trainable(slot.original)]
    candidates = [n for n in arguments if n in masks or (n in unasked and unasked != arguments)]
    constants = [name for name in candidates if _gets_none(subject, name)]
    if subject.has_ref:  # `x * mask` gives a mask a gradient, and `masked_fill` in `ref` does not.
        constants += [n for n in masks if n not in constants and _ref_gives_none(subject, n)]
    rest = [name for name in arguments if name not in constants]
    are_all = set(constants) == set(subject.differentiated)
    if not constants or are_all or not _backward_works(subject, rest):
        return subject
    for name in constants:
        if name in masks:
            report.notes.append(f"{name} is a mask without a gradient, and was held constant")
        else:
            report.gaps.append(f"{name} asks for no gradient and gets none, so it went unchecked")
    return subject.with_constants(constants)


def _without_frozen(subject: FunctionUnderTest, report: Report) -> FunctionUnderTest:
    """Hold constant the parameters that JAX code freezes, or that it cannot differentiate."""
    if not any(slot.may_be_frozen and slot.is_differentiated for slot in subject.passed):
        return subject
    paths = _gradient_paths(subject, "fn")
    in_ref = _gradient_paths(subject, "ref") if subject.has_ref else {}
    slots = [x for x in subject.passed if x.may_be_frozen and x.is_differentiated]
    slots = [x for x in slots if in_ref.get(x.name) != "open"]
    stopped = [x.name for x in slots if paths.get(x.name) == "stopped"]
    unused = [x.name for x in slots if paths.get(x.name) == "unused" and x.is_closed_over]
    if len(stopped + unused) == len(subject.differentiated):
        return subject
    if stopped:
        report.gaps.append(f"{_listed(stopped)} went unchecked, because of stop_gradient")
    subject = subject.with_constants(stopped + unused)
    closed = [x.name for x in subject.passed if x.is_closed_over and x.is_differentiated]
    arguments = _arguments(subject)
    if 0 < len(closed) < len(subject.differentiated) and not _backward_works(subject, arguments):
        without = subject.with_constants(closed)
        if _backward_works(without, arguments):  # A custom_vjp may close over a module.
            problem = "fn closes over their module, and raises when they are differentiated"
            report.gaps.append(f"{_listed(closed)} went unchecked: {problem}")
            return without
    return subject


def _gradient_paths(subject: FunctionUnderTest, which: str) -> dict[str, str]:
    runner, find = LocalRunner(subject, which, Mode()), subject.framework.gradient_paths
    with suppress(PassError):
        found = runner.inspected(PassInputs(subject.examples, 0), lambda f, x, _: find(f, x))
        return {slot.name: path for slot, path in zip(subject.passed, found, strict=True)}
    return {}


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more


def hint(subject: FunctionUnderTest) -> str | None:
    """Return a hint if `fn` raises only when certain arguments require a gradient."""
    arguments = _arguments(subject)
    raising = [name for name in arguments if not _backward_works(subject, [name], name)]
    rest = [name for name in arguments if name not in raising]
    if raising and raising != subject.differentiated and _backward_works(subject, rest):
        return f"it raises only for a gradient of {', '.join(raising)}; {CONSTANT_HINT}"
    return None


def _arguments(subject: FunctionUnderTest) -> list[str]:
    return [s.name for s in subject.passed if s.role == "argument" and s.is_differentiated]


def _is_identity(x: Array) -> bool:
    return x.ndim > 1 and x.shape[-1] == x.shape[-2] and bool(np.all(x == np.eye(x.shape[-1])))


def _gets_none(subject: FunctionUnderTest, name: str) -> bool:
    """Try the argument alone and with the others, in case `needs_input_grad` is misread."""
    return not any(_backward_works(subject, asked, name) for asked in ([name], _arguments(subject)))


def _ref_gives_none(subject: FunctionUnderTest, name: str) -> bool:
    asked = _arguments(subject)
    ref_runs = _backward_works(subject, asked, which="ref")
    return ref_runs and not _backward_works(subject, asked, name, "ref")


def _backward_works(
    subject: FunctionUnderTest, asked: Collection[str], needed: str | None = None, which: str = "fn"
) -> bool:
    """Return whether a pass with gradients for `asked` runs, and gives the `needed` gradient."""
    own = subject.with_constants([name for name in _arguments(subject) if name not in asked])
    runner, point = LocalRunner(own, which, Mode()), Point(own.examples, 0)
    try:
        result = runner.run(PassInputs(point.values, point.seed))[0]
        seeds = cotangents(point, result, result.formats)
        result = runner.run(PassInputs(point.values, point.seed, seeds))[0]
    except PassError:
        return False
    return needed not in result.missing
