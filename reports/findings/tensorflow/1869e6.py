# tensorflow 2.22.1: Wrong gradient in pinv, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0, 0.0], [0.0, 1.0]])
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.linalg.pinv(x, rcond=2 * float(np.finfo(x.dtype.as_numpy_dtype).eps))
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x, [[4.0, 4.0], [4.0, 4.0]], rtol=0.0001, atol=0)
