# paddle 3.3.1: RuntimeError in linear, relu (sharded).
import os, socket, threading, paddle, paddle.distributed as dist, paddle.nn.functional as F
from concurrent.futures import Future
from unittest.mock import patch

paddle.set_device('cpu')

def main():
    with patch.dict(os.environ, PADDLE_TRAINER_ID='1'):
        paddle.base.core.create_or_get_global_tcp_store()
    mesh = dist.ProcessMesh([0, 1])
    x = paddle.to_tensor([[1.0]], dtype='float64')
    x = dist.shard_tensor(x, mesh, [dist.Replicate()]).requires_grad_()
    weight = paddle.to_tensor([[2.0], [3.0], [0.5]], dtype='float64')
    weight = dist.shard_tensor(weight, mesh, [dist.Shard(0)]).requires_grad_()
    bias = paddle.to_tensor([3.0, 0.5, 1.5], dtype='float64')
    bias = dist.shard_tensor(bias, mesh, [dist.Shard(0)]).requires_grad_()
    F.relu(F.linear(x, paddle.t(weight), bias))

def store(rank, values={}):
    # Stands in for Paddle's rendezvous store, which would listen on every interface.
    read = lambda size: rank.recv(size, socket.MSG_WAITALL)
    while (head := read(12)):
        value = values.setdefault(read(int.from_bytes(head[4:], 'little')), Future())
        if head[0] == 3:
            value.set_result((size := read(8)) + read(int.from_bytes(size, 'little')))
        else:
            answer = value.result() if head[0] else read(8)
            rank.sendall(bytes([1, 0, 0, 0]) if head[0] == 4 else answer)

server = socket.create_server(('127.0.0.1', 0))
for _ in range(2):
    threading.Thread(target=lambda: store(server.accept()[0]), daemon=True).start()
os.environ['PADDLE_MASTER'] = '%s:%d' % server.getsockname()
os.environ.update(GLOO_SOCKET_IFNAME='lo', FLAGS_START_PORT='0')
dist.spawn(main, nprocs=2, start_method='fork')
