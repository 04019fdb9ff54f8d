# tensorflow 2.22.1: InvalidArgumentError in take.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.ones([1, 1, 0])
indices = tf.ones([1, 0], tf.int64)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.gather(x, indices % 1, axis=1)
grad_x = tape.gradient(out, x)
print(grad_x)
