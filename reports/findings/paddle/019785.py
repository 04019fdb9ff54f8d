# paddle 3.3.1: Loss of precision in matrix_exp.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0, 2.0], [3.0, 6.0]], [[1.5, 2.5], [0.25, 0.75]]], dtype='float64')
out = paddle.linalg.matrix_exp(x)
np.testing.assert_allclose(out.numpy(), [[[157.519022632637, 313.03804526527],
    [469.55706789791, 940.11413579582]], [[5.64476161829, 8.721472403204],
    [0.8721472403204, 3.0283198973286]]], rtol=3e-13, atol=5e-13)
