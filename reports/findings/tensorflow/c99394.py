# tensorflow 2.22.1: TypeError in col2im, in forward mode.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.ones([2, 1, 9])
tangent_x = tf.ones([2, 1, 9])
f = lambda x: tf.keras.ops.fold(x, (3, 7), (1, 1), (1, 1), (0, 0), (1, 3))

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

print(df(x))
