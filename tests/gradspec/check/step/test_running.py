"""Steps that raise, hang or die, and what a check leaves behind."""

import copy
import linecache
import os
import random
import signal
import sys
import threading
import time
import types
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest
import torch
import torch.distributed as dist

import gradspec
import small_steps
from gradspec.check.step import progress
from gradspec.check.step.running import ranks
from small_steps import accumulate, ddp, plain, small_batch, small_model

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check_step")]


def check(step, ref=plain, model=None, **options):
    return gradspec.check_step(step, model or small_model(), small_batch(), ref=ref, **options)


def undecided(step, **options):
    with pytest.raises(gradspec.Undecided) as raised:
        check(step, **options)
    return raised.value


@pytest.fixture
def keeps_fork_servers(monkeypatch):
    """After a failure they are ended too, and each new one takes seconds to import PyTorch."""
    monkeypatch.setattr(ranks, "end_fork_servers", lambda _: None)


def raises(rank):
    raise KeyError("no such column")


def exits(rank):
    os._exit(3)


def crashes(rank):
    os.kill(os.getpid(), signal.SIGSEGV)


def sleeps(rank):
    time.sleep(600)


def spins(rank):
    while True:
        pass


@pytest.mark.usefixtures("keeps_fork_servers")
@pytest.mark.parametrize(
    ("fault", "said", "shown"),
    [
        (raises, "step on rank 1 raised KeyError: 'no such column'", 'raise KeyError("no such'),
        (exits, "step on rank 1 was lost: the process exited with status 3", ""),
        (crashes, "step on rank 1 was lost: the process was killed by signal 11", "in crashes"),
        (sleeps, "step hung: rank 0 and rank 1 did nothing for 1.5 s", "time.sleep(600)"),
        (spins, "step on rank 1 hung: it was still running after 1.5 s", "in spins"),
    ],
)
def test_a_fault_of_one_rank_ends_all_with_its_traceback(fault, said, shown, tmp_path):
    def step(model, batch):
        (tmp_path / str(os.getpid())).touch()
        if dist.get_rank() == 1:
            fault(1)
        return ddp(model, batch)

    error = undecided(step, ranks=2, timeout=1.5)
    assert error.report.reason.startswith(said)
    assert shown in error.report.traceback and shown in str(error)
    assert "gradspec/check" not in error.report.traceback.replace("tests/gradspec", "")
    pids = [int(path.name) for path in tmp_path.iterdir()]
    assert len(pids) == 2 and not any(map(psutil.pid_exists, pids))


@pytest.mark.usefixtures("keeps_fork_servers")
def test_a_rank_that_waits_alone_is_named():
    def step(model, batch):
        loss = plain(model, batch)
        if dist.get_rank() == 0:
            dist.all_reduce(loss.detach())
        return loss

    report = undecided(step, ranks=2, timeout=1.5).report
    assert "rank 0 did nothing for 1.5 s, after the others had returned" in report.reason
    assert "dist.all_reduce(loss.detach())" in report.traceback and "Rank 1" not in report.traceback


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (raises, "raised KeyError"),
        (sys.exit, "raised SystemExit"),
        (sleeps, "hung: it did nothing for 1 s"),
        (spins, "hung: it was still running after 1 s"),
    ],
)
def test_a_step_in_the_callers_process_is_interrupted(fault, said):
    handler = signal.getsignal(signal.SIGUSR1)
    error = undecided(lambda model, batch: fault(0), timeout=1)
    assert error.report.reason.startswith(f"step {said}") and "fault(0)" in error.report.traceback
    assert error.__cause__ is error.report.cause is not None
    assert signal.getsignal(signal.SIGUSR1) == handler and not dist.is_initialized()
    assert check(accumulate).detectable < 1e-4


def test_a_ref_that_raises_is_not_blamed_on_the_step():
    assert undecided(plain, ref=lambda model, batch: raises(0)).report.reason.startswith(
        "ref raised"
    )


def test_ranks_listen_on_loopback_only_even_if_the_step_makes_its_own_group():
    def step(model, batch):
        dist.init_process_group("gloo")
        loss = ddp(model, batch)
        dist.all_reduce(torch.ones(1), group=dist.new_group())
        listening = [x for x in psutil.Process().net_connections() if x.status == "LISTEN"]
        assert {x.laddr.ip for x in listening} <= {"127.0.0.1", "::1"} and listening
        assert os.environ["RANK"] == str(dist.get_rank())
        dist.destroy_process_group()
        return loss

    for count in (1, 2):
        assert check(step, ranks=count).ranks == count


def test_the_callers_model_random_state_and_settings_are_untouched():
    model = torch.nn.Sequential(torch.nn.BatchNorm1d(6), torch.nn.Dropout(0.1), small_model())
    model[2][0].weight.grad = torch.ones(16, 6)
    generator, batch = torch.Generator().manual_seed(1), small_batch()

    def step(own, batch):
        batch[0].add_(torch.rand(6, generator=generator) + random.random() + np.random.rand())
        with torch.no_grad():
            model(batch[0])
        loss = plain(own, batch)
        torch.optim.SGD(own.parameters(), lr=0.1).step()
        own.eval()
        os.environ["SET_BY_THE_STEP"] = "1"
        torch.set_default_dtype(torch.float64)
        return loss

    def state():
        tensors = [*model.state_dict().values(), model[2][0].weight.grad, *batch]
        tensors += [torch.get_rng_state(), generator.get_state()]
        attributes = [sorted(vars(module)) for module in model.modules()]
        settings = dict(os.environ), torch.get_default_dtype(), sys.excepthook, model.training
        others = random.getstate(), np.random.get_state()[1].tolist(), torch.autograd.backward
        return [x.tolist() for x in tensors], attributes, settings, others

    before = state()
    report = gradspec.check_step(step, model, batch, ref=step)
    assert state() == before and model[2][2].weight.grad is None
    assert {row.quantity for row in report.tensors} >= {"gradient", "update", "buffer"}


