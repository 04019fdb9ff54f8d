# paddle 3.3.1: SystemError in conv_transpose1d, at second order.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0]]], dtype='float64')
weight = paddle.to_tensor([[[2.0]]], dtype='float64', stop_gradient=False)
g_out = paddle.to_tensor([[[1.0]]], dtype='float64', stop_gradient=False)
grad_weight, = paddle.grad(F.conv1d_transpose(x, weight), weight, g_out, create_graph=True)
grad_weight.backward()
