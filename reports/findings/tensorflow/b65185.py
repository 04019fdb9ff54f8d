# tensorflow 2.22.1: NaN or infinity in the gradient of exp2, in forward mode.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant(float('-inf'))
tangent_x = tf.constant(1.0)
f = tf.experimental.numpy.exp2

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

np.testing.assert_allclose(df(x), 0.0, rtol=0, atol=1e-29)
