"""The `audit` command."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click
from rich.console import Console

from gradspec.audit import document
from gradspec.audit.mutant import Family
from gradspec.audit.run import audit
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.cli.streams import complain
from gradspec.engine.request import spec_groups
from gradspec.engine.tasks import Settings
from gradspec.errors import CannotRun, unknown
from gradspec.spec.catalogue import defined_ops, load_selected
from gradspec.text import folded, printable


def _families(words: Sequence[str]) -> list[Family]:
    """Read the families that a user names, in which `-` or `_` may stand for a space."""
    known: tuple[Family, ...] = get_args(Family)
    names = {word: " ".join(re.split(r"[-_\s]+", folded(word))) for word in words}
    for word in (word for word, name in names.items() if name not in known):
        raise CannotRun(unknown("family", word, known))
    return [family for family in known if not words or family in names.values()]


def audit_specs(
    paths: Sequence[Path],
    select: Sequence[str],
    profile: str,
    seed: int,
    jobs: int,
    timeout: float,
    out: Path,
    family: Sequence[str],
    sample: int,
) -> int:
    families = _families(family)
    specs = load_selected(paths, select, BACKEND_SPELLINGS)
    for op in defined_ops(specs):
        cause = "the audit plants bugs only in the catalogue's ops; leave this spec out"
        raise CannotRun(f"{op.spec.place('op')}: {cause}, and those that call {op}")
    document.prepare(out)
    with Console(stderr=True).status("checking the specs") as status:

        def progress(stage: str, done: int, total: int) -> None:
            status.update(f"{stage}: {done} of {total}")

        done = audit(specs, Settings(profile, seed, timeout), jobs, progress, families, sample)
    described = document.describe(done)
    document.write(out, described)
    for line in (*document.summary(described), f"Every mutant is in {out / document.NAME}"):
        click.echo(printable(line))
    groups = spec_groups(specs, paths, select)
    unjudged = {group.name for group in groups if done.judged.isdisjoint(group.specs)}
    for name in sorted(unjudged):
        cause = "every result is unsupported or undecided, or the sample has none of its specs"
        complain(f"nothing was judged of {name}: {cause}")
    return document.exit_status(described) or (2 if unjudged else 0)
