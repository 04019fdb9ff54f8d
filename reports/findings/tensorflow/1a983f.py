# tensorflow 2.22.1: Wrong gradient in interpolate, at second order.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[1.0]]]])
g_out = tf.ones([1, 1, 4, 3])
with tf.GradientTape() as tape:
    tape.watch(g_out)
    with tf.GradientTape() as inner_tape:
        inner_tape.watch(x)
        out = tf.transpose(tf.image.resize(tf.transpose(x, [0, 2, 3, 1]), (4, 3), 'bilinear',
            antialias=False), [0, 3, 1, 2])
    first_grad_x = inner_tape.gradient(out, x, g_out, unconnected_gradients='zero')
grad_g_out = tape.gradient(first_grad_x, g_out)
assert grad_g_out is not None
