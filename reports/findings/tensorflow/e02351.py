# tensorflow 2.22.1: AttributeError in col2im, at second order in forward mode.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[1.0, 2.0, 3.0, 0.5, 1.5, 2.5]])
tangent_x = tf.ones([1, 6])
tangent2_x = tf.ones([1, 6])
f = lambda x: tf.keras.ops.fold(x[None], (2, 3), (1, 1), (1, 1), (1, 1), (3, 2))[0]

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

def ddf(x):
    with tf.autodiff.ForwardAccumulator(x, tangent2_x) as acc:
        y = df(x)
    return acc.jvp(y, unconnected_gradients='zero')

print(ddf(x))
