# tensorflow 2.22.1: TypeError in var.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, 2.0])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.experimental.numpy.var(x, (0,), ddof=1)
grad_x = tape.gradient(out, x)
print(grad_x)