def test_the_callers_process_group_is_untouched(monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo0" if sys.platform == "darwin" else "lo")
    dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
    monkeypatch.undo()
    try:
        group, caller = dist.group.WORLD, os.getpid()

        def step(model, batch):
            assert os.getpid() != caller
            return ddp(model, batch)

        assert check(step).detectable < 1e-4
        assert dist.group.WORLD is group
        dist.all_reduce(torch.ones(1))
    finally:
        dist.destroy_process_group()


def test_a_check_works_from_another_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(check, ddp).result().detectable < 1e-4


@pytest.mark.parametrize("uses", ["an optimizer", "the model"])
def test_a_step_that_trains_the_callers_own_model_is_stopped_first(uses):
    model = small_model()
    before = copy.deepcopy(model.state_dict())
    optimizer = torch.optim.SGD(model.parameters(), lr=1, weight_decay=0.5)

    def step(own, batch):
        loss = plain(model if uses == "the model" else own, batch)
        optimizer.step()
        return loss

    assert "of your own model, and not of the copy" in undecided(step, model=model).report.reason
    assert all(
        torch.equal(x, before[name]) and x.grad is None for name, x in model.named_parameters()
    )


NOTEBOOK = """
import functools
import torch
from small_steps import ddp

FACTOR = 1.0

@functools.cache
def one():
    return 1.0

def step(model, batch):
    class Settings:
        factor = FACTOR * one()

    model[2].weight.register_hook(lambda gradient: gradient * Settings.factor)
    return ddp(model, batch)
"""


@pytest.mark.usefixtures("keeps_fork_servers")
def test_ranks_get_a_notebooks_functions_as_they_are_now(monkeypatch):
    monkeypatch.setitem(sys.modules, "cells", cells := types.ModuleType("cells"))
    monkeypatch.setitem(linecache.cache, "<cell>", (0, None, NOTEBOOK.splitlines(True), "<cell>"))
    exec(compile(NOTEBOOK, "<cell>", "exec"), vars(cells))
    assert check(cells.step, ranks=2).detectable < 1e-4
    cells.FACTOR = 1.001
    with pytest.raises(gradspec.Mismatch, match=r"2\.weight is 1\.001 times the right one"):
        check(cells.step, ranks=2)
    cells.FACTOR = None
    assert "factor = FACTOR * one()" in undecided(cells.step, ranks=2).report.traceback


def test_ranks_get_the_hooks_and_attributes_of_parameters():
    model = small_model()
    model[0].weight.register_hook(lambda gradient: gradient * 3)
    model[0].weight.is_replicated = True

    def step(own, batch):
        assert own[0].weight.is_replicated
        return ddp(own, batch)

    def thrice(own, batch):
        seen = []
        own[0].weight.register_post_accumulate_grad_hook(lambda x: seen.append(x.grad.norm()))
        loss = plain(own, batch)
        assert seen[0] > 2 * unhooked
        return loss

    other = small_model()
    plain(other, small_batch())
    unhooked = other[0].weight.grad.norm()
    assert check(step, thrice, model, ranks=2).detectable < 1e-4


def test_ranks_get_a_parametrized_model():
    model = small_model()
    torch.nn.utils.parametrizations.weight_norm(model[0])
    torch.nn.utils.parametrizations.spectral_norm(model[2])
    assert "0.parametrizations.weight.original0" in check(ddp, model=model, ranks=2).checked


def test_ranks_get_a_setting_that_was_changed_after_its_import(monkeypatch):
    monkeypatch.setattr(small_steps, "SMOOTHING", 0.2)
    assert check(ddp, ranks=2).detectable < 1e-4


def test_a_patch_that_the_ranks_lack_is_not_blamed_on_the_step(monkeypatch):
    monkeypatch.setattr(torch.nn.Tanh, "forward", lambda _, x: x.sin())
    assert "ref gives another result in a new process" in undecided(ddp, ranks=2).report.reason


@pytest.mark.usefixtures("keeps_fork_servers")
def test_a_step_that_cannot_be_pickled_runs_on_one_rank_only():
    lock = threading.Lock()

    def step(model, batch):
        with lock:
            return ddp(model, batch)

    assert check(step).detectable < 1e-4
    assert "cannot pickle '_thread.lock'" in undecided(step, ranks=2).report.reason


def test_only_a_long_check_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 30)
    check(accumulate)
    assert not capsys.readouterr().err

    def slow(model, batch):
        time.sleep(0.3)
        return plain(model, batch)

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.2)
    check(slow)
    assert capsys.readouterr().err.startswith("checking slow: ")


def test_ctrl_c_leaves_no_process(tmp_path):
    caller = os.getpid()

    def step(model, batch):
        (tmp_path / str(os.getpid())).touch()
        (tmp_path / str(os.getppid())).touch()
        dist.barrier()
        if dist.get_rank() == 0:
            os.kill(caller, signal.SIGINT)
        time.sleep(600)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            check(step, ranks=2)
    finally:
        signal.signal(signal.SIGINT, previous)
    pids = [int(path.name) for path in tmp_path.iterdir()]
    assert len(pids) == 4 and not any(map(psutil.pid_exists, pids))
