# paddle 3.3.1: Crash in nll_loss.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([[[1.0, 2.0]], [[3.0, 0.5]]], dtype='float64', stop_gradient=False)
target = paddle.to_tensor([[0, 0], [0, -1]])
F.nll_loss(x, target, None, -1).backward()
