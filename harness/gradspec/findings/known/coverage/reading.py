"""Reading the `judged` section of a known-failure file."""

from collections.abc import Iterator
from typing import Any

from gradspec.findings.known.coverage.record import BackendDevice, Check
from gradspec.findings.known.fields import JUDGED, JUDGED_GROUP, read_fields
from gradspec.program.saved import BadCase
from gradspec.program.saved.codecs import Key

_MOST_CHECKS = 2_000_000


def read_item(
    item: Any, key: Key, record: dict[BackendDevice, frozenset[Check]]
) -> Iterator[BadCase]:
    """Adds the checks of one backend to `record`, and gives the errors."""
    parts: dict[str, Any] = {}
    yield from read_fields(JUDGED, item, key, parts)
    checks: set[Check] = set()
    for index, data in enumerate(parts.get("checks", ())):
        group, place = dict[str, Any](), (*key, "checks", index)
        yield from read_fields(JUDGED_GROUP, data, place, group)
        if len(group) < len(JUDGED_GROUP):
            continue
        each = len(group["dtypes"]) * (1 + len(group["derivatives"])) + len(group["with"])
        if group["derivatives"] and not group["dtypes"]:
            yield BadCase((*place, "derivatives"), "derivatives need their `dtypes`")
        elif not each:
            yield BadCase(place, "a group needs `dtypes`, or `with`")
        elif len(checks) + each * len(group["specs"]) * len(group["modes"]) > _MOST_CHECKS:
            yield BadCase(place, f"more than {_MOST_CHECKS:,} checks are listed")
        else:
            checks.update(_checks(group))
    if len(parts) == len(JUDGED):
        key = BackendDevice.of(parts["backend"], parts["device"])
        record[key] = record.get(key, frozenset()) | checks


def _checks(group: dict[str, Any]) -> Iterator[Check]:
    for spec in group["specs"]:
        for mode in map(str, group["modes"]):
            for dtype in group["dtypes"]:
                yield from (Check(spec, mode, dtype, kind) for kind in ("", *group["derivatives"]))
            yield from (Check(spec, mode, feature=feature) for feature in group["with"])
