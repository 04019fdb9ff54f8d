# tensorflow 2.22.1: Wrong gradient in hypot, compared with finite differences.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-3.7, tf.float64)
f = lambda x: tf.reduce_sum(tf.experimental.numpy.hypot(x, tf.constant(3.7, tf.float64)))
derived, numerical = tf.test.compute_gradient(f, [x], delta=1e-06)
np.testing.assert_allclose(np.hstack(derived), np.hstack(numerical), rtol=0.0001, atol=0.0001)
