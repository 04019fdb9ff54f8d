# mlx 0.32.5: Wrong gradient in scatter_reduce.
import mlx.core as mx

def call_places_along(indices, axis):
    places = list(mx.meshgrid(*map(mx.arange, indices.shape), sparse=True, indexing='ij'))
    places[axis] = indices
    return tuple(places)

mx.set_default_device(mx.cpu)
x = mx.array([-1.0])
indices = mx.array([0, 0])
source = mx.array([-0.8, -0.8])
f = lambda x, source: x.at[call_places_along(indices, -1)].maximum(source)
grad_x, grad_source = mx.grad(lambda x, source: f(x, source).sum(), (0, 1))(x, source)
# At this kink, every subgradient meets these bounds.
assert 0.875 <= float(grad_source[0] + grad_source[1]) <= 1.125
