"""Find and inspect the Python that runs a backend. `python` is its path, or None for ours."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from gradspec.errors import CannotRun

EXPOSED = str(Path(__file__).with_name("exposed"))
_OLDEST = (3, 10)
_SURVEY_TIMEOUT = 120
_MARK = "gradspec survey: "
# With -c or -m the working directory comes first on the path, and Python 3.10 has no -P.
_SAFE_PATH = "import sys; sys.path[:] = filter(None, sys.path)"
_RUN_MODULE = f"{_SAFE_PATH}; import runpy; runpy.run_module(sys.argv.pop(1), None, '__main__')"

# This uses no recent syntax, so even a Python that is too old can report its version.
_SURVEY = f"""\
import platform, sys

found = dict(version=platform.python_version(), is_recent=sys.version_info >= {_OLDEST})
if found["is_recent"]:
    from importlib import metadata, util

    points = metadata.entry_points(group="gradspec.backends")
    found["entry_points"] = dict((point.name, point.value) for point in points)
    # find_spec raises for a dotted name whose package is missing.
    in_packages = [name for name in modules if util.find_spec(name.partition(".")[0])]
    found["modules"] = [name for name in in_packages if util.find_spec(name)]
"""


@dataclass(frozen=True)
class InterpreterInfo:
    version: str
    entry_points: dict[str, str]
    modules: list[str]
    """The requested modules that are installed."""


def located(python: str) -> str:
    """Return an interpreter's absolute path from a path, a command or an environment's folder."""
    path = Path(python).expanduser()
    is_folder = bool(python) and path.is_dir()
    if not (found := shutil.which(str(path / "bin/python" if is_folder else path.absolute()))):
        found = None if is_folder else shutil.which(python)
    if not found:
        cause = "the folder has no bin/python" if is_folder else "there is no such program"
        raise CannotRun(f"--python {python!r}: {cause}")
    # Do not resolve symlinks: that would lead out of a virtual environment.
    return str(Path(found).absolute())


def environment(python: str | None) -> dict[str, str]:
    """Return the environment variables for a worker or a reproducer."""
    # Small tensors gain nothing from threads, and jobs and ranks already fill the cores.
    threads = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
    variables = dict.fromkeys(threads, "1") | dict(os.environ)
    # 1 is PyTorch's default, but setting it explicitly overrides the options of `torch.compile`.
    if variables.get("TORCHINDUCTOR_FX_GRAPH_CACHE") == "1":
        del variables["TORCHINDUCTOR_FX_GRAPH_CACHE"]
    # Inductor links each kernel against all of libtorch. Gold saves a third of its time.
    if variables.keys().isdisjoint(["CXX", "COMPILER_PATH"]) and _has_gold():
        variables["COMPILER_PATH"] = str(Path(__file__).with_name("linker"))
    if python:
        variables.pop("PYTHONHOME", None)
        variables["PYTHONPATH"] = EXPOSED
    return variables


@cache
def _has_gold() -> bool:
    """Tell whether the linker gold belongs to the same toolchain as the compiler."""
    compiler, gold = shutil.which("g++"), shutil.which("ld.gold")
    return bool(compiler and gold and Path(compiler).parent == Path(gold).parent)


def module_command(python: str | None, module: str, *arguments: object) -> list[str]:
    return [python or sys.executable, "-c", _RUN_MODULE, module, *map(str, arguments)]


def survey(python: str | None, modules: tuple[str, ...]) -> InterpreterInfo:
    """Inspect an interpreter without importing `modules`. Raise `CannotRun` if it is unusable."""
    asked = ("numpy", *modules)
    if python is None:
        names: dict[str, Any] = {"modules": asked}
        exec(_SURVEY, names)
        found = names["found"]
    else:
        found = _survey_in_subprocess(python, asked)
    if not found.pop("is_recent"):
        needed = ".".join(map(str, _OLDEST))
        raise CannotRun(f"--python {python!r} is {found['version']}; {needed} or later is needed")
    if "numpy" not in found["modules"]:
        raise CannotRun(f"--python {python!r}: NumPy is not installed there")
    return InterpreterInfo(**found)


def _survey_in_subprocess(python: str, modules: tuple[str, ...]) -> Any:
    printing = f"import json\nprint({_MARK!r} + json.dumps(found))"
    source = f"{_SAFE_PATH}\nmodules = {modules!r}\n{_SURVEY}{printing}"
    try:
        done = subprocess.run(
            [python, "-c", source],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment(python),
            timeout=_SURVEY_TIMEOUT,
        )
    except OSError as error:
        raise CannotRun(f"--python {python!r}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise CannotRun(f"--python {python!r}: no answer within {_SURVEY_TIMEOUT} s") from None
    _, mark, answer = done.stdout.decode(errors="replace").rpartition(_MARK)
    if not mark:
        last_line = done.stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise CannotRun(": ".join([f"--python {python!r} is not a working Python", *last_line]))
    return json.loads(answer.splitlines()[0])
