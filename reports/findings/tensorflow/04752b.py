# tensorflow 2.22.1: Wrong result in ctc_loss.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[1.0, 2.0]], [[3.0, 0.5]], [[1.5, 2.5]], [[720.5, 0.75]]])
targets = tf.constant([[0]], tf.int64)
input_lengths = tf.constant([4], tf.int64)
target_lengths = tf.constant([0], tf.int64)
out = tf.reduce_mean(tf.nn.ctc_loss(targets, x, target_lengths, input_lengths,
    logits_time_major=True, blank_index=1) / tf.cast(tf.maximum(target_lengths, 1), x.dtype))
np.testing.assert_allclose(out, 722.955, rtol=1e-05, atol=0)
