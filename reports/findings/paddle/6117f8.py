# paddle 3.3.1: Crash in avg_pool1d, at second order (sharded).
import paddle, paddle.distributed as dist, paddle.nn.functional as F

paddle.set_device('cpu')
paddle.disable_signal_handler()
mesh = dist.ProcessMesh([0])
x = paddle.to_tensor([[[1.0]]], dtype='float64')
x = dist.shard_tensor(x, mesh, [dist.Replicate()]).requires_grad_()
g_out = paddle.to_tensor([[[1.0]]], dtype='float64', stop_gradient=False)
out = F.avg_pool1d(x, [1], [1], [0], exclusive=False)
grad_x, = paddle.grad(dist.reshard(out, mesh, [dist.Replicate()]), x, g_out, create_graph=True)
dist.reshard(grad_x, mesh, [dist.Replicate()]).backward()
