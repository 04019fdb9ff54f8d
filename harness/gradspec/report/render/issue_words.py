"""Describe a finding in the words of the framework's maintainers, who do not know gradspec's."""

from collections.abc import Sequence

from gradspec.findings.cells import JUDGED
from gradspec.findings.headline import headline
from gradspec.program.usage import Derivative
from gradspec.report.model import FindingRecord, Run

_FEATURES = {
    "static": "compilation",
    "recompute": "activation checkpointing",
    "sharded": "sharded tensors",
}
_FRAMEWORKS_FEATURES = {
    "torch": {
        "static": "torch.compile",
        "static:dynamic": "torch.compile(dynamic=True)",
        "sharded": "DTensor",
    },
    "jax": {
        "static": "jax.jit",
        "static:dynamic": "jax.export with symbolic shapes",
        "recompute": "jax.checkpoint",
        "sharded": "sharded arrays",
    },
    "mlx": {
        "static": "mx.compile",
        "static:dynamic": "mx.compile(shapeless=True)",
        "recompute": "mx.checkpoint",
    },
    "paddle": {
        "static": "paddle.jit.to_static",
        "static:dynamic": "paddle.jit.to_static with unknown sizes",
        "static:program": "a static Program",
        "recompute": "recompute",
        "sharded": "distributed tensors",
    },
    "tensorflow": {
        "static": "tf.function",
        "static:xla": "tf.function(jit_compile=True)",
        "static:dynamic": "tf.function with unknown sizes",
        "recompute": "tf.recompute_grad",
        "sharded": "DTensor",
    },
    "tinygrad": {"static": "TinyJit"},
}
_AREAS = {"custom": "a custom gradient", "training": "a training loop"}
"""The subject of a bundled behaviour, by its folder. The others are about autodiff as a whole."""
_CONDITIONS = {
    "zero": "an input of 0",
    "large": "a large input",
    "infinite": "an infinite input",
    "tiny": "a tiny input",
    "empty": "an empty tensor",
    "partial": "a partial placement",
    "empty shard": "an empty shard",
    "functional interface": "the functional interface",
    "gradient of a loss": "the gradient of a weighted sum",
    "tape interface": "the autograd tape",
    "compiled inside": "the compiler inside the transformations",
    "checkpoint outside": "a checkpoint around a transformation",
    "cond": "a cond",
    "scan": "a scan",
    "while": "a while loop",
    "control flow in Python": "control flow in Python",
    "custom function": "a custom function",
    "mixed dtypes": "operands of different dtypes",
    "integer operand": "an integer operand",
    "autocast": "autocast",
    "unasked gradient": "an input whose gradient is not asked for",
    "large size": "a large tensor",
    "threads": "several threads",
    "strided": "a non-contiguous input",
    "first call without gradients": "a first call without gradients",
    "called again": "several calls",
    "other sizes": "sizes that change between calls",
    "other numbers": "a Python number that changes between calls",
    "other strides": "strides that change between calls",
    "other gradients": "a change between calls in which inputs require a gradient",
    "forwards first": "all forward passes before the backward passes",
    "in place": "an in-place change",
    "own in-place form": "its in-place form",
    "in-place view op": "a view op in place",
    "update through a view": "an update through a view",
    "view read after an update": "a view whose base has changed",
    "aliased inputs": "inputs that share memory",
    "input changed before backward": "an input that changes before backward",
    "output changed before backward": "an output that changes before backward",
    "tensor twice": "the same tensor passed twice",
    "kink": "an input at which it is not differentiable",
}
_SYMPTOMS = {
    "value": "returns a wrong result",
    "gradient": "gives a wrong {derivative}",
    "nan": "gives NaN or infinity in place of a finite {quantity}",
    "precision": "gives a {quantity} that is less accurate than rounding explains",
    "shape": "gives a {quantity} of the wrong shape or dtype",
    "placement": "gives a {quantity} that is wrong across ranks",
    "mutation": "overwrites one of its arguments",
    "raised": "raises an exception{computing}",
    "crash": "crashes the process{computing}",
    "timeout": "hangs{computing}",
}
_DERIVATIVES = {
    Derivative.REVERSE: "gradient",
    Derivative.FORWARD: "forward-mode derivative",
    Derivative.REVERSE_TWICE: "second derivative",
    Derivative.FORWARD_TWICE: "forward-over-forward second derivative",
}


