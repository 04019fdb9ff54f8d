# mlx 0.32.5: ValueError in trace.
import mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.ones((1, 0))
f = lambda x: mx.trace(x, 0, axis1=-2, axis2=-1)
grad_x = mx.grad(f)(x)
mx.eval(grad_x)
