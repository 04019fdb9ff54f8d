# tensorflow 2.22.1: Wrong gradient in logaddexp2.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-9.0)
y = tf.constant(-9.0)
with tf.GradientTape() as tape:
    tape.watch(y)
    out = tf.experimental.numpy.logaddexp2(x, y)
grad_y = tape.gradient(out, y, unconnected_gradients='zero')
np.testing.assert_allclose(grad_y, 0.5, rtol=1e-05, atol=0)
