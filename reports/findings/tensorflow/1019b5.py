# tensorflow 2.22.1: Wrong gradient in nanmedian.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([0.6, 0.6])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.keras.ops.nanmedian(x, None)
grad_x = tape.gradient(out, x, unconnected_gradients='zero')
# At this kink, every subgradient meets these bounds.
assert 0.4375 <= float(grad_x[0]) <= 0.5625
