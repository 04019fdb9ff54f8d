# tensorflow 2.22.1: ValueError in adaptive_avg_pool3d, in forward mode.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[1.0]]]])
tangent_x = tf.constant([[[[1.0]]]])

def f(x):
    out = tf.transpose(tf.keras.ops.adaptive_average_pool(tf.transpose(x, [1, 2, 3, 0])[None],
        (1, 2, 3), data_format='channels_last')[0], [3, 0, 1, 2])
    return out

def df(x):
    with tf.autodiff.ForwardAccumulator(x, tangent_x) as acc:
        y = f(x)
    return acc.jvp(y, unconnected_gradients='zero')

print(df(x))
