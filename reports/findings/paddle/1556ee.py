# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, sharded, float32: the process was killed by signal 11 (Segmentation fault)
import os
import subprocess
import sys
import tempfile

if "GRADSPEC_RANK" not in os.environ:
    with tempfile.TemporaryDirectory() as folder:
        shared = {**os.environ, "GRADSPEC_FOLDER": folder}
        own = [{"GRADSPEC_RANK": str(n), "PYTHONHASHSEED": str(n + 1)} for n in range(2)]
        ranks = [subprocess.Popen([sys.executable, __file__], env=shared | env) for env in own]
        has_failed = any(os.wait()[1] for _ in ranks)
        for rank in ranks:
            rank.kill()  # It might wait for ever for one that has failed.
        sys.exit(has_failed)

import os
import subprocess
import sys
import time

STORE = """\
import socketserver
import struct
import sys
import threading
from pathlib import Path

ADD, GET, CHECK, SET, WAIT = range(5)
values: dict[bytes, bytes] = {}
changed = threading.Condition()


class Client(socketserver.StreamRequestHandler):
    def number(self, code: str) -> int:
        return int(struct.unpack(code, self.rfile.read(struct.calcsize(code)))[0])

    def blob(self) -> bytes:
        return self.rfile.read(self.number("Q"))

    def answer(self, command: int, key: bytes) -> bytes:
        amount = self.number("q") if command == ADD else 0
        value = self.blob() if command == SET else b""
        with changed:
            changed.wait_for(lambda: key in values or command not in (GET, WAIT))
            changed.notify_all()
            if command == ADD:
                values[key] = b"%d" % (int(values.get(key, 0)) + amount)
                return struct.pack("q", int(values[key]))
            if command == SET:
                values[key] = value
                return b""
            if command == GET:
                return struct.pack("Q", len(values[key])) + values[key]
            return struct.pack("i", {WAIT: 1, CHECK: 2 if key in values else 3}[command])

    def handle(self) -> None:
        while command := self.rfile.read(4):
            self.wfile.write(self.answer(struct.unpack("i", command)[0], self.blob()))


if __name__ == "__main__":
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Client)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()
    draft = Path(sys.argv[1] + ".draft")
    draft.write_text(f"127.0.0.1:{server.server_address[1]}")
    draft.rename(sys.argv[1])
    sys.stdin.read()
"""

rank, address_file = int(os.environ["GRADSPEC_RANK"]), os.environ["GRADSPEC_FOLDER"] + "/store"
if rank == 0:
    store = subprocess.Popen([sys.executable, "-Ic", STORE, address_file], stdin=subprocess.PIPE)

import paddle.distributed as dist
import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.

for _ in range(1200):
    if os.path.exists(address_file):
        break
    time.sleep(0.05)
address = open(address_file).read()
os.environ.update(
    PADDLE_MASTER=address,
    PADDLE_CURRENT_ENDPOINT=address,
    PADDLE_TRAINER_ENDPOINTS=",".join([address] * 2),
    PADDLE_TRAINERS_NUM="2",
    PADDLE_DISTRI_BACKEND="gloo",
    GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo",
    NCCL_SOCKET_IFNAME="lo",
)
# Trainer 0 would start Paddle's own store, which listens on every interface.
os.environ["PADDLE_TRAINER_ID"] = "1"
paddle.base.core.create_or_get_global_tcp_store()
os.environ["PADDLE_TRAINER_ID"] = str(rank)
dist.init_parallel_env()
mesh = dist.ProcessMesh([0, 1])


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def whole(tensor):
    replicated = [dist.Replicate()] * mesh.ndim
    return dist.reshard(tensor, mesh, replicated) if tensor.is_dist() else tensor


def numpy(tensor):
    if tensor is None:
        return None
    if not tensor._is_initialized():
        return None  # This is how a distributed gradient is cleared.
    if tensor.is_dist():
        is_scalar, tensor = not tensor.shape, whole(tensor.detach())._local_value()
        tensor = tensor.reshape([]) if is_scalar else tensor  # An average is held with one axis.
    return np.array(tensor.numpy())


def program(x, w):
    t1 = paddle.sin(w)
    t2 = paddle.sin(x)
    t3 = paddle.sum(t2, 1, keepdim=True)
    out = t1 + t3
    return out,


def run(x, w, g_1):
    x = leaf(dist.shard_tensor(paddle.to_tensor(x, 'float32'), mesh, [dist.Shard(0)]))
    w = leaf(dist.shard_tensor(paddle.to_tensor(w, 'float32'), mesh, [dist.Shard(0)]))
    g_1 = dist.shard_tensor(paddle.to_tensor(g_1, 'float32'), mesh, [dist.Replicate()])
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, w)
    if not out.stop_gradient:
        whole(out).backward(g_1)
    seen['out'] = numpy(out)
    seen['evidence'] = {'local shapes': {'x': [list(x._local_shape)], 'w': [list(w._local_shape)]}}
    return seen


results = run(
    x=np.zeros((4, 0), 'float32'),
    w=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]], 'float32'),
    g_1=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], 'float32'),
)
