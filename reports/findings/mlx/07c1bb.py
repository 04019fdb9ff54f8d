# mlx 0.32.5: ValueError in expand_dims, stop_gradient.
import mlx.core as mx

mx.set_default_device(mx.cpu)
t6 = mx.array(1.0)
t1 = mx.array([[2.0]])
g_t2 = mx.array([[1.0]])
g_t8 = mx.array([1.0])
f = lambda t6, t1: (mx.stop_gradient(t1), mx.expand_dims(t6, 0))
grad_t6, grad_t1 = mx.vjp(f, [t6, t1], [g_t2, g_t8])[1]
mx.eval(grad_t6, grad_t1)
