import pytest

from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.torch.target import TorchTarget
from gradspec.engine.tasks import PROFILES, Settings, plan_tasks
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import load_selected

MANY = load_selected([], ["ops/[a-c]*"])
FULL = PROFILES["quick"].eager


def eager_counts(target, specs=MANY, **settings):
    tasks = plan_tasks(specs, [target({"version": "1"})], Settings(**settings))
    assert tasks
    real = ("float32", "float64")
    return {
        tuple(sorted(task.structures(Mode(), dtype) for dtype in real))
        for task in tasks
        if real[0] in task.modes
    }


def test_a_large_quick_run_only_touches_the_other_dtype_where_eager_mode_compiles():
    assert all(0 < other < own == FULL for other, own in eager_counts(JaxTarget))
    assert eager_counts(TorchTarget) == {(FULL, FULL)}


@pytest.mark.parametrize(
    "asked", [{"specs": MANY[:20]}, {"dtypes": ("float32", "float64")}, {"modes": (Mode(),)}]
)
def test_what_is_asked_for_by_name_runs_in_full(asked):
    assert eager_counts(JaxTarget, **asked) == {(FULL, FULL)}
