# tensorflow 2.22.1: Wrong gradient in max_pool3d.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[-1.0, -2.0], [0.3, 0.3]], [[0.3, -2.5], [0.25, -0.75]]]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.nn.max_pool3d(tf.transpose(x, [1, 2, 3, 0])[None], (2, 2, 2), (2, 2, 2),
        'VALID')[0], [3, 0, 1, 2])
grad_x = tape.gradient(out, x, unconnected_gradients='zero')
# At this kink, every subgradient meets these bounds.
assert 0.75 <= float(grad_x[0, 0, 1, 0] + grad_x[0, 0, 1, 1] * 0.9999999999999999 + grad_x[0, 1, 0,
    0] * 0.9999999999999999) <= 1.25
