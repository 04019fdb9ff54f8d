# tensorflow 2.22.1: Wrong gradient in lgamma, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-9.36)
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.math.lgamma(x)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x, 11.9537, rtol=0.0001, atol=0)
