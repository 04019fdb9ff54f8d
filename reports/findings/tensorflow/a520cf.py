# tensorflow 2.22.1: Wrong result in lstsq.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
a = tf.constant([[-8.91, -9.0], [-9.0, -9.0]])
b = tf.constant([[2.0], [3.0]])
out = tf.linalg.lstsq(a, b, fast=True)
np.testing.assert_allclose(out, [[-11.111], [10.778]], rtol=0.001, atol=0)
