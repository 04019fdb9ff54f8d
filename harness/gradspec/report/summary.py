"""The tables that every report shows, worked out from results.json."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from gradspec.report.results import Results

VERDICTS = ("pass", "fail", "known", "unsupported", "undecided")
NOT_RUN = "."
LEGEND = f"n/a: unsupported, ?: undecided, 1/2: passed in one dtype of two, '{NOT_RUN}': not run"
_MARKS = {"pass": "pass", "fail": "FAIL", "known": "known", "unsupported": "n/a", "undecided": "?"}


def results_of(document: Results, backend: str) -> list[dict[str, Any]]:
    return [result for result in document["results"] if result["backend"] == backend]


def variants(document: Results, backend: Mapping[str, Any]) -> list[str]:
    """The backend's modes as they ran."""
    ran = {result["mode"]: result["variant"] for result in results_of(document, backend["name"])}
    return [ran.get(mode, mode) for mode in backend["modes"]]


def grid(document: Results, backend: Mapping[str, Any]) -> list[list[str]]:
    """A row for each spec: its id, then a mark for each mode."""
    verdicts: dict[tuple[str, str], list[str]] = {}
    for result in results_of(document, backend["name"]):
        verdicts.setdefault((result["spec"], result["mode"]), []).append(result["verdict"])
    return [
        [spec, *(_mark(verdicts.get((spec, mode), [])) for mode in backend["modes"])]
        for spec in document["specs"]
    ]


def _mark(verdicts: Sequence[str]) -> str:
    if not {"fail", "known"} & set(verdicts) and 0 < verdicts.count("pass") < len(verdicts):
        return f"{verdicts.count('pass')}/{len(verdicts)}"
    gravest_first = ("fail", "known", "undecided", "unsupported", "pass")
    return next((_MARKS[verdict] for verdict in gravest_first if verdict in verdicts), NOT_RUN)


def totals(results: Sequence[Mapping[str, Any]]) -> list[int]:
    """The count of each of `VERDICTS`, then the cases judged."""
    counts = Counter(result["verdict"] for result in results)
    return [*(counts[verdict] for verdict in VERDICTS), sum(result["cases"] for result in results)]


def reasons(results: Sequence[Mapping[str, Any]], verdict: str) -> list[tuple[str, list[str]]]:
    """Each reason for a verdict with the specs that it hit, commonest first."""
    specs: dict[str, dict[str, None]] = {}
    for result in results:
        if result["verdict"] == verdict:
            specs.setdefault(result["reason"], {})[result["spec"]] = None
    return sorted(((why, list(ids)) for why, ids in specs.items()), key=lambda pair: -len(pair[1]))


def entries_of(document: Results, backend: str) -> list[dict[str, Any]]:
    """The known failures that bear on what was run."""
    entries = (entry for entry in document["known"] if entry["backend"] == backend)
    return [entry for entry in entries if entry["state"] != "not selected"]


def some(words: Sequence[str], count: int = 3) -> str:
    return ", ".join(words[:count]) + (f" and {len(words) - count} more" if words[count:] else "")


def diagnosis(finding: Mapping[str, Any]) -> str:
    """What is known of the cause, beyond the message."""
    is_plain = [finding["diverges"]] == finding["ops"] or not finding["diverges"]
    sentences = [
        finding["pattern"] and f"Pattern: {finding['pattern']}.",
        not is_plain and f"In backward order, {finding['diverges']} is the first op to diverge.",
        finding["subject"] == "any op" and "Other ops fail alike, so the op is not the cause.",
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def doubt(finding: Mapping[str, Any]) -> str:
    """What to add about a finding whose reproducer has not been seen to fail."""
    return {
        True: "",
        False: " (seen during the run, but its reproducer did not repeat it)",
        None: " (the reproducer has not been tried)",
    }[finding["confirmed"]]
