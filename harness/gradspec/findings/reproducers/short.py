"""List the short reproducers that might show a finding, the most convincing first."""

import re
import signal
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from gradspec.codegen.short.brief import Brief, Claim, Method
from gradspec.codegen.short.tidy import WIDTH
from gradspec.codegen.source import array_source
from gradspec.codegen.target import Target
from gradspec.errors import Unsupported
from gradspec.findings.finding import Finding
from gradspec.findings.headline import headline
from gradspec.findings.reproducers.claims import Fitted, fitted, shortened
from gradspec.findings.reproducers.confirmation import HANG, MARKER, Reproducer, hang_timeout
from gradspec.findings.reproducers.conjugates import as_the_backend_sees
from gradspec.findings.reproducers.derivatives import for_differences, jacobian
from gradspec.findings.severity import LOUD_KINDS, is_gross
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.dtypes import Array, widened
from gradspec.program.modes import Mode
from gradspec.program.patterns import is_large
from gradspec.program.stacked import admits
from gradspec.text import printable

_Candidate: TypeAlias = tuple[Brief, Fitted | tuple[str, ...]]

_LONGEST_LITERAL = 8
_AGAINST: dict[Method, str] = {
    "eager": "eager mode",
    "reverse": "reverse mode",
    "differences": "finite differences",
}

# This runs before a script that is on trial, and wraps its assertion. It prints the marker only if
# the actual value is wrong, and any right value would have passed. So the script fails because of
# the fault, and will pass without it.
_EXAMINER = """\
import sys as _sys, {module} as _module

def _examined(actual, expected, _assertion=_module.{name}, **tolerance):
    import numpy as np
    def flat(x):
        if isinstance(x, (tuple, list)):
            return np.concatenate([[], *map(flat, x)])
        return np.ravel(np.array(x.tolist() if hasattr(x, "tolist") else x, complex))
    try:
        _assertion(actual, expected, **tolerance)
    except Exception:
        truth, band, expected = np.ravel({truth}), np.ravel({band}), flat(expected)
        actual = np.zeros(truth.size) if actual is None else flat(actual)
        if actual.size == expected.size == truth.size and not np.all(abs(actual - truth) <= band):
            if np.all(abs(expected - truth) + band <= {atol!r} + {rtol!r} * abs(expected)):
                print({marker!r}, file=_sys.stderr, flush=True)
        raise

_module.{name} = _examined
"""


def short_reproducers(finding: Finding, target: Target, timeout: float) -> Iterator[Reproducer]:
    finding = as_the_backend_sees(finding, target)
    case, failure = finding.case, finding.failure
    if finding.source or case.earlier or failure.facts or failure.cause == "memory":
        return
    candidates = _loud(finding, timeout) if failure.kind in LOUD_KINDS else _silent(finding, target)
    written = set[str]()
    forms = (True, False) if target.may_import_an_adapter else (False,)
    for (brief, proof), alone in ((x, y) for x in _then_as_run(candidates) for y in forms):
        try:
            script = target.short_script(replace(brief, zeros=_zeros(failure), stands_alone=alone))
        except Unsupported:
            continue
        source = f"{header(finding, target, brief.method)}\n{script}\n"
        if source in written:
            continue
        written.add(source)
        if isinstance(proof, Fitted):
            yield Reproducer(source, (MARKER,), _examiner(target, proof))
        else:
            yield Reproducer(source, proof)


def _then_as_run(candidates: Iterable[_Candidate]) -> Iterator[_Candidate]:
    """Repeat the last candidate with less left out, in case that is what hides the fault."""
    last = None
    for last in candidates:
        yield last
    if last:
        yield replace(last[0], follows_the_run=True), last[1]


def _zeros(failure: Failure) -> frozenset[str]:
    return frozenset(
        key
        for key, bound in failure.bounds.items()
        if not (bound.truth.any() and np.any(failure.observed.get(key, 1)))
    )


def _loud(finding: Finding, timeout: float) -> Iterator[tuple[Brief, tuple[str, ...]]]:
    case, failure = finding.case, finding.failure
    brief = Brief(case, "run", is_forward_only=failure.phase == "forward")
    if failure.kind == "raised":
        proof = tuple(failure.site.replace(":", " ").split()[:-1]) or (failure.exception,)
    elif failure.kind == "timeout":
        brief, proof = replace(brief, timeout=hang_timeout(failure, timeout)), (HANG,)
    elif failure.signal:
        brief, proof = replace(brief, crashes=True), (signal.Signals(failure.signal).name,)
    else:
        return  # Any mistake in the script would end it in the same way.
    if plain := _with_ones(case):
        yield replace(brief, case=plain), proof
    yield brief, proof


def _with_ones(case: Case) -> Case | None:
    """Fill the large tensors with ones, since the values seldom matter to an error or a shape."""
    large = [
        x
        for x in case.runnable.slots
        if x.kind == "float" and case.values[x.name].size > _LONGEST_LITERAL
    ]
    values = {**case.values, **{x.name: np.ones(x.shape, x.wide_dtype) for x in large}}
    is_new = any((case.values[x.name] != 1).any() for x in large)
    if case.script.draws or not is_new or not all(admits(x, values[x.name]) for x in large):
        return None
    (outcome,) = Oracle(case.runnable).expect([values])
    return replace(case, values=values) if isinstance(outcome, Expectation) else None


