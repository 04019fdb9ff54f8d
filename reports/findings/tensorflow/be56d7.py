# tensorflow 2.22.1: NaN or infinity in the gradient of logsumexp.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(float('-inf'))
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.reduce_logsumexp(x, None)
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, 1.0, rtol=0.01, atol=0)
