# paddle 3.3.1: Crash in grid_sample.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([[[[1.0]]]])
grid = paddle.to_tensor([[[[2.0, 3.0]]]], stop_gradient=False)
F.grid_sample(x, grid, 'bilinear', 'zeros', False).backward()
