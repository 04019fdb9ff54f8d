"""A large case that failed before an interruption gets a reproducer of an ordinary length."""

import pytest

from conftest import TESTS
from gradspec.engine import run
from gradspec.engine.jobs import Jobs
from gradspec.engine.tasks import Settings
from gradspec.program.modes import Mode
from gradspec.report.recording import RunRecorder
from gradspec.spec.catalogue import op_spec

pytestmark = [pytest.mark.no_covering, pytest.mark.slow]


def test_it_checks_only_a_few_elements(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "investigate", interrupt)
    monkeypatch.chdir(TESTS / "adapters")
    settings = Settings(modes=(Mode(),), dtypes=("float32",), extras=("long axis",))
    recorder, backends = RunRecorder(tmp_path, False, (), {}), ["planted_sizes:EveryTailDropped"]
    with Jobs(1) as jobs, pytest.raises(KeyboardInterrupt):
        run.run([op_spec("sin")], backends, settings, jobs, recorder, recall=recorder.recall)
    recorder.finish()
    (reproducer,) = tmp_path.rglob("*.py")
    assert reproducer.stat().st_size < 30_000
