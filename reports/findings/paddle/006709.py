# paddle 3.3.1: RuntimeError in einsum (sharded).
import paddle, paddle.distributed as dist

paddle.set_device('cpu')
mesh = dist.ProcessMesh([0])
x = paddle.to_tensor([[1.0]], dtype='float64')
x = dist.shard_tensor(x, mesh, [dist.Replicate()]).requires_grad_()
paddle.einsum('ll', x)
