# tensorflow 2.22.1: InvalidArgumentError in sort.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.ones([0])
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.sort(x, -1, 'ASCENDING')
grad_x = tape.gradient(out, x)
print(grad_x)
