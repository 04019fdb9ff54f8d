# mlx 0.32.5: ValueError in min, at second order in forward mode.
import mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([1.0, 2.0])
tangent_x = mx.array([1.0, 1.0])
tangent2_x = mx.array([1.0, 1.0])
f = lambda x: mx.min(x, None)
df = lambda x: mx.jvp(f, (x,), (tangent_x,))[1][0]
ddf = lambda x: mx.jvp(df, (x,), (tangent2_x,))[1][0]
mx.eval(ddf(x))
