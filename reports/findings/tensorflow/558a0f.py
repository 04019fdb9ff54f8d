# tensorflow 2.22.1: NaN or infinity in pairwise_distance.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x1 = tf.constant([1.9e+19])
x2 = tf.constant([2.0])
np.testing.assert_allclose(tf.norm(x1 - x2 + 1e-06, 2.0, axis=-1), 1.9e+19, rtol=1e-05, atol=0)
