"""The false-alarm figures, for each backend and class of dtype."""

from collections import Counter, defaultdict

from tabulate import tabulate

from gradspec.program.dtypes import FORMATS, is_complex_dtype
from verification.decisions import CONFIRMED, FALSE_ALARM, NOT_CHECKABLE, UNDECIDED

_COUNTS = {
    "judged_cases": "Judged\ncases",
    "findings": "Findings",
    "confirmed": "Confirmed",
    "false_alarms": "False\nalarms",
    "undecided": "Undecided",
    "not_checkable": "Not\ncheckable",
}
_COLUMNS = {
    CONFIRMED: "confirmed",
    FALSE_ALARM: "false_alarms",
    UNDECIDED: "undecided",
    NOT_CHECKABLE: "not_checkable",
}
_TOTALS = (*_COUNTS, "false_alarm_cases", "one_op_results", "undecided_one_op_results")


def _group(entry):
    if is_complex_dtype(entry["dtype"]):
        return entry["backend"], "complex"
    return entry["backend"], "half" if FORMATS[entry["dtype"]].is_half else "float32, float64"


def totals(results, verified):
    """`verified` holds pairs of a finding and its decision."""
    groups = defaultdict(Counter)
    for result in results:
        counts = groups[_group(result)]
        counts["judged_cases"] += result["cases"]
        if result["spec"].startswith("ops/") and result["verdict"] != "unsupported":
            counts["one_op_results"] += 1
            counts["undecided_one_op_results"] += result["verdict"] == "undecided"
    for finding, decision in verified:
        counts = groups[_group(finding)]
        counts.update(["findings", _COLUMNS[decision.verdict]])
        if decision.verdict == FALSE_ALARM:
            counts["false_alarm_cases"] += max(finding.get("cases", 1), 1)
    return [
        {"backend": backend, "dtypes": dtypes, **{name: counts[name] for name in _TOTALS}}
        for (backend, dtypes), counts in sorted(groups.items())
    ]


def _share(part, whole, format):
    return f"{part / whole:{format}} ({part} of {whole})" if whole else "-"


def table(rows):
    cells = [
        [
            *(row[name] for name in ("backend", "dtypes", *_COUNTS)),
            _share(row["false_alarm_cases"], row["judged_cases"], ".2g"),
            _share(row["undecided_one_op_results"], row["one_op_results"], ".2%"),
        ]
        for row in rows
    ]
    shares = ["False alarms\nper judged case", "One-op results\nundecided"]
    return tabulate(cells, ["Backend", "Dtypes", *_COUNTS.values(), *shares])
