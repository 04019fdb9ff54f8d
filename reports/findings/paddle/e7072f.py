# paddle 3.3.1: Crash in qr.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([[1.0]], stop_gradient=False)
out0, out1 = paddle.linalg.qr(x)
out0.backward()
