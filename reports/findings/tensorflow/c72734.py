# tensorflow 2.22.1: Wrong gradient in adaptive_max_pool3d.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[[1.0, 2.0], [3.0, 0.5], [1.5, 2.5]], [[0.25, 0.1], [4.0, 0.1], [-6.0, -7.0]]]])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.transpose(tf.keras.ops.adaptive_max_pool(tf.transpose(x, [1, 2, 3, 0])[None],
        (2, 2, 2), data_format='channels_last')[0], [3, 0, 1, 2])
grad_x = tape.gradient(out, x, unconnected_gradients='zero')
# At this kink, every subgradient meets these bounds.
assert 1.875 <= float(grad_x[0, 1, 0, 1] + grad_x[0, 1, 1, 1]) <= 2.125
