# paddle 3.3.1: Crash in cross.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([1.0, 2.0, 3.0], dtype='float64', stop_gradient=False)
y = paddle.to_tensor([2.0, 3.0, 0.5], dtype='float64')
paddle.cross(x, y, axis=-1).backward()
