# paddle 3.3.1: Crash in behaviours/distributed/empty_tensor (sharded).
import paddle, paddle.distributed as dist

paddle.set_device('cpu')
paddle.disable_signal_handler()
mesh = dist.ProcessMesh([0])
x = dist.shard_tensor(paddle.ones([2, 0]), mesh, [dist.Shard(0)]).requires_grad_()
w = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]])
w = dist.shard_tensor(w, mesh, [dist.Shard(0)]).requires_grad_()

def f(x, w):
    return paddle.sin(2.0 * w) + paddle.sum(paddle.sin(x), 1, keepdim=True)

dist.reshard(f(x, w), mesh, [dist.Replicate()]).backward()
