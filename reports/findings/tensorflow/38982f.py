# tensorflow 2.22.1: Wrong gradient in hypot, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(0.4)
y = tf.constant(-0.4)
g_first_grad_x = tf.constant(1.0)
g_first_grad_y = tf.constant(1.0)
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch([x, y])
        out = tf.experimental.numpy.hypot(x, y)
    first_grad_x, first_grad_y = inner_tape.gradient(out, [x, y], unconnected_gradients='zero')
grad_x = tape.gradient([first_grad_x, first_grad_y], x, [g_first_grad_x, g_first_grad_y],
    unconnected_gradients='zero')
np.testing.assert_allclose(grad_x, 1.767767, rtol=1e-05, atol=0)
