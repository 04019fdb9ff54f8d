# paddle 3.3.1: Crash in behaviours/training/linear_and_custom_tanh (compiled, checkpointed,
# sharded).
import paddle, paddle.distributed as dist, paddle.nn.functional as F
from paddle.distributed.fleet.utils import recompute
from paddle.distributed.auto_parallel.static.dist_input_spec import DistributedInputSpec

paddle.set_device('cpu')
paddle.disable_signal_handler()
paddle.set_flags({'FLAGS_new_executor_serial_run': True})
mesh = dist.ProcessMesh([0])
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64')
x = dist.shard_tensor(x, mesh, [dist.Shard(0)])
target = paddle.to_tensor([[2.0, 3.0], [0.5, 1.5]], dtype='float64')
target = dist.shard_tensor(target, mesh, [dist.Shard(0)])
w = paddle.nn.Parameter(paddle.to_tensor([[3.0, 0.5], [1.5, 2.5]], dtype='float64'))
w = dist.shard_tensor(w, mesh, [dist.Replicate()])
b = paddle.nn.Parameter(paddle.to_tensor([0.5, 1.5], dtype='float64'))
b = dist.shard_tensor(b, mesh, [dist.Replicate()])

class Custom_my_tanh(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        out = paddle.tanh(x)
        ctx.save_for_backward(out)
        return out

    @staticmethod
    def backward(ctx, g_0):
        out, = ctx.saved_tensor()
        return g_0 * (1.0 - out * out)

def program(x, target, w, b):
    return F.mse_loss(Custom_my_tanh.apply(F.linear(x, paddle.t(w), b)), target)

class Model(paddle.nn.Layer):
    def forward(self, x, target):
        return recompute(program, x, target, self.weight0, self.weight1)

layer = Model()
layer.weight0, layer.weight1 = (w, b)
optimizer = paddle.optimizer.SGD(0.5, parameters=layer.parameters())
batch = [x, target, x]
specs = [DistributedInputSpec.from_dtensor(t, f'x{n}') for n, t in enumerate(batch)]
model = dist.to_static(layer, None, lambda loss, label: loss, optimizer,
    dist.Strategy({'recompute': {'enable': True}}), [specs[:-1], specs[-1:]])
model.train()
paddle.disable_static()
for _ in range(3):
    last_loss = model(*batch)
