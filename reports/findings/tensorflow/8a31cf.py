# tensorflow 2.22.1: ValueError in trapezoid.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
y = tf.constant([[1.0]])
with tf.GradientTape() as tape:
    tape.watch(y)
    out = tf.keras.ops.trapezoid(y, None, dx=1.0, axis=-2)
grad_y = tape.gradient(out, y)
print(grad_y)
