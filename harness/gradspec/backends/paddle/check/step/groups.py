"""Make the process group in which a step runs.

Paddle makes no group for one rank. A real one would also need its rendezvous store, which a process
cannot leave again. So on one rank, `_Alone` stands in for the collectives.
"""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest import mock

import paddle
from paddle.distributed import collective, fleet, parallel
from paddle.distributed.communication.group import Group, _GroupManager
from paddle.distributed.fleet.base import topology

from gradspec.backends.paddle import devices, ranks

_IN_PLACE = ("all_reduce", "broadcast", "reduce", "barrier")
_INTO_THE_FIRST = ("all_gather", "all_to_all", "reduce_scatter", "scatter")
_SINGLE_CARD = "Currently not a parallel execution|The program will return to single-card"
_OF_A_LAUNCHER = ("PADDLE_MASTER", "PADDLE_TRAINER_ENDPOINTS", "PADDLE_CURRENT_ENDPOINT")

# With this variable, `fleet.init` would start a server that listens on every interface.
_WITHOUT_SERVERS = 'import os\nos.environ["PADDLE_WITH_GLOO"] = "0"\nimport paddle\n'
_for_good = ExitStack()


class _Done:
    def wait(self) -> bool:
        return True

    is_completed = wait


class _Alone:
    """The collectives of a group that has one rank."""

    def __getattr__(self, name: str) -> Callable[..., _Done]:
        if not name.startswith((*_IN_PLACE, *_INTO_THE_FIRST, "gather")):
            raise AttributeError(f"a group of one rank cannot {name}")
        return partial(self._run, name)

    def _run(self, name: str, *args: Any, **_: Any) -> _Done:
        if name.startswith((*_INTO_THE_FIRST, "gather")):
            ends = reversed(args[:2]) if name == "gather" else args[:2]
            target, source = (x[0] if isinstance(x, list | tuple) else x for x in ends)
            target.copy_(source.detach().reshape(target.shape), True)
        return _Done()


class _GroupOfOne(Group):  # type: ignore[misc]
    def is_member(self) -> bool:
        """Paddle says no for any group of one rank, and then skips its collectives."""
        return True


def _group(rank: int, number: int, members: list[int], pg: Any = None, name: Any = None) -> Any:
    if members == [0]:
        return _GroupOfOne(0, number, members, _Alone(), name)
    return Group(rank, number, members, pg, name)


def is_launched() -> bool:
    """Whether this process is a rank of the caller's own group, or is about to become one."""
    return (
        bool(paddle.distributed.is_initialized()) or paddle.distributed.ParallelEnv().world_size > 1
    )


@contextmanager
def single_rank() -> Iterator[None]:
    world = _group(0, 0, [0], name=collective._default_group_name)
    own = {"PADDLE_TRAINER_ID": "0", "PADDLE_TRAINERS_NUM": "1", "PADDLE_WITH_GLOO": "0"}
    maps: dict[str, Any] = {"_group_map": {0: world}, "_group_map_by_name": {world.name: world}}
    with (
        mock.patch.dict(os.environ, own),
        mock.patch.multiple(
            collective, Group=_group, _global_env=None, _group_map_backend={world: "gloo"}, **maps
        ),
        mock.patch.object(_GroupManager, "group_map_by_id", {0: world}),
        mock.patch.multiple(
            parallel, _global_parallel_env=None, _print_modified_flags=lambda _: None
        ),
        mock.patch.object(topology, "_HYBRID_PARALLEL_GROUP", None),
        mock.patch.dict(vars(fleet.fleet)),
        warnings.catch_warnings(),
    ):
        for name in _OF_A_LAUNCHER:  # Without an address, Paddle cannot start its store.
            os.environ.pop(name, None)
        warnings.filterwarnings("ignore", _SINGLE_CARD)
        yield


def stay_alone() -> None:
    _for_good.enter_context(single_rank())


@contextmanager
def groups_kept() -> Iterator[None]:
    """A step may end with `destroy_process_group`, and the next run needs the groups again."""
    groups = dict(_GroupManager.group_map_by_id)
    try:
        yield
    finally:
        _GroupManager.group_map_by_id.update(groups)


def prelude(count: int, place: Any) -> str:
    """Return the source with which each of `count` ranks joins the others, and takes a device."""
    kind, selecting = "cpu", '\npaddle.set_device("cpu")'
    if not place.is_cpu_place():
        is_plugin = place.is_custom_place()
        kind = place.custom_device_type() if is_plugin else "xpu" if place.is_xpu_place() else "gpu"
        index = (
            "rank"
            if count > 1
            else getattr(place, "custom_device_id" if is_plugin else f"{kind}_device_id")()
        )
        selecting = (
            f'\nos.environ["FLAGS_selected_{kind}s"] = str({index} % {devices.counting(kind)})'
            f"\npaddle.set_device({kind!r})"
        )
    if count > 1:
        return _WITHOUT_SERVERS + ranks.joining(selecting, (count,), devices.collectives(kind))
    alone = f"\nfrom {__name__} import stay_alone\nstay_alone()" if count else ""
    return _WITHOUT_SERVERS + selecting + alone
