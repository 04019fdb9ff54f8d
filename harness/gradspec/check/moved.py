"""Keep a check from blaming the user for a private API of the framework that has moved."""

import linecache
import traceback
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from gradspec.backends import private
from gradspec.backends.registry import BUNDLED
from gradspec.check.report import Report
from gradspec.errors import MovedApi

_PACKAGE = Path(__file__).parents[1]
_WRONG_USE = (AttributeError, ImportError, KeyError, TypeError)
P = ParamSpec("P")
R = TypeVar("R", bound=Report)


def reported(
    undecided: Callable[[str, MovedApi, int], R],
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Make a check return `undecided(name, error, seed)` if a moved API keeps it from running."""

    def decorate(examine: Callable[P, R]) -> Callable[P, R]:
        @wraps(examine)
        def call(*args: P.args, **kwargs: P.kwargs) -> R:
            try:
                return examine(*args, **kwargs)
            except Exception as error:
                if not (moved := behind(error)):
                    raise
                name = getattr(args[0], "__name__", type(args[0]).__name__)
                report = undecided(name, moved, cast(int, kwargs.get("seed", 0)))
                report.cause = error
                return report

        return call

    return decorate


def why_not(backend: str, *features: str) -> str | None:
    """Say which private API keeps these features from running, if one does."""
    try:
        private.require(backend, *features)
    except MovedApi as moved:
        return str(moved)
    return None


def behind(error: BaseException) -> MovedApi | None:
    """Name the private API, if `error` comes from a line of a backend that uses one.

    This covers the changes that no trial foresaw.
    """
    if isinstance(error, MovedApi):
        return error
    places = [(x.f_code.co_filename, line) for x, line in traceback.walk_tb(error.__traceback__)]
    ours = [place for place in places if _PACKAGE in Path(place[0]).parents]
    if not (ours and isinstance(error, _WRONG_USE)):
        return None
    for backend in (x for x in BUNDLED if _PACKAGE / "backends" / x in Path(ours[-1][0]).parents):
        if name := private.used_in(backend, linecache.getline(*ours[-1])):
            cause = f"{type(error).__name__}: {error}"
            return private.moved(backend, private.installed_version(backend), name, cause)
    return None
