# paddle 3.3.1: ValueError in interpolate.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0]]], stop_gradient=False)
F.interpolate(x, None, 1.5, 'area', False)
