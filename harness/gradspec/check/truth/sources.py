"""Choose whether `ref` or `fn` gives the truth, and in which precision."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from gradspec.backends.pairs import as_pairs, part_dtype
from gradspec.check.cases.domains import typical
from gradspec.check.cases.variations import CheckCases
from gradspec.check.inspection import shared_backwards
from gradspec.check.messages import wrong_type
from gradspec.check.report import CheckFinding, Report
from gradspec.check.running.calls import (
    Arrays,
    CaseDropped,
    CaseFailed,
    PassError,
    PassInputs,
    PassResult,
    PassRunner,
    distance,
)
from gradspec.check.running.local import LocalRunner
from gradspec.check.truth.band import Source
from gradspec.check.truth.truths import Truths, cotangents
from gradspec.program.dtypes import FORMATS, Array, coarsest
from gradspec.program.modes import Mode

_UNRELATED = 0.25
"""Two results with this relative distance cannot come from the same function."""
_BEYOND_FLOAT32 = 2.0**-16


@dataclass(frozen=True)
class _Renamed:
    """Runs `ref` under the output names of `fn`: one may return a tuple, and the other a dict."""

    runner: PassRunner
    names: Mapping[str, str]

    def run(self, call: PassInputs) -> list[PassResult]:
        if call.cotangents:
            own = {theirs: call.cotangents[ours] for theirs, ours in self.names.items()}
            used = {ours: theirs for theirs, ours in self.names.items()}.get(call.used_output or "")
            call = replace(call, cotangents=own, used_output=used)
        (result,) = self.runner.run(call)
        result.outputs = {self.names.get(name, name): x for name, x in result.outputs.items()}
        result.dtypes = {self.names.get(name, name): x for name, x in result.dtypes.items()}
        result.detached = [self.names.get(name, name) for name in result.detached]
        return [result]


class SourceSelector:
    """Runs `fn` and `ref` on the example, to learn which of them can give the truth."""

    def __init__(
        self, cases: CheckCases, runner: PassRunner, example: PassResult, report: Report
    ) -> None:
        """`example` is the result of a forward pass of `runner` on the example."""
        self.cases, self.runner, self.example, self.report = cases, runner, example, report
        self.subject = subject = cases.subject
        self.point = cases.example.point
        self.forward = PassInputs(self.point.values, self.point.seed)
        dtypes = [subject.slots[name].dtype for name in subject.differentiated]
        self.format = coarsest(map(part_dtype, [*dtypes, *example.dtypes.values()]))
        # Any smaller difference may be a sum that was added up in another order.
        self.noise_level = float(np.sqrt(self.format.roundoff))
        others = (replace(self.forward, seed=self.point.seed + 1000 * n) for n in (1, 2, 3))
        results = (runner.run(call)[0].outputs for call in others)
        self.is_random = any(distance(x, example.outputs) > self.noise_level for x in results)

    def truths(self) -> Truths:
        ref = self._reference() if self.subject.has_ref else None
        if ref is None:
            own = self._source(self.runner, is_independent=False)
            self.report.truth = f"finite differences in {own.precision or own.dtype}"
            if 0 < len(self.example.detached) < len(self.example.outputs):
                detached = ", ".join(self.example.detached)
                gap = f"{detached} carries no gradient, and was not differentiated"
                self.report.gaps.append(gap)
            self._drop_accidental_symmetry(own)
            return Truths(self.cases, own)
        self.report.truth = f"ref in {ref.precision or ref.dtype}"
        if unknown := self._unused_by(ref):
            self.cases.fixed_parameters = unknown
            note = f"ref does not use {', '.join(unknown)}; finite differences judged it"
            # A first derivative need not depend on every parameter.
            self.report.notes += [note] if self.subject is self.subject.as_written else []
        own = self._source(self.runner, is_independent=False)
        self._drop_accidental_symmetry(own)
        known = [name for name in self.subject.differentiated if name not in unknown]
        truths = Truths(self.cases, own, ref, known)
        if shared := shared_backwards(self.subject.as_written):
            truths.trusts_ref = False
            self.report.truth += f" and finite differences in {own.precision or own.dtype}"
            self.report.notes.append(
                f"ref uses the backward of {', '.join(shared)} too, so finite differences judged"
                " it. If that gradient is not meant to be the derivative, write it in ref with"
                " plain ops"
            )
        return truths

    def _drop_accidental_symmetry(self, own: Source) -> None:
        """Keep a matrix such as the identity symmetric only if `fn` reads just one triangle."""
        call = replace(self.forward, precision=own.precision)
        random = np.random.default_rng(self.point.seed)

        def outputs(name: str, x: Array) -> Arrays:
            x = as_pairs(x) if np.iscomplexobj(x) else x
            return own.runner.run(replace(call, values={**call.values, name: x}))[0].outputs

        for name, domain in self.cases.domains.items():
            if not domain.may_be_symmetric_by_accident:
                continue
            x = domain.elements(call.values[name])
            sizes = random.uniform(0.5, 1, x.shape) * typical(x) / (4 * x.shape[-1])
            moves = sizes * domain.limits.inward(x.real)
            upper, lower = np.triu(moves, 1), np.tril(moves, -1)
            x = x + lower + lower.mT  # The determinant of a diagonal matrix ignores one triangle.
            with suppress(PassError):
                unchanged = outputs(name, x)
                gaps = [distance(outputs(name, x + move), unchanged) for move in (upper, upper.mT)]
                if min(gaps) > max(gaps) / 1000:  # Both triangles affect the outputs.
                    domain.drop_symmetry()

    def _reference(self) -> Source | None:
        """Return `ref` as a source, or None if it draws other random numbers than `fn`."""
        local = LocalRunner(self.subject, "ref", Mode())
        result, ours = self._first_run(local), list(self.example.outputs)
        # With parameters of its own, `ref` has a gradient only for a float argument.
        has_floats = any(slot.is_differentiated for slot in self.subject.passed)
        if not result.outputs or (has_floats and len(result.detached) == len(result.outputs)):
            problem = "ref returns no tensor that has a gradient"
            raise CaseDropped(f"{problem}; write it in the framework")
        if len(result.outputs) != len(ours) and self._ignore_output_objects(local):
            result, ours = self._first_run(local), list(self.example.outputs)
        if len(result.outputs) != len(ours):
            message = f"fn has {len(ours)} float outputs, but ref has {len(result.outputs)}"
            raise CaseFailed(CheckFinding("shape", message), self.forward)
        theirs = ours if set(ours) == set(result.outputs) else list(result.outputs)
        runner = _Renamed(local, dict(zip(theirs, ours, strict=True)))
        for name, own in runner.names.items():
            is_complex = own in self.example.complex_outputs
            if is_complex != (name in result.complex_outputs):
                raise CaseFailed(wrong_type(own, is_complex), self.forward)
        outputs = {own: result.outputs[name] for name, own in runner.names.items()}
        differs = self.noise_level < distance(outputs, self.example.outputs) < np.inf
        if differs and self._draws_random_numbers():
            gap = "fn is random and ref gave other outputs, so they were not compared"
            self.report.gaps.append(gap)
            return None
        return self._source(runner, is_independent=True)

    def _ignore_output_objects(self, ref: PassRunner) -> bool:
        """Ignore returned objects, such as a cache, if `fn` and `ref` then match in outputs."""
        self.subject.searches_output_objects = False
        example = self.runner.run(self.forward)[0]
        if len(example.outputs) != len(self._first_run(ref).outputs):
            self.subject.searches_output_objects = True
            return False
        if left := [name for name in self.example.outputs if name not in example.outputs]:
            self.report.gaps.append(f"{', '.join(left)} went unchecked: ref has no such output")
        self.example = example
        return True

    def _first_run(self, ref: PassRunner) -> PassResult:
        with suppress(PassError):
            return ref.run(self.forward)[0]
        try:
            return ref.run(replace(self.forward, precision="float64"))[0]
        except PassError as raised:
            raise CaseDropped(f"ref's {raised}") from raised.__cause__

    def _draws_random_numbers(self) -> bool:
        if self.is_random or not isinstance(self.runner, LocalRunner):
            return self.is_random
        draws = self.subject.framework.has_own_randomness
        return self.runner.inspected(self.forward, lambda flat, tensors, _: draws(flat, tensors))

    def _source(self, runner: PassRunner, is_independent: bool) -> Source:
        return Source(
            runner,
            self._best_precision(runner, is_independent),
            self.format.name,
            self.format,
            self.cases.domains,
            self.example.formats,
            is_independent,
            self.subject.may_cross_limits,
        )

    def _best_precision(self, runner: PassRunner, is_independent: bool) -> str | None:
        """Return the highest precision that really works, or None for the caller's own dtypes."""
        own, has_halves = None, bool(self.subject.ops.formats & {"bfloat16", "float16"})
        with suppress(PassError):
            own = runner.run(self.forward)[0]
        for precision in ("float64", "float32"):
            if FORMATS[precision].roundoff >= self.format.roundoff:
                break
            with suppress(PassError):
                call = replace(self.forward, precision=precision)
                result = runner.run(call)[0]
                # In this dtype it may cast back, draw other random numbers, or misread memory.
                dtypes = set(map(part_dtype, result.dtypes.values()))
                # `ref` may overflow in half precision, so compare with the outputs of `fn` too.
                narrow = (own.outputs, self.example.outputs) if own else ()
                apart = min((distance(result.outputs, x) for x in narrow), default=0)
                # Autocast leaves float64 alone, which helps even if the result is a float32.
                has_autocast = apart > _BEYOND_FLOAT32 or has_halves
                leaves_autocast = self.format.name == "float32" and has_autocast
                is_wide = is_independent or dtypes == {precision} or leaves_autocast
                is_other = apart > _UNRELATED or (
                    apart > self.noise_level and self._draws_random_numbers()
                )
                if is_wide and not is_other:
                    seeds = cotangents(self.point, result, self.example.formats)
                    runner.run(replace(call, cotangents=seeds))
                    return precision
        return None

    def _unused_by(self, ref: Source) -> list[str]:
        """Return the parameters that `ref` does not depend on, as when it has its own copies."""
        domains, random = self.cases.domains, np.random.default_rng(self.point.seed)
        call = replace(self.forward, precision=ref.precision)
        names = [name for name in domains if self.subject.slots[name].role == "parameter"]

        def ignored_at(values: Arrays, names: list[str]) -> list[str]:
            def outputs(changed: Arrays) -> Arrays:
                return ref.runner.run(replace(call, values={**values, **changed}))[0].outputs

            def is_ignored(name: str) -> bool:
                x, limits = values[name], domains[name].limits
                moved = limits.clip(x + limits.inward(x) * random.uniform(0.25, 0.5, x.shape))
                with suppress(PassError):
                    found = outputs({name: moved})
                    return all(np.array_equal(found[n], usual[n], equal_nan=True) for n in usual)
                return False

            with suppress(PassError):
                usual = outputs({}) if names else {}
                return list(filter(is_ignored, names))
            return names

        # Try other values too: a factor that starts at zero, as in LoRA, hides other parameters.
        others = {n: domains[n].draw(call.values[n].shape, "fresh", random) for n in names}
        ignored = ignored_at({**call.values, **others}, ignored_at(call.values, names))
        with suppress(PassError):  # A quantised weight ignores small moves, but has a gradient.
            seeds = cotangents(self.point, self.example, self.example.formats)
            backward = replace(call, cotangents=seeds)
            gradients = ref.runner.run(backward)[0].gradients if ignored else {}
            return [name for name in ignored if not np.any(gradients.get(name, 0))]
        return ignored
