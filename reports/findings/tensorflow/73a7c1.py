# tensorflow 2.22.1: NaN or infinity in local_response_norm.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[1.0], [2.0], [3.0], [-1.9e+19]]])
out = tf.transpose(tf.reshape(tf.nn.local_response_normalization(tf.reshape(tf.transpose(x,
    [0, 2, 1]), (1, 1, 1, 4)), depth_radius=2, bias=1.0, alpha=0.0001 / 5, beta=0.75), (1, 1, 4)),
    [0, 2, 1])
np.testing.assert_allclose(out, [[[0.9998], [8.075e-26], [1.211e-25], [-7.671e-07]]], rtol=1,
    atol=0)
