# paddle 3.3.1: Wrong gradient in eigvalsh.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]],
    [[[4.0, 5.0], [6.0, 7.0]], [[3.5, 0.125], [4.5, 5.5]]]], [[[[6.5, 1.0], [2.0, 3.0]],
    [[0.5, 1.5], [2.5, 0.25]]], [[[0.75, 4.0], [5.0, 6.0]], [[7.0, 3.5], [0.125, 4.5]]]]],
    stop_gradient=False)
g_out = paddle.to_tensor([[[[1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0]]],
    [[[1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 6.5]]]])
paddle.linalg.eigvalsh(x).backward(g_out)
np.testing.assert_allclose(x.grad.numpy()[0, 1, 1, 1, 0], 0.0, rtol=0, atol=1e-05)
