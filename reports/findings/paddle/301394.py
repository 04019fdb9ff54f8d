# paddle 3.3.1: NaN or infinity in the gradient of std.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([-6.48e-22, -6e-22], stop_gradient=False)
paddle.std(x, unbiased=False).backward()
assert np.isfinite(x.grad.numpy()).all()
