# tensorflow 2.22.1: Wrong gradient in det, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[-0.0009, -0.0009], [0.0009, -0.0009]])
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.linalg.det(x)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x, [[1.0, -1.0], [-1.0, 1.0]], rtol=1e-05, atol=0)
