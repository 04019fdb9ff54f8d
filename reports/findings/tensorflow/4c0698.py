# tensorflow 2.22.1: Wrong gradient in binary_cross_entropy_with_logits, compared with finite
# differences.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(0.0, tf.float64)
target = tf.constant(0.5, tf.float64)
pos_weight = tf.constant(3.0, tf.float64)

def f(x, target, pos_weight):
    out = tf.reduce_mean(tf.nn.weighted_cross_entropy_with_logits(target, x, pos_weight))
    return tf.reduce_sum(out)

derived, numerical = tf.test.compute_gradient(f, [x, target, pos_weight], delta=1e-06)
np.testing.assert_allclose(np.hstack(derived), np.hstack(numerical), rtol=0.0001, atol=0.0001)
