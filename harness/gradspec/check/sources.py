"""Choosing what gives the truth, and in which precision."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from gradspec.check.band import Source
from gradspec.check.calls import Arrays, Call, Program, Raised, Result
from gradspec.check.cases import Cases
from gradspec.check.local import LocalProgram
from gradspec.check.report import Finding, Report
from gradspec.check.truths import Dropped, Truths, Wrong, cotangents
from gradspec.program.dtypes import FORMATS, coarsest
from gradspec.program.modes import Mode

_UNRELATED = 0.25
"""Results that are this far apart, relative to their size, are not one function's."""


def distance(one: Arrays, other: Arrays) -> float:
    """The largest over the tensors, relative to their size, of the elements that are finite."""
    if {name: x.shape for name, x in one.items()} != {name: x.shape for name, x in other.items()}:
        return np.inf
    distances = [0.0]
    for name, x in one.items():
        both = np.isfinite(x) & np.isfinite(other[name])
        a, b = x[both], other[name][both]
        distances.append(float(np.abs(a - b).sum() / (np.maximum(abs(a), abs(b)).sum() or 1)))
    return max(distances)


@dataclass(frozen=True)
class _Renamed:
    """`ref` with the names of `fn`'s outputs: one may return a tuple, and the other a record."""

    program: Program
    names: Mapping[str, str]

    def run(self, call: Call) -> list[Result]:
        if call.cotangents:
            own = {theirs: call.cotangents[ours] for theirs, ours in self.names.items()}
            call = replace(call, cotangents=own)
        (result,) = self.program.run(call)
        result.outputs = {self.names.get(name, name): x for name, x in result.outputs.items()}
        result.dtypes = {self.names.get(name, name): x for name, x in result.dtypes.items()}
        result.detached = [self.names.get(name, name) for name in result.detached]
        return [result]


class Chooser:
    def __init__(self, cases: Cases, program: Program, example: Result, report: Report) -> None:
        """`example` is what `program` gave in a forward pass."""
        self.cases, self.program, self.example, self.report = cases, program, example, report
        self.subject = subject = cases.subject
        self.point = cases.example.point
        self.forward = Call(self.point.values, self.point.seed)
        dtypes = [subject.slots[name].dtype for name in subject.differentiated]
        self.format = coarsest([*dtypes, *example.dtypes.values()])
        self.cotangent_formats = {name: FORMATS[dtype] for name, dtype in example.dtypes.items()}
        # Any smaller difference may be a sum that was added up in another order.
        self.apart = float(np.sqrt(self.format.roundoff))
        others = (replace(self.forward, seed=self.point.seed + 1000 * n) for n in (1, 2, 3))
        results = (program.run(call)[0].outputs for call in others)
        self.is_random = any(distance(x, example.outputs) > self.apart for x in results)

    def truths(self) -> Truths:
        names = self.subject.differentiated
        ref = self._reference() if self.subject.ref else None
        if ref is None:
            own = self._source(self.program, is_independent=False)
            self.report.truth = f"finite differences in {own.precision or self.format.name}"
            if 0 < len(self.example.detached) < len(self.example.outputs):
                idle = ", ".join(self.example.detached)
                self.report.gaps.append(f"{idle} carries no gradient, and was not differentiated")
            return Truths(self.subject, [(own, names)])
        self.report.truth = f"ref in {ref.precision or self.format.name}"
        sources = [(ref, names)]
        if unknown := self._unknown_to(ref):
            self.cases.pinned = unknown
            self.report.notes.append(
                f"ref does not use {', '.join(unknown)}; differences judged it"
            )
            shared = [name for name in names if name not in unknown]
            sources = [(ref, shared), (self._source(self.program, is_independent=False), unknown)]
        return Truths(self.subject, sources)

    def _reference(self) -> Source | None:
        local = LocalProgram(self.subject, "ref", Mode())
        result, ours = self._first_run(local), list(self.example.outputs)
        # With parameters of its own, `ref` has a gradient only for a float argument.
        has_floats = any(slot.is_differentiated for slot in self.subject.passed)
        if not result.outputs or (has_floats and len(result.detached) == len(result.outputs)):
            raise Dropped("ref returns no tensor that has a gradient; write it in the framework")
        if len(result.outputs) != len(ours):
            message = f"fn has {len(ours)} float outputs, but ref has {len(result.outputs)}"
            raise Wrong(Finding("shape", message), self.forward)
        theirs = ours if set(ours) == set(result.outputs) else list(result.outputs)
        program = _Renamed(local, dict(zip(theirs, ours, strict=True)))
        outputs = {own: result.outputs[name] for name, own in program.names.items()}
        if self.apart < distance(outputs, self.example.outputs) < np.inf and self._draws():
            gap = "fn is random and ref gave other outputs, so they were not compared"
            self.report.gaps.append(gap)
            return None
        return self._source(program, is_independent=True)

    def _first_run(self, ref: Program) -> Result:
        with suppress(Raised):
            return ref.run(self.forward)[0]
        try:
            return ref.run(replace(self.forward, precision="float64"))[0]
        except Raised as raised:
            raise Dropped(f"ref's {raised}") from raised.__cause__

    def _draws(self) -> bool:
        program = self.program
        return self.is_random or (isinstance(program, LocalProgram) and program.draws(self.forward))

    def _source(self, program: Program, is_independent: bool) -> Source:
        # A mask of zeros and ones is compared with numbers, and does not round.
        formats = {name: d.format for name, d in self.cases.domains.items() if not d.is_mask}
        precision = self._best_precision(program, is_independent)
        return Source(
            program, precision, self.format, formats, self.cotangent_formats, is_independent
        )

    def _best_precision(self, program: Program, is_independent: bool) -> str | None:
        """None for the caller's own dtypes."""
        own = None
        with suppress(Raised):
            own = program.run(self.forward)[0]
        for precision in ("float64", "float32"):
            if FORMATS[precision].roundoff >= self.format.roundoff:
                break
            with suppress(Raised):
                call = replace(self.forward, precision=precision)
                result = program.run(call)[0]
                # It may cast back, draw other random numbers, or misread the memory.
                is_wide = is_independent or set(result.dtypes.values()) == {precision}
                # A plain formula can overflow in half precision, where only `fn` is like it.
                narrow = (own.outputs, self.example.outputs) if own else ()
                apart = min((distance(result.outputs, x) for x in narrow), default=0)
                is_other = apart > _UNRELATED or (apart > self.apart and self._draws())
                if is_wide and not is_other:
                    seeds = cotangents(self.point, result, self.cotangent_formats)
                    program.run(replace(call, cotangents=seeds))
                    return precision
        return None

    def _unknown_to(self, ref: Source) -> list[str]:
        """The parameters that `ref` does not depend on, as when it has a copy of its own."""
        call = replace(self.forward, precision=ref.precision)
        candidates: Collection[str] = [
            name for name, slot in self.subject.slots.items() if slot.role == "parameter"
        ]
        outputs = ref.program.run(call)[0].outputs if candidates else {}
        random = np.random.default_rng(self.point.seed)

        def is_ignored(name: str) -> bool:
            x = call.values[name]
            values = {**call.values, name: x + random.uniform(0.5, 1, x.shape)}
            with suppress(Raised):
                moved = ref.program.run(replace(call, values=values))[0].outputs
                return all(np.array_equal(moved[n], y, equal_nan=True) for n, y in outputs.items())
            return False

        return [name for name in candidates if name in self.cases.domains and is_ignored(name)]
