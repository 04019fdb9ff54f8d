"""The main job runs from an installed package, outside the checkout."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def repository(folder):
    """The working tree as a commit, so that changes not yet committed are tested too."""
    for name in ("harness", "reference_impl", "specs"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], ["commit", "--message", "Snapshot"]):
        run("git", *identity, *command, cwd=folder)
    return f"git+file://{folder}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, repository])
def test_install_and_run(tmp_path, source):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    python = environment / "bin/python"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-compile",
        source(tmp_path / "from"),
    )
    # The dependencies are borrowed. A plain path does not bring the editable install with it.
    (site,) = environment.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    found = run(
        python, "-c", "import gradspec, refgrad; print(gradspec.__file__, refgrad.__file__)"
    )
    assert all(Path(path).is_relative_to(site) for path in found.split())

    report = "from gradspec.check.step.report import StepReport; r = StepReport('mine', 'torch', 0)"
    shown = run(
        python, "-c", f"{report}; r.save('step.html'); print(r._repr_html_())", cwd=tmp_path
    )
    assert "mine" in shown
    assert "mine" in (tmp_path / "step.html").read_text()

    command = environment / "bin/gradspec"
    *specs, backends = run(command, "list").splitlines()
    assert len(specs) == len(list(ROOT.glob("specs/**/*.yaml")))
    assert backends.startswith("Backends: reference, ")
    narrow = ("--select", "programs/linear*", "--dtype", "fp32", "--extras", "none")
    run(command, "run", *narrow, cwd=tmp_path)
    results = json.loads((tmp_path / "reports/latest/results.json").read_text())["results"]
    assert len({result["mode"] for result in results if result["verdict"] == "pass"}) == 8
