# tensorflow 2.22.1: NaN or infinity in the gradient of ctc_loss, at second order.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[1.0]], [[2.0]], [[3.0]]])
targets = tf.constant([[1]], tf.int64)
input_lengths = tf.constant([3], tf.int64)
target_lengths = tf.constant([0], tf.int64)
with tf.GradientTape() as tape:
    tape.watch(x)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.reduce_mean(tf.nn.ctc_loss(targets, x, target_lengths, input_lengths,
            logits_time_major=True, blank_index=0) / tf.cast(tf.maximum(target_lengths, 1),
            x.dtype))
    first_grad_x = inner_tape.gradient(out, x, unconnected_gradients='zero')
grad_x = tape.gradient(first_grad_x, x, unconnected_gradients='zero')
np.testing.assert_allclose(grad_x, [[[0.0]], [[0.0]], [[0.0]]], rtol=0, atol=1e-05)