def _silent(finding: Finding, target: Target) -> Iterator[_Candidate]:
    case, failure = finding.case, finding.failure
    if refutation := failure.refutation:
        yield _bounded(finding, refutation.weights, refutation.low, refutation.high)
        return
    key = failure.miss.key if failure.miss else next(iter(failure.bounds))
    bound, observed, usage = failure.bounds[key], failure.observed.get(key), case.usage
    brief = Brief(case, "constants", is_forward_only=failure.site == "forward")
    if failure.kind == "shape":
        for each in filter(None, [_with_ones(case), case]):
            yield replace(brief, case=each, method="shape", claim=Claim(key, bound.truth)), _ASSERT
    if key in failure.missing and not target.assertion.takes_none:
        yield replace(brief, method="exists", claim=Claim(key, bound.truth)), _ASSERT
        return
    if observed is None:
        return
    step = next((step for step in case.runnable.observe_steps if step.key == key), None)
    dtype = case.script.dtype_of(case.script.types[step.name]) if step else case.runnable.dtype
    default = target.assertion.defaults.get(dtype)
    # A compiler may draw other random numbers than eager mode does, and still be right.
    draws_alike = not case.script.draws or set(dict(case.mode.parts)) == {"recompute"}
    is_right_in_eager = (
        case.mode.parts and Mode() not in finding.modes and not case.script.may_raise
    )
    if (
        is_right_in_eager
        and draws_alike
        and (fit := fitted(key, bound, observed, default, sides=2))
    ):
        yield replace(brief, method="eager", claim=fit.claim), fit
    if case.script.draws:
        return
    is_plain = usage.is_basic and not (case.mode.parts or case.runnable.is_behaviour)
    # Both methods below build the whole Jacobian, of real numbers.
    is_plain &= not (is_large(case.values) or case.runnable.has_complex)
    is_of_a_derivative = step and step.of and is_plain
    if is_of_a_derivative and usage.derivative.is_forward:
        whole = (
            jacobian(case, key)
            if step and step.name.count("tangent") > usage.derivative.is_second_order
            else None
        )
        if whole and (fit := fitted(key, whole, None, default, sides=2)):
            yield replace(brief, method="reverse", claim=fit.claim), fit
    elif is_of_a_derivative and (error := target.assertion.differences_error):
        smooth = for_differences(case) if _shows_in_float64(finding) else None
        yield from [(Brief(smooth, "differences"), (error,))] if smooth else ()
    fit = fitted(key, bound, observed, default)
    # A tolerance larger than the right values would only say that they are finite, less plainly.
    is_loose = fit and 1e-12 < np.abs(fit.bound.truth).max(initial=0) < fit.tolerance.atol
    if fit and not (is_loose and failure.kind == "nan" and failure.miss):
        yield replace(brief, claim=fit.claim), fit
    elif failure.kind == "nan" and failure.miss:
        index = None if np.isfinite(bound.truth).all() else failure.miss.index
        yield replace(brief, method="finite", claim=Claim(key, bound.truth, index)), _ASSERT
    elif failure.at_kink and failure.miss and not failure.miss.other_parts:
        # The range of subgradients leaves no room for the margins of a tolerance.
        weight, at = np.zeros(bound.truth.shape), failure.miss.index
        weight[at], band = 1, np.broadcast_to(bound.band, weight.shape)[at]
        if np.iscomplexobj(bound.truth):  # Measure along the direction of the error.
            error = observed[at] - bound.truth[at]
            weight = weight * np.conj(error) / abs(error)
        centre = (weight[at] * bound.truth[at]).real
        yield _bounded(finding, {key: weight}, centre - band, centre + band)


def _bounded(finding: Finding, weights: Mapping[str, Array], low: float, high: float) -> _Candidate:
    """Round the bounds outward, but by far less than the observed sum misses them."""
    observed = finding.failure.observed
    total = sum(np.sum(w * observed.get(key, 0)).real for key, w in weights.items())
    room = np.asarray(max(low - total, total - high) / 8)
    low, high = map(float, shortened(np.array([low - room, high + room]), room))
    return Brief(finding.case, "subgradient", bounded=(weights, low, high)), _ASSERT


_ASSERT = ("    assert ", "\nAssertionError\n")
"""How the traceback of a failed `assert` statement ends."""


def _shows_in_float64(finding: Finding) -> bool:
    is_of_range = finding.case.runnable.dtype != "float64" and finding.traits & {"large", "tiny"}
    return is_gross(finding.case, finding.failure) and not is_of_range


def _examiner(target: Target, fit: Fitted) -> str:
    module, _, name = target.assertion.function.rpartition(".")
    truth, band = (array_source(widened(np.asarray(x))) for x in (fit.bound.truth, fit.bound.band))
    return _EXAMINER.format(
        module=module, name=name, truth=truth, band=band, marker=MARKER, **fit.tolerance._asdict()
    )


def header(finding: Finding, target: Target, method: Method = "run") -> str:
    case, failure = finding.case, finding.failure
    subject = finding.spec if case.runnable.is_behaviour else ", ".join(finding.subject)
    title = headline(failure.kind, failure.site, subject, case.usage.derivative, failure.exception)
    text = f"{target.name} {target.version}".rstrip() + f": {finding.step_title or title}"
    if case.mode.parts and not finding.step:
        text += f" ({', '.join(_MODE_WORDS[feature] for feature, _ in case.mode.parts)})"
    if method in _AGAINST:
        is_sharded = method == "eager" and "sharded" in case.mode
        text += f", compared with {'whole tensors' if is_sharded else _AGAINST[method]}"
    # Python would read the file's encoding from such a comment.
    text = re.sub(r"coding(?=[:=])", "coding ", printable(text))
    return "\n".join(f"# {line}" for line in textwrap.wrap(f"{text}.", WIDTH - 2))


_MODE_WORDS = {"static": "compiled", "recompute": "checkpointed", "sharded": "sharded"}
