# tensorflow 2.22.1: NaN or infinity in lstsq.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
a = tf.constant([[-1e-19]])
b = tf.constant([[2.0]])
np.testing.assert_allclose(tf.linalg.lstsq(a, b, fast=True), [[-2e+19]], rtol=1e-05, atol=0)
