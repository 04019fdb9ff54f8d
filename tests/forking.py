"""Start the command line by forking a process that has done its imports, which saves a second.

The fork gets its own folder, environment and streams, runs `main`, and exits as a script does.
"""

import atexit
import functools
import gc
import importlib
import json
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

PRELOADED = ("gradspec.cli.runs", "gradspec.cli.commands", "gradspec.cli.known", "scipy.special")
READ_AT_START = ("PYTHON", "LANG", "LC_")
"""The prefixes of the variables that a running Python would ignore."""


def read_at_start(environment):
    return frozenset(item for item in environment.items() if item[0].startswith(READ_AT_START))


def leave_out(set_attribute, budgets):
    """Plan no "covering" structures, or no "extras" other than those that a run names."""
    tasks = importlib.import_module("gradspec.engine.tasks")
    planned = tasks._extras
    if "covering" in budgets:
        set_attribute(tasks, "_covering", lambda *_: {})
    if "extras" in budgets:
        set_attribute(
            tasks, "_extras", lambda x, own, *rest: planned(x, own, *rest) if own.extras else {}
        )


@functools.cache
def _server(variables):
    others = {name: text for name, text in os.environ.items() if not name.startswith(READ_AT_START)}
    server = subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd="/",
        env={"OPENBLAS_NUM_THREADS": "1"} | others | dict(variables),
        text=True,
    )
    atexit.register(server.wait)
    atexit.register(server.stdin.close)
    return server


def run_forked(module, words, cwd, env, left_out=()):
    """Do what `python -m module words` does. `leave_out` describes `left_out`."""
    server = _server(read_at_start(env))
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdout", "stderr")]
        request = [module, words, str(cwd), env, left_out, list(map(str, streams))]
        try:
            print(json.dumps(request), file=server.stdin, flush=True)
            status = int(server.stdout.readline())
        except BaseException:
            server.kill()  # Or the next request would get this one's status.
            _server.cache_clear()
            raise
        return subprocess.CompletedProcess(words, status, *(path.read_text() for path in streams))


def run_pytest(words, cwd, env):
    """Run pytest in a fork, without covering structures or extras."""
    # Otherwise pytest warns that it cannot rewrite the plugins that are already imported.
    return run_forked("pytest", ["--assert=plain", *words], cwd, env, ("covering", "extras"))


def _next_fork():
    """Fork for each request, and return the request in the fork."""
    while line := sys.stdin.readline():
        if not (child := os.fork()):
            return json.loads(line)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    os._exit(0)


def _serve():
    gc.disable()
    for name in PRELOADED:
        importlib.import_module(name)
    gc.freeze()
    gc.enable()
    module, words, cwd, env, left_out, streams = _next_fork()
    for number, path in enumerate([os.devnull, *streams]):
        os.dup2(opened := os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
        os.close(opened)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = [module, *words]
    leave_out(setattr, left_out)
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    _serve()
