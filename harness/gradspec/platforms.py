"""What differs on Windows, which has no fork, no process groups and few signals."""

import os
import sys
from collections.abc import Callable

from gradspec.errors import CannotRun


def require_workers() -> None:
    """Raise `CannotRun` where worker processes cannot be limited and ended reliably."""
    if sys.platform == "win32":
        raise CannotRun(
            "gradspec runs backends and ranks in worker processes, which need Linux or macOS;"
            " on Windows, use WSL"
        )


def after_fork(in_the_child: Callable[[], object]) -> None:
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=in_the_child)
