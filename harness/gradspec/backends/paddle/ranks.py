"""Write the part of the prelude that connects the ranks.

Paddle's own rendezvous store listens on every interface, so it is never started. Rank 0 serves
the same protocol on loopback, from a child process because Paddle's client holds the GIL.
"""

import inspect
from functools import cache
from math import prod

import numpy as np

from gradspec.backends.paddle import store
from gradspec.codegen.helpers import stripped
from gradspec.program.modes import Mesh

_JOIN = '''\
import os
import subprocess
import sys
import time

STORE = """\\
{store}"""

rank, address_file = int(os.environ["GRADSPEC_RANK"]), os.environ["GRADSPEC_FOLDER"] + "/store"
if rank == 0:
    store = subprocess.Popen([sys.executable, "-Ic", STORE, address_file], stdin=subprocess.PIPE)

import paddle.distributed as dist
{imports}

for _ in range(1200):
    if os.path.exists(address_file):
        break
    time.sleep(0.05)
address = open(address_file).read()
os.environ.update(
    PADDLE_MASTER=address,
    PADDLE_CURRENT_ENDPOINT=address,
    PADDLE_TRAINER_ENDPOINTS=",".join([address] * {ranks}),
    PADDLE_TRAINERS_NUM="{ranks}",
    PADDLE_DISTRI_BACKEND="{collectives}",
    GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo",
    NCCL_SOCKET_IFNAME="lo",
)
# Trainer 0 would start Paddle's own store, which listens on every interface.
os.environ["PADDLE_TRAINER_ID"] = "1"
paddle.base.core.create_or_get_global_tcp_store()
os.environ["PADDLE_TRAINER_ID"] = str(rank)
dist.init_parallel_env()
mesh = dist.ProcessMesh({grid})'''


@cache
def joining(imports: str, mesh: Mesh, collectives: str) -> str:
    server = stripped(inspect.getsource(store)) + "\n"
    grid = np.arange(prod(mesh)).reshape(mesh).tolist()
    return _JOIN.format(
        store=server, imports=imports, ranks=prod(mesh), grid=grid, collectives=collectives
    )
