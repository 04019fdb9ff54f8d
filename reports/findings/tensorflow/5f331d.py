# tensorflow 2.22.1: Wrong gradient in pinv, compared with finite differences.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0, 0.0], [0.0, 1.0]], tf.float64)
f = lambda x: tf.reduce_sum(tf.linalg.pinv(x,
    rcond=2 * float(np.finfo(x.dtype.as_numpy_dtype).eps)))
derived, numerical = tf.test.compute_gradient(f, [x], delta=1e-06)
np.testing.assert_allclose(np.hstack(derived), np.hstack(numerical), rtol=0.0001, atol=0.0001)
