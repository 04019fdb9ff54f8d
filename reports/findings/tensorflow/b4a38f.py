# tensorflow 2.22.1: Wrong result in normalize.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.9e+19])
np.testing.assert_allclose(tf.math.l2_normalize(x, 0, epsilon=1e-12 ** 2), [1.0], rtol=0.7, atol=0)
