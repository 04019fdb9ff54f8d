# paddle 3.3.1: RuntimeError in unfold (sharded).
import paddle, paddle.distributed as dist

paddle.set_device('cpu')
mesh = dist.ProcessMesh([0])
x = dist.shard_tensor(paddle.to_tensor([1.0, 2.0]), mesh, [dist.Replicate()]).requires_grad_()
paddle.unfold(x, 0, 2, 3)
