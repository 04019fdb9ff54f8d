"""A run that is interrupted in the middle of a task reports the failures that it has met."""

import json

import pytest

from conftest import TESTS
from gradspec.engine import run
from gradspec.engine.jobs import Jobs
from gradspec.engine.tasks import Settings
from gradspec.program.modes import Mode
from gradspec.report.recording import RunRecorder
from gradspec.spec.catalogue import op_spec

pytestmark = pytest.mark.no_covering


def test_a_failure_that_was_not_shrunk_is_reported_but_not_resumed(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "investigate", interrupt)
    monkeypatch.chdir(TESTS / "adapters")
    settings = Settings(modes=(Mode(),), dtypes=("float64",), extras=("third order",))
    recorder, backends = RunRecorder(tmp_path, False, (), {}), ["planted_stacks:ThirdOrder"]
    with Jobs(1) as jobs, pytest.raises(KeyboardInterrupt):
        run.run([op_spec("sin")], backends, settings, jobs, recorder, recall=recorder.recall)
    recorder.finish()
    results = json.loads((tmp_path / "results.json").read_text())
    (finding,), (cell,) = results["findings"], results["results"]
    assert (results["complete"], cell["verdict"], finding["confirmed"]) == (False, "fail", None)
    assert "third order" in finding["traits"]
    assert (tmp_path / finding["reproducer"]).exists()
    assert not RunRecorder(tmp_path, True, (), {}).earlier.tasks
