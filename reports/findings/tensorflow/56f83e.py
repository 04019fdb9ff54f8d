# tensorflow 2.22.1: Wrong result in gammainc.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
a = tf.constant(800000.0)
np.testing.assert_allclose(tf.math.igamma(a, a), 0.5001, rtol=0.7, atol=0)
