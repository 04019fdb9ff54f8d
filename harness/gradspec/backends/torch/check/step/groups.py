"""Make the process group in which a step runs."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import torch
import torch.distributed as dist

_LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"
_INTERFACES = {"GLOO_SOCKET_IFNAME": _LOOPBACK, "NCCL_SOCKET_IFNAME": _LOOPBACK}


def device_of(model: Any) -> Any:
    devices = (x.device for x in model.parameters() if not x.is_cpu)
    return next(devices, torch.device("cpu"))


def _backend(kind: str, ranks: int) -> str:
    """NCCL refuses two ranks on one GPU. gloo accepts them, for the collectives that it has."""
    if kind == "cuda" and dist.is_nccl_available() and torch.cuda.device_count() >= ranks:
        return "cpu:gloo,cuda:nccl"
    return "gloo"


def _launcher_variables(rank: int, ranks: int) -> dict[str, str]:
    return {
        **_INTERFACES,
        "RANK": str(rank),
        "WORLD_SIZE": str(ranks),
        "LOCAL_WORLD_SIZE": str(ranks),
        "GROUP_RANK": "0",
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": "0",  # Nothing may connect to it: the ranks meet through a file.
    }


def _group_kept() -> Any:
    """Patch out a script's own making and ending of the default group.

    A step is run many times, and a group of its own would have a store on every interface.
    """
    destroy = dist.destroy_process_group

    def destroy_other(group: Any = None) -> None:
        if group not in (None, dist.group.WORLD):
            destroy(group)

    return mock.patch.multiple(
        dist, init_process_group=lambda *_, **__: None, destroy_process_group=destroy_other
    )


def join(ranks: int, kind: str) -> None:
    """Join the other ranks, and set the variables that a launcher would set for a trainer."""
    rank = int(os.environ["GRADSPEC_RANK"])
    os.environ.update(_launcher_variables(rank, ranks), LOCAL_RANK=str(rank))
    if kind == "cuda":
        torch.cuda.set_device(rank % torch.cuda.device_count())
    store = dist.FileStore(os.environ["GRADSPEC_FOLDER"] + "/store", ranks)
    dist.init_process_group(_backend(kind, ranks), store=store, rank=rank, world_size=ranks)
    _group_kept().start()


@contextmanager
def single_rank(kind: str) -> Iterator[None]:
    if not dist.is_available():
        yield
        return
    # With LOCAL_RANK, accelerate would take the caller's process for a rank from now on.
    with (
        mock.patch.dict(os.environ, _launcher_variables(0, 1)),
        mock.patch.object(sys, "excepthook", sys.excepthook),  # Making a group replaces it.
    ):
        dist.init_process_group(_backend(kind, 1), store=dist.HashStore(), rank=0, world_size=1)
        try:
            with _group_kept():
                yield
        finally:
            if dist.is_initialized():
                dist.destroy_process_group()
