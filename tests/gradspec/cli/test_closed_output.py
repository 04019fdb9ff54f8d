"""As after `| head` or `>&-`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import environment


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "closing", "status"),
    [
        ("run --select ops/sin --mode eager --dtype fp32 --jobs 1", "pipe", 0),
        ("run --select ops/sin --mode eager --dtype fp32 --jobs 1", "descriptors", 0),
        ("schema", "pipe", 0),
        ("--help", "pipe", 0),
        ("report nowhere", "pipe", 2),
        ("report nowhere", "descriptors", 2),
    ],
)
def test_closed_output_changes_neither_status_nor_reports(tmp_path, words, closing, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "gradspec", *words.split()],
        cwd=tmp_path,
        env=environment(),
        stdout=writing,
        stderr=writing,
        preexec_fn=(lambda: os.closerange(0, 3)) if closing == "descriptors" else None,
    )
    os.close(writing)
    assert done.returncode == status
    if words.startswith("run"):
        assert json.loads((tmp_path / "reports/latest/results.json").read_text())["complete"]


def test_output_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "gradspec", "--version"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    expected = "cannot write to standard output: No space left on device\n"
    assert (done.returncode, done.stderr) == (2, expected)
