"""The commands that only read specs: list and validate."""

from collections.abc import Sequence
from pathlib import Path

import click

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.cli.coverage import coverage, overview
from gradspec.engine.jobs import Jobs
from gradspec.engine.run import validate_all
from gradspec.program.signature import signature
from gradspec.spec import catalogue
from gradspec.spec.options import option_lines
from gradspec.spec.place import BadSpecs
from gradspec.text import counted, printable


def list_specs(
    paths: Sequence[Path],
    select: Sequence[str],
    backend: Sequence[str],
    device: str,
    python: str | None,
) -> int:
    is_narrowed = bool(paths or select)
    specs = (
        catalogue.load_selected(paths, select, BACKEND_SPELLINGS)
        if is_narrowed or not backend
        else []
    )
    for name in dict.fromkeys(backend):
        click.echo("\n".join(map(printable, coverage(name, specs, device, python))))
    if backend:
        return 0
    width = max(len(spec.id) for spec in specs)
    for spec in specs:
        names = ", ".join([*spec.body.inputs, *spec.body.params])
        own = "(random)" if spec.body.graph else f"({names})"
        if spec.body.step:
            own = f"({spec.body.step} on {counted(spec.body.ranks, 'rank')})"
        described = f"{signature(spec.op) if spec.op else own}  {spec.body.summary}"
        options = list(option_lines(spec))
        if not is_narrowed:  # In the whole catalogue, a spec has one line, for the sake of grep.
            described, options = "  ".join([described, *(f"({x})" for x in options)]), []
        click.echo(printable(f"{spec.id:{width}}  {described}".rstrip()))
        for line in options:
            click.echo(printable(f"{'':{width}}      {line}"))
    if not is_narrowed:
        click.echo(printable(overview(python)))
    return 0


def validate_specs(paths: Sequence[Path], patterns: Sequence[str], job_count: int) -> int:
    specs, errors = catalogue.load_specs(
        paths or catalogue.bundled_files(patterns), BACKEND_SPELLINGS
    )
    specs = catalogue.select(specs, patterns, must_match=not errors)
    with Jobs(min(job_count, len(specs))) as jobs:
        errors += validate_all(specs, jobs, thorough=True)
    if errors:
        raise BadSpecs(errors)
    click.echo(f"{len(specs)} specs are valid." if len(specs) > 1 else "1 spec is valid.")
    return 0
