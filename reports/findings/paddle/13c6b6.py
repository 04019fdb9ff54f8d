# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, sharded, float32: backward raised ValueError: (InvalidArgument) The ndim of
# saved_mean in instance_norm should be 2, but got [1].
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
            rank.kill()  # It could be blocked on the rank that failed.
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
values = {}
changed = threading.Condition()


class Client(socketserver.StreamRequestHandler):
    def number(self, code):
        return int(struct.unpack(code, self.rfile.read(struct.calcsize(code)))[0])

    def blob(self):
        return self.rfile.read(self.number("Q"))

    def answer(self, command, key):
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

    def handle(self):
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


def numpy(tensor):
    return None if tensor is None else np.array(tensor.numpy())


def whole(tensor):
    replicated = [dist.Replicate()] * mesh.ndim
    return dist.reshard(tensor, mesh, replicated) if tensor.is_dist() else tensor


def gathered(tensor):
    if tensor is None or not tensor._is_initialized():
        return None  # A distributed gradient that was cleared is uninitialized.
    if not tensor.is_dist():
        return tensor
    local = whole(tensor.detach())._local_value()
    return local if tensor.shape else local.reshape([])  # Paddle stores a mean with one axis.


def program(x):
    out = F.instance_norm(x, weight=None, bias=None, eps=1e-05)
    return out,


def run(x, g_out):
    x = leaf(dist.shard_tensor(paddle.to_tensor(x, 'float32'), mesh, [dist.Replicate()]))
    g_out = dist.shard_tensor(paddle.to_tensor(g_out, 'float32'), mesh, [dist.Replicate()])
    observed = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)  # forward pass
    if not out.stop_gradient:
        whole(out).backward(g_out)  # backward pass
    observed['out'] = numpy(gathered(out))
    observed['gradient of x'] = numpy(gathered(x.grad))
    observed['evidence'] = {'local shapes': {'x': [list(x._local_shape)]}}
    return observed


results = run(
    x=np.array([[[-0.7891509, 1.3686148]]], 'float32'),
    g_out=np.array([[[-1.9895154, 1.4425238]]], 'float32'),
)
