# tensorflow 2.22.1: Wrong gradient in logcumsumexp, in forward mode.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([40000.0])
tangent_x = tf.constant([-2.0])
f = lambda x: tf.math.cumulative_logsumexp(x, -1)

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

np.testing.assert_allclose(df(x), [-2.0], rtol=1e-05, atol=0)
