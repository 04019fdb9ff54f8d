# tensorflow 2.22.1: Wrong result in renorm.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([-1.9e+19])
np.testing.assert_allclose(tf.clip_by_norm(x, 0.5, axes=[]), [-0.5], rtol=1e-05, atol=0)
