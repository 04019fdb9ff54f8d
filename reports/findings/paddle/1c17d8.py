# paddle 3.3.1: Crash in put_along_axis.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([1.0])
indices = paddle.to_tensor([-1])
values = paddle.to_tensor([2.0], stop_gradient=False)
paddle.put_along_axis(x, indices, values, -1, 'assign').backward()
