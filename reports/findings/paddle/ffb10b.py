# paddle 3.3.1: Crash in unstack.
import paddle

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.ones([0, 4]).requires_grad_()
out0, out1, out2, out3 = paddle.unstack(x, 1)
out0.backward()
