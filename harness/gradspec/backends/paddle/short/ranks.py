"""Start the ranks of a short reproducer, with every socket on loopback.

Paddle's own rendezvous store listens on every interface and has no setting for that. So the script
serves the four requests that gloo's ranks make. `store.py` has the whole protocol.
"""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from gradspec.codegen.short.tidy import comment
from gradspec.codegen.source import function
from gradspec.program.modes import Mesh

IMPORTS = {
    **{name: f"import {name}" for name in ("os", "socket", "threading")},
    "Future": "from concurrent.futures import Future",
    "patch": "from unittest.mock import patch",
}

# A request is a command in 4 bytes and a key. ADD (0) only counts the ranks, and its answer is not
# read. GET is 1, SET is 3, and WAIT is 4. A key or a value follows its length, in 8 bytes.
_STORE = f"""\
def store(rank, values={{}}):
    {comment("Stands in for Paddle's rendezvous store, which would listen on every interface.")}
    read = lambda size: rank.recv(size, socket.MSG_WAITALL)
    while head := read(12):
        value = values.setdefault(read(int.from_bytes(head[4:], 'little')), Future())
        if head[0] == 3:
            value.set_result((size := read(8)) + read(int.from_bytes(size, 'little')))
        else:
            answer = value.result() if head[0] else read(8)
            rank.sendall(bytes([1, 0, 0, 0]) if head[0] == 4 else answer)"""

# Trainer 0 would start Paddle's store, so each rank connects as trainer 1.
_JOINING = """\
with patch.dict(os.environ, PADDLE_TRAINER_ID='1'):
    paddle.base.core.create_or_get_global_tcp_store()"""

# Without FLAGS_START_PORT, `spawn` looks for free ports by binding to every interface.
_LAUNCH = """\
server = socket.create_server(('127.0.0.1', 0))
for _ in range({ranks}):
    threading.Thread(target=lambda: store(server.accept()[0]), daemon=True).start()
os.environ['PADDLE_MASTER'] = '%s:%d' % server.getsockname()
os.environ.update(GLOO_SOCKET_IFNAME='lo', FLAGS_START_PORT='0')
dist.spawn(main, nprocs={ranks}, start_method='fork')"""


def on_ranks(lines: Sequence[str], mesh: Mesh) -> Iterator[str]:
    """Yield a script that defines `mesh` and runs `lines` on each rank. One rank needs no store."""
    ranks = prod(mesh)
    own = [f"mesh = dist.ProcessMesh({np.arange(ranks).reshape(mesh).tolist()})", *lines]
    if ranks == 1:
        yield from own
    else:
        yield from (function("main", [], [_JOINING, *own]), _STORE, _LAUNCH.format(ranks=ranks))
