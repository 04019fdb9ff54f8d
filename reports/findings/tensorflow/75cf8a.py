# tensorflow 2.22.1: Wrong gradient in sinc, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(0.0004)
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.experimental.numpy.sinc(x)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x, -3.29, rtol=0.54, atol=0)
