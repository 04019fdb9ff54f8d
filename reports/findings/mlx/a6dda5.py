# mlx 0.32.5: ValueError in scatter_add.
import mlx.core as mx

def call_places_along(indices, axis):
    places = list(mx.meshgrid(*map(mx.arange, indices.shape), sparse=True, indexing='ij'))
    places[axis] = indices
    return tuple(places)

mx.set_default_device(mx.cpu)
x = mx.ones((1, 0))
indices = mx.ones((0, 0), mx.int64)
source = mx.ones((0, 0))
f = lambda x, source: x.at[call_places_along(indices, 0)].add(source)
grad_x, grad_source = mx.grad(lambda x, source: f(x, source).sum(), (0, 1))(x, source)
mx.eval(grad_x, grad_source)
