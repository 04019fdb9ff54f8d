# tensorflow 2.22.1: Wrong gradient in matrix_exp.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[6.0]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.linalg.expm(x)
grad_x = tape.gradient(out, x)
np.testing.assert_allclose(grad_x, [[403.43]], rtol=0.0002, atol=0)
