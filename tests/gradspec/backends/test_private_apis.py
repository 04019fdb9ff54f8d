"""A private API that has moved is named, and is never a finding or a silent pass."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from backend_helpers import ask, open_session, passes, structure, trials
from gradspec import backends
from gradspec.backends import private
from gradspec.backends.private import PrivateApi
from gradspec.backends.registry import BUNDLED, target_module
from gradspec.backends.replies import run_error_of
from gradspec.engine.tally import Tally
from gradspec.errors import Miscall
from gradspec.workers.exceptions import WorkerRaised
from private_names import undeclared


@pytest.mark.parametrize("name", BUNDLED)
def test_each_private_name_is_declared(name):
    path = f"gradspec.backends.{name}.private"
    internal = import_module(path).INTERNAL if find_spec(path) else ()
    apis = [api for own in private.declared(name).values() for api in own]
    missing = undeclared(Path(backends.__file__).parent / name, apis, internal)
    assert not missing, f"use a public API, or declare these in backends/{name}/private.py"


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("def f(x): return x._new", "_new"),
        ("def f(x): return getattr(x, '_new', None)", "_new"),
        ("TEMPLATE = 'lib._new({x})'", "_new"),
        ("from lib._old import new", "lib._old.new"),
        ("from lib import core\ncore.new()", "lib.core.new"),
        ("HELPER = 'from lib.core import new'", "lib.core.new"),
        ("import lib\nlib._old.known(lib.core.known.attribute, self._own)", None),
    ],
)
def test_the_search_for_private_names(tmp_path, source, name):
    (folder := tmp_path / "lib").mkdir()
    (folder / "runtime.py").write_text(source)
    apis = [PrivateApi("lib._old.known"), PrivateApi("lib.core.known")]
    found = undeclared(folder, apis, ["lib.core"])
    assert name in found if name else not found


def without(monkeypatch, backend, change):
    """Open a session whose workers run `change` once they have imported the framework."""
    module = target_module(backend)
    monkeypatch.setattr(module, "IMPORTS", f"{module.IMPORTS}\n{change}")
    return open_session(backend)


def verdict(session, forward, mode="eager", **shapes):
    tally = Tally({"x"})
    for trial in trials(session, structure(forward, **shapes), mode, 1):
        tally.count(trial)
    return tally.verdict(zero_is_declared=False)


@pytest.mark.framework
@pytest.mark.slow
def test_only_the_cells_that_need_a_changed_api_are_undecided(monkeypatch):
    change = """\
def other_arguments(*given):
    raise RuntimeError("expected 4 arguments")
setattr(torch, "_weight" + "_norm", other_arguments)  # In one piece, each case would mention it.
del torch.tanh"""
    with without(monkeypatch, "torch", change) as session:
        release = f"PyTorch {session.target.version}"
        assert verdict(session, "weight_norm(x, m, axis=0)", x=[2, 3], m=[2]) == (
            "undecided",
            "gradspec needs the private API torch._weight_norm, which has moved or changed in"
            f" {release} (RuntimeError: expected 4 arguments)",
        )
        # PyTorch's own `__getattr__` raises this error, so it looks like a fault of PyTorch.
        assert verdict(session, "tanh(x)", x=[2]) == ("unsupported", f"{release} has no torch.tanh")
        assert passes(session, structure("sin(x)", x=[2]))
        # No trial covers this one, so it is named once it has raised.
        with pytest.raises(WorkerRaised) as raised:
            ask(session, "def run():\n    return torch.autograd.Function._lazy_backward_info")
        error = run_error_of(session.target, raised.value.error)
        assert (error.needs_moved_api, "_lazy_backward_info" in error.message) == (True, True)


@pytest.mark.framework
@pytest.mark.slow
def test_a_function_or_an_argument_that_a_release_lacks_is_no_finding(monkeypatch):
    change = """\
def older(x):
    return x
del jnp.tanh
jnp.cumsum = lambda *args, **kwargs: older(*args, **kwargs)
older.__qualname__ = "cumsum" """
    with without(monkeypatch, "jax", change) as session:
        lack = f"JAX {session.target.version} has no jax.numpy.tanh"
        assert verdict(session, "tanh(x)", "static", x=[2]) == ("unsupported", lack)
        with pytest.raises(Miscall, match=r"gradspec and JAX \S+ do not fit together"):
            verdict(session, "cumsum(x, axis=0)", x=[2])


@pytest.mark.framework
@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_the_declared_apis_work_in_the_pinned_release(name):
    features = "run", "check", "step", "static", "sharded", "vmap", "constant draws"
    assert {x: private.faults(name, x) for x in features} == {x: {} for x in features}
