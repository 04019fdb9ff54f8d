# mlx 0.32.5: ValueError in log_softmax.
import mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.ones((1, 0))
f = lambda x: nn.log_softmax(x, 0)
grad_x = mx.grad(lambda x: f(x).sum())(x)
mx.eval(grad_x)
