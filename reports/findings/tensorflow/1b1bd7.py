# tensorflow 2.22.1: Wrong gradient in max_pool3d.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[1.8e-05, -2.0], [1e-05, 1e-05]], [[1e-05, -2.5], [1e-05, 1e-05]]]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.nn.max_pool3d(tf.transpose(x, [1, 2, 3, 0])[None], (2, 2, 2), (2, 2, 2),
        'VALID')[0], [3, 0, 1, 2])
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [[[[1.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]],
    rtol=1e-05, atol=1e-29)
