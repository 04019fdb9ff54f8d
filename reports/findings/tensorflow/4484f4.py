# tensorflow 2.22.1: Wrong gradient in prod, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1e-19, 1e-19, -1e-19])
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.reduce_prod(x, None)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x, unconnected_gradients='zero')
np.testing.assert_allclose(grad_x[2], 2e-19, rtol=0.9, atol=0)
