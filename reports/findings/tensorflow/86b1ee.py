# tensorflow 2.22.1: Wrong gradient in svdvals, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[0.000303, 0.0003], [0.0003, -0.0003]])
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.linalg.svd(x, compute_uv=False)
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x)
np.testing.assert_allclose(grad_x[1, 1], 1175.6, rtol=0.001, atol=0)
