# paddle 3.3.1: ValueError in conv_transpose1d.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0]]], stop_gradient=False)
weight = paddle.to_tensor([[[2.0]]], stop_gradient=False)
F.conv1d_transpose(x, weight, None, 1, 0, (1,), dilation=(3,))
