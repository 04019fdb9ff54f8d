# tensorflow 2.22.1: Wrong gradient in eigh, matmul, multiply, permute_dims.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1e-09, 2.0], [1e-09, 1.67e-09]])
with tf.GradientTape() as tape:
    tape.watch(x)
    w, v = tf.linalg.eigh(x)
    t14 = v * w
    t15 = tf.transpose(v, [1, 0])
    out = t14 @ t15
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x[0, 0], 1.0, rtol=0.0001, atol=0)
