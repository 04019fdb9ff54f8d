"""A bundled backend is one folder, and listing the folders is cheap."""

import subprocess
import sys

import pytest

from conftest import environment
from gradspec.backends.registry import BACKEND_SPELLINGS, BUNDLED

WITH_TOY = """\
import gradspec.backends

gradspec.backends.__path__.append("more_backends")
from gradspec.backends.opening import open_backend
from gradspec.check import frameworks
from gradspec.cli import cli

for line in ("run --help", "list --select ops/tanh --backend Plaything", "schema", "list s.yaml"):
    cli(line.split(), standalone_mode=False)
print(open_backend("toy").preloaded, frameworks.loaded())
import toylib

print(frameworks.loaded())
"""


def python(source, folder):
    done = subprocess.run(
        [sys.executable, "-c", source],
        cwd=folder,
        env=environment(PYTHONPATH=str(folder)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_each_backend_is_listed_under_the_name_of_its_folder():
    assert {"jax", "paddle", "tinygrad", "torch"} <= BUNDLED.keys()
    assert [backend.name for backend in BUNDLED.values()] == list(BUNDLED)
    assert BACKEND_SPELLINGS["pytorch"] == "torch"


@pytest.mark.slow
def test_a_new_folder_is_listed_and_opened_with_no_other_edit(write, tmp_path):
    write("toylib.py", "VERSION = '1.5'")
    write("s.yaml", "function: a:b\nframework: plaything\ninputs: {x: {shape: [2]}}")
    write(
        "more_backends/toy/__init__.py",
        """
        from gradspec.backends.declaration import BundledBackend

        BACKEND = BundledBackend("toy", "Toy", "toylib", "{array}", aliases=("plaything",))
        """,
    )
    write(
        "more_backends/toy/target.py",
        """
        from gradspec.backends.bundled import BundledTarget

        IMPORTS, DESCRIBE = "import toylib", "def run(): return {'version': toylib.VERSION}"

        class TARGET(BundledTarget):
            name, variants, templates = "toy", {}, {"tanh": "toylib.tanh({x})"}

            def prelude(self, mesh):
                return IMPORTS
        """,
    )
    write("more_backends/toy/check/framework.py", "FRAMEWORK = 'the toy framework'")
    printed = python(WITH_TOY, tmp_path)
    for words in (" toy,", "toy 1.5 on cpu", "ops (1): tanh", '"toy"', "s  (x)"):
        assert words in printed
    assert printed.splitlines()[-2:] == ["toylib []", "['the toy framework']"]


def test_the_command_line_and_the_plugin_load_only_the_declarations(tmp_path):
    source = "import sys, gradspec.cli, gradspec.pytest_plugin; print(*sys.modules)"
    loaded = set(python(source, tmp_path).split())
    assert not loaded & {"numpy", "pydantic", "refgrad", *(x.module for x in BUNDLED.values())}
    assert not [x for x in loaded if x.startswith("gradspec.backends.") and x.count(".") > 2]
