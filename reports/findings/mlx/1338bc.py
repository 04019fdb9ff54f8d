# mlx 0.32.5: ValueError in vecdot.
import mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([1.0])
y = mx.array([[2.0]])
f = lambda x, y: mx.vecdot(x, y, axis=-1)
grad_x, grad_y = mx.grad(lambda x, y: f(x, y).sum(), (0, 1))(x, y)
mx.eval(grad_x, grad_y)
