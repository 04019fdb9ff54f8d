# tensorflow 2.22.1: Wrong gradient in digamma.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(-9.5)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.math.digamma(x)
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, 9.7697, rtol=1e-05, atol=0)
