# paddle 3.3.1: Crash in prelu.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor(1.0)
weight = paddle.to_tensor(2.0, stop_gradient=False)
F.prelu(x, weight, 'NCHW').backward()
