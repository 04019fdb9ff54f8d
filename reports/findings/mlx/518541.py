# mlx 0.32.5: Wrong gradient in index_reduce.
import mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([0.7])
indices = mx.array([0])
source = mx.array([0.7])
f = lambda x, source: x.at[indices].maximum(source)
grad_x, grad_source = mx.grad(lambda x, source: f(x, source).sum(), (0, 1))(x, source)
# At this kink, every subgradient meets these bounds.
assert 0.875 <= float(grad_x[0] + grad_source[0]) <= 1.125
