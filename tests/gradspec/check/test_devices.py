"""`check` keeps the example's device, and stops when it fails. All devices here are simulated."""

import json
import subprocess
import sys

import numpy as np
import pytest
import torch

import gradspec
from accelerator import ASSERTED, ILLEGAL, failing_in, looked_up, picked, simulated
from gradspec.backends.framework import Device
from gradspec.backends.torch.check.framework import FRAMEWORK, Torch
from gradspec.check.entry import examine
from gradspec.check.running import ranks

pytestmark = pytest.mark.framework
EAGER = {"modes": ["eager"]}


def example():
    return torch.linspace(-2, 2, 6).reshape(2, 3)


@pytest.mark.parametrize(
    ("fn", "ref", "blamed", "words"),
    [
        (failing_in("backward"), torch.square, True, f"backward of fn: RuntimeError: {ASSERTED}"),
        (failing_in("forward", ILLEGAL), None, True, f"forward of fn: RuntimeError: {ILLEGAL}"),
        (failing_in("forward"), torch.square, False, f"forward of fn: RuntimeError: {ASSERTED}"),
        (torch.square, failing_in("backward"), False, "backward of ref"),
    ],
)
def test_a_check_stops_at_the_case_that_stops_the_device(fn, ref, blamed, words):
    with simulated(), pytest.raises(gradspec.Mismatch if blamed else gradspec.Undecided) as raised:
        gradspec.check(fn, example(), ref=ref, shapes=["N 3"], modes=["eager", "recompute"])
    report, text = raised.value.report, str(raised.value)
    assert words in text and "case: N = 33" in text and "start a new one" in text
    assert [x.verdict for x in report.results] == ["fail" if blamed else "undecided", "not run"]
    assert (len(report.findings), report.dropped) == (blamed, {})


def test_a_check_that_stops_after_a_mode_has_passed_does_not_pass():
    calls = []

    def fn(x):
        calls.append(None)
        if len(calls) > limit:
            device.pending = ASSERTED
        return x * x

    with simulated() as device:
        limit = np.inf
        examine(fn, example(), **EAGER)
        limit, calls[:] = len(calls), []
        report = examine(fn, example(), modes=["eager", "recompute"])
    assert [x.verdict for x in report.results] == ["pass", "undecided"]
    report.results = report.results[:1]
    assert report.is_undecided


def test_values_on_which_a_kernel_would_assert_are_dropped_before_they_reach_it():
    x, table = torch.tensor([0.5, 1.25, 2.5, 1.75]), torch.tensor([1.0, 2.0, 3.0])
    with simulated() as device:
        report = gradspec.check(looked_up, x, table, ref=looked_up, **EAGER)
    assert "out of bounds" in report.dropped["larger values"]
    assert device.pending is None


def test_integers_keep_their_places_on_an_accelerator():
    x, seen = torch.linspace(0.1, 1, 18).reshape(9, 2), set()
    places = torch.tensor([[8, 0], [5, 1], [7, 1], [3, 0]])

    def fn(x, places):
        seen.add(str(places.tolist()))
        return picked(x, places)

    with simulated():
        assert not gradspec.check(fn, x, places, **EAGER).dropped
    assert seen == {str(places.tolist())}


def test_a_device_without_float64_gives_the_truth_in_float32():
    with simulated(lacks_float64=True):
        assert "float64" not in gradspec.check(torch.sin, example(), ref=torch.sin, **EAGER).truth
        with pytest.raises(gradspec.Mismatch):
            gradspec.check(lambda x: x * x.detach(), example(), ref=torch.square, **EAGER)


def test_a_kernel_that_ignores_strides_stays_inside_its_memory():
    expanded = FRAMEWORK.with_layout(torch.ones(4, 8), "expanded")
    assert expanded.stride() == (0, 0) and torch.equal(expanded, torch.ones(4, 8))
    assert expanded.as_strided((4, 8), (8, 1)).max() > 1
    labels = FRAMEWORK.with_layout(torch.tensor([2, 0, 1]), "sliced")
    assert labels.as_strided((6,), (1,)).tolist() == [2, 2, 0, 2, 1, 2]


@pytest.mark.parametrize(
    ("device", "words"),
    [
        (Device("cuda", 0, 1), "need a cuda device each, so 2 in all, and this process has 1"),
        (None, "of torch run only on the CPU, and the example is not there"),
    ],
)
def test_ranks_do_not_take_the_cpu_for_a_device(monkeypatch, device, words):
    monkeypatch.setattr(Torch, "device", lambda *_: device)
    with simulated(), pytest.raises(gradspec.Undecided, match=words):
        gradspec.check(torch.sin, example(), shard=[0], modes=["eager", "sharded"])


@pytest.mark.parametrize(("number", "first"), [(1, 1), (3, 2)])
def test_ranks_take_the_devices_of_the_example(monkeypatch, number, first):
    class Started(BaseException):
        pass

    def workers(prelude, _):
        raise Started(prelude)

    monkeypatch.setattr(Torch, "device", lambda *_: Device("cuda", number, 4))
    monkeypatch.setattr(ranks, "Workers", workers)
    with simulated(), pytest.raises(Started, match=rf"torch.device\('cuda', {first} \+ int"):
        gradspec.check(torch.sin, example(), shard=[0], modes=["sharded"])


IN_JAX = """
import json, jax, jax.numpy as jnp, numpy as np, gradspec

jax.config.update("jax_num_cpu_devices", 3)
devices, x = jax.devices(), np.linspace(-1, 1, 4, dtype="float32")
split = jax.NamedSharding(jax.sharding.Mesh(np.array(devices[1:]), ("a",)), jax.P("a"))
with jax.default_device(devices[1]):
    uncommitted = jnp.asarray(x)
found = []
for example in (jax.device_put(x, devices[2]), uncommitted, jax.device_put(x, split)):
    seen = set()

    def fn(x):
        if not isinstance(x, jax.core.Tracer):
            seen.add((*sorted(device.id for device in x.devices()), x.committed))
        return x * x

    gradspec.check(fn, example, modes=["eager"])
    found.append(sorted(seen))

from gradspec.backends.jax.check.placement import placed_like

found.append(sorted(device.id for device in placed_like(x[:3], example).devices()))
print(json.dumps(found))
"""


def test_jax_keeps_the_devices_of_the_example():
    done = subprocess.run([sys.executable, "-c", IN_JAX], capture_output=True, text=True)
    assert not done.returncode, done.stderr
    assert json.loads(done.stdout) == [[[2, True]], [[1, False]], [[1, 2, True]], [1, 2]]


def test_tinygrad_keeps_the_device_of_the_example():
    from tinygrad import Tensor

    seen = set()

    def fn(x):
        seen.add(x.device)
        return x * x

    gradspec.check(fn, Tensor([0.5, -1.0], device="PYTHON:1").realize(), **EAGER)
    assert seen == {"PYTHON:1"}
