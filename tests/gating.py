"""Gates on the backends of drifting.py, in this process and with few structures."""

import json
from pathlib import Path

from conftest import environment
from forking import leave_out
from gradspec.cli import cli

STORED = Path(__file__).parent / "gradspec/engine/stored"


class Gate:
    def __init__(self, monkeypatch, folder, backend):
        monkeypatch.chdir(folder)
        monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])
        leave_out(monkeypatch.setattr, ["covering", "extras"])
        self.monkeypatch, self.backend = monkeypatch, backend

    def __call__(self, line):
        return cli(line.split(), standalone_mode=False)

    def run(self, drift, options):
        self.monkeypatch.setenv("DRIFT", drift)
        return self(f"run --jobs 1 --backend drifting:{self.backend} {options}")

    def draft(self, folders=""):
        assert self(f"draft {folders} --known k.yaml") == 0
        return Path("k.yaml").read_text()

    @property
    def document(self):
        return json.loads(Path("reports/latest/results.json").read_text())

    @property
    def states(self):
        return [entry["state"] for entry in self.document["known"]]

    @property
    def messages(self):
        faults = [*self.document["findings"], *self.document["known"]]
        return " ".join(fault["message"] or "" for fault in faults)
