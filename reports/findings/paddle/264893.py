# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:dist_to_static+recompute:pass+sharded:one_rank, float64: the process was
# killed by signal 6 (Aborted)
import os
import subprocess
import sys
import tempfile

if "GRADSPEC_RANK" not in os.environ:
    with tempfile.TemporaryDirectory() as folder:
        shared = {**os.environ, "GRADSPEC_FOLDER": folder}
        own = [{"GRADSPEC_RANK": str(n), "PYTHONHASHSEED": str(n + 1)} for n in range(1)]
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
    PADDLE_TRAINER_ENDPOINTS=",".join([address] * 1),
    PADDLE_TRAINERS_NUM="1",
    PADDLE_DISTRI_BACKEND="gloo",
    GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo",
    NCCL_SOCKET_IFNAME="lo",
)
# Trainer 0 would start Paddle's own store, which listens on every interface.
os.environ["PADDLE_TRAINER_ID"] = "1"
paddle.base.core.create_or_get_global_tcp_store()
os.environ["PADDLE_TRAINER_ID"] = str(rank)
dist.init_parallel_env()
mesh = dist.ProcessMesh([0])


entries = []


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


def trainer(layer, weights, batch, rate):
    for number, weight in enumerate(weights):
        layer.add_parameter(f"weight{number}", weight)
    describe = dist.auto_parallel.static.dist_input_spec.DistributedInputSpec.from_dtensor
    # The layer gives the loss itself, so the label is only there because one is demanded.
    inputs = [describe(x, f"input{n}") for n, x in enumerate(batch)]
    specs = [inputs, [describe(batch[0], "label")]]
    optimizer = paddle.optimizer.SGD(rate, parameters=weights)
    strategy = dist.Strategy({"recompute": {"enable": True}})
    try:
        model = dist.to_static(layer, None, lambda loss, label: loss, optimizer, strategy, specs)
        model.train()
    finally:
        paddle.disable_static()
    return model


def reruns(main):
    copies = [op for op in main.global_block().ops if op.has_attr("bwd_recompute_id")]
    copies = [op for op in copies if op.num_operands()]  # A constant is no recomputation.
    users = [user for op in copies for value in op.results() for user in value.all_used_ops()]
    return any(not user.has_attr("bwd_recompute_id") for user in users)


class Custom_gated(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, value, gate, shift):
        ctx.stopped = [value.stop_gradient, gate.stop_gradient, shift.stop_gradient]
        t1 = value + shift
        squashed = paddle.tanh(t1)
        out = squashed * gate
        ctx.save_for_backward(gate, squashed)
        return out

    @staticmethod
    def backward(ctx, g_0):
        gate, squashed = ctx.saved_tensor()
        t1 = g_0 * gate
        t2 = squashed * squashed
        t3 = 1.0 - t2
        t4 = t1 * t3
        t5 = g_0 * squashed
        return None if ctx.stopped[0] else t4, None if ctx.stopped[1] else t5, None

def gated(value, gate, shift):
    return Custom_gated.apply(value, gate, shift),


def program(x, target, w1, w2, w3):
    t1 = F.linear(x, paddle.t(w3), None)
    shift = t1.detach()
    t3 = F.linear(x, paddle.t(w1), None)
    t4 = F.linear(x, paddle.t(w2), None)
    t5, = gated(t3, t4, shift)
    out = F.mse_loss(t5, target, reduction='mean')
    return out,



region_program = program
def program(x, target, w1, w2, w3):
    return dist.fleet.utils.recompute(region_program, x, target, w1, w2, w3)


def run(x, target, w1, w2, w3):
    x = dist.shard_tensor(paddle.to_tensor(x, 'float64'), mesh, [dist.Shard(0)])
    target = dist.shard_tensor(paddle.to_tensor(target, 'float64'), mesh, [dist.Shard(0)])
    w1 = leaf(dist.shard_tensor(paddle.nn.Parameter(paddle.to_tensor(w1, 'float64'), requires_grad=True), mesh, [dist.Replicate()]))
    w2 = leaf(dist.shard_tensor(paddle.nn.Parameter(paddle.to_tensor(w2, 'float64'), requires_grad=True), mesh, [dist.Replicate()]))
    w3 = leaf(dist.shard_tensor(paddle.nn.Parameter(paddle.to_tensor(w3, 'float64'), requires_grad=True), mesh, [dist.Replicate()]))
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    class Model(paddle.nn.Layer):
        def forward(self, x, target):
            return program(x, target, self.weight0, self.weight1, self.weight2)[0]
    dist_model = trainer(Model(), [w1, w2, w3], [x, target], 0.125)
    loss1 = paddle.to_tensor(dist_model(x, target, x))
    seen['the loss of step 1'] = numpy(loss1)
    w1 = dist_model.state_dict('param')['weight0']
    w2 = dist_model.state_dict('param')['weight1']
    w3 = dist_model.state_dict('param')['weight2']
    seen['w1 after step 1'] = numpy(w1)
    seen['w2 after step 1'] = numpy(w2)
    seen['w3 after step 1'] = numpy(w3)
    loss2 = paddle.to_tensor(dist_model(x, target, x))
    seen['the loss of step 2'] = numpy(loss2)
    w1 = dist_model.state_dict('param')['weight0']
    w2 = dist_model.state_dict('param')['weight1']
    w3 = dist_model.state_dict('param')['weight2']
    seen['w1 after step 2'] = numpy(w1)
    seen['w2 after step 2'] = numpy(w2)
    seen['w3 after step 2'] = numpy(w3)
    loss3 = paddle.to_tensor(dist_model(x, target, x))
    seen['the loss of step 3'] = numpy(loss3)
    w1 = dist_model.state_dict('param')['weight0']
    w2 = dist_model.state_dict('param')['weight1']
    w3 = dist_model.state_dict('param')['weight2']
    seen['w1 after step 3'] = numpy(w1)
    seen['w2 after step 3'] = numpy(w2)
    seen['w3 after step 3'] = numpy(w3)
    seen['evidence'] = {'compiled': isinstance(dist_model, dist.DistModel), 'on one rank': dist_model.dist_main_program().global_block().ops[0].dist_attr is not None, 'notes': ['it ran on one rank, since dist.to_static fails on more on the CPU'], 'recomputed': reruns(dist_model.dist_main_program()), 'local shapes': {'x': [list(x._local_shape)], 'target': [list(target._local_shape)], 'w1': [list(w1._local_shape)], 'w2': [list(w2._local_shape)], 'w3': [list(w3._local_shape)]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]]),
    target=np.array([[2.0, 3.0, 0.5], [1.5, 2.5, 0.25], [0.75, 4.0, 5.0], [6.0, 7.0, 3.5]]),
    w1=np.array([[3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125]]),
    w2=np.array([[0.5, 1.5, 2.5, 0.25], [0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5]]),
    w3=np.array([[1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]]),
)
