# tensorflow 2.22.1: Wrong gradient in logcumsumexp.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([-20000000.0])
g_out = tf.constant([0.3])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.math.cumulative_logsumexp(x, -1)
grad_x = tape.gradient(out, x, g_out)
np.testing.assert_allclose(grad_x, [0.3], rtol=0.54, atol=0)
