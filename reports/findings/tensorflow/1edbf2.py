# tensorflow 2.22.1: Wrong gradient in rfft.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, 2.0])
g_out = tf.constant([1.0 + 0j], tf.complex64)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.signal.rfft(x, fft_length=[1])
grad_x = tape.gradient(out, x, g_out)
np.testing.assert_allclose(grad_x, [1.0, 0.0], rtol=1e-05, atol=1e-29)
