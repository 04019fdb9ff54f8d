"""Read the report of a check."""

COMBINED = ["eager", "static", "recompute", "static+recompute"]
MISSING = "w", "sharded", "the ranks disagree: their sum is right, so an all-reduce is missing"


def verdicts(report):
    return {result.mode: result.verdict for result in report.results}


def summary(report):
    return [(found.tensor, found.mode, found.pattern) for found in report.findings]
