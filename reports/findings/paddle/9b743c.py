# paddle 3.3.1: Crash in scatter_reduce.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
indices = paddle.to_tensor([-2])
source = paddle.to_tensor([2.0], stop_gradient=False)
paddle.scatter_reduce(x, -1, indices, source, 'sum', include_self=False).backward()
