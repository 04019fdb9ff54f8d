"""A large case that failed before an interruption gets a reproducer of an ordinary length."""

import pytest

from gradspec.engine import run
from gradspec.engine.jobs import Jobs
from gradspec.engine.tasks import Settings
from gradspec.program.modes import Mode
from gradspec.report.recording import RunRecorder
from gradspec.spec.catalogue import op_spec

pytestmark = [pytest.mark.no_covering, pytest.mark.slow]
ADAPTER = """\
from gradspec.backends.reference import Reference


class Mine(Reference):
    def vjp(self, fn, inputs, cotangents):
        outputs, gradients = super().vjp(fn, inputs, cotangents)
        return outputs, [2 * g if sum(g.shape) > 2048 else g for g in gradients]
"""


def test_it_checks_only_a_few_elements(tmp_path, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "investigate", interrupt)
    monkeypatch.chdir(write("mine.py", ADAPTER).parent)
    settings = Settings(modes=(Mode(),), dtypes=("float32",), extras=("long axis",))
    recorder, backends = RunRecorder(tmp_path / "out", False, (), {}), ["mine:Mine"]
    with Jobs(1) as jobs, pytest.raises(KeyboardInterrupt):
        run.run([op_spec("sin")], backends, settings, jobs, recorder, recall=recorder.recall)
    recorder.finish()
    (reproducer,) = (tmp_path / "out").rglob("*.py")
    assert reproducer.stat().st_size < 30_000
