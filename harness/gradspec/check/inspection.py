"""Run a function eagerly before the check, to learn what it does besides its result."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from types import MethodType
from typing import Any

from gradspec.backends.framework import Function
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.inputs import Inputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject import trees
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.modes import Mode


def inspect_function(subject: FunctionUnderTest) -> None:
    """Record on `subject` its ops, in-place updates, and gradients that cannot be checked."""
    runner = LocalRunner(subject, "fn", Mode())
    call = PassInputs(subject.examples, 0, watches=True)
    with suppress(PassError):  # The checker reports this error later.
        subject.ops = runner.inspected(call, lambda f, x, _: subject.framework.ops(f, x))
        subject.may_draw = subject.ops.may_draw or _ref_may_draw(subject, call)
    if not subject.framework.is_mutable:
        return
    with suppress(PassError):
        subject.updated_in_place = runner.run(call)[0].updated
        _note_other_leaves(subject, runner, call)


def _ref_may_draw(subject: FunctionUnderTest, call: PassInputs) -> bool:
    if not subject.has_ref:
        return False
    runner = LocalRunner(subject, "ref", Mode())
    return runner.inspected(call, lambda f, x, _: subject.framework.ops(f, x)).may_draw


def _note_other_leaves(subject: FunctionUnderTest, runner: LocalRunner, call: PassInputs) -> None:
    """Record the outputs and leaves that have a gradient, but that the check cannot handle."""
    framework = subject.framework

    def read(function: Function, tensors: Sequence[Any], inputs: Inputs) -> dict[Any, Any]:
        result = runner.flat.invoke(*runner.flat.build(tensors))
        outputs = runner.flat.floats(result)
        for name, x in trees.deep_leaves(result, "out", framework).items():
            if framework.is_tensor(x) and name not in outputs and framework.is_trainable(x):
                subject.unchecked[name] = f"it carries a gradient, but is {framework.dtype(x)}"
        subject.reentrant_regions = framework.reentrant_regions(outputs)
        unknown = framework.leaves_out_of_reach(function, tensors, inputs.tensors.values())
        return unknown | framework.other_leaves(outputs, inputs.leaves.values())

    if first := runner.inspected(call, read):
        # Run twice, to ignore the leaves that the function creates anew in each call.
        for key in first.keys() & runner.inspected(call, read).keys():
            subject.unchecked[_described(subject, first[key])] = framework.out_of_reach


def _described(subject: FunctionUnderTest, leaf: Any) -> str:
    framework = subject.framework
    for prefix, module in subject.captures.modules.items():
        for name, x in getattr(module, "named_parameters", tuple)():
            if x is leaf:
                return f"{prefix}.{name}".removeprefix(".")
    return f"a tensor of shape {tuple(leaf.shape)}" if framework.is_tensor(leaf) else "a tensor"


def cuts_off_a_reentrant_region(subject: FunctionUnderTest, call: PassInputs) -> bool:
    """Return whether no input of a reentrant checkpoint requires a gradient in this call.

    Such a checkpoint is documented to give no gradients.
    """

    def count(function: Function, tensors: Sequence[Any], _: Inputs) -> int:
        return subject.framework.reentrant_regions(function(*tensors))

    runner = LocalRunner(subject, "fn", Mode())
    plain = PassInputs(call.values, call.seed, wanted=call.wanted)
    with suppress(PassError):
        regions = subject.reentrant_regions
        return bool(regions) and runner.inspected(plain, count) < regions
    return False


def differs_between_ranks(subject: FunctionUnderTest) -> bool:
    """Return whether DDP's ranks have different examples. `.grad` then holds their mean."""
    framework = subject.framework
    for module in (m for m in subject.ddp_wrappers if framework.ddp_world_size(m) > 1):
        digest = hashlib.sha256(b"".join(x.tobytes() for x in subject.examples.values()))
        if len(set(framework.all_gather(module, digest.hexdigest()))) > 1:
            return True
    return False


def custom_backwards(subject: FunctionUnderTest, which: str) -> dict[Any, str]:
    """Find the hand-written backward functions of "fn" or "ref", each by a key with its name."""
    call, find = PassInputs(subject.examples, 0), subject.framework.custom_backwards
    with suppress(PassError):
        return LocalRunner(subject, which, Mode()).inspected(call, lambda f, x, _: find(f, x))
    return {}


def shared_backwards(subject: FunctionUnderTest) -> list[str]:
    """Name the custom backward functions that `ref` uses too, and therefore cannot confirm."""
    is_bound = isinstance(subject.fn, MethodType)  # Each access makes a new bound method.
    if subject.ref is subject.fn or (is_bound and subject.ref == subject.fn):
        return [subject.name]
    theirs = custom_backwards(subject, "ref")
    if subject.reentrant_regions:  # A reentrant checkpoint hides the nodes inside it.
        return sorted(set(theirs.values()))
    ours = custom_backwards(subject, "fn") if theirs else {}
    return sorted({name for key, name in ours.items() if key in theirs})
