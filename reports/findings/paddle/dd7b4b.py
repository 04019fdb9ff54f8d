# paddle 3.3.1: NaN or infinity in instance_norm.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0, 2.0], [3.0, 0.5], [1.5, 2.5]], [[0.25, 0.75], [4.0, 5.0],
    [6.0, 3e+19]], [[3.5, 0.125], [4.5, 5.5], [6.5, 1.0]]])
out = F.instance_norm(x)
assert np.isfinite(out.numpy()).all()
