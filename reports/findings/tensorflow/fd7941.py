# tensorflow 2.22.1: Loss of precision in det.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[-1.12e-10, 9.8e-11], [9.8e-11, 1.38e-10]])
np.testing.assert_allclose(tf.linalg.det(x), -2.506e-20, rtol=3e-06, atol=0)
