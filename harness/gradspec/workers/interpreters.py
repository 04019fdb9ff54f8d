"""The Python that runs a backend: this one (None), or that of another environment (its path)."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gradspec.errors import CannotRun

EXPOSED = str(Path(__file__).with_name("exposed"))
_OLDEST = (3, 10)
_PATIENCE = 120
_MARK = "gradspec survey: "
# With -c or -m the working directory comes first on the path, and Python 3.10 has no -P.
_SAFE_PATH = "import sys; sys.path[:] = filter(None, sys.path)"
_RUN_MODULE = f"{_SAFE_PATH}; import runpy; runpy.run_module(sys.argv.pop(1), None, '__main__')"

# Any Python can read this, so that an old one is told by its version.
_SURVEY = f"""\
import platform, sys

found = dict(version=platform.python_version(), is_recent=sys.version_info >= {_OLDEST})
if found["is_recent"]:
    from importlib import metadata, util

    points = metadata.entry_points(group="gradspec.backends")
    found["entry_points"] = dict((point.name, point.value) for point in points)
    found["modules"] = [name for name in modules if util.find_spec(name)]
"""


@dataclass(frozen=True)
class InterpreterInfo:
    version: str
    entry_points: dict[str, str]
    modules: list[str]
    """Those of the ones asked about that are installed."""


def located(python: str) -> str:
    """The path of an interpreter, given that, its command or the folder of its environment."""
    path = Path(python).expanduser()
    is_folder = bool(python) and path.is_dir()
    if not (found := shutil.which(path / "bin/python" if is_folder else path.absolute())):
        found = None if is_folder else shutil.which(python)
    if not found:
        cause = "the folder has no bin/python" if is_folder else "there is no such program"
        raise CannotRun(f"--python {python!r}: {cause}")
    # Links are not followed: a virtual environment is known only by the link into it.
    return str(Path(found).absolute())


def environment(python: str | None) -> dict[str, str]:
    """Small tensors gain nothing from threads, and jobs and ranks already fill the cores."""
    threads = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
    variables = dict.fromkeys(threads, "1") | dict(os.environ)
    # That is PyTorch's default, but spelled out it overrides the options of `torch.compile`.
    if variables.get("TORCHINDUCTOR_FX_GRAPH_CACHE") == "1":
        del variables["TORCHINDUCTOR_FX_GRAPH_CACHE"]
    if python:
        variables.pop("PYTHONHOME", None)
        variables["PYTHONPATH"] = EXPOSED
    return variables


def module_command(python: str | None, module: str, *arguments: object) -> list[str]:
    return [python or sys.executable, "-c", _RUN_MODULE, module, *map(str, arguments)]


def survey(python: str | None, modules: tuple[str, ...]) -> InterpreterInfo:
    """It imports none of the `modules`. Raises `CannotRun` unless a worker can run there."""
    asked = ("numpy", *modules)
    if python is None:
        names: dict[str, Any] = {"modules": asked}
        exec(_SURVEY, names)
        found = names["found"]
    else:
        found = _surveyed(python, asked)
    if not found.pop("is_recent"):
        needed = ".".join(map(str, _OLDEST))
        raise CannotRun(f"--python {python!r} is {found['version']}; {needed} or later is needed")
    if "numpy" not in found["modules"]:
        raise CannotRun(f"--python {python!r}: NumPy is not installed there")
    return InterpreterInfo(**found)


def _surveyed(python: str, modules: tuple[str, ...]) -> Any:
    printing = f"import json\nprint({_MARK!r} + json.dumps(found))"
    source = f"{_SAFE_PATH}\nmodules = {modules!r}\n{_SURVEY}{printing}"
    try:
        done = subprocess.run(
            [python, "-c", source],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment(python),
            timeout=_PATIENCE,
        )
    except OSError as error:
        raise CannotRun(f"--python {python!r}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise CannotRun(f"--python {python!r}: no answer within {_PATIENCE} s") from None
    _, mark, answer = done.stdout.decode(errors="replace").rpartition(_MARK)
    if not mark:
        said = done.stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise CannotRun(": ".join([f"--python {python!r} is not a working Python", *said]))
    return json.loads(answer.splitlines()[0])
