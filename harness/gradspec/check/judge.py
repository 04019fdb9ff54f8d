"""Holding what one mode gives against what is expected, and keeping count of what that proves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gradspec.check import wording
from gradspec.check.band import GRADIENT, keyed
from gradspec.check.calls import Arrays, Call, Program, Result
from gradspec.check.cases import Case
from gradspec.check.report import Finding
from gradspec.check.subject import Subject
from gradspec.check.truths import Expected, Wrong, vouch
from gradspec.program.modes import RANKS, Mode

_BIAS = 3
"""In roundings: what rounded constants may add to every element alike."""
_NOISES = 6


class Judge:
    def __init__(self, subject: Subject, program: Program, mode: Mode, is_random: bool) -> None:
        self.subject, self.program, self.mode, self.is_random = subject, program, mode, is_random
        self.cases = 0
        self.drew_otherwise = False
        self._detectable: dict[str, list[float]] = defaultdict(list)
        self._scales: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
        """For each point the error of scale, its noise, and the roundoff."""

    def judge(self, case: Case, expected: Expected) -> None:
        """Raises `Wrong`, or the program's `Raised`."""
        call = replace(
            expected.call,
            input_layout=case.input_layout,
            cotangent_layout=case.cotangent_layout,
            watches=not self.mode.parts,
        )
        results = self.program.run(call)
        for name, message in results[0].overwritten:
            raise Wrong(Finding("mutation", message, name), call)
        for result in results:
            self._check_shapes(result, expected, call)
        is_proven = all(feature in results[0].evidence for feature, _ in self.mode.parts)
        outputs = self._first_miss([result.outputs for result in results], expected)
        if outputs and self.is_random:
            # Another layout or mode may draw otherwise, and is then held against its own outputs.
            names, self.drew_otherwise = self.subject.differentiated, True
            detectable = vouch(self.subject, self.program, call, results[0], names)
        else:
            self._compare(results, expected, call)
            gradients = [key for key in expected.bands if key.startswith(GRADIENT)]
            bands = {key: expected.bands[key].detectable(key) for key in gradients}
            detectable = {key: max(x, expected.vouched.get(key, 0)) for key, x in bands.items()}
            if case.is_contiguous and is_proven:
                self._note_scales(keyed(results[0]), expected)
        self.cases += is_proven
        for key, smallest in detectable.items() if is_proven else ():
            self._detectable[key].append(smallest)

    def _check_shapes(self, result: Result, expected: Expected, call: Call) -> None:
        found = keyed(result)
        for key, band in expected.bands.items():
            shape, name = band.truth[key].shape, key.removeprefix(GRADIENT)
            if key not in found or found[key].shape != shape:
                seen = f"has shape {found[key].shape}" if key in found else "is missing"
                raise Wrong(Finding("shape", f"{key} {seen}, but should be {shape}", name), call)

    def _first_miss(self, views: Sequence[Arrays], expected: Expected) -> tuple[str, int] | None:
        for rank, found in enumerate(views):
            for key, x in found.items():
                if (band := expected.bands.get(key)) and band.bounds[key].misses(x).any():
                    band.refine(found)
                    if band.bounds[key].misses(x).any():
                        return key, rank
        return None

    def _compare(self, results: list[Result], expected: Expected, call: Call) -> None:
        views = [keyed(result) for result in results]
        if miss := self._first_miss(views, expected):
            key, rank = miss
            bound, ranks = expected.bands[key].bounds[key], RANKS if "sharded" in self.mode else 1
            finding = wording.beyond_band(key, views[rank][key], bound, call.values, ranks)
            parts = [view[key] for view in views]
            if any(not np.array_equal(part, parts[0], equal_nan=True) for part in parts):
                is_partial = not bound.misses(np.sum(parts, 0)).any()
                cause = ": their sum is right, so an all-reduce is missing" * is_partial
                finding = replace(finding, kind="placement", pattern=f"the ranks disagree{cause}")
            raise Wrong(finding, call)
        again = keyed(replace(results[0], gradients=results[0].repeated))
        if miss := self._first_miss([again], expected):
            message = (
                f"{miss[0]} is right once, but wrong in a second backward pass: backward changes a"
                " saved tensor without a version bump, or other state that it reads"
            )
            raise Wrong(Finding("mutation", message, miss[0].removeprefix(GRADIENT)), call)

    def _note_scales(self, found: Arrays, expected: Expected) -> None:
        for key, band in expected.bands.items():
            if (scale := band.scales.get(key)) and key not in expected.vouched:
                error = scale.error(found[key], band.truth[key])
                self._scales[key].append((error, scale.noise, band.format.roundoff))

    def _pooled(self) -> Iterator[tuple[str, float, float, float]]:
        """Each key with its error of scale, the noise of that, and its limit.

        A rounding that a whole row shares looks like a scale, but is another at each point. The
        median is also blind to a point that lies on a kink.
        """
        for key, rows in self._scales.items():
            if len(rows) >= 3:
                error, noise, roundoff = np.median(rows, 0)
                noise *= 1.25 / np.sqrt(len(rows))
                yield key, error, noise, np.hypot(_BIAS * roundoff, _NOISES * noise)

    def off_scale(self) -> Finding | None:
        beyond = (row for row in self._pooled() if abs(row[1]) > row[3])
        return next((wording.off_scale(key, error, limit) for key, error, _, limit in beyond), None)

    def detectable(self) -> dict[str, float]:
        """By name, for the inputs where a zero gradient would have failed."""
        # The median, since the best case may owe its narrow band to chance.
        sharp = {key: [x for x in found if x < 1] for key, found in self._detectable.items()}
        found = {key: float(np.median(values)) for key, values in sharp.items() if values}
        for key, error, noise, limit in self._pooled():
            if key.startswith(GRADIENT) and (smallest := limit + abs(error) + noise) < 1:
                found[key] = min(found.get(key, 1), float(smallest))
        return {key.removeprefix(GRADIENT): x for key, x in found.items()}
