# tensorflow 2.22.1: Wrong result in polygamma.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-9.5)
out = tf.math.polygamma(tf.constant(3, x.dtype), x)
np.testing.assert_allclose(out, 194.816, rtol=1e-05, atol=0)
