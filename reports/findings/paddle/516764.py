# paddle 3.3.1: NaN or infinity in slogdet.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-1e-09, -1e-09, -1e-09, -1e-09, -1e-09], [-1e-09, 1e-09, 1e-09, -1e-09,
    -1e-09], [-1e-09, 1e-09, 1e-09, 1e-09, -1e-09], [-1e-09, -1e-09, -1.05e-09, 1e-09, -1e-09],
    [1e-09, 1e-09, 1e-09, -1e-09, -1e-09]])
both = paddle.linalg.slogdet(x)
out0, out1 = (both[0], both[1])
np.testing.assert_allclose(out1.numpy(), -104.5326, rtol=1e-05)
