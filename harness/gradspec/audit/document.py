"""Write `audit.json`, and render the terminal summary from it."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any, get_args

from gradspec.audit.mutant import Family, Mutant
from gradspec.audit.run import Audit, Fate, MutantOutcome
from gradspec.audit.search import Catch
from gradspec.errors import CannotRun
from gradspec.report.render.markup import table

FORMAT = 1
NAME = "audit.json"
Document = dict[str, Any]
_SURVIVORS = {
    "undecided": "a result no longer passes, but no case fails",
    "not drawn": "a wider search catches them",
    "within the band": "they change results, but no case fails",
    "never reached": "no case of the search runs them",
    "changes nothing": "every result is identical",
}


def describe(audit: Audit) -> Document:
    return {
        "format": FORMAT,
        "gradspec": metadata.version("gradspec"),
        "seed": audit.settings.seed,
        "profile": audit.settings.profile,
        "specs": list(audit.specs),
        "families": [family for family in get_args(Family) if family in audit.families],
        "sample": audit.sample,
        "totals": {fate: sum(o.fate == fate for o in audit.outcomes) for fate in get_args(Fate)},
        "mistakes": [_outcome(outcome) for outcome in audit.outcomes],
        "left_out": [_mutant(mutant) for mutant in audit.left_out],
    }


def _mutant(mutant: Mutant) -> Document:
    return {key: getattr(mutant, key) for key in ("family", "kind", "place", "change")}


def _outcome(outcome: MutantOutcome) -> Document:
    entry = {**_mutant(outcome.mutant), "fate": outcome.fate}
    if outcome.search.catch:
        return {**entry, "failure": _failure(outcome.search.catch)}
    entry |= {"cases": outcome.search.reached, "probe_cases": outcome.probe.reached}
    return {**entry, "probe_failure": outcome.probe.catch and _failure(outcome.probe.catch)}


def _failure(catch: Catch) -> Document:
    where = {key: getattr(catch.cell, key) for key in ("spec", "mode", "dtype")}
    return {**where, "kind": catch.kind, "message": catch.message}


def exit_status(document: Document) -> int:
    return int(any(document["totals"][f] for f in _SURVIVORS if f != "changes nothing"))


def prepare(folder: Path) -> None:
    """Check that `audit.json` can be written, so that a long audit does not fail at its end."""
    path = folder / NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if not path.exists() or {"gradspec", "mistakes"} <= json.loads(path.read_bytes()).keys():
            return
    except OSError as error:
        raise CannotRun(f"{path}: cannot write it: {error.strerror}") from None
    except (ValueError, AttributeError):
        pass
    raise CannotRun(f"{path}: gradspec did not write this file; move it, or choose another --out")


def write(folder: Path, document: Document) -> None:
    draft = folder / f".{NAME}.draft"
    try:
        draft.write_text(json.dumps(document, indent=1, allow_nan=False) + "\n")
        draft.replace(folder / NAME)
    except OSError as error:
        raise CannotRun(f"{folder / NAME}: cannot write it: {error.strerror}") from None


def summary(document: Document) -> Iterator[str]:
    mutants, totals = document["mistakes"], document["totals"]
    for fate, meaning in _SURVIVORS.items():
        if not totals[fate]:
            continue
        yield f"{fate.capitalize()} ({meaning}):"
        for entry in (entry for entry in mutants if entry["fate"] == fate):
            yield f"  {entry['kind']} in {entry['place']}: {entry['change']}"
            if found := entry["probe_failure"]:
                yield f"    a wider search fails {found['spec']} ({found['mode']})"
        yield ""
    rows = [_row(f, [m for m in mutants if m["family"] == f]) for f in document["families"]]
    rows.append(_row("all", mutants))
    headers = ["", "planted", *totals]
    yield from table(headers, rows, numbers=len(headers) - 1, padded=True).split("\n")
    quiet, loud = totals["caught"], totals["caught loudly"]
    yield ""
    yield f"Caught {_share(quiet + loud, len(mutants))}."
    yield (
        f"Without the {loud} that raised, crashed, hung or had a wrong shape: "
        f"{_share(quiet, len(mutants) - loud)}."
    )
    yield f"Left out, since these specs do not reach them: {len(document['left_out'])}."


def _row(label: str, mutants: Sequence[Document]) -> list[object]:
    fates = Counter(mutant["fate"] for mutant in mutants)
    return [label, len(mutants), *(fates[fate] for fate in get_args(Fate))]


def _share(part: int, whole: int) -> str:
    # Rounded down, so that 100% means all.
    return f"{part} of {whole}" + (f" ({1000 * part // whole / 10}%)" if whole else "")
