# tensorflow 2.22.1: Wrong gradient in max_pool3d.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[float('-inf')]]]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.nn.max_pool3d(tf.transpose(x, [1, 2, 3, 0])[None], (1, 1, 1), (1, 1, 1),
        'VALID')[0], [3, 0, 1, 2])
grad_x = tape.gradient(out, x, unconnected_gradients='zero')
np.testing.assert_allclose(grad_x, [[[[1.0]]]], rtol=1e-05, atol=0)
