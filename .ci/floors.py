"""Use gradspec with the lowest version of each dependency that pyproject.toml allows.

The frameworks are too large to install twice, so their lowest versions must be those that
constraints.txt pins for the tests, or ones on which benchmarks/other_release.py has passed.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
INSTALLED_EXTRAS = ("dask", "pytest")
TESTED_OUTSIDE_CI = ("torch==2.9.1",)
FURTHER_PYTESTS = ("pytest==7.4.4", "pytest==8.3.5")

ADAPTER = """\
import refgrad
from gradspec.backends.reference import Reference

class Wrong(Reference):
    name = "wrong"
    ops = {"tanh": lambda x: refgrad.tanh(x) + (x - refgrad.stop_gradient(x))}
"""
ON_A_CLUSTER = """\
import subprocess, sys
from distributed import LocalCluster

options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
with LocalCluster(n_workers=1, processes=False, **options) as cluster:
    sys.exit(subprocess.call([*sys.argv[1:], "--scheduler", cluster.scheduler_address]))
"""
FILES = {
    "wrong.py": ADAPTER,
    "on_a_cluster.py": ON_A_CLUSTER,
    "sine.gradspec.yaml": "inputs: {x: {shape: [3]}}\nforward: sin(x)\n",
    "misspelt.yaml": "inputs: {x: {shap: [3]}}\nforward: sin(x)\n",
    "test_other.py": "def test_other():\n    import gradspec\n    assert gradspec.Backend\n",
}


def lowest(requirement):
    name, floor = requirement.split(">=")
    return f"{name}=={floor}"


def expect(status, *command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    # A finding and an uncaught exception both exit with 1.
    if done.returncode != status or (status and "Traceback" in done.stderr):
        line = " ".join(map(str, command))
        outcome = f"exited with {done.returncode}; expected {status}"
        sys.exit("\n".join([line, outcome, done.stdout, done.stderr]))
    return done.stdout


def use(programs, project):
    def gradspec(status, line):
        return expect(status, programs / "gradspec", *line.split(), cwd=project)

    wrong = "run --backend wrong:Wrong --select ops/tanh --mode eager --dtype fp32 --jobs 1"
    gradspec(0, "list")
    gradspec(0, "schema")
    gradspec(2, "validate misspelt.yaml")
    gradspec(0, "validate sine.gradspec.yaml")
    some = "ops/max,graphs/small,behaviours/training/three_linears"
    gradspec(0, f"run --select {some} --mode eager,static+sharded --dtype bf16 --jobs 1")
    gradspec(1, f"{wrong} --out wrong")
    gradspec(0, "report wrong")
    gradspec(0, "draft wrong --known known.yaml")
    gradspec(0, f"{wrong} --known known.yaml")
    gradspec(0, "diff wrong wrong")
    on_a_cluster = (programs / "python", "on_a_cluster.py", programs / "gradspec")
    expect(0, *on_a_cluster, "run", "sine.gradspec.yaml", "--mode=eager", cwd=project)


def use_the_plugin(programs, project):
    options = ("--gradspec-mode=eager", "--gradspec-dtype=fp32")
    output = expect(0, programs / "pytest", *options, cwd=project)
    if "2 passed" not in output:
        sys.exit(f"pytest did not run both the spec and the other test:\n{output}")


def main():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = declared["project"]["optional-dependencies"]
    frameworks = [x for x in extras if (ROOT / "harness/gradspec/backends" / x).is_dir()]
    pinned = [*(ROOT / "constraints.txt").read_text().splitlines(), *TESTED_OUTSIDE_CI]
    for requirement in (each for extra in frameworks for each in extras[extra]):
        wanted = Requirement(requirement)
        is_for_here = not wanted.marker or wanted.marker.evaluate()
        if is_for_here and lowest(f"{wanted.name}{wanted.specifier}") not in pinned:
            sys.exit(f"{requirement}: no test runs its lowest version; see constraints.txt")
    requirements = list(declared["project"]["dependencies"])
    requirements += [each for extra in INSTALLED_EXTRAS for each in extras[extra]]
    with tempfile.TemporaryDirectory() as folder:
        programs, project = Path(folder, "venv/bin"), Path(folder, "project")
        project.mkdir()
        for name, text in FILES.items():
            (project / name).write_text(text)

        def install(*arguments):
            pip = (sys.executable, "-m", "pip", "--python", programs / "python")
            expect(0, *pip, "install", "--no-compile", *arguments, cwd=project)

        expect(0, sys.executable, "-m", "venv", "--without-pip", programs.parent, cwd=project)
        install(*map(lowest, declared["build-system"]["requires"]))
        install("--no-deps", "--no-build-isolation", ROOT)
        install(*map(lowest, requirements))
        use(programs, project)
        use_the_plugin(programs, project)
        for pytest in FURTHER_PYTESTS:
            install(pytest)
            use_the_plugin(programs, project)
    print("The lowest versions work:", *map(lowest, requirements))


if __name__ == "__main__":
    main()
