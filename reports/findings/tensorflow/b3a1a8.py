# tensorflow 2.22.1: NaN or infinity in the gradient of std.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([-1.11e-18, -1e-18])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.math.reduce_std(x, None)
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [-0.5, 0.5], rtol=1, atol=0)
