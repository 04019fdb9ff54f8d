"""Run a script in a forked process, as `python script.py` would run it in a new one."""

import os
import runpy
import sys
import tempfile
import traceback
from collections.abc import Mapping
from pathlib import Path

from gradspec.workers.orphans import die_with


def run(parent: int, script: str, variables: Mapping[str, str]) -> int:
    """Return the exit status."""
    die_with(parent, polls=False)
    os.environ.update(variables)
    tempfile.tempdir = None
    sys.argv[:], sys.path[:0] = [script], [str(Path(script).parent)]
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as exiting:
        if exiting.code is None or isinstance(exiting.code, int):
            return exiting.code or 0
        sys.stderr.write(f"{exiting.code}\n")
        return 1
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stderr.flush()
    return 0
