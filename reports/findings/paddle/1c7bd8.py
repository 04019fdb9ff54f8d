# paddle 3.3.1: Wrong result in cosine_similarity.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x1 = paddle.to_tensor([0.0001])
x2 = paddle.to_tensor([9.8e-05])
np.testing.assert_allclose(F.cosine_similarity(x1, x2, 0).numpy(), 1.0, rtol=1e-05)
