"""The `audit` command."""

from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console

from gradspec.audit import document
from gradspec.audit.run import audit
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.cli.streams import complain
from gradspec.engine.request import spec_groups
from gradspec.engine.tasks import Settings
from gradspec.spec.catalogue import load_selected
from gradspec.text import printable


def audit_specs(
    paths: Sequence[Path],
    select: Sequence[str],
    profile: str,
    seed: int,
    jobs: int,
    timeout: float,
    out: Path,
) -> int:
    specs = load_selected(paths, select, BACKEND_SPELLINGS)
    document.prepare(out)
    with Console(stderr=True).status("checking the specs") as status:

        def progress(stage: str, done: int, total: int) -> None:
            status.update(f"{stage}: {done} of {total}")

        done = audit(specs, Settings(profile, seed, timeout), jobs, progress)
    described = document.describe(done)
    document.write(out, described)
    for line in (*document.summary(described), f"Every mutant is in {out / document.NAME}"):
        click.echo(printable(line))
    groups = spec_groups(specs, paths, select)
    unjudged = {group.name for group in groups if done.judged.isdisjoint(group.specs)}
    for name in sorted(unjudged):
        complain(f"nothing was judged of {name}: every result is unsupported or undecided")
    return document.exit_status(described) or (2 if unjudged else 0)
