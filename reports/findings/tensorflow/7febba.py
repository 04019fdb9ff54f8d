# tensorflow 2.22.1: NaN or infinity in the gradient of sinc, compared with finite differences.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(0.0, tf.float64)
f = lambda x: tf.reduce_sum(tf.experimental.numpy.sinc(x))
derived, numerical = tf.test.compute_gradient(f, [x], delta=1e-06)
np.testing.assert_allclose(np.hstack(derived), np.hstack(numerical), rtol=0.0001, atol=0.0001)
