# tensorflow 2.22.1: Wrong result in layer_norm.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, -3e+19])
out = tf.keras.ops.layer_normalization(x, None, None, axis=[-1], epsilon=1e-05)
np.testing.assert_allclose(out, [1.0, -1.0], rtol=0.7, atol=0)
