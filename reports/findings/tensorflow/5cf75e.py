# tensorflow 2.22.1: Wrong gradient in logaddexp2, compared with finite differences.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(1.1, tf.float64)
f = lambda x: tf.reduce_sum(tf.experimental.numpy.logaddexp2(x, tf.constant(1.1, tf.float64)))
derived, numerical = tf.test.compute_gradient(f, [x], delta=1e-06)
np.testing.assert_allclose(np.hstack(derived), np.hstack(numerical), rtol=0.0001, atol=0.0001)
