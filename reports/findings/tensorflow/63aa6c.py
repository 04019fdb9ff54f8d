# tensorflow 2.22.1: Wrong gradient in adaptive_max_pool1d, in forward mode.
import numpy as np, tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0, float('-inf')]])
tangent_x = tf.constant([[1.0, 1.0]])

def f(x):
    out = tf.transpose(tf.keras.ops.adaptive_max_pool(tf.transpose(x, [1, 0])[None], (6,),
        data_format='channels_last')[0], [1, 0])
    return out

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

np.testing.assert_allclose(df(x), [[1.0, 1.0, 1.0, 1.0, 1.0, 1.0]], rtol=1e-05, atol=0)
