# tensorflow 2.22.1: Wrong gradient in pinv.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[-0.0009, 0.0009], [0.0009, 0.0009]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.linalg.pinv(x, rcond=2 * float(np.finfo(x.dtype.as_numpy_dtype).eps))
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [[1.446e-10, 1.294e-11], [3.083e-12, -1234600.0]], rtol=0.0001,
    atol=100)
