# tensorflow 2.22.1: Wrong shape or dtype in matrix_norm.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.ones([2, 0, 1])
out = tf.keras.ops.norm(x, 'nuc', axis=(-2, -1), keepdims=True)
assert tuple(out.shape) == (2, 1, 1)
