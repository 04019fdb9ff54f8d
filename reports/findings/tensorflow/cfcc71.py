# tensorflow 2.22.1: Wrong gradient in celu.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(0.0)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.keras.ops.celu(x, 1.0)
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, 1.0, rtol=1e-05, atol=0)
