# tensorflow 2.22.1: Wrong gradient in matrix_norm.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[-1e-19]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.norm(x, 'fro', axis=(-2, -1))
grad_x = tape.gradient(out, x, unconnected_gradients='zero')
np.testing.assert_allclose(grad_x, [[-1.0]], rtol=0.7, atol=0)
