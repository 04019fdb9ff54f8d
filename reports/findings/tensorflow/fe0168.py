# tensorflow 2.22.1: InvalidArgumentError in rfft.
import tensorflow as tf

tf.config.set_visible_devices([], 'GPU')
x = tf.constant([1.0, 2.0, 3.0, 0.5, 1.5])
g_out = tf.ones([3], tf.complex64)
with tf.GradientTape() as tape:
    tape.watch(x)
    out = tf.signal.rfft(x, fft_length=[4])
grad_x = tape.gradient(out, x, g_out)
print(grad_x)