def title(finding: FindingRecord) -> str:
    """Return the headline, with the exception's type and with what the fault needs."""
    if finding.step:
        return finding.title
    subject, exception = _subject(finding), ""
    if finding.kind == "raised":
        name = finding.site.partition(":")[0]
        exception = name if name.isidentifier() else ""
        subject = f"the backward pass of {subject}" if finding.phase == "backward" else subject
    derivative = finding.stack
    head = headline(finding.kind, finding.site, subject, derivative, exception)
    needs = _listed(_needs(finding))
    return f"{head}, with {needs}" if needs else head


def introduction(run: Run, finding: FindingRecord) -> str:
    """Say in one sentence what goes wrong, and in another where else it does or does not."""
    if finding.step:
        return f"In the script below, {finding.step.function} differs from the plain training step."
    kind = finding.stack
    derivative = _DERIVATIVES.get(kind, f"derivative by {kind}")
    is_backward = "backward" in (finding.site, finding.phase)
    symptom = _SYMPTOMS.get(finding.kind, "does not behave as it should").format(
        derivative=derivative,
        quantity=derivative if is_backward else "result",
        computing=f" when its {derivative} is taken" * (is_backward or kind != Derivative.REVERSE),
    )
    needs = _listed(_needs(finding))
    opening = f"With {needs}," if needs else "In the script below,"
    return f"{opening} {_subject(finding)} {symptom}. {_other_modes(run, finding)}".rstrip()


def _subject(finding: FindingRecord) -> str:
    subject = finding.subject or ", ".join(finding.ops) or finding.spec
    if subject == finding.spec and subject.startswith("behaviours/"):
        *_, area, name = subject.split("/")
        return f"{_AREAS.get(area, 'autodiff')} ({name.replace('_', ' ')})"
    return " + ".join(finding.ops) if subject == ", ".join(finding.ops) else subject


def _needs(finding: FindingRecord) -> list[str]:
    needs = [name for mode in finding.modes[:1] for name in _features(finding.backend, mode)]
    needs += [_CONDITIONS[trait] for trait in finding.traits if trait in _CONDITIONS]
    options = [trait.partition(".")[2] for trait in finding.traits if "." in trait]
    if options := list(dict.fromkeys(options)):
        needs.append(f"the argument{'s' * bool(options[1:])} {_listed(options)}")
    return needs


def _features(backend: str, mode: str) -> list[str]:
    names = _FEATURES | _FRAMEWORKS_FEATURES.get(backend, {})

    def name(part: str) -> str:
        feature, _, variant = part.partition(":")
        usual = names.get(feature, feature)
        return names.get(part, f"{usual} ({variant})" if variant else usual)

    return [name(part) for part in mode.split("+") if part != "eager"]


def _other_modes(run: Run, finding: FindingRecord) -> str:
    if "eager" in finding.modes:
        single = (mode for mode in finding.modes if "+" not in mode and ":" not in mode)
        others = _listed([name for mode in single for name in _features(finding.backend, mode)])
        return f"It happens in eager mode, and also with {others}." if others else ""
    if finding.kind == "timeout":  # A run waits for only a few hangs, so it may not have tried.
        return ""
    cell = finding.backend, finding.spec, "eager"
    was_tried = any((r.backend, r.spec, r.mode) == cell for r in run.results if r.verdict in JUDGED)
    return "It did not happen in plain eager mode." if was_tried else ""


def _listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else "".join(words)
