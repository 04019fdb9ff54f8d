# paddle 3.3.1: Crash in solve.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
a = paddle.to_tensor([[1.0]], dtype='float64', stop_gradient=False)
b = paddle.to_tensor([[2.0]], dtype='float64')
paddle.linalg.solve(a, b).backward()
