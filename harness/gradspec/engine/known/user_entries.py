"""Decide the state of the known failures of a user's function or step, and draft new ones.

Such an entry pins a check, which the task has usually just made. Errors change with the inputs, so
they are compared only in that check. With any other seed, a fault need only have the entry's kind
and site.
"""

from collections.abc import Sequence
from dataclasses import replace

from gradspec.engine.known.status import KnownStatus, in_version
from gradspec.engine.search.user_search import Fault, UserSearch
from gradspec.errors import CannotRun
from gradspec.findings.cells import JUDGED, CellResult
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.pinned_check import PinnedCheck, case_without_arguments, rounded
from gradspec.findings.signature import ANY
from gradspec.text import first_few


class UserEntries:
    def __init__(self, search: UserSearch, results: Sequence[CellResult]) -> None:
        self.task, self.search_type = search.task, type(search)
        settings = self.task.settings
        # A step is checked in the same way in every profile.
        profile = PinnedCheck.profile if search.body.step else settings.profile
        self.own = PinnedCheck(settings.seed, profile)
        self.checks = {
            (settings.seed, profile, x.cell): (x, [f for f in search.faults if f.cell == x.cell])
            for x in results
        }
        self.ran = [result.cell for result in results if result.verdict != "unsupported"]

    def statuses(self) -> dict[int, KnownStatus]:
        return {
            number: in_version(self._status(entry), self.task.target)
            for number, entry in self.task.entries.items()
            if any(
                x.mode in map(str, entry.condition.modes) and x.dtype in entry.condition.dtypes
                for x in self.ran
            )
        }

    def draft(self, fault: Fault) -> Entry:
        """The entry holds for any version, since the fault most likely lies in the user's code."""
        finding, failure, dtype = fault.finding, fault.finding.failure, fault.cell.dtype
        own = Condition(frozenset(), finding.spec, failure.kind, failure.site, finding.modes)
        case = case_without_arguments(finding.case.mode, dtype)
        own = replace(own, dtypes=(dtype,))
        entry = Entry(finding.id, finding.backend, ANY, failure.message, own, case)
        return replace(entry, pinned=replace(self.own, errors=rounded(fault.errors)))

    def _status(self, entry: Entry) -> KnownStatus:
        assert entry.pinned
        try:
            result, faults = self._check(entry, entry.pinned)
        except CannotRun as error:
            return KnownStatus(entry, "unjudged", f"its pinned check could not be judged: {error}")
        if result.verdict not in JUDGED:
            message = f"its pinned check could not be judged: {result.reason}"
            return KnownStatus(entry, "unjudged", message)
        alike = [fault for fault in faults if fault.meets(entry.condition)]
        others = [entry.pinned.unexplained(rounded(fault.errors)) for fault in alike]
        if not all(others):
            return KnownStatus(entry, "live")
        if not faults:
            if entry.is_flaky:
                return KnownStatus(entry, "flaky", "its pinned check passed this time")
            return KnownStatus(entry, "fixed", "its pinned check no longer fails; delete the entry")
        how = f"with other errors in {first_few(others[0])}" if alike else "in another way"
        message = f"its pinned check fails {how}: {(alike or faults)[0].finding.failure.message}"
        return KnownStatus(entry, "flaky" if entry.is_flaky else "changed", message)

    def _check(self, entry: Entry, pinned: PinnedCheck) -> tuple[CellResult, list[Fault]]:
        """Return the outcome of the pinned check, and make it unless the task has."""
        mode, dtype = entry.case.mode, entry.case.runnable.dtype
        key = pinned.seed, pinned.profile, self.task.cell(mode, dtype)
        if key not in self.checks:
            settings = replace(self.task.settings, seed=pinned.seed, profile=pinned.profile)
            search = self.search_type(replace(self.task, settings=settings, modes={dtype: [mode]}))
            (result,) = search.results()
            self.checks[key] = result, search.faults
        return self.checks[key]
