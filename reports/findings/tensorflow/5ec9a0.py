# tensorflow 2.22.1: UnimplementedError in kron.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]])
y = tf.constant([[[2.0, 3.0], [0.5, 1.5]], [[2.5, 0.25], [0.75, 4.0]]])
with tf.GradientTape() as tape:
    tape.watch([x, y])
    out = tf.experimental.numpy.kron(x, y)
grad_x, grad_y = tape.gradient(out, [x, y])
print(grad_x, grad_y)
