"""A user's project that runs in seconds: a tiny adapter with two faults, and a spec of its own."""

import contextlib
import functools
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from conftest import environment
from gradspec.cli import cli
from gradspec.spec.catalogue import bundled_root

ADAPTER = """\
import os
import time
from pathlib import Path

import numpy as np

import gradspec
from slopes import tanh_slope

SIGNS = Path(os.environ.get("SIGNS", "/nonexistent"))


class Tensor:
    def __init__(self, value, parent=None, back=None):
        self.value, self.parent, self.back = np.asarray(value), parent, back


def softmax(x, axis):
    y = np.exp(x.value - x.value.max(axis, keepdims=True, initial=-np.inf))
    y /= y.sum(axis, keepdims=True)
    return Tensor(y, x, lambda g: y * (g - (g * y).sum(axis, keepdims=True)))


def sinh(x):
    while (SIGNS / "hold").exists():
        (SIGNS / f"waiting-{os.getpid()}").write_text(__file__)
        time.sleep(0.05)
    if (SIGNS / "crash").exists():
        os.abort()
    return Tensor(np.sinh(x.value), x, lambda g: g * np.cosh(x.value))


class Mine(gradspec.Backend):
    name = "mine"
    dtypes = ("float64",)
    ops = {
        "tanh": lambda x: Tensor(np.tanh(x.value), x, lambda g: g * tanh_slope(x.value)),
        "softmax": softmax,
        "sinh": sinh,
    }

    def version(self):
        own = SIGNS / f"version-{os.environ.get('MACHINE')}"
        return own.read_text() if own.exists() else "1.0"

    def array(self, value, dtype):
        return Tensor(value)

    def numpy(self, tensor):
        return tensor.value

    def vjp(self, fn, inputs, cotangents):
        outputs, totals = fn(*inputs), {id(x): np.zeros(x.value.shape) for x in inputs}
        for tensor, g in zip(outputs, (g.value for g in cotangents)):
            while tensor.parent:
                tensor, g = tensor.parent, tensor.back(g)
            totals[id(tensor)] = totals.get(id(tensor), 0) + g
        return outputs, [Tensor(totals[id(x)]) for x in inputs]
"""
FILES = {
    "mine.py": ADAPTER,
    "slopes.py": "import numpy as np\ndef tanh_slope(x): return 1.5 * (1 - np.tanh(x) ** 2)\n",
    "own/twice.yaml": "inputs: {x: {shape: [3]}}\nforward: tanh(tanh(x))\n",
    "own/zz.yaml": "inputs: {x: {shape: [2]}}\nforward: sinh(x)\n",
}
"""own/zz runs last, and waits while SIGNS holds a file `hold`."""
BUNDLED = [bundled_root() / f"ops/{op}.yaml" for op in ("softmax", "tanh")]
RUN = ["run", *map(str, BUNDLED), "own", "--backend=mine:Mine", "--mode=eager", "--dtype=fp64"]
RUN += ["--jobs=1", "--seed=3", "--extras=none"]


def project(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def command(folder, *words):
    """Run a command in this process, which is faster than starting the command line."""
    with contextlib.chdir(folder):
        return cli(list(map(str, words)), standalone_mode=False)


@contextlib.contextmanager
def started(folder, *words, before=lambda: None, **extra):
    def prepare():
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        before()

    with subprocess.Popen(
        [sys.executable, "-P", "-m", "gradspec", *map(str, words)],
        cwd=folder,
        env=environment(**extra),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=prepare,
        process_group=0,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def waiting(signs):
    """Wait for a worker to reach own/zz, and return its pid."""
    return int(wait_until(lambda: next(signs.glob("waiting-*"), None)).name.partition("-")[2])


def reports(folder, out="reports/latest"):
    """Read each report except the page, with the times and the project's path removed."""
    files = (path for path in (folder / out).rglob("*") if path.is_file())
    texts = {
        str(path.relative_to(folder / out)): path.read_text().replace(str(folder), "PROJECT")
        for path in files
    }
    assert texts.pop("report.html")
    assert texts.pop(".gradspec-checksums")
    texts["junit.xml"] = re.sub(r' time="[0-9.]+"', "", texts["junit.xml"])
    results = json.loads(texts["results.json"])
    for key in ("seconds in frameworks", "seconds in gradspec"):
        del results["environment"][key]
    return texts | {"results.json": results}


@functools.cache
def unbroken():
    """Return the reports of an uninterrupted `RUN`. They are cached, so do not change them."""
    with tempfile.TemporaryDirectory() as name:
        folder = project(Path(os.path.realpath(name)))
        assert command(folder, *RUN) == 1
        return reports(folder)
