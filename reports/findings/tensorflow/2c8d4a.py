# tensorflow 2.22.1: Wrong result in gammaincc.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
a = tf.constant(800000.0)
np.testing.assert_allclose(tf.math.igammac(a, a), 0.4999, rtol=1, atol=0)
