# tensorflow 2.22.1: NaN or infinity in corrcoef.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, -3e+19])
np.testing.assert_allclose(tf.keras.ops.corrcoef(x), 1.0, rtol=1e-05, atol=0)
