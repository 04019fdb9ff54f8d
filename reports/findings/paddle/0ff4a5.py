# paddle 3.3.1: OSError in batch_norm (checkpointed, sharded).
import paddle, paddle.distributed as dist, paddle.nn.functional as F
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
mesh = dist.ProcessMesh([0])
x = paddle.to_tensor([[[1.0, 2.0]]])
x = dist.shard_tensor(x, mesh, [dist.Replicate()]).requires_grad_()

def f(x):
    return F.batch_norm(x, paddle.zeros([1], x.dtype), paddle.ones([1], x.dtype), training=True)

f = partial(recompute, f, use_reentrant=False)
dist.reshard(f(x), mesh, [dist.Replicate()]).backward()
