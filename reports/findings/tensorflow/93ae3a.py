# tensorflow 2.22.1: Wrong gradient in sinc.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-0.0001)
g_out = tf.constant(-0.5475)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.experimental.numpy.sinc(x)
grad_x = tape.gradient(out, x, g_out)
np.testing.assert_allclose(grad_x, -0.0001801, rtol=0.7, atol=0)
