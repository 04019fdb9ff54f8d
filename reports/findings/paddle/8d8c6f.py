# paddle 3.3.1: Wrong gradient in grid_sample.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[[1.0, 2.0]]]], dtype='float64', stop_gradient=False)
grid = paddle.to_tensor([[[[1.0, 3.0]]]], dtype='float64', stop_gradient=False)
F.grid_sample(x, grid, 'bilinear', 'border', True).backward()
np.testing.assert_allclose(grid.grad.numpy(), [[[[0.25, 0.0]]]], rtol=0, atol=1.1)
