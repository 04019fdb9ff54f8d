# tensorflow 2.22.1: Wrong gradient in logaddexp2, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-0.3)
y = tf.constant(-0.3)
with tf.GradientTape() as tape:
    tape.watch(y)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(y)
        out = tf.experimental.numpy.logaddexp2(x, y)
    first_grad_y = inner_tape.gradient(out, y, unconnected_gradients='zero')
grad_y = tape.gradient(first_grad_y, y, unconnected_gradients='zero')
np.testing.assert_allclose(grad_y, 0.17329, rtol=0.0001, atol=0)
