# paddle 3.3.1: Wrong gradient in behaviours/tape/saved_output_changed (compiled).
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x):
    return paddle.tanh(x)

y = f(x)
try:
    y = y.add_(paddle.full([], 1.0, y.dtype))
    y.backward()
except Exception:
    # To refuse is right too.
    raise SystemExit
np.testing.assert_allclose(x.grad.numpy(), [[0.41997434, 0.070650825], [0.009866037, 0.78644773]])
