# tensorflow 2.22.1: NaN or infinity in the gradient of poisson_nll_loss.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(1.0)
target = tf.constant(0.0)
with tf.GradientTape() as tape:
    tape.watch(target)
    out = tf.reduce_mean(tf.nn.log_poisson_loss(target, x, compute_full_loss=True))
grad_target = tape.gradient(out, target)
np.testing.assert_allclose(grad_target, -1.0, rtol=1e-05, atol=0)
