# tensorflow 2.22.1: Wrong gradient in eigvalsh, multiply, at second order in forward mode.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0]])
tangent_x = tf.constant([[1.0]])
tangent2_x = tf.constant([[1.0]])

def f(x):
    w = tf.linalg.eigvalsh(x)
    return w * w * w

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

def ddf(x):
    with tf.autodiff.ForwardAccumulator(x, tangent2_x) as acc:
        y = df(x)
    return acc.jvp(y, unconnected_gradients='zero')

np.testing.assert_allclose(ddf(x), [6.0], rtol=0.0001, atol=0)
