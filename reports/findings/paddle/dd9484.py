# paddle 3.3.1: ValueError in layer_norm.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], stop_gradient=False)
F.layer_norm(x, [1])
