# paddle 3.3.1: NotImplementedError in relu6 (sharded).
import paddle, paddle.distributed as dist, paddle.nn.functional as F

paddle.set_device('cpu')
mesh = dist.ProcessMesh([0])
x = paddle.to_tensor(1.0, dtype='float64')
x = dist.shard_tensor(x, mesh, [dist.Replicate()]).requires_grad_()
dist.reshard(F.relu6(x), mesh, [dist.Replicate()]).backward()
