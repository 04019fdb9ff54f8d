# tensorflow 2.22.1: NaN or infinity in vector_norm.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(1.9e+19)
np.testing.assert_allclose(tf.norm(x, 2), 1.9e+19, rtol=1e-05, atol=0)
