# tensorflow 2.22.1: Wrong gradient in cumprod, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([-2e-07, 2.0])
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.math.cumprod(x, -1)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x, [1.0, 1.0], rtol=0.4, atol=0.3)
