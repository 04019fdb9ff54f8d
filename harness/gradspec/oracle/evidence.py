"""Whether an observation proves that its mode ran. Compilers and checkpoints fall back silently."""

from gradspec.program.case import Structure
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation

NOT_COMPILED = (
    "static: the Python function ran on every call, so nothing shows that it was compiled"
)
NOT_RECOMPUTED = "recompute: no region ran a second time"
NOT_SPLIT = "sharded: every rank held every input whole"


def missing_evidence(structure: Structure, mode: Mode, observation: Observation) -> str | None:
    reports = observation.evidence
    if "static" in mode and not all(report.get("compiled") for report in reports):
        return NOT_COMPILED
    if "recompute" in mode and not all(report.get("recomputed") for report in reports):
        return NOT_RECOMPUTED
    if "sharded" in mode and not any(
        tuple(local) != structure.types[name].shape
        for report in reports
        for name, shapes in report.get("local shapes", {}).items()
        for local in shapes
    ):
        return NOT_SPLIT
    return None
