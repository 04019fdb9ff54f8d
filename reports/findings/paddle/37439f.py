# paddle 3.3.1: Wrong result in softmax.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([1.0, -63.5])
np.testing.assert_allclose(F.softmax(x).numpy(), [1.0, 9.7276e-29], rtol=0.0001)
