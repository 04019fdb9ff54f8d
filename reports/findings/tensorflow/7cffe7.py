# tensorflow 2.22.1: NaN or infinity in the gradient of hypot, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(5.4e-20)
y = tf.constant(5.4e-20)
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
assert np.isfinite(grad_x).all()
