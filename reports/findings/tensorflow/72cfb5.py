# tensorflow 2.22.1: Wrong gradient in quantile.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, 2.0])
q = tf.constant([0.0009])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.keras.ops.quantile(x, q, None, method='linear')
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [0.9991, 0.0009], rtol=1e-05, atol=0)
