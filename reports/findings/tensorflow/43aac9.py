# tensorflow 2.22.1: Wrong gradient in adaptive_max_pool3d.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]],
    [[[4.0, 5.0], [6.0, 7.0]], [[3.5, 4.9e-06], [-4.5, -4.9e-06]]]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.keras.ops.adaptive_max_pool(tf.transpose(x, [1, 2, 3, 0])[None],
        (2, 3, 4), data_format='channels_last')[0], [3, 0, 1, 2])
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [[[[2.0, 4.0], [4.0, 2.0]], [[4.0, 4.0], [2.0, 2.0]]],
    [[[2.0, 2.0], [4.0, 4.0]], [[4.0, 4.0], [2.0, 2.0]]]], rtol=1e-05, atol=0)
