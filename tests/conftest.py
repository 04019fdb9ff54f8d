import json
import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from forking import leave_out, read_at_start, run_forked
from gradspec.garbage import collect_seldom

TESTS = Path(__file__).parent
ADAPTERS = TESTS / "adapters"
_NEEDS_A_FRAMEWORK = re.compile(r"^pytestmark = .*mark\.framework", re.MULTILINE)
collect_ignore = ["gpu"]  # `make test-gpu` names that folder.
collect_seldom()


def pytest_ignore_collect(collection_path, config):
    """A module that needs a framework may import it, so without one it cannot even be collected."""
    if "not framework" in config.option.markexpr and collection_path.suffix == ".py":
        return bool(_NEEDS_A_FRAMEWORK.search(collection_path.read_text())) or None
    return None


def pytest_itemcollected(item):
    if "gradspec" in getattr(item, "fixturenames", ()):  # It starts the command line.
        item.add_marker(pytest.mark.slow)


def environment(**extra):
    paths = filter(None, [str(ADAPTERS), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths), **extra}


def timeless(document):
    """All that two runs of one command have in common."""
    kept = {key: text for key, text in document["environment"].items() if "seconds" not in key}
    return document | {"environment": kept}


@dataclass
class Finished:
    status: int
    stdout: str
    stderr: str
    folder: Path

    @property
    def document(self):
        def refuse(constant):
            raise ValueError(f"{constant} is not strict JSON")

        return json.loads((self.folder / "results.json").read_text(), parse_constant=refuse)

    @property
    def timeless(self):
        return timeless(self.document)

    @property
    def results(self):
        return self.document["results"]

    @property
    def findings(self):
        return self.document["findings"]

    def verdicts(self, mode=None):
        return {result["verdict"] for result in self.results if mode in (None, result["mode"])}

    def reproduce(self, finding, **extra):
        script = self.folder / finding["reproducer"]
        command = [sys.executable, script]
        return subprocess.run(command, env=environment(**extra), capture_output=True, text=True)


@pytest.fixture(autouse=True)
def left_out(request):
    """Return what the runs in this test leave out, since it would take most of their time."""
    budgets = ["extras"]
    if request.node.get_closest_marker("no_covering"):
        budgets.append("covering")
    # Importing the engine is slow, and the tests of the reference do not need it.
    if "refgrad" not in request.path.parts[-3:]:
        leave_out(request.getfixturevalue("monkeypatch").setattr, budgets)
    return budgets


@pytest.fixture
def gradspec(tmp_path, left_out):
    """Runs the command line as a user would, in an empty folder.

    The process is a fork, unless `fresh` is set or a variable in `extra` needs a new interpreter.
    """

    def run(line, *more, fresh=False, **extra):
        words, env = [*line.split(), *map(str, more)], environment(**extra)
        if fresh or read_at_start(extra):
            command = [Path(sys.executable).with_name("gradspec"), *words]
            done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        else:
            done = run_forked("gradspec", words, tmp_path, env, left_out)
        return Finished(done.returncode, done.stdout, done.stderr, tmp_path / "reports/latest")

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
        return path

    return write
