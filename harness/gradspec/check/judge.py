"""Compare one mode's results with the truth, and record how small an error would have failed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradspec.backends.pairs import tensor_shape
from gradspec.check import messages
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.differences.verification import Verified, detectable, verify_by_differences
from gradspec.check.overwrites import SAVED, Overwrites
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    CaseFailed,
    PassInputs,
    PassResult,
    PassRunner,
    keyed,
)
from gradspec.check.truth.scale import PooledScales
from gradspec.check.truth.truths import Expected
from gradspec.program.modes import RANKS, Mode

_INHERITED_ERROR = 4
"""Without `ref`, a gradient's scale may be off by this many times as much as the outputs'."""


class Judge:
    def __init__(
        self,
        cases: CheckCases,
        runner: PassRunner,
        mode: Mode,
        is_random: bool,
        overwrites: Overwrites,
    ) -> None:
        self.cases, self.runner, self.mode = cases, runner, mode
        self.is_random, self.overwrites = is_random, overwrites
        self.case_count = 0
        """The number of cases that passed with evidence that the mode took effect."""
        self.drew_other_numbers = False
        self.pools_scales = True
        self.mutations: dict[str, tuple[CheckCase, CaseFailed]] = {}
        """The first case that overwrote each tensor. Judging goes on after such a case."""
        self._by_elements: dict[str, list[float]] = defaultdict(list)
        """For each input and case, the smallest relative error that the bands would catch."""
        self._verified: dict[str, list[Verified]] = defaultdict(list)
        self._are_zero: dict[str, list[bool]] = defaultdict(list)
        self._scales = PooledScales()
        self._without_ref: set[str] = set()

    def judge(self, case: CheckCase, expected: Expected) -> None:
        """Run and judge one case. Raise `CaseFailed`, or the runner's `PassError`."""
        call = replace(
            expected.call,
            input_layout=case.input_layout,
            cotangent_layout=case.cotangent_layout,
            watches=not (self.mode.parts or case.stays_compiled),
            wanted=case.wanted,
            uses_originals=True,
            stays_compiled=case.stays_compiled,
            way=case.way,
        )
        results = self.runner.run(call)
        for overwrite in results[0].overwritten:
            finding = CheckFinding("mutation", overwrite.message, overwrite.tensor)
            self._note_mutation(self.overwrites.entry_for(overwrite), finding, case, call)
        for result in results:
            self._check_shapes(result, expected, call)
        has_evidence = all(feature in results[0].evidence for feature, _ in self.mode.parts)
        outputs = self._first_miss([result.outputs for result in results], expected, call)
        if outputs and self.is_random:
            # Another layout or mode may draw other random numbers, so verify it by differences.
            names, self.drew_other_numbers = results[0].gradients, True
            if not case.point.is_extreme:
                found = verify_by_differences(self.cases, self.runner, call, results[0], names)
                expected = Expected(call, verified=found)
        else:
            self._compare(results, expected, case, call)
        self.case_count += has_evidence
        if has_evidence and case.is_plain:
            self._record_sensitivity(keyed(results[0]), expected)

    def _note_mutation(
        self, entry: str, finding: CheckFinding, case: CheckCase, call: PassInputs
    ) -> None:
        if not self.overwrites.allows(entry):
            hint = f"if that is meant, declare it with overwrites=[{entry!r}]"
            failed = CaseFailed(replace(finding, pattern=hint), call)
            self.mutations.setdefault(entry, (case, failed))

    def _check_shapes(self, result: PassResult, expected: Expected, call: PassInputs) -> None:
        found = keyed(result)
        for key, band in expected.bands.items():
            shape, name = band.truth[key].shape, key.removeprefix(GRADIENT)
            if key != name and call.wanted is not None and name not in call.wanted:
                continue
            is_complex = key in band.complex_keys
            if key in found and is_complex != (key in result.complex_keys):
                raise CaseFailed(messages.wrong_type(key, not is_complex), call)
            if key not in found or found[key].shape != shape:
                problem = "is missing"
                if key in found:
                    problem = f"has shape {tensor_shape(found[key], is_complex)}"
                right = tensor_shape(band.truth[key], is_complex)
                message = f"{key} {problem}, but should be {right}"
                raise CaseFailed(CheckFinding("shape", message, name), call)

    def _first_miss(
        self, views: Sequence[Arrays], expected: Expected, call: PassInputs
    ) -> tuple[str, int] | None:
        """Return the key and rank of the first tensor that lies outside its band."""
        for rank, found in enumerate(views):
            for key in found:
                if (band := expected.bands.get(key)) and band.misses(key, found, self.runner, call):
                    return key, rank
        return None

    def _compare(
        self, results: list[PassResult], expected: Expected, case: CheckCase, call: PassInputs
    ) -> None:
        views = [keyed(result) for result in results]
        if miss := self._first_miss(views, expected, call):
            key, rank = miss
            bound, ranks = expected.bands[key].bounds[key], RANKS if "sharded" in self.mode else 1
            shown = messages.Shown.of(key, results[rank], call.values)
            finding = messages.outside_band(key, views[rank][key], bound, shown, ranks)
            parts = [view[key] for view in views]
            if any(not np.array_equal(part, parts[0], equal_nan=True) for part in parts):
                is_partial = not bound.misses(np.sum(parts, 0)).any()
                cause = ": their sum is right, so an all-reduce is missing" if is_partial else ""
                finding = replace(finding, kind="placement", pattern=f"the ranks disagree{cause}")
            raise CaseFailed(finding, call)
        if self.overwrites.allows_one_backward_only or self.mutations:
            return
        again = keyed(replace(results[0], gradients=results[0].repeated))
        if miss := self._first_miss([again], expected, call):
            key = miss[0]
            shown = messages.Shown.of(key, results[0], {})
            wrong = messages.outside_band(
                key, again[key], expected.bands[key].bounds[key], shown, 1
            )
            message = (
                f"{key} is right once, but wrong in a second backward pass: backward changes a"
                f" saved tensor without a version bump, or other state that it reads;"
                f" {wrong.message}"
            )
            self._note_mutation(SAVED, replace(wrong, kind="mutation", message=message), case, call)

    def _record_sensitivity(self, found: Arrays, expected: Expected) -> None:
        for name, verified in expected.verified.items():
            self._verified[name].append(verified)
        for key, band in expected.bands.items():
            if self.pools_scales and (scale := band.scales.get(key)):
                self._scales.add(key, scale, found[key])
            if not band.source.is_independent:
                self._without_ref.add(key)
            if (name := key.removeprefix(GRADIENT)) != key:
                self._by_elements[name].append(smallest := band.detectable(key))
                self._are_zero[name].append(smallest >= 1 and band.is_zero(key))

    def _limit(self, key: str) -> float:
        """Return the allowed error of scale. `fn` may differ by dtype, as when its `eps` does."""
        outputs = [k for k in self._scales if k in self._without_ref and not k.startswith(GRADIENT)]
        beyond = (abs(self._scales.error(k)) - self._scales.limit(k) / 4 for k in outputs)
        return self._scales.limit(key) + _INHERITED_ERROR * max([0, *beyond])

    def wrong_scale(self) -> CheckFinding | None:
        """Return a finding if a tensor is too large or too small over all cases together."""
        for key in self._scales:
            if abs(error := self._scales.error(key)) > (limit := self._limit(key)):
                return messages.wrong_scale(key, error, limit)
        return None

    def detectable(self) -> dict[str, float]:
        """Return the relative error that would be caught for each input, where it is at most 1."""
        found = {}
        for name in (self._by_elements.keys() | self._verified.keys()) - self.zero_gradients():
            key, by_elements = GRADIENT + name, self._by_elements.get(name, [0])
            smallest = _median_below_one(by_elements)
            if key in list(self._scales):
                # A scale is measured in half precision, and where `fn`'s errors widen its bands.
                smallest = self._scales.detectable(key, self._limit(key), smallest)
            if smallest <= 1 and self._has_no_ref(name):
                smallest = detectable(self._verified[name], smallest)
            if smallest <= 1:
                found[name] = smallest
        return found

    def _has_no_ref(self, name: str) -> bool:
        """Return whether finite differences, and not `ref`, judged this gradient in most cases."""
        return len(self._verified.get(name, ())) > len(self._by_elements.get(name, ())) / 2

    def zero_gradients(self) -> set[str]:
        """Return the inputs whose gradient is shown to be zero in every case."""
        return {
            name
            for name, are_zero in self._are_zero.items()
            if all(are_zero)
            and (not self._has_no_ref(name) or any(x.is_flat for x in self._verified[name]))
        }


def _median_below_one(sizes: Sequence[float]) -> float:
    """Return the median of the sizes below 1. The smallest one may be small by chance."""
    useful = [x for x in sizes if x < 1]
    return float(np.median(useful)) if useful else np.inf
