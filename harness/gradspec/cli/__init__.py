"""The command line. Commands import what they need when they run, so that --help is quick."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from gradspec.backends.registry import BACKEND_SPELLINGS, BUNDLED
from gradspec.cli.streams import complain, tolerate_closed_streams
from gradspec.errors import CannotRun
from gradspec.garbage import collect_seldom
from gradspec.interruption import handle_signals, ignore_signals
from gradspec.text import comma_separated

Command = TypeVar("Command", bound=Callable[..., Any])


def _split(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    if not all(map(comma_separated, values)):
        raise click.BadParameter("it is empty.")
    return [word for value in values for word in comma_separated(value)]


def _seconds(_: click.Context, __: click.Parameter, value: float) -> float:
    if not 0 < value <= 1e6:
        raise click.BadParameter(f"{value} is not a number of seconds above 0 and up to a million.")
    return value


def _repeatable(name: str, metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option(
        name, multiple=True, callback=_split, metavar=metavar, help=f"{help} Repeatable."
    )


def _default_jobs() -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(cores, 8)


_paths = click.argument(
    "paths", nargs=-1, type=click.Path(path_type=Path), metavar="[SPEC_FILE_OR_DIR]..."
)
_select = _repeatable("--select", "GLOB", "Only the specs whose id matches, as in 'ops/*pool*'.")
_jobs = click.option(
    "--jobs",
    type=click.IntRange(1),
    default=_default_jobs,
    metavar="N",
    help="How many specs to run in parallel.  [default: the cores, at most 8]",
)

_timeout = click.option(
    "--timeout",
    type=float,
    callback=_seconds,
    default=120.0,
    show_default=True,
    metavar="SECONDS",
    help="The time limit for one case, including compilation.",
)
_device = click.option(
    "--device",
    default="cpu",
    show_default=True,
    metavar="DEVICE",
    help="Where the backends compute, as in cuda or cuda:1.",
)
_python = click.option(
    "--python",
    metavar="INTERPRETER",
    help="Run the backends in another environment, which needs only NumPy and the framework.",
)
_kernel = click.option(
    "--kernel",
    multiple=True,
    metavar="[OP=]module:attr|SPEC",
    help="For a bundled backend, the kernel of an op of your own, or its spec. Repeatable.",
)
_out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="reports/latest",
    show_default=True,
    metavar="DIR",
    help="Where the reports go.",
)


def _fail_on(what: str, default: str | None = "low") -> Callable[[Command], Command]:
    return click.option(
        "--fail-on",
        type=click.Choice(["high", "medium", "low"], case_sensitive=False),
        default=default,
        help=f"The lowest severity of a {what}.  [default: {default or 'that of the parts'}]",
    )


def _known(help: str, **options: Any) -> Callable[[Command], Command]:
    kind = click.Path(path_type=Path)
    return click.option("--known", type=kind, metavar="FILE", help=help, **options)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gradspec")
def cli() -> None:
    """Check that gradients are right, however the program is run.

    Exit status: 0 conforms, 1 findings, 2 the run could not be done or left something unjudged,
    130 interrupted.
    """


@cli.command()
@_paths
@_repeatable(
    "--backend",
    "NAME|module:attr",
    f"reference (the default), {', '.join(BUNDLED)}, or an adapter.",
)
@_repeatable("--mode", "MODE", "eager, or static, recompute and sharded joined by '+'.")
@_repeatable("--dtype", "DTYPE", "float64, float32, float16 or bfloat16.")
@_select
@click.option(
    "--profile",
    type=click.Choice(["quick", "standard", "deep"], case_sensitive=False),
    default="quick",
    show_default=True,
    help="How much to search.",
)
@click.option(
    "--seed",
    type=int,
    default=0,
    show_default=True,
    metavar="N",
    help="Determines every generated case.",
)
@_jobs
@_timeout
@_device
@_python
@click.option(
    "--capture",
    is_flag=True,
    help="Save the graphs and the intermediate gradients of one case in each result.",
)
@click.option(
    "--examples/--no-examples",
    default=True,
    help="Whether the worked examples of specs are run too, or only generated cases.",
)
@_repeatable(
    "--extras",
    "NAME",
    "Run only these further ways to differentiate or call, such as scan. Also: all, none.",
)
@_known("Failures that this file lists do not fail the run. Repeatable.", multiple=True)
@_fail_on("finding that fails the run")
@_out
@click.option("--resume", is_flag=True, help="Continue the interrupted run in --out.")
@click.option("--part", metavar="I/N", help="Run only part I of N, for `gradspec merge`.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead of locally.")
def run(**options: Any) -> int:
    """Check backends against the given specs, by default the bundled ones."""
    from gradspec.cli.runs import run_specs

    return run_specs(**options)


@cli.command()
@click.argument(
    "folders", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="DIR..."
)
@_fail_on("finding that fails the run", default=None)
@_out
def merge(**options: Any) -> int:
    """Join the report folders of `run --part` into the reports of the whole run."""
    from gradspec.cli.runs import merge_parts

    return merge_parts(**options)


@cli.command()
@click.argument("folders", nargs=-1, type=click.Path(path_type=Path), metavar="[DIR]...")
@_known("The file to create, or to add to.", required=True)
def draft(folders: tuple[Path, ...], known: Path) -> int:
    """Add a run's findings to a known-failure file, and record which cells were judged.

    The runs are read from each DIR, by default reports/latest.
    """
    from gradspec.cli.known import draft_entries

    return draft_entries(folders, known)


@cli.command()
@click.argument("id")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The reports that hold the finding.  [default: reports/latest]",
)
@_known("Replay the pinned case of an entry of this file. Repeatable.", multiple=True)
@click.option("--backend", metavar="NAME|module:attr", help="[default: the one that failed]")
@click.option("--mode", metavar="MODE", help="[default: the simplest that failed]")
@_timeout
@click.option("--device", metavar="DEVICE", help="[default: that of the run, or else cpu]")
@_python
@_kernel
def replay(**options: Any) -> int:
    """Run the saved case of a finding or a known failure again.

    Exit status: 0 it passes, 1 it fails, 2 it could not be judged.
    """
    from gradspec.cli.known import replay_case

    return replay_case(**options)


@cli.command()
@click.argument(
    "folder", type=click.Path(path_type=Path), default="reports/latest", metavar="[DIR]"
)
def report(folder: Path) -> int:
    """Render the reports again from the results.json in DIR, by default reports/latest."""
    from gradspec.cli.reports import render_again

    return render_again(folder)


@cli.command()
@click.argument("old_place", type=click.Path(path_type=Path), metavar="OLD")
@click.argument("new_place", type=click.Path(path_type=Path), metavar="NEW")
@_repeatable("--backend", "NAME|module:attr", "NEW's backend, on which OLD's cases are replayed.")
@_known("The file that holds the cases of OLD's known failures. Repeatable.", multiple=True)
@_python
@click.option(
    "--old-python",
    metavar="PATH",
    help="OLD's environment. A finding of NEW whose case fails alike there is no regression.",
)
@_kernel
@_timeout
@_fail_on("regression that fails the comparison")
def diff(**options: Any) -> int:
    """List regressions, fixes and lost coverage between two report folders.

    A fault counts as fixed only if its saved case passes on NEW's backend.

    Exit status: 0 no regression, 1 a regression or lost coverage, 2 a run is a part or incomplete,
    or nothing could be compared.
    """
    from gradspec.cli.reports import diff_runs

    return diff_runs(**options)


@cli.command("list")
@_paths
@_select
@_repeatable("--backend", "NAME|module:attr", "List what this backend supports instead.")
@_device
@_python
def list_(**options: Any) -> int:
    """Print each spec's id, signature and options, and name the backends that are installed."""
    from gradspec.cli.commands import list_specs

    return list_specs(**options)


@cli.command()
@_paths
@_select
@_jobs
def validate(paths: tuple[Path, ...], select: list[str], jobs: int) -> int:
    """Check specs, and their formulas and examples against the reference."""
    from gradspec.cli.commands import validate_specs

    return validate_specs(paths, select, jobs)


@cli.command(
    params=[
        param
        for param in run.params
        if param.name in ("paths", "select", "profile", "seed", "jobs", "timeout", "out")
    ]
)
@_repeatable("--family", "NAME", "Only the mutants of this family, such as rule or stack.")
@click.option(
    "--sample",
    type=click.IntRange(1),
    default=8,
    show_default=True,
    metavar="N",
    help="In the families of the extras, how many ops get each mistake.",
)
def audit(**options: Any) -> int:
    """Plant bugs (mutants) in the reference, and list those that the specs miss.

    Exit status: 0 every mutant that changes a result is caught, 1 some survive, 2 the audit failed.
    """
    from gradspec.cli.audit import audit_specs

    return audit_specs(**options)


@cli.command()
def schema() -> int:
    """Print a JSON Schema of specs, for editors."""
    from gradspec.spec.schema import spec_schema

    click.echo(json.dumps(spec_schema(BACKEND_SPELLINGS), indent=2))
    return 0


def _with_notes(message: str, error: BaseException) -> str:
    return "\n".join([message, *getattr(error, "__notes__", ())])


def main() -> None:
    # The oracle's matrices are tiny, and BLAS threads would only compete with the other jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_seldom()
    handle_signals()
    tolerate_closed_streams()
    status = 2
    try:
        status = cli(standalone_mode=False, prog_name="gradspec")
    except click.ClickException as error:
        error.show()
    except CannotRun as error:
        complain(_with_notes(str(error), error))
    except (click.Abort, KeyboardInterrupt) as error:
        ignore_signals()
        complain(_with_notes("interrupted", error.__context__ or error))
        status = 130
    except Exception:
        complain(f"{traceback.format_exc()}This is a fault of gradspec itself, not of a backend.")
    sys.exit(status)
